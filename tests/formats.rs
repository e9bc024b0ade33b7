//! What players stored with any release must open in every later one. `tests/formats/` has a sample
//! of each format version, and a released sample never changes.

mod common;

use std::path::{Path, PathBuf};

use agi_libretro::{Game, Origin};
use common::*;

/// The built-in game's beach, and its flag for having read the notice there.
const BEACH: u8 = 2;
const NOTICE_READ: u8 = 50;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(name)
}

fn start() -> Player {
    Player::new(Game::built_in().unwrap(), &[])
}

/// Opens the restore dialog, which must list the samples' save, and restores it.
fn restores_the_sample_save(player: &mut Player) {
    assert!(player.set_var(3, 0).key(F7).run(10).shows("1 - On the beach"));
    assert_eq!((player.key(ENTER).run(10).var(0), player.var(3), player.flag(NOTICE_READ)), (BEACH, 2, true));
}

#[test]
fn a_version_1_state_goes_on_from_inside_its_message_box() {
    let mut player = start();
    player.machine.load_state(&std::fs::read(sample("v1.state")).unwrap(), Origin::Rollback).unwrap();
    assert!(player.run(1).shows("TO THE NEW KEEPER") && player.var(0) == BEACH);
    assert!(!player.dismiss(4).shows("TO THE NEW KEEPER"));
    restores_the_sample_save(&mut player);
}

#[test]
fn version_1_save_ram_restores() {
    let mut player = start();
    player.machine.save_ram().copy_from_slice(&std::fs::read(sample("v1.srm")).unwrap());
    restores_the_sample_save(player.run(30).key(ENTER).run(30));
}

#[test]
fn the_formats_that_this_build_writes_have_samples() {
    let (state, save_ram) = play_for_samples();
    let sample_state = std::fs::read(sample(&format!("v{}.state", state[4]))).unwrap();
    assert_eq!(state.len(), sample_state.len(), "the layout has changed, so the version must");
    assert!(sample(&format!("v{}.srm", save_ram[4])).exists());
}

fn play_for_samples() -> (Vec<u8>, Vec<u8>) {
    let mut player = start();
    player.run(30).key(ENTER).run(30).command("read notice").run(10).dismiss(4);
    player.key(F5).run(10).key(ENTER).text("On the beach").key(ENTER).run(10).command("read notice").run(10);
    (player.state(), player.machine.save_ram().to_vec())
}

#[test]
#[ignore = "writes the samples of a new format version"]
fn write_missing_samples() {
    let (state, save_ram) = play_for_samples();
    for (extension, bytes) in [("state", state), ("srm", save_ram)] {
        let path = sample(&format!("v{}.{extension}", bytes[4]));
        if !path.exists() {
            std::fs::write(path, bytes).unwrap();
        }
    }
}
