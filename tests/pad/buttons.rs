//! The buttons that stand for the game's keys, and the message log.

use crate::{game, room, start};

const MENU: &str = r#"set.menu("File"); set.menu.item("Things", c1); set.menu.item("Wave <Alt-W>", c3);
                      submit.menu(); set(f14);"#;
const ACTIONS: &str = "if (controller(c1)) { status(); } if (controller(c2)) { menu.input(); }
                       if (controller(c3)) { v60++; }";

#[test]
fn y_and_start_work_whichever_keys_the_game_maps() {
    for keys in [
        "set.key(9, 0, c1); set.key(27, 0, c2);",
        "set.key(0, 62, c1); set.key(9, 0, c2); set.key(27, 0, c3);",
    ] {
        let mut player = start(game(&format!("{keys} {MENU}"), "", ACTIONS), &[]);
        assert!(player.pad("y").shows("You are carrying") && !player.pad("y").shows("You are carrying"));
        assert!(player.pad("start").run(6).shows("Things") && !player.pad("start").shows("Things"));
        assert_eq!(player.var(60), 0);
    }
}

#[test]
fn y_finds_an_inventory_that_only_the_menu_or_a_command_opens() {
    assert!(start(game(MENU, "", ACTIONS), &[]).pad("y").shows("You are carrying"));
    assert!(room(r#"if (said("look", "key")) { status(); }"#).pad("y").shows("You are carrying"));
    assert_eq!(room("").pad("y").commands(), ["inventory"]);
}

#[test]
fn b_start_and_the_joystick_buttons_leave_play_alone_where_they_mean_nothing() {
    let mut player = start(game(&format!("set.key(27, 0, c2); {MENU}"), "", ACTIONS), &[]);
    let screen = player.machine.screen_text();
    assert_eq!(player.pad("b l3 r3").run(12).machine.screen_text(), screen);
    assert_eq!(room("").pad("b start").machine.screen_text(), screen);
}

#[test]
fn titles_that_wait_for_any_key_enter_or_escape_can_be_passed() {
    let waits = [
        ("wait: if (!have.key()) { goto(wait); } v60 = 1;", "a b y start"),
        ("if (v19 == 13) { v60 = 1; }", "a"),
        ("if (v19 == 27) { v60 = 1; }", "b start"),
        ("set.key(27, 0, c1); if (controller(c1)) { v60 = 1; }", "b start"),
    ];
    for (code, buttons) in waits {
        for button in buttons.split(' ') {
            let mut player = room(&format!("prevent.input(); erase(o0); {code}"));
            assert_eq!((player.var(60), player.pad(button).var(60)), (0, 1), "{button} at {code}");
        }
    }
}

#[test]
fn the_games_keys_are_listed_with_their_menu_names() {
    let keys = "set.key(0, 96, c9); set.key(0, 17, c3); set.key(5, 0, c8);";
    let mut player = start(game(&format!("{keys} {MENU}"), "", ACTIONS), &[]);
    assert!(player.pad("r2").shows("Alt-W      Wave\n\n  Ctrl-F3\n\n  Ctrl-E\n"));
    assert_eq!(player.pad("a").var(60), 1);
}

#[test]
fn the_joystick_buttons_click_and_double_click() {
    let keys = "set.key(1, 1, c1); set.key(1, 2, c2); set.key(1, 3, c3); set.key(1, 4, c4);";
    let counting: String = (1..=4).map(|it| format!("if (controller(c{it})) {{ v6{it}++; }}")).collect();
    let counts = |player: &mut crate::Player| [61, 62, 63, 64].map(|var| player.var(var));
    let mut player = start(game(keys, &counting, ""), &[]);
    assert_eq!(counts(player.pad("l3").pad("l3").pad("r3")), [2, 1, 0, 0]);

    let mut player = start(game(&format!("{keys} set(f8); v15 = 10;"), &counting, ""), &[]);
    assert_eq!(counts(player.pad("l3")), [0; 4]);
    assert_eq!(counts(player.pad("l3").pad("r3 r3").run(60)), [0, 0, 1, 1]);
    assert_eq!(counts(player.pad("r3").run(30)), [0, 1, 1, 1]);
}

#[test]
fn the_log_scrolls_back_through_messages_and_commands_and_forgets_the_oldest() {
    let mut player =
        room(r#"if (said("look")) { v60++; print("Message %v60 goes on, and on, and on, and ends."); }"#);
    assert!(player.pad("r").shows("Nothing has been said"));
    player.pad("b");
    for _ in 0..150 {
        player.pad("x a").pad("a");
    }
    assert!(player.pad("r").shows(">look\n  Message 150 goes on, and on, and on,\n  and ends.\n"));
    assert!(!player.pad("left").shows("Message 150") && player.shows("Message 143"));
    player.hold(agi_libretro::Buttons::LEFT, 200);
    assert!(player.shows("Message 32 ") && !player.shows("Message 31 "), "{}", player.machine.screen_text());
}
