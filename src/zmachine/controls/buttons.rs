//! What a pad does while no panel has it.

use super::compass;
use super::player::Player;
use crate::engine::direction;
use crate::engine::input::{Buttons, Pad};
use crate::engine::story::{Errand, Story};
use crate::engine::way::Way;
use crate::panels::pad::Press;
use crate::panels::stick::FULL_LEAN;
use crate::panels::{PanelKind, Panels, Toast};
use crate::zmachine::play::editor::Key;
use crate::zmachine::vm::{Wait, zscii};

/// The right stick scrolls by a line in so many frames.
const SCROLL_PERIOD: u32 = 3;

/// A pad in one frame.
#[derive(Clone, Copy)]
pub struct PadFrame {
    /// Among the player's own.
    pub number: u8,
    pub pad: Pad,
    /// The buttons that were down in the last frame.
    pub held: Buttons,
    pub press: Press,
}

pub fn go(player: &mut Player, way: Way) {
    player.desk_mut().compass = direction::NONE;
    player.enter(player.world.lore.vocabulary.directions.command(way));
}

/// A story with no dictionary has only the keyboard.
pub fn pick_words(player: &mut Player, panels: &mut Panels, pad: u8) {
    let has_words = player.wait() != Wait::Key && !player.world.lore.vocabulary.alphabetical.is_empty();
    panels.open(player, if has_words { PanelKind::Picker } else { PanelKind::Letters }, pad);
}

pub fn undo(player: &mut Player, panels: &mut Panels) {
    if player.can_run(Errand::Undo) {
        player.run(Errand::Undo);
    } else {
        panels.say(Toast::NothingToUndo);
    }
}

fn key_for(button: Buttons) -> Option<Key> {
    let code = match button {
        Buttons::A => zscii::NEWLINE,
        Buttons::B => zscii::ESCAPE,
        Buttons::UP => zscii::UP,
        Buttons::DOWN => zscii::DOWN,
        Buttons::LEFT => zscii::LEFT,
        Buttons::RIGHT => zscii::RIGHT,
        Buttons::Y => return Some(Key::Character(' ')),
        _ => return None,
    };
    Some(Key::Named(code))
}

fn scroll(player: &mut Player, button: Buttons) {
    let lines = match button {
        Buttons::UP => 1,
        Buttons::DOWN => -1,
        Buttons::R | Buttons::L2 | Buttons::LEFT => player.page(),
        Buttons::R2 | Buttons::RIGHT => -player.page(),
        _ => isize::MIN,
    };
    player.scroll(lines);
}

/// A held direction does not repeat here, and the stick only points.
fn steer(player: &mut Player, frame: &PadFrame, button: Buttons) {
    let pointing = player.desk().compass;
    let is_arrow = Buttons::D_PAD.contains(button);
    let held = frame.pad.buttons & Buttons::D_PAD;
    let is_rolled = is_arrow && held != button;
    match compass::way_after(pointing, button) {
        _ if is_arrow && frame.held.contains(button) => {}
        _ if is_rolled => player.desk_mut().compass = frame.press.direction,
        Some(way) => go(player, way),
        None if is_arrow => player.desk_mut().compass = button.direction(),
        None => player.desk_mut().compass = direction::NONE,
    }
}

fn press_at_prompt(player: &mut Player, panels: &mut Panels, frame: &PadFrame, button: Buttons) {
    match button {
        Buttons::A if player.has_typing() => player.desk_mut().press(Key::ENTER),
        Buttons::A | Buttons::X => pick_words(player, panels, frame.number),
        Buttons::B => player.desk_mut().press(Key::Named(zscii::ESCAPE)),
        Buttons::Y => player.run(Errand::Inventory),
        Buttons::R2 => player.enter(player.world.lore.vocabulary.look),
        _ if Buttons::D_PAD.contains(button) => steer(player, frame, button),
        _ => {}
    }
}

pub fn press(player: &mut Player, panels: &mut Panels, frame: &PadFrame, button: Buttons) {
    let wants_key = matches!(player.wait(), Wait::Key | Wait::Quit | Wait::Fault);
    match button {
        _ if player.desk().compass != direction::NONE => steer(player, frame, button),
        _ if player.desk().scroll != 0 => scroll(player, button),
        Buttons::START => panels.open(player, PanelKind::Menu, frame.number),
        Buttons::SELECT => panels.open(player, PanelKind::Help, frame.number),
        Buttons::L => undo(player, panels),
        Buttons::R => scroll(player, button),
        _ if player.has_more() => player.desk_mut().press(Key::ENTER),
        Buttons::L2 => panels.open(player, PanelKind::Letters, frame.number),
        Buttons::X if wants_key => panels.open(player, PanelKind::Letters, frame.number),
        _ if wants_key => key_for(button).into_iter().for_each(|key| player.desk_mut().press(key)),
        _ if player.takes_commands() => press_at_prompt(player, panels, frame, button),
        _ => {}
    }
}

/// The left stick turns the open compass, and the right one scrolls.
pub fn follow_sticks(player: &mut Player, frame: &PadFrame) {
    let is_leaning = frame.press.lean.exceeds(FULL_LEAN / 2) && !frame.pad.buttons.intersects(Buttons::D_PAD);
    if is_leaning && player.desk().compass != direction::NONE {
        player.desk_mut().compass = frame.press.direction;
    }
    let [_, down] = frame.pad.right_stick.map(i32::from);
    if down.abs() > FULL_LEAN / 2 && player.frame().is_multiple_of(SCROLL_PERIOD) {
        player.scroll(-down.signum() as isize);
    }
}
