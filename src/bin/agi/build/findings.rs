//! The errors and warnings of one build.

use std::path::Path;

use agi_libretro::author::Error;
use serde_json::{Value, json};

use crate::terminal::{self, counted};

#[derive(Default)]
pub struct Findings {
    errors: Vec<Error>,
    warnings: Vec<Error>,
}

impl Findings {
    pub fn error(&mut self, file: &Path, cause: impl Into<String>) {
        self.errors.push(Error::in_file(&file.display().to_string(), cause));
    }

    pub fn add_errors(&mut self, errors: Vec<Error>) {
        self.errors.extend(errors);
    }

    pub fn warn(&mut self, file: &Path, cause: impl Into<String>) {
        self.warnings.push(Error::in_file(&file.display().to_string(), cause));
    }

    /// One warning for many files that have the same cause.
    pub fn warn_of_first(&mut self, mut alike: impl Iterator<Item = Error>) {
        let Some(mut first) = alike.next() else { return };
        first.cause += &and_others(alike.count());
        self.warnings.push(first);
    }

    pub fn error_count(&self) -> usize {
        self.errors.len()
    }

    /// The errors come last, where they are seen.
    pub fn print(&self) {
        for warning in &self.warnings {
            terminal::diagnose(format_args!("{}: warning: {}", place(warning), warning.cause));
        }
        for error in &self.errors {
            terminal::diagnose(format_args!("{}: {}", place(error), error.cause));
        }
    }

    pub fn json(&self) -> Value {
        let entry = |error: &Error| json!({ "file": error.file, "line": error.line, "cause": error.cause });
        let list = |errors: &[Error]| Value::from_iter(errors.iter().map(entry));
        json!({ "errors": list(&self.errors), "warnings": list(&self.warnings) })
    }
}

/// What follows a cause that more files share.
pub fn and_others(count: usize) -> String {
    if count == 0 { String::new() } else { format!(" (likewise {})", counted(count, "other file")) }
}

fn place(error: &Error) -> String {
    match error.line {
        Some(line) => format!("{}:{line}", error.file),
        None => error.file.clone(),
    }
}
