#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| harness::dos_save(data));
