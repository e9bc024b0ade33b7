//! The nouns that the player can know.

use agi_libretro::Origin;

use super::{builder, play};
use crate::start;

const ITEMS: &str = "?\nKey = carried\nOil = carried\nCrown = 9";
const ANSWERS: &str = r#"
    if (said("look", "crown")) { print("Heavy."); }
    if (said("look", "key")) { print("Brass."); }
    if (said("throw", "crown")) { print("Never."); }"#;
const TELLING: &str = r#"if (said("talk", "guard")) { print("There are two CROWNS."); }"#;

#[test]
fn the_rooms_things_come_first_then_what_is_carried_then_the_rest() {
    let room = r#"
        if (isset(f5)) { display(2, 0, "The crown is lost."); }
        if (said("look", "wall") || said("look", "door")) { v60++; }"#;
    assert_eq!(play(room, ANSWERS).pad("x a").offered(), ["door", "wall", "key", "crown", "◄┘", "Enter"]);
}

#[test]
fn a_thing_from_elsewhere_is_offered_once_the_game_has_named_it() {
    let mut player = play(TELLING, ANSWERS);
    assert_eq!(player.suggested(), ["look key", "talk guard"]);
    player.pad("x right a a").pad("a");
    assert_eq!(player.suggested(), ["look key", "look crown", "talk guard", "throw crown"]);
}

#[test]
fn what_has_been_read_goes_with_a_state_and_outlasts_undo() {
    let mut player = play(TELLING, ANSWERS);
    let before = player.state();
    let after = player.pad("x right a a").pad("a").state();
    assert!(player.pad("l a").suggested().contains(&"look crown".into()));
    for (state, is_known) in [(before, false), (after, true)] {
        player.machine.load_state(&state, Origin::Player).unwrap();
        assert_eq!(player.run(1).suggested().contains(&"look crown".into()), is_known);
    }
}

#[test]
fn a_room_does_not_name_the_item_that_it_waits_for() {
    let room = r#"if (said("give", "crown")) { if (has("Crown")) { v3++; } else { print("With what?"); } }"#;
    assert_eq!(start(builder("", room, "", "").items(ITEMS), &[]).suggested(), ["give"]);
    assert_eq!(
        start(builder(r#"get("Crown");"#, room, "", "").items(ITEMS), &[]).suggested(),
        ["give crown"]
    );
}

#[test]
fn an_item_that_lies_in_the_room_is_of_the_room() {
    let game = builder("", "", ANSWERS, "").items("?\nCrown = 1");
    assert_eq!(start(game, &[]).suggested(), ["look crown", "throw crown"]);
}

#[test]
fn a_test_that_logic_0_keeps_for_this_room_is_the_rooms() {
    let everywhere = r#"
        if (v0 == 1 && said("look", "rope")) { v60++; }
        if (v0 == 2) { if (said("look", "crown")) { v60++; } }"#;
    assert_eq!(play("", everywhere).suggested(), ["look rope"]);
}

#[test]
fn a_logic_that_logic_0_calls_for_some_rooms_belongs_to_those() {
    let game = builder("", "", "if (v0 == 1 || v0 == 3) { call(8); } if (v0 == 2) { call(9); }", "")
        .logic(8, r#"if (said("look", "rope")) { v60++; }"#)
        .logic(9, r#"if (said("throw", "key") && posn(o0, 0, 0, 9, 9)) { v60++; }"#);
    assert_eq!(start(game, &[]).suggested(), ["look rope"]);
}

#[test]
fn an_item_whose_name_is_no_word_goes_by_the_noun_that_shows_it() {
    let everywhere = r#"if (said("look", "crown")) { if (has("Diadem")) { print("Heavy."); } }"#;
    let mut player = start(builder("", "", everywhere, "").items("?\nDiadem = carried"), &[]);
    assert_eq!(player.suggested(), ["look crown"]);
    assert_eq!(player.pad("x r").offered(), ["crown"]);
}

#[test]
fn a_password_that_is_told_elsewhere_is_offered_once_it_has_been_read() {
    let room = r#"if (said("xyzzy")) { v60++; } if (said("look")) { call(2); }"#;
    let mut player = start(builder("", room, "", "").logic(2, r#"print("Say xyzzy.");"#), &[]);
    assert_eq!(player.suggested(), ["look"]);
    assert_eq!(player.pad("x a").pad("a").suggested(), ["look", "xyzzy"]);
}

#[test]
fn a_lone_word_that_no_text_has_is_kept_back_if_it_acts_without_a_message() {
    let story = "You look at the wall, and it is of stone. ".repeat(12);
    let room = format!(
        r#"if (said("look")) {{ print("{story}"); }}
           if (said("xyzzy")) {{ drop("Key"); }}
           if (said("plugh")) {{ drop("Key"); print("It is gone."); }}
           if (said("jump")) {{ drop("Key"); }}"#
    );
    assert_eq!(start(builder("", &room, "", "plugh"), &[]).suggested(), ["look", "jump", "plugh"]);
}

#[test]
fn carried_items_are_offered_where_any_word_will_do() {
    let mut player = play(r#"if (said("give", "anyword", "guard")) { v60++; }"#, "");
    assert_eq!(player.suggested(), ["give key guard", "give oil guard"]);
    assert_eq!(player.pad("x a right a a").var(60), 1);
}

#[test]
fn a_joining_word_is_offered_where_any_will_do_between_two_things() {
    let game = builder("", r#"if (said("use", "key", "anyword", "door")) { v60++; }"#, "", "on");
    assert_eq!(start(game, &[]).suggested(), ["use key on door"]);
}
