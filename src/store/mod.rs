//! What players keep: the sections of a save state, and saved games.

pub mod fingerprint;
pub mod kept;
pub mod save_ram;
pub mod sections;
pub mod shelf;
#[cfg(any(feature = "zmachine", feature = "sci"))]
pub mod state_header;
