//! Sierra's Adventure Game Interpreter: its games, the machine that plays them, and the tools for both.

pub mod author;
mod built_in;
mod controls;
#[cfg(test)]
mod dos_tests;
mod engine;
pub(crate) mod game;
mod graphics;
pub(crate) mod hints;
pub(crate) mod input;
pub mod inspect;
mod logic;
pub(crate) mod machine;
pub(crate) mod objects;
mod parser;
pub(crate) mod planning;
mod save;
pub(crate) mod settings;
pub(crate) mod snapshot;
mod sound;
pub(crate) mod state;
pub mod tally;
mod ui;
