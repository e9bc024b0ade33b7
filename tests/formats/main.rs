//! What players stored with any release must open in every later one. This folder has samples
//! of each format version, and a released sample never changes. `docs/states.md` says how to add some.

#[path = "../common/mod.rs"]
mod common;
#[path = "../disk/mod.rs"]
mod disk;

mod files;
mod games;
mod growth;
mod identity;
mod kinds;
mod moves;
mod samples;
mod scenes;

use agi_libretro::{Game, Origin};
use common::*;

/// The built-in game's beach, and its flag for having read the notice there.
const BEACH: u8 = 2;
const NOTICE_READ: u8 = 50;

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
    player.machine.load_state(&files::read("v1.state"), Origin::Rollback).unwrap();
    assert!(player.run(1).shows("TO THE NEW KEEPER") && player.var(0) == BEACH);
    assert!(!player.dismiss(4).shows("TO THE NEW KEEPER"));
    restores_the_sample_save(&mut player);
}

#[test]
fn version_1_save_ram_restores() {
    let mut player = start();
    player.machine.save_ram().copy_from_slice(&files::read("v1.srm"));
    restores_the_sample_save(player.run(30).key(ENTER).run(30));
}
