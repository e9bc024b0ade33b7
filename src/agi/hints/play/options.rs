//! The moves that are worth making from some moment: one for each different effect that glimpses show.

use super::answers::push_new;
use super::glimpse::{Bookmark, Outlook, Stimulus};
use super::moves::{Deed, Move};
use super::patches::Toll;
use super::sandbox::Sandbox;
use super::situation::Situation;
use super::spots::{Crossing, Spot, Walkable};
use super::stance::Stance;
use super::surface::EDGE_WAYS;
use crate::agi::controls::words::index::outline::Groups;
use crate::agi::hints::digest::{Digest, Table, digest};
use crate::agi::hints::effort;
use crate::agi::hints::study::Check;
use crate::agi::logic::TrialEnd;
use crate::agi::objects::edge;
use crate::agi::objects::routes::RoutePoint;
use crate::agi::state::{Event, EventKind, key};
use crate::engine::direction;

/// With more diligence: from how many places one effect is tried, and how far apart an edge is crossed.
const MOST_TRIES: u32 = 5;
const EXIT_SPACING: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Diligence {
    Usual,
    /// Also what seems to do the same, for the cases that a glimpse is too short to show.
    Thorough,
}

/// Input that the room listens for. A command is put into words only once it is seen to do something.
enum Offer {
    Command(Groups),
    Press(Deed),
}

struct Gathering<'a, 'b> {
    sandbox: &'a mut Sandbox<'b>,
    diligence: Diligence,
    offers: Vec<Offer>,
    /// How many moves have each effect.
    effects: Table,
    moves: Vec<Move>,
    /// The game has not begun, so that restarting it may be the way in.
    may_restart: bool,
}

impl Situation {
    /// The sandbox must be as the survey left it.
    pub async fn moves(
        &self,
        sandbox: &mut Sandbox<'_>,
        diligence: Diligence,
        may_restart: bool,
    ) -> Vec<Move> {
        let deeds = match sandbox.stance() {
            Stance::Over => Vec::new(),
            Stance::Reads => vec![Deed::Nothing],
            Stance::Asked => sandbox.answers(&self.checks),
            Stance::Spins => {
                let mut keys = vec![Deed::Key(key::ENTER)];
                sandbox.keys(&self.checks).into_iter().for_each(|deed| push_new(&mut keys, deed));
                keys.retain(|deed| matches!(deed, Deed::Key(_)));
                keys
            }
            Stance::Walks | Stance::Types | Stance::Watches => {
                let offers = sandbox.offers(&self.checks);
                let effects = Table::default();
                let gathering =
                    Gathering { sandbox, diligence, offers, effects, moves: Vec::new(), may_restart };
                return gathering.gather(self.floor.as_ref()).await;
            }
        };
        deeds.into_iter().filter(|_| diligence == Diligence::Usual).map(Move::of).collect()
    }
}

impl Gathering<'_, '_> {
    fn is_thorough(&self) -> bool {
        self.diligence == Diligence::Thorough
    }

    async fn gather(mut self, floor: Option<&Walkable>) -> Vec<Move> {
        let usual = self.sandbox.glimpse(&Stimulus::Nothing);
        self.sandbox.go_back(Bookmark::Start);
        self.try_input(&Move::of(Deed::Nothing)).await;
        if let Some(floor) = floor {
            self.try_patches(floor, &usual).await;
            self.try_exits(floor);
        }
        if self.is_thorough() || floor.is_none() {
            self.try_directions(&usual);
        }
        self.moves
    }

    /// Whether a move with some effect is wanted.
    fn is_wanted(&mut self, outlook: &Outlook, effect: Digest) -> bool {
        let count = self.effects.get(effect).unwrap_or(0);
        self.effects.set(effect, count + 1);
        let most = if self.is_thorough() { MOST_TRIES } else { 1 };
        let may_leave = outlook.has_scored || (self.may_restart && self.is_thorough());
        count < most && (outlook.end != TrialEnd::Left || may_leave)
    }

    async fn try_patches(&mut self, floor: &Walkable, usual: &Outlook) {
        self.sandbox.meter.spent += effort::SWEEP;
        let facings = if floor.patchwork.minds_direction { &EDGE_WAYS[..] } else { &[] };
        for Spot { patch, place: spot, .. } in floor.spots() {
            let Some(patch) = floor.patchwork.patches.get(patch) else { continue };
            let walk = Move { spot: Some(spot), quarry: patch.quarry, ..Move::of(Deed::Nothing) };
            self.sandbox.put_ego(spot);
            let there = self.sandbox.glimpse(&Stimulus::Nothing);
            let is_wanted = there.effect(usual, false).is_some_and(|effect| self.is_wanted(&there, effect));
            if is_wanted || (self.is_thorough() && patch.toll == Toll::None) {
                self.moves.push(Move { is_hasty: self.is_thorough(), ..walk.clone() });
            }
            if !there.is_whole() || !there.has_control {
                continue;
            }
            self.try_input(&walk).await;
            for &direction in facings {
                self.try_heading(&there, Move { direction, deed: Deed::Push, ..walk.clone() });
                if self.is_thorough() {
                    self.sandbox.put_ego(spot);
                    self.sandbox.face(direction);
                    self.try_input(&Move { direction, ..walk.clone() }).await;
                }
            }
        }
    }

