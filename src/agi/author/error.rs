//! What the builder says of a source that it cannot compile.

/// A mistake in a game's source: where it is, and why it is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {cause}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct Error {
    #[doc(hidden)]
    pub file: String,
    #[doc(hidden)]
    pub line: Option<usize>,
    #[doc(hidden)]
    pub cause: String,
}

impl Error {
    pub(super) fn at(file: &str, line: usize, cause: impl Into<String>) -> Self {
        Self { file: file.into(), line: Some(line), cause: cause.into() }
    }

    #[doc(hidden)]
    pub fn in_file(file: &str, cause: impl Into<String>) -> Self {
        Self { file: file.into(), line: None, cause: cause.into() }
    }
}
