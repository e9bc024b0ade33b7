//! What is never offered, and what is offered only after the rest.

use crate::finding::KEY_IN_CORNER;
use crate::{TO_THE_LEFT, TO_THE_RIGHT, rooms, start, world};

const WARNING: &str = "Save first";
const GOLD: &str = r#"if (said("get", "gold") && !isset(f52)) { set(f52); v3 += 10; }"#;

#[test]
fn points_that_kill_are_not_offered() {
    let at_once = r#"if (said("jump")) { set(f50); v3 += 5; new.room(9); }"#;
    let by_quitting = r#"if (said("jump")) { v3 += 5; print("Splat."); quit(1); }"#;
    let slowly = r#"
        if (said("eat", "apple") && !isset(f50)) { set(f50); v3 += 5; }
        if (isset(f50)) { v60++; if (v60 == 250) { new.room(9); } }"#;
    for death in [at_once, by_quitting, slowly] {
        assert_eq!(rooms(&[death]).told(), "nothing", "{death}");
    }
}

#[test]
fn a_theft_that_kills_at_the_door_is_not_offered() {
    let shop = format!("{GOLD} if (v2 == 2 && isset(f52)) {{ new.room(9); }} {TO_THE_RIGHT}");
    let mut player = rooms(&[&shop, TO_THE_LEFT]);
    player.follow_all();
    assert_eq!(player.score(), 0);
}

#[test]
fn the_last_points_are_offered_last_though_they_end_the_game() {
    let ending = r#"if (said("pull", "lever")) { v3 += 90; print("The end."); quit(1); }"#;
    let mut player = rooms(&[&format!("{ending} {TO_THE_RIGHT}"), &format!("{TO_THE_LEFT} {GOLD}")]);
    assert!(player.told().contains("get gold"));
    assert!(player.told().contains("It ends the game."));
    assert_eq!(player.score(), 100);
}

#[test]
fn a_debugging_command_is_not_offered() {
    let debugger = r#"
        if (said("tp")) { get.num("Room? ", v60); new.room.v(v60); }
        if (said("show", "var")) { show.mem(); set(f50); v3 += 5; }"#;
    assert_eq!(start(world(&["", GOLD], debugger), &[]).told(), "nothing");
}

#[test]
fn points_that_can_be_earned_again_are_not_offered() {
    let by_command = r#"if (said("sing")) { v3 += 2; }"#;
    assert_eq!(rooms(&[by_command]).told(), "nothing");
    let to_and_fro = r#"
        if (said("open", "door") && !isset(f50)) { set(f50); v3 += 2; }
        if (said("switch") && isset(f50)) { reset(f50); }"#;
    assert_eq!(rooms(&[to_and_fro]).told(), "nothing");
    let once_a_visit = format!(
        r#"if (isset(f5)) {{ reset(f50); }} if (said("sing") && !isset(f50)) {{ set(f50); v3 += 2; }} {TO_THE_RIGHT}"#
    );
    assert!(!rooms(&[&once_a_visit, TO_THE_LEFT]).follow_all().contains("sing"));
}

#[test]
fn points_that_shut_a_door_come_after_those_behind_it() {
    let lever = r#"
        if (said("pull", "lever") && !isset(f50)) { set(f50); v3 += 2; }
        if (v2 == 2 && !isset(f50)) { new.room(2); } if (v2 == 3) { new.room(3); }"#;
    let mut player = rooms(&[lever, &format!("{TO_THE_LEFT} {GOLD}"), "if (v2 == 1) { new.room(1); }"]);
    assert!(player.told().contains("get gold"));
    assert!(player.told().contains("pull lever"));
    assert_eq!(player.score(), 12);
}

#[test]
fn of_two_uses_for_an_item_the_better_is_offered_with_a_warning() {
    let eating = r#"if (said("eat", "apple") && has(i2)) { drop(i2); v3 += 1; }"#;
    let stable = format!(r#"{TO_THE_LEFT} if (said("give", "apple") && has(i2)) {{ drop(i2); v3 += 8; }}"#);
    let mut player = start(world(&[TO_THE_RIGHT, &stable], eating), &[]);
    let told = player.told();
    assert!(told.contains("give apple") && told.contains(WARNING), "{told}");
}

#[test]
fn what_is_left_to_do_comes_before_a_way_with_no_return() {
    let chute = r#"if (said("jump")) { new.room(3); }"#;
    let mut player =
        rooms(&[&format!("{chute} {TO_THE_RIGHT}"), &format!("{TO_THE_LEFT} {KEY_IN_CORNER}"), GOLD]);
    let first = player.told();
    assert!(first.contains("get key") && !first.contains(WARNING), "{first}");
    let second = player.told();
    assert!(second.contains("jump") && second.contains(WARNING), "{second}");
    player.follow_all();
    assert_eq!(player.score(), 15);
}
