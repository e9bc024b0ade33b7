//! The frame's picture: the game's screen, a panel over that, and the pointer. Only rows that have changed are
//! turned into RGB565 again.

use crate::charset::Charset;
use crate::flat::{boxed, same_bytes};
use crate::sci::game::Game;
use crate::sci::graphics::area::{HEIGHT, WIDTH};
use crate::sci::graphics::canvas::Screen;
use crate::sci::graphics::cursor::{Cursor, Shape};
use crate::sci::graphics::palette::ShownColours;
use crate::screen::cells::{self, TEXT, WHOLE_SCREEN};
use crate::screen::font::Font;
use crate::screen::palette::rgb565;
use crate::screen::rect::CELL_HEIGHT;

/// The pixel of a panel's screen through which the game shows. It is a colour that no panel uses.
const CLEAR: u8 = 254;
const ARROW_HEIGHT: i32 = 11;

type Colours = [u16; 256];

/// What a frame shows.
pub struct Sight<'a> {
    pub game: &'a Game,
    pub screen: &'a Screen,
    pub cursor: Cursor,
    pub pointer: [i32; 2],
    /// Across and down.
    pub shake: [u8; 2],
    /// Where a mouse is over a panel.
    pub arrow: Option<[i32; 2]>,
}

pub struct Painter {
    pixels: Box<[[u16; WIDTH]; HEIGHT]>,
    /// What they were made from, with the pointer.
    painted: Box<[[u8; WIDTH]; HEIGHT]>,
    /// `None` while the pixels have anything else in them.
    painted_colours: Option<ShownColours>,
    colours: Colours,
    panel_colours: Colours,
    cursor: Option<(Cursor, Shape)>,
    panel: Box<cells::Screen>,
    has_panel: bool,
    font: Font,
}

impl Painter {
    pub fn new() -> Self {
        Self {
            pixels: boxed(),
            painted: boxed(),
            painted_colours: None,
            colours: [0; 256],
            panel_colours: std::array::from_fn(|number| rgb565(number as u8, None)),
            cursor: None,
            panel: boxed(),
            has_panel: false,
            font: Font::built_in(Charset::Western),
        }
    }

    pub fn pixels(&self) -> &[u16] {
        self.pixels.as_flattened()
    }

    pub fn hide_panel(&mut self) {
        self.has_panel = false;
    }

    /// A clear screen to draw one on.
    pub fn fresh_panel(&mut self) -> &mut cells::Screen {
        self.has_panel = true;
        self.panel.fill(WHOLE_SCREEN, CLEAR);
        &mut self.panel
    }

    pub fn panel(&self) -> Option<&cells::Screen> {
        self.has_panel.then_some(&self.panel)
    }

    /// False if the pixels are as they were.
    pub fn paint(&mut self, sight: &Sight) -> bool {
        let has_new_colours = self.painted_colours.as_ref() != Some(&sight.screen.colours);
        if has_new_colours {
            let of_vga = |[red, green, blue]: [u16; 3]| (red >> 1) << 11 | green << 5 | blue >> 1;
            let own = sight.screen.colours.map(|rgb| of_vga(rgb.map(|level| u16::from(level & 0x3F))));
            self.colours = if sight.game.is_sci0() { self.panel_colours } else { own };
        }
        self.cursor.take_if(|(cursor, _)| *cursor != sight.cursor);
        let (_, shape) =
            self.cursor.get_or_insert_with(|| (sight.cursor, Shape::of(sight.game, sight.cursor)));
        let pointer = shape.area(sight.pointer);
        let (rows, _) = sight.screen.pixels.as_chunks::<WIDTH>();
        let [across, down] = sight.shake.map(usize::from);

        let mut has_changed = false;
        let mut copy = [0; WIDTH];
        for (y, (painted, pixels)) in self.painted.iter_mut().zip(self.pixels.iter_mut()).enumerate() {
            let mut row = y.checked_sub(down).map_or(&[0; WIDTH], |y| &rows[y]);
            if across != 0 || (pointer.top..pointer.bottom).contains(&(y as i32)) {
                copy[across..].copy_from_slice(&row[..WIDTH - across]);
                copy[..across].fill(0);
                shape.draw(sight.pointer, y as i32, &mut copy);
                row = &copy;
            }
            if has_new_colours || !same_bytes(row, painted) {
                *painted = *row;
                *pixels = row.map(|colour| self.colours[usize::from(colour)]);
                has_changed = true;
            }
        }
        self.painted_colours = (!self.has_panel).then_some(sight.screen.colours);
        if self.has_panel {
            self.paint_panel();
            if let Some(tip) = sight.arrow {
                self.paint_arrow(tip);
            }
        }
        has_changed || self.has_panel
    }

    fn paint_panel(&mut self) {
        for (y, (marks, pixels)) in self.panel.pixels.iter().zip(self.pixels.iter_mut()).enumerate() {
            for (x, pixel) in pixels.iter_mut().enumerate() {
                let colour = match marks[x / 2] {
                    CLEAR => continue,
                    TEXT => {
                        let cell = self.panel.cells[y / CELL_HEIGHT][x / 8];
                        let is_ink = self.font.line(cell.glyph, y % CELL_HEIGHT) << (x % 8) & 0x80 != 0;
                        if is_ink { cell.foreground() } else { cell.background() }
                    }
                    colour => colour,
                };
                *pixel = self.panel_colours[usize::from(colour)];
            }
        }
    }

    /// White with a black edge.
    fn paint_arrow(&mut self, [left, top]: [i32; 2]) {
        for down in 0..ARROW_HEIGHT {
            let width = (down * 2 / 3 + 1).min((ARROW_HEIGHT - down) * 3);
            for across in 0..=width {
                let row = self.pixels.get_mut((top + down) as usize);
                if let Some(pixel) = row.and_then(|row| row.get_mut((left + across) as usize)) {
                    *pixel =
                        if (1..width).contains(&across) && down < ARROW_HEIGHT - 1 { u16::MAX } else { 0 };
                }
            }
        }
    }
}
