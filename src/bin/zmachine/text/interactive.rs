//! A person at a terminal: text is wrapped, the upper window shows, and lines can be edited.

use std::path::Path;

use agi_libretro::zmachine::TextPlayer;
use console::{Key, Term, style};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::user::{Answer, User};
use crate::failure::{About, CommandResult};

/// Longer lines are hard to read.
const WIDEST: usize = 80;
/// Text is held back until the story asks for something, so that the status line can come before it.
const MOST_HELD: usize = 1 << 14;

pub struct Interactive {
    terminal: Term,
    editor: DefaultEditor,
    held: String,
    /// The status line and the upper window, as they were last shown.
    top: Vec<String>,
}

fn about_terminal<T>(result: Result<T, impl std::fmt::Display>) -> CommandResult<T> {
    result.about(Path::new("the terminal"))
}

impl Interactive {
    pub fn new() -> CommandResult<Self> {
        let editor = about_terminal(DefaultEditor::new())?;
        Ok(Self { terminal: Term::stdout(), editor, held: String::new(), top: Vec::new() })
    }

    pub fn width(&self) -> usize {
        let (_, columns) = self.terminal.size();
        usize::from(columns).clamp(1, WIDEST)
    }

    /// Prints the text that has been held, and gives its unfinished line, which is the prompt.
    fn release(&mut self) -> CommandResult<String> {
        let held = std::mem::take(&mut self.held);
        let (finished, prompt) =
            held.rsplit_once('\n').map_or((None, &held[..]), |(text, prompt)| (Some(text), prompt));
        if let Some(text) = finished {
            about_terminal(self.terminal.write_line(&textwrap::fill(text, self.width())))?;
        }
        Ok(prompt.into())
    }

    /// Only when it has changed. A terminal keeps all that has scrolled by, so nothing is drawn over.
    fn show_top(&mut self, player: &TextPlayer) -> CommandResult {
        let top = player.top_lines();
        if top != self.top {
            let width = self.width();
            for (row, line) in top.iter().enumerate() {
                let line = style(format!("{line:width$}"));
                about_terminal(
                    self.terminal.write_line(&if row == 0 { line.reverse() } else { line }.to_string()),
                )?;
            }
            self.top = top;
        }
        Ok(())
    }

    fn read(&mut self, prompt: &str) -> CommandResult<Option<String>> {
        match self.editor.readline(prompt) {
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            line => about_terminal(line).map(Some),
        }
    }
}

impl User for Interactive {
    const IS_AT_HAND: bool = true;

    fn show(&mut self, text: &str) -> CommandResult {
        self.held.push_str(text);
        if self.held.len() > MOST_HELD {
            let unfinished = self.release()?;
            about_terminal(self.terminal.write_str(&unfinished))?;
        }
        Ok(())
    }

    fn line(&mut self, player: &TextPlayer) -> CommandResult<Option<String>> {
        self.show_top(player)?;
        let prompt = self.release()?;
        let line = self.read(&prompt)?;
        if let Some(line) = &line {
            about_terminal(self.editor.add_history_entry(line))?;
        }
        Ok(line)
    }

    fn key(&mut self, player: &TextPlayer) -> CommandResult<Option<Answer>> {
        const END_OF_INPUT: char = '\x04';
        self.show_top(player)?;
        self.finish()?;
        let code = loop {
            match about_terminal(self.terminal.read_key_raw())? {
                Key::CtrlC | Key::Char(END_OF_INPUT) => return Ok(None),
                Key::Char(character) => return Ok(Some(Answer::Text(character.into()))),
                Key::Backspace => break 8,
                Key::Enter => break 13,
                Key::Escape => break 27,
                Key::ArrowUp => break 129,
                Key::ArrowDown => break 130,
                Key::ArrowLeft => break 131,
                Key::ArrowRight => break 132,
                _ => {}
            }
        };
        Ok(Some(Answer::Code(code)))
    }

    fn answer(&mut self, question: &str) -> CommandResult<Option<String>> {
        self.finish()?;
        self.read(question)
    }

    fn finish(&mut self) -> CommandResult {
        if !self.held.is_empty() && !self.held.ends_with('\n') {
            self.held.push('\n');
        }
        self.release().map(drop)
    }
}
