//! The on-screen keyboard. Its keys go to the game one by one, as a real keyboard's do.

use super::page::{Caption, Page};
use crate::engine::input::Buttons;
use crate::engine::key_code;
use crate::engine::story::{Awaited, Story};
use crate::screen::colour::{BLACK, BLUE};

pub const BACKSPACE: u8 = key_code::BACKSPACE as u8;
pub const ENTER: u8 = key_code::ENTER as u8;
pub const ESCAPE: u8 = key_code::ESCAPE as u8;

const COLUMNS: usize = 12;
/// Four rows, without the named key that ends each.
const LAYER_KEYS: usize = 4 * (COLUMNS - 1);
/// Small, capital, and the upper half of the code page, for translations.
const LAYERS: [&[u8; LAYER_KEYS]; 4] = [
    b"1234567890-qwertyuiop'asdfghjkl:?zxcvbnm,./!",
    b"~@#$%^&*()_QWERTYUIOP\"ASDFGHJKL;+ZXCVBNM<>=\\",
    &code_page(b"", 0x80),
    &code_page(b"[]{}|`\xAC\xAD\xAE\xAF", 0xE0),
];
const NAMED: [(u8, &str); 4] = [(BACKSPACE, "Del"), (ESCAPE, "Esc"), (b' ', "Spc"), (ENTER, "OK")];
const DIGITS: &[u8; COLUMNS] = b"1234567890\x08\r";
/// The G.
const MIDDLE_LETTER: u16 = 2 * COLUMNS as u16 + 4;

/// Some characters, and then those from `first` on.
const fn code_page(start: &[u8], first: u8) -> [u8; LAYER_KEYS] {
    let mut keys = [0; LAYER_KEYS];
    let mut at = 0;
    while at < keys.len() {
        keys[at] = if at < start.len() { start[at] } else { first.saturating_add((at - start.len()) as u8) };
        at += 1;
    }
    keys
}

/// The cursor starts among the letters, or on the first digit.
pub fn first_key(awaited: Awaited) -> u16 {
    if awaited == Awaited::Number { 0 } else { MIDDLE_LETTER }
}

pub fn next_layer(layer: u8) -> u8 {
    layer.wrapping_add(1) % LAYERS.len() as u8
}

pub fn keys(awaited: Awaited, layer: u8) -> Vec<u8> {
    if awaited == Awaited::Number {
        return DIGITS.to_vec();
    }
    let rows = LAYERS[usize::from(layer) % LAYERS.len()].chunks(COLUMNS - 1);
    let mut keys = Vec::new();
    for (row, (last, _)) in rows.zip(NAMED) {
        keys.extend(row);
        keys.push(last);
    }
    keys
}

fn caption(key: u8) -> Caption {
    match NAMED.iter().find(|(named, _)| *named == key) {
        Some((_, name)) => Caption::new(name, BLUE),
        None => Caption::new([b' ', key], BLACK),
    }
}

pub fn page(story: &impl Story, layer: u8) -> Page {
    let items: Vec<_> = keys(story.awaited(), layer).into_iter().map(caption).collect();
    let hints: &[_] = if story.awaited() == Awaited::Number {
        &[(Buttons::A, "Type"), (Buttons::B, "Delete"), (Buttons::START, "OK")]
    } else {
        &[(Buttons::B, "Del"), (Buttons::Y, "Space"), (Buttons::X, "Shift"), (Buttons::START, "OK")]
    };
    let page = Page { rows: items.len() / COLUMNS, items, columns: COLUMNS, hints, ..Page::default() };
    page.avoiding(story.typing_row())
}

/// The presses that type a key, from a layer and a cursor. `None` if no layer has it.
pub fn plan(story: &impl Story, mut layer: u8, cursor: usize, key: u8) -> Option<Vec<Buttons>> {
    let mut presses = Vec::new();
    for _ in LAYERS {
        if let Some(place) = keys(story.awaited(), layer).iter().position(|&known| known == key) {
            presses.extend(page(story, layer).grid().route(cursor, place, Buttons::D_PAD));
            presses.push(Buttons::A);
            return Some(presses);
        }
        layer = next_layer(layer);
        presses.push(Buttons::X);
    }
    None
}
