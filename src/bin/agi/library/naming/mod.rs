//! What a game is called.

mod project;
mod safe;
mod sierra;
mod title;

use std::path::Path;

use agi_libretro::Game;
use agi_libretro::inspect::About;

pub use safe::{folded, launcher_name, thumbnail_name};

/// Folders that say nothing of the game in them.
const PLAIN_FOLDERS: [&str; 7] = ["game", "agi", "data", "files", "dos", "pc", "bin"];
/// So many of the folders around a game may be about it. Those further up hold other games too.
const NEAR_PLACES: usize = 2;

/// What a game could be called.
pub struct Names {
    pub title: String,
    /// The archive and the folders that it lies in, the nearest first. They tell it from its namesakes.
    pub places: Vec<String>,
}

impl Names {
    /// `place` leads from the collection to the game, with archives as folders.
    pub fn of(game: &Game, place: &Path) -> Self {
        let places = places(place);
        let own_title = game_title(&About::of(game)).map(|title| safe::label(&title));
        let is_telling = |place: &&String| !PLAIN_FOLDERS.contains(&&*place.to_lowercase());
        let place_title = places.iter().take(NEAR_PLACES).find(is_telling).or(places.first()).cloned();
        let title = own_title.filter(|title| !title.is_empty()).or(place_title);
        Self { title: title.unwrap_or_else(|| "Game".into()), places }
    }

    /// Ever more labels, the best first.
    pub fn labels(&self, has_namesake: bool) -> impl Iterator<Item = String> {
        let title = &self.title;
        let places = self.places.iter().filter(|place| folded(place) != folded(title));
        let marks: Vec<_> = places.take(NEAR_PLACES).cloned().collect();
        let bare_title = (!has_namesake || marks.is_empty()).then(|| title.clone());
        let numbers = (2..).map(|number: usize| number.to_string());
        bare_title
            .into_iter()
            .chain(marks.into_iter().chain(numbers).map(move |mark| format!("{title} ({mark})")))
    }
}

fn game_title(about: &About) -> Option<String> {
    let is_own = |text: &&String| !title::is_placeholder(text);
    let from_project =
        project::descriptions(&about.project).iter().filter(is_own).find_map(|text| title::find(text));
    // A second About text is mostly a leftover of the game that this one was copied from.
    let own_title = from_project.or_else(|| title::find(about.messages.iter().find(is_own)?));
    let Some(sierra_title) = sierra::title(&about.id) else { return own_title };
    let is_from_template = about.messages.iter().any(|text| title::is_placeholder(text));
    match own_title {
        Some(own_title) if !sierra::is_same_game(sierra_title, &own_title) => Some(own_title),
        None if is_from_template => None,
        _ => Some(sierra_title.into()),
    }
}

fn places(place: &Path) -> Vec<String> {
    let labels = place.iter().rev().map(|name| safe::label(&name.to_string_lossy().replace('_', " ")));
    labels.filter(|label| !label.is_empty()).collect()
}
