//! The places that ego can get to, at whatever cost. It is found a row at a time and with no allocation,
//! so that the map can ask in every room.

use super::point::RoutePoint;
use super::walker::Walker;
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::objects::priority::{BARRIER, BLOCK, TOP_PRIORITY, WATER};
use crate::agi::state::{ObjectFlags, State};
use crate::engine::way::Way;

const WORD: usize = u32::BITS as usize;
const WORDS: usize = WIDTH / WORD;

/// A bit for each column, from the lowest.
type Row = [u32; WORDS];

/// A set of places for the left end of ego's baseline.
#[derive(Clone)]
pub struct Places([Row; HEIGHT]);

fn both(one: Row, other: Row) -> Row {
    std::array::from_fn(|word| one[word] & other[word])
}

fn either(one: Row, other: Row) -> Row {
    std::array::from_fn(|word| one[word] | other[word])
}

/// With the columns on either side of each.
fn widened(row: Row) -> Row {
    std::array::from_fn(|word| {
        let before = word.checked_sub(1).map_or(0, |before| row[before] >> (WORD - 1));
        let after = row.get(word + 1).map_or(0, |after| after << (WORD - 1));
        row[word] | (row[word] << 1) | (row[word] >> 1) | before | after
    })
}

impl Places {
    pub const NONE: Self = Self([[0; WORDS]; HEIGHT]);

    #[inline]
    pub fn has(&self, place: RoutePoint) -> bool {
        let column = place.x as usize;
        place.cell().is_some() && self.0[place.y as usize][column / WORD] >> (column % WORD) & 1 != 0
    }

    #[inline(never)]
    pub fn put(&mut self, place: RoutePoint, is_in: bool) {
        if place.cell().is_some() {
            let column = place.x as usize;
            let word = &mut self.0[place.y as usize][column / WORD];
            *word = (*word & !(1 << (column % WORD))) | (u32::from(is_in) << (column % WORD));
        }
    }

    /// Where ego's narrowest cel may stand, on its own side of the block.
    pub fn open_to(state: &State, walker: &Walker) -> Self {
        let flags = walker.flags;
        let passes_all = flags.contains(ObjectFlags::FIXED_PRIORITY) && walker.ego.priority == TOP_PRIORITY;
        let last_wall = if flags.contains(ObjectFlags::IGNORES_BLOCKS) { BARRIER } else { BLOCK };
        let may_be_wet = passes_all || !flags.contains(ObjectFlags::ON_LAND);
        let may_be_dry = passes_all || !flags.contains(ObjectFlags::ON_WATER);
        let width = walker.narrowest.max(1);
        let mut places = Self::NONE;
        let lines = state.scene.background.priority.chunks_exact(WIDTH);
        for (row, priorities) in places.0.iter_mut().zip(lines).skip(walker.rows.start as usize) {
            let mut open = 0;
            let mut water = 0;
            for (column, &priority) in priorities.iter().enumerate().rev() {
                open = if priority <= last_wall && !passes_all { 0 } else { open + 1 };
                water = if priority == WATER { water + 1 } else { 0 };
                let is_allowed = if water >= width { may_be_wet } else { may_be_dry };
                row[column / WORD] |= u32::from(open >= width && is_allowed) << (column % WORD);
            }
        }
        if state.globals.blocking.is_on() && !flags.contains(ObjectFlags::IGNORES_BLOCKS) {
            places.keep_to_side_of_block(state, RoutePoint::of(walker.ego));
        }
        places
    }

    fn keep_to_side_of_block(&mut self, state: &State, ego: RoutePoint) {
        let [left, top, right, bottom] = state.globals.block.map(|side| i32::from(side.get()));
        let is_inside =
            |at: RoutePoint| (left + 1..right).contains(&at.x) && (top + 1..bottom).contains(&at.y);
        let ego_is_inside = is_inside(ego);
        for place in (0..WIDTH * HEIGHT).map(RoutePoint::from_cell) {
            if is_inside(place) != ego_is_inside {
                self.put(place, false);
            }
        }
    }

    /// Those of them that join up with a place, or with one beside it.
    pub fn joined_to(&self, start: RoutePoint) -> Self {
        let mut reached = Self::NONE;
        reached.put(start, true);
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for y in (0..HEIGHT).chain((0..HEIGHT).rev()) {
                let around = &reached.0[y.saturating_sub(1)..(y + 2).min(HEIGHT)];
                let mut row = around.iter().copied().fold([0; WORDS], either);
                loop {
                    row = either(both(widened(row), self.0[y]), reached.0[y]);
                    if row == reached.0[y] {
                        break;
                    }
                    reached.0[y] = row;
                    has_grown = true;
                }
            }
        }
        reached.put(start, self.has(start));
        reached
    }

    /// Those from which a step takes ego over an edge, in their order along it.
    pub fn along(&self, edge: Way, walker: &Walker) -> impl Iterator<Item = RoutePoint> {
        let last_column = Walker::columns(walker.narrowest).end - 1;
        let first_row = walker.rows.start;
        let place = move |at| match edge {
            Way::North => RoutePoint { x: at, y: first_row },
            Way::South => RoutePoint { x: at, y: HEIGHT as i32 - 1 },
            Way::East => RoutePoint { x: last_column, y: at },
            _ => RoutePoint { x: 0, y: at },
        };
        (0..WIDTH.max(HEIGHT) as i32).map(place).filter(|&place| self.has(place))
    }
}
