//! A game's files and formats. Nothing here changes in play.

pub mod audio;
pub mod bytes;
pub mod classes;
pub mod colours;
mod directory;
pub mod error;
pub mod font;
pub mod globals;
pub mod instruction;
mod loaded;
pub mod message;
mod opening;
pub mod resources;
pub mod score;
pub mod script;
pub mod selectors;
mod unpack;
pub mod version;
pub mod view;
pub mod vocabulary;

pub use error::OpenError;
pub use loaded::Game;
pub use resources::Kind;
pub use version::Version;
