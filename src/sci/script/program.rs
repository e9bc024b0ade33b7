//! A whole script.

use super::hands::Hands;
use super::run::{Moment, Run};
use super::step::Step;
use crate::sci::machine::Machine;
use crate::sci::settings::Settings;
use crate::script_text::{ScriptError, source};

/// A script, read and checked.
pub struct Script {
    /// What its `option` lines set, to start the machine with.
    pub settings: Settings,
    /// Each with its line's number.
    steps: Vec<(usize, Step)>,
}

impl Script {
    /// Reads a script's file.
    pub fn parse(bytes: &[u8]) -> Result<Self, ScriptError> {
        let mut settings = Settings::default();
        let steps = source::read_steps(bytes, |key, value| settings.set(key, value), Step::parse)?;
        Ok(Self { settings, steps })
    }

    /// The names that its `screenshot` steps give.
    pub fn screenshots(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().filter_map(|(_, step)| match step {
            Step::Screenshot(name) => Some(name.as_str()),
            _ => None,
        })
    }

    /// Plays to the script's end or its first failure, and tells `observer` of every frame.
    pub fn play(
        &self,
        machine: &mut Machine,
        hands: Hands,
        mut observer: impl FnMut(Moment, &mut Machine),
    ) -> Result<(), ScriptError> {
        let mut run = Run::new(machine, &mut observer);
        for (line, step) in &self.steps {
            run.perform(hands, step).map_err(|cause| ScriptError { line: *line, cause })?;
        }
        Ok(())
    }
}
