//! Smooth glyphs at any size: Noto Sans Mono for the Latin alphabets, and the panels' font for the rest.

use std::collections::BTreeMap;

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};

use super::runes;
use crate::screen::font;
use crate::screen::glyphs::lookalike;
use crate::zmachine::display::pen::{BOLD, ITALIC};

const SOURCE_WIDTH: usize = 14;
const SOURCE_HEIGHT: usize = 32;
/// Noto leaves more room between lines than a small screen can spare.
const KEPT_LINES: std::ops::Range<usize> = 1..31;
/// Where a letter of eight by eight stands among Noto's.
const LETTER_LINES: std::ops::Range<usize> = 6..26;

/// How much ink each pixel has, row by row.
type Source = [[u8; SOURCE_WIDTH]; SOURCE_HEIGHT];

fn noto(character: char, style: u8) -> Option<Source> {
    let weight = if style & BOLD != 0 { FontWeight::Bold } else { FontWeight::Regular };
    let (lines, _) = get_raster(character, weight, RasterHeight::Size32)?.pixels().as_chunks();
    lines.try_into().ok()
}

/// Ink, row by row.
pub type Glyph = Vec<u8>;

pub struct Glyphs {
    pub width: usize,
    pub height: usize,
    known: BTreeMap<(char, u8), Glyph>,
}

/// What stands for punctuation that neither font has.
fn substitute(character: char) -> char {
    match character {
        '‘' | '’' | '‚' | '′' => '\'',
        '“' | '”' | '„' | '″' => '"',
        '‐'..='―' | '−' => '-',
        '…' => '_',
        '‹' => '<',
        '›' => '>',
        '\u{2000}'..='\u{200B}' => ' ',
        _ => lookalike(character),
    }
}

/// Lines and blocks fill their cells, so that they join.
fn fills_cell(character: char) -> bool {
    matches!(character, '─'..='▟')
}

fn source_of(character: char, style: u8) -> Source {
    if let Some(source) = noto(character, style) {
        return source;
    }
    let Some(rows) = runes::glyph(character).or_else(|| font::glyph_of(character)) else {
        return noto('?', style).unwrap_or_default();
    };
    let lines = if fills_cell(character) { KEPT_LINES } else { LETTER_LINES };
    let mut source = Source::default();
    for (y, line) in source[lines.clone()].iter_mut().enumerate() {
        let bits = rows[y * rows.len() / lines.len()];
        *line =
            std::array::from_fn(|x| if (bits << (x * 8 / SOURCE_WIDTH)) & 0x80 != 0 { u8::MAX } else { 0 });
    }
    source
}

/// How much of a stretch lies in each of a row of cells, all measured in parts of a cell.
fn overlaps(start: isize, length: usize, cell: usize) -> impl Iterator<Item = (isize, usize)> {
    let cell = cell as isize;
    let end = start + length as isize;
    (start.div_euclid(cell)..=(end - 1).div_euclid(cell))
        .map(move |at| (at, (end.min((at + 1) * cell) - start.max(at * cell)) as usize))
}

impl Glyphs {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, known: BTreeMap::new() }
    }

    /// Each pixel has the mean ink of what it covers. Italics lean by shifting each line.
    fn scaled(width: usize, height: usize, source: &Source, style: u8) -> Glyph {
        const UPRIGHT_LINE: isize = 16;
        const LINES_PER_SHIFT: isize = 6;
        let lines = &source[KEPT_LINES];
        let mut glyph = Vec::with_capacity(width * height);
        for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
            let mut ink = 0;
            for (line, down) in overlaps((y * lines.len()) as isize, lines.len(), height) {
                let lean = if style & ITALIC != 0 {
                    (line - UPRIGHT_LINE) * width as isize / LINES_PER_SHIFT
                } else {
                    0
                };
                for (column, across) in overlaps((x * SOURCE_WIDTH) as isize + lean, SOURCE_WIDTH, width) {
                    let level = lines[line as usize].get(column as usize).copied().unwrap_or(0);
                    ink += usize::from(level) * down * across;
                }
            }
            glyph.push(crisper((ink / (lines.len() * SOURCE_WIDTH)) as u8));
        }
        glyph
    }

    pub fn get(&mut self, character: char, style: u8) -> &Glyph {
        const MOST_KNOWN: usize = 4096;
        let Self { width, height, known } = self;
        if known.len() >= MOST_KNOWN {
            known.clear();
        }
        let style = if fills_cell(character) { 0 } else { style & (BOLD | ITALIC) };
        known
            .entry((character, style))
            .or_insert_with(|| Self::scaled(*width, *height, &source_of(substitute(character), style), style))
    }
}

/// A thin stroke that falls between two pixels would be grey in both.
fn crisper(ink: u8) -> u8 {
    (u32::from(ink) * 5 / 4).min(u8::MAX.into()) as u8
}
