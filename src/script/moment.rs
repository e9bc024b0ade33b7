//! What a script tells its observer as it plays.

use crate::agi::input::Input;

/// What the observer of [`Script::play`](crate::script::Script::play) is told.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Moment<'a> {
    /// A frame has been played with this input. These inputs alone reproduce the play.
    Frame(&'a Input),
    /// The script asks for a picture of the screen. The name is of letters, digits, `-`, `_` and `.`.
    Screenshot(&'a str),
}
