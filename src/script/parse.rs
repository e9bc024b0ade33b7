//! From a line's words to a step.

use super::condition::Condition;
use super::exact::{ExactInput, MOUSE_BUTTONS};
use super::route::RouteGoal;
use super::step::{ClickButton, ScriptStep};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::machine::Machine;
use crate::agi::objects::routes::RoutePoint;
use crate::engine::direction;
use crate::engine::input::Buttons;
use crate::script_text::operands::{MAX_FRAMES, MAX_REPEATS, buttons, chord, file_name, usage};
use crate::script_text::source::number;

/// A hundred hours.
const LAST_FRAME: u32 = 100 * MAX_FRAMES;

/// Each command, and what follows it.
const USAGE: [(&str, &str); 14] = [
    ("option", "a core option and its value"),
    ("type", "the line to enter"),
    ("text", "the characters to type"),
    ("key", "a key, and perhaps how many times"),
    ("press", "a gamepad button, and perhaps how many times"),
    ("hold", "a gamepad button and a number of frames"),
    ("click", "perhaps left, right or middle, and then X and Y"),
    ("touch", "X and Y"),
    ("walk", "X and Y, or one of left, right, up and down"),
    ("dismiss", "nothing"),
    ("wait", "a number of frames, or \"until\" and a condition"),
    ("expect", "a condition"),
    ("screenshot", "a name"),
    (
        "at",
        "a frame, and perhaps key, keydown or keyup KEY, text CHARACTERS, pad BUTTONS or mouse BUTTON X Y",
    ),
];

pub fn parse_step(command: &str, arguments: &[&str]) -> Result<ScriptStep, String> {
    Ok(match (command, arguments) {
        ("type", [_, ..]) => ScriptStep::Type(arguments.join(" ")),
        ("text", [_, ..]) => ScriptStep::Text(arguments.join(" ")),
        ("key", [name]) => ScriptStep::Key { key: chord(name)?, times: 1 },
        ("key", [name, times]) => ScriptStep::Key { key: chord(name)?, times: number(times, MAX_REPEATS)? },
        ("press", [names]) => ScriptStep::Press { buttons: buttons(names)?, times: 1 },
        ("press", [names, times]) => {
            ScriptStep::Press { buttons: buttons(names)?, times: number(times, MAX_REPEATS)? }
        }
        ("hold", [names, frames]) => {
            ScriptStep::Hold { buttons: buttons(names)?, frames: number(frames, MAX_FRAMES)? }
        }
        ("click", [x, y] | ["left", x, y]) => click(ClickButton::Left, x, y)?,
        ("click", ["right", x, y]) => click(ClickButton::Right, x, y)?,
        ("click", ["middle", x, y]) => click(ClickButton::Middle, x, y)?,
        ("touch", [x, y]) => touch(x, y)?,
        ("walk", ["left"]) => walk_out(direction::LEFT),
        ("walk", ["right"]) => walk_out(direction::RIGHT),
        ("walk", ["up"]) => walk_out(direction::UP),
        ("walk", ["down"]) => walk_out(direction::DOWN),
        ("walk", [x, y]) => walk_to(x, y)?,
        ("dismiss", []) => ScriptStep::Dismiss,
        ("wait", ["until", condition @ ..]) => ScriptStep::WaitUntil(Condition::parse(condition)?),
        ("wait", [frames]) => ScriptStep::Wait { frames: number(frames, MAX_FRAMES)? },
        ("expect", condition) => ScriptStep::Expect(Condition::parse(condition)?),
        ("screenshot", [name]) => ScriptStep::Screenshot(file_name(name)?),
        ("at", [frame, input @ ..]) => {
            ScriptStep::At { frame: number(frame, LAST_FRAME)?, input: exact_input(input)? }
        }
        _ => return Err(usage(&USAGE, command)),
    })
}

fn exact_input(words: &[&str]) -> Result<ExactInput, String> {
    Ok(match words {
        [] => ExactInput::Nothing,
        ["key", name] => ExactInput::Key(chord(name)?),
        ["keydown", name] => ExactInput::KeyDown(chord(name)?),
        ["keyup", name] => ExactInput::KeyUp(chord(name)?),
        ["text", text @ ..] if !text.is_empty() => ExactInput::Text(text.join(" ")),
        ["pad", "none"] => ExactInput::Pad(Buttons::empty()),
        ["pad", names] => ExactInput::Pad(buttons(names)?),
        ["mouse", name, x, y] => {
            let known = MOUSE_BUTTONS.iter().find(|(known, _)| known == name);
            let &(_, button) = known.ok_or("mouse takes left, right, middle or up, and then X and Y")?;
            let (x, y) = pixel(x, y)?;
            ExactInput::Mouse { button, x, y }
        }
        _ => return Err(usage(&USAGE, "at")),
    })
}

fn click(button: ClickButton, x: &str, y: &str) -> Result<ScriptStep, String> {
    let (x, y) = pixel(x, y)?;
    Ok(ScriptStep::Click { button, is_finger: false, x, y })
}

fn touch(x: &str, y: &str) -> Result<ScriptStep, String> {
    let (x, y) = pixel(x, y)?;
    Ok(ScriptStep::Click { button: ClickButton::Left, is_finger: true, x, y })
}

fn pixel(x: &str, y: &str) -> Result<(u32, u32), String> {
    let x = number(x, Machine::WIDTH as u32 - 1)?;
    let y = number(y, Machine::HEIGHT as u32 - 1)?;
    Ok((x, y))
}

fn walk_out(direction: u8) -> ScriptStep {
    ScriptStep::Walk(RouteGoal::Edge { direction })
}

fn walk_to(x: &str, y: &str) -> Result<ScriptStep, String> {
    let x = number(x, WIDTH as u32 - 1)? as i32;
    let y = number(y, HEIGHT as u32 - 1)? as i32;
    Ok(ScriptStep::Walk(RouteGoal::Place(RoutePoint { x, y })))
}
