//! Everything that changes as an AGI game is played, in one flat struct: [`State`].
//!
//! Each of its parts is a section of a save state, and may gain fields only at its end. `docs/states.md`
//! has the rules.

mod controls;
mod cycle;
mod dialog;
mod memory;
mod object;
mod reading;
mod rules;
mod saving;
mod screen;
mod sound;
mod walk;
mod whole;

pub(crate) use controls::*;
pub(crate) use cycle::*;
pub(crate) use dialog::*;
pub(crate) use memory::*;
pub(crate) use object::*;
pub(crate) use reading::*;
pub(crate) use rules::*;
pub(crate) use saving::*;
pub(crate) use screen::*;
pub(crate) use sound::*;
pub(crate) use walk::*;
pub(crate) use whole::*;
