//! The colours: EGA's sixteen, AGIPAL's replacements for them, and the rest of VGA's for AGI256.

/// Red, green and blue of six bits, as VGA holds them.
type Colour = [u8; 3];

/// Sixteen colours, to stand in for EGA's.
pub type Palette = [Colour; 16];

// VGA's default colours are EGA's, then greys, then rings of hues, and then black.
const FIRST_GREY: usize = 16;
const FIRST_HUE: usize = FIRST_GREY + GREYS.len();
const FIRST_SPARE: usize = FIRST_HUE + RINGS.len() * HUES_IN_RING;
const HUES_IN_RING: usize = 24;

const GREYS: [u8; 16] = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];
/// The five levels that a channel takes in each ring.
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

/// The bits of an EGA colour's number are, from the top: bright, red, green and blue.
fn ega(number: usize) -> Colour {
    const BLUE_BIT: usize = 1;
    const GREEN_BIT: usize = 2;
    const RED_BIT: usize = 4;
    const BRIGHT_BIT: usize = 8;
    /// Of a channel's full level.
    const THIRD: u8 = 21;
    /// Its bits say dark yellow, but the monitor halves its green.
    const BROWN: usize = 6;

    let base = if number & BRIGHT_BIT != 0 { THIRD } else { 0 };
    let level = |bit: usize| if number & bit != 0 { base + 2 * THIRD } else { base };
    let green = if number == BROWN { THIRD } else { level(GREEN_BIT) };
    [level(RED_BIT), green, level(BLUE_BIT)]
}

/// A ring goes from blue through red and green; each channel is the one before it, a third of a turn later.
fn hue(levels: [u8; 5], step: usize) -> Colour {
    const THIRD_OF_TURN: usize = HUES_IN_RING / 3;
    let [lowest, .., highest] = levels;
    // Round the ring a channel rises, stays high, falls, and stays low.
    let level = |step: usize| match step % HUES_IN_RING {
        rising @ 0..4 => levels[rising],
        4..12 => highest,
        falling @ 12..16 => levels[16 - falling],
        _ => lowest,
    };
    [level(step), level(step + 2 * THIRD_OF_TURN), level(step + THIRD_OF_TURN)]
}

fn vga(number: usize, custom: Option<&Palette>) -> Colour {
    match number {
        0..FIRST_GREY => match custom {
            Some(palette) => palette[number],
            None => ega(number),
        },
        FIRST_GREY..FIRST_HUE => [GREYS[number - FIRST_GREY]; 3],
        FIRST_HUE..FIRST_SPARE => {
            let place = number - FIRST_HUE;
            hue(RINGS[place / HUES_IN_RING], place % HUES_IN_RING)
        }
        _ => [0; 3],
    }
}

/// A colour by its number, with eight bits a channel. `custom` replaces the first sixteen.
pub fn rgb(number: u8, custom: Option<&Palette>) -> [u8; 3] {
    // The top two bits are repeated at the bottom, so that 63 becomes 255.
    vga(number.into(), custom).map(|level| (level << 2) | (level >> 4))
}

/// As [`rgb`], in five bits of red, six of green and five of blue.
pub fn rgb565(number: u8, custom: Option<&Palette>) -> u16 {
    to_rgb565(rgb(number, custom))
}

pub fn to_rgb565(colour: [u8; 3]) -> u16 {
    let [red, green, blue] = colour.map(u16::from);
    ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3)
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
