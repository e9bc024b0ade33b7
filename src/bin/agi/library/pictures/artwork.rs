//! Frames as thumbnails: in the shape that a monitor gave them, and on the front of a box.

use agi_libretro::Machine;
use font8x8::{BASIC_FONTS, LATIN_FONTS, UnicodeFonts};

use crate::canvas::{RgbaCanvas, RgbaPixel, opaque};

/// Twice the screen's width, and four to three.
const SCREEN_WIDTH: usize = 2 * Machine::WIDTH;
const SCREEN_HEIGHT: usize = SCREEN_WIDTH * 3 / 4;

const MARGIN: usize = 32;
const BORDER: usize = 4;
const BOX_WIDTH: usize = SCREEN_WIDTH + 2 * MARGIN;
/// Above the picture, for the name.
const HEAD_HEIGHT: usize = 288;
/// Below the picture, for the system.
const FOOT_HEIGHT: usize = 128;
const BOX_HEIGHT: usize = HEAD_HEIGHT + SCREEN_HEIGHT + FOOT_HEIGHT;
const FOOT_TEXT: &str = "AGI ADVENTURE";

const CARDBOARD: [u8; 3] = [0x20, 0x24, 0x48];
const INK: [u8; 3] = [0xFF, 0xF0, 0xC0];

const GLYPH_SIZE: usize = 8;
const LINE_HEIGHT: usize = 10;
const LARGEST_SCALE: usize = 8;
const FOOT_SCALE: usize = 3;

/// A frame, twice as wide and with its rows stretched. A new row that lies across two takes its share of each.
pub fn screen(frame: &[u16]) -> RgbaCanvas {
    let small = RgbaCanvas::of_frame(frame);
    let rows: Vec<_> = small.pixels.chunks(Machine::WIDTH).collect();
    let mut pixels = Vec::new();
    for y in 0..SCREEN_HEIGHT {
        // In these units an old row is `SCREEN_HEIGHT` high, and a new one `Machine::HEIGHT`.
        let top = y * Machine::HEIGHT;
        let upper = top / SCREEN_HEIGHT;
        let lower = (top + Machine::HEIGHT - 1) / SCREEN_HEIGHT;
        let upper_share = (SCREEN_HEIGHT - top % SCREEN_HEIGHT).min(Machine::HEIGHT);
        for (&above, &below) in rows[upper].iter().zip(rows[lower]) {
            pixels.extend([mixed(above, below, upper_share); 2]);
        }
    }
    RgbaCanvas { width: SCREEN_WIDTH, pixels }
}

/// `share` is of [`Machine::HEIGHT`].
fn mixed(one: RgbaPixel, other: RgbaPixel, share: usize) -> RgbaPixel {
    std::array::from_fn(|channel| {
        let sum = usize::from(one[channel]) * share + usize::from(other[channel]) * (Machine::HEIGHT - share);
        (sum / Machine::HEIGHT) as u8
    })
}

/// The front of a box: a name over a framed [`screen`].
pub fn box_front(name: &str, screen: &RgbaCanvas) -> RgbaCanvas {
    let mut front = RgbaCanvas { width: BOX_WIDTH, pixels: vec![opaque(CARDBOARD); BOX_WIDTH * BOX_HEIGHT] };
    let frame_size = [SCREEN_WIDTH + 2 * BORDER, SCREEN_HEIGHT + 2 * BORDER];
    ink(&mut front, [MARGIN - BORDER, HEAD_HEIGHT - BORDER], frame_size);
    for (y, row) in screen.pixels.chunks(SCREEN_WIDTH).enumerate() {
        let first = (HEAD_HEIGHT + y) * BOX_WIDTH + MARGIN;
        front.pixels[first..first + SCREEN_WIDTH].copy_from_slice(row);
    }
    letter_name(&mut front, name);
    letter(&mut front, &[FOOT_TEXT.into()], BOX_HEIGHT - FOOT_HEIGHT / 2, FOOT_SCALE);
    front
}

/// As large as it fits. A name in a script that the font lacks is left out.
fn letter_name(front: &mut RgbaCanvas, name: &str) {
    if name.chars().any(|character| glyph(character).is_none()) {
        return;
    }
    for scale in (1..=LARGEST_SCALE).rev() {
        let columns = SCREEN_WIDTH / (GLYPH_SIZE * scale);
        let lines = wrapped(name, columns);
        let is_narrow = lines.iter().all(|line| line.chars().count() <= columns);
        if is_narrow && lines.len() * LINE_HEIGHT * scale <= HEAD_HEIGHT - MARGIN {
            return letter(front, &lines, HEAD_HEIGHT / 2, scale);
        }
    }
}

fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < columns => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// Lines that fit the box, centred on the row `middle`.
fn letter(front: &mut RgbaCanvas, lines: &[String], middle: usize, scale: usize) {
    let first_top = middle - lines.len() * LINE_HEIGHT * scale / 2;
    for (number, line) in lines.iter().enumerate() {
        let top = first_top + number * LINE_HEIGHT * scale;
        let first_left = (BOX_WIDTH - line.chars().count() * GLYPH_SIZE * scale) / 2;
        for (column, rows) in line.chars().filter_map(glyph).enumerate() {
            let left = first_left + column * GLYPH_SIZE * scale;
            for (y, row) in rows.into_iter().enumerate() {
                for x in (0..GLYPH_SIZE).filter(|x| (row >> x) & 1 == 1) {
                    ink(front, [left + x * scale, top + y * scale], [scale, scale]);
                }
            }
        }
    }
}

/// Its rows, with bit 0 leftmost.
fn glyph(character: char) -> Option<[u8; GLYPH_SIZE]> {
    BASIC_FONTS.get(character).or_else(|| LATIN_FONTS.get(character))
}

fn ink(front: &mut RgbaCanvas, [left, top]: [usize; 2], [width, height]: [usize; 2]) {
    for row in front.pixels.chunks_mut(BOX_WIDTH).skip(top).take(height) {
        row[left..left + width].fill(opaque(INK));
    }
}
