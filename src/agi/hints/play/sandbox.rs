//! A copy of the game, played by the real interpreter with the keys that a player has.

use super::facts::{Facts, Lens};
use super::presses::{Press, TimedPress, key_for};
use super::stance::Stance;
use crate::agi::controls::events::send;
use crate::agi::controls::keyboard;
use crate::agi::controls::words::index::Index;
use crate::agi::game::Game;
use crate::agi::hints::digest::{Digest, digest};
use crate::agi::hints::effort::{self, Effort, Meter};
use crate::agi::hints::study::Study;
use crate::agi::logic::{Interpreter, Watch};
use crate::agi::objects::Layers;
use crate::agi::objects::routes::RoutePoint;
use crate::agi::save::slots::Slots;
use crate::agi::state::{FRAMES_PER_TICK, Modal, Object, State, key, var};
use crate::engine::input::{KeyEvent, PointerButton};
use crate::engine::notice::Notices;
use crate::flat::{Bits, boxed};

/// At the slowest speed that a game can set.
const LONGEST_CYCLE: u32 = 256 * FRAMES_PER_TICK as u32;

pub struct Sandbox<'a> {
    pub game: &'a Game,
    pub index: &'a Index,
    pub study: &'a Study,
    pub state: Box<State>,
    pub lens: Lens,
    /// The variables that have been seen to run on by themselves.
    pub restless: Bits<32>,
    /// What has been pressed since the state was put in.
    pub tape: Vec<TimedPress>,
    /// The game has started again since then.
    pub has_restarted: bool,
    pub meter: Meter,
    /// Where a glimpse goes back to: the moment that it is about, and that with ego moved.
    pub(super) bookmarks: [Box<State>; 2],
    pub(super) layers: Layers,
    /// Its own, so that a game that saves itself writes to no player's.
    slots: Slots,
    notices: Notices,
    watch: Watch,
}

impl<'a> Sandbox<'a> {
    pub fn new(game: &'a Game, index: &'a Index, study: &'a Study) -> Self {
        let state: Box<State> = boxed();
        let mut layers = Layers::default();
        layers.is_unseen = !study.minds_hidden_ego;
        Self {
            game,
            index,
            study,
            lens: Lens::new(index, study, &state),
            state,
            restless: Bits::default(),
            tape: Vec::new(),
            has_restarted: false,
            meter: Meter::default(),
            bookmarks: [boxed(), boxed()],
            layers,
            slots: Slots::new(game),
            notices: Notices::new(game.charset),
            watch: Watch::default(),
        }
    }

    pub fn load(&mut self, state: &State) {
        *self.state = *state;
        self.state.controls.keyboard.typing_pause = false;
        self.state.trace.on = false;
        self.interpreter().stage().rebuild_layers();
        self.tape.clear();
        self.has_restarted = false;
        self.refocus();
        self.meter.spent += effort::COPY;
    }

    pub(super) fn interpreter(&mut self) -> Interpreter<'_> {
        let Self { game, state, layers, slots, notices, watch, .. } = self;
        Interpreter { game, state, layers, slots, notices, watch }
    }

    fn refocus(&mut self) {
        if !self.lens.fits(&self.state) {
            self.lens = Lens::new(self.index, self.study, &self.state);
        }
    }

    pub fn facts(&self) -> Facts {
        self.lens.facts(self.study, &self.restless, &self.state)
    }

    pub fn timers(&self) -> Digest {
        self.lens.timers(self.study, &self.restless, &self.state)
    }

    /// Of the facts and the score.
    pub fn standing(&self) -> Digest {
        digest((self.facts(), self.state.memory[var::SCORE]))
    }

    pub fn stance(&self) -> Stance {
        Stance::of(&self.state)
    }

    pub fn room(&self) -> u8 {
        self.state.memory[var::ROOM]
    }

    pub fn ego(&self) -> &Object {
        self.state.ego()
    }

    pub fn position(&self) -> RoutePoint {
        RoutePoint::of(self.ego())
    }

    pub(super) fn frames_since(&self, frame: u32) -> u32 {
        self.now().wrapping_sub(frame)
    }

    pub fn now(&self) -> u32 {
        self.state.cycle.frame.get()
    }

    /// As the live game's controls would take it, before the next frame.
    pub(super) fn press(&mut self, press: Press) {
        self.tape.push(TimedPress { frame: self.now(), press });
        match press {
            Press::Key(key) => {
                self.take_key(key);
                self.take_key(KeyEvent { down: false, ..key });
            }
            Press::Hold(key) => self.take_key(key),
            Press::Mouse { x, y, button } => {
                let mouse = &mut self.state.controls.mouse;
                mouse.move_to([x.into(), y.into()]);
                mouse.button = button;
                mouse.spent = false;
                if button != PointerButton::None {
                    mouse.clicked = button;
                }
            }
        }
    }

    fn take_key(&mut self, key: KeyEvent) {
        if let Some(event) = keyboard::translate(&key, self.game.charset, &mut self.state) {
            send(&mut self.state, event);
        }
    }

    /// By its BIOS code.
    pub(super) fn tap(&mut self, code: u16) {
        if let Some(key) = key_for(code, self.game.charset) {
            self.press(Press::Key(key));
        }
    }

    /// False if no logic has run in it.
    pub(super) fn frame(&mut self) -> bool {
        let ticks = self.state.globals.ticks;
        self.notices.clear();
        self.interpreter().frame();
        self.has_restarted |= self.state.globals.ticks < ticks;
        self.meter.spent += effort::FRAME;
        let work = Effort::from(self.layers.work);
        if work > 0 {
            self.meter.spent += effort::CYCLE + effort::WORK * work;
            self.refocus();
        }
        work > 0
    }

    pub(super) fn empty_queue(&mut self) {
        for _ in 0..LONGEST_CYCLE {
            if self.frame() || self.state.events.is_empty() {
                return;
            }
        }
    }

    /// Closes whatever is only there to be read, and plays until logic has run.
    pub(super) async fn advance(&mut self) -> Stance {
        if self.stance() == Stance::Reads {
            match self.state.dialog.modal {
                Modal::Shake => {}
                Modal::Menu | Modal::Trace | Modal::InputBox => self.tap(key::ESCAPE),
                modal if modal.lists_saves() => self.tap(key::ESCAPE),
                _ => self.tap(key::ENTER),
            }
        }
        let modal = self.state.dialog.modal;
        for _ in 0..LONGEST_CYCLE {
            let has_run = self.frame();
            let has_closed = modal != Modal::None && modal != Modal::Shake;
            if has_run || has_closed || self.state.dialog.modal != modal {
                break;
            }
        }
        self.meter.pace().await;
        self.stance()
    }
}
