//! What a save itself says of whether a game wrote it.
//!
//! A save holds the sizes of the cels that were in use, what its room loaded and added to the picture,
//! the keys, the horizon, the highest score and the items' names. In the game that wrote it, each of
//! these is in a view, in the logic or in OBJECT. A patch changes one or two, and another game most.

use super::deeds::{Deeds, GameDeeds};
use super::envelope::Envelope;
use super::replay::{Addition, Step};
use super::summary::Summary;
use crate::agi::game::Game;
use crate::agi::game::opcodes::Action;
use crate::agi::game::view::ViewFormat;
use crate::agi::state::{DEFAULT_HORIZON, KeyMap, Object, var};

/// What an unused item is called.
const NO_NAME: &[u8] = b"?";

/// How many of a save's facts a game bears out, and how many it contradicts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub agreeing: usize,
    pub differing: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Evidence {
    /// Of the items that have a name.
    pub items: Tally,
    /// Of everything else.
    pub play: Tally,
}

impl Tally {
    fn count(&mut self, agrees: bool) {
        if agrees {
            self.agreeing += 1;
        } else {
            self.differing += 1;
        }
    }
}

/// Whether some logics take a step. `None` if that cannot be told, since a variable may have named it.
fn takes(deeds: &Deeds, step: Step) -> Option<bool> {
    let (is_taken, may_be_taken) = match step {
        Step::LoadView(view) => (deeds.have(Action::LoadView, &[view]), deeds.have(Action::LoadViewV, &[])),
        Step::LoadSound(sound) => (deeds.have(Action::LoadSound, &[sound]), false),
        Step::AddToPicture(Addition { view, loop_number, cel, x, y, .. }) => (
            deeds.have(Action::AddToPic, &[view, loop_number, cel, x, y]),
            deeds.have(Action::AddToPicV, &[]),
        ),
        _ => return None,
    };
    (is_taken || !may_be_taken).then_some(is_taken)
}

impl Evidence {
    /// `None` if the bytes are no save.
    pub fn weigh(game: &Game, deeds: &GameDeeds, save: &[u8]) -> Option<Self> {
        let envelope = Envelope::parse(game, save).ok()?;
        let Summary { room, max_score, .. } = Summary::of_save(save);
        let loaded = envelope.scan_starts().map(|(logic, _)| logic);
        let in_room = deeds.reached_from([0, room].into_iter().chain(loaded));
        let mut evidence = Self::default();
        evidence.compare_items(game, &envelope);
        evidence.compare_views(game, &envelope);
        evidence.compare_room(game, &envelope, room, &in_room);
        evidence.compare_settings(&envelope, max_score, &deeds.all());
        Some(evidence)
    }

    pub fn all(self) -> Tally {
        Tally {
            agreeing: self.items.agreeing + self.play.agreeing,
            differing: self.items.differing + self.play.differing,
        }
    }

    fn compare_items(&mut self, game: &Game, envelope: &Envelope) {
        for item in (0..=u8::MAX).take(envelope.items.count().min(game.items.count())) {
            let saved: Vec<_> = envelope.items.name(item.into()).collect();
            let own = game.items.name(item);
            // An author may give a spare item a use.
            if saved != NO_NAME && own != NO_NAME {
                self.items.count(saved.eq_ignore_ascii_case(own));
            }
        }
    }

    /// An object keeps the size of its last cel after it has left the screen.
    fn compare_views(&mut self, game: &Game, envelope: &Envelope) {
        let mut seen = Vec::new();
        for object in envelope.objects().filter(|object| object.loop_count != 0) {
            if !seen.contains(&object.view) {
                seen.push(object.view);
                self.play.count(has_view_of(game, &object));
            }
        }
    }

    fn compare_room(&mut self, game: &Game, envelope: &Envelope, room: u8, deeds: &Deeds) {
        for step in envelope.steps() {
            let is_lacking = step.needs().is_some_and(|(kind, number)| game.resource(kind, number).is_none());
            if let Some(agrees) = if is_lacking { Some(false) } else { takes(deeds, step) } {
                self.play.count(agrees);
            }
        }
        let horizon = envelope.globals().horizon.get();
        let is_before_first_room = room == 0 && horizon == 0;
        if horizon != DEFAULT_HORIZON && !is_before_first_room {
            self.play.count(deeds.have(Action::SetHorizon, &[horizon as u8]));
        }
    }

    /// These outlast the logic that made them.
    fn compare_settings(&mut self, envelope: &Envelope, max_score: u8, deeds: &Deeds) {
        let is_mapped = |map: &KeyMap| {
            let [character, scan_code] = map.key.to_bytes();
            deeds.have(Action::SetKey, &[character, scan_code, map.controller.get() as u8])
        };
        // Games that differ in one key differ in many, so together they count once.
        self.play.count(envelope.globals().key_maps.iter().filter(|map| map.key != 0).all(is_mapped));

        let is_worked_out =
            [Action::AssignV, Action::AddN, Action::AddV].into_iter().any(|sum| deeds.have(sum, &[]));
        if max_score != 0 && !is_worked_out {
            self.play.count(deeds.have(Action::AssignN, &[var::MAX_SCORE, max_score]));
        }
    }
}

fn has_view_of(game: &Game, object: &Object) -> bool {
    let packed_loops = game.version().profile().packed_loops;
    let Some(view) = game.view(object.view, ViewFormat { packed_loops, many_colours: false }) else {
        return false;
    };
    let loop_number = object.loop_number.min(view.loop_count().saturating_sub(1));
    let size = view.cel(loop_number, object.cel).map(|cel| (cel.width.into(), cel.height.into()));
    view.loop_count() == object.loop_count
        && view.cel_count(loop_number) == object.cel_count
        && size == Some(object.size())
}
