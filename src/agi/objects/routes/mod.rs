//! Finding ego a way through a room, for scripts and for the pointer.
//!
//! A [`Terrain`] says what each step costs, a [`Flood`] what it costs to get to each place, and
//! [`destination()`] which of those places a player means. All follow from the state alone.
//!
//! Only the flood needs speed. The helpers that are never inlined would add kilobytes to the core.

mod aim;
mod destination;
mod doors;
mod edges;
mod flood;
mod floor;
mod marks;
mod point;
mod queue;
mod reach;
mod terrain;
mod walker;
mod zones;

pub use destination::destination;
pub use edges::{EDGES, open_edges};
pub use flood::Flood;
pub use floor::{Floor, FloorCause};
pub use marks::{MarkPlane, Marks};
pub use point::{RouteMove, RoutePoint};
pub use reach::Places;
pub use terrain::Terrain;
pub use walker::{Caution, Walker};
