//! Working the open map by pad, keyboard and touch.

use agi_libretro::Origin;

use super::{OPEN_MAP, begin, explore, world};
use crate::common::{DOWN, ENTER, ESCAPE, F12, LEFT, Player, RIGHT, TAB, UP};

/// Three rooms in an L, of which only the first has an untried edge. Ego is in the last.
fn corner() -> Player {
    let mut player = explore(&[("N3 E2", ""), ("S3 W1", ""), ("N2", "")]);
    player.cross("E S");
    player
}

/// Twelve rows of twelve rooms, walked to and fro.
fn large() -> Player {
    let exits = |room: usize| match (room % 12, (room - 1) / 12 % 2) {
        (0, _) => format!("S{}", room + 1),
        (_, 0) => format!("E{}", room + 1),
        _ => format!("W{}", room + 1),
    };
    let exits: Vec<_> = (1..=144).map(exits).collect();
    let mut player = begin(world(&exits.iter().map(|exits| (exits.as_str(), "")).collect::<Vec<_>>()));
    for exit in &exits[..143] {
        player.cross(&exit[..1]);
    }
    player
}

#[test]
fn a_pad_moves_from_room_to_room_while_the_game_waits() {
    let mut player = corner();
    let cycles = player.pad(OPEN_MAP).var(52);
    assert!(player.shows("Room 3, you are here") && player.shows("3 seen"));
    assert!(player.pad("up").shows("South to Room 3.") && player.pad("left").shows("East to Room 2."));
    assert!(player.pad("left").shows("Room 1 ") && player.pad("y").shows("you are here"));
    assert!(player.pad("r").shows("Untried: north") && player.pad("r").shows("you are here"));
    assert!(player.var(52) == cycles && player.pad("b").var(52) > cycles);
}

#[test]
fn a_keyboard_does_the_same() {
    let mut player = corner();
    for key in [F12, DOWN, DOWN, DOWN, DOWN, RIGHT, ENTER, UP, LEFT] {
        player.key(key);
    }
    assert!(player.shows("East to Room 2.") && player.shows("Enter Zoom") && player.shows("Tab Untried"));
    assert!(player.key(TAB).shows("you are here") && !player.key(ESCAPE).shows("Room"));
}

#[test]
fn a_finger_chooses_a_room_and_works_the_buttons() {
    let mut player = corner();
    assert!(player.tap(300, 190).tap_on("Map").tap_on("1").shows("East to Room 2."));
    let near = player.count(1);
    assert!((1..near / 2).contains(&player.tap_on("Zoom").count(1)));
    assert!(player.tap_on("Untried").shows("you are here") && !player.tap_on("Close").shows("Room"));
}

#[test]
fn a_map_of_144_rooms_keeps_their_grid_and_follows_a_drag() {
    let mut player = large();
    assert!(player.pad(OPEN_MAP).shows("Room 144, you are here") && player.shows("144 seen"));
    assert!(player.pad("up up right").told().starts_with("Room 119."));

    player.tap(160, 80);
    let before = player.told();
    for step in 0..=8 {
        player.finger_down(220 - 15 * step, 40 + 8 * step);
    }
    assert_eq!(player.lift().told(), before);
    let number = |told: &str| told[5..].split('.').next().unwrap().parse::<u8>().unwrap() - 1;
    let row_before = number(&before) / 12;
    assert_eq!(number(&player.tap(160, 80).told()) / 12, row_before - 2);
}

#[test]
fn a_machine_that_has_never_drawn_the_map_agrees_with_one_that_has() {
    let mut player = large();
    player.pad(OPEN_MAP).pad("up a").run(100);
    let mut other = large();
    other.machine.save_ram().fill(0);
    other.machine.load_state(&player.state(), Origin::Rollback).unwrap();
    for button in ["up", "right", "l", "a", "b"] {
        assert!(other.pad(button).state() == player.pad(button).state(), "{button}");
        assert!(other.machine.pixels() == player.machine.pixels(), "{button}");
    }
}
