//! Sierra's Adventure Game Interpreter: its games, the machine that plays them, and the tools for both.

pub mod author;
mod built_in;
pub(crate) mod controls;
mod engine;
pub(crate) mod game;
pub(crate) mod graphics;
pub(crate) mod input;
pub mod inspect;
pub(crate) mod logic;
pub(crate) mod machine;
pub(crate) mod objects;
pub(crate) mod parser;
pub(crate) mod planning;
pub(crate) mod save;
pub(crate) mod settings;
pub(crate) mod snapshot;
pub(crate) mod sound;
pub(crate) mod state;
pub(crate) mod tally;
pub(crate) mod ui;
