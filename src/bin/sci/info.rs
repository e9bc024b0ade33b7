//! `sci info`: a report on a game.

use std::path::{Path, PathBuf};

use agi_libretro::sci::Game;
use serde_json::{Value, json};

use crate::content::{self, GAME_HELP};
use crate::failure::{CommandResult, FailureCode};
use crate::terminal::{self, counted, hash_text, say, say_json, say_table};

/// Show what a game is, what it holds, and what is damaged
#[derive(clap::Args)]
pub struct InfoArguments {
    #[arg(required = true, value_name = "GAME", help = GAME_HELP)]
    games: Vec<PathBuf>,
    /// Print JSON: an object for one game, an array for several
    #[arg(long)]
    json: bool,
}

fn json_of(path: &Path, game: &Game) -> Value {
    let facts = game.facts();
    let (counts, damaged) = content::census(game);
    json!({
        "path": path.to_string_lossy(),
        "name": facts.name,
        "version": facts.version.to_string(),
        "hash": hash_text(facts.hash),
        "classes": facts.classes,
        "words": facts.words,
        "resources": counts,
        "damaged": damaged,
        "warnings": facts.warnings,
    })
}

fn print(path: &Path, game: &Game) -> CommandResult {
    let facts = game.facts();
    let (counts, damaged) = content::census(game);
    let mut lines = vec![
        ("Game", path.display().to_string()),
        ("Name", facts.name),
        ("Version", facts.version.to_string()),
        ("Hash", hash_text(facts.hash)),
        ("Resources", content::listed(&counts)),
        ("Classes", facts.classes.to_string()),
        ("Words", facts.words.to_string()),
        ("Damaged", if damaged.is_empty() { "nothing".into() } else { damaged.join(", ") }),
    ];
    lines.extend(facts.warnings.into_iter().map(|warning| ("Warning", warning)));
    say_table(&lines.into_iter().map(|(name, value)| vec![name.into(), value]).collect::<Vec<_>>())
}

fn show_many(paths: &[PathBuf], as_json: bool) -> CommandResult {
    let mut objects = Vec::new();
    let mut unopened = 0;
    for path in paths {
        match Game::open(path) {
            Ok(game) if as_json => objects.push(json_of(path, &game)),
            Ok(game) => print(path, &game).and_then(|()| say(""))?,
            Err(error) => {
                terminal::warn(&error);
                objects.push(json!({ "path": path.to_string_lossy(), "error": error.to_string() }));
                unopened += 1;
            }
        }
    }
    if as_json {
        say_json(&objects.into())?;
    }
    match unopened {
        0 => Ok(()),
        _ => {
            Err(FailureCode::Check.because(format_args!("{} could not be opened", counted(unopened, "game"))))
        }
    }
}

pub fn run(arguments: &InfoArguments) -> CommandResult {
    let [path] = &arguments.games[..] else { return show_many(&arguments.games, arguments.json) };
    let game = Game::open(path).map_err(|error| FailureCode::File.because(error))?;
    if arguments.json { say_json(&json_of(path, &game)) } else { print(path, &game) }
}
