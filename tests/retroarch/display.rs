//! An X server with no screen, and the keyboard that is attached to it.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::rig::{Process, mishap, output};

pub struct Display {
    pub name: String,
    _server: Process,
}

impl Display {
    /// It listens only on an abstract socket, which belongs to the test's network namespace.
    pub fn start() -> Self {
        let arguments = "-displayfd 1 -screen 0 640x480x24 -nolisten tcp -nolisten unix -noreset";
        let mut server = Process::start(
            Command::new("Xvfb").args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::null()),
        );
        let first_line = BufReader::new(server.child.stdout.as_mut().unwrap()).lines().next();
        match first_line {
            Some(Ok(number)) => Self { name: format!(":{number}"), _server: server },
            _ => mishap("Xvfb did not start"),
        }
    }

    pub fn run(&self, tool: &str, arguments: &[&str]) {
        output(
            Command::new("timeout")
                .args(["30", tool])
                .args(arguments)
                .env("DISPLAY", &self.name)
                .env("LC_ALL", "C.UTF-8"),
        );
    }

    /// There is no window manager to do it.
    pub fn focus_window(&self) {
        self.with_window("windowfocus --sync");
    }

    /// At the top left corner of the screen.
    pub fn place_window(&self, width: u32, height: u32) {
        self.with_window(&format!("windowmove 0 0 windowsize --sync {width} {height}"));
    }

    fn with_window(&self, actions: &str) {
        let words = format!("search --sync --onlyvisible --name . {actions}");
        self.run("xdotool", &words.split(' ').collect::<Vec<_>>());
    }

    pub fn key(&self, name: &str, down: bool) {
        self.run("xdotool", &[if down { "keydown" } else { "keyup" }, name]);
    }

    /// Types a line and Enter, with this many milliseconds from one key to the next.
    pub fn enter(&self, line: &str, milliseconds: u32) {
        let delay = milliseconds.to_string();
        let keys: Vec<_> = line.chars().map(key_name).collect();
        let mut arguments = vec!["key", "--delay", &delay];
        arguments.extend(keys.iter().map(String::as_str));
        arguments.push("Return");
        self.run("xdotool", &arguments);
    }
}

/// X's name for the key of a character.
pub fn key_name(character: char) -> String {
    format!("U{:04X}", u32::from(character))
}
