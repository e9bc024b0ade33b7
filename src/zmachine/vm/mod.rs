//! The Z-machine of Standard 1.1. It knows no screen, file or clock.

mod answers;
mod code;
mod common;
pub mod console;
mod cpu;
pub mod dictionary;
mod fault;
mod font_3;
mod fusion;
mod instruction;
pub mod memory;
pub mod objects;
pub mod opcodes;
mod output;
pub mod quetzal;
mod random;
mod rare;
mod registers;
pub mod runs;
mod state;
pub mod text;
mod translation;
pub mod zscii;

pub use answers::{Saving, TIMED_OUT};
pub use cpu::{FIRST_GLOBAL, Outcome};
pub use random::Random;
pub use registers::{Abilities, Position, Registers, Request, Wait};
pub use state::Vm;
