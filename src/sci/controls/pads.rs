//! What pads do while no panel has them.

use super::keyboard::send;
use super::mouse::send_button;
use super::player::Player;
use crate::engine::direction;
use crate::engine::input::{Buttons, PADS, Pad};
use crate::engine::story::{Errand, Story};
use crate::panels::pad::Press;
use crate::panels::stick::{Centring, FULL_LEAN, Lean};
use crate::panels::{PanelKind, Panels, Toast};
use crate::sci::play::situation::Focus;
use crate::sci::play::world::World;
use crate::sci::state::events::{DIRECTION, key};

/// The pointer moves in these parts of a pixel.
const FRACTIONS: i32 = 64;
/// In a frame, with a stick at its edge.
const TOP_SPEED: i32 = 4 * FRACTIONS;
/// The D-pad starts at this, and is at top speed after so many frames.
const FIRST_SPEED: i32 = FRACTIONS / 2;
const GLIDE_FRAMES: i32 = 40;

pub fn update(world: &mut World, panels: &mut Panels, pads: &[Pad; PADS]) {
    let frame = world.frame();
    let presses = panels.read_pads(&Player(world), pads);
    let mut free = Vec::new();
    for (number, (pad, press)) in (0..).zip(pads.iter().zip(presses)) {
        for button in press.buttons() {
            if panels.take_pad(number, frame) {
                panels.press(&mut Player(world), button);
            } else {
                press_button(world, panels, number, button);
            }
        }
        if !panels.take_pad(number, frame) {
            free.push((number, pad, press));
        }
    }
    for (side, button) in [Buttons::A, Buttons::B].into_iter().enumerate() {
        if world.live.desk.pad_clicks[side] && !free.iter().any(|(_, pad, _)| pad.buttons.contains(button)) {
            world.live.desk.pad_clicks[side] = false;
            send_button(world, side == 1, false);
        }
    }
    let steering = free.iter().find(|(_, pad, press)| press.direction != direction::NONE || is_leaning(pad));
    if let Some(&(number, pad, press)) = steering {
        point(world, panels, number, pad, &press);
    } else {
        world.live.desk.glide_frames = 0;
    }
    walk(world, free.iter().map(|(.., press)| press.direction).find(|&way| way != direction::NONE));
}

fn right_lean(pad: &Pad) -> Lean {
    <Centring as zerocopy::FromZeros>::new_zeroed().lean(pad.right_stick, 0)
}

fn is_leaning(pad: &Pad) -> bool {
    right_lean(pad) != Lean::default()
}

/// In SCI1.1 everything is done with the pointer.
fn only_points(world: &World) -> bool {
    !world.game.is_sci0()
}

fn point(world: &mut World, panels: &mut Panels, number: u8, pad: &Pad, press: &Press) {
    let points_with_all = only_points(world);
    let frame = world.frame();
    let desk = &mut world.live.desk;
    let lean = if is_leaning(pad) || !points_with_all { right_lean(pad) } else { press.lean };
    let speeds = if lean != Lean::default() {
        lean.0.map(|along| along * lean.length().min(FULL_LEAN) / FULL_LEAN * TOP_SPEED / FULL_LEAN)
    } else if points_with_all {
        desk.glide_frames = desk.glide_frames.saturating_add(1);
        let frames = i32::from(desk.glide_frames).min(GLIDE_FRAMES);
        let speed = FIRST_SPEED + (TOP_SPEED - FIRST_SPEED) * frames / GLIDE_FRAMES;
        <[i32; 2]>::from(direction::step(press.direction)).map(|step| step * speed)
    } else {
        desk.pad_points = false;
        desk.rests_pointer = true;
        return;
    };
    desk.rests_pointer = false;
    if !std::mem::replace(&mut desk.pad_points, true) && !points_with_all {
        panels.say(Toast::PadCanPoint);
    }
    panels.gamepads_mut().note_pad(number.into(), frame);
    let mut place = world.live.events.pointer();
    for axis in 0..2 {
        let moved = i32::from(desk.pointer_fractions[axis]) + speeds[axis];
        place[axis] += moved / FRACTIONS;
        desk.pointer_fractions[axis].set((moved % FRACTIONS) as i16);
    }
    world.live.events.move_pointer(place);
}

/// The character walks while a direction is held, as with a joystick. A dialog would swallow the news.
fn walk(world: &mut World, held: Option<u8>) {
    let way = held.unwrap_or(direction::NONE);
    if !only_points(world) && way != world.live.desk.walking && world.focus() == Focus::Room {
        world.live.desk.walking = way;
        world.note_input();
        let events = &mut world.live.events;
        events.add(events.here(DIRECTION, way.into()));
    }
}

/// In a dialog, Tab goes from one control to the next.
fn arrow_key(focus: Focus, button: Buttons) -> Option<u16> {
    let is_upright = matches!(button, Buttons::UP | Buttons::DOWN);
    match focus {
        Focus::Room | Focus::Message => None,
        Focus::Menus => Some(key::DIRECTIONS[usize::from(button.direction())]),
        Focus::List if is_upright => Some(key::DIRECTIONS[usize::from(button.direction())]),
        Focus::List | Focus::Edit | Focus::Button if matches!(button, Buttons::UP | Buttons::LEFT) => {
            Some(key::BACK_TAB)
        }
        Focus::List | Focus::Edit | Focus::Button => Some(key::TAB),
    }
}

fn press_button(world: &mut World, panels: &mut Panels, number: u8, button: Buttons) {
    let focus = world.focus();
    let points = only_points(world);
    let clicks = world.pad_clicks();
    world.live.desk.rests_pointer = !points && !world.live.desk.pad_points;
    let player = &mut Player(world);
    match button {
        Buttons::A | Buttons::B if clicks && (button == Buttons::A || focus == Focus::Room) => {
            world.live.desk.pad_clicks[usize::from(button == Buttons::B)] = true;
            send_button(world, button == Buttons::B, true);
        }
        Buttons::A => send(world, key::ENTER),
        // In a room, Escape would open the menus.
        Buttons::B if focus != Focus::Room => send(world, key::ESCAPE),
        Buttons::X if points && focus != Focus::Edit => send(world, key::ENTER),
        Buttons::X => panels.open(player, PanelKind::Picker, number),
        Buttons::Y => player.run(Errand::Inventory),
        Buttons::START => player.run(Errand::GamesMenu),
        Buttons::SELECT => panels.open(player, PanelKind::Help, number),
        Buttons::L if player.can_run(Errand::Undo) => player.run(Errand::Undo),
        Buttons::L => panels.say(Toast::NothingToUndo),
        Buttons::R => panels.open(player, PanelKind::Log, number),
        Buttons::L2 => panels.open(player, PanelKind::Letters, number),
        Buttons::R2 => panels.open(player, PanelKind::Keys, number),
        _ if Buttons::D_PAD.contains(button) && !points => {
            if let Some(message) = arrow_key(focus, button) {
                send(world, message);
            }
        }
        _ => {}
    }
}
