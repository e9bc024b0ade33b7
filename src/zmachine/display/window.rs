//! One player's screen, as the story writes to it.

use zerocopy::{FromBytes, FromZeros, IntoBytes};

use super::pen::{ASIDE, Letter, Pen, REVERSE, text_of};
use super::transcript::Transcript;
use super::upper::{Upper, UpperShape};
use crate::flat::{I16, List, U16, flat, offsets};
use crate::zmachine::vm::console::{Console, Erasure, LONGEST_PLACE, Progress, ScreenCommand, Status};
use crate::zmachine::vm::runs;

flat! {
    pub enum StatusKind {
        /// From version 4 the story draws its own, in the upper window.
        None = 0,
        Score = 1,
        Time = 2,
    }

    pub struct StatusLine {
        kind: StatusKind,
        /// The score and the moves, or the hour and the minute.
        first: I16,
        second: U16,
        /// In UTF-8.
        place: List<u8, LONGEST_PLACE>,
    }

    /// What the story has set.
    pub struct Setup {
        pub pen: Pen,
        /// The colour that the lower window was erased with.
        pub paper: u8,
        pub is_in_upper: bool,
        status: StatusLine,
    }
}

offsets! {
    StatusLine[71] { kind: 0, first: 1, second: 3, place: 5 }
    Setup[76] { pen: 0, paper: 3, is_in_upper: 4, status: 5 }
}

pub struct Window {
    pub setup: Setup,
    pub upper: Upper,
    pub lower: Transcript,
    // These follow from the options and the players.
    pub columns: usize,
    pub rows: usize,
}

impl StatusLine {
    fn of(status: &Status) -> Self {
        let (kind, first, second) = match status.progress {
            Progress::Score { score, moves } => (StatusKind::Score, score, moves),
            Progress::Time { hours, minutes } => (StatusKind::Time, hours as i16, minutes),
        };
        Self { kind, first: first.into(), second: second.into(), place: status.place }
    }

    fn progress(&self, is_short: bool) -> String {
        let Self { first, second, .. } = self;
        match self.kind {
            StatusKind::Time => {
                let hour = (i32::from(*first) + 11).rem_euclid(12) + 1;
                format!("{hour}:{second:02} {}", if *first < 12 { "am" } else { "pm" })
            }
            _ if is_short => format!("{first}/{second}"),
            _ => format!("Score: {first}  Moves: {second}"),
        }
    }

    /// The place is cut short only if the numbers alone leave it no room.
    fn letters(&self, columns: usize) -> Vec<Letter> {
        const GAP: usize = 2;
        let place: Vec<_> = String::from_utf8_lossy(&self.place).chars().collect();
        let progress = self.progress(place.len() + GAP + self.progress(false).len() > columns);
        let room = columns.saturating_sub(progress.len());
        let place = place.into_iter().take(room.saturating_sub(GAP)).chain(std::iter::repeat(' ')).take(room);
        place
            .chain(progress.chars())
            .map(|character| Letter::new(character, Pen::default().styled(REVERSE)))
            .collect()
    }
}

impl Window {
    pub fn new(upper_rows: usize, lower_capacity: usize) -> Self {
        Self {
            setup: Setup::new_zeroed(),
            upper: Upper::new(upper_rows),
            lower: Transcript::new(lower_capacity),
            columns: super::size::MOST_COLUMNS,
            rows: super::size::MOST_ROWS,
        }
    }

    /// The status line and the upper window.
    pub fn top_rows(&self) -> Vec<Vec<Letter>> {
        let status = &self.setup.status;
        let status = (status.kind != StatusKind::None).then(|| status.letters(self.columns));
        let upper = self.upper.shown().iter().map(|row| row[..self.columns].to_vec());
        status.into_iter().chain(upper).take(self.rows).collect()
    }

    pub fn status_rows(&self) -> usize {
        usize::from(self.setup.status.kind != StatusKind::None)
    }

    pub fn lower_rows(&self) -> usize {
        self.rows.saturating_sub(self.status_rows() + self.upper.shown().len())
    }

    /// The parts of the first row, which is mostly the place and then the score.
    pub fn headline(&self) -> Vec<String> {
        let status = &self.setup.status;
        if status.kind != StatusKind::None {
            return vec![
                String::from_utf8_lossy(&status.place).replace(char::is_control, " "),
                status.progress(true),
            ];
        }
        let row = self.upper.shown().first().map(|row| text_of(row)).unwrap_or_default();
        row.split("  ").map(str::trim).filter(|part| !part.is_empty()).map(String::from).collect()
    }

    fn erase_lower(&mut self) {
        self.lower.end_paragraph(self.setup.pen);
        let end = U16::new(self.lower.end() as u16);
        // A terminal would have waited at MORE before it came to erase this.
        let is_paging = self.lower.marks.unread < self.lower.marks.erased || self.overflows();
        if !is_paging {
            self.lower.marks.unread = end;
        }
        self.lower.marks.erased = end;
        self.setup.paper = self.setup.pen.paper;
    }

