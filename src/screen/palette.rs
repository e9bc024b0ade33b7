//! The colours: EGA's sixteen, AGIPAL's replacements for them, and the rest of VGA's for AGI256.

/// Sixteen colours as red, green and blue of six bits.
pub type Palette = [[u8; 3]; 16];

/// Red, green and blue of six bits, as VGA holds them.
type Colour = [u8; 3];

const GREYS: [u8; 16] = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];
/// The five levels of each ring of 24 hues.
const RINGS: [[u8; 5]; 9] = [
    [0, 16, 31, 47, 63],
    [31, 39, 47, 55, 63],
    [45, 49, 54, 58, 63],
    [0, 7, 14, 21, 28],
    [14, 17, 21, 24, 28],
    [20, 22, 24, 26, 28],
    [0, 4, 8, 12, 16],
    [8, 10, 12, 14, 16],
    [11, 12, 13, 15, 16],
];

fn ega(number: usize) -> Colour {
    const BROWN: usize = 6;
    let level = |bit: usize| (42 * (number >> bit & 1) + 21 * (number >> 3)) as u8;
    [level(2), if number == BROWN { 21 } else { level(1) }, level(0)]
}

/// A ring goes from blue through red and green; each channel is the one before it, a third of a turn later.
fn hue(levels: [u8; 5], step: usize) -> Colour {
    let level = |step: usize| match step % 24 {
        step @ 0..4 => levels[step],
        4..12 => levels[4],
        step @ 12..16 => levels[16 - step],
        _ => levels[0],
    };
    [level(step), level(step + 16), level(step + 8)]
}

/// A colour by its number, with eight bits a channel. `custom` replaces the first sixteen.
pub fn rgb(number: u8, custom: Option<&Palette>) -> [u8; 3] {
    let colour = match usize::from(number) {
        number @ 0..16 => custom.map_or_else(|| ega(number), |palette| palette[number]),
        number @ 16..32 => [GREYS[number - 16]; 3],
        number @ 32..248 => hue(RINGS[(number - 32) / 24], (number - 32) % 24),
        _ => [0; 3],
    };
    colour.map(|level| level << 2 | level >> 4)
}

pub fn rgb565(number: u8, custom: Option<&Palette>) -> u16 {
    let [red, green, blue] = rgb(number, custom).map(u16::from);
    (red >> 3) << 11 | (green >> 2) << 5 | blue >> 3
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_sixteen_colours_are_egas() {
        assert_eq!(rgb(6, None), [0xAA, 0x55, 0x00]);
        assert_eq!(rgb(9, None), [0x55, 0x55, 0xFF]);
        assert_eq!(rgb565(7, None), 21 << 11 | 42 << 5 | 21);
    }

    #[test]
    fn a_ring_passes_through_blue_magenta_red_yellow_green_and_cyan() {
        let corners = [32, 36, 40, 44, 48, 52].map(|number| rgb(number, None).map(|level| level / 255));
        assert_eq!(corners, [[0, 0, 1], [1, 0, 1], [1, 0, 0], [1, 1, 0], [0, 1, 0], [0, 1, 1]]);
        assert_eq!(rgb(33, None), [65, 0, 255]);
    }
}
