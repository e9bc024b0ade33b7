//! The texts that a logic's `#include` and a picture's `include` can name.

use std::collections::BTreeMap;

/// Deep enough for any real game, and an end to files that include each other.
const MAX_DEPTH: usize = 8;

/// Each text by its name.
pub type Includes = BTreeMap<String, String>;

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
        let Some((name, text)) = includes.get_key_value(name) else {
            return Err(format!("there is no \"{name}\" to include"));
        };
        if self.depth == MAX_DEPTH {
            return Err(format!("\"{name}\" is included too deeply"));
        }
        Ok(Self { name, text, depth: self.depth + 1 })
    }
}
