//! The game and the core options that a command line names.

use std::path::Path;

use agi_libretro::{Game, LoadError, Settings};

use crate::failure::{CommandResult, FailureCode};
use crate::terminal;

const BUILT_IN: &str = "built-in";
pub const GAME_HELP: &str = "A game's zip, 7z or folder, any file in that folder, or `built-in`";

pub fn load(path: &Path) -> Result<Game, LoadError> {
    if path.as_os_str() == BUILT_IN { Game::built_in() } else { Game::open(path) }
}

/// Loads a game that the command cannot do without, and warns of whatever had to be guessed.
pub fn open(path: &Path) -> CommandResult<Game> {
    let game = load(path).map_err(|error| FailureCode::File.because(error))?;
    for warning in game.warnings() {
        terminal::warn(format_args!("{}: {warning}", path.display()));
    }
    Ok(game)
}

#[derive(clap::Args)]
pub struct OptionOverrides {
    /// Set a core option, such as agi_sound=pc_speaker or agi_profile=2.936 (may be repeated)
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = OptionArgument::parse)]
    pairs: Vec<OptionArgument>,
}

#[derive(Clone)]
struct OptionArgument {
    key: String,
    value: String,
}

impl OptionArgument {
    /// The key's `agi_` may be left out.
    fn parse(text: &str) -> Result<Self, String> {
        let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE, such as agi_timing=exact")?;
        let key = format!("agi_{}", key.trim().trim_start_matches("agi_"));
        let value = value.trim();
        // Trying it now makes a wrong option a mistake in the command line, before any work is done.
        Settings::default().set(&key, value).map_err(|error| error.to_string())?;
        Ok(Self { key, value: value.into() })
    }
}

impl OptionOverrides {
    /// As a script sets them.
    pub fn script_lines(&self) -> String {
        self.pairs.iter().map(|OptionArgument { key, value }| format!("option {key} \"{value}\"\n")).collect()
    }

    /// Some settings, with these options in place of their own.
    pub fn over(&self, mut settings: Settings) -> CommandResult<Settings> {
        for OptionArgument { key, value } in &self.pairs {
            settings.set(key, value).map_err(|error| FailureCode::Usage.because(error))?;
        }
        Ok(settings)
    }
}
