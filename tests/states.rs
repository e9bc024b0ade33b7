//! Save states: on every frame, byte for byte, and refused when they are wrong.

mod common;

use agi_libretro::{Game, Input, KeyEvent, Machine, NoticeKind, Origin, StateError};
use common::tour::tour;
use common::*;

/// A command or keys, and text that must then be on the screen: that of the modal that they open.
const STOPS: &[(&str, &[u16], &str)] = &[
    ("print", &[], "Score 0"),
    ("", &[ENTER, RIGHT], ">"),
    ("timed", &[], "Soon gone."),
    ("", &[0; 12], ">"),
    ("stay", &[], "Still here."),
    ("string", &[97, 98], "Name? ab"),
    ("", &[ENTER], ">"),
    ("number", &[52, 50], "Number? 42"),
    ("", &[ENTER], ">"),
    ("take", &[TAB, RIGHT], "You are carrying"),
    ("", &[ENTER, ESCAPE, RIGHT, DOWN], "Never"),
    ("", &[ESCAPE], ">"),
    ("object", &[], "A box."),
    ("", &[ENTER], ">"),
    ("priority", &[0, ENTER], ">"),
    ("shake", &[0; 12], ">"),
    ("pause", &[], "Game paused."),
    ("", &[ENTER], ">"),
    ("spin", &[0], "Any key."),
    ("", &[32, F7], "no saved games"),
    ("", &[ENTER, F5, DOWN], "which slot"),
    ("", &[ENTER, 120], "2 - x"),
    ("", &[ENTER], ">"),
    ("leave", &[0, 0], "Goodbye"),
    ("", &[ENTER], ">"),
    ("trace", &[32], "increment(v62=1)"),
    ("", &[ESCAPE], ">"),
    ("version", &[ENTER, ENTER], "Object 0:"),
    ("", &[ENTER, F7], "Restore which"),
    ("", &[ENTER], "Score:1"),
    ("restart", &[], "ENTER to restart"),
    ("", &[ENTER], "Score:0"),
    ("break", &[], "99 is not in"),
    ("", &[ESCAPE], ">"),
    ("quit", &[], "ENTER to quit"),
    ("", &[ENTER], "has ended"),
    ("", &[ENTER], ">"),
];

/// What one frame was given, what it gave, and everything that it left.
/// More than the tour fills.
const USED_SAVE_RAM: usize = 16 * 1024;

struct Moment {
    input: Input,
    pixels: Vec<u16>,
    samples: Vec<i16>,
    state: Vec<u8>,
    save_ram: Vec<u8>,
}

fn play_tour() -> Vec<Moment> {
    let mut player = Player::new(build(tour()), &[]);
    let mut moments = Vec::new();
    let mut frame = |player: &mut Player, keys: Vec<KeyEvent>| {
        player.input.keys = keys;
        let input = player.input.clone();
        let machine = &mut player.run(1).machine;
        let pixels = machine.pixels().to_vec();
        let samples = machine.samples().to_vec();
        let save_ram = machine.save_ram()[..USED_SAVE_RAM].to_vec();
        moments.push(Moment { input, pixels, samples, save_ram, state: player.state() });
    };
    frame(&mut player, vec![]);
    for (command, keys, text) in STOPS {
        for character in command.chars() {
            frame(&mut player, vec![KeyEvent::typed(character)]);
        }
        let enter = if command.is_empty() { None } else { Some(&ENTER) };
        for &code in enter.into_iter().chain(*keys) {
            frame(&mut player, vec![KeyEvent::new(code, true), KeyEvent::new(code, false)]);
            for _ in 0..2 {
                frame(&mut player, vec![]);
            }
        }
        assert!(
            player.shows(text),
            "after {command:?} {keys:?}, no {text:?} in\n{}",
            player.machine.screen_text()
        );
    }
    moments
}

#[test]
fn a_state_from_any_frame_goes_on_byte_for_byte_in_a_fresh_machine() {
    let moments = play_tour();
    let files = tour().build().unwrap();
    assert!(moments.iter().filter(|moment| moment.samples.iter().any(|&sample| sample != 0)).count() > 200);
    for (start, moment) in moments.iter().enumerate() {
        let mut player = Player::new(Game::from_files(files.clone()).unwrap(), &[]);
        player.machine.save_ram()[..USED_SAVE_RAM].copy_from_slice(&moment.save_ram);
        player.machine.load_state(&moment.state, Origin::Player).unwrap();
        assert!(player.state() == moment.state, "frame {start} saves other bytes than it loaded");
        for (frame, later) in
            moments.iter().enumerate().skip(start + 1).take(if start % 40 == 0 { usize::MAX } else { 8 })
        {
            player.machine.frame(&later.input);
            assert!(player.machine.pixels() == later.pixels, "from {start}, the picture differs at {frame}");
            assert!(player.machine.samples() == later.samples, "from {start}, the sound differs at {frame}");
            assert!(player.state() == later.state, "from {start}, the state differs at {frame}");
        }
    }
}

fn started() -> Player {
    let mut player = Player::new(build(tour()), &[]);
    player.run(5);
    player
}

