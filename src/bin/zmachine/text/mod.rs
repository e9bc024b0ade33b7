//! `zmachine text`: playing a story in a terminal, or from a pipe.

mod interactive;
mod piped;
mod user;

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use agi_libretro::zmachine::{Need, TextPlayer};
use interactive::Interactive;
use piped::Piped;
use user::{Answer, User};

use crate::failure::{About, CommandResult, FailureCode};
use crate::files::{self, Staged};
use crate::saving::{self, help};
use crate::terminal;

/// Play a story in the terminal, or give it commands from a pipe
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  zmachine text zork1.z3
  zmachine text zork1.z3 --seed 12 < moves.txt

In a terminal, text is wrapped, the status line shows, lines can be edited and recalled, and `undo`
works in every story. Ctrl-D leaves.

From a pipe, only the main window's text is printed, unwrapped. Each line is a command, a key (its first
character, or Enter) or the name of a file to save or restore, whichever the story wants next.")]
pub struct TextArguments {
    #[arg(help = help::GAME)]
    story: PathBuf,
    /// The same seed gives the same random numbers as Frotz's
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Add the story's transcript to this file, while its `script` command has one on
    #[arg(long, value_name = "FILE")]
    transcript: Option<PathBuf>,
    /// Add the commands to this file, while the story has recording on
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

struct Session<'a, U> {
    arguments: &'a TextArguments,
    player: TextPlayer,
    user: U,
}

fn append(path: Option<&Path>, text: &str) -> CommandResult {
    let Some(path) = path.filter(|_| !text.is_empty()) else { return Ok(()) };
    File::options()
        .create(true)
        .append(true)
        .open(path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .about(path)
}

/// A mistyped name must not cost the player a file. A story's own table may replace one as long.
fn write_save(path: &Path, save: &[u8]) -> CommandResult {
    let is_quetzal = |bytes: &[u8]| bytes.starts_with(b"FORM") && bytes.get(8..12) == Some(b"IFZS");
    if path.exists() {
        let old = if path.is_file() { Some(files::read(path)?) } else { None };
        if !old.is_some_and(|old| {
            old.is_empty() || is_quetzal(&old) || (!is_quetzal(save) && old.len() == save.len())
        }) {
            return Err(FailureCode::Overwrite.about(path, "it is not a saved game, so it was not replaced"));
        }
    }
    Staged::new(path, save)?.commit()
}

impl<U: User> Session<'_, U> {
    fn play(&mut self) -> CommandResult {
        loop {
            let need = self.player.advance();
            self.user.show(&self.player.take_text())?;
            append(self.arguments.transcript.as_deref(), &self.player.take_transcript())?;
            let goes_on = match need {
                Need::Nothing => true,
                Need::Line => self.give_line()?,
                Need::Key => self.give_key()?,
                Need::Save(save) => self.save(&save)?,
                Need::Restore => self.restore()?,
                Need::Quit => false,
                Need::Fault(report) => self.recover(&report)?,
            };
            if !goes_on {
                return self.user.finish();
            }
        }
    }

    /// False, for this and the others, if the input has ended.
    fn give_line(&mut self) -> CommandResult<bool> {
        let Some(line) = self.user.line(&self.player)? else { return Ok(false) };
        if U::IS_AT_HAND && line.trim().eq_ignore_ascii_case("undo") && !self.player.has_own_undo() {
            self.undo()?;
            return Ok(true);
        }
        if U::IS_AT_HAND {
            self.player.keep_moment();
        }
        if self.player.records_commands() {
            append(self.arguments.record.as_deref(), &format!("{}\n", terminal::plain(&line)))?;
        }
        self.player.answer(&line);
        Ok(true)
    }

    fn undo(&mut self) -> CommandResult {
        self.user.show(if self.player.go_back() {
            "[Undone.]\n\n>"
        } else {
            "[There is nothing to undo.]\n\n>"
        })
    }

    fn give_key(&mut self) -> CommandResult<bool> {
        match self.user.key(&self.player)? {
            Some(Answer::Text(text)) => self.player.answer(&text),
            Some(Answer::Code(code)) => self.player.press(code),
            None => return Ok(false),
        }
        Ok(true)
    }

    /// No name stands for the story's own, with `.qzl`.
    fn file_name(&mut self, question: &str) -> CommandResult<Option<PathBuf>> {
        let usual = Path::new(self.arguments.story.file_name().unwrap_or_default()).with_extension("qzl");
        let name = self.user.answer(&format!("{question} [{}]: ", terminal::plain(usual.display())))?;
        Ok(name.map(|name| if name.trim().is_empty() { usual } else { name.trim().into() }))
    }

    fn save(&mut self, save: &[u8]) -> CommandResult<bool> {
        let Some(path) = self.file_name("Save as")? else { return Ok(false) };
        let written = write_save(&path, save).inspect_err(|failure| terminal::warn(&failure.message));
        self.player.finish_save(written.is_ok());
        Ok(true)
    }

    fn restore(&mut self) -> CommandResult<bool> {
        let Some(path) = self.file_name("Restore from")? else { return Ok(false) };
        let file = files::read(&path).inspect_err(|failure| terminal::warn(&failure.message)).ok();
        if let Err(why) = self.player.restore(file.as_deref()) {
            terminal::warn(format_args!("{}: {why}", path.display()));
        }
        Ok(true)
    }

    fn recover(&mut self, report: &str) -> CommandResult<bool> {
        if !U::IS_AT_HAND {
            self.user.finish()?;
            return Err(FailureCode::Check.about(&self.arguments.story, report));
        }
        self.user.show(&format!("\n[{report}]\n"))?;
        match self
            .user
            .answer("Undo, restore or quit? ")?
            .map(|answer| answer.trim().to_lowercase())
            .as_deref()
        {
            Some("u" | "undo") => self.undo().map(|()| true),
            Some("r" | "restore") => self.restore(),
            Some("q" | "quit") | None => Ok(false),
            Some(_) => Ok(true),
        }
    }
}

pub fn run(arguments: &TextArguments) -> CommandResult {
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()) as u32);
    let mut player = TextPlayer::new(saving::open(&arguments.story)?, seed);
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        let user = Interactive::new()?;
        player.set_width(user.width());
        Session { arguments, player, user }.play()
    } else {
        Session { arguments, player, user: Piped::new() }.play()
    }
}
