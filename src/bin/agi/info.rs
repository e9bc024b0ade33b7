//! `agi info`: a report on one game, or a table of many.

use std::path::{Path, PathBuf};

use agi_libretro::inspect::{self, Kind, Report};
use agi_libretro::{Game, LoadError};
use serde_json::{Value, json};

use crate::content::{self, GAME_HELP};
use crate::failure::{Code, Outcome};
use crate::terminal::{self, counted, say, say_json, say_table};

/// Show a game's version, extensions and resources, and everything damaged or missing
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  agi info kq1.zip
  agi info ~/games/agi --json
  agi info my-game --strict

Several games, or a folder of them, give a table, and exit code 1 if any cannot be opened.
A problem matters only if play reaches it: many finished games have some.")]
pub struct Arguments {
    #[arg(required = true, value_name = "GAME", help = format!("{GAME_HELP}; or a folder of games"))]
    games: Vec<PathBuf>,
    /// Print JSON: an object for one game, an array for a table
    #[arg(long)]
    json: bool,
    /// Exit with code 1 if a game has any problem
    #[arg(long)]
    strict: bool,
}

/// All that is shown of a game, so that a table need not keep the games themselves.
struct Summary {
    version: &'static str,
    resources: [usize; 4],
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

    /// The extensions, and the other things that only some games have.
    fn extras(&self) -> String {
        let Report { extensions, has_font, has_extended_words, code_page, .. } = &self.report;
        let others = [
            (*has_font, "its own font"),
            (*has_extended_words, "WORDS.TOK.EXTENDED"),
            (*code_page == 866, "Russian text"),
        ];
        let others = others.into_iter().filter_map(|(has, name)| has.then_some(name));
        let all: Vec<_> = extensions.iter().copied().chain(others).collect();
        if all.is_empty() { "none".into() } else { all.join(", ") }
    }

    fn json(&self, path: &Path) -> Value {
        let ([logics, pictures, views, sounds], report) = (self.resources, &self.report);
        json!({
            "path": path.to_string_lossy(),
            "id": report.id,
            "hash": format!("{:08x}", report.hash),
            "version": self.version,
            "version_reason": report.version_reason,
            "container": report.container,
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

    fn print(&self, path: &Path) -> Outcome {
        let report = &self.report;
        let resources = Kind::ALL.map(|kind| counted(self.resources[kind as usize], kind.name()));
        let problems =
            if report.problems.is_empty() { "none".into() } else { report.problems.len().to_string() };
        let lines = [
            ("Game", path.display().to_string()),
            ("ID", report.id.clone()),
            ("Interpreter", format!("{}, because {}", self.version, report.version_reason)),
            ("Container", format!("version {}", report.container)),
            ("Extensions", self.extras()),
            ("Resources", resources.join(", ")),
            ("Lists", format!("{}, {}", counted(self.words, "word"), counted(self.items, "item"))),
            ("Hash", format!("{:08x}", report.hash)),
            ("DOS saves", report.dos_saves.join(", ")),
            ("Problems", problems),
        ];
        let lines = lines.into_iter().filter(|(_, value)| !value.is_empty());
        say_table(&lines.map(|(name, value)| vec![name.into(), value]).collect::<Vec<_>>())?;
        report.problems.iter().try_for_each(|problem| say(format_args!("  {problem}")))
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let expand = |path: &PathBuf| {
        Some(inspect::games_in(path)).filter(|games| !games.is_empty()).unwrap_or(vec![path.clone()])
    };
    let paths: Vec<_> = arguments.games.iter().flat_map(expand).collect();
    let flawed = match &paths[..] {
        // A program that asks about a folder of games gets an array, however few they are.
        [path] if !arguments.json || paths == arguments.games => {
            let summary = Summary::of(&content::open(path)?);
            if arguments.json { say_json(&summary.json(path)) } else { summary.print(path) }?;
            usize::from(!summary.report.problems.is_empty())
        }
        _ => many(arguments, &paths)?,
    };
    if arguments.strict && flawed > 0 {
        return Err(Code::Check.because(format_args!("problems were found in {}", counted(flawed, "game"))));
    }
    Ok(())
}

/// The result is how many of the games have problems.
fn many(arguments: &Arguments, paths: &[PathBuf]) -> Outcome<usize> {
    let short = |path: &Path| match &arguments.games[..] {
        [folder] => path.strip_prefix(folder).unwrap_or(path).display().to_string(),
        _ => path.display().to_string(),
    };
    let bar = terminal::progress(paths.len());
    let read = |path: &PathBuf| {
        terminal::step(&bar, short(path));
        content::load(path).map(|game| Summary::of(&game))
    };
    let summaries: Vec<_> = paths.iter().map(read).collect();
    bar.finish_and_clear();

    let games = paths.iter().zip(&summaries);
    if arguments.json {
        let entry = |(path, summary): (&PathBuf, &Result<Summary, LoadError>)| match summary {
            Ok(summary) => summary.json(path),
            Err(error) => json!({ "path": path.to_string_lossy(), "error": error.reason() }),
        };
        say_json(&games.map(entry).collect())?;
    } else {
        let heading = ["Game", "Version", "Logics", "Pictures", "Views", "Sounds", "Problems", "Extensions"];
        let rows = games.map(|(path, summary)| row(short(path), summary));
        say_table(&[heading.map(String::from).to_vec()].into_iter().chain(rows).collect::<Vec<_>>())?;
    }
    match summaries.iter().filter(|summary| summary.is_err()).count() {
        0 => Ok(summaries.iter().flatten().filter(|summary| !summary.report.problems.is_empty()).count()),
        refused => Err(Code::Check.because(format_args!("{refused} of {} cannot be opened", paths.len()))),
    }
}

fn row(name: String, summary: &Result<Summary, LoadError>) -> Vec<String> {
    match summary {
        Ok(summary) => {
            let counts = summary.resources.into_iter().chain([summary.report.problems.len()]);
            let counts = counts.map(|count| count.to_string());
            [name, summary.version.into()].into_iter().chain(counts).chain([summary.extras()]).collect()
        }
        Err(error) => vec![name, error.reason()],
    }
}
