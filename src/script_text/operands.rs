//! What follows a command: keys, buttons, counts and names.

use super::key_events::{KEYS, character_key, key_down, named_key};
use super::source::quoted;
use crate::engine::input::{Buttons, KeyEvent, Modifiers};

/// An hour of play.
pub const MAX_FRAMES: u32 = 3600 * 60;
pub const MAX_REPEATS: u32 = 1000;
/// Of a screenshot, in bytes.
const MAX_NAME: usize = 100;

/// What is wrong with a line that cannot be read. `known` has each command, and what follows it.
pub fn usage(known: &[(&str, &str)], command: &str) -> String {
    match known.iter().find(|(name, _)| *name == command) {
        Some((_, takes)) => format!("{command} takes {takes}"),
        None => {
            let commands: Vec<_> = known.iter().map(|&(name, _)| name).collect();
            format!("there is no command {}; the commands are {}", quoted(command), commands.join(", "))
        }
    }
}

/// A key, after any modifiers.
pub fn chord(word: &str) -> Result<KeyEvent, String> {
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
pub fn buttons(word: &str) -> Result<Buttons, String> {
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
pub fn file_name(name: &str) -> Result<String, String> {
    const RULE: &str = "use a letter or a digit, and then letters, digits, \"-\", \"_\" and \".\"";
    let fits = name.len() <= MAX_NAME
        && name.starts_with(char::is_alphanumeric)
        && name.chars().all(|character| character.is_alphanumeric() || "-_.".contains(character));
    if !fits {
        return Err(format!("{} cannot name a screenshot; {RULE}", quoted(name)));
    }
    Ok(name.to_owned())
}
