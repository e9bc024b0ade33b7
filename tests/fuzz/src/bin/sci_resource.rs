#![no_main]
#![allow(dead_code)]

#[path = "../../../sci/harness.rs"]
mod harness;
#[path = "../../../sci/studio/mod.rs"]
mod studio;

libfuzzer_sys::fuzz_target!(|data: &[u8]| harness::resource(data));
