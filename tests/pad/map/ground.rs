//! The overlay of the ground.

use std::ops::Range;

use agi_libretro::Origin;

use super::{begin, world};
use crate::common::{self, ENTER, Player};

const TOGGLE: &str = "select a down down down down down a";
const FLOOR: u8 = 15;
const WATER: u8 = 11;
const EXIT: u8 = 14;

/// A blue room with a wall across it at 60, and a pond from 100 120 to 130 140.
fn yard(exits: &str, code: &str) -> Player {
    let picture = "color 1; fill 0,0; color off; priority 0; line 0,60 159,60;
                   priority 3; line 100,120 130,120 130,140 100,140 100,120; fill 110,130";
    begin(world(&[(exits, code), ("", "")]).picture(1, picture))
}

impl Player {
    /// In a part of the picture.
    fn has(&self, colour: u8, columns: Range<usize>, rows: Range<usize>) -> bool {
        rows.into_iter().any(|y| columns.clone().any(|x| self.colour(2 * x, y + 8) == colour))
    }
}

#[test]
fn it_shows_the_floor_the_water_and_the_exits_until_it_is_turned_off() {
    let mut player = yard("N2 E2", "if (posn(o0, 20, 61, 30, 64)) { new.room(2); }");
    let plain = player.machine.pixels().to_vec();
    assert!(player.pad(TOGGLE).shows("Walk") && player.shows("Water") && player.shows("Exit"));
    assert!(player.has(FLOOR, 40..60, 70..90) && !player.has(FLOOR, 0..160, 0..60));
    assert!(player.has(WATER, 100..130, 120..140) && !player.has(WATER, 0..99, 0..168));
    assert!(player.has(EXIT, 150..160, 61..168) && player.has(EXIT, 20..34, 58..65));
    assert!(!player.has(EXIT, 0..160, 0..55) && !player.has(EXIT, 0..140, 70..168));
    assert!(player.pad("select a").shows("Hide the ground"));
    assert!(player.pad("b").pad(TOGGLE).machine.pixels() == plain);
}

#[test]
fn it_follows_a_block_a_door_that_opens_and_a_new_room() {
    let code = r#"if (said("jump")) { block(0, 110, 90, 167); set(f60); }
                  if (isset(f60) && posn(o0, 20, 61, 30, 64)) { new.room(2); }"#;
    let mut player = yard("", code);
    assert!(player.pad(TOGGLE).has(FLOOR, 20..70, 120..160) && !player.has(EXIT, 0..160, 0..168));
    player.command("jump").run(12);
    assert!(!player.has(FLOOR, 20..70, 120..160) && player.has(EXIT, 20..34, 58..65));
    assert!(player.go_in(2).has(FLOOR, 0..160, 40..60) && !player.has(WATER, 0..160, 0..168));
}

#[test]
fn text_boxes_and_ego_stay_in_front_of_it() {
    let code = r#"if (said("look")) { display(18, 22, "Deep water"); print("A long box, over the yard and its pond."); }"#;
    let mut plain = yard("E2", code);
    let mut player = yard("E2", code);
    plain.command("look").run(12);
    player.pad(TOGGLE).command("look").run(12);
    let pairs = plain.machine.pixels().iter().zip(player.machine.pixels()).take(320 * 176);
    let covered: Vec<_> =
        pairs.filter(|(before, after)| before != after).map(|(&before, _)| before).collect();
    assert!(covered.len() > 1000 && covered.iter().all(|&pixel| pixel == common::EGA[1]));
}

#[test]
fn it_never_goes_into_the_games_own_screen() {
    let mut plain = yard("E2", "");
    let mut player = yard("E2", "");
    plain.pad("select a down down down down down b").cross("E").key(ENTER);
    player.pad(TOGGLE).cross("E").key(ENTER);
    let differing = plain.state().iter().zip(player.state()).filter(|&(&one, other)| one != other).count();
    assert_eq!(differing, 1);

    plain.machine.load_state(&player.state(), Origin::Player).unwrap();
    assert!(plain.run(1).machine.pixels() == player.run(1).machine.pixels() && plain.shows("Water"));
}
