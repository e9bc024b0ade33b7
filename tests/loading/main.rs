//! Opening whatever players bring, and refusing clearly what cannot be played.

#[path = "../common/mod.rs"]
mod common;
#[path = "../disk/mod.rs"]
mod disk;

mod builds;
mod kept;
mod layouts;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod limits;
mod members;
mod platforms;
mod refusals;
mod seven_zip;
mod volumes;

use std::path::Path;

use agi_libretro::Game;
use common::{ENTER, Player, RIGHT};
use disk::{Files, files, renamed, sample};

/// Checksums of every frame of one play of the sample game.
#[derive(PartialEq)]
struct Play {
    states: Vec<u32>,
    /// Pixels, samples and system RAM, which do not hold the game's hash.
    senses: Vec<u32>,
}

fn player(game: Game) -> Player {
    let mut player = Player::new(game, &[("agi_timing", "exact"), ("agi_random_seed", "1")]);
    player.run(3);
    player
}

fn play(game: Game) -> Play {
    let mut player = player(game);
    let mut play = Play { states: Vec::new(), senses: Vec::new() };
    for frame in 0..60 {
        match frame {
            2 => player.key(RIGHT),
            10 => player.command("take the key"),
            30 => player.key(ENTER),
            40 => player.command("leave"),
            _ => player.run(1),
        };
        let machine = &mut player.machine;
        let mut senses: Vec<_> = machine.pixels().iter().flat_map(|pixel| pixel.to_le_bytes()).collect();
        senses.extend(machine.samples().iter().flat_map(|sample| sample.to_le_bytes()));
        senses.extend(&*machine.system_ram());
        play.senses.push(crc32fast::hash(&senses));
        play.states.push(crc32fast::hash(&player.state()));
    }
    assert!(player.shows("Outside") && player.var(3) == 5, "{}", player.machine.screen_text());
    play
}

fn clean() -> Files {
    files(sample())
}

fn inside(folder: &str, files: &Files) -> Files {
    renamed(files, |name| format!("{folder}{name}"))
}

fn another() -> Files {
    files(sample().logic(2, "print(\"Another game.\");"))
}

#[track_caller]
fn assert_refused(path: impl AsRef<Path>, what: &str, advice: &str) {
    let path = path.as_ref();
    let message = Game::open(path).err().unwrap_or_else(|| panic!("{} opened", path.display())).to_string();
    let named = message.starts_with(&format!("{}: ", path.display()));
    assert!(named && message.contains(what) && message.contains(advice), "{message}");
}

#[track_caller]
fn load(files: Files) -> Game {
    Game::from_files(files).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn assert_opens_as_clean(path: impl AsRef<Path>) {
    let game = Game::open(&path).unwrap_or_else(|error| panic!("{error}"));
    assert!(play(game) == play(load(clean())), "{} plays differently", path.as_ref().display());
}

#[track_caller]
fn assert_same_states(files: Files, clean: Files) {
    assert!(play(load(files)) == play(load(clean)));
}

/// For files whose resources are stored as other bytes, so that the game's hash differs.
#[track_caller]
fn assert_same_play(files: Files, clean: Files) {
    assert!(play(load(files)).senses == play(load(clean)).senses);
}
