//! The interpreter: the cycle, the call stack, and the tests and actions of logic.
//!
//! Most files add methods to [`Interpreter`]. To follow a frame, read [`cycle`], then [`run`], which
//! steps through bytecode, and then [`conditions`] and [`actions`], which say what each opcode does.

mod actions;
mod calls;
mod conditions;
mod cycle;
mod dialogs;
mod interpreter;
mod operands;
mod outcome;
mod portrait;
mod resources;
mod restoring;
mod run;
mod saves;
mod session;
mod stopping;
mod timer;
mod trial;
mod watch;
mod workarounds;

pub use interpreter::Interpreter;
pub use outcome::{Reach, TrialEnd, TrialOutcome};
pub use portrait::palette_of;
pub use trial::{Spare, Trials, begin_cycle};
pub use watch::Watch;
