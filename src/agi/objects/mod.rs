//! Screen objects: their cels, where they may stand, how they move, and the order they are drawn in.
//!
//! Each file adds methods to [`Stage`]. A cycle calls [`Stage::steer_all`] before its logic, and
//! [`Stage::update`] after it.

mod animation;
mod background;
pub mod cost;
mod drawing;
mod layers;
mod motion;
mod parameters;
mod placement;
mod priority;
mod sprites;
mod stage;
mod stepping;

pub use background::PictureMode;
pub use layers::Layers;
pub use priority::{BARRIER, BLOCK, TOP_PRIORITY, TRIGGER, WATER};
pub use stage::{EGO, Stage};
pub use stepping::edge;
