//! The compass. The D-pad opens it at north, east, south or west, and one more press goes any of twelve ways.

use crate::engine::direction;
use crate::engine::input::{Buttons, Device};
use crate::engine::way::Way;
use crate::screen::cells::{Cell, Screen};
use crate::screen::colour::{BLACK, DARK_GREY, LIGHT_GREY, RED, WHITE};
use crate::screen::rect::{CELL_HEIGHT, CELL_WIDTH, Rect};

const TOP_ROW: i32 = 17;
const LEFT_COLUMN: i32 = 2;
const HINT_ROW: usize = 23;
/// Of a way's place, in cells.
const WIDTH: i32 = 7;
const HEIGHT: i32 = 2;

/// Each with its name, and its place across and down.
const LAYOUT: [(Way, &str, i32, i32); 12] = [
    (Way::NorthWest, "NW", 0, 0),
    (Way::North, "N", 1, 0),
    (Way::NorthEast, "NE", 2, 0),
    (Way::West, "W", 0, 1),
    (Way::East, "E", 2, 1),
    (Way::SouthWest, "SW", 0, 2),
    (Way::South, "S", 1, 2),
    (Way::SouthEast, "SE", 2, 2),
    (Way::Up, "Up", 3, 0),
    (Way::Down, "Down", 3, 2),
    (Way::In, "In", 4, 0),
    (Way::Out, "Out", 4, 2),
];

/// The glyphs of the second presses.
const SIGNS: [(Buttons, u8); 6] = [
    (Buttons::A, b'A'),
    (Buttons::X, b'X'),
    (Buttons::UP, 0x1E),
    (Buttons::DOWN, 0x1F),
    (Buttons::LEFT, 0x11),
    (Buttons::RIGHT, 0x10),
];

/// Where a second press goes, from the direction that the compass points in.
pub fn way_after(pointing: u8, button: Buttons) -> Option<Way> {
    let (across, down) = direction::step(pointing);
    let (more_across, more_down) = direction::step(button.direction());
    match (button, pointing) {
        (_, direction::NONE) => None,
        (Buttons::A, _) => Some(Way::towards(across, down)),
        (Buttons::X, direction::UP) => Some(Way::Up),
        (Buttons::X, direction::DOWN) => Some(Way::Down),
        (Buttons::X, direction::RIGHT) => Some(Way::In),
        (Buttons::X, direction::LEFT) => Some(Way::Out),
        _ if direction::is_diagonal(pointing) || !Buttons::D_PAD.contains(button) => None,
        _ if (across + more_across, down + more_down) == (0, 0) => None,
        _ => Some(Way::towards(across + more_across, down + more_down)),
    }
}

fn text_area(across: i32, down: i32) -> Rect {
    Rect::text(TOP_ROW + HEIGHT * down, LEFT_COLUMN + WIDTH * across + i32::from(across > 2), 1, WIDTH - 1)
}

/// By a pixel of the screen.
pub fn way_at(x: i32, y: i32) -> Option<Way> {
    let reach = |across, down| text_area(across, down).grown(CELL_WIDTH as i32 / 2, CELL_HEIGHT as i32 / 2);
    LAYOUT.iter().find(|&&(.., across, down)| reach(across, down).contains(x / 2, y)).map(|&(way, ..)| way)
}

pub fn draw(screen: &mut Screen, pointing: u8, device: Device) {
    let is_pad = device == Device::Pad;
    let rows = HINT_ROW as i32 + 1 - TOP_ROW;
    screen.framed_box(Rect::text(TOP_ROW, LEFT_COLUMN, rows, 36).grown(8, 8), WHITE, RED);
    for (way, name, across, down) in LAYOUT {
        let press = SIGNS.iter().find(|&&(button, _)| is_pad && way_after(pointing, button) == Some(way));
        let (ink, paper) = match press {
            Some(&(Buttons::A, _)) => (WHITE, BLACK),
            Some(_) => (BLACK, LIGHT_GREY),
            None if is_pad => (DARK_GREY, WHITE),
            None => (BLACK, LIGHT_GREY),
        };
        let area = text_area(across, down);
        let [row, column] = [area.y as usize / CELL_HEIGHT, area.x as usize / CELL_WIDTH];
        screen.fill(area.grown(1, 2), paper);
        screen.write(row, column + 2, name.as_bytes(), Cell::new(0, ink, paper));
        if let Some(&(_, sign)) = press {
            screen.put(row, column, Cell::new(sign, if paper == BLACK { WHITE } else { RED }, paper));
        }
    }
    let hint: &[u8] =
        if is_pad { b"Press again to go that way.  B Close" } else { b"Choose a way, or the text to close." };
    screen.write(HINT_ROW, LEFT_COLUMN as usize, hint, Cell::new(0, DARK_GREY, WHITE));
}
