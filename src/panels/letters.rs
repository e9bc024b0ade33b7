//! The on-screen keyboard. Its keys go to the game one by one, as a real keyboard's do.

use zerocopy::FromZeros;

use super::page::{Item, Page};
use crate::agi::controls::{play, send};
use crate::agi::game::Game;
use crate::agi::game::bytecode::{Instruction, instructions};
use crate::agi::game::opcodes::Test;
use crate::agi::state::{Call, Event, Modal, Panel, PanelKind, State, key, var};
use crate::engine::input::Buttons;
use crate::flat::U32;
use crate::screen::colour::{BLACK, BLUE};
use crate::screen::rect::Rect;

const COLUMNS: usize = 12;
/// Four rows of eleven keys: small, capital, and the upper half of the code page, for translations.
const LAYERS: [&[u8; 44]; 4] = [
    b"1234567890-qwertyuiop'asdfghjkl:?zxcvbnm,./!",
    b"~@#$%^&*()_QWERTYUIOP\"ASDFGHJKL;+ZXCVBNM<>=\\",
    &code_page(*b"", 0x80),
    &code_page(*b"[]{}|`\xAC\xAD\xAE\xAF", 0xE0),
];
/// The last key of each row.
const NAMED: [(u8, &str); 4] =
    [(key::BACKSPACE as u8, "Del"), (key::ESCAPE as u8, "Esc"), (b' ', "Spc"), (key::ENTER as u8, "OK")];
const DIGITS: &[u8; COLUMNS] = b"1234567890\x08\r";
/// How far past a wait for a key its script is searched for the keys that it wants.
const ANSWER_REACH: usize = 64;

/// Some characters, and then those from `first` on.
const fn code_page<const N: usize>(start: [u8; N], first: u8) -> [u8; 44] {
    let (mut keys, mut at) = ([0; 44], 0);
    while at < keys.len() {
        keys[at] = if at < N { start[at] } else { first.saturating_add((at - N) as u8) };
        at += 1;
    }
    keys
}

pub fn takes_text(modal: Modal) -> bool {
    matches!(modal, Modal::StringPrompt | Modal::NumberPrompt | Modal::SaveDescription)
}

/// The cursor starts among the letters, or on the first digit.
pub fn first_key(modal: Modal) -> u16 {
    if modal == Modal::NumberPrompt { 0 } else { 2 * COLUMNS as u16 + 4 }
}

pub fn keys(modal: Modal, layer: u8) -> Vec<u8> {
    if modal == Modal::NumberPrompt {
        return DIGITS.to_vec();
    }
    let rows = LAYERS[usize::from(layer) % LAYERS.len()].chunks(COLUMNS - 1).zip(NAMED);
    rows.flat_map(|(row, (last, _))| row.iter().copied().chain([last])).collect()
}

pub fn page(state: &State) -> Page {
    let (modal, display) = (state.dialog.modal, &state.display);
    let item = |key: u8| match NAMED.iter().find(|(named, _)| *named == key) {
        Some((_, name)) => Item::new(name, BLUE),
        None => Item::new([b' ', key], BLACK),
    };
    let items: Vec<_> = keys(modal, state.controls.panel.layer).into_iter().map(item).collect();
    let hints: &[_] = match modal {
        Modal::NumberPrompt => &[(Buttons::A, "Type"), (Buttons::B, "Delete"), (Buttons::START, "OK")],
        _ => &[(Buttons::B, "Del"), (Buttons::Y, "Space"), (Buttons::X, "Shift"), (Buttons::START, "OK")],
    };
    let text_row = match modal {
        Modal::SaveDescription => Rect::from(display.window).y / 8 + 4 + i32::from(state.dialog.selected),
        Modal::None if state.globals.input_on.is_on() && !display.text_mode => {
            state.globals.input_row.get().into()
        }
        Modal::StringPrompt | Modal::NumberPrompt => display.position.row.into(),
        _ => 0,
    };
    let page = Page { rows: items.len() / COLUMNS, items, columns: COLUMNS, hints, ..Page::default() };
    page.avoiding(text_row.max(0) as usize)
}

pub fn press(state: &mut State, cursor: usize, button: Buttons) {
    let (modal, panel) = (state.dialog.modal, &mut state.controls.panel);
    let typed = if takes_text(modal) { &state.dialog.text } else { &state.line.text };
    let key = match button {
        Buttons::A => keys(modal, panel.layer)[cursor].into(),
        Buttons::B if typed.is_empty() && state.events.is_empty() => return panel.zero(),
        Buttons::B => key::BACKSPACE,
        Buttons::Y => b' '.into(),
        Buttons::START => key::ENTER,
        Buttons::X => return panel.layer = panel.layer.wrapping_add(1) % LAYERS.len() as u8,
        _ => return,
    };
    if matches!(key, key::ENTER | key::ESCAPE) || panel.prompted && !takes_text(modal) {
        // The next question gets a keyboard too, even if it comes within the same frame.
        panel.zero();
        state.controls.question.set(0);
    }
    if key == key::ESCAPE { play::send_command_key(state, key) } else { send(state, Event::key(key)) }
}

/// Opens by itself for a player with a pad when the game asks for text, and closes afterwards.
pub fn follow_prompt(game: &Game, state: &mut State) {
    let modal = state.dialog.modal;
    let prompts = matches!(modal, Modal::StringPrompt | Modal::NumberPrompt);
    if !prompts && !state.is_spinning() {
        state.controls.question.set(0);
        if state.controls.panel.prompted {
            state.controls.panel.zero();
        }
    } else if let Some(owner) = state.controls.gamepads.last_used.checked_sub(1)
        && state.controls.panel.kind == PanelKind::None
        && let Some(&Call { logic, next, .. }) = state.cycle.calls.last()
        && let question = U32::from_bytes([1, logic, next.to_bytes()[0], next.to_bytes()[1]])
        && std::mem::replace(&mut state.controls.question, question) != question
        && let Some(cursor) =
            if prompts { Some(first_key(modal)) } else { letter_wanted(game, state, logic, next.into()) }
    {
        let (kind, cursor) = (PanelKind::Letters, cursor.into());
        state.controls.panel = Panel { kind, owner, cursor, prompted: true, ..Panel::new_zeroed() };
    }
}

/// A cursor for a script that waits for a key and then looks for a letter or a digit in it.
fn letter_wanted(game: &Game, state: &State, logic: u8, at: usize) -> Option<u16> {
    let code = game.logic(logic)?.code().get(at..)?;
    let mut nearby =
        instructions(code, game.dialect(state.rules.version)).take_while(|it| it.0 < ANSWER_REACH);
    let wants = |(_, instruction)| match instruction {
        Instruction::Test(Test::EqualN, &[var::KEY, key]) => key.is_ascii_alphanumeric(),
        _ => false,
    };
    nearby.any(wants).then(|| first_key(Modal::None))
}
