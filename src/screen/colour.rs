//! The EGA colours that the core itself draws in.

pub const BLACK: u8 = 0;
pub const BLUE: u8 = 1;
pub const RED: u8 = 4;
pub const LIGHT_GREY: u8 = 7;
pub const DARK_GREY: u8 = 8;
pub const LIGHT_CYAN: u8 = 11;
pub const YELLOW: u8 = 14;
pub const WHITE: u8 = 15;

/// The half of a pixel that holds one of the sixteen. The CGA and the Hercules card keep a mark in the other.
pub const COLOUR_BITS: u8 = 0x0F;
