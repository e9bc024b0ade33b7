//! The interpreter's own text and dialogs. None of them blocks: each is opened, and then given one
//! frame's events at a time until it has an outcome.
//!
//! Most files add methods to [`Ui`]. [`modal`] passes the events to whichever dialog is open.

mod borrowed;
mod changing;
mod format;
mod input_box;
pub mod inventory;
mod layout;
mod line;
mod menu;
mod menu_table;
mod message;
mod modal;
mod outcome;
mod painting;
mod pointing;
mod prompt;
mod room_report;
mod save_list;
mod save_page;
mod shake;
pub mod sheet;
mod slots;
mod telling;
pub mod text;
mod trace;
mod window;

pub use borrowed::Ui;
pub use layout::CellBlock;
pub use message::Placement;
pub use modal::ClosedDialog;
pub use outcome::Outcome;
pub use room_report::room_report;
pub use save_page::SavePage;
