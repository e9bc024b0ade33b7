//! The source has the shape that `docs/architecture.md` gives it.

mod imports;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use imports::{Imports, ModulePath, imports, read_sources};

/// From the top down. A part may import those of later rows, and no other of its own row.
const LAYERS: &[&[&str]] = &[
    &["libretro"],
    &["script"],
    &["agi::engine", "agi::tally"],
    &["agi::planning", "agi::built_in"],
    &["agi::machine"],
    &["agi::hints"],
    &["agi::controls", "agi::snapshot", "agi::input", "agi::inspect", "agi::author"],
    &["agi::logic", "agi::settings"],
    &["agi::ui", "agi::objects"],
    &["agi::graphics", "agi::sound", "agi::save", "agi::parser"],
    &["agi::state"],
    &["agi::game"],
    &["zmachine::engine", "zmachine::inspect"],
    &["zmachine::machine", "zmachine::welcome"],
    &["zmachine::snapshot", "zmachine::paint"],
    &["zmachine::controls"],
    &["zmachine::play", "zmachine::terminal"],
    &["zmachine::keep", "zmachine::settings"],
    &["zmachine::party"],
    &["zmachine::trial", "zmachine::bearings"],
    &["zmachine::words", "zmachine::display"],
    &["zmachine::vm"],
    &["zmachine::file"],
    &["sci::script", "sci::engine"],
    &["sci::inspect", "sci::welcome"],
    &["sci::machine"],
    &["sci::controls", "sci::snapshot", "sci::painter"],
    &["sci::play"],
    &["sci::words"],
    &["sci::kernel"],
    &["sci::keep", "sci::settings"],
    &["sci::state"],
    &["sci::graphics", "sci::sound", "sci::parser", "sci::vm", "sci::paths"],
    &["sci::game"],
    &["panels", "script_text"],
    &["engine"],
    &["store", "screen", "files"],
    &["charset", "few", "flat", "memo"],
];

const ENGINES: [&str; 3] = ["agi", "zmachine", "sci"];

/// The one file of the glue that may name an engine.
const CHOICE_OF_ENGINE: &str = "libretro::chosen";

fn name(module: &ModulePath) -> String {
    module.join("::")
}

/// The files that only list the parts, and those that only tests compile.
fn is_outside_the_layers(module: &ModulePath) -> bool {
    module.is_empty() || ENGINES.contains(&name(module).as_str()) || name(module).ends_with("tests")
}

fn engine_of(module: &ModulePath) -> Option<&String> {
    module.first().filter(|first| ENGINES.contains(&first.as_str()))
}

/// A file's part, and that part's row.
fn part_of(module: &ModulePath) -> Option<(&'static str, usize)> {
    let holds = |part: &str| format!("{}::", name(module)).starts_with(&format!("{part}::"));
    LAYERS.iter().enumerate().find_map(|(row, parts)| Some((*parts.iter().find(|part| holds(part))?, row)))
}

fn upward_imports(imports: &Imports) -> Vec<String> {
    let mut complaints = Vec::new();
    for (file, imported) in imports.iter().filter(|(file, _)| !is_outside_the_layers(file)) {
        let Some((part, row)) = part_of(file) else {
            complaints.push(format!("{} is in no layer", name(file)));
            continue;
        };
        for other in imported {
            let is_allowed =
                part_of(other).is_some_and(|(its_part, its_row)| its_part == part || its_row > row);
            if !is_allowed {
                complaints.push(format!("{} imports {}", name(file), name(other)));
            }
        }
    }
    complaints
}

/// The files that can reach themselves through their imports.
fn files_in_circles(imports: &Imports) -> Vec<String> {
    let reaches_itself = |start: &&ModulePath| {
        let mut reached = BTreeSet::new();
        let mut pending: Vec<_> = imports[*start].iter().collect();
        while let Some(file) = pending.pop() {
            if reached.insert(file) {
                pending.extend(&imports[file]);
            }
        }
        reached.contains(start)
    };
    imports.keys().filter(reaches_itself).map(name).collect()
}

fn library() -> Imports {
    imports(&read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "lib"))
}

#[test]
fn no_part_imports_one_above_it() {
    assert_eq!(upward_imports(&library()), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle_of_any_length() {
    assert_eq!(files_in_circles(&library()), [""; 0]);
    let commands = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bin");
    for command in ENGINES {
        // A command's root takes in the files that the commands share.
        let mut sources = read_sources(&commands.join("common"), "mod");
        sources.extend(read_sources(&commands.join(command), "main"));
        assert_eq!(files_in_circles(&imports(&sources)), [""; 0]);
    }
}

#[test]
fn the_libretro_glue_names_its_engine_in_one_file() {
    let library = library();
    let names_one = |file: &&ModulePath| library[*file].iter().any(|other| engine_of(other).is_some());
    let glue = library.keys().filter(|file| name(file).starts_with("libretro"));
    assert_eq!(glue.filter(names_one).map(name).collect::<Vec<_>>(), [CHOICE_OF_ENGINE]);
}

#[test]
fn no_engine_imports_another() {
    for (file, imported) in library().iter().filter(|(file, _)| engine_of(file).is_some()) {
        let mut engines = imported.iter().filter_map(engine_of);
        assert!(engines.all(|engine| Some(engine) == engine_of(file)), "{}", name(file));
    }
}

#[test]
fn an_import_is_found_however_it_is_written() {
    let with_page = |source: &str| {
        let files = [("", ""), ("agi", ""), ("agi::game", "use crate::panels::page::Page;"), ("panels", "")];
        let mut sources = BTreeMap::new();
        for (module, text) in files.into_iter().chain([("panels::page", source)]) {
            sources.insert(module.split_terminator("::").map(String::from).collect(), text.to_owned());
        }
        imports(&sources)
    };
    for source in [
        "use crate::agi::game::Game;",
        "use crate::{agi::{game::{self, Game}}};",
        "use super::super::agi::game::*;",
        "fn id() { print(crate::agi::game::ID) }",
        "mod inner { use super::super::super::agi::game::Game; }",
        "macro_rules! id { () => { $crate::agi::game::ID } }",
    ] {
        let imports = with_page(source);
        assert_eq!(upward_imports(&imports), ["panels::page imports agi::game"], "{source}");
        assert_eq!(files_in_circles(&imports), ["agi::game", "panels::page"], "{source}");
    }
    let innocent = with_page("/// See [`crate::agi::game`].\nmod tests { use super::*; use std::fmt; }");
    assert!(upward_imports(&innocent).is_empty() && files_in_circles(&innocent).is_empty());
}
