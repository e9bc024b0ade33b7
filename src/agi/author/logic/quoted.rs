//! Reads text in quotes, by the rules of logic source.

use std::str::Chars;

use crate::agi::author::source::{self, QuotedText};

/// Reads the text that `source` has after an opening quote.
pub fn read(source: &str) -> Result<QuotedText<'_>, String> {
    let mut chars = source.chars();
    let mut text = Vec::new();
    loop {
        let byte = match next_in_line(&mut chars)? {
            '"' => return Ok(QuotedText { text, rest: chars.as_str() }),
            '\\' => escaped(&mut chars)?,
            plain => encode(plain)?,
        };
        text.push(byte);
    }
}

fn next_in_line(chars: &mut Chars) -> Result<char, &'static str> {
    chars.next().filter(|&next| next != '\n').ok_or("the text has no closing quote")
}

/// Reads what follows a backslash. A character with no meaning there stands for itself.
fn escaped(chars: &mut Chars) -> Result<u8, String> {
    match next_in_line(chars)? {
        'n' => Ok(b'\n'),
        'x' => {
            let digits: String = chars.take(2).collect();
            u8::from_str_radix(&digits, 16).map_err(|_| "`\\x` needs two hex digits".into())
        }
        literal => encode(literal),
    }
}

fn encode(character: char) -> Result<u8, String> {
    if character.is_ascii() { Ok(character as u8) } else { source::dos_byte(character) }
}
