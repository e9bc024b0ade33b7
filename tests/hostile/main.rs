//! Seeded property tests: no bytes, given to any reader, panic or hang the core.

mod harness;

use std::path::Path;

use agi_libretro::StateError;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

const CASES: u32 = 300;

/// Runs a harness on seeded bytes, and on every input in `findings/` that once broke it.
fn survives(name: &str, harness: fn(&[u8]), length: usize) {
    survives_cases(name, harness, length, CASES);
}

fn survives_cases(name: &str, harness: fn(&[u8]), length: usize, cases: u32) {
    let findings = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/hostile/findings");
    for path in findings.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if path.file_name().unwrap().to_str().unwrap().starts_with(&format!("{name}-")) {
            harness(&std::fs::read(path).unwrap());
        }
    }
    // Small numbers name resources and objects that exist, so they reach further than most bytes.
    let byte = prop_oneof![2 => any::<u8>(), 1 => 0..4u8];
    let config =
        Config { cases, rng_seed: RngSeed::Fixed(1984), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&vec(byte, 0..length), |bytes| {
        harness(&bytes);
        Ok(())
    });
    outcome.unwrap();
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
