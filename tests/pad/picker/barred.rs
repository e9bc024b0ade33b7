//! What is never suggested: swearing, debugging, and twins of menu items.

use super::{builder, play};
use crate::start;

const LOOKING: &str = r#"if (said("look", "wall")) { v60++; }"#;
const MENU: &str = r#"
    set.menu("File"); set.menu.item("Save", c1); set.menu.item("Instructions", c2); set.menu.item("Hurry", c3);
    submit.menu();"#;

fn suggested(setup: &str, everywhere: &str, words: &str) -> Vec<String> {
    start(builder(setup, LOOKING, everywhere, words), &[]).suggested()
}

#[test]
fn a_word_that_a_filter_catches_is_left_out_in_any_language_and_holds_no_command_up() {
    let everywhere = r#"
        if (isset(f5)) { display(2, 0, "Frak!"); }
        if (said("frak", "rol") || said("anyword", "frak", "rol") || said("anyword", "anyword", "frak", "rol")) {
            v61++;
        }"#;
    let room = format!(r#"{LOOKING} if (said("look", "frak")) {{ v62++; }}"#);
    let mut player = start(builder("", &room, everywhere, "frak"), &[]);
    assert_eq!(player.suggested(), ["look wall"]);
    assert_eq!(player.pad("x a a").var(60), 1);
}

#[test]
fn a_rude_group_is_left_out_wherever_it_stands_and_the_dictionary_keeps_it() {
    let room = r#"if (said("screw", "guard") || said("look", "ass") || said("look", "wall")) { v60++; }"#;
    let mut player = start(builder("", room, "", "fuck, screw\nass"), &[]);
    assert_eq!(player.suggested(), ["look wall"]);
    assert_eq!(player.pad("x r r a").offered(), ["a", "ass", "at"]);
}

#[test]
fn a_decent_group_keeps_its_place_under_a_decent_label() {
    let room = r#"
        if (said("look", "hen")) { print("A cock! The cock crows at the hen."); }
        if (said("smash", "wall")) { v60++; }"#;
    let mut player = start(builder("", room, "", "cock, hen\nfuck up, smash"), &[]);
    assert_eq!(player.suggested(), ["look hen", "smash wall"]);
}

#[test]
fn a_command_that_debugs_is_known_by_what_it_does() {
    let everywhere = r#"
        if (said("jump")) { get.num("Room:", v200); new.room.v(v200); }
        if (said("dance")) { show.pri.screen(); }
        if (said("sing")) { print("La la la."); }
        if (said("climb")) { print("Not now."); }
        if (said("throw", "key")) { drop("Key"); }"#;
    assert_eq!(suggested("", everywhere, ""), ["look wall", "climb", "sing", "throw key"]);
}

#[test]
fn a_debuggers_other_commands_and_the_one_that_starts_it_go_with_it() {
    let debugger = r#"
        if (said("jump")) { get.num("Room:", v200); new.room.v(v200); }
        if (said("dance")) { show.pri.screen(); }
        if (said("climb")) { show.mem(); }
        if (said("sing")) { toggle(f81); }"#;
    let everywhere = r#"if (said("throw", "key")) { set(f80); } if (isset(f80)) { call(99); }"#;
    for setup in ["", "set(f80);"] {
        let game = builder(setup, LOOKING, everywhere, "").logic(99, debugger);
        assert_eq!(start(game, &[]).suggested(), ["look wall"]);
    }
}

#[test]
fn a_room_may_ask_for_a_number() {
    let room = r#"if (said("use", "key")) { get.num("Floor:", v200); new.room.v(v200); }"#;
    assert_eq!(play(room, "").suggested(), ["use key"]);
}

#[test]
fn a_command_that_does_what_a_menu_item_does_is_left_out_where_the_menu_has_it() {
    let everywhere = r#"
        if (controller(c1)) { save.game(); }
        if (said("save") || said("save", "game")) { stop.sound(); save.game(); }
        if (controller(c2)) { print("Walk about."); }
        if (said("help")) { print("Walk about."); }
        if (controller(c3) || said("dance")) { v61 = 3; }"#;
    assert_eq!(suggested(MENU, everywhere, ""), ["look wall"]);
    assert_eq!(suggested("", everywhere, ""), ["look wall", "dance", "help", "save"]);
}

#[test]
fn a_verb_of_the_menus_stays_where_it_means_something_else() {
    let room = r#"if (said("save", "guard")) { v3 += 5; } if (said("save")) { print("Not here."); }"#;
    let everywhere = r#"if (controller(c1) || said("save")) { save.game(); }"#;
    assert_eq!(start(builder(MENU, room, everywhere, ""), &[]).suggested(), ["save guard"]);
}

#[test]
fn a_command_that_ends_the_game_is_no_twin_of_quit() {
    let room = r#"if (said("open", "door")) { print("You are free."); quit(1); }"#;
    let game = builder(MENU, room, "if (controller(c3)) { quit(0); }", "");
    assert_eq!(start(game, &[]).suggested(), ["open door"]);
}
