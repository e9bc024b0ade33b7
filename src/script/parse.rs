//! From a line's words to a step.

use super::condition::Condition;
use super::exact::{ExactInput, MOUSE_BUTTONS};
use super::key_events::{KEYS, character_key, key_down, named_key};
use super::route::RouteGoal;
use super::source::{number, quoted};
use super::step::{ClickButton, ScriptStep};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::machine::Machine;
use crate::agi::objects::routes::RoutePoint;
use crate::engine::direction;
use crate::engine::input::{Buttons, KeyEvent, Modifiers};

/// An hour of play.
const MAX_FRAMES: u32 = 3600 * Machine::FRAME_RATE;
/// A hundred hours.
const LAST_FRAME: u32 = 100 * MAX_FRAMES;
const MAX_REPEATS: u32 = 1000;
/// Of a screenshot, in bytes.
const MAX_NAME: usize = 100;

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
        _ => return Err(usage(command)),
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
        _ => return Err(usage("at")),
    })
}

fn usage(command: &str) -> String {
    match USAGE.iter().find(|(name, _)| *name == command) {
        Some((_, takes)) => format!("{command} takes {takes}"),
        None => {
            let commands = USAGE.map(|(name, _)| name).join(", ");
            format!("there is no command {}; the commands are {commands}", quoted(command))
        }
    }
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

/// A key, after any modifiers.
fn chord(word: &str) -> Result<KeyEvent, String> {
    let mut modifiers = Modifiers::empty();
    let mut name = word;
    while let Some((first, rest)) = name.split_once('+')
        && let Some(modifier) = Modifiers::from_name(&first.to_uppercase())
    {
        modifiers |= modifier;
        name = rest;
    }
    if let Some(code) = named_key(name) {
        return Ok(KeyEvent { modifiers, ..key_down(code) });
    }
    match name.parse::<char>() {
        Ok(character) if modifiers.is_empty() => Ok(character_key(character)),
        Ok(character) if character.is_ascii_graphic() => {
            let code = character.to_ascii_lowercase() as u16;
            Ok(KeyEvent { modifiers, ..key_down(code) })
        }
        _ => Err(format!(
            "there is no key {}; the keys are single characters, f1 to f10, {}, each perhaps after ctrl+, \
             alt+ or shift+",
            quoted(word),
            KEYS.map(|(name, _)| name).join(", ")
        )),
    }
}

/// Gamepad buttons, joined by `+`.
fn buttons(word: &str) -> Result<Buttons, String> {
    let mut buttons = Buttons::empty();
    for name in word.split('+') {
        let Some(button) = Buttons::from_name(&name.to_uppercase()) else {
            let known: Vec<_> = Buttons::all().iter_names().map(|(name, _)| name.to_lowercase()).collect();
            return Err(format!("there is no button {}; the buttons are {}", quoted(name), known.join(", ")));
        };
        buttons |= button;
    }
    Ok(buttons)
}

/// A name that stays inside whatever folder it is written to.
fn file_name(name: &str) -> Result<String, String> {
    const RULE: &str = "use a letter or a digit, and then letters, digits, \"-\", \"_\" and \".\"";
    let fits = name.len() <= MAX_NAME
        && name.starts_with(char::is_alphanumeric)
        && name.chars().all(|character| character.is_alphanumeric() || "-_.".contains(character));
    if !fits {
        return Err(format!("{} cannot name a screenshot; {RULE}", quoted(name)));
    }
    Ok(name.to_owned())
}
