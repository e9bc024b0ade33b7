//! Walking with the D-pad and the stick.

mod doors;
mod grounds;
mod holding;
mod pointing;

use agi_libretro::Buttons;

use crate::common::RIGHT;
use crate::{game, room, start};

const NOTHING: Buttons = Buttons::empty();
const TAP: &[(&str, &str)] = &[("agi_walking", "tap")];

#[test]
fn ego_walks_while_a_direction_is_held() {
    let mut player = room("");
    assert_eq!(player.hold(Buttons::UP | Buttons::LEFT, 60).heading(), 8);
    assert_eq!(player.hold(NOTHING, 12).heading(), 0);
    assert_eq!(player.run(60).ego(), (70, 90));
}

#[test]
fn a_tap_shorter_than_a_cycle_takes_one_step() {
    for wait in 0..6 {
        assert_eq!(room("").run(wait).pad("right").run(30).ego(), (81, 100));
    }
}

#[test]
fn the_stick_has_eight_directions_and_a_dead_zone() {
    let mut player = room("");
    let leans = [[5, -30], [20, -20], [30, 9], [14, 26], [0, 20], [-20, 20], [-32, 0], [-20, -20], [6, 6]];
    for (lean, heading) in leans.into_iter().zip([1, 2, 3, 4, 5, 6, 7, 8, 0]) {
        player.input.pads[0].stick = lean.map(|part| part * 1000);
        assert_eq!(player.run(7).heading(), heading);
    }
}

#[test]
fn letting_go_during_a_box_stops_ego() {
    let mut player = room(r#"if (v50 == 83 && !isset(f60)) { set(f60); print("Halt."); }"#);
    assert!(player.hold(Buttons::RIGHT, 40).shows("Halt."));
    assert_eq!(player.hold(NOTHING, 5).pad("a").heading(), 0);
}

#[test]
fn a_held_direction_carries_on_into_a_room_that_stops_ego() {
    let builder = game("", "if (v50 == 83) { new.room(2); }", "").logic(2, "if (isset(f5)) { v6 = 0; }");
    let mut player = start(builder, &[]);
    assert_eq!((player.hold(Buttons::RIGHT, 36).var(0), player.heading()), (2, 3));
}

#[test]
fn the_pad_waits_while_the_game_walks_ego_and_then_has_its_way() {
    for (held, heading) in [(Buttons::UP, 1), (NOTHING, 0)] {
        let mut player = room("if (v50 == 82 && !isset(f60)) { set(f60); move.obj(o0, 90, 100, 1, f61); }");
        assert_eq!(player.hold(Buttons::RIGHT, 24).hold(held, 18).heading(), 3);
        assert_eq!((player.run(60).ego().0, player.heading()), (90, heading));
    }
}

#[test]
fn a_game_that_reads_directions_as_a_cursor_gets_one_for_each_press() {
    let mut player = room("if (v6 == 5) { v60++; v6 = 0; }");
    assert_eq!(player.hold(Buttons::DOWN, 16).hold(NOTHING, 12).var(60), 1);
    assert!(player.hold(Buttons::DOWN, 60).var(60) > 4);
}

#[test]
fn an_idle_pad_does_not_stop_a_keyboards_walk() {
    assert_eq!(room("").pad("up").key(RIGHT).run(60).heading(), 3);
}

#[test]
fn a_tap_starts_ego_and_the_same_tap_or_b_stops_it() {
    let mut player = start(game("", "", ""), TAP);
    assert_eq!(
        ["right", "up", "up", "left", "b"].map(|button| player.pad(button).heading()),
        [3, 1, 0, 7, 0]
    );
}

#[test]
fn a_diagonal_tap_survives_a_thumb_that_rolls_on_and_off() {
    let mut player = start(game("", "", ""), TAP);
    for heading in [2, 0] {
        player.hold(Buttons::UP, 3).hold(Buttons::UP | Buttons::RIGHT, 6).hold(Buttons::RIGHT, 3);
        assert_eq!(player.hold(NOTHING, 12).heading(), heading);
    }
}

#[test]
fn hold_key_stops_ego_on_release_in_both_modes() {
    for mode in ["hold", "tap"] {
        let mut player =
            start(game("hold.key();", "", ""), &[("agi_walking", mode), ("agi_profile", "3.002.149")]);
        assert_eq!((player.hold(Buttons::LEFT, 30).heading(), player.hold(NOTHING, 12).heading()), (7, 0));
    }
}
