//! Which part of the chart shows, and how large.

use super::chart::Chart;
use super::layout::GridCell;
use crate::flat::{I16, flat, offsets};
use crate::screen::rect::{CELL_HEIGHT, CELL_WIDTH, Rect};

/// The rows of text that the chart takes in the map's page, and where that puts it.
pub const ROWS: usize = 16;
pub const AREA: Rect = Rect::new(4, 18, 152, 131);
/// Where the middle of the view lies. The nearest scale's tiles then cover whole cells of text.
const MIDDLE: [i32; 2] = [80, 80];
const TEXT_CELL: [i32; 2] = [CELL_WIDTH as i32, CELL_HEIGHT as i32];

#[derive(Clone, Copy)]
pub struct Scale {
    /// A room's picture is so many double pixels wide, and so many pixels high.
    pub tile: i32,
    /// From one room to the next, across and down.
    pub pitch: [i32; 2],
}

/// Nearest first.
pub const SCALES: [Scale; 3] = [
    Scale { tile: 32, pitch: [48, 48] },
    Scale { tile: 18, pitch: [30, 32] },
    Scale { tile: 6, pitch: [12, 12] },
];

flat! {
    pub struct MapView {
        /// The scale that the player has chosen, counted from 1; else 0.
        zoom: u8,
        /// How far a drag has moved the view from the chosen room.
        pan: [I16; 2],
        /// Frames since the map opened or changed its scale, over which its pictures come in.
        pub age: u8,
        /// The room's ground is drawn over the game.
        pub shows_ground: bool,
    }
}

offsets! {
    MapView[7] { zoom: 0, pan: 1, age: 5, shows_ground: 6 }
}

/// Where the chart lies on the screen in one frame.
#[derive(Clone, Copy)]
pub struct Camera {
    /// Its scale's place among [`SCALES`].
    pub zoom: usize,
    /// The middle of the cell at 0, 0.
    origin: [i32; 2],
}

impl MapView {
    /// Until the player chooses, it is the nearest scale if the whole chart fits that.
    #[inline(never)]
    fn zoom(&self, chart: &Chart) -> usize {
        let (across, down) = chart.least.offset_to(chart.most);
        let is_large = across.max(down) >= AREA.width / SCALES[0].pitch[0];
        usize::from(self.zoom).checked_sub(1).map_or(is_large.into(), |zoom| zoom % SCALES.len())
    }

    /// For rooms that have only names, which no other scale shows.
    pub fn prefer_nearest(&mut self) {
        self.zoom = self.zoom.max(1);
    }

    pub fn next_zoom(&mut self, chart: &Chart) {
        self.zoom = ((self.zoom(chart) + 1) % SCALES.len() + 1) as u8;
        self.begin();
    }

    pub fn begin(&mut self) {
        self.centre();
        self.age = 0;
    }

    /// On the chosen room.
    pub fn centre(&mut self) {
        self.pan = [I16::ZERO; 2];
    }

    /// Along one axis: the chosen room's middle, and that of a view so far from it that shows no more
    /// emptiness than it must.
    #[inline(never)]
    fn aim(&self, chart: &Chart, chosen: usize, axis: usize, pan: i32) -> (i32, i32) {
        let pitch = SCALES[self.zoom(chart)].pitch[axis];
        let pixels = |cell: GridCell| [cell.x, cell.y][axis] * pitch;
        let room = chart.rooms.get(chosen).map_or(0, |room| pixels(room.cell));
        let slack = ([AREA.width, AREA.height][axis] - pitch) / 2 - TEXT_CELL[axis];
        let least = pixels(chart.least) + slack;
        let most = pixels(chart.most) - slack;
        let middle = if least < most { (room + pan).clamp(least, most) } else { (least + most) / 2 };
        (room, middle)
    }

    /// Moves the chart by so many of the screen's pixels.
    pub fn drag(&mut self, chart: &Chart, chosen: usize, motion: [i32; 2]) {
        for (axis, motion) in motion.into_iter().enumerate() {
            let (room, before) = self.aim(chart, chosen, axis, self.pan[axis].into());
            let (_, after) = self.aim(chart, chosen, axis, before - motion - room);
            self.pan[axis].set((after - room) as i16);
        }
    }

    #[inline(never)]
    pub fn camera(&self, chart: &Chart, chosen: usize) -> Camera {
        let zoom = self.zoom(chart);
        let origin = |axis: usize| {
            let (_, middle) = self.aim(chart, chosen, axis, self.pan[axis].into());
            let grain = if zoom == 0 { TEXT_CELL[axis] } else { 1 };
            MIDDLE[axis] - (middle + grain / 2).div_euclid(grain) * grain
        };
        Camera { zoom, origin: [origin(0), origin(1)] }
    }
}

impl Camera {
    pub fn scale(self) -> Scale {
        SCALES[self.zoom]
    }

    /// A point that is counted in half cells: even numbers are rooms' middles, and odd ones the gaps between.
    #[inline(never)]
    pub fn point(self, halves: GridCell) -> (i32, i32) {
        let [across, down] = self.scale().pitch;
        (self.origin[0] + halves.x * across / 2, self.origin[1] + halves.y * down / 2)
    }

    pub fn middle(self, cell: GridCell) -> (i32, i32) {
        self.point(GridCell { x: 2 * cell.x, y: 2 * cell.y })
    }

    #[inline(never)]
    pub fn tile(self, cell: GridCell) -> Rect {
        let (x, y) = self.middle(cell);
        let size = self.scale().tile;
        Rect::new(x - size / 2, y - size / 2, size, size)
    }

    /// The room nearest to a point of the screen, if that is within a cell of it.
    pub fn room_at(self, chart: &Chart, x: i32, y: i32) -> Option<usize> {
        let distance = |place: usize| {
            let (room_x, room_y) = self.middle(chart.rooms[place].cell);
            (room_x - x).abs().max((room_y - y).abs())
        };
        let nearest = (0..chart.rooms.len()).min_by_key(|&place| distance(place));
        nearest.filter(|&place| distance(place) < self.scale().pitch[0])
    }
}
