//! Chance, angles and distances, with Sierra's rounding. Angles are degrees, clockwise from up.

use crate::sci::game::Version;

pub const RIGHT_ANGLE: i32 = 90;
const HALF_TURN: i32 = 180;
const TURN: i32 = 360;
/// Tables have an entry for every so many degrees, and a straight line between.
const STEP: i32 = 5;
/// In ten-thousandths.
const SINES: [i32; 20] = [
    0, 872, 1736, 2588, 3420, 4226, 5000, 5736, 6428, 7071, 7660, 8192, 8660, 9063, 9397, 9659, 9848, 9962,
    10000, 10000,
];
const TANGENTS: [i32; 10] = [0, 875, 1763, 2679, 3640, 4663, 5774, 7002, 8391, 10000];

fn signed(word: u16) -> i32 {
    (word as i16).into()
}

/// The result is the next seed, and a number from `low` to `high`.
pub fn random(version: Version, seed: u32, low: u16, high: u16) -> (u32, u16) {
    let (next, product) = match version {
        Version::Sci0 => {
            let product = (seed & 0xFFFF) * 0x7C4D;
            (product & 0xFFFF, product)
        }
        Version::Sci11 => {
            let product = seed.wrapping_mul(0x015A_7C4D).wrapping_add(1);
            (product, product)
        }
    };
    // SCI0 takes the bounds without their signs.
    if version == Version::Sci0 && low > high {
        return (next, high);
    }
    let range = u32::from(high.wrapping_sub(low)) + 1;
    (next, low.wrapping_add((((product >> 8 & 0xFFFF) * range) >> 16) as u16))
}

/// Two of Newton's steps, from the root of the middle of the numbers that have as many bits. It may be one too high.
fn root(number: u64) -> i32 {
    let Some(top_bit) = number.checked_ilog2() else { return 0 };
    let middle: u64 = 3 << top_bit >> 1;
    let guess = (middle - 1).isqrt() + 1;
    let improved = |guess: u64| (guess + number / guess) / 2;
    improved(improved(guess)) as i32
}

pub fn square_root(number: i32) -> i32 {
    root(number.unsigned_abs().into())
}

/// With what stands for 1.
fn sine(version: Version, angle: i32) -> (i32, i32) {
    const SCI0_ODDITY: (usize, i32) = (16, 987);
    let angle = angle.rem_euclid(TURN);
    let acute = RIGHT_ANGLE - (angle % HALF_TURN - RIGHT_ANGLE).abs();
    let place = (acute / STEP) as usize;
    let beyond = acute % STEP;
    let (size, one) = match version {
        Version::Sci0 => {
            let entry = |place| if place == SCI0_ODDITY.0 { SCI0_ODDITY.1 } else { (SINES[place] + 5) / 10 };
            (entry(place) + (entry(place + 1) - entry(place)) * beyond / STEP, 1000)
        }
        Version::Sci11 => {
            (SINES[place] + ((SINES[place + 1] - SINES[place]) * beyond + STEP / 2) / STEP, 10000)
        }
    };
    (if angle < HALF_TURN { size } else { -size }, one)
}

pub fn times_sine(version: Version, angle: i32, factor: i32) -> i32 {
    let (sine, one) = sine(version, angle);
    factor * sine / one
}

pub fn over_sine(version: Version, angle: i32, dividend: i32) -> i32 {
    let (sine, one) = sine(version, angle);
    (dividend * one).checked_div(sine).unwrap_or(0)
}

/// Of the angle from the side that is `along` long, in a triangle whose other side is `aside`.
fn arctangent(aside: i32, along: i32) -> i32 {
    if aside > along {
        return RIGHT_ANGLE - arctangent(along, aside);
    }
    let tangent = (10000 * aside).checked_div(along).unwrap_or(0);
    let place = TANGENTS.partition_point(|&entry| entry < tangent).saturating_sub(1);
    let span = TANGENTS[place + 1] - TANGENTS[place];
    STEP * place as i32 + (STEP * (tangent - TANGENTS[place]) + span / 2) / span
}

/// From one point to another, each as x and y.
pub fn angle(version: Version, points: [u16; 4]) -> i32 {
    let [from_x, from_y, to_x, to_y] = points.map(signed);
    let across = to_x - from_x;
    let down = to_y - from_y;
    // SCI0 works in grads, and takes a straight line for the arctangent.
    let (acute, half_turn) = match version {
        Version::Sci0 => ((100 * across.abs()).checked_div(across.abs() + down.abs()).unwrap_or(0), 200),
        Version::Sci11 => (arctangent(across.abs(), down.abs()), HALF_TURN),
    };
    let on_right = if down > 0 { half_turn - acute } else { acute };
    let angle = if across < 0 { 2 * half_turn - on_right } else { on_right };
    if version == Version::Sci0 { angle - (angle + 9) / 10 } else { angle }
}

pub fn angle_from_east(version: Version, points: [u16; 4]) -> i32 {
    (angle(version, points) - RIGHT_ANGLE).rem_euclid(TURN)
}

/// Rows count for more, by the angle at which the picture is seen.
pub fn distance(version: Version, points: [u16; 4], perspective: u16) -> i32 {
    let [from_x, from_y, to_x, to_y] = points.map(signed);
    let across = i64::from(to_x - from_x);
    let down = i64::from(over_sine(version, signed(perspective) + RIGHT_ANGLE, to_y - from_y));
    root((across * across + down * down).unsigned_abs())
}
