//! The libretro core: the exports, and the safe glue between them and an [`Engine`](crate::engine::Engine).

mod cheats;
mod chosen;
mod descriptors;
#[allow(unsafe_code)]
mod ffi;
mod keys;
mod narration;
mod poll;
mod ports;
mod report;
mod session;
