//! What a core is, whatever it plays.

pub mod input;
pub mod notice;
