//! A whole script: reading its lines, and playing them in order.

use super::gamepad::GamepadHands;
use super::keyboard::KeyboardHands;
use super::moment::Moment;
use super::parse::parse_step;
use super::perform::perform;
use super::run::Run;
use super::step::ScriptStep;
use crate::agi::machine::Machine;
use crate::agi::settings::Settings;
use crate::script_text::{ScriptError, source};

/// A script, read and checked.
#[derive(Debug)]
pub struct Script {
    settings: Settings,
    /// Each with its line's number.
    steps: Vec<(usize, ScriptStep)>,
}

impl Script {
    /// Reads a script's file, in UTF-8, UTF-16 with a byte-order mark, or Windows' Latin code page.
    pub fn parse(bytes: &[u8]) -> Result<Self, ScriptError> {
        let mut settings = Settings::default();
        let steps = source::read_steps(bytes, |key, value| settings.set(key, value), parse_step)?;
        Ok(Self { settings, steps })
    }

    /// The options that its `option` lines set, to start the machine with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The names that its `screenshot` steps give.
    #[doc(hidden)]
    pub fn screenshots(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().filter_map(|(_, step)| match step {
            ScriptStep::Screenshot(name) => Some(name.as_str()),
            _ => None,
        })
    }

    /// Plays to the script's end or its first failure, and tells `observer` of every frame.
    pub fn play(
        &self,
        machine: &mut Machine,
        mut observer: impl FnMut(Moment, &mut Machine),
    ) -> Result<(), ScriptError> {
        self.perform(Run::new(&KeyboardHands, machine, &mut observer))
    }

    /// As [`play`](Self::play), but with the first gamepad alone, holding to walk: lines go through
    /// the word picker or the on-screen keyboard.
    pub fn play_with_gamepad(
        &self,
        machine: &mut Machine,
        mut observer: impl FnMut(Moment, &mut Machine),
    ) -> Result<(), ScriptError> {
        self.perform(Run::new(&GamepadHands, machine, &mut observer))
    }

    /// As the part of a longer script that comes after some frames.
    pub(super) fn play_from(&self, played: u32, machine: &mut Machine) -> Result<(), ScriptError> {
        let mut observer = |_: Moment, _: &mut Machine| {};
        let mut run = Run::new(&KeyboardHands, machine, &mut observer);
        run.played = played;
        self.perform(run)
    }

    fn perform(&self, mut run: Run) -> Result<(), ScriptError> {
        for (line, step) in &self.steps {
            perform(&mut run, step).map_err(|cause| ScriptError { line: *line, cause })?;
        }
        run.deliver_input();
        Ok(())
    }
}
