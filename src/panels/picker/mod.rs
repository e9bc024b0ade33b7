//! The word picker.

pub mod choices;
pub mod planner;
