//! What the source formats share: lines, comments, numbers and quoted text.

use std::ops::RangeInclusive;
use std::str::Chars;

use crate::charset::Charset;

/// A line of source, or a part of one, trimmed and without its `//` comment.
pub struct Passage<'a> {
    /// Counted from 1.
    pub line: usize,
    pub text: &'a str,
}

/// Text that was read from between quotes.
pub struct QuotedText<'a> {
    pub text: Vec<u8>,
    /// The source after the closing quote.
    pub rest: &'a str,
}

pub fn without_byte_order_mark(source: &str) -> &str {
    source.trim_start_matches('\u{FEFF}')
}

/// Every line, the empty ones too.
pub fn lines(source: &str) -> impl Iterator<Item = Passage<'_>> {
    let numbered = (1..).zip(without_byte_order_mark(source).lines());
    numbered.map(|(line, text)| Passage { line, text: without_comment(text).trim() })
}

/// Every statement that is not empty: `;` ends one, as the end of a line does.
pub fn statements(source: &str) -> Vec<Passage<'_>> {
    let mut statements = Vec::new();
    for Passage { line, text } in lines(source) {
        for text in text.split(';').map(str::trim) {
            if !text.is_empty() {
                statements.push(Passage { line, text });
            }
        }
    }
    statements
}

/// A `//` between quotes starts no comment.
fn without_comment(line: &str) -> &str {
    let mut unread = line;
    while let Some(mark) = unread.find(['"', '/']) {
        let from_mark = &unread[mark..];
        if from_mark.starts_with("//") {
            return &line[..line.len() - from_mark.len()];
        }
        unread = match quoted(from_mark) {
            Ok(quoted) => quoted.rest,
            Err(_) => &from_mark[1..],
        };
    }
    line
}

/// A decimal or `0x` number within `range`.
pub fn number(text: &str, range: RangeInclusive<i32>) -> Result<i32, String> {
    let parsed = match text.strip_prefix("0x") {
        Some(hex) => i32::from_str_radix(hex, 16),
        None => text.parse(),
    };
    if let Ok(value) = parsed
        && range.contains(&value)
    {
        return Ok(value);
    }
    let found = if text.is_empty() { "nothing".into() } else { format!("`{text}`") };
    Err(format!("expected a number from {} to {}, found {found}", range.start(), range.end()))
}

/// A [`number`] that fits a byte.
pub fn byte(text: &str, range: RangeInclusive<u8>) -> Result<u8, String> {
    let (lowest, highest) = range.into_inner();
    Ok(number(text, lowest.into()..=highest.into())? as u8)
}

/// Reads the quoted text at the start of `source`.
pub fn quoted(source: &str) -> Result<QuotedText<'_>, String> {
    let inside = source.strip_prefix('"').ok_or("expected text in quotes")?;
    rest_of_quoted(inside, |escaped| match escaped {
        Some(literal @ ('"' | '\\')) => Ok(literal as u8),
        _ => Err(r#"unknown escape: use \n, \", \\ or \xNN"#.into()),
    })
}

/// Reads the text that follows an opening quote in logic source. There, an escaped character with no
/// meaning stands for itself.
pub fn quoted_in_logic(inside: &str) -> Result<QuotedText<'_>, String> {
    rest_of_quoted(inside, byte_in_line)
}

/// `escape` reads the character after a backslash, unless that is `n` or `x`.
fn rest_of_quoted(
    inside: &str,
    escape: fn(Option<char>) -> Result<u8, String>,
) -> Result<QuotedText<'_>, String> {
    let mut chars = inside.chars();
    let mut text = Vec::new();
    loop {
        let byte = match chars.next() {
            Some('"') => return Ok(QuotedText { text, rest: chars.as_str() }),
            Some('\\') => match chars.next() {
                Some('n') => b'\n',
                Some('x') => hex_byte(&mut chars)?,
                other => escape(other)?,
            },
            plain => byte_in_line(plain)?,
        };
        text.push(byte);
    }
}

fn byte_in_line(character: Option<char>) -> Result<u8, String> {
    match character {
        None | Some('\n') => Err("the text has no closing quote".into()),
        Some(plain) if plain.is_ascii() => Ok(plain as u8),
        Some(other) => dos_byte(other),
    }
}

fn hex_byte(chars: &mut Chars) -> Result<u8, &'static str> {
    let digits: String = chars.take(2).collect();
    u8::from_str_radix(&digits, 16).map_err(|_| "`\\x` needs two hex digits")
}

/// The byte that shows a character. One that both code pages have has the same byte in each.
pub fn dos_byte(character: char) -> Result<u8, String> {
    let byte = Charset::Western.encode(character).or_else(|| Charset::Cyrillic.encode(character));
    byte.ok_or_else(|| format!("`{character}` is in neither code page 437 nor 866: use another character"))
}
