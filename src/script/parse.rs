//! From a line's words to a step.

use super::source::{self, number, quoted};
use super::{Condition, Goal, Script, Step};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::machine::Machine;
use crate::agi::state::key;
use crate::engine::input::{Buttons, KeyEvent, Modifiers};
use crate::engine::{direction, key_code};

/// An hour of play.
const MAX_FRAMES: u32 = 3600 * Machine::FRAME_RATE;
const MAX_REPEATS: u32 = 1000;
const MAX_NAME: usize = 100;

/// Each command, and what follows it.
const USAGE: [(&str, &str); 12] = [
    ("option", "a core option and its value"),
    ("type", "the line to enter"),
    ("text", "the characters to type"),
    ("key", "a key, and perhaps how many times"),
    ("press", "a gamepad button, and perhaps how many times"),
    ("hold", "a gamepad button and a number of frames"),
    ("click", "perhaps left, right or middle, and then X and Y"),
    ("walk", "X and Y, or one of left, right, up and down"),
    ("dismiss", "nothing"),
    ("wait", "a number of frames, or \"until\" and a condition"),
    ("expect", "a condition"),
    ("screenshot", "a name"),
];

const KEYS: [(&str, u16); 18] = [
    ("enter", key::ENTER),
    ("return", key::ENTER),
    ("escape", key::ESCAPE),
    ("esc", key::ESCAPE),
    ("tab", key::TAB),
    ("backspace", key::BACKSPACE),
    ("space", b' ' as u16),
    ("up", key_code::UP),
    ("down", key_code::DOWN),
    ("left", key_code::LEFT),
    ("right", key_code::RIGHT),
    ("home", key_code::HOME),
    ("end", key_code::END),
    ("pageup", key_code::PAGE_UP),
    ("pagedown", key_code::PAGE_DOWN),
    ("insert", key_code::INSERT),
    ("delete", key_code::DELETE),
    ("pause", key_code::PAUSE),
];

impl Script {
    pub(super) fn add_line(&mut self, line: usize, text: &str) -> Result<(), String> {
        let words = source::words(text)?;
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [] => {}
            ["option", key, value] if self.steps.is_empty() => {
                self.settings.set(key, value).map_err(|error| error.to_string())?;
            }
            ["option", _, _] => return Err("options come before the first action".into()),
            [command, ref rest @ ..] => self.steps.push((line, step(command, rest)?)),
        }
        Ok(())
    }
}

fn step(command: &str, words: &[&str]) -> Result<Step, String> {
    let click = |button, x, y| {
        let at = [number(x, Machine::WIDTH as u32 - 1)?, number(y, Machine::HEIGHT as u32 - 1)?];
        Ok::<_, String>(Step::Click { button, at })
    };
    Ok(match (command, words) {
        ("type", [_, ..]) => Step::Type(words.join(" ")),
        ("text", [_, ..]) => Step::Text(words.join(" ")),
        ("key", [name]) => Step::Key(chord(name)?, 1),
        ("key", [name, times]) => Step::Key(chord(name)?, number(times, MAX_REPEATS)?),
        ("press", [names]) => Step::Press(buttons(names)?, 1),
        ("press", [names, times]) => Step::Press(buttons(names)?, number(times, MAX_REPEATS)?),
        ("hold", [names, frames]) => Step::Hold(buttons(names)?, number(frames, MAX_FRAMES)?),
        ("click", [x, y] | ["left", x, y]) => click(0, x, y)?,
        ("click", ["right", x, y]) => click(1, x, y)?,
        ("click", ["middle", x, y]) => click(2, x, y)?,
        ("walk", ["left"]) => Step::Walk(Goal::Edge(direction::LEFT)),
        ("walk", ["right"]) => Step::Walk(Goal::Edge(direction::RIGHT)),
        ("walk", ["up"]) => Step::Walk(Goal::Edge(direction::UP)),
        ("walk", ["down"]) => Step::Walk(Goal::Edge(direction::DOWN)),
        ("walk", [x, y]) => {
            Step::Walk(Goal::Place(number(x, WIDTH as u32 - 1)? as i32, number(y, HEIGHT as u32 - 1)? as i32))
        }
        ("dismiss", []) => Step::Dismiss,
        ("wait", ["until", condition @ ..]) => Step::WaitUntil(Condition::parse(condition)?),
        ("wait", [frames]) => Step::Wait(number(frames, MAX_FRAMES)?),
        ("expect", condition) => Step::Expect(Condition::parse(condition)?),
        ("screenshot", [name]) => Step::Screenshot(file_name(name)?),
        _ => return Err(usage(command)),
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

/// A key, after any modifiers.
fn chord(word: &str) -> Result<KeyEvent, String> {
    let (mut modifiers, mut name) = (Modifiers::empty(), word);
    while let Some((first, rest)) = name.split_once('+')
        && let Some(modifier) = Modifiers::from_name(&first.to_uppercase())
    {
        (modifiers, name) = (modifiers | modifier, rest);
    }
    let named = KEYS.iter().find(|(known, _)| *known == name).map(|(_, code)| *code);
    let function =
        (key_code::F1..=key_code::F10).find(|code| name == format!("f{}", code - key_code::F1 + 1));
    match (named.or(function), name.parse()) {
        (Some(code), _) => Ok(KeyEvent { modifiers, ..KeyEvent::new(code, true) }),
        (None, Ok(character)) if modifiers.is_empty() => Ok(super::keyboard::character_key(character)),
        (None, Ok(character @ '!'..='~')) => {
            Ok(KeyEvent { modifiers, ..KeyEvent::new(character.to_ascii_lowercase() as u16, true) })
        }
        _ => Err(format!(
            "there is no key {}; the keys are single characters, f1 to f10, {}, each perhaps after ctrl+, \
             alt+ or shift+",
            quoted(word),
            KEYS.map(|(name, _)| name).join(", ")
        )),
    }
}

fn buttons(word: &str) -> Result<Buttons, String> {
    let button = |name: &str| {
        Buttons::from_name(&name.to_uppercase()).ok_or_else(|| {
            let names: Vec<_> = Buttons::all().iter_names().map(|(name, _)| name.to_lowercase()).collect();
            format!("there is no button {}; the buttons are {}", quoted(name), names.join(", "))
        })
    };
    word.split('+').map(button).collect()
}

/// A name that stays inside whatever folder it is written to.
fn file_name(name: &str) -> Result<String, String> {
    let fits = name.len() <= MAX_NAME
        && name.starts_with(char::is_alphanumeric)
        && name.chars().all(|character| character.is_alphanumeric() || "-_.".contains(character));
    let rule = "use a letter or a digit, and then letters, digits, \"-\", \"_\" and \".\"";
    fits.then(|| name.to_owned()).ok_or_else(|| format!("{} cannot name a screenshot; {rule}", quoted(name)))
}
