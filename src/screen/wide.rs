//! From the screen to RGB565 at 640 dots a line: the CGA's composite mode, and the Hercules card.

use std::ops::Range;

use super::cells::{CHEQUERED, Cell, SCREEN_HEIGHT, SCREEN_WIDTH, Screen, TEXT, lines_of_row};
use super::colour::WHITE;
use super::font::{Font, doubled};
use super::hercules::{self, CELL_LINES, LINES_ABOVE_GLYPH};
use super::rect::{CELL_HEIGHT, CELL_WIDTH};
use super::signal::{Dots, Signal};

const DOTS_IN_PIXEL: usize = 4;
const DOTS_IN_LINE: usize = DOTS_IN_PIXEL * SCREEN_WIDTH;
/// Of a text cell's sixteen dots, with the leftmost in the top bit: the even ones, and the even pairs.
const EVEN_DOTS: u16 = 0xAAAA;
const EVEN_PAIRS: u16 = 0xCCCC;

pub(super) struct WidePainter {
    is_hercules: bool,
    /// By a scan line's parity, and then by pixel.
    dots: Vec<[Dots; 256]>,
}

impl WidePainter {
    pub fn new(signal: Signal) -> Self {
        let table = |parity| std::array::from_fn(|pixel| signal.dots(pixel as u8, parity, None));
        Self { is_hercules: matches!(signal, Signal::Hercules(_)), dots: (0..2).map(table).collect() }
    }

    /// The screen's line that a scan line shows.
    fn line_of(&self, scan_line: usize) -> usize {
        if self.is_hercules { hercules::line_of_scan_line(scan_line) } else { scan_line }
    }

    fn scan_lines_of_row(&self, row: usize) -> Range<usize> {
        let top = |row: usize| (row * CELL_LINES).saturating_sub(LINES_ABOVE_GLYPH);
        if self.is_hercules { top(row)..top(row + 1) } else { lines_of_row(row) }
    }

    /// Where a scan line's 640 dots lie in the frame.
    fn place_of(&self, scan_line: usize) -> Range<usize> {
        let start = if self.is_hercules {
            scan_line * hercules::WIDTH + hercules::MARGIN
        } else {
            scan_line * DOTS_IN_LINE
        };
        start..start + DOTS_IN_LINE
    }

    /// Converts some text columns of one of the screen's lines.
    #[inline(never)]
    pub fn convert(&self, screen: &Screen, font: &Font, y: usize, columns: Range<usize>, frame: &mut [u16]) {
        let row = y / CELL_HEIGHT;
        let (sources, _) = screen.pixels[y].as_chunks::<CELL_WIDTH>();
        for scan_line in self.scan_lines_of_row(row).filter(|&scan_line| self.line_of(scan_line) == y) {
            let table = &self.dots[scan_line % 2];
            let (pixels, _) = frame[self.place_of(scan_line)].as_chunks_mut::<DOTS_IN_PIXEL>();
            let (targets, _) = pixels.as_chunks_mut::<CELL_WIDTH>();
            for column in columns.clone() {
                let source = &sources[column];
                targets[column] = source.map(|pixel| table[usize::from(pixel)]);
                if source.contains(&TEXT) {
                    self.write_glyph(
                        &screen.cells[row][column],
                        font,
                        scan_line,
                        source,
                        &mut targets[column],
                    );
                }
            }
        }
    }

    /// In those of a cell's pixels that show text.
    fn write_glyph(&self, cell: &Cell, font: &Font, scan_line: usize, source: &[u8], target: &mut [Dots]) {
        let (inked, chequer) = if self.is_hercules {
            let line = ((scan_line + LINES_ABOVE_GLYPH) % CELL_LINES).checked_sub(LINES_ABOVE_GLYPH);
            (line.map_or(0, |line| font.fine_line(cell.glyph, line)), EVEN_DOTS)
        } else {
            let chequer = if scan_line.is_multiple_of(2) { !EVEN_PAIRS } else { EVEN_PAIRS };
            (doubled(font.line(cell.glyph, scan_line % CELL_HEIGHT)), chequer)
        };
        let whitened = if cell.marks & CHEQUERED != 0 { chequer } else { 0 };
        for x in (0..CELL_WIDTH * DOTS_IN_PIXEL).filter(|x| source[x / DOTS_IN_PIXEL] == TEXT) {
            let bit = 0x8000 >> x;
            let colour = if whitened & bit != 0 {
                WHITE
            } else if inked & bit != 0 {
                cell.foreground()
            } else {
                cell.background()
            };
            let ink = &self.dots[0][usize::from(cell.pixel_of(colour))];
            target[x / DOTS_IN_PIXEL][x % DOTS_IN_PIXEL] = ink[x % DOTS_IN_PIXEL];
        }
    }

    /// A frame at 320 by 200. Each pixel blends two dots of the first scan line that shows its line.
    pub fn narrowed(&self, frame: &[u16]) -> Vec<u16> {
        /// All but the lowest bit of each channel.
        const HIGH_BITS: u16 = 0xF7DE;
        let blend = |&[one, other]: &[u16; 2]| (one & other) + (((one ^ other) & HIGH_BITS) >> 1);
        let mut narrow = Vec::new();
        let mut scan_line = 0;
        for y in 0..SCREEN_HEIGHT {
            while self.line_of(scan_line) < y {
                scan_line += 1;
            }
            let (pairs, _) = frame[self.place_of(scan_line)].as_chunks();
            narrow.extend(pairs.iter().map(blend));
        }
        narrow
    }
}
