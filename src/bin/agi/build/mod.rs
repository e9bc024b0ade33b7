//! `agi build`: from a folder of sources to a game.

mod findings;
mod listing;
mod names;
mod output;
mod sources;
mod texts;
mod winagi;

use std::fs;
use std::path::{Path, PathBuf};

use agi_libretro::Game;
use agi_libretro::author::project::{self, BuiltGame};
use agi_libretro::inspect::{self, Kind, Report};
use serde_json::{Value, json};

use crate::failure::{CommandResult, FailureCode};
use crate::terminal::{self, counted, say, say_json};
use findings::Findings;
use sources::Sources;
use texts::DiskIncludes;

/// Compile a folder of sources into a game
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  agi build my-sources -o my-game
  agi extract kq1.zip -o kq1-source --raw && agi build kq1-source -o kq1-patched

Reads:
  logics/N.lgc, pictures/N.pic, views/N.view, sounds/N.snd   sources; N-any-name will do for N
  */N.bin                     a resource's own bytes, unless it has a source
  words.txt, items.txt        or a ready WORDS.TOK and OBJECT
  settings.txt                the interpreter, the container and OBJECT's limit
  PAL.N, agi-font-dos.bin     copied

PNG and WAV files are not compiled. An earlier build in FOLDER is replaced, and saves there are kept.")]
pub struct BuildArguments {
    /// The folder of sources
    sources: PathBuf,
    /// The folder to write the game into
    #[arg(short, long, value_name = "FOLDER")]
    out: PathBuf,
    /// Replace a game, or other files, that no earlier build wrote
    #[arg(short, long)]
    force: bool,
    /// Print the result, with any errors and warnings, as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &BuildArguments) -> CommandResult {
    let BuildArguments { sources, out, force, json } = arguments;
    if sources::folders(sources).any(|folder| is_same_folder(&folder, out)) {
        return Err(FailureCode::Usage.about(out, "this holds the sources. Name another folder with --out"));
    }
    let mut findings = Findings::default();
    let built = compile(sources, &mut findings)?;
    findings.print();
    let Some(BuiltGame { files, game }) = built else {
        if *json {
            say_json(&findings.json())?;
        }
        let errors = counted(findings.error_count(), "error");
        return Err(FailureCode::File.about(sources, format_args!("{errors}, so nothing was written")));
    };

    output::write(out, &files, *force)?;
    let report = Report::of(&game);
    output::warn_of_other_interpreter(out, &game);
    if !report.problems.is_empty() {
        let problems = counted(report.problems.len(), "problem");
        terminal::warn(format_args!("the game has {problems}; `agi info` says more"));
    }
    if !*json {
        let counts: Vec<_> = counts(&game).map(|(noun, count)| counted(count, noun)).collect();
        return say(format_args!("Built {} into {}", counts.join(", "), out.display()));
    }
    let mut result = findings.json();
    result["folder"] = out.display().to_string().into();
    result["files"] = json!(Vec::from_iter(files.keys()));
    result["version"] = game.version().name().into();
    result["hash"] = terminal::hash_text(report.hash).into();
    result["counts"] = Value::from_iter(counts(&game).map(|(noun, count)| (format!("{noun}s"), count)));
    say_json(&result)
}

fn is_same_folder(folder: &Path, other: &Path) -> bool {
    fs::canonicalize(folder).is_ok_and(|folder| fs::canonicalize(other).is_ok_and(|other| folder == other))
}

/// `None` if the findings have an error.
fn compile(folder: &Path, findings: &mut Findings) -> CommandResult<Option<BuiltGame>> {
    let mut sources = Sources::gather(folder, findings)?;
    let includes = DiskIncludes::new(folder, &sources.paths, sources.resource_ids.take());
    let result = project::build(&sources.project, &includes);
    sources.report_unused(&includes, findings);
    match result {
        Ok(built) if findings.error_count() == 0 => {
            let texts = sources.project.texts().chain(includes.texts());
            findings.warn_of_first(texts.filter_map(|text| text.doubtful_letters(&built.game)));
            return Ok(Some(built));
        }
        Ok(_) => {}
        Err(errors) => findings.add_errors(errors),
    }
    Ok(None)
}

/// How many the game has of each thing.
fn counts(game: &Game) -> impl Iterator<Item = (&'static str, usize)> {
    let resources = Kind::ALL.map(|kind| (kind.name(), inspect::resources(game, kind).count()));
    resources
        .into_iter()
        .chain([("word", inspect::words(game).count()), ("item", inspect::items(game).count())])
}
