//! Whatever shows a story's text: the core's screen, a terminal, or the notes of a trial.

use crate::flat::List;

/// Rows and columns count from 1.
#[derive(Clone, Copy)]
pub enum ScreenCommand {
    /// The status line of versions 1 to 3 is due.
    ShowStatus(Status),
    Split {
        rows: u16,
    },
    Select {
        upper: bool,
    },
    Erase(Erasure),
    EraseLine,
    MoveCursor {
        row: u16,
        column: u16,
    },
    /// Bits to add, or zero for none at all.
    Style(u8),
    /// By the Standard's numbers, where 0 keeps a colour and 1 is the default.
    Colours {
        ink: u16,
        paper: u16,
    },
    /// Fifteen bits each, where -1 is the default and -2 keeps a colour.
    TrueColours {
        ink: i16,
        paper: i16,
    },
    Bleep {
        is_high: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Erasure {
    Lower,
    Upper,
    Both,
    /// And the upper window closes.
    Everything,
}

pub const LONGEST_PLACE: usize = 64;

#[derive(Clone, Copy)]
pub struct Status {
    /// In UTF-8.
    pub place: List<u8, LONGEST_PLACE>,
    pub progress: Progress,
}

#[derive(Clone, Copy)]
pub enum Progress {
    Score { score: i16, moves: u16 },
    Time { hours: u16, minutes: u16 },
}

pub trait Console {
    /// In the window that is selected. The only control character is the line feed.
    fn print(&mut self, character: char);

    fn command(&mut self, command: ScreenCommand);

    /// Its row and its column.
    fn cursor(&self) -> [u16; 2] {
        [1, 1]
    }

    /// For stream 2.
    fn transcribe(&mut self, _character: char) {}

    /// Whether the machine should stop for now, so that what it has printed can be read.
    fn is_full(&self) -> bool {
        false
    }
}

/// For a routine whose text is of no interest.
pub struct Silence;

impl Console for Silence {
    fn print(&mut self, _character: char) {}

    fn command(&mut self, _command: ScreenCommand) {}
}
