//! How scripts are written, whichever engine plays them.

mod error;
pub mod key_events;
pub mod operands;
pub mod source;

pub use error::ScriptError;
