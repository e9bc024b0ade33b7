//! States on any frame, and the samples of each format.

use std::fs;
use std::path::{Path, PathBuf};

use agi_libretro::sci::{Game, StateError};
use agi_libretro::{NoticeKind, Origin};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;

use crate::monkey::random_play;
use crate::sofa::{Sofa, game_of, open};
use crate::studio::Generation::{self, Sci0};
use crate::studio::{GENERATIONS, parlour};
use crate::{assert_has, corpus};

/// In every so many frames, a machine that has been doing something else takes over, and must do the same.
fn assert_states_are_whole(game: impl Fn() -> Game, frames: usize, period: usize) {
    let [mut straight, mut other] = [game(), game()].map(|game| Sofa::of(game, &[]));
    let inputs = random_play(frames);
    for (frame, input) in inputs.iter().enumerate() {
        if frame % period != 0 {
            straight.machine.unseen_frame(input);
            other.machine.unseen_frame(&inputs[frames - frame]);
            continue;
        }
        other.load(&straight.state(), Origin::Rollback).frame(input);
        straight.frame(input);
        assert!(other.state() == straight.state(), "frame {frame}");
        assert!(other.machine.pixels() == straight.machine.pixels(), "frame {frame}");
        assert_eq!(other.machine.samples(), straight.machine.samples());
    }
}

#[test]
fn a_state_from_any_frame_plays_on_the_same() {
    for generation in GENERATIONS {
        assert_states_are_whole(|| open(&parlour(generation)), 3000, 3);
    }
}

#[test]
fn so_does_one_of_a_real_game() {
    let Some(_) = corpus::folder() else { return };
    for name in corpus::GAMES {
        assert_states_are_whole(|| corpus::game(name).unwrap(), 6000, 23);
    }
}

#[test]
fn a_state_can_be_taken_inside_a_call_that_the_kernel_makes() {
    let declarations =
        "(class Actor - (signal 0) (doit (set g1 1) (Wait 30) (set g1 2))) (object actor Actor ())";
    let studio = game_of(
        Sci0,
        declarations,
        "(set g9 (NewList)) (AddToEnd g9 (NewNode actor)) (Animate g9 1) (set g2 1)",
    );
    let state = Sofa::new(&studio).play("wait 10; expect g1 1").state();
    Sofa::new(&studio)
        .load(&state, Origin::Player)
        .play("wait 19; expect g2 0; wait 1; expect g1 2; expect g2 1");
}

#[test]
fn an_sci0_state_is_under_512_kib_apart_from_its_pool() {
    let machine = Sofa::parlour(Sci0).machine;
    assert!(machine.state_size() - machine.pool_size() < 512 * 1024);
}

#[test]
fn a_rollback_takes_a_save_back_and_a_players_state_does_not() {
    for (origin, x) in [(Origin::Rollback, 160), (Origin::Player, 50)] {
        let mut sofa = Sofa::parlour(Sci0);
        let before = sofa.state();
        sofa.play("click 50 60; key f5").load(&before, origin).play(&format!("key f7; expect x {x}"));
    }
}

#[test]
fn a_state_that_is_refused_says_why() {
    let mut sofa = Sofa::parlour(Sci0);
    let state = sofa.state();
    let of_another = Sofa::new(&game_of(Sci0, "", "")).state();
    let mut newer = state.clone();
    newer[4] = 2;
    let refusals = [
        (&state[..99], StateError::Short(99, state.len())),
        (&vec![0; state.len()], StateError::NotAState("SCI")),
        (&of_another, StateError::OtherContent("game")),
        (&newer, StateError::Newer(2)),
    ];
    for (bytes, why) in refusals {
        assert_eq!(sofa.machine.load_state(bytes, Origin::Player), Err(why));
    }
    assert!(sofa.state() == state);
}

fn sample_path(generation: Generation, name: &str) -> PathBuf {
    let name = format!("{generation:?}-{name}.zlib").to_lowercase();
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/sci/samples/v1").join(name)
}

fn sample(generation: Generation, name: &str) -> Vec<u8> {
    decompress_to_vec_zlib(&fs::read(sample_path(generation, name)).unwrap()).unwrap()
}

fn sample_game(generation: Generation) -> Sofa {
    let files = ["resource.map", "resource.000"].map(|name| (name.into(), sample(generation, name)));
    Sofa::of(Game::from_files(files).unwrap(), &[])
}

#[test]
#[ignore = "writes the samples, which must not change once they are released"]
fn write_the_samples() {
    for generation in GENERATIONS {
        let mut sofa = Sofa::parlour(generation);
        sofa.play("click 50 60; key f5; click 90 70; wait 600; key f2; text look");
        let kept = [("state".into(), sofa.state()), ("srm".into(), sofa.machine.save_ram().into())];
        for (name, bytes) in parlour(generation).files().into_iter().chain(kept) {
            let path = sample_path(generation, &name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, compress_to_vec_zlib(&bytes, 9)).unwrap();
        }
    }
}

#[test]
fn the_sample_state_plays_on_with_its_line_its_tune_its_undo_and_its_save() {
    for generation in GENERATIONS {
        let mut sofa = sample_game(generation);
        sofa.load(&sample(generation, "state"), Origin::Rollback);
        assert!(sofa.play("wait 10; expect box; expect x 90").pitch() > 400);
        sofa.play("key enter; dismiss; key f7; expect x 50");
        assert_has!(sofa.told(NoticeKind::Command), "look");
        sofa.load(&sample(generation, "state"), Origin::Player).play("key enter; dismiss");
        assert_has!(sofa.play("press l").panel(), "Entering this room");
        sofa.play("press up; press a; expect x 160");
    }
}

#[test]
fn the_sample_save_ram_has_its_autosave_and_its_save() {
    for generation in GENERATIONS {
        let mut sofa = sample_game(generation);
        sofa.machine.save_ram().copy_from_slice(&sample(generation, "srm"));
        sofa.play("wait 5; press a; wait 40; expect x 90; key f7; expect x 50");
    }
}
