//! The kernel calls. One that waits, or sends a message, says so in its [`Flow`](flow::Flow) and is called again
//! later, with the progress that it has noted.

mod animate;
pub mod arithmetic;
mod avoiding;
mod cast;
pub mod controls;
mod dispatch;
mod editing;
mod events;
mod files;
mod flow;
mod folders;
mod format;
mod graph;
mod interpreter;
mod lists;
mod memory;
mod menu_drawing;
mod menu_select;
mod menus;
mod messages;
mod motion;
mod palettes;
mod parsing;
mod polygons;
mod run;
mod saving;
mod sounds;
mod sounds_sci0;
mod sounds_sci11;
mod speech;
mod strings;
pub mod table;
mod time;
mod views;
mod windows;

pub use interpreter::{Interpreter, Milestone, Report};
pub use parsing::understand;
