//! What can be read from a game's logic without running it: which of its memory matters, what each logic
//! listens for, and what guards each prize.

mod brief;
mod clauses;
mod instructions;
pub mod mask;
mod prizes;
mod relevance;
mod whole;

pub use brief::{Brief, Gauge};
pub use instructions::Check;
pub use whole::Study;
