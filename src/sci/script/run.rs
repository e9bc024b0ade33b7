//! A script's frames.

use crate::engine::input::{Buttons, KeyEvent};
use crate::engine::notice::NoticeKind;
use crate::sci::machine::{Input, Machine};
use crate::sci::state::live::Phase;
use crate::script_text::key_events::released;

/// Enough for a game at its usual speed to take a key and answer it.
const FRAMES_TO_ANSWER: u32 = 20;

/// What the observer of a script is told of.
pub enum Moment<'a> {
    /// One has been played, with this input. It has not been painted.
    Frame(&'a Input),
    /// The script asks for a picture by this name.
    Screenshot(&'a str),
}

pub struct Run<'a> {
    pub machine: &'a mut Machine,
    pub observer: &'a mut dyn FnMut(Moment, &mut Machine),
    /// For the next frame.
    pub input: Input,
    /// What the game has said since the player last did something.
    pub told: String,
}

impl<'a> Run<'a> {
    pub fn new(machine: &'a mut Machine, observer: &'a mut dyn FnMut(Moment, &mut Machine)) -> Self {
        Self { machine, observer, input: Input::default(), told: String::new() }
    }

    pub fn frame(&mut self) {
        const MOST_TOLD: usize = 1 << 16;
        self.machine.unseen_frame(&self.input);
        for notice in self.machine.notices() {
            if matches!(notice.kind, NoticeKind::Message | NoticeKind::Text) && self.told.len() < MOST_TOLD {
                self.told += &format!("{notice} ");
            }
        }
        (self.observer)(Moment::Frame(&self.input), self.machine);
        self.input.keys.clear();
    }

    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.frame();
        }
    }

    pub fn let_answer(&mut self) {
        self.wait(FRAMES_TO_ANSWER);
    }

    /// An error once there is nothing more to wait for.
    pub fn check_is_running(&self) -> Result<(), String> {
        match self.machine.world.live.course.phase {
            Phase::Quit => Err("the game has quit".into()),
            Phase::Faulted => Err("the game cannot go on".into()),
            Phase::Unstarted | Phase::Running => Ok(()),
        }
    }

    pub fn strike(&mut self, key: KeyEvent) {
        for event in [key, released(key)] {
            self.input.keys.push(event);
            self.frame();
        }
    }

    pub fn hold(&mut self, buttons: Buttons, frames: u32) {
        self.input.pads[0].buttons.insert(buttons);
        self.wait(frames);
        self.input.pads[0].buttons.remove(buttons);
        self.frame();
    }

    pub fn tap(&mut self, presses: &[Buttons]) {
        for &button in presses {
            self.hold(button, 1);
        }
    }
}
