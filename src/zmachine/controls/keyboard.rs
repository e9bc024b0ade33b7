//! What a key does while no panel has it.

use super::buttons;
use super::player::Player;
use crate::engine::input::{KeyEvent, Modifiers};
use crate::engine::{direction, key_code};
use crate::panels::Panels;
use crate::zmachine::play::editor::{Editing, Key};
use crate::zmachine::vm::{Wait, zscii};

/// The core's menu has the twelfth.
const LAST_FUNCTION_KEY: u16 = key_code::F12 - 1;

fn typed_character(event: &KeyEvent) -> Option<char> {
    let has_ctrl = event.modifiers.contains(Modifiers::CTRL);
    let has_alt = event.modifiers.contains(Modifiers::ALT);
    match event.printable() {
        // AltGr comes as Alt, or as Ctrl and Alt, with the character that it makes.
        Some(character) => (has_alt || !has_ctrl).then_some(character),
        None if has_ctrl || has_alt => None,
        None => key_code::key_cap(event.code).map(|cap| event.modifiers.on_us_keyboard(cap).into()),
    }
}

fn key_of(event: &KeyEvent) -> Option<Key> {
    let has_ctrl = event.modifiers.contains(Modifiers::CTRL);
    let key = match (event.code, event.direction()) {
        (key_code::BACKSPACE, _) if has_ctrl => Key::Editing(Editing::DeleteWord),
        (key_code::BACKSPACE, _) => Key::Named(zscii::DELETE),
        (key_code::ENTER | key_code::KEYPAD_ENTER, _) => Key::ENTER,
        (key_code::ESCAPE, _) => Key::Named(zscii::ESCAPE),
        (key_code::DELETE, _) => Key::Editing(Editing::Delete),
        (key_code::F1..=LAST_FUNCTION_KEY, _) => Key::Named(zscii::F1 + (event.code - key_code::F1) as u8),
        (_, Some(direction::LEFT)) if has_ctrl => Key::Editing(Editing::WordLeft),
        (_, Some(direction::RIGHT)) if has_ctrl => Key::Editing(Editing::WordRight),
        (_, Some(direction::UP)) => Key::Named(zscii::UP),
        (_, Some(direction::DOWN)) => Key::Named(zscii::DOWN),
        (_, Some(direction::LEFT)) => Key::Named(zscii::LEFT),
        (_, Some(direction::RIGHT)) => Key::Named(zscii::RIGHT),
        (_, Some(direction::HOME)) => Key::Editing(Editing::Home),
        (_, Some(direction::END)) => Key::Editing(Editing::End),
        _ => Key::Character(typed_character(event)?),
    };
    Some(key)
}

pub fn press(player: &mut Player, panels: &mut Panels, event: &KeyEvent) {
    match (event.direction(), key_of(event)) {
        (Some(direction::PAGE_UP), _) => player.scroll(player.page()),
        (Some(direction::PAGE_DOWN), _) if player.desk().scroll == 0 && player.has_more() => {
            player.desk_mut().press(Key::ENTER)
        }
        (Some(direction::PAGE_DOWN), _) => player.scroll(-player.page()),
        _ if event.code == key_code::TAB && player.wait() == Wait::Line => {
            buttons::pick_words(player, panels, 0)
        }
        (_, Some(key)) => player.desk_mut().press(key),
        (_, None) => return,
    }
    player.desk_mut().compass = direction::NONE;
    panels.note_keyboard();
}
