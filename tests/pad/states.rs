//! All that the controls remember is in the state.

use agi_libretro::{Buttons, Game, Input, Machine, Origin, Settings};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::common::state_of;

fn random(seed: u8) -> TestRng {
    TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32])
}

/// Two pads and a mouse, used without a thought.
fn fumble(input: &mut Input, random: &mut TestRng) {
    let mut below = |limit: u32| random.next_u32() % limit;
    for (pad, rarity) in input.pads.iter_mut().zip([2, 60]) {
        let button = [Buttons::A, Buttons::X].get(below(6) as usize).copied();
        let button = button.unwrap_or(Buttons::from_bits_retain(1 << below(16)));
        pad.buttons = if below(rarity) == 0 { button } else { Buttons::empty() };
        pad.stick = [0; 2].map(|_| if below(20 * rarity) == 0 { below(0x1_0000) as i16 } else { 0 });
    }
    if below(4) == 0 {
        input.pointer.buttons = [8, 30, 30].map(|rarity| below(rarity) == 0);
        input.pointer.is_finger = below(3) != 0;
    }
    if below(20) == 0 {
        input.pointer.position = [0; 2].map(|_| below(0x1_0000) as i16);
    }
}

fn machine() -> Machine {
    Machine::new(Game::built_in().unwrap(), &Settings::default())
}

#[test]
fn a_state_from_any_frame_plays_on_the_same_in_a_machine_that_was_elsewhere() {
    let mut one = machine();
    let mut other = machine();
    let mut random = random(1);
    let mut input = Input::default();
    let mut stray = Input::default();
    let mut unseen = vec!["Recent", "Message log", "Undo:", "game's keys", "This help", "q  w  e"];
    for frame in 0..1500 {
        fumble(&mut input, &mut random);
        fumble(&mut stray, &mut random);
        other.frame(&stray);
        other.load_state(&state_of(&mut one), Origin::Rollback).unwrap();
        one.frame(&input);
        other.frame(&input);
        assert!(
            state_of(&mut one) == state_of(&mut other) && one.pixels() == other.pixels(),
            "frame {frame}"
        );
        let text = one.screen_text();
        unseen.retain(|panel| !text.contains(panel));
    }
    assert_eq!(unseen, [""; 0]);
}

#[test]
fn no_bytes_that_pass_for_the_controls_state_cause_a_panic() {
    let mut machine = machine();
    let mut random = random(2);
    let mut input = Input::default();
    let mut live = Vec::new();
    let mut accepted = 0;
    let mut before = state_of(&mut machine);
    for _ in 0..4000 {
        fumble(&mut input, &mut random);
        machine.frame(&input);
        let good = state_of(&mut machine);
        // The bytes that change while a panel has the game paused are the controls' own.
        if machine.screen_text().contains("Recent") && live.len() < 2000 {
            live.extend((0..good.len()).filter(|&at| good[at] != before[at]).rev().take(12));
        }
        if !live.is_empty() {
            let mut bad = good.clone();
            for _ in 0..2 {
                let at = live[random.next_u32() as usize % live.len()] + random.next_u32() as usize % 24;
                bad[at] = [0xFF, 0x80, 1, random.next_u32() as u8 % 8, random.next_u32() as u8]
                    [random.next_u32() as usize % 5];
            }
            accepted += usize::from(machine.load_state(&bad, Origin::Player).is_ok());
            for _ in 0..4 {
                fumble(&mut input, &mut random);
                machine.frame(&input);
            }
            machine.load_state(&good, Origin::Player).unwrap();
        }
        before = good;
    }
    assert!(accepted > 1000, "only {accepted} were accepted");
}
