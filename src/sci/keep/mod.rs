//! What a game keeps in save RAM: saved games, and the files that it writes.

pub mod disk;
pub mod save;
pub mod slots;
