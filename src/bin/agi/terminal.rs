//! Everything that is printed. A game's text and file names never reach the terminal as commands.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::{About, Outcome};

/// Control characters, and the marks that reorder a line.
fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn plain(text: impl Display) -> String {
    text.to_string().replace(is_command, "\u{FFFD}")
}

/// A reader that has gone, such as `head`, stops nothing: files and the exit code still matter.
fn print(line: &str) -> Outcome {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.about(Path::new("standard output")),
    }
}

/// Prints one line.
pub fn say(line: impl Display) -> Outcome {
    print(&plain(line))
}

pub fn warn(line: impl Display) {
    let _ = writeln!(io::stderr(), "agi: {}", plain(line));
}

/// JSON in which even the control characters that it allows are escaped.
pub fn json_text(value: &serde_json::Value) -> String {
    let mut text = String::new();
    for character in format!("{value:#}").chars() {
        if is_command(character) && character != '\n' {
            text += &format!("\\u{:04x}", u32::from(character));
        } else {
            text.push(character);
        }
    }
    text
}

pub fn say_json(value: &serde_json::Value) -> Outcome {
    print(&json_text(value))
}

/// Prints rows in columns. The last cell of a row may be as long as it likes.
pub fn say_table(rows: &[Vec<String>]) -> Outcome {
    let width = |column: usize| {
        let inner = rows.iter().filter(|row| column + 1 < row.len());
        inner.map(|row| row[column].chars().count()).max().unwrap_or(0)
    };
    let widths: Vec<_> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    rows.iter().try_for_each(|row| {
        let line: String = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}  ")).collect();
        say(line.trim_end())
    })
}

/// A bar on standard error, shown only if that is a terminal.
pub fn progress(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}");
    let bar =
        ProgressBar::new(steps as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}

pub fn step(bar: &ProgressBar, name: impl Display) {
    bar.set_message(plain(name));
    bar.inc(1);
}

/// "1 view", or "2 views".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
