//! Seeded property tests: no bytes, given to any reader, panic or hang the core.

mod harness;
mod survival;

use agi_libretro::StateError;
use survival::survives_cases;

const CASES: u32 = 300;

fn survives(name: &str, harness: fn(&[u8]), length: usize) {
    survives_cases(name, harness, length, CASES);
}

#[test]
fn the_sample_zips_are_sound() {
    assert!(harness::ZIPS.iter().all(|zip| agi_libretro::Game::from_zip(zip.clone()).is_ok()));
}

#[test]
fn no_zip_breaks_the_core() {
    survives("zip", harness::zip, 16);
}

#[test]
fn no_container_breaks_the_core() {
    survives("container", harness::container, 60);
}

#[test]
fn no_resource_breaks_the_core() {
    survives("resource", harness::resource, 200);
}

#[test]
fn no_bytecode_breaks_the_core() {
    survives("logic", harness::logic, 120);
}

#[test]
fn no_bytecode_breaks_the_search_for_a_hint() {
    survives("hint", harness::hint, 120);
}

#[test]
fn no_dos_save_breaks_the_core() {
    survives("dos_save", harness::dos_save, 60);
}

#[test]
fn no_save_ram_breaks_the_core() {
    survives("save_ram", harness::save_ram, 40);
}

#[test]
fn no_state_breaks_the_core() {
    // Half of them are in each format, and half of those are aimed at the header and the sections.
    survives_cases("state", harness::state, 60, 4 * CASES);
}

#[test]
fn every_state_of_the_harness_loads_until_it_is_edited() {
    // Each format, each origin, and more states than either format has.
    for choice in 0..32 {
        assert_eq!(harness::state_refusal(&[choice]), None, "choice {choice}");
    }
}

/// Its one edit sets `selected` in the save dialog of a state of format 1, whose offsets never change.
#[test]
fn the_finding_of_a_slot_past_the_last_is_refused_for_that_alone() {
    const SLOTS: u8 = 12;
    let mut finding = *include_bytes!("findings/state-slot-past-the-last");
    assert_eq!(finding.last(), Some(&SLOTS));
    assert_eq!(harness::state_refusal(&finding), Some(StateError::OutOfRange("the dialog")));
    *finding.last_mut().unwrap() = SLOTS - 1;
    assert_eq!(harness::state_refusal(&finding), None);
}
