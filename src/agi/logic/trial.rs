//! Trying commands on a copy of the game, to see what it would print and change.
//!
//! A trial is one cycle's logic, run by the real interpreter with its boxes dismissed at once. Its result
//! follows from the state alone, and it touches neither the live game nor save RAM.

use zerocopy::FromZeros;

use super::interpreter::Interpreter;
use super::outcome::{Hearing, Reach, Ruling, TrialEnd, TrialOutcome};
use super::watch::Watch;
use crate::agi::game::opcodes::Action;
use crate::agi::game::{Game, Kind};
use crate::agi::objects::{Layers, cost};
use crate::agi::save::slots::Slots;
use crate::agi::state::{Event, Label, Modal, Phase, Sentence, State, flag, key, var};
use crate::engine::notice::Notices;
use crate::flat::{boxed, same_bytes};

/// What copying the state and drawing its sprites afresh are charged, at the prices of [`cost`].
const COPY_COST: u32 = 700;
const REDRAW_COST: u32 = 1000;
/// The most of the budget that one trial takes, so that a busy one leaves some for the rest.
const MOST_FOR_ONE: u32 = 25_000;

/// Room for a copy of the game. Nothing in it outlasts one set of [`Trials`].
pub struct Spare {
    /// Where each trial starts.
    start: Box<State>,
    state: Box<State>,
    layers: Layers,
    notices: Notices,
    watch: Watch,
}

/// Trials that start from one moment, and share a budget.
pub struct Trials<'a> {
    game: &'a Game,
    /// An interpreter needs them. A trial stops before any action that would change them.
    slots: &'a mut Slots,
    spare: &'a mut Spare,
    budget: u32,
}

impl Spare {
    pub fn new(game: &Game) -> Self {
        Self {
            start: boxed(),
            state: boxed(),
            layers: Layers::default(),
            notices: Notices::new(game.charset),
            watch: Watch::default(),
        }
    }
}

impl<'a> Trials<'a> {
    /// From the moment at which the game can next take a command: an open box is dismissed first, and its
    /// cycle ended. `None` if that moment is further off.
    pub fn new(
        game: &'a Game,
        live: &State,
        slots: &'a mut Slots,
        spare: &'a mut Spare,
        budget: u32,
    ) -> Option<Self> {
        if !live.line.offered.is_empty() {
            return None;
        }
        let state = &mut *spare.state;
        *state = *live;
        state.events.clear();
        state.trace.on = false;
        // A pause counts frames, and its length must not matter.
        state.cycle.frame.set(0);
        let mut trials = Self { game, slots, spare, budget };
        trials.redraw();
        if live.dialog.modal == Modal::Message && live.cycle.phase == Phase::Logic {
            trials.spare.state.events.push(Event::key(key::ENTER));
            trials.play(Reach::Cycle);
        }
        let Spare { start, state, .. } = &mut *trials.spare;
        **start = **state;
        let is_ready = start.dialog.modal == Modal::None && start.cycle.phase == Phase::Resting;
        is_ready.then_some(trials)
    }

    /// Runs a cycle in which the player has entered a sentence, or with no words nothing. `None` once
    /// the budget is spent.
    pub fn enter(&mut self, sentence: &Sentence) -> Option<TrialOutcome> {
        self.budget = self.budget.checked_sub(COPY_COST)?;
        let Spare { start, state, .. } = &mut *self.spare;
        let has_drawn = !same_bytes(&state.scene, &start.scene);
        **state = **start;
        begin_cycle(state, sentence);
        if has_drawn {
            self.redraw();
        }
        let mut outcome = self.play(Reach::Logic);
        let before = &self.spare.start.memory;
        let after = &self.spare.state.memory;
        outcome.is_eventful = after.item_rooms != before.item_rooms
            || after[var::SCORE] != before[var::SCORE]
            || after[var::ROOM] != before[var::ROOM];
        Some(outcome)
    }

    fn interpreter(&mut self) -> Interpreter<'_> {
        let Spare { state, layers, notices, watch, .. } = &mut *self.spare;
        Interpreter { game: self.game, state, layers, slots: self.slots, notices, watch }
    }

    fn redraw(&mut self) {
        self.spare.layers.work = REDRAW_COST;
        self.interpreter().stage().rebuild_layers();
        self.budget = self.budget.saturating_sub(self.spare.layers.work);
    }

    fn play(&mut self, reach: Reach) -> TrialOutcome {
        let budget = self.budget.min(MOST_FOR_ONE);
        let outcome = self.interpreter().trial(budget, reach);
        self.budget = self.budget.saturating_sub(self.spare.layers.work);
        outcome
    }
}

