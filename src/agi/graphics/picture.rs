//! Drawing a picture resource: its commands for lines, fills and pens.

use std::ops::Range;

pub use super::fill::FillQueue;
use super::pen::{PicturePen, SplatterNoise};
pub use super::planes::OPEN_GROUND;
use crate::agi::game::picture::command;
use crate::agi::game::profile::Pens;
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::state::{Card, Planes};
use crate::screen::cga;
use crate::screen::colour::WHITE;

const LAST_COLUMN: u8 = WIDTH as u8 - 1;
const LAST_ROW: u8 = HEIGHT as u8 - 1;

impl Planes {
    /// Draws a picture over what is there.
    pub fn draw(&mut self, picture: &[u8], pens: Pens, card: Card, queue: &mut FillQueue) {
        let mut drawer = PictureDrawer {
            planes: self,
            bytes: picture,
            visual: None,
            priority: None,
            pen: PicturePen::default(),
            pens,
            card,
            queue,
        };
        drawer.run();
    }
}

/// A point within the planes.
#[derive(Clone, Copy)]
struct PlanePoint {
    x: u8,
    y: u8,
}

impl PlanePoint {
    fn cell(self) -> usize {
        usize::from(self.y) * WIDTH + usize::from(self.x)
    }
}

/// The coordinate that the next argument of a corner command changes.
#[derive(Clone, Copy)]
enum CornerAxis {
    X,
    Y,
}

struct PictureDrawer<'a> {
    planes: &'a mut Planes,
    /// What is left of the picture.
    bytes: &'a [u8],
    /// What is drawn in each plane. `None` leaves that plane alone.
    visual: Option<u8>,
    priority: Option<u8>,
    pen: PicturePen,
    /// What this version of the interpreter makes of pens.
    pens: Pens,
    card: Card,
    queue: &'a mut FillQueue,
}

