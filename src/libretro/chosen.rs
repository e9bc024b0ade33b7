//! The engine that this build's exports drive. No other file here names one.

use crate::engine::{Engine, Identity};

#[cfg(not(any(feature = "zmachine", feature = "sci")))]
pub type ChosenEngine = crate::agi::machine::Machine;
#[cfg(feature = "zmachine")]
pub type ChosenEngine = crate::zmachine::machine::Machine;
#[cfg(all(feature = "sci", not(feature = "zmachine")))]
pub type ChosenEngine = crate::sci::machine::Machine;

pub const IDENTITY: Identity = ChosenEngine::IDENTITY;
