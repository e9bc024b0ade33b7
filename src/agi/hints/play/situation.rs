//! The room as it is at one moment: its patches, what each does to ego, and the ways to them.

use super::glimpse::{Bookmark, Outlook, Stimulus};
use super::patches::{Patchwork, Toll};
use super::paths::Paths;
use super::rulers::Rulers;
use super::sandbox::Sandbox;
use super::spots::Walkable;
use super::stance::Stance;
use super::surface::{EDGE_WAYS, Surface, obstacles};
use crate::agi::hints::digest::{Digest, digest};
use crate::agi::hints::effort;
use crate::agi::hints::study::Check;
use crate::agi::objects::edge;
use crate::agi::objects::routes::RoutePoint;

/// Two places in one square of this side count as one, until the ways from them are known.
const SQUARE: i32 = 8;

pub struct Situation {
    pub(super) checks: Vec<Check>,
    /// `None` unless ego can walk.
    pub(super) floor: Option<Walkable>,
    /// Of the room, and the part of it that ego can walk in.
    pub place: Digest,
}

impl Situation {
    /// The sandbox's state is spoilt for play.
    pub async fn survey(sandbox: &mut Sandbox<'_>) -> Self {
        let checks = sandbox.lens.checks(sandbox.study, &sandbox.state);
        sandbox.set_bookmark(Bookmark::Start);
        if sandbox.stance() != Stance::Walks {
            return Self { checks, floor: None, place: digest(sandbox.room()) };
        }
        let start = sandbox.position();
        let surface = Surface::survey(sandbox, false);
        let mut patchwork = Patchwork::new(&surface, &Rulers::new(sandbox, &checks, surface.width));
        let usual = sandbox.glimpse(&Stimulus::Nothing);
        for patch in &mut patchwork.patches {
            patch.toll = sandbox.toll_at(patch.sample, &usual, patchwork.minds_direction);
            sandbox.meter.pace().await;
        }
        sandbox.go_back(Bookmark::Start);
        let paths = Paths::new(&surface, &patchwork, start);
        sandbox.meter.spent += 3 * effort::SWEEP;
        let place = digest((sandbox.room(), paths.region()));
        Self { checks, floor: Some(Walkable { surface, patchwork, paths }), place }
    }

    pub fn reaches_near(&self, place: RoutePoint) -> bool {
        let nearest = self.floor.as_ref().and_then(|floor| floor.paths.path_to(place).first().copied());
        nearest.is_some_and(|nearest| nearest.steps_to(place) < SQUARE)
    }
}

impl Sandbox<'_> {
    /// The same for two moments from which ego can surely get to the same places.
    pub fn whereabouts(&self) -> Digest {
        let RoutePoint { x, y } = self.position();
        digest((self.room(), x / SQUARE, y / SQUARE, obstacles(&self.state)))
    }

    fn toll_at(&mut self, place: RoutePoint, usual: &Outlook, minds_direction: bool) -> Toll {
        self.put_ego(place);
        let outlook = self.glimpse(&Stimulus::Nothing);
        if outlook.effect(usual, false).is_some() {
            return if outlook.is_whole() && outlook.has_control { Toll::Something } else { Toll::EndOfWalk };
        }
        let ends_walk = |direction| {
            self.put_ego(place);
            let outlook = self.glimpse(&Stimulus::Heading { direction, edge: edge::NONE });
            outlook.end != usual.end || outlook.has_control != usual.has_control
        };
        if minds_direction && EDGE_WAYS.into_iter().any(ends_walk) { Toll::Something } else { Toll::None }
    }
}
