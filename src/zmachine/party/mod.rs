//! Several adventurers in a story that knows of one.
//!
//! The story keeps its one player object. Between commands, all that is one player's is parked in a
//! [`body`], and another's takes its place. Which parts of memory those are is found by a [`survey`].

mod appointments;
pub mod body;
mod light;
pub mod members;
mod probing;
pub mod proof;
pub mod survey;
mod timers;
