//! What the player sees.

use crate::flat::{I16, flat, offsets, plain};
use crate::screen::cells::Screen;

plain! {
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
        /// The pixels are as a save state holds them, without the updating sprites. No frame sees them so.
        pub lacks_sprites: bool,
        /// `toggle.monitor` has put a CGA into its composite mode.
        pub is_composite: bool,
        /// On the Hercules card text is lit if its colour's number is greater than its background's. This says that
        /// the remembered colours, whose background is only black or white, would give the opposite.
        pub is_text_reversed: bool,
    }
}

offsets! {
    Area[8] { x: 0, y: 2, width: 4, height: 6 }
    TextPosition[2] { row: 0, column: 1 }
    Display[35015] {
        screen: 0, position: 35000, text_mode: 35002, window_open: 35003, window: 35004, lacks_sprites: 35012,
        is_composite: 35013, is_text_reversed: 35014,
    }
}
