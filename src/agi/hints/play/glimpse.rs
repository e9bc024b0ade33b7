//! A look at what one cycle's logic would do with ego put somewhere else, or with some input. It is far
//! cheaper than walking there, and only says what is worth trying.

use std::hash::{DefaultHasher, Hash, Hasher};

use zerocopy::FromZeros;

use super::sandbox::Sandbox;
use crate::agi::hints::digest::{Digest, digest};
use crate::agi::hints::effort::{self, Effort};
use crate::agi::hints::study::mask::MemoryBytes;
use crate::agi::logic::{Reach, TrialEnd, TrialOutcome, begin_cycle};
use crate::agi::objects::EGO;
use crate::agi::objects::routes::RoutePoint;
use crate::agi::state::{Event, Modal, ObjectFlags, ParsedWord, Phase, Sentence, State, var};
use crate::engine::direction::{self, DOWN, LEFT, RIGHT, UP};
use crate::engine::input::PointerButton;

/// At the prices in [`cost`](crate::agi::objects::cost).
const BUDGET: u32 = 25_000;
/// The way that each of a view's first loops faces.
const FACINGS: [u8; 4] = [RIGHT, LEFT, DOWN, UP];

/// The moment that is being looked at, and that moment with ego elsewhere.
#[derive(Clone, Copy)]
pub enum Bookmark {
    Start,
    Moved,
}

pub enum Stimulus<'a> {
    Nothing,
    Words(&'a [u16]),
    Event(Event),
    Click {
        x: u16,
        y: u8,
        button: PointerButton,
    },
    /// Ego walks in a direction, and perhaps meets an edge.
    Heading {
        direction: u8,
        edge: u8,
    },
}

/// What a cycle leaves behind.
pub struct Outlook {
    memory: MemoryBytes,
    /// A digest of ego's lot, and one of the other objects'.
    ego: Digest,
    scenery: Digest,
    pub end: TrialEnd,
    pub has_control: bool,
    pub has_scored: bool,
    /// It has stopped on a page of text.
    shows_text: bool,
}

/// All that logic changes, but for the picture and the screen.
fn copy_play(to: &mut State, from: &State) {
    let objects = ..=usize::from(to.scene.last_object.max(from.scene.last_object));
    to.objects[objects].copy_from_slice(&from.objects[objects]);
    to.scene.last_object = from.scene.last_object;
    to.memory = from.memory;
    to.globals = from.globals;
    to.cycle = from.cycle;
    to.events = from.events;
    to.line = from.line;
    to.dialog = from.dialog;
    to.sound.sequencer = from.sound.sequencer;
    to.loaded = from.loaded;
    to.menus = from.menus;
    to.controls.mouse = from.controls.mouse;
    to.display.text_mode = from.display.text_mode;
}

impl Outlook {
    /// What tells it from the usual one. Other objects count only if the player has asked for something.
    pub fn effect(&self, usual: &Self, is_asked: bool) -> Option<Digest> {
        let scenery = (is_asked && self.scenery != usual.scenery).then_some(self.scenery);
        if self.memory == usual.memory && self.ego == usual.ego && scenery.is_none() {
            return None;
        }
        let mut changes = self.memory;
        changes.iter_mut().zip(&usual.memory).for_each(|(value, usual)| *value ^= usual);
        Some(digest((changes, self.ego, scenery)))
    }

    /// It shows a page, such as the game's help, and has done no more.
    pub fn only_shows_text(&self, usual: &Self) -> bool {
        self.shows_text && usual.has_control && self.memory == usual.memory && !self.has_scored
    }

    /// The logic has run to its end, so that another cycle can follow.
    pub fn is_whole(&self) -> bool {
        self.end == TrialEnd::Finished
    }
}

