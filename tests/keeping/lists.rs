//! What the save and restore dialogs show, and deleting in them.

use agi_libretro::{Buttons, Origin};

use crate::common::*;
use crate::quest::*;
use crate::records::*;

const EGO_COLOUR: u8 = 14;

/// How many pixels of the screen have a colour.
fn count(player: &Player, colour: u8) -> usize {
    player.machine.pixels().iter().filter(|&&pixel| pixel == EGA[usize::from(colour)]).count()
}

#[test]
fn the_chosen_save_shows_its_picture_room_score_and_time() {
    let mut player = playing(quest(1), &[]);
    player.enter(3).run(61 * 60).set_var(7, 90).save(5).enter(6).save(8).enter(2).tap(F7);
    assert!(player.shows("Room 6  ") && player.shows("Score 8 of 90"));
    assert!(count(&player, 6) > 5000 && count(&player, 3) == 0);
    player.tap(UP);
    assert!(player.shows("Score 5 of 90") && player.shows("Played 0:01:02"));
    assert!(count(&player, 3) > 5000 && count(&player, 6) == 0);
    assert_eq!(count(&player, EGO_COLOUR), 2 * 3 * 10, "ego, at a third of its size");
}

#[test]
fn looking_at_a_picture_changes_nothing_in_the_game() {
    let mut looking = playing(quest(1), &[]);
    let mut other = playing(quest(1), &[]);
    looking.save(5).enter(3).tap(F7).tap(ESCAPE);
    other.save(5).enter(3).run(8);
    assert!(looking.machine.pixels() == other.machine.pixels() && looking.var(ROOM) == 3);
}

#[test]
fn a_keyboard_a_pad_and_a_finger_can_each_delete_after_one_question() {
    let ways: [fn(&mut Player) -> &mut Player; 3] = [
        |player| player.tap(UP).tap(DELETE).tap(ESCAPE).tap(DELETE).tap(ENTER),
        |player| player.press(Buttons::UP).press(Buttons::Y).press(Buttons::A),
        |player| player.touch_text("▲").touch_text("DEL to delete").touch_text("ENTER to delete"),
    ];
    for way in ways {
        let mut player = playing(quest(1), &[]);
        way(player.save(1).save(2).save(3).tap(F7));
        assert_eq!(saved_scores(&player.ram()), [1, 3]);
        assert!(player.shows("Restore which game?"));
    }
}

#[test]
fn the_save_dialog_deletes_too_and_the_last_save_leaves_blank_save_ram() {
    let mut player = playing(quest(1), &[]);
    player.save(1).tap(F5).tap(DELETE);
    assert!(player.shows("This slot is free") && !player.shows("Delete this"));
    assert!(player.tap(UP).tap(DELETE).tap(ENTER).shows("Save the game in which slot?"));
    assert!(player.ram().iter().all(|&byte| byte == 0));
}

#[test]
fn a_rollback_brings_back_the_deleted_save_of_another_release() {
    let ram = playing(quest(1), &[]).save(1).ram();
    let mut player = playing(patched(1), &ram);
    let state = player.save(2).tap(F7).tap(DOWN).tap(DELETE).state();
    let before = player.ram();
    assert_eq!(saved_scores(&player.tap(ENTER).ram()), [2]);
    player.machine.load_state(&state, Origin::Rollback).unwrap();
    assert!(player.ram() == before && player.state() == state);
}

#[test]
fn a_dialog_in_a_loaded_state_never_overwrites_a_slot_that_it_showed_as_free() {
    for keys_before in 0..=1 {
        let mut player = playing(quest(1), &[]);
        let state = player.set_var(SCORE, 1).tap(F5).dismiss(keys_before).state();
        player.tap(ESCAPE).tap(ESCAPE).save(90).machine.load_state(&state, Origin::Player).unwrap();
        assert_eq!(saved_scores(&player.dismiss(2 - keys_before).ram()), [90, 1]);
    }
}

#[test]
fn with_no_slot_left_such_a_dialog_goes_back_to_its_list() {
    let mut player = playing(quest(1), &[]);
    let state = player.tap(F5).tap(ENTER).state();
    player.tap(ESCAPE).tap(ESCAPE);
    for score in 1..=12 {
        player.save(score);
    }
    let slots = saves(&player.ram());
    player.machine.load_state(&state, Origin::Player).unwrap();
    assert!(player.tap(ENTER).shows("Save the game in which slot?") && saves(&player.ram()) == slots);
}

#[test]
fn a_question_in_a_loaded_state_never_deletes_a_save_that_it_did_not_show() {
    let mut player = playing(quest(1), &[]);
    let state = player.save(1).tap(F7).tap(DELETE).state();
    player.tap(ENTER).tap(ENTER).tap(ESCAPE).save(90).machine.load_state(&state, Origin::Player).unwrap();
    assert_eq!(saved_scores(&player.tap(ENTER).ram()), [90]);
}
