//! States on any frame, and the samples of each format.

use std::fs;
use std::path::{Path, PathBuf};

use agi_libretro::zmachine::inspect::stories_in;
use agi_libretro::zmachine::{Input, StateError};
use agi_libretro::{Buttons, KeyEvent, Origin};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;

use crate::assembler::cellar;
use crate::sofa::{ENTER, Sofa};
use crate::{assert_has, real};

const SHARED: (&str, &str) = ("shared_world", "on");

/// Three pads that press anything, and a keyboard that now and then enters a command.
fn random_play(frames: usize) -> Vec<Input> {
    const COMMANDS: [&str; 8] = ["north", "take all", "save", "look", "undo", "roll", "south", "restore"];
    const BUTTONS: [Buttons; 12] = {
        use Buttons as B;
        [B::A, B::A, B::A, B::X, B::X, B::B, B::UP, B::DOWN, B::RIGHT, B::Y, B::R, B::START]
    };
    let mut dice = 1980_u32;
    let mut roll = |sides: usize| {
        dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (dice >> 16) as usize % sides
    };
    let frame = |_| {
        let mut input = Input::default();
        input.pads[roll(3)].buttons =
            BUTTONS.get(roll(2 * BUTTONS.len())).copied().unwrap_or(Buttons::empty());
        if let Some(command) = COMMANDS.get(roll(12 * COMMANDS.len())) {
            input.keys.extend(command.chars().map(KeyEvent::typed));
            input.keys.extend([KeyEvent::new(ENTER, true), KeyEvent::new(ENTER, false)]);
        }
        input
    };
    (0..frames).map(frame).collect()
}

/// One machine plays straight on. Before each frame a second has looked ahead with other input and
/// rolled back, and every so often it is a new one, which has worked nothing out yet.
fn assert_states_are_whole(story: &[u8], frames: usize, frames_for_each_machine: usize) {
    let inputs = random_play(frames);
    let mut straight = Sofa::unstarted(story, &[SHARED]);
    let mut other = Sofa::unstarted(story, &[]);
    for (frame, input) in inputs.iter().enumerate() {
        if frame % frames_for_each_machine == 0 {
            other = Sofa::unstarted(story, &[("seed", "7")]);
        }
        other.machine.unseen_frame(&inputs[frames - 1 - frame]);
        other.load(&straight.state(), Origin::Rollback).machine.unseen_frame(input);
        straight.machine.unseen_frame(input);
        assert!(other.state() == straight.state(), "frame {frame}:\n{}", straight.screen());
        assert_eq!(other.machine.samples(), straight.machine.samples());
    }
    assert!(other.pixels() == straight.pixels());
}

#[test]
fn a_state_from_any_frame_plays_on_the_same() {
    for version in [3, 5] {
        assert_states_are_whole(&cellar(version), 1000, 7);
    }
}

#[test]
fn so_does_one_of_a_real_story_in_the_middle_of_a_turn_or_a_trial() {
    for name in ["zork1.z3", "advent.z5", "bronze.zblorb"] {
        let Some(story) = real::story(name) else { return };
        assert_states_are_whole(&story, 300, 37);
    }
}

#[test]
fn every_real_story_survives_random_play_and_takes_its_own_states() {
    let Some(folder) = real::folder() else { return };
    let inputs = random_play(400);
    for file in stories_in(&folder.join("stories")) {
        let mut sofa = Sofa::unstarted(&fs::read(&file).unwrap(), &[SHARED]);
        for stretch in inputs.chunks(50) {
            stretch.iter().for_each(|input| sofa.machine.unseen_frame(input));
            let state = sofa.state();
            sofa.load(&state, Origin::Player).pixels();
        }
    }
}

