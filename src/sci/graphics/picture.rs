//! Drawing a room's picture: vectors in SCI0, and a cel with vectors for the other planes in SCI1.1.

use super::area::{Area, WIDTH};
use super::bands::Bands;
use super::brushes::Brush;
use super::fill::flood;
use super::planes::{Ink, PlaneSet, Planes, line};
use crate::sci::game::Version;
use crate::sci::game::bytes::{self, byte, long};
use crate::sci::game::colours::Colours;
use crate::sci::game::view::Cel;

const FIRST_OPCODE: u8 = 0xF0;
const PALETTE_SIZE: usize = 40;
const PALETTE_COUNT: usize = 4;
/// Pairs of colours. A picture starts with four of these, and may change them.
const USUAL_PALETTE: [u8; PALETTE_SIZE] = [
    0x00, 0x11, 0x22, 0x33, 0x44, 0x55, 0x66, 0x77, 0x88, 0x99, 0xAA, 0xBB, 0xCC, 0xDD, 0xEE, 0x88, 0x88,
    0x01, 0x02, 0x03, 0x04, 0x05, 0x06, 0x88, 0x88, 0xF9, 0xFA, 0xFB, 0xFC, 0xFD, 0xFE, 0xFF, 0x08, 0x19,
    0x2A, 0x3B, 0x4C, 0x5D, 0x6E, 0x88,
];
/// In pixels. A picture that needs more is damaged, and is left unfinished.
const MOST_WORK: usize = 4_000_000;

/// How a script wants a picture drawn.
#[derive(Clone, Copy)]
pub struct Manner {
    /// Of the screen.
    pub area: Area,
    pub clears: bool,
    pub is_mirrored: bool,
    /// Which of SCI0's four.
    pub palette: u16,
}

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub version: Version,
    pub bytes: &'a [u8],
}

type Point = (i32, i32);

struct Artist<'a> {
    rest: &'a [u8],
    planes: &'a mut Planes,
    version: Version,
    manner: Manner,
    palettes: [u8; PALETTE_COUNT * PALETTE_SIZE],
    /// An entry that has been set by itself holds whichever palette the script has chosen.
    is_locked: [bool; PALETTE_COUNT * PALETTE_SIZE],
    ink: Ink,
    brush: Brush,
    work: usize,
}

pub fn white(version: Version) -> u8 {
    if version == Version::Sci0 { 15 } else { 255 }
}

impl<'a> Picture<'a> {
    /// A picture of lines alone has a palette too, which is not used.
    pub fn colours(self) -> Option<Colours<'a>> {
        (self.version == Version::Sci11 && byte(self.bytes, 4) != 0)
            .then(|| Colours(bytes::tail(self.bytes, long(self.bytes, 28))))
    }

    pub fn bands(self) -> Option<Bands> {
        (self.version == Version::Sci11).then(|| Bands::starting_at(bytes::words(self.bytes, 40, 14)))
    }

    /// The result counts the pixels that it has worked on.
    pub fn draw(self, planes: &mut Planes, manner: Manner) -> usize {
        if manner.clears {
            planes.fill(manner.area, Ink { planes: PlaneSet::all(), ..Ink::colour(white(self.version)) });
        }
        let mut vectors = self.bytes;
        let mut enabled = PlaneSet::VISUAL;
        if self.version == Version::Sci11 {
            self.draw_cel(planes, manner);
            vectors = bytes::tail(self.bytes, long(self.bytes, 16));
            enabled = PlaneSet::empty();
        }
        let mut artist = Artist {
            rest: vectors,
            planes,
            version: self.version,
            manner,
            palettes: std::array::from_fn(|place| USUAL_PALETTE[place % PALETTE_SIZE]),
            is_locked: [false; PALETTE_COUNT * PALETTE_SIZE],
            ink: Ink { planes: enabled, ..Ink::colour(0) },
            brush: Brush::default(),
            work: manner.area.size(),
        };
        while artist.obey().is_some() {}
        artist.work
    }

    fn draw_cel(self, planes: &mut Planes, manner: Manner) {
        if byte(self.bytes, 4) == 0 {
            return;
        }
        let cel = Cel::of_sci11(self.bytes, long(self.bytes, 32));
        let mut pixels = Vec::new();
        cel.unpack(&mut pixels);
        for (row, source) in manner.area.rows().zip(pixels.chunks(cel.width.max(1) as usize)) {
            let row = &mut planes.visual[row];
            let paint = |(pixel, &colour): (&mut u8, &u8)| {
                if manner.clears || colour != cel.clear {
                    *pixel = colour;
                }
            };
            if manner.is_mirrored {
                row.iter_mut().rev().zip(source).for_each(paint);
            } else {
                row.iter_mut().zip(source).for_each(paint);
            }
        }
    }
}

