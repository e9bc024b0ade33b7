//! Turns shapes into the spans that they cover.
//!
//! All of it is integer arithmetic, so that every platform builds the same bytes.

use super::geometry::{PicturePoint, RowSpan, StampFacing, hash};

/// A straight piece of a path.
#[derive(Clone, Copy)]
struct PathSegment {
    from: PicturePoint,
    to: PicturePoint,
}

impl PathSegment {
    /// In steps of one pixel, straight or diagonal.
    fn length(self) -> i32 {
        let across = (self.to.x - self.from.x).abs();
        let down = (self.to.y - self.from.y).abs();
        across.max(down)
    }

    /// The point `step` of `steps` along it, rounded to the nearest pixel.
    fn point_at(self, step: i32, steps: i32) -> PicturePoint {
        let Self { from, to } = self;
        let part = |distance: i32| (2 * distance * step + steps).div_euclid(2 * steps);
        PicturePoint { x: from.x + part(to.x - from.x), y: from.y + part(to.y - from.y) }
    }

    fn downwards(self) -> Self {
        if self.from.y < self.to.y { self } else { Self { from: self.to, to: self.from } }
    }
}

fn segments(path: &[PicturePoint]) -> impl Iterator<Item = PathSegment> {
    path.iter().zip(path.iter().skip(1)).map(|(&from, &to)| PathSegment { from, to })
}

/// A repeatable random number from `-amount` to `amount`.
fn jitter(x: i32, y: i32, amount: i32) -> i32 {
    hash(x, y) % (2 * amount + 1) - amount
}

/// Breaks a path into short pieces that wander by up to `roughness` rows, and half as many columns.
fn roughen(path: &[PicturePoint], roughness: i32) -> Vec<PicturePoint> {
    if roughness == 0 {
        return path.to_vec();
    }
    let piece_length = 2 + roughness;
    let roughness_across = (roughness + 1) / 2;
    let mut rough = Vec::new();
    rough.extend(path.first());
    for segment in segments(path) {
        let pieces = segment.length() / piece_length;
        for piece in 1..pieces {
            let PicturePoint { x, y } = segment.point_at(piece, pieces);
            rough
                .push(PicturePoint { x: x + jitter(y, x, roughness_across), y: y + jitter(x, y, roughness) });
        }
        rough.push(segment.to);
    }
    rough
}

/// A span for each pixel along a path.
fn outline(path: &[PicturePoint]) -> Vec<RowSpan> {
    let dot = |PicturePoint { x, y }| RowSpan { y, left: x, right: x };
    let mut spans = Vec::new();
    if let Some(&start) = path.first() {
        spans.push(dot(start));
    }
    for segment in segments(path) {
        let steps = segment.length();
        for step in 1..=steps {
            spans.push(dot(segment.point_at(step, steps)));
        }
    }
    spans
}

/// What a closed path encloses: in each row, from one crossing of the path to the next.
fn interior(path: &[PicturePoint]) -> Vec<RowSpan> {
    let mut crossings = Vec::new();
    for edge in segments(path).map(PathSegment::downwards) {
        let rows = edge.to.y - edge.from.y;
        for row in 0..rows {
            crossings.push(edge.point_at(row, rows));
        }
    }
    crossings.sort_unstable_by_key(|crossing| (crossing.y, crossing.x));
    let (pairs, _) = crossings.as_chunks();
    pairs.iter().map(|[entry, exit]| RowSpan { y: entry.y, left: entry.x, right: exit.x }).collect()
}

/// Takes from each span what those before it cover. Some are left empty.
fn remove_overlaps(spans: &mut [RowSpan]) {
    spans.sort_unstable();
    for row in spans.chunk_by_mut(|span, next| span.y == next.y) {
        let mut first_free = i32::MIN;
        for span in row {
            span.left = span.left.max(first_free);
            first_free = first_free.max(span.right + 1);
        }
    }
}

pub fn rect(corner: PicturePoint, opposite: PicturePoint) -> Vec<RowSpan> {
    let left = corner.x.min(opposite.x);
    let right = corner.x.max(opposite.x);
    let top = corner.y.min(opposite.y);
    let bottom = corner.y.max(opposite.y);
    (top..=bottom).map(|y| RowSpan { y, left, right }).collect()
}

pub fn stroke(path: &[PicturePoint], roughness: i32) -> Vec<RowSpan> {
    outline(&roughen(path, roughness))
}

/// A filled polygon, its outline included. No pixel is given twice, since shading adds up.
pub fn polygon(corners: &[PicturePoint], roughness: i32) -> Vec<RowSpan> {
    let mut closed = corners.to_vec();
    closed.extend(corners.first());
    let path = roughen(&closed, roughness);
    let mut spans = interior(&path);
    spans.extend(outline(&path));
    remove_overlaps(&mut spans);
    spans
}

pub fn ellipse(centre: PicturePoint, radii: PicturePoint, roughness: i32) -> Vec<RowSpan> {
    // Half a pixel more on each radius avoids a lone pixel at each pole.
    let width = i64::from(2 * radii.x + 1);
    let height = i64::from(2 * radii.y + 1);
    let mut spans = Vec::new();
    for row in -radii.y..=radii.y {
        // The chord of a circle as tall as the ellipse, which is then stretched to its width.
        let chord_squared = height.pow(2) - i64::from(2 * row).pow(2);
        let row_width = (width.pow(2) * chord_squared).isqrt() / height;
        let reach = (row_width / 2) as i32;
        let y = centre.y + row;
        let left = centre.x - reach;
        let right = centre.x + reach;
        spans.push(RowSpan {
            y,
            left: left + jitter(left, y, roughness),
            right: right + jitter(y, right, roughness),
        });
    }
    spans
}

pub struct ScatteredStamp {
    pub corner: PicturePoint,
    pub facing: StampFacing,
}

/// Random places in a rectangle, from the top down, each facing either way.
pub fn scatter(from: PicturePoint, to: PicturePoint, count: i32) -> Vec<ScatteredStamp> {
    let seed = hash(hash(from.x, from.y), hash(to.x, to.y));
    let mut draws = 0;
    let mut pick_between = |one_end: i32, other_end: i32| {
        let random = hash(seed, draws);
        draws += 1;
        one_end.min(other_end) + random % ((one_end - other_end).abs() + 1)
    };
    let mut stamps = Vec::new();
    for _ in 0..count {
        let x = pick_between(from.x, to.x);
        let y = pick_between(from.y, to.y);
        let facing = if pick_between(0, 1) == 1 { StampFacing::Flipped } else { StampFacing::AsDrawn };
        stamps.push(ScatteredStamp { corner: PicturePoint { x, y }, facing });
    }
    stamps.sort_unstable_by_key(|stamp| (stamp.corner.y, stamp.corner.x, stamp.facing));
    stamps
}
