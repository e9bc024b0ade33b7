//! Screen objects: their cels, where they may stand, how they move, and the order they are drawn in.
//!
//! Each file adds methods to [`Stage`]. A cycle calls [`Stage::steer_all`] before its logic, and
//! [`Stage::update`] after it.

mod animation;
mod background;
pub mod cost;
mod drawing;
mod foresight;
mod layers;
mod motion;
pub mod parameters;
mod patterns;
mod placement;
mod priority;
pub mod routes;
mod sprites;
mod stage;
mod stepping;

pub use background::PictureMode;
pub use foresight::Ahead;
pub use layers::Layers;
pub use placement::distance_between;
pub use stage::{EGO, Stage};
pub use stepping::edge;
