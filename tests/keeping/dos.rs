//! A DOS save is imported once, and only into its own game.

use agi_libretro::author::GameBuilder;
use agi_libretro::{Game, Origin};

use crate::common::*;
use crate::disk::{Disk, files, zip};
use crate::quest::*;
use crate::records::*;

fn dos_save(game: GameBuilder, score: u8) -> Vec<u8> {
    saves(&playing(game, &[]).save(score).ram()).remove(0)
}

/// In a folder of zips, with a save among them.
fn beside(game: GameBuilder, save: &[u8]) -> Player {
    let disk = Disk::new();
    disk.file("SG.1", save);
    let mut player = load(Game::open(disk.file("game.zip", zip(&files(game)))).unwrap(), &[], &[]);
    player.run(3);
    player
}

#[test]
fn one_that_was_replaced_or_deleted_does_not_come_back_even_in_another_release() {
    let save = dos_save(quest(1), 5);
    let mut player = playing(quest(1).file("SG.1", &save), &[]);
    let replaced = player.set_var(SCORE, 90).tap(F5).tap(UP).tap(ENTER).tap(ENTER).ram();
    let deleted = playing(quest(1).file("SG.1", &save), &[]).tap(F7).tap(DELETE).tap(ENTER).ram();
    for game in [quest(1), patched(1)] {
        assert_eq!(saved_scores(&at_title(game.clone().file("SG.1", &save), &replaced).ram()), [90]);
        assert!(saves(&at_title(game.file("SG.1", &save), &deleted).ram()).is_empty());
    }
}

#[test]
fn one_that_dos_has_saved_over_is_new_but_never_ahead_of_the_players_own() {
    let ram = playing(quest(1).file("SG.1", dos_save(quest(1), 5)), &[]).save(90).ram();
    let mut player = playing(quest(1).file("SG.1", dos_save(quest(1), 6)), &ram);
    assert_eq!(saved_scores(&player.ram()), [5, 6, 90]);
    assert_eq!(player.tap(F7).tap(ENTER).var(SCORE), 90);
}

#[test]
fn one_among_the_games_own_files_restores_after_an_item_was_renamed() {
    let save = dos_save(quest(1).items("?; Kay"), 50);
    assert_eq!(playing(quest(1).items("?; Key").file("SG.1", save), &[]).tap(F7).tap(ENTER).var(SCORE), 50);
}

#[test]
fn one_beside_the_zips_goes_only_into_the_game_that_wrote_it() {
    let save = dos_save(quest(1), 50);
    assert_eq!(beside(quest(1), &save).tap(F7).tap(ENTER).var(SCORE), 50);
    // The same views and pictures, but another room.
    let twin = quest(1).logic(2, room_source(1, 2).replace("set.horizon(41)", "set.horizon(50)"));
    for stranger in [quest(2), twin] {
        assert!(records(&beside(stranger, &save).ram()).is_empty());
    }
}

#[test]
fn one_that_holds_too_little_to_tell_is_restored_after_a_question() {
    let save = saves(&at_title(quest(1), &[]).save(50).ram()).remove(0);
    let ram = beside(quest(2), &save).ram();
    let mut player = at_title(quest(2), &ram);
    assert!(player.tap(F7).tap(ENTER).shows("Is this save from this game?"));
    assert_eq!(player.tap(ENTER).var(SCORE), 50);
}

#[test]
fn a_rollback_to_before_the_first_frame_imports_it_again() {
    let mut player = load(build(quest(1).file("SG.1", dos_save(quest(1), 5))), &[], &[]);
    let start = player.state();
    let after = player.run(5).state();
    let ram = player.ram();
    player.machine.load_state(&start, Origin::Rollback).unwrap();
    assert!(player.run(5).state() == after && player.ram() == ram);
}

#[test]
fn one_from_before_the_first_room_is_known_by_its_game() {
    let game = || stage("set.key(0, 63, c1);", "if (controller(c1)) { save.game(); }");
    let save = saves(&at_title(game(), &[]).save(50).ram()).remove(0);
    assert_eq!(saved_scores(&beside(game(), &save).ram()), [50]);
}
