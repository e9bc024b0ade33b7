//! All that the picker works out from a game alone. It is made as the game loads, in time that is bounded.

mod completions;
mod debugging;
pub mod deeds;
pub mod english;
mod finder;
mod items;
mod labels;
mod manners;
pub mod outline;
mod outliner;
mod secrets;
mod twins;
mod uses;
mod verbs;
pub mod vocabulary;
mod whole;

pub use whole::Index;
