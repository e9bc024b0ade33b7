//! Scripts that play a game with no screen. They are written as AGI's are; `docs/sci.md` has the differences.

mod condition;
mod hands;
mod perform;
mod program;
mod run;
mod step;

pub use hands::Hands;
pub use program::Script;
pub use run::Moment;
