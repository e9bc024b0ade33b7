//! Recordings of Sierra's interpreter: what it showed on every frame, for given keys.
//!
//! A recording is text, compressed with xz. After a header (`game`, `profile`, `seed`, `frames`)
//! comes `@ N` for each frame in which something changed, followed by the changes:
//! `key K`, `var N V`, `flag N V`, `item N V`, `object N HEX`, `pixels Y X DIGITS`, `tone D`, `shaking`.
//! A key is held for one frame.
//!
//! One of another display has `display` in its header, and `size W H` where the screen changes its size and
//! starts black. One of the chip has `sound`, no pixels, and `voice N DIVISOR ATTENUATION` for each change.

use std::fs;
use std::path::{Path, PathBuf};

use agi_libretro::{Game, Input, KeyEvent};

pub struct Recording {
    pub name: String,
    /// The folder of its game's zip.
    games: PathBuf,
    path: PathBuf,
}

/// The recordings in a folder, in order.
pub fn recordings(folder: &Path, games: &Path) -> Vec<Recording> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let recording = |path: PathBuf| {
        let name = path.file_name()?.to_str()?.strip_suffix(".trace.xz")?.to_owned();
        Some(Recording { name, games: games.into(), path })
    };
    paths.into_iter().filter_map(recording).collect()
}

/// The recordings of real games in the corpus.
pub fn corpus_recordings(corpus: &Path) -> Vec<Recording> {
    let mut all = recordings(&corpus.join("reference/traces"), &corpus.join("games"));
    all.retain(|recording| !recording.name.starts_with("probe-"));
    all
}

/// The recordings of other displays and of the chip: the probes', and with a corpus the real games' too.
pub fn display_recordings(probes: &Path, corpus: Option<&Path>) -> Vec<Recording> {
    let folder = probes.join("displays");
    let mut all = recordings(&folder, &folder);
    for recording in &mut all {
        let (_, game) = recording.name.split_once('-').unwrap();
        if probes.join(format!("{game}.zip")).exists() {
            recording.games = probes.into();
        }
    }
    if let Some(corpus) = corpus {
        let of_games = recordings(&corpus.join("reference/displays"), &corpus.join("games"));
        all.extend(of_games.into_iter().filter(|recording| !recording.name.contains("-probe-")));
    }
    all
}

pub struct Trace {
    text: String,
    games: PathBuf,
}

impl Recording {
    pub fn read(&self) -> Trace {
        let compressed = fs::read(&self.path).unwrap();
        let mut text = Vec::new();
        lzma_rs::xz_decompress(&mut compressed.as_slice(), &mut text).unwrap();
        Trace { text: String::from_utf8(text).unwrap(), games: self.games.clone() }
    }
}

/// One frame: the keys to give, and the lines that say what changes.
pub struct Frame<'a> {
    pub number: usize,
    pub input: Input,
    pub changes: &'a str,
}

impl Trace {
    pub fn header(&self, name: &str) -> &str {
        self.optional_header(name).unwrap()
    }

    pub fn optional_header(&self, name: &str) -> Option<&str> {
        let mut header = self.text.lines().take_while(|line| !line.starts_with('@'));
        header.find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))
    }

    pub fn game_path(&self) -> PathBuf {
        self.games.join(format!("{}.zip", self.header("game")))
    }

    pub fn game(&self) -> Game {
        Game::open(self.game_path()).unwrap()
    }

    /// The core options under which the core must match, apart from the sound device.
    pub fn options(&self) -> Vec<(&str, &str)> {
        vec![
            ("agi_profile", self.header("profile")),
            ("agi_random_seed", self.header("seed")),
            ("agi_timing", "exact"),
        ]
    }

    pub fn frames(&self) -> impl Iterator<Item = Frame<'_>> {
        let count = self.header("frames").parse().unwrap();
        let mut sections = self.text.split("\n@ ").skip(1).map(split_section).peekable();
        let mut held_key = None;
        (1..=count).map(move |number| {
            let changes = match sections.next_if(|&(frame, _)| frame == number) {
                Some((_, changes)) => changes,
                None => "",
            };
            let mut input = Input::default();
            if let Some(code) = held_key {
                input.keys.push(KeyEvent::new(code, false));
            }
            held_key = key_in(changes);
            if let Some(code) = held_key {
                input.keys.push(KeyEvent::new(code, true));
            }
            Frame { number, input, changes }
        })
    }
}

/// A frame's number and its changes, from what follows an `@`.
fn split_section(section: &str) -> (usize, &str) {
    let (number, changes) = section.split_once('\n').unwrap_or((section, ""));
    (number.parse().unwrap(), changes)
}

fn key_in(changes: &str) -> Option<u16> {
    changes.lines().find_map(|line| line.strip_prefix("key ")?.parse().ok())
}
