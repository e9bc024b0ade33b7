//! Saved games: Sierra's five-block envelope, the replay log inside it, and the slots that keep them.

pub mod envelope;
mod first_block;
pub mod replay;
pub mod slots;
