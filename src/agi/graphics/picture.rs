//! Drawing a picture resource: lines, fills and pens.

use super::display::WHOLE_PICTURE;
use crate::agi::game::profile::Pens;
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::state::Planes;
use crate::screen::cells::TEXT;
use crate::screen::colour::WHITE;
use crate::screen::rect::Rect;

/// The priority of a picture with nothing drawn in it.
pub const OPEN_GROUND: u8 = 4;
const FIRST_COMMAND: u8 = 0xF0;
const SQUARE_PEN: u8 = 0x10;
const SPLATTER_PEN: u8 = 0x20;

/// The round pens by size: a word for each row, of which every other bit from the top is a cell.
const ROUND_PENS: [&[u16]; 8] = [
    &[0x8000],
    &[0xE000, 0xE000, 0xE000],
    &[0x7000, 0xF800, 0xF800, 0xF800, 0x7000],
    &[0x3800, 0x7C00, 0xFE00, 0xFE00, 0xFE00, 0x7C00, 0x3800],
    &[0x1C00, 0x7F00, 0xFF80, 0xFF80, 0xFF80, 0xFF80, 0xFF80, 0x7F00, 0x1C00],
    &[0x0E00, 0x3F80, 0x7FC0, 0x7FC0, 0xFFE0, 0xFFE0, 0xFFE0, 0x7FC0, 0x7FC0, 0x3F80, 0x1F00],
    &[0x0F80, 0x3FE0, 0x7FF0, 0x7FF0, 0xFFF8, 0xFFF8, 0xFFF8, 0xFFF8, 0xFFF8, 0x7FF0, 0x7FF0, 0x3FE0, 0x0F80],
    &[
        0x07C0, 0x1FF0, 0x3FF8, 0x7FFC, 0x7FFC, 0xFFFE, 0xFFFE, 0xFFFE, 0xFFFE, 0xFFFE, 0x7FFC, 0x7FFC,
        0x3FF8, 0x1FF0, 0x07C0,
    ],
];
const SMALL_V3_PEN: &[u16] = &[0x4000, 0xE000, 0x4000];

/// The cells that a fill has yet to spread from. It is kept between pictures so that drawing does
/// not allocate.
pub struct FillQueue(Vec<u16>);

impl Default for FillQueue {
    fn default() -> Self {
        Self(Vec::with_capacity(WIDTH * HEIGHT))
    }
}

impl Planes {
    pub fn clear(&mut self) {
        self.visual.fill(WHITE);
        self.priority.fill(OPEN_GROUND);
    }

    pub fn copy_from(&mut self, other: &Self, rect: Rect) {
        let (rows, columns) = rect.within(WHOLE_PICTURE);
        let (rows, columns) = if columns.len() == WIDTH {
            (rows.start..rows.start + 1, 0..rows.len() * WIDTH)
        } else {
            (rows, columns)
        };
        for cells in rows.map(|row| row * WIDTH + columns.start..row * WIDTH + columns.end) {
            self.visual[cells.clone()].copy_from_slice(&other.visual[cells.clone()]);
            self.priority[cells.clone()].copy_from_slice(&other.priority[cells]);
        }
    }

    /// Draws a picture over what is there.
    pub fn draw(&mut self, picture: &[u8], pens: Pens, queue: &mut FillQueue) {
        Painter {
            planes: self,
            bytes: picture,
            visual: None,
            priority: None,
            pen: 0,
            pens,
            queue: &mut queue.0,
        }
        .run();
    }

    /// Draws one of AGI256's pictures, which have no priority.
    pub fn draw_raw(&mut self, colours: &[u8]) {
        self.visual.iter_mut().zip(colours).for_each(|(cell, &colour)| *cell = colour.min(TEXT - 1));
    }
}

type Point = (u8, u8);

struct Painter<'a> {
    planes: &'a mut Planes,
    bytes: &'a [u8],
    visual: Option<u8>,
    priority: Option<u8>,
    pen: u8,
    pens: Pens,
    queue: &'a mut Vec<u16>,
}

