//! A finger on the screen.

use crate::common::Player;
use crate::{game, room, start};

impl Player {
    pub fn finger_down(&mut self, x: i32, y: i32) -> &mut Self {
        self.input.pointer.is_finger = true;
        self.input.pointer.buttons[0] = true;
        self.point(x, y).run(2)
    }

    /// As on Android, where the pointer then goes to the middle of the screen.
    pub fn lift(&mut self) -> &mut Self {
        self.input.pointer = Default::default();
        self.run(14)
    }

    pub fn tap(&mut self, x: i32, y: i32) -> &mut Self {
        self.finger_down(x, y).lift()
    }

    pub fn tap_on(&mut self, text: &str) -> &mut Self {
        let (x, y) = self.place_of(text);
        self.tap(x + 4, y + 4)
    }

    fn drag(&mut self, from: i32, to: i32) -> &mut Self {
        for step in 0..=8 {
            self.finger_down(100, from + (to - from) * step / 8);
        }
        self.lift()
    }
}

/// A game with thirty keys, whose list is long. Each sets v60 to its number.
fn many_keys() -> Player {
    let keys: String = (1..=30).map(|it| format!("set.key({}, 0, c{it});", 0x40 + it)).collect();
    let tests: String = (1..=30).map(|it| format!("if (controller(c{it})) {{ v60 = {it}; }}")).collect();
    let mut player = start(game(&keys, &tests, ""), &[]);
    player.tap(300, 190).tap_on("The game's keys");
    player
}

