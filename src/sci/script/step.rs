//! One line of a script.

use super::condition::Condition;
use crate::engine::direction;
use crate::engine::input::{Buttons, KeyEvent};
use crate::sci::machine::Machine;
use crate::script_text::operands::{MAX_FRAMES, MAX_REPEATS, buttons, chord, file_name, usage};
use crate::script_text::source::number;

/// Each command, and what follows it.
const USAGE: [(&str, &str); 12] = [
    ("option", "a core option and its value"),
    ("type", "the line to enter"),
    ("text", "the characters to type"),
    ("key", "a key, and perhaps how many times"),
    ("press", "a gamepad button, and perhaps how many times"),
    ("hold", "a gamepad button and a number of frames"),
    ("click", "perhaps left or right, and then X and Y"),
    ("walk", "X and Y, or one of left, right, up and down"),
    ("dismiss", "nothing"),
    ("wait", "a number of frames, or \"until\" and a condition"),
    ("expect", "a condition"),
    ("screenshot", "a name"),
];

pub enum Step {
    Type(String),
    Text(String),
    Key { key: KeyEvent, times: u32 },
    Press { buttons: Buttons, times: u32 },
    Hold { buttons: Buttons, frames: u32 },
    Click { is_right: bool, place: [i32; 2] },
    WalkTo([i32; 2]),
    WalkOut { direction: u8 },
    Dismiss,
    Wait { frames: u32 },
    WaitUntil(Condition),
    Expect(Condition),
    Screenshot(String),
}

fn pixel(x: &str, y: &str) -> Result<[i32; 2], String> {
    let x = number(x, Machine::WIDTH as u32 - 1)?;
    let y = number(y, Machine::HEIGHT as u32 - 1)?;
    Ok([x as i32, y as i32])
}

impl Step {
    pub fn parse(command: &str, arguments: &[&str]) -> Result<Self, String> {
        let times = |count: &[&str]| count.first().map_or(Ok(1), |count| number(count, MAX_REPEATS));
        Ok(match (command, arguments) {
            ("type", [_, ..]) => Self::Type(arguments.join(" ")),
            ("text", [_, ..]) => Self::Text(arguments.join(" ")),
            ("key", [name, count @ ..]) if count.len() <= 1 => {
                Self::Key { key: chord(name)?, times: times(count)? }
            }
            ("press", [names, count @ ..]) if count.len() <= 1 => {
                Self::Press { buttons: buttons(names)?, times: times(count)? }
            }
            ("hold", [names, frames]) => {
                Self::Hold { buttons: buttons(names)?, frames: number(frames, MAX_FRAMES)? }
            }
            ("click", [x, y] | ["left", x, y]) => Self::Click { is_right: false, place: pixel(x, y)? },
            ("click", ["right", x, y]) => Self::Click { is_right: true, place: pixel(x, y)? },
            ("walk", ["left"]) => Self::WalkOut { direction: direction::LEFT },
            ("walk", ["right"]) => Self::WalkOut { direction: direction::RIGHT },
            ("walk", ["up"]) => Self::WalkOut { direction: direction::UP },
            ("walk", ["down"]) => Self::WalkOut { direction: direction::DOWN },
            ("walk", [x, y]) => Self::WalkTo(pixel(x, y)?),
            ("dismiss", []) => Self::Dismiss,
            ("wait", ["until", condition @ ..]) => Self::WaitUntil(Condition::parse(condition)?),
            ("wait", [frames]) => Self::Wait { frames: number(frames, MAX_FRAMES)? },
            ("expect", condition) => Self::Expect(Condition::parse(condition)?),
            ("screenshot", [name]) => Self::Screenshot(file_name(name)?),
            _ => return Err(usage(&USAGE, command)),
        })
    }
}
