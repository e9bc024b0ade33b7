//! Seeded property tests: no story, save or state panics or hangs the core.

use crate::harness;
use crate::survival::survives_cases;

const CASES: u32 = 120;

#[test]
fn no_file_breaks_the_loader() {
    survives_cases("z_story", harness::story, 40, CASES);
}

#[test]
fn no_code_breaks_the_machine() {
    survives_cases("z_code", harness::code, 120, CASES);
}

#[test]
fn no_quetzal_file_breaks_the_core() {
    survives_cases("z_quetzal", harness::quetzal, 16, CASES);
}

#[test]
fn no_state_breaks_the_core() {
    survives_cases("z_state", harness::state, 30, CASES);
}
