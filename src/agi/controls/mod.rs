//! The keyboard, the gamepads and the pointer. They sit above the interpreter: they send it events,
//! pause it or restore a save, and they draw over a copy of its screen.

pub(crate) mod keyboard;
pub(crate) mod panels;
pub(crate) mod picker;
pub(crate) mod play;
mod pointer;
mod shortcuts;
mod walking;

use crate::agi::game::Game;
use crate::agi::logic::Interpreter;
use crate::agi::objects::EGO;
use crate::agi::save::envelope;
use crate::agi::state::{Event, EventKind, Modal, ObjectFlags, PanelKind, Phase, SIERRA_QUEUE, State, Toast};
use crate::engine::input::Devices;
use crate::engine::notice::Notices;
use crate::flat::boxed;
use crate::panels::{calibration, log, pad, toast, undo};
use crate::screen::cells::Screen;
use crate::store::shelf::{Shelf, StoredShelf};

/// What the controls keep outside the flat state.
pub(crate) struct Aids {
    /// Part of a save state, like the slots.
    pub undo: Shelf,
    pub lexicon: picker::Lexicon,
    /// The game's screen with whatever lies over it, while `covered`.
    canvas: Box<Screen>,
    covered: bool,
}

/// Queues an event for the interpreter. Without a seed from the player, its timing stirs the
/// random numbers, as the time of day did for the original.
pub(crate) fn send(state: &mut State, event: Event) {
    if state.rules.seed == 0 {
        state.cycle.random.set(state.cycle.random.get().wrapping_add(state.cycle.frame.get() as u16));
    }
    state.events.push(event);
}

impl State {
    /// Whether the next to read the queue is the start of a cycle, and not a dialog or `have.key`.
    pub(crate) fn is_between_cycles(&self) -> bool {
        self.cycle.phase == Phase::Resting && self.dialog.modal == Modal::None
    }

    /// Whether a script is looping within a cycle, as it does to wait for a key.
    pub(crate) fn is_spinning(&self) -> bool {
        self.cycle.phase == Phase::Logic && self.dialog.modal == Modal::None
    }

    /// Whether this is play, and not a title, a cut scene or a death.
    pub(crate) fn player_has_control(&self) -> bool {
        self.globals.player_control.is_on()
            && !self.display.text_mode
            && (self.globals.input_on.is_on() || self.objects[usize::from(EGO)].has(ObjectFlags::SHOWN))
    }

    fn has_queued(&self, kind: EventKind) -> bool {
        self.events.iter().any(|event| event.kind == kind)
    }
}

impl Aids {
    pub fn new(game: &Game) -> Self {
        let undo = Shelf::new(undo::PLACES, envelope::capacity(game));
        Self { undo, lexicon: picker::Lexicon::default(), canvas: boxed(), covered: false }
    }

    /// Takes the undo points of a state that has been loaded.
    pub fn load(&mut self, undo: StoredShelf) {
        self.undo.load(undo);
        self.covered = false;
    }

    /// Acts on one frame's input. False if the game is paused.
    pub fn take_input(&mut self, interpreter: &mut Interpreter, input: &Devices) -> bool {
        self.take_keys(interpreter, input);
        let (presses, pad_points) = (pad::read(interpreter.state, input), interpreter.state.pad_points());
        for (number, press) in (0..).zip(presses) {
            for button in press.buttons() {
                if interpreter.state.panel_takes(number) {
                    self.press_in_panel(interpreter, button);
                } else {
                    play::press(self, interpreter, number, button);
                }
            }
        }
        pointer::update(self, interpreter, input, pad_points);

        let (game, state) = (interpreter.game, &mut *interpreter.state);
        calibration::watch(state, input);
        if state.is_paused() {
            // Rollback tells frames apart by their numbers.
            state.cycle.frame.set(state.cycle.frame.get().wrapping_add(1));
            return false;
        }
        walking::update(state, input, presses);
        play::count_double_clicks(state);
        deliver_command(state);
        undo::keep_points(game, state, &mut self.undo);
        true
    }

    fn take_keys(&mut self, interpreter: &mut Interpreter, input: &Devices) {
        let before = std::mem::replace(&mut interpreter.state.controls.keyboard.held, input.polled_keys);
        for key in input.key_events(before) {
            if key.down && self.key_in_panel(interpreter, &key) {
                continue;
            }
            let state = &mut *interpreter.state;
            if let Some(event) = keyboard::translate(&key, interpreter.game.charset, state) {
                state.controls.gamepads.last_used = 0;
                if state.events.len() < SIERRA_QUEUE || !state.rules.exact() {
                    send(state, event);
                }
            }
        }
    }

    /// Notes what the game did in this frame, and draws whatever lies over it.
    pub fn finish_frame(&mut self, game: &Game, state: &mut State, notices: &Notices) {
        notices.iter().for_each(|notice| log::note(&mut state.controls, &notice));
        panels::follow_game(game, state);

        let controls = &state.controls;
        self.covered = controls.panel.kind != PanelKind::None
            || controls.toast.text != Toast::None
            || controls.mouse.shown > 0;
        if self.covered {
            *self.canvas = state.display.screen;
            self.draw_panel(game, state);
            toast::draw(&mut self.canvas, &mut state.controls);
            pointer::draw(&mut self.canvas, &state.controls.mouse);
        }
    }

    /// What the player sees.
    pub fn screen<'a>(&'a self, state: &'a State) -> &'a Screen {
        if self.covered { &self.canvas } else { &state.display.screen }
    }
}

/// Offers a picked command until a cycle takes it: a box or a new room empties the queue.
fn deliver_command(state: &mut State) {
    if state.line.offered.is_empty() || !state.is_between_cycles() || state.has_queued(EventKind::Command) {
        return;
    }
    if state.globals.input_on.is_on() {
        send(state, Event::new(EventKind::Command, 0));
    } else {
        state.line.offered.clear();
        state.controls.say(Toast::NoInput);
    }
}
