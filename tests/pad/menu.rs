//! The core's menu, the first tips, and the names of buttons in dialogs.

use agi_libretro::{Buttons, NoticeKind, Origin};

use crate::common::{self, DOWN, ENTER, ESCAPE, F12, Player, RIGHT, TAB};
use crate::{game, room, start};

const SETUP: &str = r#"set.key(9, 0, c1); set.key(27, 0, c2); set(f14);
                       set.menu("File"); set.menu.item("Wave", c3); submit.menu();"#;
const ACTIONS: &str = r#"if (controller(c1)) { status(); } if (controller(c2)) { menu.input(); }
                         if (said("look")) { print("A box."); }"#;

/// Each entry's name, row and column, and something that it shows.
const ENTRIES: [(&str, usize, usize, &str); 10] = [
    ("Undo", 0, 0, "go back to when"),
    ("Message log", 0, 1, "Nothing has been said"),
    ("Pick words", 1, 0, "Recent"),
    ("Inventory", 2, 0, "You are carrying"),
    ("The game's menu", 2, 1, "Wave"),
    ("The game's keys", 3, 0, "Tab"),
    ("Calibrate stick", 3, 1, "centre your"),
    ("Map", 4, 1, "you are here"),
    ("Show the ground", 5, 0, "Water"),
    ("Hint", 5, 1, "Tell more"),
];

fn player() -> Player {
    let mut player = start(game(SETUP, "", ACTIONS), &[]);
    player.run(20);
    player
}

#[test]
fn a_pad_a_keyboard_and_a_finger_reach_every_entry() {
    for (name, row, column, shown) in ENTRIES {
        let moves = ["down ".repeat(row), "right ".repeat(column)].concat();
        assert!(player().pad(&format!("select a {moves}a")).run(6).shows(shown), "{name} by pad");

        let mut typist = player();
        for key in [&[F12][..], &[DOWN].repeat(row), &[RIGHT].repeat(column), &[ENTER]].concat() {
            typist.key(key);
        }
        assert!(typist.run(18).shows(shown), "{name} by keyboard");

        assert!(player().tap(300, 190).tap_on(name).run(6).shows(shown), "{name} by finger");
    }
}

#[test]
fn select_opens_on_help_and_each_device_has_its_own() {
    let mut player = player();
    assert!(player.pad("select").shows("X       Pick words") && !player.pad("select").shows("Help"));
    assert!(player.key(F12).key(TAB).shows("Type a command") && !player.key(F12).shows("Help"));
    assert!(
        player.tap(300, 190).tap_on("Help").shows("Two fingers") && !player.tap_on("Close").shows("Help")
    );
}

#[test]
fn it_opens_over_a_message_and_pauses_the_game() {
    let mut player = player();
    player.command("look").run(12);
    assert!(player.key(F12).key(DOWN).key(DOWN).key(ENTER).run(12).shows("You are carrying"));
    let cycles = player.key(ENTER).run(12).key(F12).var(52);
    assert_eq!(player.run(60).var(52), cycles);
    assert!(player.key(ESCAPE).run(12).var(52) > cycles && !player.shows("Wave"));
}

#[test]
fn an_entry_that_cannot_be_used_does_nothing() {
    let mut player = room("prevent.input();");
    assert!(player.pad("select a down a").shows("Calibrate stick"));
}

#[test]
fn a_keyboard_player_sees_only_the_game() {
    let mut player = player();
    player.command("look").run(12).key(ENTER).key(RIGHT).text("oak zz").run(30);
    assert_eq!(
        player.machine.screen_text().split_whitespace().collect::<Vec<_>>(),
        ["Score:0", "of", "0", "Sound:on", ">oak", "zz"]
    );
    assert!(player.heard(NoticeKind::Tip).is_empty());
}

#[test]
fn the_first_press_and_the_first_touch_each_give_a_tip_once_and_still_act() {
    let mut player = player();
    let before = player.state();
    assert!(player.pad("x").shows("Recent"));
    assert_eq!(player.pad("b").tap(200, 108).run(200).ego(), (97, 100));
    player.machine.load_state(&before, Origin::Player).unwrap();
    player.pad("b").tap(100, 108).machine.reset(&common::settings(&[]));
    let tips = player.pad("b").heard(NoticeKind::Tip);
    assert!(
        matches!(tips[..], [pad, finger] if pad.contains("Select") && finger.contains("Menu")),
        "{tips:?}"
    );
}

#[test]
fn the_interpreters_own_boxes_name_the_device_that_is_in_use() {
    let boxes = [
        ("quit(0);", "Press ENTER to quit.", "Press A to quit."),
        ("quit(0);", "Press ESC to keep playing.", "Press B to keep playing."),
        ("restart.game();", "Press ESC to continue", "Press B to continue"),
        ("pause();", "Press Enter to continue.", "Press A to continue."),
        ("quit(1);", "Press ENTER to play again.", "Press A to play again."),
        ("new.room(9);", "Press ENTER to restore.", "Press A to restore."),
        ("set(f13); status();", "Press ENTER to select, ESC to cancel", "Press A to select, B to cancel"),
        ("status();", "Press a key to return", "Press A to return"),
        ("save.game();", "ENTER to choose", "A to choose"),
    ];
    for (action, for_keyboard, for_pad) in boxes {
        let code = format!(r#"if (said("look")) {{ {action} }}"#);
        assert!(room(&code).command("look").run(12).shows(for_keyboard), "{action}");
        let mut player = room(&code);
        let screen = player.pad("x a").machine.screen_text();
        assert!(screen.contains(for_pad) && !screen.contains("ENTER") && !screen.contains("ESC"), "{screen}");
    }
}

#[test]
fn a_games_own_message_keeps_its_words() {
    assert!(
        room(r#"if (said("look")) { print("Press ENTER to go."); }"#).pad("x a").shows("Press ENTER to go.")
    );
}

#[test]
fn a_narrator_is_told_each_selection_once() {
    let mut player = player();
    player.press(Buttons::SELECT).pad("a").pad("right").run(60);
    let told = player.heard(NoticeKind::Selection);
    assert!(told[0].starts_with("D-pad Walk"));
    assert_eq!(told[1..], ["Undo", "Message log"]);
}
