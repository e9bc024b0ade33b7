//! The built library under the frontends of phones, handhelds and other systems, as each behaves.
#![cfg(not(any(feature = "zmachine", feature = "sci")))]
#![allow(unsafe_code)]

#[path = "../common/mod.rs"]
mod common;
#[path = "../disk/mod.rs"]
mod disk;
#[path = "../frontend/mod.rs"]
mod frontend;

mod displays;
mod files;
mod keyboards;
mod options;
mod output;
mod refusal;
mod touch;
