//! Centring a gamepad's stick, as the games' own joystick prompts did.

use super::drawing::cells;
use super::page::{Caption, LEFT, Page};
use super::shown::ShownPage;
use super::stick::{Centring, FULL_LEAN};
use crate::engine::input::Buttons;
use crate::flat::{I16, flat, offsets};
use crate::screen::cells::Screen;
use crate::screen::colour::{BLACK, DARK_GREY, LIGHT_GREY, RED, WHITE};
use crate::screen::rect::Rect;

/// A stick that moves further than this is being pushed, and watching starts again.
const GREATEST_TREMOR: i32 = 6000;
/// No stick rests further out than this.
const GREATEST_DRIFT: i32 = 16_000;
/// The dead zone is twice the tremor, and this much.
const MARGIN: i32 = 4000;
/// The view of the stick: its distance from the middle to a side, in pixels. Across, pixels are double.
const REACH: i32 = 32;
/// The middle of that view, from the first item.
const VIEW_ACROSS: i32 = 126;
const VIEW_DOWN: i32 = 36;

const TEXT: [&str; 9] = [
    "",
    "Please centre your",
    "joystick: let go of it.",
    "",
    "The red dot is the stick.",
    "Within the grey, you",
    "will stand still.",
    "",
    "",
];

flat! {
    /// A stick that is being watched at rest.
    pub struct Calibration {
        now: [I16; 2],
        least: [I16; 2],
        most: [I16; 2],
    }
}

offsets! {
    Calibration[12] { now: 0, least: 4, most: 8 }
}

/// The stick is being held away from its rest.
pub struct OffCentre;

/// For a pad, counted from 0.
pub fn page(pad: u8) -> Page {
    let items = TEXT.map(|line| Caption::new(line, BLACK)).to_vec();
    let hints = &[(Buttons::A, "Calibrate"), (Buttons::B, "Cancel"), (Buttons::Y, "Forget")];
    Page {
        rows: items.len(),
        items,
        scrolls: true,
        hints,
        ..Page::titled(format!("Joystick in port {}", pad + 1))
    }
}

impl Calibration {
    /// Its range is too wide, so the first reading replaces it.
    pub const UNSEEN: Self =
        Self { now: [I16::ZERO; 2], least: [I16::new(i16::MIN); 2], most: [I16::new(i16::MAX); 2] };

    fn centre(&self) -> [I16; 2] {
        [0, 1].map(|axis| self.least[axis].get().midpoint(self.most[axis].get()).into())
    }

    fn tremor(&self) -> i32 {
        let range = |axis: usize| (i32::from(self.most[axis]) - i32::from(self.least[axis])).abs();
        range(0).max(range(1))
    }

    fn dead_zone(&self) -> i32 {
        MARGIN + 2 * self.tremor().min(GREATEST_TREMOR)
    }

    pub fn watch(&mut self, stick: [i16; 2]) {
        let now = stick.map(I16::new);
        let least = [0, 1].map(|axis| self.least[axis].min(now[axis]));
        let most = [0, 1].map(|axis| self.most[axis].max(now[axis]));
        let wider = Self { now, least, most };
        let is_pushed = wider.tremor() > GREATEST_TREMOR;
        *self = if is_pushed { Self { now, least: now, most: now } } else { wider };
    }

    pub fn centring(&self) -> Result<Centring, OffCentre> {
        if self.centre().iter().any(|&at| i32::from(at).abs() > GREATEST_DRIFT) {
            return Err(OffCentre);
        }
        Ok(self.measured())
    }

    fn measured(&self) -> Centring {
        Centring { centre: self.centre(), dead_zone: (self.dead_zone() as u16).into() }
    }

    /// The stick's whole range, the dead zone that it would get, and where it is. `percent` is the player's
    /// own choice of dead zone, or 0.
    pub fn draw(&self, screen: &mut Screen, shown: &ShownPage, percent: u8) {
        let first_item = cells(shown.first_row(), LEFT, 1, 1);
        let middle = Rect::new(first_item.x + VIEW_ACROSS, first_item.y + VIEW_DOWN, 1, 1);
        let pixels = |lean: i32| lean * (REACH - 2) / FULL_LEAN;
        let point =
            |[x, y]: [I16; 2]| Rect::new(middle.x + pixels(x.into()) / 2, middle.y + pixels(y.into()), 1, 1);
        let inside = middle.grown(REACH / 2 - 1, REACH);

        screen.framed_box(inside.grown(2, 2), WHITE, DARK_GREY);
        screen.fill(middle.grown(REACH / 2 - 1, 0), LIGHT_GREY);
        screen.fill(middle.grown(0, REACH), LIGHT_GREY);

        let radius = pixels(self.measured().dead_zone(percent)) + 2;
        for down in -radius..=radius {
            let across = (radius * radius - down * down).isqrt() / 2;
            let chord = point(self.centre()).down(down).grown(across, 0);
            let (rows, columns) = chord.within(inside);
            for row in rows {
                screen.pixels[row][columns.clone()].fill(LIGHT_GREY);
            }
        }
        screen.fill(point(self.now).grown(1, 1), RED);
        screen.fill(point(self.now).grown(0, 2), RED);
    }
}
