//! A script being played: the machine, the input that it is given, and the ways to let time pass.

use super::moment::Moment;
use super::situation::{box_is_open, has_settled, is_resting, typed_text};
use crate::agi::input::Input;
use crate::agi::machine::Machine;
use crate::agi::state::{Phase, State, key};
use crate::engine::direction;
use crate::engine::input::{Buttons, KeyEvent};
use crate::engine::notice::NoticeKind;
use crate::script_text::key_events::key_down;

/// How long any one line may wait for the game: five minutes of play.
const PATIENCE: u32 = 5 * 60 * Machine::FRAME_RATE;
/// How long the game is given to take a key, and to end the cycle that took it.
const SETTLE_FRAMES: u32 = 2 * Machine::FRAME_RATE;

/// The device that carries out a script's lines, keys and walks.
pub trait Hands {
    /// Enters a line at the input line or the open prompt, which is ready for it.
    fn enter_line(&self, run: &mut Run, line: &str) -> Result<(), String>;
    /// Presses and releases a key.
    fn press_key(&self, run: &mut Run, key: KeyEvent) -> Result<(), String>;
    /// Sets the next frame's input so that ego goes in a direction, or stops. It plays no frame.
    fn steer(&self, run: &mut Run, direction: u8);
}

/// A script being played.
pub struct Run<'a> {
    pub hands: &'a dyn Hands,
    pub machine: &'a mut Machine,
    observer: &'a mut dyn FnMut(Moment, &mut Machine),
    /// For the next frame. All but its keys is held from frame to frame.
    pub input: Input,
    /// The direction key that is down.
    pub held_key: Option<u16>,
    /// A walk is over, and ego is to be stopped as soon as no box would swallow the key.
    pub must_stop: bool,
    /// Frames since the script began.
    pub played: u32,
    /// An `at` line has put something into the next frame.
    pub has_input_waiting: bool,
    /// Frames since the line began.
    waited: u32,
    /// What the machine last said of a fault.
    fault: String,
}

impl<'a> Run<'a> {
    pub fn new(
        hands: &'a dyn Hands,
        machine: &'a mut Machine,
        observer: &'a mut dyn FnMut(Moment, &mut Machine),
    ) -> Self {
        Self {
            hands,
            machine,
            observer,
            input: Input::default(),
            held_key: None,
            must_stop: false,
            played: 0,
            has_input_waiting: false,
            waited: 0,
            fault: "a fault".into(),
        }
    }

    pub fn state(&self) -> &State {
        &self.machine.state
    }

    /// Those that are down on the first gamepad.
    pub fn buttons(&mut self) -> &mut Buttons {
        let [first, ..] = &mut self.input.pads;
        &mut first.buttons
    }

    /// Text in the game's code page, without the characters that it lacks.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let charset = self.machine.game.charset;
        text.chars().filter_map(|character| charset.encode(character)).collect()
    }

    pub fn check_characters(&self, text: &str) -> Result<(), String> {
        match text.chars().find(|&character| self.machine.game.charset.encode(character).is_none()) {
            Some(character) => Err(format!("the game's code page has no {character:?}")),
            None => Ok(()),
        }
    }

    /// Gives the next line of the script the whole of [`PATIENCE`].
    pub fn begin_line(&mut self) {
        self.waited = 0;
    }

    pub fn screenshot(&mut self, name: &str) {
        (self.observer)(Moment::Screenshot(name), self.machine);
    }

    pub fn frame(&mut self) {
        if self.must_stop && is_resting(self.state()) {
            self.must_stop = false;
            self.hands.steer(self, direction::NONE);
        }
        self.machine.frame(&self.input);
        if let Some(fault) = self.machine.notices().find(|notice| notice.kind == NoticeKind::Fault) {
            self.fault = fault.to_string();
        }
        (self.observer)(Moment::Frame(&self.input), self.machine);
        self.input.keys.clear();
        self.has_input_waiting = false;
        self.played = self.played.saturating_add(1);
        self.waited = self.waited.saturating_add(1);
    }

    /// Plays the frame that `at` lines have filled, if there is one.
    pub fn deliver_input(&mut self) {
        if self.has_input_waiting {
            self.frame();
        }
    }

    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.frame();
        }
    }

    /// Lets the game take what it has been sent, and act on it.
    pub fn settle(&mut self) {
        for _ in 0..SETTLE_FRAMES {
            if has_settled(self.state()) {
                break;
            }
            self.frame();
        }
    }

    /// Plays on while a line waits for something: dismisses the open box, or else plays a frame.
    pub fn play_on(&mut self, awaited: &str) -> Result<(), String> {
        match self.state().cycle.phase {
            Phase::Faulted => return Err(format!("the game stopped before {awaited}: {}", self.fault)),
            Phase::Ended => return Err(format!("the game quit before {awaited}")),
            Phase::Resting | Phase::Input | Phase::Logic | Phase::Restoring => {}
        }
        if self.waited >= PATIENCE {
            return Err(format!("five minutes of play passed before {awaited}"));
        }
        if box_is_open(self.state()) {
            self.hands.press_key(self, key_down(key::ENTER))?;
        } else {
            self.frame();
        }
        Ok(())
    }

    pub fn wait_to_type(&mut self) -> Result<(), String> {
        while typed_text(self.state()).is_none() {
            self.play_on("the input line or a prompt was ready")?;
        }
        Ok(())
    }
}
