//! The instructions that each frame takes on armv7, as the figure for a handheld. `make instructions` runs this.

#[path = "../../tests/common/mod.rs"]
mod common;
#[path = "../../tests/disk/mod.rs"]
mod disk;

// The tapes and the player are those of `make test-platforms`, which uses more of them.
#[allow(dead_code)]
#[path = "../../tests/platforms"]
mod platforms {
    pub mod content;
    pub mod player;
    pub mod plays;
    pub mod recorder;
    pub mod report;
    pub mod tape;
}

mod count;
mod symbols;
mod tables;

use std::path::Path;

use common::recording::corpus_recordings;
use content::Packing;
use count::Counter;
use platforms::{content, player, plays, recorder, report, tape};

const BUILT_IN: &str = "built-in";

fn main() {
    let Some(folder) = std::env::var_os("AGI_PLAYER") else {
        eprintln!("skipped counting instructions: `make instructions` does that");
        return;
    };
    let counter = Counter::in_folder(Path::new(&folder));
    let named = std::env::var("AGI_GAMES").unwrap_or_default();
    let is_chosen = |game: &str| named.is_empty() || named.split(' ').any(|name| name == game);
    let recordings = common::corpus().map(|corpus| corpus_recordings(&corpus)).unwrap_or_default();

    let mut calls = Vec::new();
    if is_chosen(BUILT_IN) {
        calls.extend(counter.count("built-in, by keyboard", &plays::won_by_keyboard()));
        calls.extend(counter.count("built-in, by gamepad", &plays::won_by_gamepad()));
        calls.extend(counter.count("built-in, by touch", &plays::begun_by_touch()));
    }
    for recording in recordings.iter().filter(|recording| is_chosen(&recording.name)) {
        calls
            .extend(counter.count(&recording.name, &plays::replayed(recording, Packing::Zip, "three_voice")));
    }
    assert!(!calls.is_empty(), "only={named} is neither {BUILT_IN} nor a recording of the corpus");
    tables::print(calls);
}
