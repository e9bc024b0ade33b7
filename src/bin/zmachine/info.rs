//! `zmachine info`: a report on one story, or a table of many.

use std::path::{Path, PathBuf};

use agi_libretro::zmachine::StoryFile;
use agi_libretro::zmachine::inspect::{self, Report};
use serde_json::{Value, json};

use crate::failure::{CommandResult, FailureCode};
use crate::saving::{self, help};
use crate::terminal::{counted, hash_text, say_json, say_table};

const HEADING: [&str; 7] = ["Story", "Version", "Release", "Words", "Verbs", "Shared", "Title"];

/// Show what a story is, and whether the picker and a shared world work with it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  zmachine info zork1.z3
  zmachine info ~/stories --json

Several stories, or a folder of them, give a table, and exit code 1 if any cannot be opened.")]
pub struct InfoArguments {
    #[arg(required = true, value_name = "STORY", help = format!("{}; or a folder of stories", help::GAME))]
    stories: Vec<PathBuf>,
    /// Print JSON: an object for one story, an array for a table
    #[arg(long)]
    json: bool,
    /// Exit with code 1 if a story's checksum is wrong
    #[arg(long)]
    strict: bool,
}

fn json_of(path: &Path, report: &Report) -> Value {
    json!({
        "path": path.to_string_lossy(),
        "title": report.title,
        "hash": hash_text(report.hash),
        "version": report.version,
        "release": report.release,
        "compiler": report.compiler,
        "size": report.size,
        "dynamic_size": report.dynamic_size,
        "checksum_is_right": report.has_right_checksum,
        "objects": report.objects,
        "words": report.words,
        "verbs": report.verbs,
        "can_be_shared": report.unshareable.is_none(),
        "why_not_shared": report.unshareable,
    })
}

fn print_one(path: &Path, report: &Report) -> CommandResult {
    let checksum = if report.has_right_checksum {
        "right"
    } else {
        "wrong: it may be damaged, though some were published so"
    };
    let picker = match report.verbs {
        Some(verbs) => format!("suggests from {}", counted(verbs, "verb")),
        None if report.words > 0 => "has only the dictionary: the grammar cannot be read".into(),
        None => "is not used: the story has no dictionary".into(),
    };
    let lines = [
        ("Story", path.display().to_string()),
        ("Title", report.title.clone()),
        ("Version", format!("{}, {}", report.version, report.release)),
        ("Compiler", report.compiler.clone()),
        ("Hash", hash_text(report.hash)),
        ("Size", format!("{} bytes, of which play changes {}", report.size, report.dynamic_size)),
        ("Checksum", checksum.into()),
        ("Holds", format!("{} and {}", counted(report.objects, "object"), counted(report.words, "word"))),
        ("Picker", picker),
        ("Shared world", report.unshareable.as_ref().map_or("yes".into(), |why| format!("no: {why}"))),
    ];
    let known = lines.into_iter().filter(|(_, value)| !value.is_empty());
    say_table(&known.map(|(name, value)| vec![name.into(), value]).collect::<Vec<_>>())
}

fn row_of(path: &Path, report: &Report) -> Vec<String> {
    vec![
        path.display().to_string(),
        report.version.to_string(),
        report.release.trim_start_matches("release ").into(),
        report.words.to_string(),
        report.verbs.map_or("-".into(), |verbs| verbs.to_string()),
        if report.unshareable.is_none() { "yes" } else { "no" }.into(),
        report.title.clone(),
    ]
}

/// The result has the reports of those that could be opened.
fn show_many(paths: &[PathBuf], as_json: bool) -> CommandResult<Vec<Report>> {
    let mut rows = vec![HEADING.map(String::from).to_vec()];
    let mut objects = Vec::new();
    let mut reports = Vec::new();
    for path in paths {
        match StoryFile::open(path) {
            Ok(story) => {
                let report = Report::of(&story);
                rows.push(row_of(path, &report));
                objects.push(json_of(path, &report));
                reports.push(report);
            }
            Err(error) => {
                rows.push(vec![error.to_string()]);
                objects.push(json!({ "path": path.to_string_lossy(), "error": error.to_string() }));
            }
        }
    }
    if as_json { say_json(&objects.into()) } else { say_table(&rows) }?;
    Ok(reports)
}

pub fn run(arguments: &InfoArguments) -> CommandResult {
    let within = |path: &PathBuf| {
        Some(inspect::stories_in(path)).filter(|found| !found.is_empty()).unwrap_or(vec![path.clone()])
    };
    let paths: Vec<_> = arguments.stories.iter().flat_map(within).collect();
    let reports = match &paths[..] {
        // A program that asks about a folder gets an array, however few its stories are.
        [path] if !arguments.json || paths == arguments.stories => {
            let report = Report::of(&saving::open(path)?);
            if arguments.json { say_json(&json_of(path, &report)) } else { print_one(path, &report) }?;
            vec![report]
        }
        _ => show_many(&paths, arguments.json)?,
    };
    let wrong = reports.iter().filter(|report| arguments.strict && !report.has_right_checksum).count();
    match (paths.len() - reports.len(), wrong) {
        (0, 0) => Ok(()),
        (0, _) => {
            Err(FailureCode::Check
                .because(format_args!("the checksum is wrong in {}", counted(wrong, "file"))))
        }
        (unopened, _) => {
            Err(FailureCode::Check.because(format_args!("{} could not be opened", counted(unopened, "file"))))
        }
    }
}
