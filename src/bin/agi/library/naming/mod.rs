//! What a game is called.

mod safe;

use std::path::Path;

use agi_libretro::{Game, inspect};
use encoding_rs::{UTF_8, WINDOWS_1252};

pub use safe::{folded, launcher_name, thumbnail_name};

/// The properties of a WinAGI project that may give the game's title, the likeliest first.
const DESCRIBING_KEYS: [&str; 2] = ["Description", "About"];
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
        let own_title =
            inspect::title(game, &descriptions(game.project_file())).map(|title| safe::label(&title));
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

/// Each text in which a WinAGI project describes its game.
fn descriptions(project: &[u8]) -> Vec<String> {
    // Older versions of WinAGI write in Windows' own code page. A byte order mark overrules either.
    let encoding = if str::from_utf8(project).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let (text, ..) = encoding.decode(project);
    let property = |key| inspect::properties(&text).find(|property| property.is("General", key));
    DESCRIBING_KEYS.into_iter().filter_map(property).map(|found| found.value.replace("\\n", "\n")).collect()
}

fn places(place: &Path) -> Vec<String> {
    let labels = place.iter().rev().map(|name| safe::label(&name.to_string_lossy().replace('_', " ")));
    labels.filter(|label| !label.is_empty()).collect()
}