#[test]
fn the_envelope_rules_for_what_it_holds() {
    let mut player = started();
    let mut state = player.state();
    let first_block = envelope_range(&state).start + 33;
    let items = first_block + 0x5E1 + 2 + 17 * 43 + 2;
    state[first_block + 7 + 77] = 123;
    state[first_block + 0x107 + 10] |= 0x80;
    state[items + 5] = 255;
    state[first_block + 0x5E1 + 2 + 3] = 120;
    player.machine.load_state(&state, Origin::Player).unwrap();
    assert_eq!((player.var(77), player.flag(80), player.item_room(1)), (123, true, 255));
    assert_eq!(player.run(2).colour(2 * 121, 127), 4, "ego has moved");
}

#[test]
fn the_envelope_is_a_save_that_restores() {
    let mut player = started();
    let state = player.command("print").key(ENTER).run(3).state();
    let mut other = Player::new(build(tour().file("TOURSG.1", &state[envelope_range(&state)])), &[]);
    assert_eq!(other.run(5).key(F7).run(2).key(ENTER).run(2).var(3), 1);
}

#[test]
fn a_wrong_state_is_refused_and_changes_nothing() {
    let mut player = started();
    let good = player.state();
    let size = player.machine.state_size();
    let with = |at: usize, value: u8| {
        let mut state = good.clone();
        state[at] = value;
        state
    };
    let first_block = envelope_range(&good).start + 33;
    let cases = [
        (good[..size - 1].to_vec(), StateError::Short(size - 1, size)),
        (Vec::new(), StateError::Short(0, size)),
        (with(0, b'X'), StateError::NotAState),
        (with(4, 3), StateError::Newer(3)),
        (Player::new(build(tour().logic(9, "")), &[]).state(), StateError::OtherGame),
        (with(14, 1), StateError::OutOfRange("the header")),
        (with(first_block + 0x142, 9), StateError::OutOfRange("the saved game")),
        (with(first_block + 0x5E1 + 2 + 34, 9), StateError::OutOfRange("the saved game")),
    ];
    let before = player.run(7).state();
    for (state, error) in cases {
        assert_eq!(player.machine.load_state(&state, Origin::Rollback), Err(error));
        assert!(player.state() == before);
    }
    let mut flooded = good.clone();
    flooded[20_000..].fill(0xFF);
    assert!(matches!(player.machine.load_state(&flooded, Origin::Player), Err(StateError::OutOfRange(_))));
    assert_eq!(player.machine.save_state(&mut [0; 100]), Err(StateError::Short(100, size)));
}

#[test]
fn a_state_whose_dialog_is_on_a_slot_past_the_last_is_refused() {
    let mut player = started();
    let first = player.key(F5).run(2).state();
    let last = player.key(UP).run(2).state();
    let selected = (0..last.len()).find(|&at| (first[at], last[at]) == (0, 11)).unwrap();
    let mut past = last.clone();
    past[selected] = 12;
    assert_eq!(player.machine.load_state(&past, Origin::Player), Err(StateError::OutOfRange("the dialog")));
}

#[test]
fn a_state_that_has_loaded_a_logic_twice_or_one_that_does_not_exist_is_refused() {
    let mut player = started();
    let state = player.state();
    // The list's length, then logic 0, the room and its commands.
    let list = state.windows(5).rposition(|bytes| bytes == [3, 0, 0, 1, 3]).unwrap();
    for logic in [1, 99] {
        let mut wrong = state.clone();
        wrong[list + 4] = logic;
        let refusal = player.machine.load_state(&wrong, Origin::Player);
        assert_eq!(refusal, Err(StateError::OutOfRange("the loaded resources")));
    }
}

#[test]
fn a_state_holds_its_options_until_a_frame_brings_others() {
    let options = [("agi_timing", "exact"), ("agi_sound", "pc_speaker"), ("agi_profile", "3.002.149")];
    let mut host = Player::new(build(tour()), &options);
    let mut client = started();
    client.machine.load_state(&host.run(9).state(), Origin::Rollback).unwrap();
    assert!(client.run(30).state() == host.run(30).state());

    client.input.settings = Some(settings(&[]));
    assert_eq!(client.run(1).var(22), 3, "the player's own sound device applies again");
    assert!(client.command("version").run(2).shows("3.002.149"), "the interpreter version stays");
}

#[test]
fn a_state_does_not_depend_on_the_font() {
    let mut plain = started();
    let mut other = started();
    other.machine.set_font(&[0x5A; 2048]);
    assert!(plain.command("print").run(2).state() == other.command("print").run(2).state());
    assert!(plain.machine.pixels() != other.machine.pixels());
}

#[test]
fn a_reset_starts_afresh_and_keeps_the_saves() {
    let mut player = started();
    let mut fresh = started();
    player.command("print").key(ENTER).key(F5).run(2).key(ENTER).key(ENTER);
    fresh.machine.save_ram().copy_from_slice(player.machine.save_ram());
    player.machine.reset(&settings(&[]));
    assert!(player.run(5).state() == fresh.state());
    assert_eq!(player.key(F7).run(2).key(ENTER).var(3), 1);
    assert!(player.heard(NoticeKind::Warning).is_empty());
}

#[test]
fn a_state_fits_in_256_kib_in_most_real_games_and_in_320_in_all() {
    let Some(corpus) = corpus() else { return };
    let zips = corpus.join("games").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let size = |zip| Machine::new(Game::open(zip).unwrap(), &settings(&[])).state_size();
    let sizes: Vec<_> = zips.filter(|path| path.extension().unwrap() == "zip").map(size).collect();
    let over = |kib: usize| sizes.iter().filter(|&&size| size > kib * 1024).count();
    assert!(10 * over(256) < sizes.len() && over(320) == 0, "{sizes:?}");
}
