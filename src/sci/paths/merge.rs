//! `MergePoly`: the outer boundary of an outline and the polygons that it overlaps.

use super::obstacle::{Crossing, Obstacle};
use super::plane::{Fraction, Line, Point, edges, encloses};
use super::polygon::{Access, Polygon};

/// Once this many pairs of edges have been tested, no more polygons are covered.
const MOST_EDGE_TESTS: usize = 100_000;

/// An outline after it has grown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Merged {
    /// Clockwise, if it covers any polygon.
    pub corners: Vec<Point>,
    /// The places in the list of the polygons that it covers, in rising order.
    pub covered: Vec<usize>,
}

/// Grows an outline to cover each polygon that it overlaps. Any hole between them is filled.
///
/// Contained polygons are left alone: scripts bar the result, and would so bar the whole floor.
pub fn merge(outline: &[Point], polygons: &[Polygon]) -> Merged {
    let mut merged = Merged { corners: outline.to_vec(), covered: Vec::new() };
    let Some(original) = solid(outline) else { return merged };
    let mut work = Work { tests_left: MOST_EDGE_TESTS };
    for (place, polygon) in polygons.iter().enumerate() {
        if let Some(corners) = work.cover(&original, &merged.corners, polygon) {
            merged.corners = corners;
            merged.covered.push(place);
        }
    }
    merged
}

fn solid(corners: &[Point]) -> Option<Obstacle> {
    Obstacle::new(&Polygon { access: Access::Barred, corners: corners.to_vec() })
}

/// Whether any of the first lies inside the second.
fn reaches_into(first: &Obstacle, second: &Obstacle) -> bool {
    let crosses = edges(&first.corners).any(|edge| second.is_crossed_by(edge));
    crosses || first.corners.iter().all(|&corner| encloses(&second.corners, corner))
}

/// A place on the boundary of one of two shapes.
#[derive(Clone, Copy)]
struct Position {
    shape: usize,
    edge: usize,
    place: Fraction,
}

/// The leftmost corner, which must be on the outer boundary.
fn outermost(shapes: [&Obstacle; 2]) -> Option<Position> {
    let corners_of = |shape: usize| (0..shapes[shape].corners.len()).map(move |edge| (shape, edge));
    let (shape, edge) = corners_of(0).chain(corners_of(1)).min_by_key(|&(shape, edge)| {
        let corner = shapes[shape].corner(edge);
        (corner.x, corner.y)
    })?;
    Some(Position { shape, edge, place: Fraction::START })
}

fn next_entry(line: Line, passed: Fraction, other: &Obstacle) -> Option<Crossing> {
    let ahead = other.entries(line).filter(|entry| entry.place.compare(passed).is_ge());
    ahead.min_by(|one, other| one.place.compare(other.place))
}

/// How far along an edge a line crosses it.
fn place_on(edge: Line, line: Line) -> Fraction {
    match line.side_of(edge.from) {
        0 => Fraction::START,
        from_side => Fraction::between(from_side, line.side_of(edge.to)),
    }
}

struct Work {
    tests_left: usize,
}

impl Work {
    fn spend(&mut self, tests: usize) -> Option<()> {
        self.tests_left = self.tests_left.saturating_sub(tests);
        (self.tests_left > 0).then_some(())
    }

    /// The grown outline with one more polygon, if the original outline overlaps that.
    fn cover(&mut self, original: &Obstacle, grown: &[Point], polygon: &Polygon) -> Option<Vec<Point>> {
        if polygon.access == Access::Contained {
            return None;
        }
        let other = Obstacle::new(polygon)?;
        self.spend(2 * original.corners.len() * other.corners.len())?;
        if !reaches_into(original, &other) && !reaches_into(&other, original) {
            return None;
        }
        self.union([&solid(grown)?, &other])
    }

    /// Follows one boundary until it enters the other shape, then that one's, and so on all the way round.
    fn union(&mut self, shapes: [&Obstacle; 2]) -> Option<Vec<Point>> {
        let mut position = outermost(shapes)?;
        let first = shapes[position.shape].corner(position.edge);
        let mut corners = vec![first];
        // Shapes that cross themselves may never lead back.
        let most_steps = 4 * (shapes[0].corners.len() + shapes[1].corners.len());
        for _ in 0..most_steps {
            let line = shapes[position.shape].edge(position.edge);
            let other_shape = 1 - position.shape;
            let other = shapes[other_shape];
            self.spend(other.corners.len())?;
            if let Some(entry) = next_entry(line, position.place, other) {
                corners.push(line.point_at(entry.place, -line.direction()));
                let place = place_on(other.edge(entry.edge), line);
                position = Position { shape: other_shape, edge: entry.edge, place };
            } else if line.to == first {
                return solid(&corners).map(|union| union.corners);
            } else {
                corners.push(line.to);
                position = Position { edge: position.edge + 1, place: Fraction::START, ..position };
            }
        }
        None
    }
}
