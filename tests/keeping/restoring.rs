//! What a restore does to undo, and to the frame's budget.

use agi_libretro::{Buttons, Origin};

use crate::common::*;
use crate::quest::*;

#[test]
fn undo_never_crosses_a_restore() {
    let ram = playing(quest(1), &[]).save(40).ram();
    let mut player = playing(quest(1), &ram);
    player.visit(3).command("win").run(9).visit(2).tap(F7).tap(ENTER).run(SETTLING);
    player.command("win").run(9).press(Buttons::L);
    assert!(
        player.shows("Before \"win\"") && player.shows("Entering this room") && !player.shows("room before")
    );
    assert_eq!(player.press(Buttons::DOWN).press(Buttons::A).run(3).var(SCORE), 40);
}

/// Room 3 draws a long picture forty times, and the last of them over it.
fn slow_room() -> Player {
    let long_line = [0, 0, 159, 167].repeat(4000);
    let picture = [&[0xF0, 1, 0xF6], &long_line[..], &[0xFF]].concat();
    let drawing =
        format!("script.size(100); v60 = 9; {} v60 = 6; draw.pic(v60);", "overlay.pic(v60);".repeat(40));
    let room = room_source(1, 3).replace("load.view(0);", &(drawing + "load.view(0);"));
    let mut player = playing(quest(1).picture_bytes(9, picture).logic(3, room), &[]);
    player.enter(3).save(40).enter(2).set_var(SCORE, 0);
    player
}

#[test]
fn a_room_that_takes_many_frames_to_draw_takes_as_many_to_restore() {
    let mut player = slow_room();
    player.tap(F7).key(ENTER);
    let frames = (0..100).take_while(|_| player.run(1).colour(160, 100) == 2).count();
    assert!((20..50).contains(&frames), "{frames}");
    assert_eq!((player.var(SCORE), player.colour(160, 100), player.colour(124, 120)), (40, 6, 14));
}

#[test]
fn a_state_from_the_middle_of_such_a_restore_goes_on_the_same() {
    let mut player = slow_room();
    let state = player.tap(F7).key(ENTER).run(10).state();
    let mut other = slow_room();
    other.machine.load_state(&state, Origin::Rollback).unwrap();
    assert!(other.run(50).state() == player.run(50).state());
    assert!(other.machine.pixels() == player.machine.pixels() && other.colour(160, 100) == 6);
}
