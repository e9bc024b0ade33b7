//! Seeded property tests: no game, save or state panics or hangs the core.

use crate::harness;
use crate::survival::survives_cases;

const CASES: u32 = 100;

#[test]
fn no_file_breaks_the_loader() {
    survives_cases("sci_files", harness::files, 30, CASES);
    survives_cases("sci_packing", harness::packing, 200, CASES);
}

#[test]
fn no_resource_breaks_its_reader() {
    survives_cases("sci_resource", harness::resource, 60, CASES);
}

#[test]
fn no_code_breaks_the_machine() {
    survives_cases("sci_code", harness::code, 120, CASES);
}

#[test]
fn no_call_breaks_the_kernel() {
    survives_cases("sci_kernel", harness::kernel, 200, 3 * CASES);
}

#[test]
fn no_save_or_state_breaks_the_core() {
    survives_cases("sci_save", harness::save, 30, CASES);
    survives_cases("sci_state", harness::state, 30, CASES);
}
