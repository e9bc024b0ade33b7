//! What a story can go back to: saves, autosaves and undo points, which are all Quetzal.

pub mod moment;
pub mod slots;