impl Sandbox<'_> {
    pub(super) fn set_bookmark(&mut self, bookmark: Bookmark) {
        copy_play(&mut self.bookmarks[bookmark as usize], &self.state);
    }

    pub(super) fn go_back(&mut self, bookmark: Bookmark) {
        copy_play(&mut self.state, &self.bookmarks[bookmark as usize]);
    }

    pub(super) fn put_ego(&mut self, place: RoutePoint) {
        self.go_back(Bookmark::Start);
        self.interpreter().stage().reposition_to(EGO, (place.x, place.y));
        self.state.objects[usize::from(EGO)].remember_position();
    }

    pub(super) fn face(&mut self, way: u8) {
        let ego = &mut self.state.objects[usize::from(EGO)];
        if let Some(number) = FACINGS.iter().position(|&facing| facing == way) {
            ego.loop_number = (number as u8).min(ego.loop_count.saturating_sub(1));
        }
    }

    fn stimulate(&mut self, stimulus: &Stimulus, way: u8) {
        let mut sentence = Sentence::new_zeroed();
        if let Stimulus::Words(groups) = stimulus {
            let word = |&group: &u16| ParsedWord { group: group.into(), start: 0, length: 0 };
            sentence.words.extend(groups.iter().map(word));
        }
        begin_cycle(&mut self.state, &sentence);
        self.state.events.clear();
        self.state.memory[var::EGO_DIRECTION] = way;
        match *stimulus {
            Stimulus::Nothing | Stimulus::Words(_) => {}
            Stimulus::Event(event) => _ = self.state.events.push(event),
            Stimulus::Click { x, y, button } => {
                self.state.controls.mouse.move_to([x.into(), y.into()]);
                self.state.controls.mouse.clicked = button;
            }
            Stimulus::Heading { direction, edge } => {
                self.face(direction);
                self.state.memory[var::EGO_DIRECTION] = direction;
                self.state.memory[var::EGO_EDGE] = edge;
            }
        }
    }

    /// The state is left as the logic leaves it.
    pub(super) fn glimpse(&mut self, stimulus: &Stimulus) -> Outlook {
        self.glimpse_on_the_move(stimulus, direction::NONE)
    }

    pub(super) fn glimpse_on_the_move(&mut self, stimulus: &Stimulus, way: u8) -> Outlook {
        self.stimulate(stimulus, way);
        let place = self.position();
        let outcome = self.interpreter().trial(BUDGET, Reach::Glimpse);
        self.meter.spent += effort::GLIMPSE + effort::WORK * Effort::from(self.layers.work);
        if outcome.end == TrialEnd::Finished {
            self.state.cycle.phase = Phase::Resting;
        }
        self.outlook(&outcome, place)
    }

    fn scenery(&self) -> Digest {
        let mut hasher = DefaultHasher::new();
        for object in self.state.objects_in_use() {
            let manner = [object.view, object.motion as u8, object.cycling as u8];
            (object.has(ObjectFlags::DRAWN), manner, object.footing_flags()).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// `place` is where ego was before the cycle.
    fn outlook(&self, outcome: &TrialOutcome, place: RoutePoint) -> Outlook {
        let State { globals, memory, dialog, display, .. } = &*self.state;
        let ego = self.ego();
        let has_no_dialog = dialog.modal == Modal::None;
        let has_control = globals.player_control.is_on() && ego.has(ObjectFlags::SHOWN) && has_no_dialog;
        let powers = (has_control, globals.input_on.is_on(), globals.blocking.is_on(), ego.footing_flags());
        // A nudge, as on a slope, is told from a leap.
        let displacement = self.position().steps_to(place).min(2);
        let awaited = self.lens.awaited_flags(&self.state, true);
        let is_unfinished = outcome.end == TrialEnd::Unfinished;
        let stopped_at = self.state.waiting_at().filter(|_| is_unfinished);
        let end = (outcome.end, outcome.is_eventful, dialog.modal as u8, stopped_at);
        let score = memory[var::SCORE];
        Outlook {
            memory: self.lens.all.of(memory),
            ego: digest((end, score, powers, displacement, awaited)),
            scenery: self.scenery(),
            end: outcome.end,
            has_control,
            has_scored: score != self.bookmarks[Bookmark::Start as usize].memory[var::SCORE],
            shows_text: display.text_mode && is_unfinished && has_no_dialog,
        }
    }
}
