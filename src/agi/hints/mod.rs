//! Hints for any game, found by playing copies of it. `docs/hints.md` has the method.

mod advising;
mod digest;
mod effort;
mod following;
mod gain;
mod oracle;
mod play;
mod prospect;
mod scoring;
mod search;
mod study;
mod trimming;
mod vetting;
mod wording;

pub use following::Follower;
pub use oracle::{Oracle, Question};
pub use play::{Press, TimedPress};
pub use scoring::Scoring;