    /// Roughly whether the text that has not been read fills the window.
    fn overflows(&self) -> bool {
        let unread = &self.lower.used()[self.lower.marks.unread.into()..];
        let paragraphs = unread.trim_ascii().split(|&byte| byte == b'\n');
        paragraphs.map(|paragraph| paragraph.len() / self.columns + 1).sum::<usize>() > self.rows
    }

    /// As the story starts.
    pub fn reset(&mut self) {
        self.setup = Setup::new_zeroed();
        self.command(ScreenCommand::Erase(Erasure::Everything));
        self.mark_read();
    }

    /// The player has seen all that there is.
    pub fn mark_read(&mut self) {
        self.lower.marks.unread.set(self.lower.end() as u16);
    }

    /// The player has answered, and the story's reply is to come.
    pub fn begin_reply(&mut self) {
        self.upper.settle();
        self.lower.marks.reply.set(self.lower.end() as u16);
    }

    /// A paragraph of the core's own, after the story's text.
    pub fn remark(&mut self, text: &str) {
        let pen = self.setup.pen.styled(ASIDE);
        self.lower.end_paragraph(pen);
        self.lower.write(text, pen);
        self.lower.push('\n', pen);
    }

    /// The same above the prompt, which stays last.
    pub fn remark_above_prompt(&mut self, text: &str) {
        let prompt = self.lower.take_prompt();
        self.remark(text);
        self.lower.put_back(&prompt);
    }

    /// All but the lower window, packed.
    pub fn pack_top(&self) -> Vec<u8> {
        let shown = self.upper.shown().as_bytes();
        let grid = runs::pack(shown, &vec![0; shown.len()]);
        [self.setup.as_bytes(), self.upper.shape.as_bytes(), &grid].concat()
    }

    /// `None`, with nothing changed, for other bytes than [`pack_top`](Self::pack_top) gives.
    pub fn unpack_top(&mut self, bytes: &[u8]) -> Option<()> {
        let (setup, rest) = zerocopy::TryFromBytes::try_read_from_prefix(bytes).ok()?;
        let (shape, grid) = UpperShape::read_from_prefix(rest).ok()?;
        let grid = runs::unpack(grid, &vec![0; self.upper.grid.as_bytes().len()])?;
        self.upper.grid.as_mut_bytes().copy_from_slice(&grid);
        self.upper.shape = shape;
        self.setup = setup;
        Some(())
    }
}

impl Console for Window {
    #[inline]
    fn print(&mut self, character: char) {
        if self.setup.is_in_upper {
            self.upper.print(character, self.setup.pen);
        } else {
            self.lower.push(character, self.setup.pen);
        }
    }

    fn command(&mut self, command: ScreenCommand) {
        let paper = self.setup.pen.paper;
        match command {
            ScreenCommand::ShowStatus(status) => self.setup.status = StatusLine::of(&status),
            ScreenCommand::Split { rows } => {
                self.upper.split(rows, paper);
                // Only version 3 has both, and there a new split is blank.
                if self.status_rows() > 0 {
                    self.upper.erase(paper);
                }
            }
            ScreenCommand::Select { upper } => {
                self.setup.is_in_upper = upper;
                if upper {
                    self.upper.home();
                }
            }
            ScreenCommand::Erase(erasure) => {
                if erasure == Erasure::Everything {
                    self.upper.split(0, paper);
                }
                if erasure != Erasure::Lower {
                    self.upper.erase(paper);
                } else {
                    self.upper.settle();
                }
                if erasure != Erasure::Upper {
                    self.erase_lower();
                }
            }
            ScreenCommand::EraseLine if self.setup.is_in_upper => self.upper.erase_line(paper),
            ScreenCommand::MoveCursor { row, column } if self.setup.is_in_upper => {
                self.upper.move_cursor(row.saturating_sub(1), column.saturating_sub(1));
            }
            ScreenCommand::Style(style) => self.setup.pen.add_style(style),
            ScreenCommand::Colours { ink, paper } => self.setup.pen.set_colours(ink, paper),
            ScreenCommand::TrueColours { ink, paper } => self.setup.pen.set_true_colours(ink, paper),
            ScreenCommand::EraseLine | ScreenCommand::MoveCursor { .. } | ScreenCommand::Bleep { .. } => {}
        }
    }

    fn cursor(&self) -> [u16; 2] {
        if self.setup.is_in_upper {
            return [self.upper.shape.row, self.upper.shape.column].map(|place| u16::from(place) + 1);
        }
        let last_line =
            self.lower.used().iter().rev().take(self.columns - 1).take_while(|&&byte| byte != b'\n');
        [self.rows as u16, last_line.count() as u16 + 1]
    }
}
