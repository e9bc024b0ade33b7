//! Drawing one player's side of the screen.

use super::colours::{Rgb, Scheme, blend};
use super::glyphs::Glyphs;
use crate::screen::cells::{SCREEN_WIDTH, Screen};
use crate::screen::palette::to_rgb565;
use crate::zmachine::controls::footer::{BUTTONS, Footer};
use crate::zmachine::controls::overlay::{self, CLEAR};
use crate::zmachine::display::pen::{BOLD, Letter, Pen, TYPED};
use crate::zmachine::display::size::{FOOTER_HEIGHT, PANE_WIDTH};
use crate::zmachine::display::view::View;

/// Of ink. RGB565 can show hardly more.
const SHADES: usize = 16;
const CURSOR_WIDTH: usize = 2;
/// How much of the ink's colour the footer's paper has, and its words, out of 255.
const FOOTER_TINT: u8 = 24;
const HINT_TINT: u8 = 170;
const ARROW_HEIGHT: usize = 18;

/// A pane's pixels within a frame.
pub struct Canvas<'a> {
    /// From its top left one on.
    pub pixels: &'a mut [u16],
    /// The frame's width.
    pub stride: usize,
    pub height: usize,
    pub scheme: Scheme,
}

type Shades = [u16; SHADES];

fn shades([ink, paper]: [Rgb; 2]) -> Shades {
    std::array::from_fn(|shade| to_rgb565(blend(paper, ink, (shade * 255 / (SHADES - 1)) as u8)))
}

