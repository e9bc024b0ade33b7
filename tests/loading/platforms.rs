//! Playing the Amiga's and the Apple IIgs's releases, in games built to match them.

use agi_libretro::author::GameBuilder;
use agi_libretro::inspect::{self, Report};
use agi_libretro::{Machine, Settings};

use crate::common::{Player, build, stage};
use crate::disk::{files, renamed};
use crate::load;

fn on_iigs(game: GameBuilder) -> GameBuilder {
    game.file("QUEST.SYS16", [0; 9])
}

/// A square wave of 400 Hz.
fn sample(length: u16) -> Vec<u8> {
    let mut sound = vec![0; 54];
    sound[0] = 1;
    sound[8..10].copy_from_slice(&length.to_le_bytes());
    sound.extend((0..length).map(|at| if at % 20 < 10 { 192 } else { 64 }));
    sound.push(0);
    sound
}

/// A program, then half a second of A at 440 Hz, of silence, and of the A above. It uses running status.
const MUSIC: [u8; 21] =
    [2, 0, 0, 0xC1, 5, 0, 0x91, 69, 127, 30, 69, 0, 30, 81, 127, 30, 0x81, 81, 0, 0, 0xFC];

/// The waves in each half second of a game's sound 1.
fn waves(game: GameBuilder) -> Vec<usize> {
    let samples: Vec<_> = inspect::sound(&build(game), 1, &Settings::default()).collect();
    let rises = |half: &[i16]| {
        let sides: Vec<_> = half.iter().filter(|level| level.abs() > 2000).map(|&level| level > 0).collect();
        sides.windows(2).filter(|pair| pair == &[false, true]).count()
    };
    samples.chunks_exact(Machine::SAMPLE_RATE as usize / 2).map(rises).collect()
}

#[test]
fn the_iigs_is_known_by_its_program_or_by_most_of_its_sounds() {
    let platform = |game| Report::of(&build(game)).platform;
    let game = || stage("", "");
    assert_eq!(platform(on_iigs(game())), Some("Apple IIgs"));
    assert_eq!(platform(game().sound_bytes(1, MUSIC).sound_bytes(2, sample(99))), Some("Apple IIgs"));
    assert_eq!(platform(game().sound_bytes(1, MUSIC).sound(2, "a4")), None);
    let junk = [&[1, 0][..], &[0xEE; 99]].concat();
    assert_eq!(platform(game().sound_bytes(1, junk).sound_bytes(2, [2, 0, 0xEE])), None);
}

#[test]
fn the_mouse_commands_have_an_operand_on_the_iigs_only() {
    let game = |bytes: &str| stage(&format!("#bytes {bytes}\n v40 = 7;"), "");
    let vars = |game| {
        [40, 41].map({
            let mut player = Player::exact(game);
            move |var| player.run(1).var(var)
        })
    };
    // On a PC, 1 41 is increment(v41). 0x1A, show.pic, has no operand.
    assert_eq!(vars(game("0xB0 1 41 0xB2")), [7, 1]);
    assert_eq!(vars(on_iigs(game("0xB0 1 0x1A 0xB2 1 0x1A 0xAF 1"))), [7, 0]);
    assert_eq!(vars(game("0xB0 0 0xB2 0")), [7, 0], "the logic alone shows it");
    assert_eq!(vars(stage("", "if (!f9) { hide.mouse(); return(); } hide.mouse(); v40 = 7;")), [7, 0]);
}

#[test]
fn an_iigs_game_that_asks_for_no_delay_plays_at_normal_speed() {
    let cycles_in_a_second =
        |game, timing| Player::new(build(game), &[("agi_timing", timing)]).run(60).var(40);
    let game = || stage("", "v40++;");
    assert_eq!(cycles_in_a_second(game(), "comfortable"), 40);
    assert_eq!(cycles_in_a_second(on_iigs(game()), "comfortable"), 10);
    assert_eq!(cycles_in_a_second(on_iigs(game()), "exact"), 60);
}

#[test]
fn the_iigs_music_and_samples_sound_at_their_pitch() {
    let is_near = |found: Vec<usize>, wanted: &[usize]| {
        assert!(
            found.len() == wanted.len() && found.iter().zip(wanted).all(|(a, b)| a.abs_diff(*b) <= 2),
            "{found:?}"
        );
    };
    // Under 2.440 notes do not fade.
    let game = || on_iigs(stage("", "")).file("AGIDATA.OVL", "Version 2.440");
    is_near(waves(game().sound_bytes(1, MUSIC)), &[220, 0, 440]);
    is_near(waves(game().sound_bytes(1, sample(8000))), &[200, 200]);
}

#[test]
fn an_iigs_sound_sets_its_flag_as_it_ends_and_is_no_problem() {
    for (sound, ticks) in [(MUSIC.to_vec(), 90), (sample(4000), 30), (vec![2, 0, 0xFC, 0xFC], 0)] {
        for device in ["three_voice", "pc_speaker"] {
            let game = build(stage("load.sound(1); sound(1, f40);", "").sound_bytes(1, &sound));
            assert_eq!(Report::of(&game).problems, [""; 0]);
            let mut player = Player::new(game, &[("agi_sound", device), ("agi_timing", "exact")]);
            assert!(!player.run(1 + ticks).flag(40) && player.run(1).flag(40), "{ticks} ticks on {device}");
        }
    }
}

#[test]
fn a_state_taken_in_a_sample_goes_on_with_it() {
    let game = || on_iigs(stage("load.sound(1); sound(1, f40);", "")).sound_bytes(1, sample(8000));
    let mut player = Player::exact(game());
    let state = player.run(20).state();
    let mut other = Player::exact(game());
    other.machine.load_state(&state, agi_libretro::Origin::Player).unwrap();
    assert!(player.run(1).machine.samples().iter().any(|&level| level > 5000));
    assert!(player.machine.samples() == other.run(1).machine.samples());
}

#[test]
fn gold_rush_is_answered_under_the_amigas_names_and_a_version_2_game_with_its_id_is_not() {
    let game =
        || GameBuilder::new().logic(0, r#"if (room == 0) { set.game.id("GR"); new.room(1); }"#).logic(1, "");
    let amiga = renamed(&files(game().v3("GR")), |name| name.replace("GRDIR", "dirs").replace("GR", ""));
    assert_eq!(Report::of(&load(amiga.clone())).platform, Some("Amiga"));
    assert_eq!(Player::new(load(amiga), &[]).run(3).var(165), 20);
    assert_eq!(Player::new(build(game()), &[]).run(3).var(165), 0);
}
