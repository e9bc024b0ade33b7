//! SCI1.1's polygons: paths round them (`AvoidPath`), and their union (`MergePoly`).

mod avoid;
mod merge;
mod obstacle;
mod plane;
mod polygon;
mod route;

pub use avoid::avoid_path;
pub use merge::{Merged, merge};
pub use plane::Point;
pub use polygon::{Access, Polygon};
