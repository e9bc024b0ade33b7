//! The libretro core: the exports, and the safe glue between them and an [`Engine`](crate::engine::Engine).

mod cheats;
mod chosen;
mod descriptors;
#[allow(unsafe_code)]
mod ffi;
mod key_driver;
mod keys;
mod narration;
mod options;
mod output;
mod pointer;
mod poll;
mod ports;
mod refusal;
mod report;
mod session;
