//! AGI Mouse's pointer on a pad: the right stick moves it, and A and B click.

use zerocopy::FromZeros;

use crate::agi::game::Extensions;
use crate::agi::state::{Modal, Mouse, State};
use crate::engine::direction;
use crate::engine::input::{Buttons, PADS, Pad};
use crate::panels::pad::Press;
use crate::panels::stick::{Centring, FULL_LEAN, Lean};
use crate::panels::{Panels, Toast};

/// A D-pad's pointer gains a pixel a frame in this many frames, up to the top speed.
const FRAMES_PER_GEAR: u8 = 12;
/// In pixels a frame.
const TOP_SPEED: i32 = 4;
/// A stick moves the pointer by so many parts of a pixel.
const PARTS: i32 = 16;
const LEAST_PARTS: i32 = 4;

/// Whether the pads can work the pointer just now. Dialogs and panels have them back.
pub fn can_point(state: &State, panels: &Panels) -> bool {
    state.rules.has(Extensions::MOUSE) && state.dialog.modal == Modal::None && !panels.is_open()
}

/// Whether A and B are the mouse's buttons.
pub fn pads_click(state: &State, panels: &Panels) -> bool {
    state.controls.mouse.is_on_pad() && can_point(state, panels)
}

/// Whether the D-pad and the left stick move the pointer, for a pad that has no right stick.
pub fn d_pad_points(state: &State, panels: &Panels) -> bool {
    state.controls.mouse.on_d_pad && can_point(state, panels)
}

/// Tells a player with a pad, once, that they have a pointer.
pub fn offer(state: &mut State, panels: &mut Panels) {
    let mouse = &mut state.controls.mouse;
    if mouse.offered || !state.rules.has(Extensions::MOUSE) || panels.gamepads().last_used().is_none() {
        return;
    }
    mouse.offered = true;
    if !panels.is_open() {
        panels.say(Toast::PadCanPoint);
    }
}

/// In parts of a pixel a frame. It grows as the square of the lean, so that small moves are easy.
fn velocity(lean: Lean, dead_zone: i32) -> [i32; 2] {
    let length = lean.length();
    if length == 0 {
        return [0, 0];
    }
    let travel = (FULL_LEAN - dead_zone).max(1);
    let pushed = ((length - dead_zone) * PARTS / travel).clamp(0, PARTS);
    let speed = LEAST_PARTS + (TOP_SPEED * PARTS - LEAST_PARTS) * pushed * pushed / (PARTS * PARTS);
    lean.0.map(|along| along * speed / length)
}

fn glide(mouse: &mut Mouse, velocity: [i32; 2], frame: u32) {
    // Over a round of frames the pixels add up to the parts, so that no remainder need be kept.
    let phase = (frame % PARTS as u32) as i32;
    let step = |parts: i32| parts * (phase + 1) / PARTS - parts * phase / PARTS;
    let [x, y] = mouse.position();
    let [across, down] = velocity.map(step);
    mouse.move_to([x + across, y + down]);
}

pub fn update(state: &mut State, panels: &mut Panels, pads: &[Pad; PADS], presses: &[Press; PADS]) {
    if !can_point(state, panels) {
        return;
    }
    let frame = state.cycle.frame.get();
    let percent = state.rules.habits.dead_zone;
    let mouse = &mut state.controls.mouse;
    let uncalibrated = Centring::new_zeroed();
    for (number, pad) in pads.iter().enumerate() {
        let lean = uncalibrated.lean(pad.right_stick, percent);
        if lean != Lean::default() {
            mouse.on_right_stick = true;
            mouse.appear();
            glide(mouse, velocity(lean, uncalibrated.dead_zone(percent)), frame);
            panels.gamepads_mut().note_pad(number, frame);
        }
    }
    if mouse.on_d_pad {
        for (press, known) in presses.iter().zip(&panels.gamepads().pads) {
            glide(mouse, velocity(press.lean, known.centring.dead_zone(percent)), frame);
        }
        move_with_d_pad(mouse, pads.iter().map(|pad| pad.buttons).collect());
    }
}

fn move_with_d_pad(mouse: &mut Mouse, held: Buttons) {
    mouse.run = if held.direction() == direction::NONE { 0 } else { mouse.run.saturating_add(1) };
    let speed = (1 + i32::from(mouse.run / FRAMES_PER_GEAR)).min(TOP_SPEED);
    let (across, down) = direction::step(held.direction());
    let [x, y] = mouse.position();
    mouse.move_to([x + across * speed, y + down * speed]);
}
