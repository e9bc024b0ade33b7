//! The engine that this build's exports drive. No other file here names one.

use crate::engine::{Engine, Identity};

#[cfg(not(feature = "zmachine"))]
pub type ChosenEngine = crate::agi::machine::Machine;
#[cfg(feature = "zmachine")]
pub type ChosenEngine = crate::zmachine::machine::Machine;

pub const IDENTITY: Identity = ChosenEngine::IDENTITY;