/// As if the cycle were due, and the sentence had just been typed.
pub fn begin_cycle(state: &mut State, sentence: &Sentence) {
    let is_entered = !sentence.words.is_empty();
    state.cycle.phase = Phase::Input;
    state.cycle.controllers.zero();
    state.sentence = *sentence;
    let memory = &mut state.memory;
    memory.flags.put(flag::LINE_ENTERED, is_entered);
    memory.flags.reset(flag::SAID_MATCHED);
    memory[var::KEY] = if is_entered { key::ENTER as u8 } else { 0 };
    memory[var::UNKNOWN_WORD] = 0;
}

fn add_to_checksum(checksum: &mut u32, bytes: &[u8]) {
    const PRIME: u32 = 0x0100_0193;
    for &byte in bytes {
        *checksum = (checksum.wrapping_add(1) ^ u32::from(byte)).wrapping_mul(PRIME);
    }
}

impl Interpreter<'_> {
    /// Plays a frame of a copy of the game as a trial.
    pub fn trial(&mut self, budget: u32, reach: Reach) -> TrialOutcome {
        self.watch.hearing = Some(Hearing { budget, reach, outcome: TrialOutcome::new() });
        self.notices.clear();
        self.frame();
        self.watch.hearing.take().map_or_else(TrialOutcome::new, |hearing| hearing.outcome)
    }

    /// Tries a room out: whatever the game is doing, it goes on as if a logic had asked for that room.
    pub fn jump_to_room(&mut self, room: u8) {
        self.state.dialog.zero();
        self.new_room(room);
    }

    /// Notes an action that a trial has come to.
    #[cold]
    pub(super) fn rule_on(&mut self, action: Action, operands: &[u8]) -> Ruling {
        use Action::*;
        let is_outermost = self.state.cycle.calls.len() == 1;
        let Some(hearing) = &mut self.watch.hearing else { return Ruling::Perform };
        let outcome = &mut hearing.outcome;
        let is_glimpse = hearing.reach == Reach::Glimpse;
        let mut stop = |end| {
            outcome.end = end;
            Ruling::Stop
        };
        match (action, operands) {
            (Return, _) if is_outermost && hearing.reach != Reach::Cycle => stop(TrialEnd::Finished),
            (SaveGame | RestoreGame | RestartGame | Quit, _) => stop(TrialEnd::Left),
            (NewRoom, &[room]) if is_glimpse => stop(TrialEnd::NewRoom(room)),
            (NewRoomV, &[var]) if is_glimpse => stop(TrialEnd::NewRoom(self.state.memory[var])),
            (DrawPic | OverlayPic | AddToPic | AddToPicV, _) if is_glimpse => {
                outcome.is_eventful = true;
                Ruling::PassOver
            }
            (Print | PrintAt, &[message, ..]) => self.note_box(message),
            (PrintV | PrintAtV, &[var, ..]) => self.note_box(self.state.memory[var]),
            (ShowObj | ShowObjV, _) => {
                add_to_checksum(&mut outcome.text, operands);
                Ruling::PassOver
            }
            // These only pass a command from one part of the game to the next, or choose among answers.
            (Return | Call | CallV | Random, _)
            | (Set | Reset, &[flag::LINE_ENTERED | flag::SAID_MATCHED]) => Ruling::Perform,
            (DrawPic | OverlayPic, &[var]) => {
                let picture = self.game.resource(Kind::Picture, self.state.memory[var]).unwrap_or_default();
                if self.layers.work.saturating_add(cost::picture(picture)) > hearing.budget {
                    return Ruling::Stop;
                }
                add_to_checksum(&mut outcome.changes, operands);
                Ruling::Perform
            }
            _ => {
                add_to_checksum(&mut outcome.changes, &[action as u8]);
                add_to_checksum(&mut outcome.changes, operands);
                Ruling::Perform
            }
        }
    }

    /// In place of showing it.
    fn note_box(&mut self, message: u8) -> Ruling {
        let text = self.message(message);
        self.charge(text.len() as u32);
        self.reset_flag(flag::BOX_STAYS);
        if let Some(Hearing { outcome, .. }) = &mut self.watch.hearing {
            outcome.printed.push(Label { logic: self.state.cycle.logic(), message });
            add_to_checksum(&mut outcome.text, text);
        }
        Ruling::PassOver
    }
}
