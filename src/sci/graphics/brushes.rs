//! The shapes and textures that a picture stamps.

use std::ops::Range;

/// For each size, how far each row of the round brush is set in from both sides.
const INSETS: [&[u8]; 8] = [
    &[0],
    &[1, 0, 1],
    &[1, 0, 0, 0, 1],
    &[2, 1, 0, 0, 0, 1, 2],
    &[3, 1, 0, 0, 0, 0, 0, 1, 3],
    &[4, 2, 1, 1, 0, 0, 0, 1, 1, 2, 3],
    &[4, 2, 1, 1, 0, 0, 0, 0, 0, 1, 1, 2, 4],
    &[5, 3, 2, 1, 1, 0, 0, 0, 0, 0, 1, 1, 2, 3, 5],
];

/// Every texture is a stretch of these bits, which repeat after 255.
const GRAIN: [u8; 32] = [
    0x20, 0x94, 0x02, 0x24, 0x90, 0x82, 0xA4, 0xA2, 0x82, 0x09, 0x0A, 0x22, 0x12, 0x10, 0x42, 0x14, 0x91,
    0x4A, 0x91, 0x11, 0x08, 0x12, 0x25, 0x10, 0x22, 0xA8, 0x14, 0x24, 0x00, 0x50, 0x24, 0x04,
];
const GRAIN_LENGTH: usize = 255;
const TEXTURE_STARTS: [u8; 120] = [
    0, 24, 48, 196, 220, 101, 235, 72, 96, 189, 137, 4, 10, 244, 125, 109, 133, 176, 142, 149, 31, 34, 13,
    223, 42, 120, 213, 115, 28, 180, 64, 161, 185, 60, 202, 88, 146, 52, 204, 206, 215, 66, 144, 15, 139,
    127, 50, 237, 92, 157, 200, 153, 173, 78, 86, 166, 247, 104, 183, 37, 130, 55, 58, 81, 105, 38, 56, 82,
    158, 154, 79, 167, 67, 16, 128, 238, 61, 89, 53, 207, 121, 116, 181, 162, 177, 150, 35, 224, 190, 5, 245,
    110, 25, 197, 102, 73, 240, 209, 84, 169, 112, 75, 164, 226, 230, 229, 171, 228, 210, 170, 76, 227, 6,
    111, 198, 74, 117, 163, 151, 225,
];

/// As a picture sets it.
#[derive(Clone, Copy, Default)]
pub struct Brush(pub u8);

impl Brush {
    pub fn size(self) -> i32 {
        (self.0 & 7).into()
    }

    pub fn is_textured(self) -> bool {
        self.0 & 0x20 != 0
    }

    fn is_square(self) -> bool {
        self.0 & 0x10 != 0
    }

    fn columns(self, row: i32) -> Range<i32> {
        let width = 2 * self.size() + 1;
        let inset = i32::from(INSETS[self.size() as usize][row as usize]);
        if self.is_square() { 0..width + 1 } else { inset..width - inset }
    }

    /// From the top left of its box.
    pub fn pixels(self, texture: u8) -> impl Iterator<Item = (i32, i32)> {
        let start = usize::from(TEXTURE_STARTS.get(usize::from(texture)).copied().unwrap_or(0));
        let shape = (0..=2 * self.size()).flat_map(move |y| self.columns(y).map(move |x| (x, y)));
        let is_inked = move |place: usize| {
            let bit = (start + place) % GRAIN_LENGTH;
            !self.is_textured() || GRAIN[bit / 8] << (bit % 8) & 0x80 != 0
        };
        shape.enumerate().filter(move |&(place, _)| is_inked(place)).map(|(_, pixel)| pixel)
    }
}
