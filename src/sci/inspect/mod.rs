//! What the command and the tests read from a game, and from one in play.

mod facts;
mod pictures;
mod rules;
mod texts;
mod watching;

pub use facts::{Facts, Resource};
pub use pictures::{Bitmap, PicturePlanes};
pub use rules::{Understood, calculate};
