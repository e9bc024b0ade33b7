//! What must be known of a picture resource short of drawing it.

/// The picture's size, in cells two screen pixels wide.
pub const WIDTH: usize = 160;
pub const HEIGHT: usize = 168;

/// The command that sets the colour to draw with.
pub const SET_COLOUR: u8 = 0xF0;
/// The command that sets the priority to draw with.
pub const SET_PRIORITY: u8 = 0xF2;
/// The command that sets the pen's size and style.
pub const SET_PEN: u8 = 0xF9;
pub const END_OF_PICTURE: u8 = 0xFF;

/// Whether a picture has the size of AGI256's, which hold a byte for each cell and perhaps an end mark.
pub fn is_raw_picture(bytes: &[u8]) -> bool {
    const CELLS: usize = WIDTH * HEIGHT;
    const LONGEST_END_MARK: usize = 7;
    (CELLS..=CELLS + LONGEST_END_MARK).contains(&bytes.len())
}
