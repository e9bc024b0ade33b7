//! Everything that is printed. A game's text and file names never reach the terminal as commands.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::failure::{About, CommandResult};

/// Control characters, and the marks that reorder a line.
fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Text with a replacement character in place of each command.
pub fn plain(text: impl Display) -> String {
    text.to_string().replace(is_command, "\u{FFFD}")
}

/// A reader that has gone, such as `head`, stops nothing: files and the exit code still matter.
fn print(line: &str) -> CommandResult {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.about(Path::new("standard output")),
    }
}

/// Prints one line.
pub fn say(line: impl Display) -> CommandResult {
    print(&plain(line))
}

pub fn warn(line: impl Display) {
    let _ = writeln!(io::stderr(), "{}: {}", env!("CARGO_BIN_NAME"), plain(line));
}

/// Says why a command has failed, if it has.
pub fn conclude(result: CommandResult) -> ExitCode {
    let Err(failure) = result else { return ExitCode::SUCCESS };
    warn(&failure.message);
    ExitCode::from(failure.code as u8)
}

/// A game's hash, as every command shows and takes it.
pub fn hash_text(hash: u32) -> String {
    format!("{hash:08x}")
}

/// A line on standard error that starts with its place in a file, where editors look for it.
pub fn diagnose(line: impl Display) {
    let _ = writeln!(io::stderr(), "{}", plain(line));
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

pub fn say_json(value: &serde_json::Value) -> CommandResult {
    print(&json_text(value))
}

/// Prints rows in columns. The last cell of a row may be as long as it likes.
pub fn say_table(rows: &[Vec<String>]) -> CommandResult {
    let widths = column_widths(rows);
    for row in rows {
        let mut line = String::new();
        for (cell, &width) in row.iter().zip(&widths) {
            line += &format!("{cell:width$}  ");
        }
        say(line.trim_end())?;
    }
    Ok(())
}

fn column_widths(rows: &[Vec<String>]) -> Vec<usize> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut widths = vec![0; columns];
    for row in rows {
        let [inner_cells @ .., _last] = row.as_slice() else { continue };
        for (width, cell) in widths.iter_mut().zip(inner_cells) {
            *width = cell.chars().count().max(*width);
        }
    }
    widths
}

/// A bar on standard error, shown only if that is a terminal.
pub fn progress(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(steps as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}

pub fn step(bar: &ProgressBar, name: impl Display) {
    bar.set_message(plain(name));
    bar.inc(1);
}

/// "1 view", or "2 views".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
