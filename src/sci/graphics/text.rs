//! Wrapping and drawing text. In SCI1.1 a text may change its own font and colour, with codes such as `|f2|`.

use super::area::{Area, SCREEN};
use super::canvas::Canvas;
use super::planes::Ink;
use crate::flat::{List, U16, flat, offsets};
use crate::sci::game::Game;
use crate::sci::game::font::Font;

/// A text that is given no width wraps at this.
const USUAL_WIDTH: i32 = 192;

flat! {
    /// What the codes stand for.
    pub struct TextCodes {
        pub fonts: List<U16, 16>,
        pub colours: List<u8, 16>,
    }
}

offsets! {
    TextCodes[52] { fonts: 0, colours: 34 }
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub font: u16,
    pub colour: u8,
    /// Every other pixel is left out.
    pub is_grey: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Alignment {
    Left,
    Centre,
    Right,
}

/// Goes through a text, and follows its codes.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    game: &'a Game,
    codes: &'a TextCodes,
    rest: &'a [u8],
    first_pen: Pen,
    pen: Pen,
    font: Font<'a>,
}

#[derive(Clone, Copy)]
struct Line<'a> {
    /// Of this line alone.
    reader: Reader<'a>,
    width: i32,
    height: i32,
}

impl Pen {
    pub fn plain(font: u16, colour: u8) -> Self {
        Self { font, colour, is_grey: false }
    }
}

impl Alignment {
    pub fn numbered(number: u16) -> Self {
        match number as i16 {
            1 => Self::Centre,
            -1 => Self::Right,
            _ => Self::Left,
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        loop {
            let character = *self.rest.split_off_first()?;
            if character != b'|' || self.game.is_sci0() {
                return Some(character);
            }
            let code = self.rest.split(|&byte| byte == b'|').next().unwrap_or_default();
            self.rest = self.rest.get(code.len() + 1..).unwrap_or_default();
            self.obey(code);
        }
    }
}

impl<'a> Reader<'a> {
    pub fn new(game: &'a Game, codes: &'a TextCodes, text: &'a [u8], pen: Pen) -> Self {
        Self { game, codes, rest: text, first_pen: pen, pen, font: game.font(pen.font) }
    }

    /// A code with no number goes back to what the text started with.
    fn obey(&mut self, code: &[u8]) {
        let Some((&kind, digits)) = code.split_first() else { return };
        let place: Option<usize> = str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok());
        match kind {
            b'c' => {
                self.pen.colour = place
                    .and_then(|place| self.codes.colours.get(place))
                    .map_or(self.first_pen.colour, |&it| it)
            }
            b'f' => {
                self.pen.font = place
                    .and_then(|place| self.codes.fonts.get(place))
                    .map_or(self.first_pen.font, |it| it.get());
                self.font = self.game.font(self.pen.font);
            }
            _ => {}
        }
    }

    /// A line ends at a line feed, or at the last space before what would make it too wide.
    fn next_line(&mut self, limit: i32) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let start = *self;
        let up_to = |end: &Self| Self { rest: &start.rest[..start.rest.len() - end.rest.len()], ..start };
        let mut line = Line { reader: up_to(self), width: 0, height: 0 };
        let mut at_space = None;
        loop {
            let before = *self;
            let character = self.next();
            line.reader = up_to(if character.is_some() { &before } else { self });
            line.height = line.height.max(self.font.line_height());
            let character = match character {
                None | Some(b'\n') => return Some(line),
                Some(b'\r') => {
                    self.rest = self.rest.strip_prefix(b"\n").unwrap_or(self.rest);
                    return Some(line);
                }
                Some(character) => character,
            };
            if character == b' ' {
                at_space = Some((line, *self));
            }
            let wider = line.width + self.font.glyph(character).width;
            if wider > limit && line.width > 0 {
                // A word that is wider than a line is broken after the character that overhangs.
                (line, *self) =
                    at_space.unwrap_or((Line { reader: up_to(self), width: limit, ..line }, *self));
                return Some(line);
            }
            line.width = wider;
        }
    }

    /// The width and the height. With a limit of 0 it is the widest line's, and a negative one means one line.
    pub fn size(mut self, limit: i32) -> (i32, i32) {
        let mut widest = 0;
        let mut height = 0;
        if limit < 0 {
            while let Some(character) = self.next() {
                widest += self.font.glyph(character).width;
                height = height.max(self.font.line_height());
            }
            return (widest, height);
        }
        while let Some(line) = self.next_line(if limit == 0 { USUAL_WIDTH } else { limit }) {
            widest = widest.max(line.width);
            height += line.height;
        }
        (if limit == 0 { widest } else { limit }, height)
    }
}

impl Canvas<'_> {
    /// Nothing is drawn from the column `end` on. The result is where the text ends.
    pub fn write_line(&mut self, mut reader: Reader, mut x: i32, y: i32, end: i32) -> i32 {
        let (left, top) = self.port().origin();
        let bounds = Area { right: SCREEN.right.min(left + end), ..SCREEN };
        while let Some(character) = reader.next() {
            let glyph = reader.font.glyph(character);
            let area = Area::at(left + x, top + y, glyph.width, glyph.height);
            let ink = Ink::colour(reader.pen.colour);
            let pattern_left = if self.game.is_sci0() { 0 } else { area.left };
            let shown = area.within(bounds);
            for (row, column) in
                (shown.top..shown.bottom).flat_map(|row| (shown.left..shown.right).map(move |it| (row, it)))
            {
                let is_left_out = reader.pen.is_grey && (column - pattern_left + row) % 2 == 0;
                if glyph.is_set(column - area.left, row - area.top) && !is_left_out {
                    self.planes.plot(column, row, ink);
                }
            }
            self.charge(shown.size() / 2 + 1);
            x += glyph.width;
        }
        x
    }

    /// Wrapped to a box. The result is where it ends.
    pub fn write(&mut self, mut reader: Reader, area: Area, alignment: Alignment) -> (i32, i32) {
        let mut end = (area.left, area.top);
        let mut y = area.top;
        while let Some(line) = reader.next_line(area.width()) {
            let x = match alignment {
                Alignment::Left => area.left,
                Alignment::Centre => area.left + (area.width() - line.width) / 2,
                Alignment::Right => area.right - line.width,
            };
            end = (self.write_line(line.reader, x, y, area.right), y);
            y += line.height;
        }
        end
    }
}