impl Artist<'_> {
    fn next(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied().filter(|_| self.work < MOST_WORK)
    }

    fn has_operand(&self) -> bool {
        self.rest.first().is_some_and(|&next| next < FIRST_OPCODE)
    }

    /// `None` at the end.
    fn obey(&mut self) -> Option<()> {
        match self.next()? {
            0xF0 => self.set_colour()?,
            0xF1 => self.ink.planes -= PlaneSet::VISUAL,
            0xF2 => {
                self.ink.priority = self.next()?;
                self.ink.planes |= PlaneSet::PRIORITY;
            }
            0xF3 => self.ink.planes -= PlaneSet::PRIORITY,
            0xF4 => self.stamps(Self::short_step)?,
            0xF5 => self.lines(Self::medium_step)?,
            0xF6 => self.lines(Self::jump)?,
            0xF7 => self.lines(Self::short_step)?,
            0xF8 => self.fills()?,
            0xF9 => self.brush = Brush(self.next()?),
            0xFA => self.stamps(Self::jump)?,
            0xFB => {
                self.ink.control = self.next()?;
                self.ink.planes |= PlaneSet::CONTROL;
            }
            0xFC => self.ink.planes -= PlaneSet::CONTROL,
            0xFD => self.stamps(Self::medium_step)?,
            0xFE => self.extended()?,
            0xFF => return None,
            ..FIRST_OPCODE => {}
        }
        Some(())
    }

    fn set_colour(&mut self) -> Option<()> {
        let code = self.next()?;
        let place = usize::from(code) % self.palettes.len();
        let palette = if self.is_locked[place] { 0 } else { usize::from(self.manner.palette) };
        let pair = self.palettes[(place + PALETTE_SIZE * palette) % self.palettes.len()];
        self.ink.colours = if self.version == Version::Sci0 { [pair & 0xF, pair >> 4] } else { [code; 2] };
        self.ink.planes |= PlaneSet::VISUAL;
        Some(())
    }

    fn extended(&mut self) -> Option<()> {
        const BANDS: usize = 14;
        let skipped = match self.next()? {
            0 => {
                while self.has_operand() {
                    let place = usize::from(self.next()?) % self.palettes.len();
                    self.palettes[place] = self.next()?;
                    self.is_locked[place] = true;
                }
                0
            }
            1 => {
                let start = usize::from(self.next()?) % PALETTE_COUNT * PALETTE_SIZE;
                self.is_locked[start..start + PALETTE_SIZE].fill(false);
                self.palettes[start..start + PALETTE_SIZE].copy_from_slice(self.rest.get(..PALETTE_SIZE)?);
                PALETTE_SIZE
            }
            // The rest are for a monochrome screen.
            2 => 1 + PALETTE_SIZE,
            3 | 5 => 1,
            4 | 6 => 0,
            8 => BANDS,
            _ => return None,
        };
        self.rest = self.rest.get(skipped..)?;
        Some(())
    }

    fn jump(&mut self, _from: Point) -> Option<Point> {
        let high = i32::from(self.next()?);
        let x = i32::from(self.next()?) | (high & 0xF0) << 4;
        let y = i32::from(self.next()?) | (high & 0x0F) << 8;
        Some((x, y))
    }

    fn medium_step(&mut self, (x, y): Point) -> Option<Point> {
        let down = i32::from(self.next()?);
        let across = i32::from(self.next()? as i8);
        Some((x + across, if down & 0x80 != 0 { y - (down & 0x7F) } else { y + down }))
    }

    fn short_step(&mut self, (x, y): Point) -> Option<Point> {
        let steps = i32::from(self.next()?);
        let signed = |nibble: i32| if nibble & 8 != 0 { -(nibble & 7) } else { nibble & 7 };
        Some((x + signed(steps >> 4), y + signed(steps)))
    }

    /// A point beyond the picture counts as on its edge.
    fn on_screen(&self, (x, y): Point) -> Point {
        let area = self.manner.area;
        let x = if self.manner.is_mirrored { area.right - 1 - x } else { area.left + x };
        (x.min(area.right - 1).max(area.left), (area.top + y).min(area.bottom - 1).max(area.top))
    }

    fn lines(&mut self, step: fn(&mut Self, Point) -> Option<Point>) -> Option<()> {
        const PIXEL_COST: usize = 3;
        let mut from = self.jump((0, 0))?;
        while self.has_operand() {
            let to = step(self, from)?;
            for (x, y) in line(self.on_screen(from), self.on_screen(to)) {
                self.planes.plot(x, y, self.ink);
                self.work += PIXEL_COST;
            }
            from = to;
        }
        Some(())
    }

    fn fills(&mut self) -> Option<()> {
        while self.has_operand() {
            let seed = self.jump((0, 0))?;
            let seed = self.on_screen(seed);
            self.work += flood(self.planes, self.manner.area, seed, self.ink, white(self.version));
        }
        Some(())
    }

    fn stamps(&mut self, step: fn(&mut Self, Point) -> Option<Point>) -> Option<()> {
        let mut last = None;
        while self.has_operand() {
            let texture = if self.brush.is_textured() { self.next()? >> 1 } else { 0 };
            let centre = match last {
                Some(last) => step(self, last)?,
                None => self.jump((0, 0))?,
            };
            self.stamp(self.on_screen(centre), texture);
            last = Some(centre);
        }
        Some(())
    }

    /// The box may overhang the right edge by a pixel, which lands at the start of the next row.
    fn stamp(&mut self, (x, y): Point, texture: u8) {
        const PIXEL_COST: i32 = 4;
        let area = self.manner.area;
        let size = self.brush.size();
        let span = 2 * size + 1;
        let left = (x - size).min(area.right - span).max(area.left).max(0);
        let top = (y - size).min(area.bottom - span).max(area.top).max(0);
        for (across, down) in self.brush.pixels(texture) {
            let x = left + across;
            let y = top + down;
            self.planes.put(y as usize * WIDTH + x as usize, x + y, self.ink);
        }
        self.work += (PIXEL_COST * span * span) as usize;
    }
}
