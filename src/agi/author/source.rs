//! What the line-based source formats share.

use std::ops::RangeInclusive;

use super::Error;

/// Each line with its number, trimmed and without its `//` comment.
pub fn lines(source: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(source.trim_start_matches('\u{FEFF}').lines().map(|line| without_comment(line).trim()))
}

fn without_comment(line: &str) -> &str {
    let mut at = 0;
    while let Some(mark) = line[at..].find(['"', '/']) {
        let rest = &line[at + mark..];
        if rest.starts_with("//") {
            return &line[..at + mark];
        }
        at = line.len() - quoted(rest).map_or(rest.len() - 1, |(_, after)| after.len());
    }
    line
}

/// Each statement with its line number: `;` ends one, as the end of a line does.
pub fn statements(source: &str) -> impl Iterator<Item = (usize, &str)> {
    lines(source)
        .flat_map(|(number, line)| line.split(';').map(move |statement| (number, statement.trim())))
        .filter(|(_, statement)| !statement.is_empty())
}

/// Calls `read` on each statement, and gives a failure its place.
pub fn each_statement(
    file: &str,
    source: &str,
    mut read: impl FnMut(&str) -> Result<(), String>,
) -> Result<(), Error> {
    statements(source).try_for_each(|(line, text)| read(text).map_err(|cause| Error::at(file, line, cause)))
}

/// A decimal or `0x` number within `range`.
pub fn number(text: &str, range: RangeInclusive<i32>) -> Result<i32, String> {
    let value = text.strip_prefix("0x").map_or_else(|| text.parse(), |hex| i32::from_str_radix(hex, 16));
    value.ok().filter(|value| range.contains(value)).ok_or_else(|| {
        let found = if text.is_empty() { "nothing".into() } else { format!("`{text}`") };
        format!("expected a number from {} to {}, found {found}", range.start(), range.end())
    })
}

/// Reads the quoted text at the start of `source`, and returns its bytes and what follows it.
pub fn quoted(source: &str) -> Result<(Vec<u8>, &str), String> {
    let mut chars = source.strip_prefix('"').ok_or("expected text in quotes")?.chars();
    let mut text = Vec::new();
    loop {
        match chars.next() {
            None | Some('\n') => return Err("the text has no closing quote".into()),
            Some('"') => return Ok((text, chars.as_str())),
            Some('\\') => text.push(match chars.next() {
                Some('n') => b'\n',
                Some(literal @ ('"' | '\\')) => literal as u8,
                Some('x') => {
                    let digits: String = chars.by_ref().take(2).collect();
                    u8::from_str_radix(&digits, 16).map_err(|_| "`\\x` needs two hex digits")?
                }
                _ => return Err(r#"unknown escape: use \n, \", \\ or \xNN"#.into()),
            }),
            Some(plain) if plain.is_ascii() => text.push(plain as u8),
            Some(other) => {
                return Err(format!("`{other}` is not ASCII: write its code page 437 byte as \\xNN"));
            }
        }
    }
}
