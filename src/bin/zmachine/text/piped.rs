//! A program or a file that gives a story its lines. It gets the main window's text and nothing else.

use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Stdin, Stdout, Write};
use std::path::Path;

use agi_libretro::zmachine::TextPlayer;

use super::user::{Answer, User};
use crate::failure::{About, CommandResult};
use crate::files::MAX_INPUT_SIZE;

pub struct Piped {
    input: BufReader<Stdin>,
    output: BufWriter<Stdout>,
}

impl Piped {
    pub fn new() -> Self {
        Self { input: BufReader::new(io::stdin()), output: BufWriter::new(io::stdout()) }
    }

    fn next_line(&mut self) -> CommandResult<Option<String>> {
        // A program may be waiting for the reply before it writes more.
        if !self.input.buffer().contains(&b'\n') {
            self.finish()?;
        }
        let mut line = Vec::new();
        let mut bounded = self.input.by_ref().take(MAX_INPUT_SIZE as u64);
        let size = bounded.read_until(b'\n', &mut line).about(Path::new("standard input"))?;
        let line = String::from_utf8_lossy(&line);
        Ok((size > 0).then(|| line.trim_start_matches('\u{FEFF}').trim_end_matches(['\r', '\n']).into()))
    }
}

/// A reader that has gone, such as `head`, ends the story as the end of the input does.
fn written(result: io::Result<()>) -> CommandResult {
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        result => result.about(Path::new("standard output")),
    }
}

impl User for Piped {
    const IS_AT_HAND: bool = false;

    fn show(&mut self, text: &str) -> CommandResult {
        written(self.output.write_all(text.as_bytes()))
    }

    fn line(&mut self, _player: &TextPlayer) -> CommandResult<Option<String>> {
        self.next_line()
    }

    fn key(&mut self, _player: &TextPlayer) -> CommandResult<Option<Answer>> {
        Ok(self.next_line()?.map(Answer::Text))
    }

    fn answer(&mut self, _question: &str) -> CommandResult<Option<String>> {
        self.next_line()
    }

    fn finish(&mut self) -> CommandResult {
        written(self.output.flush())
    }
}
