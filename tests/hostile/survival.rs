//! Giving a harness its inputs.

use std::path::Path;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Runs a harness on seeded bytes, and on every input in `findings/` that once broke it.
pub fn survives_cases(name: &str, harness: fn(&[u8]), length: usize, cases: u32) {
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
