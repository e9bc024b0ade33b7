//! Real games, won from their title screens with a keyboard alone.

mod common;

use agi_libretro::script::Script;
use agi_libretro::{Machine, NoticeKind};

const SCORE: usize = 3;

/// The script's own expectations check the way there, and the ending.
fn win(name: &str, final_score: u8) {
    let Some(game) = common::corpus_game(name) else { return };
    let path = format!("{}/tests/walkthroughs/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let script =
        Script::parse(&std::fs::read(&path).unwrap()).unwrap_or_else(|error| panic!("{path}: {error}"));
    let mut machine = Machine::new(game, script.settings());
    let outcome = script.play(&mut machine, |_, machine| {
        for notice in machine.notices() {
            assert!(!matches!(notice.kind, NoticeKind::Fault | NoticeKind::Warning), "{name}: {notice}");
        }
    });
    outcome.unwrap_or_else(|error| panic!("{path}: {error}"));
    assert_eq!(machine.system_ram()[SCORE], final_score);
}

#[test]
fn dg_is_won_with_full_score() {
    win("dgadgm", 3);
}

#[test]
fn agent_quest_is_won_with_full_score() {
    win("agentq", 25);
}

#[test]
fn dr_jummybummy_is_won_with_full_score() {
    win("drjumm", 26);
}

#[test]
fn bob_the_farmboy_is_won_with_full_score() {
    win("bobfby", 32);
}

/// Two of its awards share a flag, so the 50th point is out of reach.
#[test]
fn special_delivery_is_won() {
    win("spcdlv", 49);
}

#[test]
fn the_professor_is_missing_is_won_with_full_score() {
    win("profen", 54);
}

#[test]
fn coco_coq_is_won_with_full_score() {
    win("cocoen", 200);
}

/// Its awards add up to 506, and the score is a byte.
#[test]
fn the_lost_chapter_is_won_with_every_award() {
    win("sqx", 250);
}
