//! A whole script: reading its lines, and playing them in order.

use super::gamepad::GamepadHands;
use super::keyboard::KeyboardHands;
use super::moment::Moment;
use super::parse::parse_step;
use super::perform::perform;
use super::run::Run;
use super::source;
use super::step::ScriptStep;
use crate::agi::machine::Machine;
use crate::agi::settings::Settings;

/// A script, read and checked.
#[derive(Debug)]
pub struct Script {
    settings: Settings,
    steps: Vec<NumberedStep>,
}

#[derive(Debug)]
struct NumberedStep {
    line: usize,
    step: ScriptStep,
}

/// A line that cannot be read, cannot be played, or expects something that is not so.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ScriptError {
    line: usize,
    cause: String,
}

impl ScriptError {
    /// The line's number, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl Script {
    /// Reads a script's file, in UTF-8, UTF-16 with a byte-order mark, or Windows' Latin code page.
    pub fn parse(bytes: &[u8]) -> Result<Self, ScriptError> {
        let mut script = Self { settings: Settings::default(), steps: Vec::new() };
        for (line, text) in (1..).zip(source::decode(bytes).lines()) {
            script.add_line(line, text).map_err(|cause| ScriptError { line, cause })?;
        }
        Ok(script)
    }

    fn add_line(&mut self, line: usize, text: &str) -> Result<(), String> {
        let words = source::words(text)?;
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        match words.as_slice() {
            [] => {}
            ["option", key, value] => {
                if !self.steps.is_empty() {
                    return Err("options come before the first action".into());
                }
                self.settings.set(key, value).map_err(|error| error.to_string())?;
            }
            [command, arguments @ ..] => {
                let step = parse_step(command, arguments)?;
                self.steps.push(NumberedStep { line, step });
            }
        }
        Ok(())
    }

    /// The options that its `option` lines set, to start the machine with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The names that its `screenshot` steps give.
    #[doc(hidden)]
    pub fn screenshots(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().filter_map(|numbered| match &numbered.step {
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
        for NumberedStep { line, step } in &self.steps {
            perform(&mut run, step).map_err(|cause| ScriptError { line: *line, cause })?;
        }
        run.deliver_input();
        Ok(())
    }
}
