//! The surface that shapes are painted on, and its translation into picture commands.

use std::cmp::Reverse;

use super::ink::{Dab, Ink, Stamp};
use super::shapes::Point;
use super::{ACROSS_FIRST, Commands, HEIGHT, PLOT, WIDTH};

const UNPAINTED: u8 = 16;
const PIXELS: usize = (WIDTH * HEIGHT) as usize;

#[derive(Default)]
pub struct Brush {
    pub ink: Option<Ink>,
    pub priority: Option<u8>,
    /// The set of colours that may be painted over, if not all.
    pub over: Option<u32>,
}

/// Both planes are empty until something is painted.
#[derive(Default)]
pub struct Canvas {
    colors: Vec<u8>,
    priorities: Vec<u8>,
}

impl Canvas {
    pub fn span(&mut self, brush: &Brush, y: i32, left: i32, right: i32) {
        if (0..HEIGHT).contains(&y) {
            for x in left.max(0)..=right.min(WIDTH - 1) {
                self.dab(brush, x, y, brush.ink.as_ref().map(|ink| ink.at(x, y)));
            }
        }
    }

    /// Places a stamp by its bottom left corner, as a cel is placed.
    pub fn stamp(&mut self, brush: &Brush, stamp: &Stamp, place: Point, flipped: bool) {
        let width = stamp.rows.iter().map(Vec::len).max().unwrap_or(0) as i32;
        for (height, row) in (0..).zip(stamp.rows.iter().rev()) {
            for (column, &dab) in (0..).zip(row) {
                let (x, y) = (place.0 + if flipped { width - 1 - column } else { column }, place.1 - height);
                if (0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y) {
                    self.dab(brush, x, y, Some(dab));
                }
            }
        }
    }

    fn dab(&mut self, brush: &Brush, x: i32, y: i32, dab: Option<Dab>) {
        if self.colors.is_empty() {
            (self.colors, self.priorities) = (vec![UNPAINTED; PIXELS], vec![UNPAINTED; PIXELS]);
        }
        let index = (y * WIDTH + x) as usize;
        let under = self.colors[index];
        if dab == Some(Dab::Keep) || brush.over.is_some_and(|set| set >> under & 1 == 0) {
            return;
        }
        self.colors[index] = dab.and_then(|dab| dab.over(under)).unwrap_or(under);
        if let Some(priority) = brush.priority {
            self.priorities[index] = priority;
        }
    }

    /// Writes out what has been painted, and starts afresh.
    pub fn flush(&mut self, commands: &mut Commands) {
        let Self { colors, priorities } = std::mem::take(self);
        write_plane(&colors, commands, |commands, color| commands.select(Some(color), None));
        write_plane(&priorities, commands, |commands, priority| commands.select(None, Some(priority)));
    }
}

/// Draws the commonest values first. Their lines may then run under later ones, which halves the
/// cost of a dither.
fn write_plane(plane: &[u8], commands: &mut Commands, select: impl Fn(&mut Commands, u8)) {
    let mut counts = [0; UNPAINTED as usize + 1];
    plane.iter().for_each(|&value| counts[usize::from(value)] += 1);
    let mut order: Vec<u8> = (0..UNPAINTED).filter(|&value| counts[usize::from(value)] > 0).collect();
    order.sort_by_key(|&value| Reverse(counts[usize::from(value)]));

    let mut finished = 1u32 << UNPAINTED;
    for value in order {
        select(commands, value);
        let mut dots = Vec::new();
        for (y, row) in (0..).zip(plane.chunks(WIDTH as usize)).filter(|(_, row)| row.contains(&value)) {
            let mut start = 0;
            for stretch in row.split(|&pixel| finished >> pixel & 1 == 1) {
                if let Some(first) = stretch.iter().position(|&pixel| pixel == value) {
                    let last = stretch.iter().rposition(|&pixel| pixel == value).unwrap_or(first);
                    if first == last {
                        dots.extend([(start + first) as u8, y]);
                    } else {
                        commands.bytes.extend([ACROSS_FIRST, (start + first) as u8, y, (start + last) as u8]);
                    }
                }
                start += stretch.len() + 1;
            }
        }
        if !dots.is_empty() {
            commands.select_pen(0);
            commands.bytes.push(PLOT);
            commands.bytes.extend(dots);
        }
        finished |= 1 << value;
    }
}
