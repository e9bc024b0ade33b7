//! Plays steps, a frame at a time.

use super::{Condition, Moment, Step};
use crate::agi::input::Input;
use crate::agi::machine::Machine;
use crate::agi::objects::EGO;
use crate::agi::state::{Modal, ObjectFlags, Phase, State, key};
use crate::engine::direction;
use crate::engine::input::{Buttons, KeyEvent};
use crate::engine::notice::NoticeKind;

/// How long any one line may wait for the game: five minutes of play.
const PATIENCE: u32 = 5 * 60 * Machine::FRAME_RATE;
/// How long the game is given to take a key, and to end the cycle that took it.
const SETTLE_FRAMES: u32 = 2 * Machine::FRAME_RATE;
/// Long enough for a game that polls the mouse at its usual speed.
const CLICK_FRAMES: u32 = 6;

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
    /// Frames since the line began.
    waited: u32,
    fault: String,
}

pub fn box_is_open(state: &State) -> bool {
    use Modal::*;
    matches!(state.dialog.modal, Message | Pause | Preview | SlotNotice | Hold)
}

/// Whether the direction keys move ego.
pub fn has_control(state: &State) -> bool {
    state.dialog.modal == Modal::None
        && state.globals.player_control.is_on()
        && state.objects[usize::from(EGO)].has(ObjectFlags::ACTIVE)
        && !state.display.text_mode
}

/// Whether the game is between cycles, and has taken every key.
pub fn is_resting(state: &State) -> bool {
    state.cycle.phase == Phase::Resting && state.dialog.modal == Modal::None && state.events.is_empty()
}

/// What has been typed at the open prompt or the input line, if either takes keys now.
pub fn typed_text(state: &State) -> Option<&[u8]> {
    match state.dialog.modal {
        Modal::StringPrompt | Modal::NumberPrompt | Modal::SaveDescription => Some(&state.dialog.text),
        _ => (is_resting(state) && state.globals.input_on.is_on()).then_some(&state.line.text),
    }
}

impl<'a> Run<'a> {
    pub fn new(
        hands: &'a dyn Hands,
        machine: &'a mut Machine,
        observer: &'a mut dyn FnMut(Moment, &mut Machine),
    ) -> Self {
        let (input, fault) = (Input::default(), "a fault".into());
        Self { hands, machine, observer, input, held_key: None, must_stop: false, waited: 0, fault }
    }

    pub fn state(&self) -> &State {
        &self.machine.state
    }

    pub fn step(&mut self, step: &Step) -> Result<(), String> {
        self.waited = 0;
        match step {
            Step::Type(line) => {
                self.check_characters(line)?;
                self.wait_to_type()?;
                self.hands.enter_line(self, line)?;
                self.settle();
            }
            Step::Text(text) => {
                self.check_characters(text)?;
                text.chars().try_for_each(|character| self.key(super::keyboard::character_key(character)))?;
            }
            Step::Key(key, times) => (0..*times).try_for_each(|_| self.key(*key))?,
            Step::Press(buttons, times) => (0..*times).for_each(|_| self.hold(*buttons, 1)),
            Step::Hold(buttons, frames) => self.hold(*buttons, *frames),
            Step::Click { button, at } => self.click(*button, *at),
            Step::Walk(goal) => self.walk(*goal)?,
            Step::Dismiss => self.dismiss()?,
            Step::Wait(frames) => self.frames(*frames),
            Step::WaitUntil(condition) => self.wait_until(condition)?,
            Step::Expect(condition) => {
                if let Some(actual) = condition.failure(self.machine)? {
                    return Err(format!("expected {}, but {actual}", condition.text));
                }
            }
            Step::Screenshot(name) => (self.observer)(Moment::Screenshot(name), self.machine),
        }
        Ok(())
    }

    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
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
            self.waited = self.waited.saturating_add(1);
        }
    }

    /// Lets the game take what it has been sent, and act on it.
    pub fn settle(&mut self) {
        for _ in 0..SETTLE_FRAMES {
            let state = self.state();
            let busy = state.cycle.phase == Phase::Logic || state.menus.requested;
            if state.events.is_empty() && (state.dialog.modal != Modal::None || !busy) {
                break;
            }
            self.frames(1);
        }
    }

    /// Plays on while a line waits for something: dismisses the open box, or else plays a frame.
    pub fn play_on(&mut self, awaited: &str) -> Result<(), String> {
        match self.state().cycle.phase {
            Phase::Faulted => return Err(format!("the game stopped before {awaited}: {}", self.fault)),
            Phase::Ended => return Err(format!("the game quit before {awaited}")),
            _ if self.waited >= PATIENCE => {
                return Err(format!("five minutes of play passed before {awaited}"));
            }
            _ if box_is_open(self.state()) => self.hands.press_key(self, KeyEvent::new(key::ENTER, true))?,
            _ => self.frames(1),
        }
        Ok(())
    }

    pub fn wait_to_type(&mut self) -> Result<(), String> {
        while typed_text(self.state()).is_none() {
            self.play_on("the input line or a prompt was ready")?;
        }
        Ok(())
    }

    fn check_characters(&self, text: &str) -> Result<(), String> {
        let stranger = text.chars().find(|&character| self.machine.game.charset.encode(character).is_none());
        stranger.map_or(Ok(()), |character| Err(format!("the game's code page has no {character:?}")))
    }

    fn key(&mut self, key: KeyEvent) -> Result<(), String> {
        self.hands.press_key(self, key)?;
        self.settle();
        Ok(())
    }

    /// Holds the first pad's buttons, and lets them go.
    pub fn hold(&mut self, buttons: Buttons, frames: u32) {
        self.input.pads[0].buttons = buttons;
        self.frames(frames);
        self.input.pads[0].buttons = Buttons::empty();
        self.frames(1);
        self.settle();
    }

    fn click(&mut self, button: usize, [x, y]: [u32; 2]) {
        let middle =
            |pixel: u32, size: usize| (((pixel * 0x1_0000 + 0x8000) / size as u32) as i32 - 0x8000) as i16;
        self.input.pointer.position = [middle(x, Machine::WIDTH), middle(y, Machine::HEIGHT)];
        for down in [true, false] {
            self.input.pointer.buttons[button] = down;
            self.frames(CLICK_FRAMES);
        }
        self.settle();
    }

    fn dismiss(&mut self) -> Result<(), String> {
        while box_is_open(self.state()) || self.state().dialog.modal == Modal::Shake {
            self.play_on("the last box closed")?;
        }
        Ok(())
    }

    fn wait_until(&mut self, condition: &Condition) -> Result<(), String> {
        while let Some(actual) = condition.failure(self.machine)? {
            self.play_on(&condition.text).map_err(|why| format!("{why}; {actual}"))?;
        }
        Ok(())
    }
}