impl Canvas<'_> {
    pub fn fill(&mut self, [left, top]: [usize; 2], [width, height]: [usize; 2], colour: Rgb) {
        let columns = left.min(PANE_WIDTH)..(left + width).min(PANE_WIDTH);
        for y in top..(top + height).min(self.height) {
            self.pixels[y * self.stride..][columns.clone()].fill(to_rgb565(colour));
        }
    }

    /// One that would not fit is left out.
    fn glyph(&mut self, [left, top]: [usize; 2], glyphs: &mut Glyphs, letter: Letter, shades: &Shades) {
        let width = glyphs.width;
        if left + width > PANE_WIDTH || top + glyphs.height > self.height {
            return;
        }
        for (y, line) in (top..).zip(glyphs.get(letter.character(), letter.pen.style).chunks(width)) {
            for (pixel, &ink) in self.pixels[y * self.stride + left..][..width].iter_mut().zip(line) {
                *pixel = shades[usize::from(ink) * SHADES / 256];
            }
        }
    }

    /// The margins have the colours of the letters beside them.
    fn row(&mut self, top: usize, glyphs: &mut Glyphs, letters: &[Letter], is_ruled: bool) {
        let margin = (PANE_WIDTH - letters.len() * glyphs.width) / 2;
        let paper_of = |letter: Option<&Letter>| {
            let pen = letter.map_or(Pen::default(), |letter| letter.pen);
            self.scheme.ink_and_paper(if is_ruled { pen } else { pen.styled(0) })[1]
        };
        let [first, last] = [letters.first(), letters.last()].map(paper_of);
        self.fill([0, top], [margin, glyphs.height], first);
        self.fill([PANE_WIDTH - margin - 1, top], [margin + 1, glyphs.height], last);
        let mut left = margin;
        for run in letters.chunk_by(|one, next| one.pen == next.pen) {
            let colours = self.scheme.ink_and_paper(run[0].pen);
            let shades = shades(colours);
            self.fill([left, top], [run.len() * glyphs.width, glyphs.height], colours[1]);
            for &letter in run {
                if !letter.is_space() {
                    self.glyph([left, top], glyphs, letter, &shades);
                }
                left += glyphs.width;
            }
        }
    }

    /// Only the rows that differ from those of `before`, which the pixels show now.
    pub fn text(&mut self, glyphs: &mut Glyphs, view: &View, before: Option<&View>) {
        let cursor_in = |view: &View, row: usize| view.cursor.filter(|&[its_row, _]| its_row == row);
        for (row, letters) in view.rows.iter().enumerate() {
            let is_same = |before: &View| {
                before.rows.get(row) == Some(letters)
                    && before.top_rows == view.top_rows
                    && cursor_in(before, row) == cursor_in(view, row)
            };
            if before.is_some_and(is_same) {
                continue;
            }
            let top = row * glyphs.height;
            self.row(top, glyphs, letters, row < view.top_rows);
            if let Some([_, column]) = cursor_in(view, row) {
                let left = (PANE_WIDTH - letters.len() * glyphs.width) / 2 + column * glyphs.width;
                let [ink, _] = self.scheme.ink_and_paper(letters[column].pen.styled(TYPED));
                self.fill([left, top + 1], [CURSOR_WIDTH, glyphs.height - 2], ink);
            }
        }
        let bottom = view.rows.len() * glyphs.height;
        let pen =
            view.rows.last().and_then(|row| row.last()).map_or(Pen::default(), |letter| letter.pen.styled(0));
        let [_, paper] = self.scheme.ink_and_paper(pen);
        self.fill([0, bottom], [PANE_WIDTH, (self.height - FOOTER_HEIGHT).saturating_sub(bottom)], paper);
    }

    /// In the footer. The result is where they end.
    fn words(
        &mut self,
        mut left: usize,
        glyphs: &mut Glyphs,
        text: &str,
        style: u8,
        colours: [Rgb; 2],
    ) -> usize {
        let top = self.height - (FOOTER_HEIGHT + glyphs.height) / 2;
        let shades = shades(colours);
        for character in text.chars() {
            self.glyph([left, top], glyphs, Letter::new(character, Pen::default().styled(style)), &shades);
            left += glyphs.width;
        }
        left
    }

    pub fn footer(&mut self, glyphs: &mut Glyphs, footer: &Footer) {
        let Scheme { ink, paper, accent, .. } = self.scheme;
        let top = self.height - FOOTER_HEIGHT;
        let backing = blend(paper, ink, FOOTER_TINT);
        self.fill([0, top], [PANE_WIDTH, FOOTER_HEIGHT], backing);
        if footer.has_buttons {
            let width = PANE_WIDTH / BUTTONS.len();
            for (left, (_, name)) in (0..).step_by(width).zip(BUTTONS) {
                self.fill([left, top], [CURSOR_WIDTH, FOOTER_HEIGHT], paper);
                self.words(
                    left + (width - name.len() * glyphs.width) / 2,
                    glyphs,
                    name,
                    BOLD,
                    [ink, backing],
                );
            }
            return;
        }
        let mut left = glyphs.width;
        if !footer.notice.is_empty() {
            self.fill([0, top], [(footer.notice.len() + 2) * glyphs.width, FOOTER_HEIGHT], accent);
            left = self.words(left, glyphs, &footer.notice, BOLD, [paper, accent]) + 2 * glyphs.width;
        }
        for (name, meaning) in footer.hints {
            left = self.words(left, glyphs, name, BOLD, [ink, backing]) + glyphs.width;
            left = self.words(left, glyphs, meaning, 0, [blend(paper, ink, HINT_TINT), backing])
                + 2 * glyphs.width;
        }
    }

    /// `pixels` are the screen's, in RGB565 at two for each of its own.
    pub fn overlay(&mut self, screen: &Screen, pixels: &[u16]) {
        let lines = screen.pixels.iter().zip(pixels.chunks(2 * SCREEN_WIDTH));
        for (top, (marks, line)) in (self.height - overlay::HEIGHT..).step_by(overlay::SCALE).zip(lines) {
            if marks.iter().all(|&mark| mark == CLEAR) {
                continue;
            }
            for y in top..top + overlay::SCALE {
                let (targets, _) = self.pixels[y * self.stride..][..PANE_WIDTH].as_chunks_mut();
                let (sources, _) = line.as_chunks();
                for ((target, &[left, right]), &mark) in targets.iter_mut().zip(sources).zip(marks) {
                    if mark != CLEAR {
                        *target = [left, left, right, right];
                    }
                }
            }
        }
    }

    /// A mouse's, from its tip.
    pub fn arrow(&mut self, [left, top]: [usize; 2]) {
        for down in 0..ARROW_HEIGHT {
            let width = (down * 2 / 3 + 1).min((ARROW_HEIGHT - down) * 3);
            self.fill([left, top + down], [width + 1, 1], [0; 3]);
            self.fill([left + 1, top + down], [width.saturating_sub(1), 1], [u8::MAX; 3]);
        }
    }
}
