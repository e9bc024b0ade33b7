//! A picture at a third of its size.

use super::cells::{Screen, TEXT};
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
        let lines = screen.pixels.iter_mut().skip(y as usize);
        for (line, row) in lines.zip(self.pixels.chunks_exact(self.width)) {
            for (pixel, &colour) in line.iter_mut().skip(x as usize).zip(row) {
                *pixel = colour;
            }
        }
    }
}
