//! Playing a copy of the game as a player could: seeing what there is to try, and trying it.

mod answers;
mod facts;
mod glimpse;
mod keys;
pub mod moves;
mod options;
mod patches;
mod paths;
mod performing;
mod presses;
mod rulers;
mod sandbox;
mod settling;
mod situation;
mod spots;
mod stance;
mod surface;
mod walking;

pub use facts::Facts;
pub use options::Diligence;
pub use presses::{Press, TimedPress};
pub use sandbox::Sandbox;
pub use settling::{Patience, SECOND, Vigil};
pub use situation::Situation;
pub use stance::{Stance, can_save};
