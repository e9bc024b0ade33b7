//! The sizes of text, and where each player's part of the screen lies.

use crate::flat::flat;

/// Every player's part is as wide, so that the story can be told one width.
pub const PANE_WIDTH: usize = 640;
pub const PANE_HEIGHT: usize = 480;
/// Two players stand side by side on a wide screen.
const TALL_PANE_HEIGHT: usize = 720;
/// Below the text, for MORE and the buttons.
pub const FOOTER_HEIGHT: usize = 28;
pub const MOST_COLUMNS: usize = 80;
pub const MOST_ROWS: usize = 25;

flat! {
    pub enum TextSize {
        Medium = 0,
        Small = 1,
        Large = 2,
        Huge = 3,
    }
}

impl TextSize {
    /// Of a character, in pixels.
    pub fn width(self) -> usize {
        match self {
            Self::Small => 8,
            Self::Medium => 10,
            Self::Large => 12,
            Self::Huge => 15,
        }
    }

    pub fn height(self) -> usize {
        match self {
            Self::Small => 18,
            Self::Medium => 22,
            Self::Large => 26,
            Self::Huge => 32,
        }
    }

    /// The smallest has the 80 that some stories need, and the others leave a margin.
    pub fn columns(self) -> usize {
        const MARGINS: usize = 16;
        if self == Self::Small { MOST_COLUMNS } else { (PANE_WIDTH - MARGINS) / self.width() }
    }

    pub fn rows_in(self, pane_height: usize) -> usize {
        (pane_height - FOOTER_HEIGHT) / self.height()
    }
}

/// The screen, for some number of players.
#[derive(Clone, Copy, PartialEq)]
pub struct Panes {
    pub across: usize,
    pub down: usize,
    pub pane_height: usize,
}

impl Panes {
    pub fn of(players: usize) -> Self {
        match players {
            ..=1 => Self { across: 1, down: 1, pane_height: PANE_HEIGHT },
            2 => Self { across: 2, down: 1, pane_height: TALL_PANE_HEIGHT },
            3.. => Self { across: 2, down: 2, pane_height: PANE_HEIGHT },
        }
    }

    pub fn width(self) -> usize {
        self.across * PANE_WIDTH
    }

    pub fn height(self) -> usize {
        self.down * self.pane_height
    }

    /// A pane's top left pixel.
    pub fn corner(self, place: usize) -> [usize; 2] {
        [place % self.across * PANE_WIDTH, place / self.across * self.pane_height]
    }
}
