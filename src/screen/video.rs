//! From the screen to RGB565. Only what changed since the last frame is converted.

use std::ops::Range;

use super::cells::{COLUMNS, Cell, ROWS, SCREEN_HEIGHT, SCREEN_WIDTH, Screen, TEXT, lines_of_row};
use super::colour::WHITE;
use super::font::Font;
use super::palette::{Palette, rgb565};
use super::rect::{CELL_HEIGHT, CELL_WIDTH};
use crate::flat::{boxed, same_bytes};

/// How far a shake moves the screen down, in pixels.
const SHAKE_DOWN: usize = 4;
/// How far it moves the screen right, in double pixels.
const SHAKE_RIGHT: usize = 2;

/// The left and right halves of one of the screen's pixels, in RGB565. Only in text do they differ.
type DoublePixel = [u16; 2];
type Pixels = [[DoublePixel; SCREEN_WIDTH]; SCREEN_HEIGHT];
/// By colour number.
type ColourTable = [DoublePixel; 256];

pub struct Video {
    font: Font,
    /// The replacement for EGA's colours that `colours` was made with.
    palette: Option<Palette>,
    colours: ColourTable,
    /// What `pixels` shows, unless `stale`.
    shown: Box<Screen>,
    /// Everything must be converted again, as after a change of font or palette.
    stale: bool,
    pixels: Box<Pixels>,
    /// `pixels` as a shake moves them. The strips that it uncovers are never written, and stay black.
    shaken: Box<Pixels>,
    shaking: bool,
}

impl Video {
    pub fn new(font: Font) -> Self {
        Self {
            font,
            palette: None,
            colours: colour_table(None),
            shown: boxed(),
            stale: true,
            pixels: boxed(),
            shaken: boxed(),
            shaking: false,
        }
    }

    pub fn set_font(&mut self, font: Font) {
        self.font = font;
        self.stale = true;
    }

    /// 320 by 200, row by row.
    pub fn pixels(&self) -> &[u16] {
        let pixels = if self.shaking { &self.shaken } else { &self.pixels };
        pixels.as_flattened().as_flattened()
    }

    /// Makes [`pixels`](Self::pixels) show `screen`. False if they are as they were.
    pub fn update(&mut self, screen: &Screen, palette: Option<&Palette>, shaking: bool) -> bool {
        if self.palette.as_ref() != palette {
            self.palette = palette.copied();
            self.colours = colour_table(palette);
            self.stale = true;
        }
        let mut changed = shaking != self.shaking;
        for row in 0..ROWS {
            changed |= self.update_row(screen, row);
        }
        self.stale = false;
        self.shaking = shaking;
        if shaking && changed {
            self.shake();
        }
        changed
    }

    /// Converts what has changed in the lines of one text row. False if nothing has.
    #[inline]
    fn update_row(&mut self, screen: &Screen, row: usize) -> bool {
        let lines = lines_of_row(row);
        let whole_row = self.stale || !same_bytes(&screen.cells[row], &self.shown.cells[row]);
        if !whole_row && same_bytes(&screen.pixels[lines.clone()], &self.shown.pixels[lines.clone()]) {
            return false;
        }
        for y in lines {
            let line = &screen.pixels[y];
            let columns = if whole_row { 0..COLUMNS } else { changed_columns(line, &self.shown.pixels[y]) };
            self.convert(screen, y, columns);
            self.shown.pixels[y] = *line;
        }
        self.shown.cells[row] = screen.cells[row];
        true
    }

    /// Converts one line of some text columns.
    fn convert(&mut self, screen: &Screen, y: usize, columns: Range<usize>) {
        let (sources, _) = screen.pixels[y].as_chunks::<CELL_WIDTH>();
        let (targets, _) = self.pixels[y].as_chunks_mut::<CELL_WIDTH>();
        let sources = &sources[columns.clone()];
        let targets = &mut targets[columns.clone()];
        let cells = &screen.cells[y / CELL_HEIGHT][columns];
        for ((source, target), cell) in sources.iter().zip(targets).zip(cells) {
            *target = source.map(|colour| self.colours[usize::from(colour)]);
            // Unlike `contains`, this does not branch on each pixel.
            let shows_text = source.iter().fold(false, |any, &colour| any | (colour == TEXT));
            if shows_text {
                let bits = self.font.line(cell.glyph, y % CELL_HEIGHT);
                let glyph = glyph_line(cell, bits, y, &self.colours);
                for ((&colour, target), glyph_pixel) in source.iter().zip(target).zip(glyph) {
                    if colour == TEXT {
                        *target = glyph_pixel;
                    }
                }
            }
        }
    }

    fn shake(&mut self) {
        for (shaken, line) in self.shaken[SHAKE_DOWN..].iter_mut().zip(self.pixels.iter()) {
            shaken[SHAKE_RIGHT..].copy_from_slice(&line[..SCREEN_WIDTH - SHAKE_RIGHT]);
        }
    }
}

fn colour_table(palette: Option<&Palette>) -> ColourTable {
    std::array::from_fn(|number| [rgb565(number as u8, palette); 2])
}

/// Text columns that cover all that differs between two lines.
fn changed_columns(new: &[u8; SCREEN_WIDTH], old: &[u8; SCREEN_WIDTH]) -> Range<usize> {
    /// Two columns of a line are eight bytes, which are compared as one word.
    const COLUMNS_IN_WORD: usize = 2;
    let (new_words, _) = new.as_chunks::<{ COLUMNS_IN_WORD * CELL_WIDTH }>();
    let (old_words, _) = old.as_chunks::<{ COLUMNS_IN_WORD * CELL_WIDTH }>();
    let mut words = new_words.iter().zip(old_words);
    let Some(first) = words.clone().position(|(new, old)| new != old) else { return 0..0 };
    let last = words.rposition(|(new, old)| new != old).unwrap_or(first);
    first * COLUMNS_IN_WORD..(last + 1) * COLUMNS_IN_WORD
}

/// What a cell shows on line `y` of the screen, where its glyph has `bits`.
fn glyph_line(cell: &Cell, bits: u8, y: usize, colours: &ColourTable) -> [DoublePixel; CELL_WIDTH] {
    const LEFTMOST_BIT: usize = 7;
    let ink = |colour: u8| {
        let [half, _] = colours[usize::from(colour)];
        half
    };
    let ink_by_bit = [ink(cell.background()), ink(cell.foreground())];
    let pixel = |x: usize| ink_by_bit[usize::from((bits >> (LEFTMOST_BIT - x)) & 1)];
    std::array::from_fn(|pair| {
        let mut halves = [pixel(2 * pair), pixel(2 * pair + 1)];
        if cell.chequered != 0 {
            // The right half on even lines, and the left on odd ones.
            halves[1 - y % 2] = ink(WHITE);
        }
        halves
    })
}
