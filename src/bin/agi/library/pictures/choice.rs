//! Which scene of a game's opening is its title screen, and which shows it being played.

use super::player::SECOND;
use super::tour::Scene;

/// What counts for or against a scene as the title. Each scene before it costs a point.
mod points {
    /// Title screens mostly wait for a key.
    pub const WAITS: i32 = 3;
    pub const LINGERS: i32 = 1;
    /// It gives an author, a version or a year.
    pub const SIGNED: i32 = 3;
    pub const NAMED: i32 = 3;
    /// It announces what is to come.
    pub const HERALD: i32 = -3;
    /// The room goes on to wait with another picture, as after a publisher's logo.
    pub const LEADS_IN: i32 = -2;
    /// It is over in moments, as a logo is, and has not a word of text.
    pub const FLEETING: i32 = -2;
    pub const PROSE: i32 = -7;
    pub const COVERED: i32 = -3;
    pub const SPARSE: i32 = -2;
    pub const INTERFACE: i32 = -4;
}

/// A scene that is shorter is a step of a fade or an animation.
const GLIMPSE_TIME: u32 = SECOND / 2;
const FLEETING_TIME: u32 = 5 * SECOND;
const LINGERING_TIME: u32 = 10 * SECOND;
/// The contrast of a short line of text.
const SPARSE_CONTRAST: u32 = 20_000;
const SIGNATURES: [&str; 7] = ["by", "par", "von", "version", "copyright", "(c)", "demo"];
const HERALDS: [&str; 8] =
    ["presents", "présente", "loading", "wait", "warning", "disclaimer", "language", "calibrat"];
/// A word that is shorter says nothing of which game this is.
const TELLING_LENGTH: usize = 4;

/// The place of the title screen. A game that has none gets the first thing that it shows.
pub fn title(scenes: &[Scene], name: &str) -> usize {
    let seen = seen_places(scenes);
    let opening_length = seen.iter().position(|&place| scenes[place].is_play()).unwrap_or(seen.len());
    let opening = &seen[..opening_length.max(1)];
    let mut best = opening[0];
    let mut best_points = i32::MIN;
    for (order, &place) in opening.iter().enumerate() {
        let next = opening.get(order + 1).map(|&next| &scenes[next]);
        let points = points_of(&scenes[place], next, name) - order as i32;
        if points > best_points {
            best = place;
            best_points = points;
        }
    }
    best
}

/// The place of the scene that is most like play.
pub fn snap(scenes: &[Scene], title: usize) -> usize {
    let likeness = |&place: &usize| {
        let scene = &scenes[place];
        let is_picture = !scene.shot.is_prose() && !scene.shot.is_covered;
        (scene.is_play(), scene.has_interface(), is_picture, scene.shot.contrast)
    };
    seen_places(scenes).into_iter().filter(|&place| place > title).max_by_key(likeness).unwrap_or(title)
}

/// The places of the scenes that show something for long enough to be seen, or else of the fullest.
fn seen_places(scenes: &[Scene]) -> Vec<usize> {
    let is_seen = |&place: &usize| scenes[place].frames >= GLIMPSE_TIME && !scenes[place].shot.is_empty();
    let mut seen: Vec<_> = (0..scenes.len()).filter(is_seen).collect();
    if seen.is_empty() {
        seen.extend(
            (0..scenes.len()).max_by_key(|&place| (scenes[place].shot.contrast, scenes[place].frames)),
        );
    }
    seen
}

fn points_of(scene: &Scene, next: Option<&Scene>, name: &str) -> i32 {
    let shot = &scene.shot;
    let says = |part: &str| shot.words.iter().any(|word| word.contains(part));
    let name = name.to_lowercase();
    let mut name_words = name.split(|character: char| !character.is_alphanumeric());
    let is_next_title =
        |next: &Scene| next.glance.room == scene.glance.room && next.has_waited && next.shot.words.is_empty();
    let signs = [
        (scene.has_waited, points::WAITS),
        (scene.frames >= LINGERING_TIME, points::LINGERS),
        (shot.words.iter().any(|word| is_signature(word)), points::SIGNED),
        (name_words.any(|word| word.len() >= TELLING_LENGTH && says(word)), points::NAMED),
        (HERALDS.into_iter().any(says), points::HERALD),
        (shot.words.is_empty() && next.is_some_and(is_next_title), points::LEADS_IN),
        (shot.words.is_empty() && scene.frames < FLEETING_TIME, points::FLEETING),
        (shot.is_prose(), points::PROSE),
        (shot.is_covered, points::COVERED),
        (shot.contrast < SPARSE_CONTRAST, points::SPARSE),
        (scene.has_interface(), points::INTERFACE),
    ];
    signs.into_iter().filter(|&(holds, _)| holds).map(|(_, points)| points).sum()
}

fn is_signature(word: &str) -> bool {
    let is_version =
        word.strip_prefix('v').is_some_and(|number| number.starts_with(|next: char| next.is_ascii_digit()));
    is_version || SIGNATURES.contains(&word) || word.starts_with("(c)")
}