#[test]
fn a_rollback_takes_a_save_back_and_a_players_load_keeps_it() {
    for (origin, saves) in [(Origin::Rollback, 0), (Origin::Player, 1)] {
        let mut sofa = Sofa::cellar(3);
        let before = sofa.state();
        sofa.play("north; save");
        assert_eq!(sofa.key(ENTER).load(&before, origin).run(1).slots().len(), saves);
        assert!(sofa.screen().starts_with("Kitchen"));
    }
}

#[test]
fn the_size_never_changes_and_zorks_is_under_64_kib_and_the_pool() {
    let Some(story) = real::story("zork1.z3") else { return };
    let mut sofa = Sofa::unstarted(&story, &[SHARED]);
    let size = sofa.machine.state_size();
    assert!(size - sofa.machine.pool_size() < 64 * 1024, "{size}");
    sofa.settle().press_on(1, &[Buttons::A]).play("n; e; save");
    assert_eq!(sofa.key(ENTER).machine.state_size(), size);
}

#[test]
fn a_state_that_does_not_fit_is_refused_with_the_reason() {
    let mut sofa = Sofa::cellar(3);
    let state = sofa.state();
    let newer = [&state[..4], &[2], &state[5..]].concat();
    for (bytes, reason) in [
        (Sofa::cellar(5).state(), StateError::OtherContent("story")),
        (state[..100].into(), StateError::Short(100, state.len())),
        (vec![7; state.len()], StateError::NotAState("Z-machine")),
        (newer, StateError::Newer(2)),
    ] {
        assert_eq!(sofa.machine.load_state(&bytes, Origin::Player), Err(reason));
    }
    assert_eq!(sofa.machine.load_state(&[state, vec![0; 9]].concat(), Origin::Player), Ok(()));
}

fn sample_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/zmachine/samples/v1").join(name).with_extension("zlib")
}

fn sample(name: &str) -> Vec<u8> {
    decompress_to_vec_zlib(&fs::read(sample_path(name)).unwrap()).unwrap()
}

#[test]
#[ignore = "writes the samples, which must not change once they are released"]
fn write_the_samples() {
    let story = cellar(5);
    let mut sofa = Sofa::with(&story, &[SHARED]);
    sofa.press_on(1, &[Buttons::A]).thumbs(1).pick("take lantern");
    sofa.play("north; save");
    sofa.key(ENTER).play("take candle; northeast");
    sofa.run(120).write("inven").press_on(1, &[Buttons::DOWN]);
    fs::create_dir_all(sample_path("story").parent().unwrap()).unwrap();
    for (name, bytes) in [("story", story), ("state", sofa.state()), ("srm", sofa.machine.save_ram().into())]
    {
        fs::write(sample_path(name), compress_to_vec_zlib(&bytes, 9)).unwrap();
    }
}

#[test]
fn the_sample_state_plays_on_with_its_players_line_undo_and_save() {
    let mut sofa = Sofa::unstarted(&sample("story"), &[]);
    sofa.load(&sample("state"), Origin::Rollback);
    assert_has!(sofa.say("tory"), "candle");
    assert_has!(sofa.press_on(1, &[Buttons::A]).machine.screen_text(1), ">south\n");
    assert_has!(sofa.thumbs(1).pick("inventory"), "lantern");
    sofa.play("undo; undo; undo; undo");
    assert!(sofa.screen().starts_with("Garden"), "{}", sofa.screen());
    assert_eq!(sofa.slots().len(), 1);
}

#[test]
fn the_sample_save_ram_has_its_autosave_its_save_and_its_map() {
    let mut sofa = Sofa::unstarted(&sample("story"), &[]);
    sofa.machine.save_ram().copy_from_slice(&sample("srm"));
    assert!(sofa.settle().key(ENTER).screen().starts_with("Orchard"), "{}", sofa.screen());
    sofa.say("restore");
    assert!(sofa.choose("1 Garden").screen().starts_with("Garden"));
    assert_has!(sofa.press(&[Buttons::START, Buttons::DOWN, Buttons::A]).panel(), "3 seen");
}
