//! From a file, as any editor saved it, to lines and words.

use super::error::ScriptError;
use crate::engine::options::SettingError;

/// A file's steps, each with its line's number. `read_step` is given a command and what follows it.
pub fn read_steps<Step>(
    bytes: &[u8],
    mut set_option: impl FnMut(&str, &str) -> Result<(), SettingError>,
    read_step: fn(&str, &[&str]) -> Result<Step, String>,
) -> Result<Vec<(usize, Step)>, ScriptError> {
    let mut steps = Vec::new();
    for (line, text) in (1..).zip(decode(bytes).lines()) {
        let failure = |cause| ScriptError { line, cause };
        let words = words(text).map_err(failure)?;
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        match words.as_slice() {
            [] => {}
            ["option", _, _] if !steps.is_empty() => {
                return Err(failure("options come before the first action".into()));
            }
            ["option", key, value] => set_option(key, value).map_err(|error| failure(error.to_string()))?,
            [command, arguments @ ..] => steps.push((line, read_step(command, arguments).map_err(failure)?)),
        }
    }
    Ok(steps)
}

/// The text, with plain quotes and with `\n` ending its lines.
fn decode(bytes: &[u8]) -> String {
    const UTF_16_LE_MARK: &[u8] = &[0xFF, 0xFE];
    const UTF_16_BE_MARK: &[u8] = &[0xFE, 0xFF];
    const UTF_8_MARK: &[u8] = &[0xEF, 0xBB, 0xBF];

    let text = if bytes.starts_with(UTF_16_LE_MARK) {
        from_utf_16(bytes, u16::from_le_bytes)
    } else if bytes.starts_with(UTF_16_BE_MARK) {
        from_utf_16(bytes, u16::from_be_bytes)
    } else if bytes.starts_with(UTF_8_MARK) {
        String::from_utf8_lossy(bytes).into_owned()
    } else if let Ok(text) = str::from_utf8(bytes) {
        text.to_owned()
    } else {
        bytes.iter().copied().map(from_windows_latin).collect()
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

fn from_utf_16(bytes: &[u8], read_unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, _) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(read_unit).collect();
    String::from_utf16_lossy(&units)
}

/// Latin-1, and the curly quotes that Windows adds to it.
fn from_windows_latin(byte: u8) -> char {
    match byte {
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        _ => char::from(byte),
    }
}

/// The plain character that an editor's stands for, if it stands for any.
fn plain(character: char) -> Option<char> {
    match character {
        '\r' | '\n' => Some('\n'),
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        // Byte-order marks, zero-width spaces, and DOS's end of file.
        '\u{FEFF}' | '\u{200B}' | '\x1A' => None,
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

/// A line's words, up to its comment. What is in quotes is one word; the rest is put in lower case.
fn words(line: &str) -> Result<Vec<String>, String> {
    if let Some(control) = line.chars().find(|character| character.is_control()) {
        return Err(format!("{control:?} is not text; save the script as plain text, in UTF-8"));
    }
    let mut words = Vec::new();
    let mut rest = line.trim();
    while !rest.is_empty() && !rest.starts_with('#') {
        words.push(take_word(&mut rest)?);
        rest = rest.trim_start();
    }
    Ok(words)
}

/// Takes the first word off what is left of a line.
fn take_word(rest: &mut &str) -> Result<String, String> {
    let Some(quoted) = rest.strip_prefix('"') else {
        let (word, after) = rest.split_once(' ').unwrap_or((rest, ""));
        *rest = after;
        return Ok(word.to_lowercase());
    };
    // A quote that a blank does not follow is part of the text, unless it ends the line.
    if let Some((word, after)) = quoted.split_once("\" ") {
        *rest = after;
        return Ok(word.to_owned());
    }
    let word = quoted.strip_suffix('"').ok_or("a closing quote is missing")?;
    *rest = "";
    Ok(word.to_owned())
}

/// A word as an error shows it.
pub fn quoted(word: &str) -> String {
    const LONGEST: usize = 60;
    let start: String = word.chars().take(LONGEST).collect();
    let ellipsis = if start.len() < word.len() { "..." } else { "" };
    format!("{start:?}{ellipsis}")
}

pub fn number(word: &str, most: u32) -> Result<u32, String> {
    match word.parse() {
        Ok(number) if number <= most => Ok(number),
        _ => Err(format!("{} is not a number from 0 to {most}", quoted(word))),
    }
}