#[test]
fn nothing_happens_until_the_finger_lifts() {
    let mut player = room(r#"if (said("look")) { print("A box."); }"#);
    assert_eq!(player.finger_down(200, 108).run(60).ego(), (80, 100));
    assert_eq!(player.lift().run(200).ego(), (97, 100));
    assert!(!player.finger_down(100, 190).shows("Recent") && player.lift().shows("Recent"));
    let (x, y) = player.place_of("look");
    assert!(player.finger_down(x, y).run(30).commands().is_empty());
    assert!(player.lift().finger_down(9, 9).run(30).shows("A box.") && !player.lift().shows("A box."));
}

#[test]
fn a_finger_that_was_down_before_a_box_came_does_not_close_it() {
    let mut player = room(r#"if (v52 == 8) { print("A box."); }"#);
    assert!(player.finger_down(200, 108).run(60).lift().shows("A box."));
}

#[test]
fn each_row_of_a_list_is_sixteen_pixels_high() {
    let (_, top) = many_keys().place_of("  A");
    let chosen: Vec<_> = (top + 32 - 5..top + 32 + 13).map(|y| many_keys().tap(100, y).var(60)).collect();
    assert_eq!(chosen, [&[2][..], &[3; 16], &[4]].concat());
}

#[test]
fn so_are_a_tab_a_button_the_menus_button_and_the_strip_above_the_picture() {
    let height =
        |lines: std::ops::Range<i32>, works: &dyn Fn(i32) -> bool| lines.filter(|&y| works(y)).count();
    let menu = || {
        let mut player = room("");
        player.tap(300, 190);
        player
    };
    let (tab_x, _) = menu().place_of("Help");
    let (button_x, button_y) = menu().place_of("Close");
    assert_eq!(height(0..30, &|y| menu().tap(tab_x, y).shows("Two fingers")), 16);
    assert!(height(button_y - 12..button_y + 12, &|y| !menu().tap(button_x, y).shows("Close")) >= 16);
    assert_eq!(height(170..200, &|y| room("").tap(300, y).shows("Help")), 16);
    let escape = "set.key(27, 0, c1); if (controller(c1)) { v60 = 1; }";
    assert_eq!(height(0..30, &|y| room(escape).tap(100, y).var(60) == 1), 16);
}

#[test]
fn a_long_list_follows_a_drag_which_chooses_nothing() {
    let mut player = many_keys();
    let (_, top) = player.place_of("  A");
    assert!(player.drag(top + 100, top + 100 - 3 * 16).shows("  D\n") && !player.shows("  C\n"));
    assert_eq!(player.var(60), 0);
    assert!(player.drag(top, top + 16).shows("  C\n") && !player.shows("  B\n"));
    for _ in 0..4 {
        player.drag(top + 130, top);
    }
    assert_eq!(player.tap(100, top + 8 * 16).var(60), 30);
}

#[test]
fn the_log_follows_a_drag() {
    let mut player = room(r#"if (v60 < 40) { v60++; print("Message %v60."); }"#);
    for _ in 0..40 {
        player.tap(9, 9);
    }
    assert!(player.tap(300, 190).tap_on("Message log").shows("Message 40.") && !player.shows("Message 26."));
    assert!(player.drag(40, 40 + 10 * 8).shows("Message 26.") && !player.shows("Message 36."));
}

#[test]
fn two_fingers_count_as_two_though_they_land_and_lift_apart() {
    let mut player = room("");
    player.finger_down(200, 108).input.pointer.buttons = [false, true, false];
    player.run(5).input.pointer.buttons = [true, false, false];
    assert!(player.run(2).lift().shows("Recent"));
    assert_eq!(player.tap_on("Close").run(60).ego(), (80, 100));
}

const MENU: &str = r#"set.key(27, 0, c9); set(f14); set(f13); set.menu("File"); set.menu.item("Quit <Alt-Z>", c1);
    set.menu.item("------", c8); set.menu.item("Fly", c7); set.menu("Game"); set.menu.item("Save", c2);
    set.menu.item("Restore", c4); set.menu.item("Things", c3); submit.menu(); disable.item(c8); disable.item(c7);"#;
const ACTIONS: &str = "if (controller(c9)) { menu.input(); } if (controller(c1)) { quit(0); }
    if (controller(c2)) { save.game(); } if (controller(c4)) { restore.game(); }
    if (controller(c3)) { status(); } if (controller(c7)) { v60++; }";

impl Player {
    fn in_games_menu(&mut self, item: &str) -> &mut Self {
        self.tap(9, 3).run(6).tap_on(item)
    }
}

#[test]
fn the_games_menu_inventory_and_questions_are_lists_with_high_rows() {
    let mut player = start(game(MENU, "", ACTIONS), &[]);
    assert!(player.in_games_menu("Fly").shows("  Quit\n\n  Fly\n\n  Save\n") && player.var(60) == 0);
    assert!(player.tap_on("Things").shows("  Key\n\n  Oil\n"));
    assert_eq!(player.tap_on("Oil").var(25), 2);
    assert!(!player.in_games_menu("Quit").tap_on("Keep playing").shows("Quit"));
    assert!(player.in_games_menu("Quit").tap_on("Quit").shows("Tap to play again"));
}

#[test]
fn a_finger_saves_looks_at_a_save_restores_it_and_deletes_it() {
    let mut player = start(game(MENU, "", ACTIONS), &[]);
    player.set_var(3, 7).in_games_menu("Save").tap_on(" 3 -").tap_on("Choose").tap_on("save");
    player.set_var(3, 9).in_games_menu("Save").tap_on("Choose").tap_on("save").set_var(3, 0);
    assert!(player.in_games_menu("Restore").shows("Score 9"));
    assert!(player.tap_on(" 3 -").shows("Score 7") && player.var(3) == 0);
    assert_eq!(player.tap_on(" 3 -").var(3), 7);
    assert!(
        player.in_games_menu("Restore").tap_on("Delete").tap_on("delete").shows(" 3 -")
            && !player.shows(" 1 -")
    );
}

#[test]
fn a_pad_takes_the_games_own_dialog_back() {
    let mut player = start(game(MENU, "", ACTIONS), &[]);
    assert!(player.tap(9, 3).run(6).pad("right").shows("File Game") && !player.shows("Cancel"));
    assert!(player.pad("a").shows("A to choose"));
}

#[test]
fn a_question_brings_up_the_keyboard() {
    let mut player =
        room(r#"if (said("look")) { get.string(s1, "Name: ", 22, 0, 30); print("Hello, %s1!"); }"#);
    assert!(
        player.tap(100, 190).tap_on("look").tap_on("j  k").tap_on("o  p").tap_on("OK").shows("Hello, jo!")
    );
}

#[test]
fn the_menus_button_is_no_click_in_a_game_that_uses_agi_mouse() {
    let mut player = start(game("", "push.script(); if (v27 == 1) { v60++; }", ""), &[("agi_mouse", "on")]);
    assert_eq!(player.finger_down(300, 190).run(20).lift().tap_on("Close").var(60), 0);
    assert!(player.finger_down(100, 100).run(10).var(60) > 0, "the game has a press as it goes down");
}

#[test]
fn the_menus_button_leaves_the_games_text_in_view() {
    let text = "Text that reaches the right-hand side.";
    let mut player = room(&format!("display(24, 0, \"{text}\");"));
    assert!(player.tap(100, 100).shows(text) && player.tap(300, 190).shows("Help"));
}
