//! What the built library gives a frontend's narrator to read.
#![cfg(not(any(feature = "zmachine", feature = "sci")))]

mod frontend;

use frontend::parlour::{self, RESTORE_KEY, SAVE_KEY};
use frontend::{Core, NETPLAY, PLAYER};

const TAB: u16 = 9;
const ENTER: u16 = 13;
const ESCAPE: u16 = 27;
const DELETE: u16 = 127;
const DOWN: u16 = 274;
const RIGHT: u16 = 275;

const MENUS: &str = r#"
    if (new_room) {
        set(f14); set(f13); get("coin"); get("old  key");
        set.menu(" File "); set.menu.item("Save     <F5>", c4); set.menu.item("-------------", c8);
        set.menu.item("Quit", c9); set.menu("Play"); set.menu.item("Pause", c10); submit.menu();
        disable.item(c8); disable.item(c9);
    }
    if (controller(c1)) { menu.input(); }
    if (controller(c2)) { status(); }
"#;
/// A row in each of three cycles, once the bell has been rung.
const LETTER: &str = r#"
    if (v60 > 0 && v60 < 9) { v60++; }
    if (said("ring", "bell")) { v60 = 1; clear.lines(5, 7, 0); }
    if (v60 == 2) { display(5, 3, "Dear Sir,   the bell"); }
    if (v60 == 3) { display(6, 3, "is out of"); }
    if (v60 == 4) { display(7, 3, "order."); }
"#;
const LETTER_READ: &str = "Dear Sir, the bell is out of order.";

/// A cycle takes three frames.
fn narrated(logic: &str) -> Core {
    let core = Core::new();
    core.set_option("agi_narrate", "on");
    let core = core.playing(parlour::with_rooms(logic).items("?; coin = 2; old  key = 2"));
    core.host().messages.retain(|message| !message.contains("Game Focus"));
    core
}

/// Since this was last asked.
fn told(core: &Core) -> Vec<String> {
    std::mem::take(&mut core.host().messages)
}

#[test]
fn rows_written_over_several_cycles_are_one_passage_and_are_told_again_when_asked_for() {
    let core = narrated(LETTER);
    for _ in 0..2 {
        assert_eq!(told(core.command("ring bell").run(300)), [LETTER_READ]);
    }
}

