//! The engine that this build's exports drive. No other file here names one.

use crate::engine::{Engine, Identity};

pub type ChosenEngine = crate::agi::machine::Machine;

pub const IDENTITY: Identity = ChosenEngine::IDENTITY;
