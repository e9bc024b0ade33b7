//! What the word picker offers: the commands that scripts test for with `Said`.

pub mod commands;
mod scan;
pub mod spelling;
pub mod suggestions;
