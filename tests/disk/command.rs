//! Running the real `agi` binary.

use std::ffi::OsStr;
use std::process::Command;

use super::Disk;

pub const AGI: &str = env!("CARGO_BIN_EXE_agi");

#[derive(Debug)]
pub struct Ran {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Disk {
    /// Runs a command in this folder.
    pub fn run(&self, command: &mut Command) -> Ran {
        let output = command.current_dir(self.path("")).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    pub fn agi_with(&self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Ran {
        self.run(Command::new(AGI).args(arguments))
    }

    pub fn agi(&self, line: &str) -> Ran {
        self.agi_with(line.split_whitespace())
    }

    /// Runs it after some lines of shell, such as `ulimit`.
    pub fn agi_after(&self, shell: &str, line: &str) -> Ran {
        self.run(Command::new("sh").args(["-c", &format!("{shell}; exec \"$0\" {line}"), AGI]))
    }
}

impl Ran {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        self.fails(0, "")
    }

    #[track_caller]
    pub fn fails(self, code: i32, message: &str) -> Self {
        assert!(
            self.code == Some(code) && self.err.contains(message),
            "not {code} and {message:?}: {self:#?}"
        );
        self
    }

    /// Whether a line has these words, however they are spaced.
    #[track_caller]
    pub fn prints(self, words: &str) -> Self {
        let squeezed = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            self.out.lines().any(|line| squeezed(line).contains(words)),
            "no {words:?} in:\n{}",
            self.out
        );
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }
}
