//! What a story has printed, as flat state: the two windows, and how the lower one wraps and pages.

pub mod pen;
pub mod size;
pub mod transcript;
pub mod upper;
pub mod view;
pub mod window;
