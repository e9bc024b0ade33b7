//! Ego as a route must allow for it: how wide it is, and where it may be.

use std::ops::Range;

use crate::agi::game::{Game, HEIGHT, WIDTH};
use crate::agi::state::{Object, ObjectFlags, State};

/// Right, left, down and up.
const WALKING_LOOPS: u8 = 4;
const SIDEWAYS_LOOPS: u8 = 2;

/// How much a route may risk.
#[derive(Clone, Copy, PartialEq)]
pub enum Caution {
    /// For a script, whose author has tried the walk: a short cut over a trigger beats a long way round.
    Rehearsed,
    /// For a player: any way round is better, and no stride hops over a wall.
    Wary,
}

pub struct Walker<'a> {
    pub ego: &'a Object,
    pub caution: Caution,
    /// Ego's own, and those that the game gives it for the length of each cycle.
    pub flags: ObjectFlags,
    /// The widths of ego's narrowest and widest cels. Which one shows depends on the way that it faces.
    pub narrowest: i32,
    pub widest: i32,
    /// The widest cel of those that face left or right, and of those that face up or down.
    pub widest_sideways: i32,
    pub widest_upright: i32,
    /// The baselines that are in the picture and below the horizon.
    pub rows: Range<i32>,
}

impl<'a> Walker<'a> {
    pub fn new(game: &Game, state: &'a State, caution: Caution) -> Self {
        let ego = state.ego();
        let (width, height) = ego.size();
        let mut flags = ego.flags();
        if caution == Caution::Wary {
            flags |= state.controls.walk.confinement();
        }
        let below_horizon = i32::from(state.globals.horizon.get()) + 1;
        let first_row = if ego.has(ObjectFlags::IGNORES_HORIZON) { 0 } else { below_horizon };
        let mut walker = Self {
            ego,
            caution,
            flags,
            narrowest: width,
            widest: width,
            widest_sideways: 0,
            widest_upright: 0,
            rows: first_row.max(height - 1)..HEIGHT as i32,
        };
        walker.measure_cels(game, state);
        walker
    }

    fn measure_cels(&mut self, game: &Game, state: &State) {
        let Some(view) = game.view(self.ego.view, state.rules.view_format()) else { return };
        for number in 0..view.loop_count().min(WALKING_LOOPS) {
            let cel_count = if self.caution == Caution::Wary { view.cel_count(number) } else { 1 };
            let widest_this_way =
                if number < SIDEWAYS_LOOPS { &mut self.widest_sideways } else { &mut self.widest_upright };
            for cel in (0..cel_count).filter_map(|cel| view.cel(number, cel)) {
                let width = i32::from(cel.width);
                self.narrowest = self.narrowest.min(width);
                self.widest = self.widest.max(width);
                *widest_this_way = width.max(*widest_this_way);
            }
        }
    }

    pub fn stride(&self) -> i32 {
        self.ego.step_size.max(1).into()
    }

    /// From the left end of ego's baseline. It is the same whichever way ego faces.
    pub fn middle(&self) -> i32 {
        self.widest / 2
    }

    /// Where a baseline of some width can begin.
    pub fn columns(width: i32) -> Range<i32> {
        0..WIDTH as i32 + 1 - width.max(1)
    }
}
