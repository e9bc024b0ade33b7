//! What must be known of a picture resource short of drawing it.

/// The picture's size, in cells two screen pixels wide.
pub const WIDTH: usize = 160;
pub const HEIGHT: usize = 168;

/// The bytes that start its commands.
pub mod command {
    /// Any byte below this one is an argument.
    pub const FIRST: u8 = 0xF0;

    pub const VISUAL_ON: u8 = 0xF0;
    pub const VISUAL_OFF: u8 = 0xF1;
    pub const PRIORITY_ON: u8 = 0xF2;
    pub const PRIORITY_OFF: u8 = 0xF3;
    pub const Y_CORNERS: u8 = 0xF4;
    pub const X_CORNERS: u8 = 0xF5;
    pub const ABSOLUTE_LINES: u8 = 0xF6;
    pub const RELATIVE_LINES: u8 = 0xF7;
    pub const FILL: u8 = 0xF8;
    pub const SET_PEN: u8 = 0xF9;
    pub const PLOT_PEN: u8 = 0xFA;
    pub const END: u8 = 0xFF;
}

/// Whether a picture has the size of AGI256's, which hold a byte for each cell and perhaps an end mark.
pub fn is_raw_picture(bytes: &[u8]) -> bool {
    const CELLS: usize = WIDTH * HEIGHT;
    const LONGEST_END_MARK: usize = 7;
    (CELLS..=CELLS + LONGEST_END_MARK).contains(&bytes.len())
}
