//! What a core is, whatever it plays.

pub mod direction;
pub mod input;
pub mod key_code;
pub mod notice;