impl PictureDrawer<'_> {
    fn run(&mut self) {
        let has_pens = self.pens != Pens::None;
        while let Some(byte) = self.byte() {
            match byte {
                command::VISUAL_ON => self.visual = self.colour(),
                command::VISUAL_OFF => self.visual = None,
                command::PRIORITY_ON => self.priority = self.colour(),
                command::PRIORITY_OFF => self.priority = None,
                command::Y_CORNERS => self.corners(CornerAxis::Y),
                command::X_CORNERS => self.corners(CornerAxis::X),
                command::ABSOLUTE_LINES => self.path(|drawer, _| drawer.point()),
                command::RELATIVE_LINES => self.path(Self::relative_point),
                command::FILL => self.fills(),
                command::SET_PEN if has_pens => self.pen = PicturePen::from_byte(self.byte().unwrap_or(0)),
                command::PLOT_PEN if has_pens => self.pen_plots(),
                command::END => break,
                _ => {}
            }
        }
    }

    fn byte(&mut self) -> Option<u8> {
        self.bytes.split_off_first().copied()
    }

    /// One of sixteen colours or priorities, from the next byte even if that is a command.
    fn colour(&mut self) -> Option<u8> {
        Some(self.byte()? & 0x0F)
    }

    /// The next byte, unless it is a command.
    fn argument(&mut self) -> Option<u8> {
        let next = *self.bytes.first()?;
        if next < command::FIRST { self.byte() } else { None }
    }

    fn x(&mut self) -> Option<u8> {
        Some(self.argument()?.min(LAST_COLUMN))
    }

    fn y(&mut self) -> Option<u8> {
        Some(self.argument()?.min(LAST_ROW))
    }

    fn point(&mut self) -> Option<PlanePoint> {
        let x = self.x()?;
        let y = self.y()?;
        Some(PlanePoint { x, y })
    }

    /// From one argument, whose high half is a step across and whose low half is a step down.
    fn relative_point(&mut self, from: PlanePoint) -> Option<PlanePoint> {
        let steps = self.argument()?;
        let x = short_step(from.x, steps >> 4).min(LAST_COLUMN);
        let y = short_step(from.y, steps & 0x0F).min(LAST_ROW);
        Some(PlanePoint { x, y })
    }

    /// Draws lines that are level and upright by turns.
    fn corners(&mut self, mut axis: CornerAxis) {
        self.path(|drawer, from| match axis {
            CornerAxis::X => {
                axis = CornerAxis::Y;
                Some(PlanePoint { x: drawer.x()?, ..from })
            }
            CornerAxis::Y => {
                axis = CornerAxis::X;
                Some(PlanePoint { y: drawer.y()?, ..from })
            }
        });
    }

    /// Plots a point, and then draws a line to each point that `next` reads, given the one before.
    fn path(&mut self, mut next: impl FnMut(&mut Self, PlanePoint) -> Option<PlanePoint>) {
        let Some(mut from) = self.point() else { return };
        self.plot(from.cell());
        while let Some(to) = next(self, from) {
            self.line(from, to);
            from = to;
        }
    }

    fn plot(&mut self, cell: usize) {
        if cell < WIDTH * HEIGHT {
            if let Some(colour) = self.visual {
                self.planes.visual[cell] = colour;
            }
            if let Some(priority) = self.priority {
                self.planes.priority[cell] = priority;
            }
        }
    }

    fn plot_all(&mut self, cells: Range<usize>) {
        let cells = cells.start..cells.end.min(WIDTH * HEIGHT);
        let Planes { visual, priority } = &mut *self.planes;
        for (plane, ink) in [(visual, self.visual), (priority, self.priority)] {
            if let (Some(cells), Some(ink)) = (plane.get_mut(cells.clone()), ink) {
                cells.fill(ink);
            }
        }
    }

    /// Draws all but the first point. The errors are bytes, and overflow on long slopes as Sierra's do.
    fn line(&mut self, from: PlanePoint, to: PlanePoint) {
        let across = from.x.abs_diff(to.x);
        let down = from.y.abs_diff(to.y);
        let length = across.max(down);
        // The shorter axis starts halfway to its first step.
        let mut x_error = if across >= down { 0 } else { length / 2 };
        let mut y_error = if across >= down { length / 2 } else { 0 };
        let x_step = if to.x < from.x { -1 } else { 1 };
        let y_step = if to.y < from.y { -(WIDTH as isize) } else { WIDTH as isize };
        let mut cell = from.cell();
        for _ in 0..length {
            y_error = y_error.wrapping_add(down);
            if y_error >= length {
                y_error -= length;
                cell = cell.wrapping_add_signed(y_step);
            }
            x_error = x_error.wrapping_add(across);
            if x_error >= length {
                x_error -= length;
                cell = cell.wrapping_add_signed(x_step);
            }
            self.plot(cell);
        }
    }

    fn fills(&mut self) {
        while let Some(seed) = self.point() {
            self.fill(seed.cell());
        }
    }

    /// A fill spreads over white, and takes its priority along. Only with the visual plane off does it
    /// spread over open ground instead.
    fn fill(&mut self, seed: usize) {
        let Planes { visual: visual_plane, priority: priority_plane } = &mut *self.planes;
        match (self.visual, self.priority) {
            (Some(WHITE), _) | (None, None | Some(OPEN_GROUND)) => {}
            (Some(colour), priority) => self.queue.flood(visual_plane, seed, WHITE, colour, |span| {
                if let Some(priority) = priority {
                    priority_plane[span].fill(priority);
                }
            }),
            (None, Some(priority)) => self.queue.flood(priority_plane, seed, OPEN_GROUND, priority, |_| {}),
        }
    }

    /// Plots the pen at each point. If it splatters, a seed comes before each.
    fn pen_plots(&mut self) {
        let pen = if self.pens == Pens::Points { PicturePen::default() } else { self.pen };
        loop {
            let mut noise = None;
            if pen.splatters {
                let Some(seed) = self.argument() else { return };
                noise = Some(SplatterNoise::new(seed));
            }
            let Some(PlanePoint { x, y }) = self.point() else { return };
            pen.for_each_row(x, y, self.pens, |cells| match &mut noise {
                _ if self.card == Card::Cga => self.dab_on_cga(cells, &mut noise),
                Some(noise) => cells.filter(|_| noise.plots_next()).for_each(|cell| self.plot(cell)),
                None => self.plot_all(cells),
            });
        }
    }

    /// Plots one row of the pen. What spills over the right edge keeps the pattern of the row that it came from.
    #[inline(never)]
    fn dab_on_cga(&mut self, cells: Range<usize>, noise: &mut Option<SplatterNoise>) {
        let row = cells.start / WIDTH;
        let colour = self.visual;
        let spilt = colour.map(|colour| if colour == WHITE { WHITE } else { cga::in_row(colour, row) });
        for cell in cells.filter(|_| noise.as_mut().is_none_or(SplatterNoise::plots_next)) {
            self.visual = if cell / WIDTH == row { colour } else { spilt };
            self.plot(cell);
        }
        self.visual = colour;
    }
}

/// Moves a coordinate by a sign and a distance. A step that passes the left or top edge wraps, and so
/// ends at the opposite one.
fn short_step(from: u8, step: u8) -> u8 {
    const BACKWARDS_BIT: u8 = 0b1000;
    const DISTANCE_BITS: u8 = 0b0111;
    let distance = step & DISTANCE_BITS;
    if step & BACKWARDS_BIT != 0 { from.wrapping_sub(distance) } else { from + distance }
}
