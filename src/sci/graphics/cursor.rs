//! The mouse pointer, which is drawn over a copy of the screen.

use super::area::{Area, SCREEN, WIDTH};
use crate::flat::{I16, U16, flat, offsets};
use crate::sci::game::bytes::{byte, word};
use crate::sci::game::{Game, Kind};

const SIDE: i32 = 16;

flat! {
    #[derive(PartialEq)]
    pub struct Cursor {
        pub is_shown: bool,
        /// It is a view's cel, and not a cursor resource.
        pub is_cel: bool,
        pub number: U16,
        pub loop_number: U16,
        pub cel: U16,
        /// A script has said which of its pixels points.
        pub has_hot_spot: bool,
        pub hot_spot: [I16; 2],
    }
}

offsets! {
    Cursor[13] { is_shown: 0, is_cel: 1, number: 2, loop_number: 4, cel: 6, has_hot_spot: 8, hot_spot: 9 }
}

/// A cursor's pixels.
#[derive(Default)]
pub struct Shape {
    /// From the place that it points at.
    area: Area,
    pixels: Vec<u8>,
    clear: u8,
}

impl Shape {
    pub fn of(game: &Game, cursor: Cursor) -> Self {
        if !cursor.is_shown {
            Self::default()
        } else if cursor.is_cel {
            Self::of_cel(game, cursor)
        } else {
            game.resources
                .get(Kind::Cursor, cursor.number.get())
                .map(|masks| Self::of_masks(game, masks))
                .unwrap_or_default()
        }
    }

    fn of_masks(game: &Game, resource: &[u8]) -> Self {
        const CLEAR: u8 = 1;
        const MASKS: [usize; 2] = [4, 36];
        let white = super::picture::white(game.version);
        let pixel = |place: i32| {
            let is_set = |mask: usize| {
                word(resource, mask + 2 * (place / SIDE) as usize) << (place % SIDE) & 0x8000 != 0
            };
            match MASKS.map(is_set) {
                [_, true] => white,
                [true, false] => CLEAR,
                [false, false] => 0,
            }
        };
        let [x, y] = match game.is_sci0() {
            true if byte(resource, 3) != 0 => [SIDE / 2; 2],
            true => [0; 2],
            false => [0, 2].map(|at| (word(resource, at) as i16).into()),
        };
        Self {
            area: Area::at(-x, -y, SIDE, SIDE),
            pixels: (0..SIDE * SIDE).map(pixel).collect(),
            clear: CLEAR,
        }
    }

    fn of_cel(game: &Game, cursor: Cursor) -> Self {
        let cel = game.view(cursor.number.get()).cel(cursor.loop_number.get(), cursor.cel.get());
        let own_spot = [cel.width / 2 - cel.x_shift, cel.height - 1 - cel.y_shift];
        let [x, y] =
            if cursor.has_hot_spot { cursor.hot_spot.map(|axis| axis.get().into()) } else { own_spot };
        let mut pixels = Vec::new();
        cel.unpack(&mut pixels);
        Self { area: Area::at(-x, -y, cel.width, cel.height), pixels, clear: cel.clear }
    }

    /// On the screen.
    pub fn area(&self, [x, y]: [i32; 2]) -> Area {
        self.area.moved(x, y)
    }

    /// Over one row of the screen.
    pub fn draw(&self, pointer: [i32; 2], y: i32, row: &mut [u8; WIDTH]) {
        let area = self.area(pointer);
        let shown = area.within(SCREEN);
        for x in (shown.left..shown.right).filter(|&x| shown.contains(x, y)) {
            let colour = self.pixels[((y - area.top) * area.width() + x - area.left) as usize];
            if colour != self.clear {
                row[x as usize] = colour;
            }
        }
    }
}
