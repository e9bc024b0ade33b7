//! The keys that the game has mapped with `set.key`, by their names in its menu.

use super::events::{dismiss_message, send_key};
use super::keyboard::scan;
use crate::agi::game::{Extensions, Game};
use crate::agi::state::{Mouse, State, key};
use crate::engine::story::{KeyHelp, OwnKeyEffect};
use crate::few;

const FUNCTION_KEYS: u8 = 10;

#[derive(Clone, Copy)]
enum OwnKey<'a> {
    /// Gives the D-pad to AGI Mouse's pointer, or takes it back.
    Pointer,
    /// With its name in the menu.
    Mapped { key: u16, meaning: &'a [u8] },
}

/// For a key with no character.
fn scan_code_name(scan: u8) -> Option<String> {
    let function_rows =
        [(scan::F1, ""), (scan::SHIFT_F1, "Shift-"), (scan::CTRL_F1, "Ctrl-"), (scan::ALT_F1, "Alt-")];
    for (first, held) in function_rows {
        if (first..first + FUNCTION_KEYS).contains(&scan) {
            return Some(format!("{held}F{}", scan - first + 1));
        }
    }
    for (row, first) in scan::ALT_ROWS {
        if let Some(letter) = scan.checked_sub(first).and_then(|place| row.get(usize::from(place))) {
            return Some(format!("Alt-{}", char::from(letter.to_ascii_uppercase())));
        }
    }
    match scan {
        scan::SHIFT_TAB => Some("Shift-Tab".into()),
        scan::INSERT => Some("Ins".into()),
        scan::DELETE => Some("Del".into()),
        _ => None,
    }
}

pub fn key_name(key: u16) -> String {
    const SPACE: u16 = b' ' as u16;
    const FIRST_PRINTABLE: u16 = b'!' as u16;
    const LAST_PRINTABLE: u16 = b'~' as u16;
    let [character, scan] = key.to_le_bytes();
    match key {
        key::BACKSPACE => "Backspace".into(),
        key::TAB => "Tab".into(),
        key::ENTER => "Enter".into(),
        key::ESCAPE => "Esc".into(),
        key::JOYSTICK_A => "L3".into(),
        key::JOYSTICK_B => "R3".into(),
        key::JOYSTICK_DOUBLE_A => "L3 twice".into(),
        key::JOYSTICK_DOUBLE_B => "R3 twice".into(),
        SPACE => "Space".into(),
        ..SPACE => format!("Ctrl-{}", char::from(character + b'@')),
        FIRST_PRINTABLE..=LAST_PRINTABLE => char::from(character).into(),
        _ => {
            let name = if character == 0 { scan_code_name(scan) } else { None };
            name.unwrap_or_else(|| format!("Key {character},{scan}"))
        }
    }
}

/// A menu's text ends with the name of the key, in brackets.
pub fn without_key_name(menu_text: &[u8]) -> &[u8] {
    menu_text.split(|byte| b"<[".contains(byte)).next().unwrap_or_default().trim_ascii()
}

/// Those that the menu names come first, in its order.
fn own_keys<'a>(game: &'a Game, state: &State) -> Vec<OwnKey<'a>> {
    let maps = &state.globals.key_maps;
    let items = &state.menus.items;
    let mut mapped = Vec::new();
    for (place, map) in maps.iter().enumerate() {
        let is_shadowed = maps[..place].iter().any(|earlier| earlier.key == map.key);
        if map.key == 0 || is_shadowed {
            continue;
        }
        let item = items.iter().position(|item| map.controller == u16::from(item.controller));
        let meaning = item.map_or(&[][..], |item| without_key_name(items[item].label.text(game)));
        mapped.push((item.unwrap_or(usize::MAX), OwnKey::Mapped { key: map.key.get(), meaning }));
    }
    few::sort_by_key(&mut mapped, |&(item, _)| item);
    let pointer = state.rules.has(Extensions::MOUSE).then_some(OwnKey::Pointer);
    pointer.into_iter().chain(mapped.into_iter().map(|(_, key)| key)).collect()
}

pub fn place_of(game: &Game, state: &State, wanted: u16) -> Option<usize> {
    own_keys(game, state).iter().position(|own| matches!(*own, OwnKey::Mapped { key, .. } if key == wanted))
}

pub fn describe<'a>(game: &'a Game, state: &State) -> Vec<KeyHelp<'a>> {
    let pointer_switch: &[u8] =
        if state.controls.mouse.on_d_pad { b"Walk with the D-pad" } else { b"Point with the D-pad" };
    let help = |own| match own {
        OwnKey::Pointer => KeyHelp { name: "Mouse".into(), meaning: pointer_switch },
        OwnKey::Mapped { key, meaning } => KeyHelp { name: key_name(key), meaning },
    };
    own_keys(game, state).into_iter().map(help).collect()
}

pub fn press(game: &Game, state: &mut State, place: usize) -> OwnKeyEffect {
    match own_keys(game, state).get(place) {
        Some(OwnKey::Pointer) => switch_pointer(&mut state.controls.mouse),
        Some(&OwnKey::Mapped { key, .. }) => {
            dismiss_message(state);
            send_key(state, key);
            OwnKeyEffect::Nothing
        }
        None => OwnKeyEffect::Nothing,
    }
}

fn switch_pointer(mouse: &mut Mouse) -> OwnKeyEffect {
    mouse.on_d_pad = !mouse.on_d_pad;
    if mouse.on_d_pad {
        mouse.appear();
        return OwnKeyEffect::PadsPoint;
    }
    mouse.shown = mouse.on_right_stick.into();
    OwnKeyEffect::Nothing
}
