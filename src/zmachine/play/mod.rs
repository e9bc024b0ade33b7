//! A story being played by up to four players: its turns, and all that happens between them.

mod company;
mod concluding;
pub mod desk;
pub mod editor;
mod going_back;
pub mod proceedings;
mod scout;
mod seating;
mod turns;
mod typing;
pub mod world;
