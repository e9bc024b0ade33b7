//! What the player sees.

use crate::agi::game::WIDTH;
use crate::flat::{I16, flat, offsets, plain};

pub const COLUMNS: usize = 40;
pub const ROWS: usize = 25;
/// In pixels.
pub const SCREEN_HEIGHT: usize = 200;
/// A pixel that shows its part of a text cell. The colour with this number is a spare black.
pub const TEXT: u8 = 255;

plain! {
    #[derive(PartialEq)]
    pub struct Cell {
        pub glyph: u8,
        /// The background in the high half, the foreground in the low.
        pub colours: u8,
        /// Nonzero for a disabled menu item: every other pixel is white.
        pub chequered: u8,
    }

    /// Text is kept as cells, so that a state does not depend on the font.
    pub struct Screen {
        /// Colours or [`TEXT`], each two screen pixels wide.
        pub pixels: [[u8; WIDTH]; SCREEN_HEIGHT],
        pub cells: [[Cell; COLUMNS]; ROWS],
    }

    /// In double pixels across and pixels down. It may lie partly off the screen.
    pub struct Area {
        pub x: I16,
        pub y: I16,
        pub width: I16,
        pub height: I16,
    }

    pub struct TextPosition {
        pub row: u8,
        pub column: u8,
    }
}

flat! {
    pub struct Display {
        pub screen: Screen,
        /// Where the next character goes.
        pub position: TextPosition,
        /// Between `text.screen` and `graphics`, when nothing but text shows.
        pub text_mode: bool,
        pub window_open: bool,
        /// The part of the picture that the message box covers.
        pub window: Area,
        /// The pixels are as a save state holds them, relative to the picture. No frame sees them so.
        pub is_relative: bool,
    }
}

offsets! {
    Cell[3] { glyph: 0, colours: 1, chequered: 2 }
    Screen[35000] { pixels: 0, cells: 32000 }
    Area[8] { x: 0, y: 2, width: 4, height: 6 }
    TextPosition[2] { row: 0, column: 1 }
    Display[35013] {
        screen: 0, position: 35000, text_mode: 35002, window_open: 35003, window: 35004, is_relative: 35012,
    }
}
