//! `Machine`, its notices and its states.

use std::error::Error;
use std::fmt::{Debug, Display};

use agi_libretro::{Game, Input, Machine, Notice, NoticeKind, Origin, Settings, StateError};

use crate::{AutoTraits, sample_game};

implements!(Machine: AutoTraits);
implements!(Notice<'_>: AutoTraits + Clone + Copy + Display);
implements!(NoticeKind: AutoTraits + Clone + Copy + Debug + PartialEq + Eq);
implements!(Origin: AutoTraits + Clone + Copy + Debug + PartialEq + Eq);
implements!(StateError: AutoTraits + Debug + Display + PartialEq + Eq + Error);

const _: fn(Game, &Settings) -> Machine = Machine::new;
const _: fn(&mut Machine, &Settings) = Machine::reset;
const _: fn(&mut Machine, &[u8; 2048]) = Machine::set_font;
const _: fn(&mut Machine, &Input) = Machine::frame;
const _: fn(&Machine) -> &[u16] = Machine::pixels;
const _: fn(&mut Machine, &[u8]) = Machine::set_hercules_font;
const _: fn(&Machine) -> &[u16] = Machine::display_pixels;
const _: fn(&Machine) -> (usize, usize) = Machine::display_size;
const _: fn(&Machine) -> &[i16] = Machine::samples;
const _: fn(&Machine) -> String = Machine::screen_text;
const _: fn(&mut Machine) -> &mut [u8] = Machine::system_ram;
const _: fn(&mut Machine) -> &mut [u8] = Machine::save_ram;
const _: fn(&Machine) -> usize = Machine::state_size;
const _: fn(&mut Machine, &mut [u8]) -> Result<(), StateError> = Machine::save_state;
const _: fn(&mut Machine, &[u8], Origin) -> Result<(), StateError> = Machine::load_state;

/// The iterator's type has no name, but callers can rely on its auto traits.
fn notices(machine: &Machine) -> impl Iterator<Item = Notice<'_>> + AutoTraits {
    Machine::notices(machine)
}

const _: fn(Notice) -> NoticeKind = |Notice { kind, .. }| kind;
// Its lifetime can be shortened.
const _: for<'a> fn(&'a Notice<'static>) -> Notice<'a> = |notice| *notice;

const _: fn(usize, usize) -> StateError = StateError::Short;
const _: StateError = StateError::NotAState;
const _: fn(u32) -> StateError = StateError::Newer;
const _: StateError = StateError::OtherGame;
const _: fn(&'static str) -> StateError = StateError::OutOfRange;

fn sample_machine() -> Machine {
    Machine::new(sample_game(), &Settings::default())
}

#[test]
fn a_frame_has_the_size_and_the_rates_of_the_constants() {
    const ROW: [u16; 320] = [0; Machine::WIDTH];
    const COLUMN: [u16; 200] = [0; Machine::HEIGHT];
    const FRAME_RATE: u32 = Machine::FRAME_RATE;
    const SAMPLE_RATE: u32 = Machine::SAMPLE_RATE;
    assert_eq!(FRAME_RATE, 60);
    assert_eq!(SAMPLE_RATE, 44_100);

    let mut machine = sample_machine();
    machine.frame(&Input::default());
    assert_eq!(machine.pixels().len(), ROW.len() * COLUMN.len());
    assert_eq!(machine.samples().len(), 2 * 735);
}

#[test]
fn a_machine_shows_its_text_and_its_variables() {
    let mut machine = sample_machine();
    let mut texts = Vec::new();
    for _ in 0..30 {
        machine.frame(&Input::default());
        let written = notices(&machine).filter(|notice| notice.kind == NoticeKind::Text);
        texts.extend(written.map(|notice| notice.to_string()));
    }
    assert_eq!(texts, ["Hello"]);
    assert!(machine.screen_text().contains("Hello"));
    assert_eq!(machine.system_ram().len(), 256 + 32 + 256);
    assert_eq!(machine.system_ram()[0], 7);
}

#[test]
fn kinds_of_notice_keep_their_numbers() {
    assert_eq!(NoticeKind::Message as u8, 0);
    assert_eq!(NoticeKind::Text as u8, 1);
    assert_eq!(NoticeKind::Command as u8, 2);
    assert_eq!(NoticeKind::Log as u8, 3);
    assert_eq!(NoticeKind::Warning as u8, 4);
    assert_eq!(NoticeKind::Fault as u8, 5);
    assert_eq!(NoticeKind::Quit as u8, 6);
}

#[test]
fn there_are_exactly_two_origins() {
    for origin in [Origin::Player, Origin::Rollback] {
        let number = match origin {
            Origin::Player => 0,
            Origin::Rollback => 1,
        };
        assert_eq!(origin as u8, number);
    }
}

#[test]
fn a_state_loads_and_anything_else_is_refused_with_its_reason() {
    let mut machine = sample_machine();
    let size = machine.state_size();
    let mut state = vec![0; size];
    assert_eq!(machine.load_state(&state, Origin::Player), Err(StateError::NotAState));
    assert_eq!(machine.save_state(&mut state[..10]), Err(StateError::Short(10, size)));
    assert_eq!(machine.save_state(&mut state), Ok(()));
    assert_eq!(machine.load_state(&state, Origin::Rollback), Ok(()));

    let mut other = Machine::new(Game::built_in().unwrap(), &Settings::default());
    state.resize(size.max(other.state_size()), 0);
    assert_eq!(other.load_state(&state, Origin::Player), Err(StateError::OtherGame));
}
