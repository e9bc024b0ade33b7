//! `agi info`: a report on one game, or a table of many.

use std::path::{Path, PathBuf};

use agi_libretro::inspect::{self, Kind, Report};
use agi_libretro::{Game, LoadError};
use serde_json::{Value, json};

use crate::content::{self, GAME_HELP};
use crate::failure::{CommandResult, FailureCode};
use crate::terminal::{self, counted, say, say_json, say_table};

const RUSSIAN_CODE_PAGE: u16 = 866;

/// Show a game's version, extensions and resources, and everything damaged or missing
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  agi info kq1.zip
  agi info ~/games/agi --json
  agi info my-game --strict

Several games, or a folder of them, give a table, and exit code 1 if any cannot be opened.
A problem matters only if play reaches it: many finished games have some.")]
pub struct InfoArguments {
    #[arg(required = true, value_name = "GAME", help = format!("{GAME_HELP}; or a folder of games"))]
    games: Vec<PathBuf>,
    /// Print JSON: an object for one game, an array for a table
    #[arg(long)]
    json: bool,
    /// Exit with code 1 if a game has any problem
    #[arg(long)]
    strict: bool,
}

pub fn run(arguments: &InfoArguments) -> CommandResult {
    let paths = game_paths(&arguments.games);
    // A program that asks about a folder of games gets an array, however few they are.
    let needs_array = arguments.json && paths != arguments.games;
    let flawed = match paths.as_slice() {
        [path] if !needs_array => show_one(arguments, path)?,
        _ => show_many(arguments, &paths)?,
    };
    if arguments.strict && flawed > 0 {
        let games = counted(flawed, "game");
        return Err(FailureCode::Check.because(format_args!("problems were found in {games}")));
    }
    Ok(())
}

/// The paths that were given, with each folder of games replaced by its games.
fn game_paths(given: &[PathBuf]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for path in given {
        let games = inspect::games_in(path);
        if games.is_empty() {
            paths.push(path.clone());
        } else {
            paths.extend(games);
        }
    }
    paths
}

/// The result is how many games have problems: this one, or none.
fn show_one(arguments: &InfoArguments, path: &Path) -> CommandResult<usize> {
    // Its warnings are among its problems.
    let game = content::load(path).map_err(|error| FailureCode::File.because(error))?;
    let summary = Summary::of(&game);
    if arguments.json {
        say_json(&summary.json(path))?;
    } else {
        summary.print(path)?;
    }
    Ok(usize::from(summary.has_problems()))
}

/// The result is how many of the games have problems.
fn show_many(arguments: &InfoArguments, paths: &[PathBuf]) -> CommandResult<usize> {
    let bar = terminal::progress(paths.len());
    let mut games = Vec::new();
    for path in paths {
        let name = short_name(path, &arguments.games);
        terminal::step(&bar, &name);
        let summary = content::load(path).map(|game| Summary::of(&game));
        games.push(TabledGame { path, name, summary });
    }
    bar.finish_and_clear();

    if arguments.json {
        say_json(&games.iter().map(TabledGame::json).collect())?;
    } else {
        let mut rows = vec![TabledGame::HEADING.map(String::from).to_vec()];
        rows.extend(games.iter().map(TabledGame::row));
        say_table(&rows)?;
    }

    let refused = games.iter().filter(|game| game.summary.is_err()).count();
    if refused > 0 {
        return Err(FailureCode::Check.because(format_args!("{refused} of {} cannot be opened", paths.len())));
    }
    Ok(games.iter().filter(|game| game.summary.as_ref().is_ok_and(Summary::has_problems)).count())
}

/// If a single folder was given, its games are named from there.
fn short_name(path: &Path, given: &[PathBuf]) -> String {
    let short = match given {
        [folder] => path.strip_prefix(folder).unwrap_or(path),
        _ => path,
    };
    short.display().to_string()
}

/// One game among many.
struct TabledGame<'a> {
    path: &'a Path,
    name: String,
    summary: Result<Summary, LoadError>,
}

