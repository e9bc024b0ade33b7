//! From the screen to RGB565. Only what changed since the last frame is converted.

use std::ops::Range;

use zerocopy::IntoBytes;

use super::cells::{COLUMNS, Cell, ROWS, SCREEN_HEIGHT, SCREEN_WIDTH, Screen, TEXT};
use super::colour::WHITE;
use super::font::Font;
use super::palette::{Palette, rgb565};
use crate::flat::boxed;

/// How far a shake moves the screen, right and down.
const SHAKE_PIXELS: usize = 4;

type Pixels = [[[u16; 2]; SCREEN_WIDTH]; SCREEN_HEIGHT];

pub struct Video {
    font: Font,
    palette: Option<Palette>,
    colours: [[u16; 2]; 256],
    /// What `pixels` shows, unless `stale`.
    shown: Box<Screen>,
    stale: bool,
    pixels: Box<Pixels>,
    shaken: Box<Pixels>,
    shaking: bool,
}

fn colours(palette: Option<&Palette>) -> [[u16; 2]; 256] {
    std::array::from_fn(|number| [rgb565(number as u8, palette); 2])
}

impl Video {
    pub fn new(font: Font) -> Self {
        let (shown, pixels, shaken) = (boxed(), boxed(), boxed());
        Self {
            font,
            palette: None,
            colours: colours(None),
            shown,
            stale: true,
            pixels,
            shaken,
            shaking: false,
        }
    }

    pub fn set_font(&mut self, font: Font) {
        (self.font, self.stale) = (font, true);
    }

    /// 320 by 200, row by row.
    pub fn pixels(&self) -> &[u16] {
        if self.shaking { &self.shaken } else { &self.pixels }.as_flattened().as_flattened()
    }

    pub fn update(&mut self, screen: &Screen, palette: Option<&Palette>, shaking: bool) {
        if self.palette.as_ref() != palette {
            (self.palette, self.colours, self.stale) = (palette.copied(), colours(palette), true);
        }
        for row in 0..ROWS {
            let lines = row * 8..row * 8 + 8;
            let new_text = self.stale || screen.cells[row].as_bytes() != self.shown.cells[row].as_bytes();
            if !new_text && screen.pixels[lines.clone()] == self.shown.pixels[lines.clone()] {
                continue;
            }
            for y in lines {
                let columns =
                    if new_text { 0..COLUMNS } else { changed(&screen.pixels[y], &self.shown.pixels[y]) };
                self.convert(screen, y, columns);
                self.shown.pixels[y] = screen.pixels[y];
            }
            self.shown.cells[row] = screen.cells[row];
        }
        self.stale = false;
        self.shaking = shaking;
        if shaking {
            for (shaken, row) in self.shaken[SHAKE_PIXELS..].iter_mut().zip(self.pixels.iter()) {
                shaken[SHAKE_PIXELS / 2..].copy_from_slice(&row[..SCREEN_WIDTH - SHAKE_PIXELS / 2]);
            }
        }
    }

    /// Converts one line of some text columns.
    fn convert(&mut self, screen: &Screen, y: usize, columns: Range<usize>) {
        let source = &screen.pixels[y].as_chunks::<4>().0[columns.clone()];
        let target = &mut self.pixels[y].as_chunks_mut::<4>().0[columns.clone()];
        for ((source, target), cell) in source.iter().zip(target).zip(&screen.cells[y / 8][columns]) {
            *target = source.map(|colour| self.colours[usize::from(colour)]);
            if source.iter().fold(false, |any, &colour| any | (colour == TEXT)) {
                let glyph = glyph_line(cell, self.font.line(cell.glyph, y % 8), y, &self.colours);
                for ((&colour, target), pair) in source.iter().zip(target).zip(glyph) {
                    if colour == TEXT {
                        *target = pair;
                    }
                }
            }
        }
    }
}

/// The text columns from the first to the last in which two lines differ.
fn changed(new: &[u8; SCREEN_WIDTH], old: &[u8; SCREEN_WIDTH]) -> Range<usize> {
    let mut differs = new.as_chunks::<8>().0.iter().zip(old.as_chunks::<8>().0).map(|(new, old)| new != old);
    let Some(first) = differs.clone().position(|differs| differs) else { return 0..0 };
    2 * first..2 * differs.rposition(|differs| differs).unwrap_or(first) + 2
}

fn glyph_line(cell: &Cell, bits: u8, y: usize, colours: &[[u16; 2]; 256]) -> [[u16; 2]; 4] {
    let inks = [cell.colours >> 4, cell.colours & 15].map(|colour| colours[usize::from(colour)][0]);
    std::array::from_fn(|pair| {
        let mut pixels = [7, 6].map(|bit| inks[usize::from(bits >> (bit - 2 * pair) & 1)]);
        if cell.chequered != 0 {
            pixels[1 - y % 2] = colours[usize::from(WHITE)][0];
        }
        pixels
    })
}
