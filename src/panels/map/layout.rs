//! Giving each room a cell of a grid.
//!
//! The exits are gone through in the order of their finding, so a longer map starts as the shorter one did.
//! Rooms whose compass exits agree with the grid make a district, which never changes its shape. A door, or an
//! exit that does not fit, starts another. When one district grows into another, the smaller moves aside.

use super::atlas::Exit;
use crate::engine::way::Way;

/// Cells this far apart count as one, which at worst bends a line.
const GRID_SIZE: i32 = 128;
/// A district of more rooms than this moves to where it has a free cell all round, so as not to move again soon.
const SMALL_DISTRICT: usize = 2;
/// A district that grows one way is likely to go on so, for this many cells.
const FORESIGHT: usize = 4;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct GridCell {
    pub x: i32,
    pub y: i32,
}

impl GridCell {
    pub fn moved(self, (across, down): (i32, i32)) -> Self {
        Self { x: self.x + across, y: self.y + down }
    }

    /// Across and down.
    pub fn offset_to(self, other: Self) -> (i32, i32) {
        (other.x - self.x, other.y - self.y)
    }

    fn index(self) -> usize {
        (self.y.rem_euclid(GRID_SIZE) * GRID_SIZE + self.x.rem_euclid(GRID_SIZE)) as usize
    }
}

struct Planner {
    /// Of the rooms that have been placed, which are the first.
    cells: Vec<GridCell>,
    /// Each is named for one of its rooms.
    districts: Vec<usize>,
    occupants: Vec<Option<u8>>,
}

/// A cell for each of so many rooms, which the exits must be among.
pub fn lay_out(rooms: usize, exits: &[Exit]) -> Vec<GridCell> {
    let occupants = vec![None; (GRID_SIZE * GRID_SIZE) as usize];
    let mut planner = Planner { cells: Vec::new(), districts: Vec::new(), occupants };
    for (count, exit) in exits.iter().enumerate() {
        let from = usize::from(exit.from);
        let to = usize::from(exit.to);
        // A house that is entered by its door is often left by an edge.
        let is_door_here = |old: &Exit| (old.from, old.to) == (exit.to, exit.from) && old.way == Way::Door;
        let is_rigid = exit.way.is_compass_point() && !exits[..count].iter().any(is_door_here);
        planner.add_islands(to.max(from + 1));
        if to == planner.cells.len() {
            planner.add_beside(from, exit.side, is_rigid);
        } else if is_rigid {
            planner.align(from, to, exit.way);
        }
    }
    planner.add_islands(rooms);
    planner.cells
}

/// The offset that fits and is nearest. Among near ones, those towards a side come first.
#[inline(never)]
fn nearest_offset(side: Way, fits: &dyn Fn((i32, i32)) -> bool) -> Option<(i32, i32)> {
    let (side_across, side_down) = side.step();
    let badness = |&(x, y): &(i32, i32)| 2 * (x * x + y * y) - 3 * (x * side_across + y * side_down);
    (0..GRID_SIZE / 2).find_map(|radius| {
        let on_ring = |place: i32| {
            let at = place / 4 - radius;
            [(radius, at), (at, radius), (-radius, at), (at, -radius)][place as usize % 4]
        };
        (0..4 * (2 * radius + 1)).map(on_ring).filter(|&offset| fits(offset)).min_by_key(badness)
    })
}

impl Planner {
    fn occupant(&self, cell: GridCell) -> Option<usize> {
        self.occupants[cell.index()].map(usize::from)
    }

    #[inline(never)]
    fn members(&self, district: usize) -> Vec<usize> {
        (0..self.cells.len()).filter(|&room| self.districts[room] == district).collect()
    }

    /// Whether no other district has a room in a cell, or within a margin of it.
    #[inline(never)]
    fn is_clear(&self, cell: GridCell, margin: i32, district: usize) -> bool {
        let is_free =
            |offset| self.occupant(cell.moved(offset)).is_none_or(|it| self.districts[it] == district);
        let side = 2 * margin + 1;
        (0..side * side).all(|place| is_free((place % side - margin, place / side - margin)))
    }

    #[inline(never)]
    fn add(&mut self, cell: GridCell, district: usize) {
        self.occupants[cell.index()] = Some(self.cells.len() as u8);
        self.cells.push(cell);
        self.districts.push(district);
    }

    /// As a district of its own. `margin` is for a room that nothing joins to its neighbours.
    #[inline(never)]
    fn add_near(&mut self, cell: GridCell, side: Way, margin: i32) {
        let district = self.cells.len();
        let offset = nearest_offset(side, &|offset| self.is_clear(cell.moved(offset), margin, district));
        self.add(cell.moved(offset.unwrap_or_default()), district);
    }

    /// Places the rooms, up to a count, that no exit has led to: the first, and those of restored games.
    #[inline(never)]
    fn add_islands(&mut self, count: usize) {
        while self.cells.len() < count {
            self.add_near(self.cells.last().copied().unwrap_or_default(), Way::East, 1);
        }
    }

    fn add_beside(&mut self, from: usize, side: Way, is_rigid: bool) {
        if is_rigid && self.clear_the_way(from, side) {
            self.add(self.cells[from].moved(side.step()), self.districts[from]);
        } else {
            self.add_near(self.cells[from], side, 0);
        }
    }

