//! The surface that shapes are painted on, and its translation into picture commands.

use std::cmp::Reverse;

use super::commands::{Commands, PEN_ONE_PIXEL, PlaneValues, PointCommand};
use super::dab::{Dab, StampArt};
use super::geometry::{HEIGHT, PicturePoint, RowSpan, StampFacing, WIDTH};
use super::ink::Ink;
use crate::few;

/// One more than any colour or priority.
const UNPAINTED: u8 = 16;
const PIXELS: usize = (WIDTH * HEIGHT) as usize;

/// A set of colours or of priorities, with a bit for each.
#[derive(Clone, Copy, Default)]
pub struct PixelValueSet(u32);

impl PixelValueSet {
    pub fn insert(&mut self, value: u8) {
        self.0 |= 1 << value;
    }

    fn contains(self, value: u8) -> bool {
        self.0 & (1 << value) != 0
    }
}

#[derive(Default)]
pub struct Brush {
    pub ink: Option<Ink>,
    pub priority: Option<u8>,
    /// The colours that may be painted over, if not all.
    pub over: Option<PixelValueSet>,
}

/// Both planes are empty until something is painted.
#[derive(Default)]
pub struct ShapeCanvas {
    colors: Vec<u8>,
    priorities: Vec<u8>,
}

impl ShapeCanvas {
    pub fn span(&mut self, brush: &Brush, RowSpan { y, left, right }: RowSpan) {
        if !(0..HEIGHT).contains(&y) {
            return;
        }
        for x in left.max(0)..=right.min(WIDTH - 1) {
            let pixel = PicturePoint { x, y };
            let dab = brush.ink.as_ref().map(|ink| ink.at(pixel));
            self.paint(brush, pixel, dab);
        }
    }

    /// Places a stamp by its bottom left corner, as a cel is placed.
    pub fn stamp(&mut self, brush: &Brush, stamp: &StampArt, corner: PicturePoint, facing: StampFacing) {
        let width = stamp.width();
        for (rows_up, row) in (0..).zip(stamp.rows.iter().rev()) {
            for (column, &dab) in (0..).zip(row) {
                let across = match facing {
                    StampFacing::AsDrawn => column,
                    StampFacing::Flipped => width - 1 - column,
                };
                let pixel = PicturePoint { x: corner.x + across, y: corner.y - rows_up };
                if pixel.is_inside() {
                    self.paint(brush, pixel, Some(dab));
                }
            }
        }
    }

    /// With no dab only the priority is painted, and with [`Dab::Keep`] not even that.
    fn paint(&mut self, brush: &Brush, pixel: PicturePoint, dab: Option<Dab>) {
        if self.colors.is_empty() {
            self.colors = vec![UNPAINTED; PIXELS];
            self.priorities = vec![UNPAINTED; PIXELS];
        }
        let index = (pixel.y * WIDTH + pixel.x) as usize;
        let under = self.colors[index];
        let is_protected = brush.over.is_some_and(|colors| !colors.contains(under));
        if dab == Some(Dab::Keep) || is_protected {
            return;
        }
        if let Some(dab) = dab {
            self.colors[index] = dab.over(under);
        }
        if let Some(priority) = brush.priority {
            self.priorities[index] = priority;
        }
    }

    /// Writes out what has been painted, and starts afresh.
    pub fn flush(&mut self, commands: &mut Commands) {
        let Self { colors, priorities } = std::mem::take(self);
        write_plane(&colors, commands, |color| PlaneValues { color: Some(color), priority: None });
        write_plane(&priorities, commands, |priority| PlaneValues { color: None, priority: Some(priority) });
    }
}

/// Draws the commonest values first. Their lines may then run under later ones, which halves the
/// cost of a dither.
fn write_plane(plane: &[u8], commands: &mut Commands, selection_for: impl Fn(u8) -> PlaneValues) {
    let mut finished = PixelValueSet::default();
    finished.insert(UNPAINTED);
    for value in commonest_first(plane) {
        commands.select(selection_for(value));
        write_value(plane, value, finished, commands);
        finished.insert(value);
    }
}

/// The values that are painted somewhere.
fn commonest_first(plane: &[u8]) -> Vec<u8> {
    let mut counts = [0; UNPAINTED as usize + 1];
    for &value in plane {
        counts[usize::from(value)] += 1;
    }
    let mut values: Vec<u8> = (0..UNPAINTED).filter(|&value| counts[usize::from(value)] > 0).collect();
    few::sort_by_key(&mut values, |&value| Reverse(counts[usize::from(value)]));
    values
}

/// Covers every pixel of one value with lines and dots, which touch no pixel that is finished.
fn write_value(plane: &[u8], value: u8, finished: PixelValueSet, commands: &mut Commands) {
    let mut dots = Vec::new();
    for (y, row) in (0..).zip(plane.chunks(WIDTH as usize)) {
        if !row.contains(&value) {
            continue;
        }
        let mut start = 0;
        for stretch in row.split(|&pixel| finished.contains(pixel)) {
            if let Some(first) = stretch.iter().position(|&pixel| pixel == value) {
                let last = stretch.iter().rposition(|&pixel| pixel == value).unwrap_or(first);
                let left = (start + first) as u8;
                let right = (start + last) as u8;
                if left == right {
                    dots.push(PicturePoint { x: left.into(), y: y.into() });
                } else {
                    commands.horizontal_line(y, left, right);
                }
            }
            start += stretch.len() + 1;
        }
    }
    if !dots.is_empty() {
        commands.select_pen(PEN_ONE_PIXEL);
        commands.draw(PointCommand::Plot, &dots);
    }
}
