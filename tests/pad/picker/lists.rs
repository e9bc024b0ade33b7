//! A list that is shown stays as it is, and follows from the state.

use agi_libretro::{Buttons, Origin};

use super::{builder, play};
use crate::common::{self, Player};

const ROOM: &str = r#"
    if (v50 > 85) { set(f60); }
    if (isset(f60) && isset(f5)) { v63++; }
    if (v52 == 8) { drop("Key"); set(f61); }
    if (!isset(f61) && said("look", "door")) { v60++; }
    if (isset(f61) && said("look", "crown")) { v61++; }
    if (said("look", "wall")) { v62++; }
"#;

#[test]
fn a_list_stays_as_it_is_while_the_second_player_plays_on() {
    for (presses, before, after) in [("x a", "door", "crown"), ("x r", "key", "oil")] {
        let mut player = play(ROOM, "");
        player.input.pads[1].buttons = Buttons::RIGHT;
        let shown = player.run(1).pad(presses).offered();
        assert_eq!(shown[0], before);
        assert!(player.run(60).flag(61));
        assert_eq!(player.offered(), shown);
        assert_eq!(player.pad("x").pad(presses).offered()[0], after);
    }
}

#[test]
fn a_new_machine_shows_the_list_of_a_state_and_makes_the_same_next_one() {
    let mut player = play(ROOM, "");
    let mut other = Player::new(common::build(builder("", ROOM, "", "")), &[]);
    other.machine.load_state(&player.pad("x").state(), Origin::Rollback).unwrap();
    assert_eq!(other.pad("a").offered(), ["door", "wall", "◄┘", "Enter"]);
    assert!(other.state() == player.pad("a").state());
}

#[test]
fn presses_in_every_other_frame_all_count() {
    let mut player = play(ROOM, "");
    for button in [Buttons::X, Buttons::A, Buttons::RIGHT, Buttons::A] {
        player.hold(button, 1).hold(Buttons::empty(), 1);
    }
    assert_eq!(player.run(12).commands(), ["look wall"]);
}
