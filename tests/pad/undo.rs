//! Undo.

use agi_libretro::Buttons;

use crate::common::{Player, plain_picture};
use crate::{game, start};

const EVERYWHERE: &str = r#"
    if (said("get", "key")) { v3++; }
    if (said("die")) { set(f60); program.control(); print("You are dead."); }
    if (said("jump")) { v61 = v0; v61++; new.room.v(v61); }
    if (said("quit")) { quit(1); }
"#;

/// Room 3 is a cut scene, and room 4 has a pit a few steps to the right.
fn player() -> Player {
    let pit = "if (v50 == 90) { set(f60); program.control(); }";
    let scene = "program.control(); v62++; if (v62 == 5) { new.room(4); }";
    start(game("", "", EVERYWHERE).logic(2, "").logic(3, scene).logic(4, pit), &[])
}

impl Player {
    fn say(&mut self, line: &str) -> &mut Self {
        self.command(line).run(48)
    }
}

#[test]
fn it_goes_back_to_before_a_fatal_command_from_within_its_box() {
    let mut player = player();
    assert!(player.say("get key").say("die").pad("l").shows("Before \"die\""));
    assert!(!player.pad("a").flag(60) && !player.shows("dead"));
    assert_eq!((player.var(3), player.hold(Buttons::UP, 12).heading()), (1, 1));
}

#[test]
fn a_command_given_without_control_is_no_point_to_go_back_to() {
    let mut player = player();
    assert!(player.say("die").pad("a").say("get key").pad("l").shows("Before \"die\""));
    assert_eq!((player.pad("a").flag(60), player.var(3)), (false, 0));
}

#[test]
fn it_goes_back_to_the_entry_of_this_room_or_the_one_before_but_not_to_a_cut_scene() {
    for (presses, room, score) in [("l down a", 4, 2), ("l down down down down a", 2, 1)] {
        let mut player = player();
        player.say("get key").say("jump").say("get key").say("jump").say("get key");
        assert_eq!((player.var(0), player.var(3)), (4, 3));
        assert_eq!((player.pad(presses).var(0), player.var(3)), (room, score));
    }
}

#[test]
fn neither_a_death_room_nor_a_scene_that_starts_a_cycle_late_is_offered() {
    for scene in ["erase(o0);", "if (!isset(f5)) { program.control(); }"] {
        let mut player = start(game("", "", EVERYWHERE).logic(2, scene), &[]);
        assert!(player.say("jump").say("get key").pad("l").shows("Before \"jump\""));
        assert!(player.shows("room before") && !player.shows("this room"));
    }
}

#[test]
fn what_has_been_undone_is_not_offered_again() {
    let mut player = player();
    player.say("jump").say("get key").pad("l up a").pad("l");
    assert!(player.shows("Entering this room") && !player.shows("room before") && !player.shows("Before"));
}

#[test]
fn ego_stands_still_afterwards_even_if_it_came_in_walking() {
    let mut player = player();
    player.say("jump").hold(Buttons::RIGHT, 0).command("jump").run(120).hold(Buttons::empty(), 1);
    assert!(player.flag(60));
    assert!(!player.pad("l a").run(120).flag(60) && player.var(0) == 4);
}

#[test]
fn it_brings_back_a_game_that_has_ended() {
    let mut player = player();
    assert!(player.say("get key").say("quit").shows("has ended"));
    assert_eq!(player.pad("l a").say("get key").var(3), 2);
}

#[test]
fn a_title_screen_has_nothing_to_undo() {
    let mut player = Player::new(agi_libretro::Game::built_in().unwrap(), &[]);
    assert!(player.run(60).pad("l").shows("nothing to undo"));
}

#[test]
fn it_keeps_the_last_twelve_moments_and_the_entries_of_two_rooms() {
    let mut player = player();
    player.say("jump");
    for _ in 0..30 {
        player.say("get key");
    }
    let latest = player.state();
    for (presses, room, score) in [("l up up up a", 2, 18), ("l up up a", 2, 0), ("l up a", 1, 0)] {
        player.machine.load_state(&latest, agi_libretro::Origin::Player).unwrap();
        assert_eq!((player.pad(presses).var(0), player.var(3)), (room, score));
    }
}

#[test]
fn each_moment_shows_its_own_picture_and_score() {
    let paint = "if (isset(f5)) { load.pic(v0); draw.pic(v0); show.pic(); }";
    let rooms = game("", paint, EVERYWHERE).logic(2, paint);
    let mut player = start(rooms.picture_bytes(1, plain_picture(2)).picture_bytes(2, plain_picture(5)), &[]);
    player.say("get key").say("jump").pad("l");
    for (colour, details) in [(5, "Room 2"), (2, "Score 1"), (2, "Score 0")] {
        let (_, y) = player.place_of("Played");
        assert!(player.colour(20, y as usize) == colour && player.shows(details), "{details}");
        player.pad("down");
    }
}
