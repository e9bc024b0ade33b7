//! Which verbs the picker opens on, and in what order.

use super::{builder, play};
use crate::start;

#[test]
fn the_common_verbs_come_first_in_their_order_and_the_rest_in_the_alphabets() {
    let room = r#"
        if (said("throw", "key") || said("talk", "guard") || said("jump") || said("open", "door")) { v60++; }
        if (said("climb", "wall") || said("get", "rope") || said("look")) { v61++; }"#;
    let mut player = play(room, r#"if (said("dance")) { v62++; }"#);
    assert_eq!(player.pad("x").offered(), ["look", "get", "open", "talk", "climb", "dance", "jump", "throw"]);
}

#[test]
fn a_common_verb_has_one_place_in_every_room_even_where_it_is_of_no_use() {
    let first = r#"if (said("talk", "guard")) { new.room(2); }"#;
    let second = r#"if (said("look", "wall") || said("open", "door") || said("climb", "wall")) { v60++; }"#;
    let mut player = start(builder("", first, "", "").logic(2, second), &[]);
    assert_eq!(player.pad("x").offered(), ["look", "open", "talk"]);
    assert_eq!(player.pad("left a a").pad("x").offered(), ["look", "open", "talk", "climb"]);
}

#[test]
fn a_verb_that_many_rooms_listen_for_is_common_too() {
    let mut game = builder("", r#"if (said("look") || said("dance")) { v60++; }"#, "", "");
    for room in 2..6 {
        game = game.logic(room, r#"if (said("throw", "key")) { v60++; }"#);
    }
    assert_eq!(start(game, &[]).pad("x").offered(), ["look", "throw", "dance"]);
}

#[test]
fn the_tests_of_a_logic_that_is_loaded_only_for_its_call_count() {
    let game = builder("", "call(9);", "", "").logic(9, r#"if (said("jump")) { v60++; }"#);
    assert_eq!(start(game, &[]).pad("x a").var(60), 1);
}

#[test]
fn a_verb_that_the_whole_game_only_turns_down_is_left_out() {
    let everywhere = r#"
        if (said("throw", "anyword") || said("climb", "rol")) { print("You cannot."); }
        if (said("dance")) { print("Dance with whom?"); }
        if (said("sing")) { print("La la la."); }"#;
    assert_eq!(play("", everywhere).suggested(), ["sing"]);
}

#[test]
fn a_noun_is_no_verb_where_a_verb_before_it_does_the_same() {
    let room = r#"if (said("wall") || said("look", "wall")) { print("The wall is high."); }"#;
    assert_eq!(play(room, "").suggested(), ["look wall"]);
}

#[test]
fn a_test_that_takes_any_verb_is_offered_after_use() {
    let room = r#"if (said("anyword", "key", "door")) { v60++; } if (said("use", "rope") || said("look")) { v61++; }"#;
    assert_eq!(play(room, "").suggested(), ["look", "use key door", "use rope"]);
}
