//! The real stories and Frotz's recordings of them, in `zmachine/` of the folder that `AGI_CORPUS` names.

use std::fs;
use std::path::{Path, PathBuf};

#[path = "../common/corpus.rs"]
mod corpus;

pub fn folder() -> Option<PathBuf> {
    corpus::corpus().map(|corpus| corpus.join("zmachine"))
}

pub fn story(name: &str) -> Option<Vec<u8>> {
    Some(fs::read(folder()?.join("stories").join(name)).unwrap())
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

pub struct Exchange {
    /// `start`, `line`, `key` or `file`.
    pub kind: String,
    pub input: String,
    pub reply: String,
}

pub struct Recording {
    head: String,
    pub story: Vec<u8>,
    pub exchanges: Vec<Exchange>,
}

impl Recording {
    pub fn named(name: &str) -> Option<Self> {
        Some(Self::read(&folder()?.join(format!("reference/{name}.txt"))))
    }

    pub fn read(path: &Path) -> Self {
        let mut recording = Self { head: String::new(), story: Vec::new(), exchanges: Vec::new() };
        for line in fs::read_to_string(path).unwrap().split_inclusive('\n') {
            let bare = line.trim_end_matches('\n');
            let (kind, input) = bare.split_once(' ').unwrap_or((bare, ""));
            match (kind, recording.exchanges.last_mut()) {
                ("@start" | "@line" | "@key" | "@file", _) => {
                    recording.exchanges.push(Exchange {
                        kind: kind[1..].into(),
                        input: input.into(),
                        reply: String::new(),
                    });
                }
                (_, Some(last)) => last.reply.push_str(line),
                (_, None) => recording.head.push_str(line),
            }
        }
        recording.story =
            fs::read(path.with_file_name("../stories").join(recording.field("story").unwrap())).unwrap();
        recording
    }

    pub fn field(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(&format!("# {name}: ")))
    }

    pub fn seed(&self) -> &str {
        self.field("seed").unwrap()
    }

    /// All but the start.
    pub fn answers(&self) -> &[Exchange] {
        &self.exchanges[1..]
    }
}