    /// `None` if walking in a move's direction does no more than standing where the move starts.
    fn glimpse_heading(&mut self, standing: &Outlook, push: &Move, edge: u8) -> Option<(Outlook, Digest)> {
        match push.spot {
            Some(spot) => self.sandbox.put_ego(spot),
            None => self.sandbox.go_back(Bookmark::Start),
        }
        let outlook = self.sandbox.glimpse(&Stimulus::Heading { direction: push.direction, edge });
        let effect = outlook.effect(standing, false)?;
        Some((outlook, effect))
    }

    /// False if it does nothing.
    fn try_heading(&mut self, standing: &Outlook, push: Move) -> bool {
        let Some((outlook, effect)) = self.glimpse_heading(standing, &push, edge::NONE) else { return false };
        if self.is_wanted(&outlook, effect) {
            self.moves.push(push);
        }
        true
    }

    fn try_exits(&mut self, floor: &Walkable) {
        let mut taken: Vec<(Digest, RoutePoint)> = Vec::new();
        for crossing in floor.crossings() {
            let middle = &crossing.middle();
            let Crossing { direction, edge, places } = crossing;
            let is_hasty = self.is_thorough();
            let push =
                |&spot: &RoutePoint| Move { spot: Some(spot), direction, is_hasty, ..Move::of(Deed::Push) };
            self.sandbox.put_ego(*middle);
            let standing = self.sandbox.glimpse(&Stimulus::Nothing);
            let Some((_, effect)) = self.glimpse_heading(&standing, &push(middle), edge) else { continue };
            let effect = digest((effect, edge));
            let ends = [places[0], places[places.len() - 1]];
            // A stretch that only a patch parts from another leads to the same place.
            let adjoins = |&(other_effect, other_end): &(Digest, RoutePoint)| {
                other_effect == effect
                    && ends.iter().any(|end| end.steps_to(other_end) <= floor.surface.stride)
            };
            if self.is_thorough() {
                self.moves.extend(places.iter().skip(1).step_by(EXIT_SPACING).chain(places.last()).map(push));
            } else if !taken.iter().any(adjoins) {
                self.moves.push(push(middle));
            }
            taken.extend(ends.map(|end| (effect, end)));
        }
    }

    /// For ladders, and for games that read the direction keys themselves.
    fn try_directions(&mut self, usual: &Outlook) {
        for direction in direction::UP..=direction::LAST {
            let push = Move { direction, ..Move::of(Deed::Push) };
            if !self.try_heading(usual, push.clone()) && self.is_thorough() {
                self.moves.push(push);
            }
        }
    }

    /// Tries all that can be typed and pressed from where the sandbox is, to which `walk` leads.
    async fn try_input(&mut self, walk: &Move) {
        self.sandbox.set_bookmark(Bookmark::Moved);
        let usual = self.sandbox.glimpse_on_the_move(&Stimulus::Nothing, walk.direction);
        let mut tried_here = Table::default();
        for number in 0..self.offers.len() {
            self.sandbox.go_back(Bookmark::Moved);
            let stimulus = self.sandbox.stimulus_of(&self.offers[number]);
            let outlook = self.sandbox.glimpse_on_the_move(&stimulus, walk.direction);
            self.sandbox.meter.pace().await;
            let Some(effect) = outlook.effect(&usual, true) else { continue };
            if !tried_here.add(effect) || (outlook.only_shows_text(&usual) && !self.is_thorough()) {
                continue;
            }
            let is_hasty = self.is_thorough() && !self.effects.has(effect);
            if self.is_wanted(&outlook, effect) {
                let deed = match &self.offers[number] {
                    Offer::Command(groups) => Deed::Say(self.sandbox.line_of(groups)),
                    Offer::Press(deed) => deed.clone(),
                };
                let opens = if let TrialEnd::NewRoom(room) = outlook.end { Some(room) } else { None };
                self.moves.push(Move { deed, is_hasty, opens, ..walk.clone() });
            }
        }
    }
}

impl Sandbox<'_> {
    fn offers(&self, checks: &[Check]) -> Vec<Offer> {
        let commands = if self.state.globals.input_on.is_on() { self.commands() } else { Vec::new() };
        let presses = self.keys(checks).into_iter().chain(self.clicks(checks));
        commands.into_iter().map(Offer::Command).chain(presses.map(Offer::Press)).collect()
    }

    fn stimulus_of<'a>(&self, offer: &'a Offer) -> Stimulus<'a> {
        match *offer {
            Offer::Command(ref groups) => Stimulus::Words(groups),
            Offer::Press(Deed::Key(code)) => Stimulus::Event(Event::key(code)),
            Offer::Press(Deed::Menu(place)) => {
                let controller = self.state.menus.items.get(place).map_or(0, |item| item.controller);
                Stimulus::Event(Event::new(EventKind::Controller, controller))
            }
            Offer::Press(Deed::Click { x, y, button }) => Stimulus::Click { x, y, button },
            Offer::Press(_) => Stimulus::Nothing,
        }
    }
}
