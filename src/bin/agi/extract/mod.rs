//! `agi extract`: a game's resources as files that other programs open.

mod arguments;
mod resources;
mod sheet;

use std::collections::HashSet;
use std::path::Path;

use agi_libretro::author::project::{self, RecompileCheck};
use agi_libretro::inspect::{self, Kind, Report};
use agi_libretro::{Game, Settings, author};
use serde_json::{Value, json};

use crate::content;
use crate::failure::{CommandResult, FailureCode};
use crate::terminal::{self, counted, json_text, say, say_json};
use crate::{files, overwrite};
pub use arguments::ExtractArguments;
use arguments::Part;
use resources::{ChosenResource, Extraction};

pub fn run(arguments: &ExtractArguments) -> CommandResult {
    let game = content::open(&arguments.game)?;
    let chosen = choose_resources(&game, arguments)?;
    let folder = arguments.folder();
    overwrite::prepare_folder(&folder, arguments.force)?;
    let settings = arguments.options.over(Settings::default())?;

    let mut index = ExtractIndex::new();
    let bar = terminal::progress(chosen.len());
    let recompile = RecompileCheck::of(&game);
    let extraction = Extraction { game: &game, recompile, settings, arguments, folder: &folder, bar: &bar };
    for kind in wanted_kinds(arguments) {
        let mut entries = Vec::new();
        for resource in chosen.iter().filter(|resource| resource.kind == kind) {
            entries.push(extraction.write(resource)?);
        }
        index.add(kind.name(), entries);
    }
    bar.finish_and_clear();

    if arguments.wants(Part::Words) {
        files::write(&folder.join("words.txt"), word_list(&game))?;
        let entries = inspect::words(&game).map(|(word, group)| json!({ "word": word, "group": group }));
        index.add("word", entries.collect());
    }
    if arguments.wants(Part::Items) {
        let list = project::with_russian_letters(&game, author::item_list(&game));
        files::write(&folder.join("items.txt"), list)?;
        let entries = inspect::items(&game).map(|(name, room)| json!({ "name": name, "room": room }));
        index.add("item", entries.collect());
    }
    if arguments.wants_settings() {
        files::write(&folder.join("settings.txt"), project::settings_list(&game))?;
    }
    if arguments.raw {
        write_ready_files(&game, arguments, &folder)?;
    }
    files::write(&folder.join("index.json"), json_text(&index.json) + "\n")?;

    warn_of_problems(&game);
    if arguments.json {
        say_json(&index.json)
    } else {
        say(format_args!("Wrote {} to {}", index.counts.join(", "), folder.display()))
    }
}

/// What `agi build` takes as it is, besides resources.
fn write_ready_files(game: &Game, arguments: &ExtractArguments, folder: &Path) -> CommandResult {
    let mut ready = Vec::new();
    if arguments.wants(Part::Words) {
        ready.extend(project::dictionary_files(game));
    }
    if arguments.wants(Part::Items) {
        ready.extend(project::object_file(game));
    }
    if arguments.wants_settings() {
        ready.extend(project::extra_files(game));
    }
    ready.iter().try_for_each(|(name, bytes)| files::write(&folder.join(name), bytes))
}

/// What has been written.
struct ExtractIndex {
    /// The contents of `index.json`.
    json: Value,
    /// For the summary, such as "12 views".
    counts: Vec<String>,
}

impl ExtractIndex {
    fn new() -> Self {
        Self { json: json!({}), counts: Vec::new() }
    }

    fn add(&mut self, noun: &str, entries: Vec<Value>) {
        self.counts.push(counted(entries.len(), noun));
        self.json[format!("{noun}s")] = entries.into();
    }
}

fn wanted_kinds(arguments: &ExtractArguments) -> impl Iterator<Item = Kind> {
    Kind::ALL.into_iter().filter(|&kind| arguments.wants_kind(kind))
}

/// The resources to write. Each number of `--number` must be among them.
fn choose_resources<'a>(
    game: &'a Game,
    arguments: &ExtractArguments,
) -> CommandResult<Vec<ChosenResource<'a>>> {
    let mut chosen = Vec::new();
    for kind in wanted_kinds(arguments) {
        for (number, bytes) in inspect::resources(game, kind) {
            if arguments.wants_number(number) {
                chosen.push(ChosenResource { kind, number, bytes });
            }
        }
    }
    for &number in &arguments.number {
        if !chosen.iter().any(|resource| resource.number == number) {
            let why = format!("has no such readable resource with number {number}");
            return Err(FailureCode::File.about(&arguments.game, why));
        }
    }
    Ok(chosen)
}

/// The builder's list, with the words that it cannot hold, such as a translation's, as comments.
fn word_list(game: &Game) -> String {
    let list = author::word_list(game);
    let mut listed = HashSet::new();
    for line in list.lines() {
        if let Some((_group, synonyms)) = line.split_once(": ") {
            listed.extend(synonyms.split(", "));
        }
    }
    let mut comments = String::new();
    for (word, group) in inspect::words(game) {
        if !listed.contains(word.as_str()) {
            comments += &format!("// {group}: {word}\n");
        }
    }
    list + &comments
}

fn warn_of_problems(game: &Game) {
    let count = Report::of(game).problems.len();
    if count > 0 {
        terminal::warn(format_args!("the game has {}; `agi info` says more", counted(count, "problem")));
    }
}
