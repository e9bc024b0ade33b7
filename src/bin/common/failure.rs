//! Why a command ends badly, and its exit code.

use std::fmt::Display;
use std::path::Path;

#[derive(Clone, Copy)]
pub enum FailureCode {
    /// A script's expectation, or a game under `info`.
    Check = 1,
    /// The command line or the script is wrong. The argument parser uses the same code.
    Usage = 2,
    /// A file cannot be read or written, or is not what it should be.
    File = 3,
    /// Something would be lost, and `--force` was not given.
    Overwrite = 4,
}

pub struct Failure {
    pub code: FailureCode,
    pub message: String,
}

pub type CommandResult<T = ()> = Result<T, Failure>;

impl FailureCode {
    pub fn because(self, message: impl Display) -> Failure {
        Failure { code: self, message: message.to_string() }
    }

    pub fn about(self, file: &Path, cause: impl Display) -> Failure {
        self.because(format_args!("{}: {cause}", file.display()))
    }
}

pub trait About<T> {
    /// Makes an error a failure of a file.
    fn about(self, file: &Path) -> CommandResult<T>;
}

impl<T, E: Display> About<T> for Result<T, E> {
    fn about(self, file: &Path) -> CommandResult<T> {
        self.map_err(|cause| FailureCode::File.about(file, cause))
    }
}
