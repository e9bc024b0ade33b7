//! A game's resources. Nothing here changes once it is loaded.

pub(crate) mod bytecode;
mod bytes;
mod container;
mod damage;
mod detect;
pub(crate) mod error;
pub(crate) mod expand;
mod extensions;
pub(crate) mod extras;
pub(crate) mod items;
mod kind;
mod layout;
mod load;
mod loaded;
pub(crate) mod locate;
pub(crate) mod logic;
pub(crate) mod opcodes;
pub(crate) mod payload;
pub(crate) mod picture;
pub(crate) mod profile;
mod recognise;
pub(crate) mod survey;
pub(crate) mod view;
pub(crate) mod words;

pub(crate) use bytes::{until_nul, word_at};
pub(crate) use damage::Flaw;
pub(crate) use error::Cause;
pub use error::LoadError;
pub(crate) use extensions::Extensions;
pub use kind::Kind;
pub use loaded::Game;
pub(crate) use picture::{HEIGHT, WIDTH, is_raw_picture};
pub use profile::Version;
