//! The keys that the game has mapped with `set.key`, by their names in its menu.

use zerocopy::FromZeros;

use super::page::{Item, Page};
use crate::agi::controls::keyboard::scan;
use crate::agi::controls::send;
use crate::agi::game::{Extensions, Game};
use crate::agi::state::{Event, Modal, State, Toast, key};
use crate::engine::input::Buttons;
use crate::screen::colour::DARK_GREY;

const ROWS: usize = 14;
const NAME_WIDTH: usize = 11;

#[derive(Clone, Copy)]
enum Entry<'a> {
    /// Gives the pad to AGI Mouse's pointer, or takes it back.
    Pointer,
    /// With its name in the menu.
    Key(u16, &'a [u8]),
}

fn key_name(key: u16) -> String {
    let [character, scan] = key.to_le_bytes();
    let functions =
        [(scan::F1, ""), (scan::SHIFT_F1, "Shift-"), (scan::CTRL_F1, "Ctrl-"), (scan::ALT_F1, "Alt-")];
    let function = functions.into_iter().find(|&(first, _)| (first..first + 10).contains(&scan));
    let alt =
        scan::ALT_ROWS.into_iter().find_map(|(row, first)| row.get(usize::from(scan.checked_sub(first)?)));
    let name = match (key, character, scan) {
        (key::BACKSPACE, ..) => "Backspace",
        (key::TAB, ..) => "Tab",
        (key::ENTER, ..) => "Enter",
        (key::ESCAPE, ..) => "Esc",
        (key::JOYSTICK_A, ..) => "L3",
        (key::JOYSTICK_B, ..) => "R3",
        (key::JOYSTICK_DOUBLE_A, ..) => "L3 twice",
        (key::JOYSTICK_DOUBLE_B, ..) => "R3 twice",
        (_, b' ', 0) => "Space",
        (_, 0, scan::SHIFT_TAB) => "Shift-Tab",
        (_, 0, scan::INSERT) => "Ins",
        (_, 0, scan::DELETE) => "Del",
        (_, ..0x20, 0) => return format!("Ctrl-{}", char::from(character + b'@')),
        (_, ..0x7F, 0) => return char::from(character).into(),
        _ => {
            return match (character, function, alt) {
                (0, Some((first, held)), _) => format!("{held}F{}", scan - first + 1),
                (0, _, Some(letter)) => format!("Alt-{}", char::from(letter.to_ascii_uppercase())),
                _ => format!("Key {character},{scan}"),
            };
        }
    };
    name.into()
}

/// Those that the menu names come first, in its order.
fn entries<'a>(game: &'a Game, state: &State) -> Vec<Entry<'a>> {
    let (maps, mut keys) = (&state.globals.key_maps, Vec::new());
    for (place, map) in maps.iter().enumerate() {
        if map.key != 0 && maps[..place].iter().all(|earlier| earlier.key != map.key) {
            let item = state.menus.items.iter().position(|item| map.controller == u16::from(item.controller));
            // A menu's text ends with the name of the key, in brackets.
            let text = item.map_or(&[][..], |item| state.menus.items[item].label.text(game));
            let name = text.split(|byte| b"<[".contains(byte)).next().unwrap_or_default().trim_ascii();
            keys.push((item.unwrap_or(usize::MAX), Entry::Key(map.key.get(), name)));
        }
    }
    keys.sort_by_key(|(item, _)| *item);
    let pointer = state.rules.has(Extensions::MOUSE).then_some(Entry::Pointer);
    pointer.into_iter().chain(keys.into_iter().map(|(_, entry)| entry)).collect()
}

pub fn row_of(game: &Game, state: &State, key: u16) -> Option<usize> {
    entries(game, state).iter().position(|entry| matches!(*entry, Entry::Key(listed, _) if listed == key))
}

pub fn page(game: &Game, state: &State) -> Page {
    let item = |entry| match entry {
        Entry::Pointer if state.controls.mouse.on_pad => {
            Item::pair(b"Mouse", NAME_WIDTH, b"Walk with the D-pad")
        }
        Entry::Pointer => Item::pair(b"Mouse", NAME_WIDTH, b"Point with the D-pad"),
        Entry::Key(key, name) => Item::pair(key_name(key).as_bytes(), NAME_WIDTH, name),
    };
    let mut items: Vec<_> = entries(game, state).into_iter().map(item).collect();
    if items.is_empty() {
        items.push(Item::new("This game has no keys of its own.", DARK_GREY));
    }
    let hints = &[(Buttons::A, "Press it"), (Buttons::B, "Close")];
    Page { rows: items.len().min(ROWS), items, hints, ..Page::titled("The game's keys") }
}

pub fn choose(game: &Game, state: &mut State, row: usize) {
    state.controls.panel.zero();
    match entries(game, state).get(row) {
        Some(Entry::Pointer) => {
            let mouse = &mut state.controls.mouse;
            mouse.on_pad ^= true;
            mouse.shown = mouse.on_pad.into();
            if mouse.on_pad {
                if (mouse.x.get(), mouse.y) == (0, 0) {
                    (mouse.x, mouse.y) = (160.into(), 100);
                }
                state.controls.say(Toast::PadPoints);
            }
        }
        Some(&Entry::Key(key, _)) => {
            if state.dialog.modal == Modal::Message {
                send(state, Event::key(key::ENTER));
            }
            send(state, Event::key(key));
        }
        None => {}
    }
}
