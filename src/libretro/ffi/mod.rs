//! Everything that crosses the C boundary, and so all of the project's `unsafe`.

mod declare;
mod exports;
mod frontend;
mod logger;
mod vfs;

pub use frontend::{Frontend, StateContext};
