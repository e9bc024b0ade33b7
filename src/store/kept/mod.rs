//! What a game keeps between runs: saves, autosaves, a map, and what it takes to find them again when the game
//! has changed.
//!
//! Save RAM holds the records of any number of games. [`gather`] picks out those of the running game and
//! its other releases as a [`Catalogue`], which is all that play looks at. A packed copy of that goes into
//! every state ([`pool`]), so that a rollback can put save RAM back. [`Keeper`] holds the three together.

mod catalogue;
mod gather;
#[cfg(any(feature = "zmachine", feature = "sci"))]
mod history;
mod holders;
mod keeper;
mod kinds;
mod notes;
mod pool;
#[cfg(any(feature = "zmachine", feature = "sci"))]
mod pooled;
mod room;

pub use catalogue::{Catalogue, Kept, Kinship};
pub use gather::{Gatherer, Judge};
#[cfg(feature = "zmachine")]
pub use history::Point;
pub use holders::{Holder, SavingGame, holders};
pub use keeper::{Keeper, Owner};
pub use kinds::{KeptKind, KeptName, LONGEST_MAP, SLOT_COUNT};
pub use notes::Note;
pub use room::{copy_game, remove_game};
#[cfg(any(feature = "zmachine", feature = "sci"))]
pub use {
    history::History,
    pooled::{Slots, history_in},
};