impl Painter<'_> {
    fn run(&mut self) {
        while let Some(command) = self.byte() {
            match command {
                0xF0 => self.visual = self.byte().map(|colour| colour & 15),
                0xF1 => self.visual = None,
                0xF2 => self.priority = self.byte().map(|priority| priority & 15),
                0xF3 => self.priority = None,
                0xF4 => self.corners(false),
                0xF5 => self.corners(true),
                0xF6 => self.path(|painter, _| painter.point()),
                0xF7 => self.path(Self::short_step),
                0xF8 => self.fills(),
                0xF9 if self.pens != Pens::None => self.pen = self.byte().unwrap_or(0),
                0xFA if self.pens != Pens::None => while self.plot_pen().is_some() {},
                0xFF => break,
                _ => {}
            }
        }
    }

    fn byte(&mut self) -> Option<u8> {
        self.bytes.split_off_first().copied()
    }

    /// The next byte, unless it is a command.
    fn argument(&mut self) -> Option<u8> {
        if *self.bytes.first()? < FIRST_COMMAND { self.byte() } else { None }
    }

    fn x(&mut self) -> Option<u8> {
        Some(self.argument()?.min(WIDTH as u8 - 1))
    }

    fn y(&mut self) -> Option<u8> {
        Some(self.argument()?.min(HEIGHT as u8 - 1))
    }

    fn point(&mut self) -> Option<Point> {
        Some((self.x()?, self.y()?))
    }

    /// A step that passes the left or top edge wraps, and so ends at the opposite one.
    fn short_step(&mut self, (x, y): Point) -> Option<Point> {
        let step = self.argument()?;
        let go =
            |from: u8, step: u8| if step & 8 != 0 { from.wrapping_sub(step & 7) } else { from + (step & 7) };
        Some((go(x, step >> 4).min(WIDTH as u8 - 1), go(y, step).min(HEIGHT as u8 - 1)))
    }

    fn corners(&mut self, mut across: bool) {
        self.path(|painter, (x, y)| {
            across = !across;
            Some(if across { (x, painter.y()?) } else { (painter.x()?, y) })
        });
    }

    fn path(&mut self, mut next: impl FnMut(&mut Self, Point) -> Option<Point>) {
        let Some(mut from) = self.point() else { return };
        self.plot(usize::from(from.1) * WIDTH + usize::from(from.0));
        while let Some(to) = next(self, from) {
            self.line(from, to);
            from = to;
        }
    }

    fn plot(&mut self, cell: usize) {
        if cell < WIDTH * HEIGHT {
            if let Some(colour) = self.visual {
                self.planes.visual[cell] = colour;
            }
            if let Some(priority) = self.priority {
                self.planes.priority[cell] = priority;
            }
        }
    }

    /// Draws all but the first point. The errors are bytes, and overflow on long slopes as Sierra's do.
    fn line(&mut self, from: Point, to: Point) {
        let (across, down) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        let length = across.max(down);
        let (mut x_error, mut y_error) = if across >= down { (0, across / 2) } else { (down / 2, 0) };
        let x_step = if to.0 < from.0 { -1 } else { 1 };
        let y_step = if to.1 < from.1 { -(WIDTH as isize) } else { WIDTH as isize };
        let mut cell = usize::from(from.1) * WIDTH + usize::from(from.0);
        for _ in 0..length {
            for (error, distance, step) in [(&mut y_error, down, y_step), (&mut x_error, across, x_step)] {
                *error = error.wrapping_add(distance);
                if *error >= length {
                    *error -= length;
                    cell = cell.wrapping_add_signed(step);
                }
            }
            self.plot(cell);
        }
    }

    fn fills(&mut self) {
        while let Some((x, y)) = self.point() {
            let seed = u16::from(y) * WIDTH as u16 + u16::from(x);
            let Planes { visual, priority } = &mut *self.planes;
            match (self.visual, self.priority) {
                (Some(WHITE), _) | (None, None | Some(OPEN_GROUND)) => {}
                (Some(colour), also) => fill(visual, WHITE, colour, seed, self.queue, |span| {
                    if let Some(value) = also {
                        priority[span].fill(value);
                    }
                }),
                (None, Some(value)) => fill(priority, OPEN_GROUND, value, seed, self.queue, |_| {}),
            }
        }
    }

    fn plot_pen(&mut self) -> Option<()> {
        let pen = if self.pens == Pens::Points { 0 } else { self.pen };
        let mut noise = if pen & SPLATTER_PEN != 0 { Some(self.argument()? | 1) } else { None };
        let (x, y) = self.point()?;
        let size = usize::from(pen & 7);
        let (rows, right_limit) = match (self.pens, size) {
            (Pens::V3, 1) => (SMALL_V3_PEN, 318),
            (Pens::V3, _) => (ROUND_PENS[size], 318),
            _ => (ROUND_PENS[size], 320),
        };
        let left = (2 * usize::from(x)).saturating_sub(size).min(right_limit - 2 * size) / 2;
        let top = usize::from(y).saturating_sub(size).min(HEIGHT - 1 - 2 * size);
        for (row, shape) in rows.iter().enumerate() {
            for column in
                (0..=size).filter(|column| pen & SQUARE_PEN != 0 || shape & (0x8000 >> (2 * column)) != 0)
            {
                noise = noise.map(|noise| (noise >> 1) ^ ((noise & 1) * 0xB8));
                if noise.is_none_or(|noise| noise & 3 == 2) {
                    self.plot((top + row) * WIDTH + left + column);
                }
            }
        }
        Some(())
    }
}

/// How many of the first cells equal `value`, or with `equal` false differ from it.
fn run_length(cells: &[u8], value: u8, equal: bool) -> usize {
    const ONES: u64 = u64::MAX / 255;
    let (words, rest) = cells.as_chunks::<8>();
    for (number, word) in words.iter().enumerate() {
        let difference = u64::from_le_bytes(*word) ^ (ONES * u64::from(value));
        // The lowest set bit of either is in the first byte that ends the run.
        let ends = if equal { difference } else { difference.wrapping_sub(ONES) & !difference & (ONES << 7) };
        if ends != 0 {
            return number * 8 + ends.trailing_zeros() as usize / 8;
        }
    }
    words.len() * 8 + rest.iter().take_while(|&&cell| (cell == value) == equal).count()
}

/// Replaces the region of `old` around a seed with `new`, a row's span at a time.
fn fill(
    plane: &mut [u8; WIDTH * HEIGHT],
    old: u8,
    new: u8,
    seed: u16,
    queue: &mut Vec<u16>,
    mut filled: impl FnMut(std::ops::Range<usize>),
) {
    queue.push(seed);
    while let Some(cell) = queue.pop().map(usize::from) {
        if plane[cell] != old {
            continue;
        }
        let row = cell - cell % WIDTH;
        let start = cell - plane[row..cell].iter().rev().take_while(|&&value| value == old).count();
        let end = cell + run_length(&plane[cell..row + WIDTH], old, true);
        plane[start..end].fill(new);
        filled(start..end);
        for mut at in [start.wrapping_sub(WIDTH), start + WIDTH].into_iter().filter(|&at| at < WIDTH * HEIGHT)
        {
            let end = at + (end - start);
            loop {
                at += run_length(&plane[at..end], old, false);
                if at == end {
                    break;
                }
                queue.push(at as u16);
                at += run_length(&plane[at..end], old, true);
            }
        }
    }
}
