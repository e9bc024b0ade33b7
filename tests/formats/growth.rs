//! A new field or a new feature needs no new format version: states that lack it still load.

use agi_libretro::{Buttons, Origin, StateError};

use crate::common::tour::tour;
use crate::common::*;

const SIZE_IN_HEADER: usize = 20;
const SECTIONS_IN_HEADER: usize = 24;
const SCORE: u8 = 3;

struct Section {
    tag: String,
    bytes: Vec<u8>,
}

fn number_at(bytes: &[u8], at: usize) -> usize {
    u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap()) as usize
}

/// The same state, with its sections changed.
fn rewritten(state: &[u8], change: impl FnOnce(&mut Vec<Section>)) -> Vec<u8> {
    let (start, mut rest) = state.split_at(number_at(state, SECTIONS_IN_HEADER));
    let mut sections = Vec::new();
    while let Some(header) = rest.split_off(..8) {
        let tag = String::from_utf8(header[..4].to_vec()).unwrap();
        let bytes = rest.split_off(..number_at(header, 4)).unwrap().to_vec();
        sections.push(Section { tag, bytes });
    }
    change(&mut sections);

    let mut state = start.to_vec();
    for Section { tag, bytes } in sections {
        state.extend(tag.bytes());
        state.extend((bytes.len() as u32).to_le_bytes());
        state.extend(bytes);
    }
    let size = state.len() as u32;
    state[SIZE_IN_HEADER..][..4].copy_from_slice(&size.to_le_bytes());
    state
}

fn with_section(state: &[u8], tag: &str, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    rewritten(state, |sections| {
        change(&mut sections.iter_mut().find(|section| section.tag == tag).unwrap().bytes)
    })
}

fn without_section(state: &[u8], tag: &str) -> Vec<u8> {
    rewritten(state, |sections| sections.retain(|section| section.tag != tag))
}

/// Whether it is saves, and not a struct.
fn holds_saves(section: &Section) -> bool {
    ["KEPT", "UPTS", "OFFR"].contains(&section.tag.as_str())
}

/// With a score of 1, a save, undo points and a line in its log.
fn well_on() -> Player {
    let mut player = Player::new(build(tour()), &[]);
    player.run(30).command("print").key(ENTER).run(5);
    player.key(F5).run(2).key(ENTER).text("Kept").key(ENTER).run(5);
    player
}

/// A player who has been somewhere else, so that nothing of theirs is zero by chance, loads a state.
fn loaded(state: &[u8]) -> Player {
    let mut player = Player::new(build(tour()), &[("agi_walking", "tap"), ("agi_random_seed", "7")]);
    player.run(30).command("take").run(5).command("leave").run(200).press(Buttons::X);
    player.machine.load_state(state, Origin::Rollback).unwrap();
    player
}

#[test]
fn short_sections_are_filled_with_zeros() {
    let mut player = well_on();
    let state = player.state();
    let shorter = rewritten(&state, |sections| {
        for section in sections.iter_mut().filter(|section| !holds_saves(section)) {
            let used = section.bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
            section.bytes.truncate(used);
        }
    });
    assert!(shorter.len() < state.len() - 5000);
    let mut other = loaded(&shorter);
    assert!(other.state() == state);
    assert!(other.run(60).state() == player.run(60).state());
}

#[test]
fn a_missing_section_is_all_zeros_and_the_game_goes_on() {
    let state = well_on().state();
    assert!(loaded(&state).press(Buttons::R).shows("Score 0, and"));
    let mut player = loaded(&without_section(&state, "MLOG"));
    assert!(player.press(Buttons::R).shows("Nothing has been said yet."));
    assert_eq!(player.press(Buttons::B).command("print").key(ENTER).run(5).var(SCORE), 2);
}

#[test]
fn the_game_needs_no_section_of_the_controls() {
    let mut player = well_on();
    let bare = rewritten(&player.state(), |sections| {
        let last_of_the_game = sections.iter().position(|section| section.tag == "DISP").unwrap();
        sections.truncate(last_of_the_game + 1);
    });
    let mut other = loaded(&bare);
    assert!(other.run(60).machine.system_ram() == player.run(60).machine.system_ram());
    assert!(other.machine.pixels() == player.machine.pixels());
}

#[test]
fn a_state_that_lacks_a_part_of_the_game_is_refused() {
    let mut player = well_on();
    let state = player.state();
    let refusal = player.machine.load_state(&without_section(&state, "SCEN"), Origin::Player);
    assert_eq!(refusal, Err(StateError::OutOfRange("the sections")));
    assert!(player.state() == state);
}

#[test]
fn unknown_sections_longer_sections_and_another_order_change_nothing() {
    let state = well_on().state();
    let later = rewritten(&state, |sections| {
        sections.iter_mut().filter(|section| !holds_saves(section)).for_each(|section| section.bytes.push(9));
        sections.insert(3, Section { tag: "HINT".into(), bytes: vec![7; 100] });
        sections.reverse();
    });
    assert!(loaded(&later).state() == state);
}

#[test]
fn a_panel_that_this_build_does_not_know_closes_and_the_game_stays() {
    let mut player = well_on();
    let state = player.press(Buttons::SELECT).state();
    let mut other = loaded(&with_section(&state, "PANL", |panel| panel[0] = 200));
    assert!(!other.run(1).shows("D-pad") && player.shows("D-pad"));
    assert_eq!(other.var(SCORE), 1);
}

#[test]
fn a_shelf_may_have_places_of_another_size() {
    let state = well_on().state();
    let narrow = with_section(&state, "UPTS", |shelf| {
        let old_stride = number_at(shelf, 0);
        let length_of = |place: &[u8]| usize::from(u16::from_le_bytes([place[0], place[1]]));
        let places: Vec<_> = shelf[4..].chunks(old_stride).map(<[u8]>::to_vec).collect();
        let stride = 6 + places.iter().map(|place| length_of(place)).max().unwrap();
        *shelf = (stride as u32).to_le_bytes().into();
        shelf.extend(places.iter().flat_map(|place| &place[..stride]));
    });
    assert!(narrow.len() < state.len());
    assert!(loaded(&narrow).state() == state);
}

#[test]
fn a_state_with_no_slots_takes_no_save_back() {
    let mut player = well_on();
    let state = without_section(&player.state(), "KEPT");
    player.machine.load_state(&state, Origin::Rollback).unwrap();
    assert!(player.key(F7).run(2).shows("1 - Kept"));
}

#[test]
fn a_walking_sprite_changes_few_bytes_of_a_state() {
    let game = stage("set.dir(ego, v200); ego_direction = 3;", "").view(0, "box 12 40 4");
    let mut player = Player::exact(game);
    let before = player.run(5).state();
    let pixels = player.machine.pixels().to_vec();
    let after = player.run(1).state();
    assert!(player.machine.pixels() != pixels);
    let changed = before.iter().zip(&after).filter(|(before, after)| before != after).count();
    assert!(changed < 20, "{changed} bytes changed, where the screen alone has 80");
}
