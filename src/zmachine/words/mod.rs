//! A story's words for the picker: its dictionary, its grammar, and the things that its text has named.

mod completion;
pub mod directions;
pub mod english;
mod grammar;
pub mod mentions;
pub mod replies;
pub mod suggestions;
pub mod vocabulary;
