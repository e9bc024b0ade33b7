//! From the screen to RGB565. Only what changed since the last frame is converted.

use std::ops::Range;
use std::sync::OnceLock;

use super::cells::{COLUMNS, ROWS, SCREEN_WIDTH, Screen, lines_of_row};
use super::font::Font;
use super::narrow::{ColourTable, NARROW_WIDTH, NarrowPainter};
use super::palette::Palette;
use super::rect::CELL_WIDTH;
use super::signal::Signal;
use super::wide::WidePainter;
use crate::flat::{boxed, same_bytes};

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
        self.wide = (width > NARROW_WIDTH).then(|| WidePainter::new(self.signal));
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
        self.convert_row(screen, row, whole_row);
        true
    }

    #[inline(never)]
    fn convert_row(&mut self, screen: &Screen, row: usize, whole_row: bool) {
        let lines = lines_of_row(row);
        let new_lines = &screen.pixels[lines.clone()];
        let cells = &screen.cells[row];
        for (y, (line, shown)) in lines.clone().zip(new_lines.iter().zip(&mut self.shown.pixels[lines])) {
            let columns = if whole_row { 0..COLUMNS } else { changed_columns(line, shown) };
            if columns.is_empty() {
                continue;
            }
            *shown = *line;
            if let Some(wide) = &self.wide {
                wide.convert(screen, &self.font, y, columns, &mut self.pixels);
            } else if let Some(target) = self.pixels[y * NARROW_WIDTH..].first_chunk_mut() {
                NarrowPainter { font: &self.font, colours: &self.colours }
                    .convert(line, cells, y, columns, target);
            }
        }
        self.shown.cells[row] = *cells;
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
