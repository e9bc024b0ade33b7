use agi_libretro::{Buttons, Origin};

use crate::common::*;
use crate::quest::*;
use crate::records::*;

const MINUTE: usize = 60 * 60;

#[test]
fn the_last_three_rooms_are_kept_apart_from_the_slots_and_a_title_is_not() {
    let mut player = at_title(quest(1), &[]);
    assert!(records(&player.run(4 * MINUTE).ram()).is_empty());
    player.key(ENTER).run(SETTLING);
    for score in 1..=12 {
        player.save(score);
    }
    let slots = saves(&player.ram());
    let ram = player.visit(3).visit(4).visit(5).visit(6).ram();
    assert_eq!(autosaved_rooms(&ram), [4, 5, 6]);
    assert_eq!(saves(&ram), slots);
}

#[test]
fn one_is_made_every_three_minutes_and_idling_pushes_out_only_one() {
    let mut player = playing(quest(1), &[]);
    player.visit(3).visit(4).set_var(SCORE, 9);
    assert_eq!(autosaved_rooms(&player.run(2 * MINUTE).ram()), [3, 4]);
    assert_eq!(autosaved_rooms(&player.run(10 * MINUTE).ram()), [3, 4, 4]);
    assert_eq!(autosaved_rooms(&player.command("win").run(3 * MINUTE).ram()), [4, 4, 4]);
    assert_eq!(at_title(quest(1), &player.ram()).tap(F12).var(SCORE), 10);
}

#[test]
fn none_is_of_a_death_however_the_game_shows_it() {
    for death in DEATHS {
        let mut lingering = playing(quest(1), &[]);
        lingering.visit(3).die(death).run(4 * MINUTE);
        assert_eq!(autosaved_rooms(&lingering.ram()), [3], "death {death}");

        let mut doomed = playing(quest(1), &[]);
        doomed.visit(3).enter(4).run(3 * 60).die(death).run(10);
        assert_eq!(autosaved_rooms(&doomed.ram()), [3], "death {death}");
    }
}

#[test]
fn a_room_that_starts_with_a_cut_scene_is_saved_when_that_is_over() {
    let mut player = playing(quest(1), &[]);
    player.enter(3).die(DEATHS[0]).run(MINUTE);
    assert!(autosaves(&player.ram()).is_empty());
    assert_eq!(autosaved_rooms(&player.regain_control().run(SETTLING).ram()), [3]);
}

#[test]
fn a_game_that_takes_no_commands_is_saved_once_the_player_steers() {
    let mut player = playing(quest(1).logic(3, room_source(1, 3) + "prevent.input();"), &[]);
    assert!(autosaves(&player.visit(3).ram()).is_empty());
    assert_eq!(autosaved_rooms(&player.press(Buttons::LEFT).run(SETTLING).ram()), [3]);
}

#[test]
fn starting_a_game_and_leaving_it_in_its_first_room_pushes_out_none() {
    let ram = playing(quest(1), &[]).visit(3).visit(4).visit(5).ram();
    let mut player = playing(quest(1), &ram);
    assert!(autosaves(&player.run(10 * MINUTE).ram()) == autosaves(&ram));
    assert_eq!(autosaved_rooms(&player.visit(6).ram()), [4, 5, 6]);
}

#[test]
fn a_restore_makes_none() {
    let mut player = playing(quest(1), &[]);
    player.save(1).visit(3).visit(4).visit(5).tap(F7).tap(ENTER).run(TRIAL);
    assert_eq!((player.var(ROOM), autosaved_rooms(&player.ram())), (2, vec![3, 4, 5]));
}

#[test]
fn the_three_are_counted_over_all_releases() {
    let ram = playing(quest(1), &[]).visit(3).visit(4).visit(5).ram();
    let mut player = at_title(patched(1), &ram);
    assert_eq!(player.tap(F12).var(ROOM), 5);
    assert_eq!(autosaved_rooms(&player.visit(6).ram()), [4, 5, 6]);
    let ram = player.visit(7).visit(8).ram();
    assert_eq!(records(&ram).len(), 5, "three autosaves, one identity and one map");
}

#[test]
fn a_rollback_takes_back_an_autosave_or_its_withdrawal_byte_for_byte() {
    let earlier_release = playing(quest(1), &[]).visit(3).save(1).visit(4).ram();
    for ram in [&[][..], &earlier_release] {
        let mut player = playing(patched(1), ram);
        player.run(SETTLING);
        for room in 3..=8 {
            let play = |player: &mut Player| {
                if room == 7 {
                    player.die(DEATHS[0]).run(3)
                } else {
                    player.enter(room)
                };
                (player.state(), player.ram())
            };
            let state = player.state();
            let before = player.ram();
            let after = play(&mut player);
            player.machine.load_state(&state, Origin::Rollback).unwrap();
            assert!(player.ram() == before && player.state() == state, "room {room}");
            assert!(play(&mut player) == after && after.1 != before, "room {room}");
        }
    }
}

#[test]
fn rewinding_keeps_an_autosave() {
    let mut player = playing(quest(1), &[]);
    let state = player.visit(3).state();
    player.visit(4).machine.load_state(&state, Origin::Player).unwrap();
    assert_eq!(autosaved_rooms(&player.run(3).ram()), [3, 4]);
}

#[test]
fn the_restore_list_has_them_but_enter_alone_takes_none() {
    let mut player = playing(quest(1), &[]);
    player.visit(3).visit(4).enter(5).tap(F7);
    assert_eq!(player.rows().len(), 3);
    assert!(!player.tap(ENTER).shows("Autosaves") && player.var(ROOM) == 5);
    assert_eq!(player.tap(F7).tap(DOWN).tap(DOWN).tap(ENTER).var(ROOM), 4);
}
