//! `init.joy`: the original's centring prompt, for a gamepad's stick.

use zerocopy::FromZeros;

use super::page::{Item, LEFT, Page};
use crate::agi::state::{Calibration, Controls, Panel, PanelKind, State, Toast};
use crate::engine::input::Buttons;
use crate::engine::input::Devices;
use crate::flat::I16;
use crate::screen::cells::Screen;
use crate::screen::colour::{BLACK, DARK_GREY, LIGHT_GREY, RED, WHITE};
use crate::screen::rect::Rect;

/// A stick that moves further than this is being pushed, and watching starts again.
const GREATEST_TREMOR: i32 = 6000;
/// No stick rests further out than this.
const GREATEST_DRIFT: i32 = 16_000;
/// The dead zone is twice the tremor, and this much.
const MARGIN: i32 = 4000;
/// The view of the stick: its distance from the middle to a side, in pixels.
const REACH: i32 = 32;

impl Calibration {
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
}

/// Without a pad in play there is no joystick, and the original showed nothing then.
pub fn follow_request(state: &mut State) {
    if std::mem::take(&mut state.cycle.calibration_asked)
        && let Some(owner) =
            state.controls.gamepads.last_used.checked_sub(1).or((0..2).find(|&pad| state.is_in_play(pad)))
    {
        // The range is too wide, so the first reading replaces it.
        let calibration = Calibration {
            now: [I16::ZERO; 2],
            least: [I16::new(i16::MIN); 2],
            most: [I16::new(i16::MAX); 2],
        };
        state.controls.panel =
            Panel { kind: PanelKind::Calibration, owner, calibration, ..Panel::new_zeroed() };
    }
}

/// Follows the stick while the prompt is up.
pub fn watch(state: &mut State, input: &Devices) {
    let panel = &mut state.controls.panel;
    if panel.kind == PanelKind::Calibration {
        let (now, seen) = (input.pads[usize::from(panel.owner)].stick.map(I16::new), panel.calibration);
        let least = [0, 1].map(|axis| seen.least[axis].min(now[axis]));
        let most = [0, 1].map(|axis| seen.most[axis].max(now[axis]));
        let wider = Calibration { now, least, most };
        let pushed = wider.tremor() > GREATEST_TREMOR;
        panel.calibration = if pushed { Calibration { now, least: now, most: now } } else { wider };
    }
}

pub fn accept(controls: &mut Controls) {
    let (seen, pad) =
        (controls.panel.calibration, &mut controls.gamepads.pads[usize::from(controls.panel.owner)]);
    if seen.centre().iter().any(|at| i32::from(*at).abs() > GREATEST_DRIFT) {
        return controls.say(Toast::OffCentre);
    }
    (pad.centre, pad.dead_zone) = (seen.centre(), (seen.dead_zone() as u16).into());
    controls.panel.zero();
    controls.say(Toast::Calibrated);
}

pub fn page() -> Page {
    let text = ["", "Please centre your", "joystick: let go of it.", "", "The red dot is the stick."];
    let text = text.into_iter().chain(["Within the grey, you", "will stand still.", "", ""]);
    let items: Vec<_> = text.map(|line| Item::new(line, BLACK)).collect();
    let hints = &[(Buttons::A, "Calibrate"), (Buttons::B, "Cancel")];
    Page { rows: items.len(), items, scrolls: true, hints, ..Page::titled("Joystick") }
}

/// The stick's whole range, the dead zone that it would get, and where it is.
pub fn draw_stick(screen: &mut Screen, page: &Page, controls: &Controls) {
    let seen = &controls.panel.calibration;
    let (middle_x, middle_y) = (4 * LEFT as i32 + 126, 8 * page.first_row() as i32 + 36);
    let pixels = |length: i32| length * (REACH - 2) / 0x8000;
    let point =
        |[x, y]: [I16; 2]| Rect::new(middle_x + pixels(x.into()) / 2, middle_y + pixels(y.into()), 1, 1);
    let middle = point([I16::ZERO; 2]);
    screen.framed_box(middle.grown(REACH / 2 + 1, REACH + 2), WHITE, DARK_GREY);
    screen.fill(middle.grown(REACH / 2 - 1, 0), LIGHT_GREY);
    screen.fill(middle.grown(0, REACH), LIGHT_GREY);
    let radius = pixels(seen.dead_zone()) + 2;
    for down in -radius..=radius {
        let across = (radius * radius - down * down).isqrt() / 2;
        let row = point(seen.centre()).down(down).grown(across, 0);
        let (rows, columns) = row.within(middle.grown(REACH / 2 - 1, REACH));
        rows.for_each(|row| screen.pixels[row][columns.clone()].fill(LIGHT_GREY));
    }
    screen.fill(point(seen.now).grown(1, 1), RED);
    screen.fill(point(seen.now).grown(0, 2), RED);
}
