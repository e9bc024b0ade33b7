//! A picture at a third of its size.

use super::cells::{Screen, TEXT, WHOLE_SCREEN};
use super::palette::{Palette, rgb};
use super::rect::Rect;
use crate::memo::Memo;

const SCALE: usize = 3;

/// The latest that was asked for. `None` is for a save that cannot be restored.
pub type ThumbnailCache = Memo<Option<Thumbnail>>;

pub struct Thumbnail {
    /// Colours, row by row.
    pixels: Vec<u8>,
    width: usize,
}

/// The commonest colour in a square, and its middle one's where that is as common.
fn commonest(square: [u8; SCALE * SCALE]) -> u8 {
    let middle = square[square.len() / 2];
    let count = |colour: u8| square.iter().filter(|&&other| other == colour).count();
    if count(middle) > square.len() / 2 {
        return middle;
    }
    square.into_iter().max_by_key(|&colour| (count(colour), colour == middle)).unwrap_or(middle)
}

fn distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}

impl Thumbnail {
    /// Where one of a picture of some size lies.
    pub const fn area(x: i32, y: i32, width: usize, height: usize) -> Rect {
        Rect::new(x, y, (width / SCALE) as i32, (height / SCALE) as i32)
    }

    /// From colours in rows of some width.
    pub fn of(picture: &[u8], width: usize) -> Self {
        let mut pixels = Vec::new();
        for band in picture.chunks_exact(SCALE * width) {
            for left in (0..width / SCALE).map(|column| column * SCALE) {
                pixels
                    .push(commonest(std::array::from_fn(|at| band[at / SCALE * width + left + at % SCALE])));
            }
        }
        Self { pixels, width: width / SCALE }
    }

    /// So many double pixels wide, and as many pixels high. Each has the commonest colour of those that it covers.
    #[inline(never)]
    pub fn shrunk(&self, size: usize) -> Self {
        let height = self.pixels.len() / self.width;
        let covered = |at: usize, whole: usize| at * whole / size..((at + 1) * whole).div_ceil(size);
        let mut pixels = Vec::new();
        let mut counts = [0u16; 256];
        for at in 0..size * size {
            let rows = covered(at / size, height).map(|row| &self.pixels[row * self.width..]);
            let colours = rows.flat_map(|row| &row[covered(at % size, self.width)]);
            let mut commonest = 0;
            for &colour in colours.clone() {
                counts[usize::from(colour)] += 1;
                if counts[usize::from(colour)] > counts[usize::from(commonest)] {
                    commonest = colour;
                }
            }
            colours.for_each(|&colour| counts[usize::from(colour)] = 0);
            pixels.push(commonest);
        }
        Self { pixels, width: size }
    }

    /// Finds the nearest colours for a screen that has another palette than the picture's.
    pub fn change_palette(&mut self, own: Option<&Palette>, shown: Option<&Palette>) {
        if own == shown {
            return;
        }
        let nearest = |colour: usize| {
            let wanted = rgb(colour as u8, own);
            (0..TEXT).min_by_key(|&other| distance(rgb(other, shown), wanted)).unwrap_or_default()
        };
        let replacements: [u8; 16] = std::array::from_fn(nearest);
        for pixel in &mut self.pixels {
            *pixel = replacements.get(usize::from(*pixel)).copied().unwrap_or(*pixel);
        }
    }

    /// From its top left corner. What does not fit on the screen is left out.
    pub fn draw(&self, screen: &mut Screen, x: i32, y: i32) {
        self.draw_within(screen, x, y, WHOLE_SCREEN);
    }

    /// As much as lies in a part of the screen.
    pub fn draw_within(&self, screen: &mut Screen, x: i32, y: i32, bounds: Rect) {
        let height = self.pixels.len() / self.width;
        let (rows, columns) = Rect::new(x, y, self.width as i32, height as i32).within(bounds);
        for row in rows.filter(|_| !columns.is_empty()) {
            let start = (row as i32 - y) as usize * self.width + (columns.start as i32 - x) as usize;
            screen.pixels[row][columns.clone()].copy_from_slice(&self.pixels[start..][..columns.len()]);
        }
    }
}
