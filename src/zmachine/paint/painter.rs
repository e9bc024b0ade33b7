//! The whole frame. Only what has changed since the last one is drawn.

use zerocopy::IntoBytes;

use super::colours::{Scheme, blend};
use super::glyphs::Glyphs;
use super::pane::Canvas;
use crate::charset::Charset;
use crate::engine::input::Device;
use crate::screen::font::Font;
use crate::screen::palette::to_rgb565;
use crate::screen::video::{Jolt, Video};
use crate::zmachine::controls::footer::Footer;
use crate::zmachine::controls::overlay::Overlay;
use crate::zmachine::display::size::{PANE_WIDTH, Panes, TextSize};
use crate::zmachine::display::view::{Typing, View, Viewing};
use crate::zmachine::party::members::Seat;
use crate::zmachine::play::world::World;
use crate::zmachine::settings::{Look, Theme};
use crate::zmachine::vm::Wait;

const FOOTER_GLYPH: [usize; 2] = [9, 20];
/// Between two players' sides.
const RULE_WIDTH: usize = 2;
const RULE_TINT: u8 = 96;

/// One player's side, to be drawn.
pub struct Side<'a> {
    pub seat: Seat,
    pub device: Device,
    pub overlay: &'a Overlay,
}

/// When any of this changes, everything is drawn again.
#[derive(Clone, PartialEq)]
struct Arrangement {
    panes: Panes,
    seats: Vec<Seat>,
    size: TextSize,
    theme: Theme,
}

/// What a pane's pixels show.
#[derive(Default)]
struct Shown {
    /// A checksum of all that its text and its footer follow from.
    key: Option<u32>,
    /// `None` while anything lies over it.
    view: Option<View>,
    arrow: Option<[usize; 2]>,
    /// The overlay in RGB565, while there is one.
    video: Option<Video>,
}

pub struct Painter {
    charset: Charset,
    arrangement: Arrangement,
    pixels: Vec<u16>,
    glyphs: Glyphs,
    footer_glyphs: Glyphs,
    shown: Vec<Shown>,
}

/// What shows of a player's text, if a panel covers so many pixels at the bottom.
pub fn view_of(world: &World, seat: Seat, covered: usize) -> View {
    let window = &world.windows[seat];
    let desk = &world.desks[seat];
    let text = desk.editor.characters();
    let is_typing = world.wait_of(seat) == Wait::Line || desk.entered != 0;
    let typing = is_typing.then_some(Typing { text: &text, cursor: desk.editor.cursor() });
    let uncovered = (world.panes().pane_height - covered) / world.state.rules.text_size.height();
    window.view(Viewing { typing, scroll: desk.scroll.into(), rows: window.rows.min(uncovered) })
}

fn key_of(world: &World, side: &Side) -> u32 {
    let window = &world.windows[side.seat];
    let situation = [
        world.wait_of(side.seat) as usize,
        world.vm.wait() as usize,
        world.party.active(),
        world.party.has(side.seat).into(),
        world.state.has_begun.into(),
        world.seated().len(),
        side.device as usize,
        side.overlay.height_at_bottom(),
    ];
    let mut hasher = crc32fast::Hasher::new();
    let top = [window.setup.as_bytes(), window.upper.shape.as_bytes(), window.upper.shown().as_bytes()];
    let rest = [
        window.lower.marks.as_bytes(),
        window.lower.used(),
        world.desks[side.seat].as_bytes(),
        situation.as_bytes(),
    ];
    top.into_iter().chain(rest).for_each(|part| hasher.update(part));
    hasher.finalize()
}

impl Painter {
    pub fn new(charset: Charset) -> Self {
        let [width, height] = FOOTER_GLYPH;
        let panes = Panes::of(1);
        Self {
            charset,
            arrangement: Arrangement {
                panes,
                seats: Vec::new(),
                size: TextSize::Medium,
                theme: Theme::default(),
            },
            pixels: vec![0; panes.width() * panes.height()],
            glyphs: Glyphs::new(width, height),
            footer_glyphs: Glyphs::new(width, height),
            shown: Vec::new(),
        }
    }

    pub fn pixels(&self) -> &[u16] {
        &self.pixels
    }

    pub fn panes(&self) -> Panes {
        self.arrangement.panes
    }

    fn arrange(&mut self, arrangement: Arrangement) {
        let Arrangement { panes, size, theme, .. } = arrangement;
        self.pixels.clear();
        self.pixels.resize(panes.width() * panes.height(), to_rgb565(Scheme::of(theme).paper));
        if [self.glyphs.width, self.glyphs.height] != [size.width(), size.height()] {
            self.glyphs = Glyphs::new(size.width(), size.height());
        }
        self.shown = arrangement.seats.iter().map(|_| Shown::default()).collect();
        self.arrangement = arrangement;
    }

    /// `sides` are those of all who are seated. False if the pixels are as they were.
    pub fn paint(&mut self, world: &World, mut sides: Vec<Side>, look: Look) -> bool {
        let mut panes = world.panes();
        if sides.iter().any(|side| Some(side.seat) == look.only_seat) {
            sides.retain(|side| Some(side.seat) == look.only_seat);
            panes = Panes { across: 1, down: 1, ..panes };
        }
        let seats = sides.iter().map(|side| side.seat).collect();
        let arrangement = Arrangement { panes, seats, size: world.state.rules.text_size, theme: look.theme };
        if arrangement != self.arrangement {
            self.arrange(arrangement);
        }
        let mut has_changed = false;
        for (place, side) in sides.iter().enumerate() {
            has_changed |= self.paint_side(world, place, side);
        }
        has_changed
    }

    fn paint_side(&mut self, world: &World, place: usize, side: &Side) -> bool {
        let Arrangement { panes, theme, .. } = self.arrangement;
        let shown = &mut self.shown[place];
        let key = Some(key_of(world, side));
        let pointer = &world.state.pointer;
        let [x, y] = pointer.position.map(|at| at.get().max(0) as usize);
        let is_pointed_at = pointer.shown > 0 && usize::from(pointer.seat) == side.seat;
        let arrow = is_pointed_at.then_some([x % PANE_WIDTH, y % panes.pane_height]);
        let overlay_has_changed = match side.overlay.screen() {
            Some(screen) => shown
                .video
                .get_or_insert_with(|| Video::new(Font::built_in(self.charset)))
                .update(screen, Jolt::default()),
            None => shown.video.take().is_some(),
        };
        if shown.key == key && shown.arrow == arrow && !overlay_has_changed {
            return false;
        }

        let [left, top] = panes.corner(place);
        let scheme = Scheme::of(theme);
        let pixels = &mut self.pixels[top * panes.width() + left..];
        let mut canvas = Canvas { pixels, stride: panes.width(), height: panes.pane_height, scheme };
        let view = view_of(world, side.seat, side.overlay.height_at_bottom());
        canvas.text(&mut self.glyphs, &view, shown.view.as_ref());
        canvas.footer(&mut self.footer_glyphs, &Footer::of(world, side.seat, side.device));
        if left > 0 {
            canvas.fill([0, 0], [RULE_WIDTH, panes.pane_height], blend(scheme.paper, scheme.ink, RULE_TINT));
        }
        if let (Some(screen), Some(video)) = (side.overlay.screen(), &shown.video) {
            canvas.overlay(screen, video.pixels());
        }
        arrow.into_iter().for_each(|tip| canvas.arrow(tip));
        shown.view = (shown.video.is_none() && arrow.is_none()).then_some(view);
        shown.key = key;
        shown.arrow = arrow;
        true
    }
}
