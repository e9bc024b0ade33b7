//! The Hercules card's input box, with every way of typing.

use agi_libretro::script::Script;
use agi_libretro::{Buttons, Game, KeyEvent, Machine, Modifiers, NoticeKind};

use crate::common::tour::tour;
use crate::*;

const BOX: &str = "ENTER COMMAND";

impl Player {
    fn ctrl(&mut self, code: u16) -> &mut Self {
        for down in [true, false] {
            let mut key = KeyEvent::new(code, down);
            key.modifiers = Modifiers::CTRL;
            self.input.keys.push(key);
            self.run(4);
        }
        self
    }
}

#[test]
fn ctrl_x_empties_the_box_and_ctrl_e_echoes_the_last_line() {
    let mut player = exactly_on("hercules", tour());
    player.command("take").run(5).text("xyzzy").ctrl(b'x'.into());
    assert!(player.shows(BOX) && !player.shows("xyzzy"));
    assert!(player.ctrl(b'e'.into()).shows("take_"));
}

#[test]
fn a_function_key_that_means_nothing_opens_the_box_only_under_exact_timing() {
    assert!(exactly_on("hercules", tour()).key(F1).run(5).shows(BOX));
    assert!(!on("hercules", tour(), &[]).key(F1).run(5).shows(BOX));
}

#[test]
fn earlier_commands_completion_and_pausing_work_in_the_box() {
    let mut player = on("hercules", tour(), &[("agi_completion", "on"), ("agi_pause_while_typing", "on")]);
    assert!(player.text("ta").run(5).shows("take"));
    player.key(TAB).key(ENTER).run(5);
    assert_eq!(player.heard(NoticeKind::Command), ["take "]);
    assert!(player.ctrl(UP).shows(BOX) && player.shows("take"));
    assert!(!player.key(DOWN).shows("take"));
}

#[test]
fn the_picker_needs_no_box_and_the_on_screen_keyboard_does_not_cover_it() {
    let mut player = on("hercules", tour(), &[]);
    player.press(Buttons::X).press(Buttons::A).run(10);
    assert_eq!(player.heard(NoticeKind::Command).len(), 1);
    assert!(!player.shows(BOX));

    let mut player = on("hercules", tour(), &[]);
    player.press(Buttons::L2).press(Buttons::A).run(5).press(Buttons::A).run(5);
    assert!(player.shows("gg_"));
    assert_eq!(player.press(Buttons::START).run(5).heard(NoticeKind::Command), ["gg"]);
}

#[test]
fn a_long_answer_stays_in_its_row() {
    let game = stage(r#"get.string(s1, "Name?", 1, 1, 40); print("[%s1]");"#, "");
    let mut player = on("hercules", game, &[]);
    player.text(&"a".repeat(45)).key(BACKSPACE).text("z").key(ENTER);
    assert_eq!(player.heard(NoticeKind::Command), ["a".repeat(36) + "z"]);
}

#[test]
fn scripts_win_the_built_in_game_on_each_card_with_a_keyboard_and_with_a_gamepad() {
    const SCORE: usize = 3;
    let walkthrough = include_str!("../../src/agi/author/builtin/walkthrough.txt");
    // On the Hercules card those words lie on the sea, whose waves rub them out.
    let walkthrough = walkthrough.replace("THE END", "You scored");
    for (display, has_pad) in [("hercules", false), ("hercules", true), ("cga", false)] {
        let script =
            Script::parse(format!("option agi_display {display}\n{walkthrough}").as_bytes()).unwrap();
        let mut machine = Machine::new(Game::built_in().unwrap(), script.settings());
        let outcome = if has_pad {
            script.play_with_gamepad(&mut machine, |_, _| {})
        } else {
            script.play(&mut machine, |_, _| {})
        };
        outcome.unwrap_or_else(|error| panic!("{display}: {error}"));
        assert_eq!(machine.system_ram()[SCORE], 50);
    }
}