    /// Frees the cell beside a room. False if a room of its own district is there.
    fn clear_the_way(&mut self, from: usize, side: Way) -> bool {
        let wanted = self.cells[from].moved(side.step());
        let Some(occupant) = self.occupant(wanted) else { return true };
        if self.districts[occupant] == self.districts[from] {
            return false;
        }
        let own = self.members(self.districts[from]);
        let others = self.members(self.districts[occupant]);
        let ahead: Vec<_> = std::iter::successors(Some(wanted), |cell| Some(cell.moved(side.step())))
            .take(FORESIGHT)
            .collect();
        if others.len() <= own.len() {
            self.move_aside(&others, &ahead, &[])
        } else {
            self.move_aside(&own, &[], &ahead)
        }
    }

    /// Moves a district off some cells that another may grow into, or to where it has some to grow into itself.
    #[inline(never)]
    fn move_aside(&mut self, rooms: &[usize], avoided: &[GridCell], needed: &[GridCell]) -> bool {
        let district = self.districts[rooms[0]];
        let margin = i32::from(rooms.len() > SMALL_DISTRICT);
        let is_free = |cell: GridCell| {
            avoided.iter().all(|other| other.index() != cell.index()) && self.is_clear(cell, margin, district)
        };
        let fits = |offset| {
            let mut cells = needed.iter().copied().chain(rooms.iter().map(|&room| self.cells[room]));
            cells.all(|cell| is_free(cell.moved(offset)))
        };
        let offset = nearest_offset(Way::Door, &fits);
        offset.map(|offset| self.shift(rooms, offset)).is_some()
    }

    #[inline(never)]
    fn shift(&mut self, rooms: &[usize], offset: (i32, i32)) {
        for &room in rooms {
            self.occupants[self.cells[room].index()] = None;
        }
        for &room in rooms {
            self.cells[room] = self.cells[room].moved(offset);
            self.occupants[self.cells[room].index()] = Some(room as u8);
        }
    }

    /// Makes one district of two that an exit joins, if the smaller fits where the exit would have it.
    fn align(&mut self, from: usize, to: usize, way: Way) {
        if self.districts[from] == self.districts[to] {
            return;
        }
        let is_smaller = self.members(self.districts[from]).len() < self.members(self.districts[to]).len();
        let (fixed, moving, way) = if is_smaller { (to, from, way.opposite()) } else { (from, to, way) };
        let offset = self.cells[moving].offset_to(self.cells[fixed].moved(way.step()));
        let district = self.districts[moving];
        let rooms = self.members(district);
        if rooms.iter().all(|&room| self.is_clear(self.cells[room].moved(offset), 0, district)) {
            self.shift(&rooms, offset);
            for room in rooms {
                self.districts[room] = self.districts[fixed];
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};
    use zerocopy::TryFromBytes;

    use super::*;

    fn exit(from: u8, way: Way, to: u8) -> Exit {
        Exit { from, to, way, side: if way == Way::Door { Way::North } else { way } }
    }

    fn offsets(rooms: usize, exits: &[Exit]) -> Vec<(i32, i32)> {
        let cells = lay_out(rooms, exits);
        cells.iter().map(|&cell| cells[0].offset_to(cell)).collect()
    }

    #[test]
    fn a_grid_of_120_rooms_is_exact_and_no_room_moves_as_it_grows() {
        let way_on = |room: u8| match (room % 12, room / 12 % 2) {
            (11, _) => Way::South,
            (_, 0) => Way::East,
            _ => Way::West,
        };
        let exits: Vec<_> = (0..119).map(|room| exit(room, way_on(room), room + 1)).collect();
        let whole = offsets(120, &exits);
        assert_eq!([whole[11], whole[12], whole[119]], [(11, 0), (11, 1), (0, 9)]);
        assert!((1..120).all(|rooms| offsets(rooms, &exits[..rooms - 1]) == whole[..rooms]));
    }

    #[test]
    fn a_house_makes_way_for_the_land_behind_it() {
        let exits = [exit(0, Way::Door, 1), exit(1, Way::South, 0), exit(0, Way::North, 2)];
        let [_, house, land] = offsets(3, &exits)[..] else { panic!() };
        assert!(land == (0, -1) && house != land && house.0.abs().max(house.1.abs()) <= 2);
    }

    #[test]
    fn an_island_moves_to_where_an_exit_joins_it() {
        let exits = [exit(0, Way::East, 1), exit(2, Way::South, 3), exit(3, Way::East, 0)];
        assert_eq!(offsets(4, &exits), [(0, 0), (1, 0), (-1, -1), (-1, 0)]);
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(60) })]

        #[test]
        fn no_two_rooms_of_any_maze_share_a_cell(steps in vec((any::<u8>(), 0..13u8, any::<u8>()), 0..600)) {
            let mut rooms = 1;
            let mut exits = Vec::new();
            for (from, way, to) in steps {
                let to = if to % 3 == 0 && rooms < 255 { rooms } else { to % rooms };
                exits.push(exit(from % rooms, Way::try_read_from_bytes(&[way]).unwrap(), to));
                rooms = rooms.max(to + 1);
            }
            let cells = offsets(rooms.into(), &exits);
            assert_eq!(cells.iter().collect::<std::collections::BTreeSet<_>>().len(), usize::from(rooms));
        }
    }
}
