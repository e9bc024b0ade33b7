//! The sixteen colours of Sierra's interpreters for other computers. `docs/displays.md` says where they
//! come from.

use super::palette::Palette;

pub static AMIGA: Palette = widened(
    4,
    [
        0x000, 0x00F, 0x080, 0x0DB, 0xC00, 0xB7D, 0x850, 0xBBB, 0x777, 0x0BF, 0x0E0, 0x0FD, 0xF98, 0xF70,
        0xEE0, 0xFFF,
    ],
);
pub static ATARI_ST: Palette = widened(
    3,
    [
        0x000, 0x007, 0x040, 0x054, 0x500, 0x536, 0x430, 0x555, 0x332, 0x057, 0x060, 0x076, 0x723, 0x747,
        0x774, 0x777,
    ],
);
pub static APPLE_IIGS: Palette = widened(
    4,
    [
        0x000, 0x00F, 0x080, 0x0DB, 0xC00, 0xB7D, 0x850, 0xBBB, 0x777, 0x0BF, 0x0E0, 0x0FD, 0xF98, 0xD9F,
        0xEE0, 0xFFF,
    ],
);

/// From a computer's colour registers, which have a digit of some bits each for red, green and blue.
const fn widened(bits: u32, registers: [u16; 16]) -> Palette {
    const VGA_BITS: u32 = 6;
    let mut palette = [[0; 3]; 16];
    let mut place = 0;
    while place < 3 * registers.len() {
        let channel = place % 3;
        let level = (registers[place / 3] >> (8 - 4 * channel)) as u8 & 0x0F;
        // Its top bits are repeated below it.
        palette[place / 3][channel] = (level << (VGA_BITS - bits)) | (level >> (2 * bits - VGA_BITS));
        place += 1;
    }
    palette
}
