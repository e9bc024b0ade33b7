//! Games won with a gamepad alone, from the same scripts as with a keyboard.

use agi_libretro::script::{Moment, Script};
use agi_libretro::{Game, Machine, NoticeKind, Pointer};

use crate::common;

const SCORE: usize = 3;

/// Saves before the script's line `from`, and restores before its line `to`, to play that part again.
fn with_save_and_restore(script: &str, from: &str, to: &str) -> String {
    let (start, rest) = script.split_at(script.find(from).unwrap());
    let part = &rest[..rest.find(to).unwrap()];
    let save = "dismiss\nkey f5\nexpect text \"which slot\"\npress a 2\nscreenshot saved\n";
    let restore =
        "dismiss\nscreenshot further\nkey f7\nexpect text \"Restore which\"\npress a\nscreenshot restored\n";
    [start, save, part, restore, rest].concat()
}

fn win(game: Game, script: &str, [from, to]: [&str; 2], full_score: u8) {
    let text = with_save_and_restore(script, from, to);
    let script = Script::parse(text.as_bytes()).unwrap();
    let mut machine = Machine::new(game, script.settings());
    let mut scores = Vec::new();
    let outcome = script.play_with_gamepad(&mut machine, |moment, machine| match moment {
        Moment::Frame(input) => {
            assert!(input.keys.is_empty() && input.pointer == Pointer::default());
            assert!(machine.notices().all(|it| !matches!(it.kind, NoticeKind::Fault | NoticeKind::Warning)));
        }
        Moment::Screenshot("saved" | "further" | "restored") => scores.push(machine.system_ram()[SCORE]),
        _ => {}
    });
    if let Err(error) = outcome {
        panic!("{error}: {}\n{}", text.lines().nth(error.line() - 1).unwrap(), machine.screen_text());
    }
    assert!(scores[0] < scores[1] && scores[2] == scores[0], "saved, played on and restored: {scores:?}");
    assert_eq!(machine.system_ram()[SCORE], full_score);
}

const BUILT_IN: &str = include_str!("../../src/agi/author/builtin/walkthrough.txt");

#[test]
fn the_built_in_game_is_won_with_a_gamepad() {
    win(Game::built_in().unwrap(), BUILT_IN, ["type get herring", "walk 68 113"], 50);
}

#[test]
fn the_built_in_game_is_won_with_the_purists_picker() {
    let script = format!("option agi_word_picker purist\n{BUILT_IN}");
    win(Game::built_in().unwrap(), &script, ["type talk to keeper", "walk down"], 50);
}

#[test]
fn agent_quest_is_won_with_a_gamepad() {
    let Some(game) = common::corpus_game("agentq") else { return };
    win(game, include_str!("../walkthroughs/agentq.txt"), ["walk left", "# The killer"], 25);
}

#[test]
fn dg_is_won_with_a_gamepad() {
    let Some(game) = common::corpus_game("dgadgm") else { return };
    win(game, include_str!("../walkthroughs/dgadgm.txt"), ["type get stick", "# The gate is open"], 3);
}

#[test]
fn the_professor_is_missing_is_won_with_a_gamepad() {
    let Some(game) = common::corpus_game("profen") else { return };
    win(game, include_str!("../walkthroughs/profen.txt"), ["type look guitar", "# A beer buys"], 54);
}

#[test]
fn special_delivery_is_won_with_a_gamepad() {
    let Some(game) = common::corpus_game("spcdlv") else { return };
    win(game, include_str!("../walkthroughs/spcdlv.txt"), ["type get coin", "# Home, for"], 49);
}

#[test]
fn coco_coq_is_won_with_a_gamepad() {
    let Some(game) = common::corpus_game("cocoen") else { return };
    win(game, include_str!("../walkthroughs/cocoen.txt"), ["type get stone", "# The fan guards"], 200);
}

#[test]
fn the_lost_chapter_is_won_with_a_gamepad() {
    let Some(game) = common::corpus_game("sqx") else { return };
    win(game, include_str!("../walkthroughs/sqx.txt"), ["type get flower", "type eat mould"], 250);
}
