//! A failure, and its line.

/// A line that cannot be read, cannot be played, or expects something that is not so.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ScriptError {
    pub(crate) line: usize,
    pub(crate) cause: String,
}

impl ScriptError {
    /// The line's number, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}
