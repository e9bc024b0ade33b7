//! Input at exact frames: the `at` command, and writing presses as its lines.

use std::fmt::Write;

use super::run::Run;
use crate::agi::hints::{Press, TimedPress};
use crate::agi::machine::Machine;
use crate::engine::input::{Buttons, KeyEvent, Modifiers, PointerButton};
use crate::script_text::key_events::{character_key, key_name, released};

/// What goes into one frame.
#[derive(Debug)]
pub enum ExactInput {
    Nothing,
    /// Down and up again.
    Key(KeyEvent),
    KeyDown(KeyEvent),
    KeyUp(KeyEvent),
    Text(String),
    /// These stay as they are until another line changes them.
    Pad(Buttons),
    Mouse {
        button: PointerButton,
        x: u32,
        y: u32,
    },
}

pub const MOUSE_BUTTONS: [(&str, PointerButton); 4] = [
    ("left", PointerButton::Left),
    ("right", PointerButton::Right),
    ("middle", PointerButton::Middle),
    ("up", PointerButton::None),
];

/// As a pointer's coordinates, each of which spans an `i16` over a side of the screen.
pub fn middle_of_pixel(x: u32, y: u32) -> [i16; 2] {
    const SPAN: u32 = 1 << i16::BITS;
    let middle = |pixel: u32, pixels: usize| {
        let from_edge = (pixel * SPAN + SPAN / 2) / pixels as u32;
        (i32::from(i16::MIN) + from_edge as i32) as i16
    };
    [middle(x, Machine::WIDTH), middle(y, Machine::HEIGHT)]
}

/// Plays up to a frame, and puts some input into the next.
pub fn give(run: &mut Run, frame: u32, input: &ExactInput) -> Result<(), String> {
    let played = run.played;
    let ahead = frame
        .checked_sub(played)
        .ok_or_else(|| format!("frame {frame} has passed: {played} have been played"))?;
    run.frames(ahead);
    run.has_input_waiting |= !matches!(input, ExactInput::Nothing);
    let tap = |key| [key, released(key)];
    match *input {
        ExactInput::Nothing => {}
        ExactInput::Key(key) => run.input.keys.extend(tap(key)),
        ExactInput::KeyDown(key) => run.input.keys.push(key),
        ExactInput::KeyUp(key) => run.input.keys.push(released(key)),
        ExactInput::Text(ref text) => {
            run.check_characters(text)?;
            run.input.keys.extend(text.chars().map(character_key).flat_map(tap));
        }
        ExactInput::Pad(buttons) => *run.buttons() = buttons,
        ExactInput::Mouse { button, x, y } => {
            let pointer = &mut run.input.pointer;
            pointer.position = middle_of_pixel(x, y);
            pointer.is_finger = false;
            pointer.buttons =
                [PointerButton::Left, PointerButton::Right, PointerButton::Middle].map(|it| it == button);
        }
    }
    Ok(())
}

fn chord_name(key: KeyEvent) -> String {
    let modifiers = [(Modifiers::CTRL, "ctrl+"), (Modifiers::SHIFT, "shift+")];
    let held = modifiers.into_iter().filter(|&(modifier, _)| key.modifiers.contains(modifier));
    held.map(|(_, name)| name).collect::<String>() + &key_name(key.code)
}

/// Lines that give the presses at their frames.
pub fn lines(presses: &[TimedPress]) -> String {
    let character = |timed: &TimedPress| match timed.press {
        Press::Key(key) => key.character,
        _ => None,
    };
    // A quote before a space would end the text.
    let are_one_text = |one: &TimedPress, next: &TimedPress| {
        one.frame == next.frame && character(one).is_some_and(|it| it != '"') && character(next).is_some()
    };
    let mut lines = String::new();
    for group in presses.chunk_by(are_one_text) {
        let input = match group[0].press {
            Press::Key(key) if key.character.is_some() => {
                format!("text \"{}\"", group.iter().filter_map(character).collect::<String>())
            }
            Press::Key(key) => format!("key {}", chord_name(key)),
            Press::Hold(key) => format!("keydown {}", chord_name(key)),
            Press::Mouse { x, y, button } => {
                let name =
                    MOUSE_BUTTONS.iter().find(|&&(_, it)| it == button).map_or("up", |&(name, _)| name);
                format!("mouse {name} {x} {y}")
            }
        };
        let _ = writeln!(lines, "at {} {input}", group[0].frame);
    }
    lines
}
