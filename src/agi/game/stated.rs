//! The version that a file beside the game states outright: its interpreter's data, or a WinAGI project.

use super::bytes::word_at;
use super::layout::ContainerLayout;
use super::profile::Version;
use crate::few;
use crate::files::folder::Folder;
use crate::files::ini;
use crate::files::name::{DosPath, extension};

const OVERLAY_FILE: &str = "AGIDATA.OVL";
const PROJECT_EXTENSION: &str = "WAG";
const MAX_OVERLAY_SIZE: usize = 0x1_0000;
const MAX_PROJECT_SIZE: usize = 0x4_0000;
/// The most project files that are read in one folder.
const MAX_PROJECTS: usize = 4;

pub struct Stated {
    pub version: Version,
    /// As Sierra wrote it, such as `2.915` or `3.002.107`.
    pub build: String,
    /// The DOS name of the file that says so.
    pub file: String,
}

/// The overlay's word comes first, and then that of the project that the player opened.
pub fn version(folder: &Folder, layout: &ContainerLayout, chosen: Option<&str>) -> Option<Stated> {
    let chosen = chosen.map(|spelling| DosPath::parse(spelling).name);
    let mut projects: Vec<_> = project_names(folder).collect();
    few::sort_by_key(&mut projects, |&name| Some(name) != chosen.as_deref());
    let names = [OVERLAY_FILE].into_iter().chain(projects.into_iter().take(MAX_PROJECTS));
    // Where a folder holds builds of both versions, such a file speaks for only one of them.
    let has_other_build =
        ContainerLayout::find(folder).iter().any(|other| other.version() != layout.version());
    let is_ours = |stated: &Stated| !has_other_build || stated.version.major() == layout.version();
    names.filter_map(|name| in_file(folder, name)).find(is_ours)
}

fn project_names<'a>(folder: &'a Folder) -> impl Iterator<Item = &'a str> {
    folder.names().filter(|name| extension(name) == PROJECT_EXTENSION)
}

/// The first WinAGI project file, which may also give the game's title.
pub fn project(folder: &Folder) -> Option<Vec<u8>> {
    folder.optional(project_names(folder).next()?, MAX_PROJECT_SIZE)
}

/// What the file with a certain DOS name states, if it is of a kind that does.
pub fn in_file(folder: &Folder, name: &str) -> Option<Stated> {
    let build = if name == OVERLAY_FILE {
        build_in_overlay(&folder.optional(name, MAX_OVERLAY_SIZE)?)
    } else if extension(name) == PROJECT_EXTENSION {
        let project = folder.optional(name, MAX_PROJECT_SIZE)?;
        build_in_text_project(&project).or_else(|| build_in_binary_project(&project))
    } else {
        None
    }?;
    Some(Stated { version: Version::of_build(&build)?, build, file: name.into() })
}

/// It holds the text that `version` shows.
fn build_in_overlay(overlay: &[u8]) -> Option<String> {
    const LONGEST_BUILD: usize = "3.002.149".len();
    let texts = (0..overlay.len()).filter_map(|at| overlay[at..].strip_prefix(b"Version "));
    let mut builds = texts.map(|text| {
        let characters = text.iter().take(LONGEST_BUILD).map(|&byte| char::from(byte));
        characters.take_while(|&next| next.is_ascii_digit() || next == '.').collect::<String>()
    });
    builds.find(|build| Version::of_build(build).is_some())
}

/// The file is an INI file, with a line such as `Interpreter = "2.917"` under `[General]`.
fn build_in_text_project(project: &[u8]) -> Option<String> {
    // What matters is ASCII, which this leaves of any encoding.
    let text: String =
        project.iter().filter(|&&byte| byte != 0 && byte.is_ascii()).map(|&byte| char::from(byte)).collect();
    let mut stated = ini::properties(&text).filter(|property| property.is("General", "Interpreter"));
    stated.find_map(|property| as_sierra_wrote_it(property.value))
}

/// WinAGI 1 wrote records instead of text: a code, two bytes, a 16-bit length and a value.
fn build_in_binary_project(mut records: &[u8]) -> Option<String> {
    const INTERPRETER_CODE: u8 = 132;
    const LENGTH_AT: usize = 3;
    const VALUE_AT: usize = 5;
    loop {
        let (record, rest) = records.split_at_checked(VALUE_AT + word_at(records, LENGTH_AT)?)?;
        if record[0] == INTERPRETER_CODE {
            return as_sierra_wrote_it(str::from_utf8(&record[VALUE_AT..]).ok()?);
        }
        records = rest;
    }
}

/// Projects hold the build as if it were a decimal number, so `3.002.086` is `3.002086`. A locale may have
/// made the point a comma, and the last zero of `2.440` may be gone.
fn as_sierra_wrote_it(value: &str) -> Option<String> {
    let number = value.trim().trim_matches(['"', '\'']).trim().trim_start_matches(['v', 'V']);
    let digits = number.replace(['.', ','], "");
    if !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let build = match (digits.split_at_checked(1)?, digits.get(1..4)) {
        (("3", _), Some("002")) => format!("3.002.{}", &digits[4..]),
        (("2", minor), _) if minor.len() == 2 => format!("2.{minor}0"),
        ((major, minor), _) => format!("{major}.{minor}"),
    };
    Version::of_build(&build).map(|_| build)
}
