//! Asking a copy of the story what a player would see and what they carry, a frame's share at a time.
//!
//! The copy is in no state. The state counts the shares that it has been given, and the answer enters the
//! state in the frame whose share completes it, whether or not this copy has had to catch up.

use crate::zmachine::trial::{Notes, Outcome};
use crate::zmachine::vm::Vm;

/// Of instructions.
const SLICE: i32 = 250_000;
/// A story that takes longer over the two commands is not asked.
const MOST_SLICES: u8 = 48;

pub struct Scout {
    /// A checksum of the machine that it was copied from.
    key: Option<u32>,
    start: Vm,
    copy: Vm,
    notes: Notes,
    /// To `look`, and then to `inventory`.
    replies: Vec<String>,
    slices: u8,
}

/// The two replies, without what the passing of time would add to both.
pub struct Report {
    pub view: String,
    pub inventory: String,
}

impl Scout {
    pub fn new(vm: &Vm) -> Self {
        Self {
            key: None,
            start: vm.twin(),
            copy: vm.twin(),
            notes: Notes::default(),
            replies: Vec::new(),
            slices: 0,
        }
    }

    /// Starts anew unless it is at work on this already. `prepare` makes the machine to start from.
    pub fn aim(&mut self, key: u32, prepare: impl FnOnce(&mut Vm)) {
        if self.key.replace(key) != Some(key) {
            prepare(&mut self.start);
            self.replies.clear();
            self.slices = 0;
        }
    }

    fn work(&mut self, commands: [&str; 2]) {
        let mut budget = SLICE;
        let mut is_new = self.slices == 0;
        self.slices += 1;
        while let Some(command) = commands.get(self.replies.len()) {
            if is_new {
                self.notes = Notes::default();
                self.copy.copy_from(&self.start);
                self.copy.give_line(command);
            }
            match self.notes.follow(&mut self.copy, &mut budget) {
                Outcome::Unfinished if self.slices < MOST_SLICES => return,
                Outcome::Prompt => self.replies.push(std::mem::take(&mut self.notes.text)),
                Outcome::Unfinished | Outcome::Dead => self.replies.push(String::new()),
            }
            is_new = true;
        }
    }

    /// `None` unless so many slices are enough.
    pub fn report(&mut self, slices: u8, commands: [&str; 2]) -> Option<Report> {
        while self.replies.len() < commands.len() && self.slices < slices {
            self.work(commands);
        }
        let [view, inventory] = &self.replies[..] else { return None };
        let own = |reply: &str, other: &str| {
            let lines = reply.lines().filter(|line| !other.lines().any(|others| others == *line));
            lines.collect::<Vec<_>>().join("\n")
        };
        (self.slices <= slices)
            .then(|| Report { view: own(view, inventory), inventory: own(inventory, view) })
    }
}
