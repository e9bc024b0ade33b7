//! The core in real RetroArch, on Linux: `make test-retroarch`, or with `only=netplay` a part of it.
#![cfg(all(target_os = "linux", feature = "cli"))]

#[path = "../common/mod.rs"]
mod common;
#[path = "../frontend/mod.rs"]
mod frontend;

mod display;
mod link;
mod program;
mod rig;

mod input;
mod netplay;
mod pointer;
mod sci;
mod starting;
mod states;
mod zmachine;