#[test]
fn text_that_comes_a_letter_at_a_time_is_told_once_it_is_whole() {
    let sentence = "See the tree";
    let letters = |place: usize| (place, &sentence[place..=place]);
    let beginnings = |place: usize| (0, &sentence[..=place]);
    for piece in [&letters as &dyn Fn(usize) -> (usize, &'static str), &beginnings] {
        let line = |place: usize| {
            let (column, text) = piece(place);
            format!("if (v106 == {}) {{ display(5, {column}, \"{text}\"); }}\n", place + 5)
        };
        let logic: String = (0..sentence.len()).map(line).collect();
        assert_eq!(told(narrated(&logic).run(300)), [sentence]);
    }
}

#[test]
fn clocks_counters_and_what_blinks_or_is_redrawn_are_told_once() {
    let blink = r#"v60++; if (v60 == 1) { display(9, 1, "Press a key"); }
                   if (v60 == 10) { clear.lines(9, 9, 0); } if (v60 == 20) { v60 = 0; }"#;
    let minutes = r#"if (v11 != v60) { v60 = v11; display(9, 1, "Time"); display(9, 9, "%v12:%v11|2"); }"#;
    let games = [
        (r#"display(9, 1, "Steps: %v61"); v61++;"#, "Steps: 0"),
        (r#"clear.lines(9, 9, 0); display(9, 1, "The parlour");"#, "The parlour"),
        (r#"display(9, 1, "The parlour");"#, "The parlour"),
        (blink, "Press a key"),
        (minutes, "Time 0:01"),
    ];
    for (logic, text) in games {
        let core = narrated(&format!(r#"{logic} if (said("read", "sign")) {{ print("Ring."); }}"#));
        core.run(600).command("read sign").run(600).tap(ENTER).run(600);
        assert_eq!(told(&core), [text, "Ring."]);
    }
}

#[test]
fn text_that_never_stands_still_is_not_told() {
    let banner = "Welcome to the parlour, where the bell is always rung";
    let line = |at: usize| format!("if (v60 == {at}) {{ display(9, 1, \"{}\"); }}\n", &banner[at..at + 10]);
    let lines: String = (0..40).map(line).collect();
    let core = narrated(&format!("{lines} v60++; if (v60 == 40) {{ v60 = 0; }}"));
    core.run(200).host().messages.clear();
    assert_eq!(told(core.run(1200)), [""; 0]);
}

#[test]
fn text_just_before_a_box_is_told_with_it() {
    let core = narrated(r#"if (said("read", "sign")) { display(9, 1, "The sign"); print("Ring."); }"#);
    assert_eq!(told(core.command("read sign").run(100)), ["The sign. Ring."]);
}

#[test]
fn the_menu_tells_its_name_and_each_item_that_is_selected() {
    let core = narrated(MENUS);
    core.tap(ESCAPE).run(6).tap(DOWN).tap(DOWN).tap(RIGHT).tap(DOWN).tap(ESCAPE);
    assert_eq!(told(&core), ["File menu. Save <F5>", "Separator", "Quit, disabled", "Play menu. Pause"]);
}

#[test]
fn the_inventory_tells_its_list_and_the_selection() {
    let core = narrated(MENUS);
    assert_eq!(
        told(core.tap(TAB).tap(RIGHT).tap(RIGHT)),
        ["You are carrying: coin, old key. coin", "old key"]
    );
    assert_eq!(told(narrated("if (controller(c2)) { status(); }").tap(TAB)), ["You are carrying: nothing"]);
}

#[test]
fn the_lists_of_saves_tell_the_chosen_line() {
    let core = narrated("");
    assert_eq!(told(core.tap(RESTORE_KEY).tap(ENTER)), ["There are no saved games to restore."]);
    assert_eq!(told(core.tap(SAVE_KEY).tap(DOWN)), ["Save in which slot? Slot 1: free", "Slot 2: free"]);
    assert!(
        told(core.tap(ENTER))[0].starts_with("Keep this description, or type one. Slot 2: Room 1, score 0")
    );
    core.command("hall").host().messages.clear();
    let lines = told(core.tap(RESTORE_KEY).tap(DELETE));
    assert!(lines[0].starts_with("Restore which game? Slot 2: hall. Room 1. Score 0."), "{lines:?}");
    assert!(lines[1].starts_with("Delete this save? Slot 2: hall."), "{lines:?}");
}

#[test]
fn nothing_is_told_twice_under_run_ahead() {
    let core = narrated(&format!("{MENUS}{LETTER}"));
    core.type_at_once("ring bell").key(ENTER, true).run_ahead(100).key(ENTER, false);
    for key in [ESCAPE, DOWN, DOWN] {
        core.key(key, true).run_ahead(6).key(key, false).run_ahead(6);
    }
    assert_eq!(told(&core), [LETTER_READ, "File menu. Save <F5>", "Separator", "Quit, disabled"]);
}

#[test]
fn nothing_is_told_twice_after_a_rollback_into_or_past_a_passage() {
    for depth in [4, 10, 60] {
        let core = narrated(LETTER);
        let state = core.type_at_once("ring bell\n").run(4).state(NETPLAY);
        assert_eq!(told(core.run(depth).load_state(&state, NETPLAY).run(200)), [LETTER_READ]);
    }
}

#[test]
fn the_option_changes_nothing_but_what_is_told() {
    let [silent, spoken] = ["off", "on"].map(|value| {
        let core = narrated(&format!("{MENUS}{LETTER}"));
        core.set_option("agi_narrate", value).command("ring bell").run(100).tap(ESCAPE).run(6).tap(DOWN);
        (core.state(PLAYER), told(&core).len())
    });
    assert!(silent.0 == spoken.0);
    assert_eq!([silent.1, spoken.1], [0, 3]);
}
