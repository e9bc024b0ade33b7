//! Saved games: Sierra's five-block envelope, the replay log inside it, and the slots that keep them.

#[cfg(test)]
mod dos_tests;
pub mod envelope;
pub mod replay;
pub mod slots;
