//! What a monitor makes of the screen's pixels.

use super::cells::{SCREEN_HEIGHT, SCREEN_WIDTH};
use super::colour::{BLACK, LIGHT_GREY, WHITE};
use super::palette::{Palette, rgb, rgb565, to_rgb565};
use super::{cga, hercules};

/// What one of the screen's double pixels shows on a scan line of 640 dots, in RGB565.
pub(super) type Dots = [u16; 4];

/// The colour that a monochrome monitor glows in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Phosphor {
    #[default]
    White,
    Green,
    Amber,
}

/// A card in one of its modes, and its monitor.
#[derive(Clone, Copy, PartialEq)]
pub enum Signal {
    Ega,
    /// Four colours.
    Cga,
    /// The CGA's composite mode, as an RGB monitor shows it.
    CompositeDots,
    /// As a composite monitor does.
    CompositeHues,
    Hercules(Phosphor),
}

impl Phosphor {
    /// An EGA colour as a brightness. A third of that is its strongest channel, to keep red and blue from black.
    #[inline(never)]
    fn shade(self, colour: u8) -> u16 {
        let [red, green, blue] = rgb(colour, None).map(u32::from);
        let luminance = (3 * red + 6 * green + blue) / 10;
        let brightness = (2 * luminance + red.max(green).max(blue)) / 3;
        let glow: [u32; 3] = match self {
            Self::White => [0xFF, 0xFF, 0xFF],
            Self::Green => [0x33, 0xFF, 0x33],
            Self::Amber => [0xFF, 0xB0, 0x00],
        };
        to_rgb565(glow.map(|level| (level * brightness / 0xFF) as u8))
    }
}

fn lit_where_set(bits: u8, lit: u16) -> Dots {
    [0b1000, 0b0100, 0b0010, 0b0001].map(|bit| if bits & bit != 0 { lit } else { BLACK.into() })
}

impl Signal {
    /// The frame's width and height.
    pub fn size(self) -> (usize, usize) {
        match self {
            Self::Ega | Self::Cga => (2 * SCREEN_WIDTH, SCREEN_HEIGHT),
            Self::CompositeDots | Self::CompositeHues => (4 * SCREEN_WIDTH, SCREEN_HEIGHT),
            Self::Hercules(_) => (hercules::WIDTH, hercules::HEIGHT),
        }
    }

    /// The frame's width over its height, if its pixels are square. A composite pixel is two dots.
    pub fn square_aspect_ratio(self) -> f32 {
        let (width, height) = if let Self::Hercules(_) = self { self.size() } else { Self::Ega.size() };
        width as f32 / height as f32
    }

    /// On an even or an odd scan line.
    pub(super) fn dots(self, pixel: u8, parity: usize, palette: Option<&Palette>) -> Dots {
        let ink = |colour: u8| rgb565(colour, palette);
        let cga_bits = || cga::bits(pixel, self != Self::Cga);
        let marked = match self {
            Self::Ega => None,
            Self::Cga => cga_bits().map(|bits| {
                let [left, right] = cga::colours(bits).map(ink);
                [left, left, right, right]
            }),
            Self::CompositeDots => cga_bits().map(|bits| lit_where_set(bits, ink(LIGHT_GREY))),
            Self::CompositeHues => cga_bits().map(|bits| [ink(cga::hue(bits)); 4]),
            Self::Hercules(phosphor) => Some(match hercules::dots(pixel, parity) {
                Some(bits) => lit_where_set(bits, phosphor.shade(WHITE)),
                None => [phosphor.shade(pixel); 4],
            }),
        };
        marked.unwrap_or_else(|| [ink(pixel); 4])
    }
}
