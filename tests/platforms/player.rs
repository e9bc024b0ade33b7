//! Running the player of `player/`, as `build-player` has left it for one platform.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::disk::{Disk, Files};
use crate::report::Report;
use crate::tape::Step;

pub struct Player {
    /// The program, and its arguments up to the core.
    pub command: Vec<String>,
}

pub struct Outcome {
    pub report: Report,
    printed: String,
}

impl Player {
    pub fn in_folder(folder: &Path) -> Self {
        let path = folder.join("command");
        let words = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        Self { command: words.lines().map(String::from).collect() }
    }

    pub fn play(&self, files: &Files, steps: &[Step]) -> Outcome {
        let disk = Disk::new();
        disk.folder(".", files);
        let lines: Vec<_> = steps.iter().map(|step| format!("{step}\n")).collect();
        disk.file("tape", lines.concat());

        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).args(["tape", "report"]).current_dir(disk.path("."));
        // Wine reads the names of files in the locale's encoding.
        command.env("LC_ALL", "C.UTF-8");
        // Into files: Wine's server would inherit a pipe, and hold it open.
        command.stdout(fs::File::create(disk.path("printed")).unwrap());
        command.stderr(fs::File::create(disk.path("errors")).unwrap());
        let status = command.status().unwrap();
        let text = |name| String::from_utf8_lossy(&disk.read(name)).into_owned();
        assert!(status.success(), "{:?}: {status}\n{}", self.command, text("errors"));
        Outcome { report: Report::parse(&disk.read("report")), printed: text("printed") }
    }
}

impl Outcome {
    /// The number that the player printed last after some words.
    pub fn figure(&self, words: &str) -> u64 {
        let figure =
            self.printed.lines().rev().find_map(|line| line.strip_prefix(words)?.trim().parse().ok());
        figure.unwrap_or_else(|| panic!("no {words:?} in {:?}", self.printed))
    }
}
