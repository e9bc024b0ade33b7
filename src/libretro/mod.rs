//! The libretro core: the exports, and the safe glue between them and the machine.

mod cheats;
mod descriptors;
#[allow(unsafe_code)]
mod ffi;
mod keys;
mod poll;
mod report;
mod session;
