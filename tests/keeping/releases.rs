//! Saves follow the game, and not its hash.

use agi_libretro::author::GameBuilder;
use agi_libretro::{Game, NoticeKind, Origin};

use crate::common::*;
use crate::quest::*;
use crate::records::*;

const QUESTION: &str = "Is this save from this game?";
const NO_SAVES: &str = "There are no saved games";

fn saved(game: GameBuilder, score: u8) -> Vec<u8> {
    playing(game, &[]).save(score).ram()
}

fn restore_list(game: GameBuilder, ram: &[u8]) -> Player {
    let mut player = playing(game, ram);
    player.tap(F7);
    player
}

#[test]
fn the_save_of_another_release_is_marked_and_restores_with_no_question() {
    let ram = saved(quest(1), 50);
    let releases = [
        patched(1),
        quest(1).items("?; Test Thing = 2"),
        quest(1).picture(2, "color 9; fill 0,0"),
        quest(1).logic(3, "").logic(9, room_source(1, 9)).picture(9, "color 9; fill 0,0"),
        quest(1).v3("Q"),
    ];
    for (number, release) in releases.into_iter().enumerate() {
        let mut player = restore_list(release.logic(92, ""), &ram);
        assert_eq!(player.rows(), ["→ 1 * Room 2, score 50, 0:00:00"], "release {number}");
        assert!(player.shows("From another release of this game:"));
        assert_eq!(player.tap(ENTER).var(SCORE), 50, "release {number}");
    }
}

#[test]
fn a_save_made_before_a_missing_volume_was_fetched_restores() {
    let mut files = quest(1).build().unwrap();
    files.get_mut("PICDIR").unwrap().extend([0x10, 0, 0]);
    let mut damaged = load(Game::from_files(files.clone()).unwrap(), &[], &[]);
    let ram = damaged.run(3).tap(ENTER).save(50).ram();
    files.insert("VOL.1".into(), vec![0x12, 0x34, 1, 1, 0, 0xFF]);
    let mut whole = load(Game::from_files(files).unwrap(), &ram, &[]);
    assert_eq!(whole.run(3).tap(F7).tap(ENTER).var(SCORE), 50);
}

#[test]
fn games_from_one_template_never_see_each_others_saves() {
    let ram = playing(quest(1), &[]).save(50).visit(3).ram();
    for ram in [as_first_release_wrote(&ram), ram] {
        let mut other = restore_list(quest(2), &ram);
        assert!(other.shows(NO_SAVES) && !other.shows("Continue?"));
        assert_eq!(saved_scores(&other.tap(ENTER).save(7).ram()), [50, 7]);
    }
}

#[test]
fn games_with_different_ids_never_see_each_others_saves_however_alike_they_are() {
    let ram = saved(with_id(quest(1), "ONE"), 50);
    for ram in [as_first_release_wrote(&ram), ram] {
        assert!(restore_list(with_id(quest(1), "TWO"), &ram).shows(NO_SAVES));
        assert_eq!(restore_list(with_id(patched(1), "ONE"), &ram).tap(ENTER).var(SCORE), 50);
    }
}

#[test]
fn where_a_save_cannot_tell_one_question_is_asked_and_enter_means_yes() {
    let ram = as_first_release_wrote(&saved(quest(1), 50));
    let mut player = restore_list(patched(1), &ram);
    assert_eq!(player.rows(), ["→ 1 ? Room 2, score 50, 0:00:00"]);
    assert!(player.tap(ENTER).shows(QUESTION) && player.var(SCORE) == 0);
    assert!(player.tap(ESCAPE).shows("Restore which game?"));
    assert_eq!(player.tap(ENTER).tap(ENTER).var(SCORE), 50);
}

#[test]
fn restoring_starts_on_a_games_own_save_before_one_that_the_first_release_left_in_doubt() {
    let ram = playing(patched(1), &saved(quest(1), 50)).save(60).ram();
    let mut player = restore_list(quest(1), &as_first_release_wrote(&ram));
    assert!(player.shows("1 ? Room 2, score 60"));
    assert_eq!(player.tap(ENTER).var(SCORE), 50);
}

#[test]
fn a_doubtful_save_is_only_hidden_and_its_own_game_still_has_it() {
    let ram = as_first_release_wrote(&saved(quest(1), 50));
    let mut player = restore_list(patched(1), &ram);
    assert!(player.tap(DELETE).shows("Hide it") && player.tap(ENTER).shows(NO_SAVES));
    let ram = player.ram();
    assert!(restore_list(patched(1), &ram).shows(NO_SAVES) && restore_list(patched(2), &ram).shows(NO_SAVES));
    assert_eq!(restore_list(quest(1), &ram).tap(ENTER).var(SCORE), 50);
}

