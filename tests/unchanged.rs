//! Minutes of random play with every device give the frames that release 1.0.0 gave.
//!
//! This holds the code still while it is rearranged. `AGI_UNCHANGED=all` plays every game of the corpus,
//! and `AGI_UNCHANGED=write` prints their hashes.

mod common;

use std::collections::BTreeMap;

use agi_libretro::author::word_list;
use agi_libretro::{Buttons, Game, Input, KeyEvent, Machine, Origin};
use common::*;
use zerocopy::IntoBytes;

const HASHES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/unchanged.tsv");
const FRAMES: usize = 3 * 60 * 60;
const FEW: [&str; 6] = ["agentq", "cldest", "dgadgm", "groza", "moused", "sqx"];
const OPTIONS: [&[(&str, &str)]; 2] = [
    &[],
    &[
        ("agi_timing", "exact"),
        ("agi_walking", "tap"),
        ("agi_word_picker", "purist"),
        ("agi_sound", "pc_speaker"),
    ],
];

struct Fumbler {
    random: u64,
    words: Vec<String>,
    input: Input,
    /// Frames until the next decision.
    wait: usize,
}

impl Fumbler {
    fn below(&mut self, limit: usize) -> usize {
        self.random =
            self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.random >> 33) as usize % limit
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn stroke(&mut self, code: u16) {
        self.input.keys.extend([KeyEvent::new(code, true), KeyEvent::new(code, false)]);
    }

    fn next(&mut self, second_player: bool) -> &Input {
        self.input.keys.clear();
        if self.wait > 0 {
            self.wait -= 1;
            return &self.input;
        }
        let position = self.input.pointer.position;
        let busy = self.input.pads.iter().any(|pad| !pad.buttons.is_empty());
        self.input = Input::default();
        self.input.pointer.position = position;
        if busy {
            return &self.input;
        }
        self.wait = self.below(4);
        let pad = usize::from(second_player && self.below(6) == 0);
        let arrows = [Buttons::UP, Buttons::DOWN, Buttons::LEFT, Buttons::RIGHT];
        match self.below(100) {
            0..18 => self.input.pads[pad].buttons = self.one_of(&arrows),
            18..24 => {
                self.input.pads[pad].buttons = self.one_of(&arrows) | self.one_of(&arrows);
                self.wait = self.below(120);
            }
            24..44 => self.input.pads[pad].buttons = Buttons::A,
            44..54 => self.input.pads[pad].buttons = Buttons::B,
            54..59 => self.input.pads[pad].buttons = Buttons::X,
            59..73 => self.input.pads[pad].buttons = Buttons::from_bits_retain(1 << self.below(16)),
            73..76 => {
                let reach = self.one_of(&[4000, 32_000]);
                self.input.pads[pad].stick =
                    [0; 2].map(|_| (self.below(2 * reach) as i32 - reach as i32) as i16);
                self.wait = self.below(40);
            }
            76..86 => {
                self.input.pointer.position = [0; 2].map(|_| self.below(0x1_0000) as i16);
                let button = self.one_of(&[0, 0, 0, 0, 1, 2, 3]);
                self.input.pointer.buttons = [0, 1, 2].map(|number| number == button);
            }
            86..88 => self.input.pointer.motion = [0; 2].map(|_| self.below(21) as i16 - 10),
            88..94 => {
                let code =
                    self.one_of(&[ENTER, ENTER, ESCAPE, TAB, BACKSPACE, UP, DOWN, LEFT, RIGHT, F5, F7, 97]);
                self.stroke(code);
            }
            94..97 => {
                for _ in 0..=self.below(2) {
                    let word = self.below(self.words.len());
                    self.input.keys.extend(self.words[word].chars().chain([' ']).map(KeyEvent::typed));
                }
                self.stroke(ENTER);
            }
            _ => self.wait = self.below(200),
        }
        &self.input
    }
}

fn hash_play(game: Game, run: usize) -> String {
    let groups = word_list(&game);
    let words = groups.lines().filter_map(|line| line.split_once(": ")).flat_map(|(_, all)| all.split(", "));
    let words = words.chain(["look"]).map(String::from).collect();
    let mut fumbler = Fumbler { random: run as u64 + 1, words, input: Input::default(), wait: 0 };
    let mut machine = Machine::new(game, &settings(OPTIONS[run]));
    let mut hasher = crc32fast::Hasher::new();
    let mut earlier = state_of(&mut machine);
    for frame in 0..FRAMES {
        machine.frame(fumbler.next(frame > FRAMES * 3 / 4));
        hasher.update(machine.system_ram());
        hasher.update(machine.pixels().as_bytes());
        hasher.update(machine.samples().as_bytes());
        for notice in machine.notices() {
            hasher.update(format!("{:?} {notice}", notice.kind).as_bytes());
        }
        match frame % 211 {
            100 => earlier = state_of(&mut machine),
            110 => machine.load_state(&earlier, Origin::Rollback).unwrap(),
            _ => {}
        }
    }
    hasher.update(&earlier[envelope_range(&earlier)]);
    hasher.update(machine.save_ram());
    format!("{:08x}", hasher.finalize())
}

fn open(name: &str) -> Option<Game> {
    match name {
        "built-in" => Game::built_in().ok(),
        "tour" => Some(build(tour::tour())),
        _ => corpus_game(name),
    }
}

fn random_play_is_unchanged(run: usize) {
    let mode = std::env::var("AGI_UNCHANGED").unwrap_or_default();
    let text = std::fs::read_to_string(HASHES).unwrap();
    let rows: BTreeMap<_, _> = text.lines().filter_map(|line| line.split_once('\t')).collect();
    let mut different = Vec::new();
    for (name, hashes) in rows {
        if mode.is_empty() && !FEW.contains(&name) && !["built-in", "tour"].contains(&name) {
            continue;
        }
        let Some(game) = open(name) else { continue };
        let hash = hash_play(game, run);
        if mode == "write" {
            println!("HASH\t{name}\t{run}\t{hash}");
        } else if hashes.split('\t').nth(run) != Some(&hash) {
            different.push(name);
        }
    }
    assert_eq!(different, [""; 0]);
}

#[test]
fn random_play_on_default_options_is_unchanged() {
    random_play_is_unchanged(0);
}

#[test]
fn random_play_on_other_options_is_unchanged() {
    random_play_is_unchanged(1);
}
