//! Giving each game its entry: the one that it had, or a new one whose label and name no other has.

use std::collections::BTreeSet;
use std::path::Path;

use agi_libretro::Game;

use super::launcher::{self, Launcher};
use super::ledger::Entry;
use super::naming::{folded, launcher_name};
use super::old_saves::OldFile;
use super::playlist::Playlist;
use super::search::Found;
use crate::terminal::hash_text;

/// What RetroArch calls the saves of every game that is opened by one of its files.
pub const SHARED_NAMES: [&str; 7] = ["", "WORDS", "VOL", "AGIDATA", "OBJECT", "LOGDIR", "AGI"];

/// What is known before any entry is made.
pub struct Enrolment<'a> {
    pub games: &'a [Found],
    pub playlist: &'a Playlist,
    pub launcher_folder: &'a Path,
    pub old_saves: &'a [OldFile],
}

/// The labels and the names that are in use, [`folded`].
struct Taken {
    labels: BTreeSet<String>,
    names: BTreeSet<String>,
}

impl Enrolment<'_> {
    /// For each game, the place of its entry. New entries have no `content` yet.
    pub fn enrol(&self, entries: &mut Vec<Entry>) -> Vec<usize> {
        let known = self.known_places(entries);
        let launchers = launcher::all_in(self.launcher_folder);
        let newcomers: Vec<_> = self
            .games
            .iter()
            .zip(&known)
            .filter(|(_, place)| place.is_none())
            .map(|(game, _)| game)
            .collect();
        let mut taken = self.taken(entries, &launchers);
        let mut places = Vec::new();
        for (game, place) in self.games.iter().zip(known) {
            places.push(place.unwrap_or(entries.len()));
            if place.is_none() {
                let kept_name = self.kept_name(game, entries, &launchers);
                entries.push(self.new_entry(game, kept_name, &newcomers, &mut taken));
            }
        }
        places
    }

    /// A game is known by its path, or else by the hash of one that has gone from its own.
    fn known_places(&self, entries: &[Entry]) -> Vec<Option<usize>> {
        let place_by_path = |game: &Found| {
            let key = game.key();
            entries.iter().position(|entry| entry.game == key)
        };
        let mut places: Vec<_> = self.games.iter().map(place_by_path).collect();
        for (number, game) in self.games.iter().enumerate() {
            let has_moved = |&place: &usize| {
                let entry = &entries[place];
                entry.hash == hash_text(game.hash)
                    && !places.contains(&Some(place))
                    && Game::open(&entry.game).is_err()
            };
            places[number] = places[number].or_else(|| (0..entries.len()).find(has_moved));
        }
        places
    }

    fn taken(&self, entries: &[Entry], launchers: &[Launcher]) -> Taken {
        let labels = self.playlist.labels().chain(entries.iter().map(|entry| entry.label.as_str()));
        let mut names = BTreeSet::from(SHARED_NAMES.map(String::from));
        names.extend(entries.iter().map(|entry| folded(&entry.name)));
        names.extend(launchers.iter().map(|launcher| folded(&launcher.name)));
        names.extend(self.archive_names());
        // Another system's game may be called Tetris too.
        names.extend(self.old_saves.iter().filter(|file| file.ram.is_err()).map(|file| file.name.clone()));
        Taken { labels: labels.map(folded).collect(), names }
    }

    /// One for each game in an archive.
    fn archive_names(&self) -> impl Iterator<Item = String> {
        self.games.iter().filter(|game| game.holder.is_file()).map(|game| folded(&game.stem()))
    }

    /// The name that a game's saves have to themselves already: that of a launcher, or of its archive.
    fn kept_name(&self, game: &Found, entries: &[Entry], launchers: &[Launcher]) -> Option<String> {
        let is_free = |name: &str| entries.iter().all(|entry| folded(&entry.name) != folded(name));
        let leads_here =
            |launcher: &&Launcher| launcher.target.as_ref() == Some(&game.path) && is_free(&launcher.name);
        if let Some(launcher) = launchers.iter().find(leads_here) {
            return Some(launcher.name.clone());
        }
        let stem = game.stem();
        let name = folded(&stem);
        let is_unique = self.archive_names().filter(|other| *other == name).count() == 1
            && !SHARED_NAMES.contains(&&*name)
            && launchers.iter().all(|launcher| folded(&launcher.name) != name);
        (game.is_archive() && is_unique && is_free(&stem)).then_some(stem)
    }

    fn new_entry(
        &self,
        game: &Found,
        kept_name: Option<String>,
        newcomers: &[&Found],
        taken: &mut Taken,
    ) -> Entry {
        // The ledger may have been lost, and the playlist not.
        let listed = kept_name.as_ref().and_then(|name| {
            let content = game.content(name, self.launcher_folder);
            self.playlist.label_of(&content.to_string_lossy())
        });
        let label = listed.map(String::from).unwrap_or_else(|| {
            // Of namesakes that come in together, none has the better claim to the bare title.
            let title = folded(&game.names.title);
            let has_namesake =
                newcomers.iter().filter(|other| folded(&other.names.title) == title).count() > 1;
            take_first(game.names.labels(has_namesake), &mut taken.labels)
        });
        let name = kept_name.unwrap_or_else(|| {
            let name = launcher_name(&label);
            let numbered = (2..).map(|number: usize| format!("{name} ({number})"));
            take_first([name.clone()].into_iter().chain(numbered), &mut taken.names)
        });
        Entry { name, label, ..Entry::default() }
    }
}

/// The first of an endless row that is free, which it then no longer is.
fn take_first(mut wanted: impl Iterator<Item = String>, taken: &mut BTreeSet<String>) -> String {
    wanted.find(|name| taken.insert(folded(name))).unwrap_or_default()
}
