//! From the screen to RGB565. Only what changed since the last frame is converted.

use std::ops::Range;
use std::sync::OnceLock;

use super::cells::{CHEQUERED, COLUMNS, Cell, ROWS, SCREEN_WIDTH, Screen, TEXT, lines_of_row};
use super::colour::WHITE;
use super::font::Font;
use super::palette::Palette;
use super::rect::{CELL_HEIGHT, CELL_WIDTH};
use super::signal::Signal;
use super::wide::WidePainter;
use crate::flat::{boxed, same_bytes};

/// The left and right halves of one of the screen's pixels, in RGB565.
type DoublePixel = [u16; 2];
/// By pixel.
type ColourTable = [DoublePixel; 256];

/// How far a shake has moved the frame, in its own pixels.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Jolt {
    pub right: i8,
    pub down: i8,
}

pub struct Video {
    font: Font,
    /// What `colours` and `wide` were made for, with the replacement for EGA's colours.
    signal: Signal,
    palette: Option<Palette>,
    colours: ColourTable,
    /// For a signal of more than 320 pixels a line.
    wide: Option<WidePainter>,
    /// What `pixels` shows, unless `stale`.
    shown: Box<Screen>,
    /// Everything must be converted again, as after a change of font or palette.
    stale: bool,
    pixels: Vec<u16>,
    /// `pixels` as a jolt moves them.
    shaken: Vec<u16>,
    jolt: Jolt,
    /// A wide frame at 320 by 200, if anyone has asked for it.
    narrowed: OnceLock<Vec<u16>>,
}

impl Video {
    pub fn new(font: Font) -> Self {
        let mut video = Self {
            font,
            signal: Signal::Ega,
            palette: None,
            colours: [[0; 2]; 256],
            wide: None,
            shown: boxed(),
            stale: true,
            pixels: Vec::new(),
            shaken: Vec::new(),
            jolt: Jolt::default(),
            narrowed: OnceLock::new(),
        };
        video.start_afresh();
        video
    }

    pub fn font_mut(&mut self) -> &mut Font {
        self.stale = true;
        &mut self.font
    }

    pub fn signal(&self) -> Signal {
        self.signal
    }

    /// At the size of the [signal](Self::signal), row by row.
    pub fn pixels(&self) -> &[u16] {
        if self.jolt == Jolt::default() { &self.pixels } else { &self.shaken }
    }

    /// 320 by 200, whatever the signal.
    pub fn narrow_pixels(&self) -> &[u16] {
        match &self.wide {
            Some(wide) => self.narrowed.get_or_init(|| wide.narrowed(self.pixels())),
            None => self.pixels(),
        }
    }

    /// After a change the frame is black, until the next [`update`](Self::update).
    #[inline]
    pub fn tune(&mut self, signal: Signal, palette: Option<&Palette>) {
        if self.signal != signal || self.palette.as_ref() != palette {
            self.signal = signal;
            self.palette = palette.copied();
            self.start_afresh();
        }
    }

    fn start_afresh(&mut self) {
        for (pixel, halves) in (0..=u8::MAX).zip(&mut self.colours) {
            let [left, _, right, _] = self.signal.dots(pixel, 0, self.palette.as_ref());
            *halves = [left, right];
        }
        let (width, height) = self.signal.size();
        self.wide = (width > 2 * SCREEN_WIDTH).then(|| WidePainter::new(self.signal));
        for frame in [&mut self.pixels, &mut self.shaken] {
            frame.clear();
            frame.resize(width * height, 0);
        }
        self.narrowed.take();
        self.stale = true;
    }

    /// Makes [`pixels`](Self::pixels) show `screen`. False if they are as they were.
    pub fn update(&mut self, screen: &Screen, jolt: Jolt) -> bool {
        let mut changed = jolt != self.jolt;
        for row in 0..ROWS {
            changed |= self.update_row(screen, row);
        }
        self.stale = false;
        self.jolt = jolt;
        if changed {
            self.narrowed.take();
            if jolt != Jolt::default() {
                self.shake();
            }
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
            match &self.wide {
                Some(wide) => wide.convert(screen, &self.font, y, columns, &mut self.pixels),
                None => self.convert(screen, y, columns),
            }
            self.shown.pixels[y] = *line;
        }
        self.shown.cells[row] = screen.cells[row];
        true
    }

    /// Converts one line of some text columns.
    fn convert(&mut self, screen: &Screen, y: usize, columns: Range<usize>) {
        let (sources, _) = screen.pixels[y].as_chunks::<CELL_WIDTH>();
        let (doubles, _) = self.pixels.as_chunks_mut();
        let (lines, _) = doubles.as_chunks_mut::<SCREEN_WIDTH>();
        let (targets, _) = lines[y].as_chunks_mut::<CELL_WIDTH>();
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

    /// The strips that it uncovers are black.
    fn shake(&mut self) {
        let (width, _) = self.signal.size();
        let forwards = |distance: i8| distance.max(0) as usize;
        let Jolt { right, down } = self.jolt;
        let length = width - usize::from(right.unsigned_abs());
        self.shaken.fill(0);
        let targets = self.shaken.chunks_exact_mut(width).skip(forwards(down));
        let sources = self.pixels.chunks_exact(width).skip(forwards(-down));
        for (target, source) in targets.zip(sources) {
            target[forwards(right)..][..length].copy_from_slice(&source[forwards(-right)..][..length]);
        }
    }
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
        let [half, _] = colours[usize::from(cell.pixel_of(colour))];
        half
    };
    let ink_by_bit = [ink(cell.background()), ink(cell.foreground())];
    let pixel = |x: usize| ink_by_bit[usize::from((bits >> (LEFTMOST_BIT - x)) & 1)];
    std::array::from_fn(|pair| {
        let mut halves = [pixel(2 * pair), pixel(2 * pair + 1)];
        if cell.marks & CHEQUERED != 0 {
            // The right half on even lines, and the left on odd ones.
            halves[1 - y % 2] = ink(WHITE);
        }
        halves
    })
}
