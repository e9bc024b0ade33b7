#![no_main]
#![allow(dead_code)]

#[path = "../../../zmachine/assembler.rs"]
mod assembler;
#[path = "../../../zmachine/harness.rs"]
mod harness;

libfuzzer_sys::fuzz_target!(|data: &[u8]| harness::story(data));