impl TabledGame<'_> {
    const HEADING: [&'static str; 8] =
        ["Game", "Version", "Logics", "Pictures", "Views", "Sounds", "Problems", "Extensions"];

    fn row(&self) -> Vec<String> {
        let mut row = vec![self.name.clone()];
        match &self.summary {
            Ok(summary) => {
                row.push(summary.version.into());
                row.extend(summary.resources.map(|count| count.to_string()));
                row.push(summary.report.problems.len().to_string());
                row.push(summary.extras());
            }
            Err(error) => row.push(error.reason()),
        }
        row
    }

    fn json(&self) -> Value {
        match &self.summary {
            Ok(summary) => summary.json(self.path),
            Err(error) => json!({ "path": self.path.to_string_lossy(), "error": error.reason() }),
        }
    }
}

/// All that is shown of a game, so that a table need not keep the games themselves.
struct Summary {
    version: &'static str,
    /// How many there are of each of [`Kind::ALL`].
    resources: [usize; Kind::ALL.len()],
    words: usize,
    items: usize,
    report: Report,
}

impl Summary {
    fn of(game: &Game) -> Self {
        Self {
            version: game.version().name(),
            resources: Kind::ALL.map(|kind| inspect::resources(game, kind).count()),
            words: inspect::words(game).count(),
            items: inspect::items(game).count(),
            report: Report::of(game),
        }
    }

    fn has_problems(&self) -> bool {
        !self.report.problems.is_empty()
    }

    /// The extensions, and the other things that only some games have.
    fn extras(&self) -> String {
        let report = &self.report;
        let mut extras = report.extensions.clone();
        if report.has_font {
            extras.push("its own font");
        }
        if report.has_extended_words {
            extras.push("WORDS.TOK.EXTENDED");
        }
        if report.code_page == RUSSIAN_CODE_PAGE {
            extras.push("Russian text");
        }
        if extras.is_empty() { "none".into() } else { extras.join(", ") }
    }

    fn json(&self, path: &Path) -> Value {
        let report = &self.report;
        let [logics, pictures, views, sounds] = self.resources;
        json!({
            "path": path.to_string_lossy(),
            "id": report.id,
            "hash": terminal::hash_text(report.hash),
            "version": self.version,
            "version_reason": report.version_reason,
            "container": report.container,
            "platform": report.platform,
            "extensions": report.extensions,
            "code_page": report.code_page,
            "font": report.has_font,
            "extended_words": report.has_extended_words,
            "resources": { "logics": logics, "pictures": pictures, "views": views, "sounds": sounds },
            "words": self.words,
            "items": self.items,
            "dos_saves": report.dos_saves,
            "problems": report.problems,
        })
    }

    fn print(&self, path: &Path) -> CommandResult {
        let report = &self.report;
        let resources = Kind::ALL.map(|kind| counted(self.resources[kind as usize], kind.name()));
        let problems = if self.has_problems() { report.problems.len().to_string() } else { "none".into() };
        let lines = [
            ("Game", path.display().to_string()),
            ("ID", report.id.clone()),
            ("Interpreter", format!("{}, because {}", self.version, report.version_reason)),
            ("Container", format!("version {}", report.container)),
            ("Made for", report.platform.unwrap_or_default().into()),
            ("Extensions", self.extras()),
            ("Resources", resources.join(", ")),
            ("Lists", format!("{}, {}", counted(self.words, "word"), counted(self.items, "item"))),
            ("Hash", terminal::hash_text(report.hash)),
            ("DOS saves", report.dos_saves.join(", ")),
            ("Problems", problems),
        ];
        let mut rows = Vec::new();
        for (name, value) in lines {
            if !value.is_empty() {
                rows.push(vec![name.into(), value]);
            }
        }
        say_table(&rows)?;
        for problem in &report.problems {
            say(format_args!("  {problem}"))?;
        }
        Ok(())
    }
}
