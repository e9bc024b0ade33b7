//! A picture's flood fill.

use super::area::{Area, SCREEN, WIDTH};
use super::planes::{Ink, PlaneSet, Planes};

/// Stands in for white in a dither until the fill is done, so that it does not spread over its own work.
const FRESH_WHITE: u8 = 0x1F;

/// It spreads over `white` in the visual plane, or else over 0 in the first that the ink has. The result
/// counts the pixels that it has looked at.
pub fn flood(planes: &mut Planes, bounds: Area, seed: (i32, i32), ink: Ink, white: u8) -> usize {
    let bounds = bounds.within(SCREEN);
    if ink.planes.contains(PlaneSet::VISUAL) {
        if ink.colours == [white; 2] {
            return 0;
        }
        let ink = Ink {
            colours: ink.colours.map(|colour| if colour == white { FRESH_WHITE } else { colour }),
            ..ink
        };
        let spans = spread(planes, bounds, seed, ink, |planes, place| planes.visual[place] == white);
        if white < FRESH_WHITE && ink.colours.contains(&FRESH_WHITE) {
            for &span in &spans {
                planes.recolour(span, |colour| if colour == FRESH_WHITE { white } else { colour });
            }
        }
        return cost(&spans);
    }
    let tested = if ink.planes.contains(PlaneSet::PRIORITY) { PlaneSet::PRIORITY } else { ink.planes };
    let mask = tested.depth_mask();
    if ink.depth() & mask == 0 {
        return 0;
    }
    cost(&spread(planes, bounds, seed, ink, |planes, place| planes.depth[place] & mask == 0))
}

fn cost(spans: &[Area]) -> usize {
    const OF_A_SPAN: usize = 16;
    spans.iter().map(|span| span.width() as usize + OF_A_SPAN).sum()
}

/// The result is the stretches of rows that were filled.
fn spread(
    planes: &mut Planes,
    bounds: Area,
    seed: (i32, i32),
    ink: Ink,
    is_open: impl Fn(&Planes, usize) -> bool,
) -> Vec<Area> {
    let place = |x: i32, y: i32| y as usize * WIDTH + x as usize;
    let mut spans = Vec::new();
    let mut seeds = Vec::from_iter(bounds.contains(seed.0, seed.1).then_some(seed));
    while let Some((x, y)) = seeds.pop() {
        let is_shut = |&x: &i32| !is_open(planes, place(x, y));
        if is_shut(&x) {
            continue;
        }
        let left = (bounds.left..x).rfind(is_shut).map_or(bounds.left, |shut| shut + 1);
        let right = (x..bounds.right).find(is_shut).unwrap_or(bounds.right);
        let span = Area::new(y, left, y + 1, right);
        planes.fill(span, ink);
        spans.push(span);
        for beside in [y - 1, y + 1].into_iter().filter(|&beside| bounds.contains(x, beside)) {
            let mut was_open = false;
            for x in left..right {
                let is_open = is_open(planes, place(x, beside));
                if is_open && !was_open {
                    seeds.push((x, beside));
                }
                was_open = is_open;
            }
        }
    }
    spans
}