#[test]
fn saves_of_the_first_release_are_beyond_doubt_once_their_own_game_has_been_started() {
    let ram = at_title(quest(1), &as_first_release_wrote(&saved(quest(1), 50))).ram();
    assert_eq!(restore_list(patched(1), &ram).tap(ENTER).var(SCORE), 50);
}

#[test]
fn restoring_starts_on_the_newest_save_of_any_release_and_never_on_an_autosave() {
    let ram = playing(with_id(quest(1), "Q"), &[]).save(1).save(2).save(3).ram();
    let ram = playing(with_id(patched(1), "Q"), &ram).save(4).visit(3).ram();
    for ram in [as_first_release_wrote(&ram), ram] {
        for game in [quest(1), patched(1), patched(2)] {
            assert_eq!(restore_list(with_id(game, "Q"), &ram).tap(ENTER).var(SCORE), 4);
        }
        let ram = playing(with_id(quest(1), "Q"), &ram).save(5).ram();
        assert_eq!(restore_list(with_id(patched(1), "Q"), &ram).tap(ENTER).var(SCORE), 5);
    }
}

#[test]
fn items_keep_their_rooms_by_number_and_a_new_one_starts_where_its_release_puts_it() {
    let mut player = playing(quest(1).items("?; Kay = 2; Rope = 3"), &[]);
    player.machine.system_ram()[0x121] = 255;
    let ram = player.save(50).ram();
    let mut longer = playing(quest(1).items("?; Brass key = 2; Rope = 3; Lamp = 4"), &ram);
    longer.machine.system_ram()[0x123] = 255;
    longer.tap(F7).tap(ENTER);
    assert_eq!([1, 2, 3].map(|item| longer.item_room(item)), [255, 3, 4]);
    let mut shorter = restore_list(quest(1).items("?; Key = 2"), &ram);
    assert_eq!([1, 2].map(|item| shorter.tap(ENTER).item_room(item)), [255, 0]);
}

#[test]
fn a_save_that_needs_what_this_release_lacks_is_listed_and_says_why_it_is_refused() {
    let ram = playing(quest(1).logic(9, room_source(1, 9)).picture(9, "color 9; fill 0,0"), &[])
        .enter(9)
        .save(50)
        .ram();
    let mut player = restore_list(quest(1), &ram);
    player.tap(ENTER);
    assert!(player.heard(NoticeKind::Warning)[0].contains("it needs logic 9"));
    assert_eq!((player.tap(ENTER).command("win").run(3).var(SCORE), player.var(ROOM)), (1, 2));
}

#[test]
fn a_logic_whose_code_has_moved_starts_where_its_scan_start_now_is() {
    let with_room = |padding: &str| {
        quest(1).logic(2, format!("{} {padding} set.scan.start(); v60++;", room_source(1, 2)))
    };
    let ram = saved(with_room("v61++;"), 50);
    let mut player = restore_list(with_room("v61++; v61 += 200; v61 += 0;"), &ram);
    let turns = player.tap(ENTER).var(60);
    assert!(player.run(30).var(60) > turns && player.var(61) == 1);
    assert!(player.heard(NoticeKind::Fault).is_empty());
}

#[test]
fn a_copy_with_no_save_ram_restores_another_releases_save_from_a_state_alone() {
    let mut first = playing(patched(1), &saved(quest(1), 50));
    let mut copy = at_title(patched(1), &[]);
    copy.machine.load_state(&first.state(), Origin::Rollback).unwrap();
    for player in [&mut first, &mut copy] {
        assert_eq!(player.tap(F7).tap(ENTER).var(SCORE), 50);
    }
    assert!(first.state() == copy.state());
}

#[test]
fn every_save_of_a_full_save_ram_is_listed() {
    let save = records(&saved(quest(1), 50));
    let copy = |number: u8| {
        let mut body = save[0].body.clone();
        body[..31].copy_from_slice(format!("{:31}", format!("Copy, score {number}")).as_bytes());
        // Saves differ in their variables.
        body[100..260].iter_mut().for_each(|byte| *byte = number);
        Record { kind: *b"AGSV", slot: number % 12 + 1, game: (number / 12 + 1).into(), sequence: 1, body }
    };
    let mut player = restore_list(patched(1), &ram_of((0..90).map(copy)));
    let mut listed = 0;
    for _ in 0..8 {
        listed += player.rows().len();
        player.tap(RIGHT);
    }
    assert_eq!(listed, 90);
}
