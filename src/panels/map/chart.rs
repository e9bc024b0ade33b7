//! An atlas laid out: where each room lies, and how each exit is drawn.

use super::atlas::{Atlas, Exit};
use super::layout::{GridCell, lay_out};
use crate::engine::way::{Way, Ways};

/// What a step aside counts for, against one towards where the cursor is sent.
const ASIDE_WEIGHT: i32 = 3;

pub struct ChartedRoom {
    pub number: u16,
    pub look: Vec<u8>,
    pub cell: GridCell,
    pub untried: Ways,
    /// Not taken either, but the player has come in by them.
    pub entrances: Ways,
    /// Taken, with no room at their end.
    pub fruitless: Ways,
    /// The sides at which a line ends.
    pub joined: Ways,
}

/// One end of a line.
#[derive(Clone, Copy)]
pub struct Port {
    pub room: usize,
    pub side: Way,
}

pub struct Link {
    pub way: Way,
    pub from: Port,
    pub to: Port,
    /// The exit, or the one back, is at no compass point.
    pub is_door: bool,
    /// An exit back has been taken.
    pub is_two_way: bool,
}

pub struct Chart {
    pub rooms: Vec<ChartedRoom>,
    pub links: Vec<Link>,
    /// The corners of a rectangle that holds every room.
    pub least: GridCell,
    pub most: GridCell,
}

impl Chart {
    pub fn of(atlas: Atlas) -> Self {
        let exits: Vec<_> = atlas.exits().collect();
        let cells = lay_out(atlas.rooms().count(), &exits);
        let first = cells.first().copied().unwrap_or_default();
        let mut chart = Self { rooms: Vec::new(), links: Vec::new(), least: first, most: first };
        for (room, cell) in atlas.rooms().zip(cells) {
            let fruitless = Ways(room.header.tried.get());
            chart.rooms.push(ChartedRoom {
                number: room.header.number.get(),
                look: room.look.into(),
                cell,
                untried: Ways(room.header.open.get()).without(fruitless),
                entrances: Ways::default(),
                fruitless,
                joined: Ways::default(),
            });
            chart.least = GridCell { x: chart.least.x.min(cell.x), y: chart.least.y.min(cell.y) };
            chart.most = GridCell { x: chart.most.x.max(cell.x), y: chart.most.y.max(cell.y) };
        }
        for exit in &exits {
            chart.add_link(exit, &exits);
        }
        for link in chart.links.iter().filter(|link| !link.is_door && !link.is_two_way) {
            let room = &mut chart.rooms[link.to.room];
            if room.untried.has(link.to.side) {
                room.untried.remove(link.to.side);
                room.entrances.add(link.to.side);
            }
        }
        chart
    }

    fn add_link(&mut self, exit: &Exit, exits: &[Exit]) {
        let from = usize::from(exit.from);
        let to = usize::from(exit.to);
        let returns = exits.iter().filter(|other| (other.from, other.to) == (exit.to, exit.from));
        let back = returns.min_by_key(|other| other.way != exit.way.opposite()).map(|other| other.way);
        let is_door = !exit.way.is_compass_point() || back.is_some_and(|way| !way.is_compass_point());
        let (from_side, to_side) = match is_door {
            _ if from == to => (exit.side, exit.side),
            true => (self.side_facing(from, to), self.side_facing(to, from)),
            false => (exit.way, back.unwrap_or(exit.way.opposite())),
        };

        let room = &mut self.rooms[from];
        room.untried.remove(exit.way);
        room.fruitless.remove(exit.way);
        room.joined.add(from_side);
        self.rooms[to].joined.add(to_side);
        self.links.push(Link {
            way: exit.way,
            from: Port { room: from, side: from_side },
            to: Port { room: to, side: to_side },
            is_door,
            is_two_way: back.is_some(),
        });
    }

    #[inline(never)]
    fn side_facing(&self, room: usize, other: usize) -> Way {
        let (across, down) = self.rooms[room].cell.offset_to(self.rooms[other].cell);
        Way::towards(across, down)
    }

    pub fn links_from(&self, room: usize) -> impl Iterator<Item = &Link> {
        self.links.iter().filter(move |link| link.from.room == room)
    }

    /// Whether the player has been given reason to think that there is no way back.
    pub fn is_one_way(&self, link: &Link) -> bool {
        let may_lead_back = self.rooms[link.to.room].entrances.has(link.to.side);
        !link.is_two_way && !link.is_door && !may_lead_back
    }

    /// The room that a cursor goes to from another, for a step across or down.
    pub fn neighbour(&self, room: usize, (across, down): (i32, i32)) -> Option<usize> {
        let here = self.rooms.get(room)?.cell;
        let distance = |(place, other): (usize, &ChartedRoom)| {
            let (x, y) = here.offset_to(other.cell);
            let ahead = x * across + y * down;
            let aside = (x * down - y * across).abs();
            (ahead > 0).then_some((ahead + ASIDE_WEIGHT * aside, place))
        };
        self.rooms.iter().enumerate().filter_map(distance).min().map(|(_, place)| place)
    }
}
