//! What can be read from a game's logic without running it: which of its memory matters, what each logic
//! listens for, and what guards each prize.

mod clauses;
pub mod mask;
mod prizes;
mod relevance;
mod whole;

pub use clauses::Check;
pub use whole::{Brief, Gauge, Study};
