//! The texts that a logic's `#include` and a picture's `include` can name.

use std::collections::BTreeMap;

/// Deep enough for any real game, and an end to files that include each other.
const MAX_DEPTH: usize = 8;

/// Whatever a compiler's includes come from.
pub type Includes = dyn FindInclude;

/// Finds the texts that sources include.
pub trait FindInclude {
    /// The text that the file called `from` includes as `name`, or why there is none.
    fn find(&self, from: &str, name: &str) -> Result<IncludedText<'_>, String>;
}

/// A text that has been found.
#[derive(Clone, Copy)]
pub struct IncludedText<'a> {
    /// What errors call it.
    pub name: &'a str,
    /// All that it holds.
    pub text: &'a str,
}

/// Each text by its name.
impl FindInclude for BTreeMap<String, String> {
    fn find(&self, _from: &str, name: &str) -> Result<IncludedText<'_>, String> {
        let (name, text) = self.get_key_value(name).ok_or(format!("there is no \"{name}\" to include"))?;
        Ok(IncludedText { name, text })
    }
}

/// A text to be read: a resource's own source, or one that it includes.
#[derive(Clone, Copy)]
pub struct SourceFile<'a> {
    pub name: &'a str,
    pub text: &'a str,
    /// How many includes lie between it and the resource.
    depth: usize,
}

impl<'a> SourceFile<'a> {
    pub fn of_resource(name: &'a str, text: &'a str) -> Self {
        Self { name, text, depth: 0 }
    }

    /// The file that this one includes as `name`.
    pub fn include(self, name: &str, includes: &'a Includes) -> Result<Self, String> {
        let included = includes.find(self.name, name)?;
        if self.depth == MAX_DEPTH {
            return Err(format!("\"{name}\" is included too deeply"));
        }
        Ok(Self { name: included.name, text: included.text, depth: self.depth + 1 })
    }
}
