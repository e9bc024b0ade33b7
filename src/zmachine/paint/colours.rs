//! The colours of the themes, and those that a story can ask for.

use crate::zmachine::display::pen::{ASIDE, DEFAULT_COLOUR, FIRST_MIXED_COLOUR, LEVELS, Pen, REVERSE, TYPED};
use crate::zmachine::settings::Theme;

pub type Rgb = [u8; 3];

/// The Standard's, from 2: black, red, green, yellow, blue, magenta, cyan, white and three greys.
const NAMED: [u32; 11] = [
    0x000000, 0xEF0000, 0x00D600, 0xEFEF00, 0x006BB5, 0xFF00FF, 0x00EFEF, 0xFFFFFF, 0xB5B5B5, 0x8C8C8C,
    0x5A5A5A,
];
/// In brightness, out of 255. A theme's colour gives way to a story's that is nearer than this.
const LEAST_CONTRAST: u8 = 48;

#[derive(Clone, Copy)]
pub struct Scheme {
    pub ink: Rgb,
    pub paper: Rgb,
    /// For what the player types.
    pub accent: Rgb,
    /// For what the core says.
    pub aside: Rgb,
}

fn rgb(colour: u32) -> Rgb {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}

fn brightness([red, green, blue]: Rgb) -> u8 {
    ((3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10) as u8
}

/// `None` for the default.
fn storys(colour: u8) -> Option<Rgb> {
    let Some(mixed) = colour.checked_sub(FIRST_MIXED_COLOUR) else {
        return NAMED.get(usize::from(colour.checked_sub(2)?)).copied().map(rgb);
    };
    let levels = [mixed / LEVELS / LEVELS, mixed / LEVELS, mixed];
    Some(levels.map(|level| level % LEVELS * (u8::MAX / (LEVELS - 1))))
}

/// From the first colour at 0 to the second at 255.
pub fn blend(from: Rgb, to: Rgb, share: u8) -> Rgb {
    let part = |level: u8, share: u8| u32::from(level) * u32::from(share);
    std::array::from_fn(|channel| {
        ((part(from[channel], u8::MAX - share) + part(to[channel], share)) / 255) as u8
    })
}

impl Scheme {
    pub fn of(theme: Theme) -> Self {
        let [ink, paper, accent, aside] = match theme {
            Theme::Dark => [0xE8E6E0, 0x101418, 0xFFD866, 0x84C8F0],
            Theme::Paper => [0x181410, 0xF8F0E0, 0x882000, 0x104C98],
            Theme::Blue => [0xFFFFFF, 0x001890, 0xFFFF66, 0x78F0FF],
            Theme::Amber => [0xFFB428, 0x100800, 0xFFE8B0, 0xE08858],
        }
        .map(rgb);
        Self { ink, paper, accent, aside }
    }

    /// A story that sets one colour counts on the other being white on black.
    pub fn ink_and_paper(&self, pen: Pen) -> [Rgb; 2] {
        let paper = storys(pen.paper).unwrap_or(self.paper);
        let own_ink = match storys(pen.ink) {
            _ if pen.has(ASIDE) => self.aside,
            Some(ink) => ink,
            None if pen.has(TYPED) => self.accent,
            None => self.ink,
        };
        let is_meant = pen.ink != DEFAULT_COLOUR && pen.paper != DEFAULT_COLOUR && !pen.has(ASIDE);
        let is_legible = brightness(own_ink).abs_diff(brightness(paper)) >= LEAST_CONTRAST;
        let ink = if is_meant || is_legible {
            own_ink
        } else {
            [if brightness(paper) < 128 { u8::MAX } else { 0 }; 3]
        };
        if pen.has(REVERSE) { [paper, ink] } else { [ink, paper] }
    }
}
