//! Why a command ends badly, and its exit code.

use std::fmt::Display;
use std::path::Path;

#[derive(Clone, Copy)]
pub enum Code {
    Check = 1,
    /// The same as the argument parser's.
    Usage = 2,
    File = 3,
    Overwrite = 4,
}

pub struct Failure {
    pub code: Code,
    pub message: String,
}

pub type Outcome<T = ()> = Result<T, Failure>;

impl Code {
    pub fn because(self, message: impl Display) -> Failure {
        Failure { code: self, message: message.to_string() }
    }

    pub fn about(self, file: &Path, cause: impl Display) -> Failure {
        self.because(format_args!("{}: {cause}", file.display()))
    }
}

pub trait About<T> {
    /// Makes an error a failure of a file.
    fn about(self, file: &Path) -> Outcome<T>;
}

impl<T, E: Display> About<T> for Result<T, E> {
    fn about(self, file: &Path) -> Outcome<T> {
        self.map_err(|cause| Code::File.about(file, cause))
    }
}
