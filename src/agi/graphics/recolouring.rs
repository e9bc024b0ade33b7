//! What the CGA makes of a cel's colours.
//!
//! The original recolours a view in place as it loads, cel by cel, through a table that it changes as it goes.
//! So a cel's colours depend on every cel before it.

use crate::agi::game::view::ViewResource;
use crate::screen::cga;

/// What the table makes of a transparent colour, and so what is transparent in a cel that it has been through.
const TRANSPARENT: u8 = 4;
const COLOURS: usize = 16;

/// The cell for each of a cel's colours, or `None` where that has become transparent.
pub struct Recolouring {
    pub cells: [Option<u8>; COLOURS],
    /// How many loops and cels it took to find out.
    pub steps: u32,
}

/// One pass through the table, in which some colours have become transparent.
#[inline(never)]
fn recolour(values: &mut [Option<u8>], is_lost: &[bool; COLOURS], is_composite: bool) {
    for value in values {
        let kept = value.filter(|&colour| !is_lost[usize::from(colour) % COLOURS]);
        *value = kept.map(|colour| cga::recoloured(colour, is_composite));
    }
}

impl Recolouring {
    pub fn of(view: &ViewResource, loop_number: u8, cel: u8, is_composite: bool) -> Self {
        let own_place = view.loop_place(loop_number.min(view.loop_count().saturating_sub(1)));
        let mut values: [Option<u8>; COLOURS] = std::array::from_fn(|colour| Some(colour as u8));
        let mut is_lost = [false; COLOURS];
        let mut times = 0;
        let mut steps = 0;
        for number in 0..view.loop_count() {
            let place = view.loop_place(number);
            let last_sharer = (0..number).rfind(|&earlier| view.loop_place(earlier) == place);
            steps += u32::from(number) + 1;
            if last_sharer.is_some_and(|earlier| earlier + 1 == number) {
                continue;
            }
            for other in 0..view.cel_count(number) {
                steps += 1;
                let stored = view.cel(number, other).map_or(TRANSPARENT, |other| other.transparent);
                let transparent = if last_sharer.is_some() { TRANSPARENT } else { stored };
                is_lost[usize::from(transparent) % COLOURS] = !is_composite;
                if place == own_place && other == cel {
                    times += 1;
                    recolour(&mut values, &is_lost, is_composite);
                }
            }
        }
        let cell = |colour: usize| values[colour].map(|_| cga::in_view(colour as u8, times, is_composite));
        Self { cells: std::array::from_fn(cell), steps }
    }
}
