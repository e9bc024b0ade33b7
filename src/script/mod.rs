//! Readable scripts of commands, keys and expectations, played on a [`Machine`] with no screen.
//!
//! ```text
//! # A comment.
//! option agi_random_seed 7   # a core option, before the first action
//! type get key               # waits for the input line or a prompt, types, and presses Enter
//! text "Abc"                 # types at once, with no Enter
//! key f5                     # also: key enter, key ctrl+c, key up 3
//! press a                    # the first gamepad; also: press down 3, press l+r
//! hold up 30                 # holds its buttons for some frames
//! click 160 100              # a screen pixel; also: click right 160 100
//! walk 80 120                # finds ego a way there; also: walk left, to leave by an edge
//! dismiss                    # presses Enter while boxes are open
//! wait 60                    # frames
//! wait until room 3          # any condition, for at most five minutes of play
//! expect v30 >= 25           # also: score 25, room 2, x < 40, y == 100, f40, has key,
//! expect not text "locked"   #       box, control, quit
//! screenshot hall
//! ```
//!
//! `type`, `walk` and `wait until` dismiss the boxes that open in their way. Letter case counts only
//! inside quotes. `docs/scripts.md` is the manual.
//!
//! ```
//! use agi_libretro::script::Script;
//! use agi_libretro::{Game, Machine};
//!
//! let script = Script::parse(b"wait 60\nexpect score 0")?;
//! let mut machine = Machine::new(Game::built_in()?, script.settings());
//! script.play(&mut machine, |_moment, _machine| {})?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod condition;
mod gamepad;
mod keyboard;
mod parse;
mod route;
mod run;
mod source;
mod walk;

use crate::agi::input::Input;
use crate::agi::machine::Machine;
use crate::agi::settings::Settings;
use crate::engine::input::{Buttons, KeyEvent};
use condition::Condition;
use route::Goal;
use run::{Hands, Run};

/// A script, read and checked.
#[derive(Debug)]
pub struct Script {
    settings: Settings,
    /// Each with the number of its line.
    steps: Vec<(usize, Step)>,
}

/// A line that cannot be read, cannot be played, or expects something that is not so.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ScriptError {
    line: usize,
    cause: String,
}

/// What the observer of [`Script::play`] is told.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Moment<'a> {
    /// A frame has been played with this input. These inputs alone reproduce the play.
    Frame(&'a Input),
    /// The script asks for a picture of the screen. The name is of letters, digits, `-`, `_` and `.`.
    Screenshot(&'a str),
}

#[derive(Debug)]
enum Step {
    Type(String),
    Text(String),
    /// With how many times.
    Key(KeyEvent, u32),
    Press(Buttons, u32),
    /// With how many frames.
    Hold(Buttons, u32),
    Click {
        button: usize,
        at: [u32; 2],
    },
    Walk(Goal),
    Dismiss,
    Wait(u32),
    WaitUntil(Condition),
    Expect(Condition),
    Screenshot(String),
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

    /// The options that its `option` lines set, to start the machine with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Plays to the script's end or its first failure, and tells `observer` of every frame.
    pub fn play(
        &self,
        machine: &mut Machine,
        mut observer: impl FnMut(Moment, &mut Machine),
    ) -> Result<(), ScriptError> {
        self.play_with(&keyboard::Keyboard, machine, &mut observer)
    }

    /// As [`play`](Self::play), but with the first gamepad alone, holding to walk: lines go through
    /// the word picker or the on-screen keyboard.
    pub fn play_with_gamepad(
        &self,
        machine: &mut Machine,
        mut observer: impl FnMut(Moment, &mut Machine),
    ) -> Result<(), ScriptError> {
        self.play_with(&gamepad::Gamepad, machine, &mut observer)
    }

    fn play_with(
        &self,
        hands: &dyn Hands,
        machine: &mut Machine,
        observer: &mut dyn FnMut(Moment, &mut Machine),
    ) -> Result<(), ScriptError> {
        let mut run = Run::new(hands, machine, observer);
        let mut steps = self.steps.iter();
        steps.try_for_each(|(line, step)| run.step(step).map_err(|cause| ScriptError { line: *line, cause }))
    }
}
