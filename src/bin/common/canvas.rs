//! PNG files.

use std::collections::HashMap;
use std::path::Path;

use agi_libretro::{Machine, inspect};

use crate::failure::{About, CommandResult};
use crate::files;

/// Red, green, blue and alpha.
pub type RgbaPixel = [u8; 4];
pub const TRANSPARENT: RgbaPixel = [0; 4];

pub fn opaque([red, green, blue]: [u8; 3]) -> RgbaPixel {
    [red, green, blue, u8::MAX]
}

/// Screen pixels, on their way to a PNG file.
pub struct RgbaCanvas {
    pub width: usize,
    pub pixels: Vec<RgbaPixel>,
}

impl RgbaCanvas {
    /// From [`Machine::pixels`].
    pub fn of_frame(frame: &[u16]) -> Self {
        // The standard colours get back the low bits that RGB565 dropped. Of two alike, the first counts.
        let mut standard = HashMap::new();
        for rgb in (0..=u8::MAX).map(inspect::colour) {
            standard.entry(to_rgb565(rgb)).or_insert(rgb);
        }
        let mut pixels = Vec::new();
        for &pixel in frame {
            let rgb = standard.get(&pixel).copied().unwrap_or_else(|| from_rgb565(pixel));
            pixels.push(opaque(rgb));
        }
        Self { width: Machine::WIDTH, pixels }
    }

    pub fn save(&self, path: &Path) -> CommandResult {
        let file = self.encode().about(path)?;
        files::write(path, file)
    }

    pub fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let height = self.pixels.len() / self.width;
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(file)
    }
}

/// Where red, green or blue lies in an RGB565 pixel.
struct Rgb565Field {
    shift: u32,
    bits: u32,
}

const RED: Rgb565Field = Rgb565Field { shift: 11, bits: 5 };
const GREEN: Rgb565Field = Rgb565Field { shift: 5, bits: 6 };
const BLUE: Rgb565Field = Rgb565Field { shift: 0, bits: 5 };

impl Rgb565Field {
    fn pack(&self, level: u8) -> u16 {
        let high_bits = level >> (u8::BITS - self.bits);
        u16::from(high_bits) << self.shift
    }

    fn unpack(&self, pixel: u16) -> u8 {
        let brightest = (1 << self.bits) - 1;
        let level = (pixel >> self.shift) & brightest;
        (level * u16::from(u8::MAX) / brightest) as u8
    }
}

fn to_rgb565([red, green, blue]: [u8; 3]) -> u16 {
    RED.pack(red) | GREEN.pack(green) | BLUE.pack(blue)
}

fn from_rgb565(pixel: u16) -> [u8; 3] {
    [RED.unpack(pixel), GREEN.unpack(pixel), BLUE.unpack(pixel)]
}
