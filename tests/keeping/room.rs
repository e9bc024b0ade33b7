//! A save RAM that is full.

use agi_libretro::author::GameBuilder;
use agi_libretro::{NoticeKind, Origin};

use crate::common::*;
use crate::quest::*;
use crate::records::*;

/// Each of its saves takes a twentieth of the save RAM.
fn large(author: u8) -> GameBuilder {
    with_id(quest(author), &format!("GAME{author}")).max_objects(255)
}

fn fill(player: &mut Player) -> usize {
    (1..=12).take_while(|&score| !player.save(score).shows("was not saved")).count()
}

#[test]
fn it_says_which_saves_hold_the_room_and_deleting_one_frees_it() {
    let mut first = playing(large(1), &[]);
    assert_eq!(fill(&mut first), 12);
    let ram = playing(large(2).logic(91, ""), &first.ram()).save(1).save(2).ram();
    let mut player = playing(large(2), &ram);
    assert_eq!(fill(&mut player), 6);
    for line in [" 12 saves 151K  GAME1", "6 saves  76K  this game", "2 saves  26K  its other releases"] {
        assert!(player.shows(line), "{}", player.machine.screen_text());
    }
    assert!(
        player.heard(NoticeKind::Warning)[0]
            .contains("12 saves of GAME1, 6 saves of this game, 2 saves of its")
    );
    player.tap(ENTER).tap(F7).tap(DOWN).tap(DELETE).tap(ENTER).tap(ESCAPE);
    assert!(!player.save(99).shows("was not saved") && saved_scores(&player.ram()).contains(&99));
}

/// Six games' autosaves, which leave room for two saves.
fn crowded() -> Vec<u8> {
    (1..=6).fold(Vec::new(), |ram, author| playing(large(author), &ram).enter(3).enter(4).enter(5).ram())
}

#[test]
fn autosaves_give_way_to_a_players_save_and_each_games_newest_last() {
    let ram = crowded();
    assert_eq!(autosaves(&ram).len(), 18);
    let mut player = playing(large(7), &ram);
    assert_eq!(fill(&mut player), 12);
    let left = records(&player.ram());
    let games_with_autosave: std::collections::BTreeSet<_> =
        left.iter().filter(|record| record.kind == *b"AGAU").map(|record| record.game).collect();
    assert!(games_with_autosave.len() >= 6 && !autosaved_rooms(&player.ram()).contains(&3));
}

#[test]
fn a_rollback_brings_back_an_autosave_that_gave_way() {
    let mut player = playing(large(7), &crowded());
    let state = player.save(1).save(2).state();
    let before = player.ram();
    assert!(autosaves(&player.save(3).ram()).len() < autosaves(&before).len());
    player.machine.load_state(&state, Origin::Rollback).unwrap();
    assert!(player.ram() == before);
}

#[test]
fn a_map_gives_way_to_a_players_save_and_a_rollback_brings_it_back() {
    let has_map = |ram: &[u8]| records(ram).iter().any(|record| record.kind == *b"AGMP");
    let mut player = playing(quest(1), &[]);
    let mut kept = records(&player.visit(3).save(1).ram());
    kept.retain(|record| record.kind != *b"AGAU");
    let save_size = (saves(&player.ram())[0].len() + HEADER_SIZE).next_multiple_of(PAGE);
    let size = |record: &Record| (record.body.len() + HEADER_SIZE).next_multiple_of(PAGE);
    // A page less than a save needs stays free.
    let mut spare = player.ram().len() - kept.iter().map(size).sum::<usize>() - save_size;
    while spare > 0 {
        let length = spare.min(200 * PAGE);
        kept.push(Record {
            kind: *b"FILL",
            slot: 1,
            game: 0,
            sequence: 0,
            body: vec![0; length - HEADER_SIZE],
        });
        spare -= length;
    }

    let mut player = playing(quest(1), &ram_of(kept));
    let state = player.state();
    assert!(has_map(&player.ram()));
    assert!(saved_scores(&player.save(2).ram()) == [1, 2] && !has_map(&player.ram()));
    player.machine.load_state(&state, Origin::Rollback).unwrap();
    assert!(has_map(&player.ram()));
}

#[test]
fn an_autosave_never_takes_the_room_of_a_players_save() {
    let mut first = playing(large(1), &[]);
    fill(&mut first);
    let mut player = playing(large(2), &first.ram());
    fill(&mut player);
    let slots = saves(&player.ram());
    let ram = player.tap(ENTER).visit(3).visit(4).ram();
    assert!(saves(&ram) == slots && autosaves(&ram).is_empty());
}
