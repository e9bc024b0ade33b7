//! What ego would meet at each place in the picture.

use std::ops::RangeInclusive;

use super::point::RoutePoint;
use super::walker::{Caution, Walker};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::objects::priority::{BARRIER, BLOCK, TOP_PRIORITY, TRIGGER, WATER};
use crate::agi::state::{ObjectFlags, State};

/// Water that is no more rows deep than this is a line, which games use as a second kind of trigger.
const DEEPEST_LINE: usize = 2;

bitflags::bitflags! {
    /// Open ground has none.
    #[derive(Clone, Copy, PartialEq)]
    pub struct Marks: u16 {
        /// Ego cannot stand here.
        const WALL = 1;
        /// Only ego's narrower cels fit.
        const TIGHT = 1 << 1;
        const WATER = 1 << 2;
        const TRIGGER = 1 << 3;
        /// Beside an edge of the picture, or the horizon.
        const EDGE = 1 << 4;
        /// Within the rectangle of the `block` action, whose sides ego cannot cross.
        const IN_BLOCK = 1 << 5;
        /// A stride to here may meet another object.
        const BY_OBJECT = 1 << 6;
        /// A trigger that leads to another room.
        const DOOR = 1 << 7;
        /// A long trigger at which the game takes ego over, as it does at a cliff.
        const BRINK = 1 << 8;
        /// A trigger whose line has been measured, and one whose line is longer than a doorway.
        const TRACED = 1 << 9;
        const LONG = 1 << 10;
        /// A door, or another short trigger at which the game acts.
        const DOORWAY = 1 << 11;
        /// A move from here has failed.
        const STUMBLED = 1 << 12;

        const PERIL = Self::WATER.bits() | Self::BRINK.bits();
    }
}

/// From a cell to the right, how many cells are free of walls, how many of triggers, and how many are water.
#[derive(Clone, Copy, Default)]
struct Runs {
    open: i32,
    quiet: i32,
    water: i32,
}

impl Runs {
    /// What a baseline of some width meets.
    #[inline]
    fn marks(self, width: i32, flags: ObjectFlags) -> Marks {
        let on_water = self.water >= width;
        let kept_off = flags.contains(if on_water { ObjectFlags::ON_LAND } else { ObjectFlags::ON_WATER });
        if self.open < width || kept_off {
            Marks::WALL
        } else if on_water {
            Marks::WATER
        } else if self.quiet < width {
            Marks::TRIGGER
        } else {
            Marks::empty()
        }
    }
}

/// The marks of every place.
pub struct MarkPlane(Vec<Marks>);

impl MarkPlane {
    /// From the control lines, the edges and the block.
    pub fn survey(state: &State, walker: &Walker) -> Self {
        let mut plane = Self(vec![Marks::WALL; WIDTH * HEIGHT]);
        let priorities = &state.scene.background.priority;
        for y in walker.rows.clone() {
            let cells = y as usize * WIDTH..(y as usize + 1) * WIDTH;
            survey_row(&mut plane.0[cells.clone()], &priorities[cells], walker);
        }
        if walker.caution == Caution::Wary {
            plane.tell_lines_from_water(priorities);
        }
        plane.mark_edges(walker);
        if state.globals.blocking.is_on() && !walker.flags.contains(ObjectFlags::IGNORES_BLOCKS) {
            let [left, top, right, bottom] = state.globals.block.map(|side| i32::from(side.get()));
            plane.mark(left + 1..=right - 1, top + 1..=bottom - 1, Marks::IN_BLOCK);
        }
        plane
    }

    #[inline]
    pub fn at(&self, point: RoutePoint) -> Marks {
        point.cell().map_or(Marks::WALL, |cell| self.0[cell])
    }

    #[inline]
    pub fn of_cell(&self, cell: usize) -> Marks {
        self.0[cell]
    }

    #[inline(never)]
    pub fn add(&mut self, point: RoutePoint, mark: Marks) {
        if let Some(cell) = point.cell() {
            self.0[cell].insert(mark);
        }
    }

    #[inline(never)]
    pub fn mark(&mut self, columns: RangeInclusive<i32>, rows: RangeInclusive<i32>, mark: Marks) {
        self.change(columns, rows, &|marks| marks | mark);
    }

    /// The rectangle may reach beyond the picture.
    #[inline(never)]
    pub fn change(
        &mut self,
        columns: RangeInclusive<i32>,
        rows: RangeInclusive<i32>,
        new: &dyn Fn(Marks) -> Marks,
    ) {
        let within = |range: &RangeInclusive<i32>, size: usize| {
            let start = (*range.start()).clamp(0, size as i32);
            let end = (*range.end() + 1).clamp(start, size as i32);
            start as usize..end as usize
        };
        for y in within(&rows, HEIGHT) {
            for marks in &mut self.0[y * WIDTH..][within(&columns, WIDTH)] {
                *marks = new(*marks);
            }
        }
    }

    fn mark_edges(&mut self, walker: &Walker) {
        let last_column = WIDTH as i32 - 1;
        let last_row = HEIGHT as i32 - 1;
        let right = Walker::columns(walker.widest).end - 1;
        self.mark(0..=last_column, 0..=walker.rows.start, Marks::EDGE);
        self.mark(0..=last_column, last_row..=last_row, Marks::EDGE);
        self.mark(0..=0, 0..=last_row, Marks::EDGE);
        self.mark(right..=last_column, 0..=last_row, Marks::EDGE);
    }

    fn tell_lines_from_water(&mut self, priorities: &[u8]) {
        let is_water = |cell: usize| priorities.get(cell) == Some(&WATER);
        for (cell, marks) in self.0.iter_mut().enumerate().filter(|(_, marks)| marks.contains(Marks::WATER)) {
            let depth = DEEPEST_LINE * WIDTH;
            let is_wider = is_water(cell + depth)
                || is_water(cell.wrapping_sub(depth))
                || (is_water(cell + WIDTH) && is_water(cell.wrapping_sub(WIDTH)));
            if !is_wider {
                marks.toggle(Marks::WATER | Marks::TRIGGER);
            }
        }
    }
}

fn survey_row(row: &mut [Marks], priorities: &[u8], walker: &Walker) {
    let flags = walker.flags;
    let passes_blocks = flags.contains(ObjectFlags::IGNORES_BLOCKS);
    let passes_all = flags.contains(ObjectFlags::FIXED_PRIORITY) && walker.ego.priority == TOP_PRIORITY;
    let flags = if passes_all { ObjectFlags::empty() } else { flags };
    let mut runs = Runs::default();
    for (marks, &priority) in row.iter_mut().zip(priorities).rev() {
        let priority = if passes_all { TOP_PRIORITY } else { priority };
        let is_wall = priority == BARRIER || (priority == BLOCK && !passes_blocks);
        runs.open = if is_wall { 0 } else { runs.open + 1 };
        runs.quiet = if priority == TRIGGER { 0 } else { runs.quiet + 1 };
        runs.water = if priority == WATER { runs.water + 1 } else { 0 };

        let wide = runs.marks(walker.widest, flags);
        let narrow = runs.marks(walker.narrowest, flags);
        *marks = match walker.caution {
            _ if wide == Marks::WALL => narrow | Marks::TIGHT,
            // A narrow cel is wholly in the water sooner.
            Caution::Wary if narrow == Marks::WATER => narrow,
            Caution::Wary | Caution::Rehearsed => wide,
        };
    }
}
