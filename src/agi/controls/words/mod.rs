//! An AGI game's dictionary and `said` tests, as the [`Lexicon`](crate::engine::lexicon::Lexicon) that the
//! word picker offers. `docs/picker.md` has the rules.
//!
//! The [`index`] holds what follows from the game alone. For each list, [`surroundings`] finds the tests
//! that can run, [`knowledge`] the things that the player can know of, and [`commands`] what those two make.
//! [`refusals`] tries them on a copy, and [`offering`] puts what is left in order.

mod commands;
pub mod index;
mod knowledge;
mod lexicon;
pub mod logics;
mod offering;
mod places;
mod refusals;
mod surroundings;

pub use index::vocabulary;
pub use lexicon::{WordCache, Words};
