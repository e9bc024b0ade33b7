//! Flooding a region of one plane, a row's span at a time.

use std::ops::Range;

use crate::agi::game::{HEIGHT, WIDTH};

const CELLS_IN_WORD: usize = size_of::<u64>();

/// The cells that a fill has yet to spread from. It is kept between pictures so that drawing does
/// not allocate.
pub struct FillQueue {
    seeds: Vec<u16>,
}

impl Default for FillQueue {
    fn default() -> Self {
        Self { seeds: Vec::with_capacity(WIDTH * HEIGHT) }
    }
}

impl FillQueue {
    /// Replaces the region of `old` around a seed with `new`, which must differ from it. `filled` is
    /// told of each span.
    pub(super) fn flood(
        &mut self,
        plane: &mut [u8; WIDTH * HEIGHT],
        seed: usize,
        old: u8,
        new: u8,
        mut filled: impl FnMut(Range<usize>),
    ) {
        self.seeds.push(seed as u16);
        while let Some(cell) = self.seeds.pop().map(usize::from) {
            if plane[cell] != old {
                continue;
            }
            let row_start = cell - cell % WIDTH;
            let leftwards = plane[row_start..cell].iter().rev();
            let start = cell - leftwards.take_while(|&&value| value == old).count();
            let end = cell + leading_equal(&plane[cell..row_start + WIDTH], old);
            plane[start..end].fill(new);
            filled(start..end);

            // Above the top row the number wraps, so one test finds both edges.
            let above = start.wrapping_sub(WIDTH);
            let below = start + WIDTH;
            for neighbour in [above, below] {
                if neighbour < WIDTH * HEIGHT {
                    self.seed_runs(plane, neighbour..neighbour + (end - start), old);
                }
            }
        }
    }

    /// Queues the first cell of each run of `old` in a span.
    #[inline]
    fn seed_runs(&mut self, plane: &[u8; WIDTH * HEIGHT], span: Range<usize>, old: u8) {
        let mut at = span.start;
        loop {
            at += leading_different(&plane[at..span.end], old);
            if at == span.end {
                break;
            }
            self.seeds.push(at as u16);
            at += leading_equal(&plane[at..span.end], old);
        }
    }
}

/// How many of the first cells equal `value`.
#[inline]
fn leading_equal(cells: &[u8], value: u8) -> usize {
    run_length(cells, |word| word ^ in_every_byte(value), |cell| cell == value)
}

/// How many of the first cells differ from `value`.
#[inline]
fn leading_different(cells: &[u8], value: u8) -> usize {
    run_length(cells, |word| mark_zero_byte(word ^ in_every_byte(value)), |cell| cell != value)
}

/// Counts a run of cells, a word at a time. The lowest bit that `mark_end` sets, if any, is in the first
/// cell of the word that ends the run. `continues` judges the cells left over after the last word.
#[inline]
fn run_length(cells: &[u8], mark_end: impl Fn(u64) -> u64, continues: impl Fn(u8) -> bool) -> usize {
    let (words, rest) = cells.as_chunks::<CELLS_IN_WORD>();
    for (number, word) in words.iter().enumerate() {
        let marks = mark_end(u64::from_le_bytes(*word));
        if marks != 0 {
            return number * CELLS_IN_WORD + (marks.trailing_zeros() / u8::BITS) as usize;
        }
    }
    words.len() * CELLS_IN_WORD + rest.iter().take_while(|&&cell| continues(cell)).count()
}

#[inline]
fn in_every_byte(value: u8) -> u64 {
    0x0101_0101_0101_0101 * u64::from(value)
}

/// Sets the top bit of the lowest byte that is zero, and no bit below it. With no such byte, it sets none.
#[inline]
fn mark_zero_byte(word: u64) -> u64 {
    word.wrapping_sub(in_every_byte(1)) & !word & in_every_byte(0x80)
}
