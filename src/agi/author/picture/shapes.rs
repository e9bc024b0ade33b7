//! Turns shapes into spans: a row, and its first and last columns.
//!
//! All of it is integer arithmetic, so that every platform builds the same bytes.

pub type Point = (i32, i32);

/// A repeatable random number, never negative.
pub fn hash(x: i32, y: i32) -> i32 {
    let mut bits = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2C1B_3C6D);
    }
    (bits >> 8) as i32
}

fn jitter(x: i32, y: i32, amount: i32) -> i32 {
    hash(x, y) % (2 * amount + 1) - amount
}

/// The point `step` of `steps` along a line, rounded to the nearest pixel.
fn between(from: Point, to: Point, step: i32, steps: i32) -> Point {
    let part = |distance: i32| (2 * distance * step + steps).div_euclid(2 * steps);
    (from.0 + part(to.0 - from.0), from.1 + part(to.1 - from.1))
}

fn length(from: Point, to: Point) -> i32 {
    (to.0 - from.0).abs().max((to.1 - from.1).abs())
}

/// Breaks a path into short pieces that wander by up to `amount` rows.
pub fn roughen(path: &[Point], amount: i32) -> Vec<Point> {
    let mut rough = vec![path[0]];
    for pair in path.windows(2) {
        let steps = if amount == 0 { 1 } else { length(pair[0], pair[1]) / (2 + amount) };
        rough.extend((1..steps).map(|step| {
            let (x, y) = between(pair[0], pair[1], step, steps);
            (x + jitter(y, x, (amount + 1) / 2), y + jitter(x, y, amount))
        }));
        rough.push(pair[1]);
    }
    rough
}

pub fn stroke(path: &[Point], mut span: impl FnMut(i32, i32, i32)) {
    span(path[0].1, path[0].0, path[0].0);
    for pair in path.windows(2) {
        let steps = length(pair[0], pair[1]);
        for (x, y) in (1..=steps).map(|step| between(pair[0], pair[1], step, steps)) {
            span(y, x, x);
        }
    }
}

/// Fills a closed path, its outline included. No pixel is given twice, since shading adds up.
pub fn polygon(path: &[Point], mut span: impl FnMut(i32, i32, i32)) {
    let mut crossings = Vec::new();
    for pair in path.windows(2) {
        let (top, bottom) = if pair[0].1 < pair[1].1 { (pair[0], pair[1]) } else { (pair[1], pair[0]) };
        crossings.extend((top.1..bottom.1).map(|y| (y, between(top, bottom, y - top.1, bottom.1 - top.1).0)));
    }
    crossings.sort_unstable();
    let mut spans: Vec<_> = crossings.chunks_exact(2).map(|ends| (ends[0].0, ends[0].1, ends[1].1)).collect();
    stroke(path, |y, left, right| spans.push((y, left, right)));
    spans.sort_unstable();
    for row in spans.chunk_by(|a, b| a.0 == b.0) {
        let mut free = i32::MIN;
        for &(y, left, right) in row {
            span(y, left.max(free), right);
            free = free.max(right + 1);
        }
    }
}

pub fn ellipse(centre: Point, radii: Point, roughness: i32, mut span: impl FnMut(i32, i32, i32)) {
    // Half a pixel more on each radius avoids a lone pixel at each pole.
    let (width, height) = (i64::from(2 * radii.0 + 1), i64::from(2 * radii.1 + 1));
    for row in -radii.1..=radii.1 {
        let reach =
            ((width.pow(2) * (height.pow(2) - i64::from(2 * row).pow(2))).isqrt() / height / 2) as i32;
        let (left, right, y) = (centre.0 - reach, centre.0 + reach, centre.1 + row);
        span(y, left + jitter(left, y, roughness), right + jitter(y, right, roughness));
    }
}

/// Random places in a rectangle, from the top down, each with a coin toss.
pub fn scatter(from: Point, to: Point, count: i32) -> Vec<(Point, bool)> {
    let seed = hash(hash(from.0, from.1), hash(to.0, to.1));
    let pick = |draw, a: i32, b: i32| a.min(b) + hash(seed, draw) % ((a - b).abs() + 1);
    let place = |n| ((pick(3 * n, from.0, to.0), pick(3 * n + 1, from.1, to.1)), pick(3 * n + 2, 0, 1) == 1);
    let mut places: Vec<_> = (0..count).map(place).collect();
    places.sort_unstable_by_key(|&((x, y), flipped)| (y, x, flipped));
    places
}
