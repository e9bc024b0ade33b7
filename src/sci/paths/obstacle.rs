//! The side of a polygon that a path keeps out of, and where a line goes into it and comes out.

use super::plane::{Fraction, Line, Point, Vector, edges, encloses};
use super::polygon::{Access, Polygon};

const FEWEST_CORNERS: usize = 3;
/// A point that is no further from an edge is as good as on it.
pub const TOUCHING_DISTANCE: i64 = 1;

/// A place where a line passes through an obstacle's boundary. To graze it or run along it is not to cross.
#[derive(Clone, Copy)]
pub struct Crossing {
    /// Along the line.
    pub place: Fraction,
    /// At a corner, the edge that starts there.
    pub edge: usize,
}

/// A polygon, wound so that the forbidden side is to the right of every edge.
pub struct Obstacle {
    /// `Contained` if the forbidden side is the outside.
    pub access: Access,
    /// No two neighbours are the same.
    pub corners: Vec<Point>,
    /// Its edges along the picture's border have no floor beside them.
    heeds_border: bool,
}

impl Obstacle {
    /// `None` if there are too few corners to enclose anything.
    pub fn new(polygon: &Polygon) -> Option<Self> {
        let real_edges = edges(&polygon.corners).filter(|edge| edge.from != edge.to);
        let mut corners: Vec<_> = real_edges.map(|edge| edge.from).collect();
        if corners.len() < FEWEST_CORNERS {
            return None;
        }
        let twice_area: i64 = edges(&corners).map(|edge| edge.side_of(corners[0])).sum();
        let forbids_inside = polygon.access != Access::Contained;
        let is_wound_wrongly = if forbids_inside { twice_area < 0 } else { twice_area > 0 };
        if is_wound_wrongly {
            corners.reverse();
        }
        Some(Self { access: polygon.access, corners, heeds_border: forbids_inside })
    }

    /// Makes a contained polygon a barred one.
    pub fn turn_inside_out(&mut self) {
        self.access = Access::Barred;
        self.corners.reverse();
    }

    /// A point on an edge is inside the polygon, whichever side is forbidden.
    pub fn forbids(&self, point: Point) -> bool {
        encloses(&self.corners, point) != (self.access == Access::Contained)
    }

    /// Whether a point is as good as on an edge.
    pub fn touches(&self, point: Point) -> bool {
        edges(&self.corners).any(|edge| edge.distance_to(point) <= TOUCHING_DISTANCE)
    }

    /// Whether one of its edges, in either direction, cannot be walked along.
    pub fn is_closed(&self, edge: Line) -> bool {
        self.heeds_border && edge.is_on_border()
    }

    /// The nearest pixel just clear of it. Of edges that are equally near, the first is taken.
    pub fn way_out(&self, point: Point) -> Point {
        let nearest =
            edges(&self.corners).min_by_key(|&edge| (self.is_closed(edge), edge.distance_to(point)));
        nearest.map_or(point, |edge| edge.nearest_to(point))
    }

    /// Counts on past the last corner.
    pub fn corner(&self, index: usize) -> Point {
        self.corners[index % self.corners.len()]
    }

    /// The edge that starts at a corner.
    pub fn edge(&self, index: usize) -> Line {
        Line { from: self.corner(index), to: self.corner(index + 1) }
    }

    /// Whether a step from a corner lands on the forbidden side.
    fn leads_in(&self, corner: usize, step: Vector) -> bool {
        let arriving = self.edge(corner + self.corners.len() - 1).direction();
        let leaving = self.edge(corner).direction();
        let is_behind_arriving = arriving.cross(step) > 0;
        let is_behind_leaving = leaving.cross(step) > 0;
        let is_hollow = arriving.cross(leaving) < 0;
        if is_hollow {
            is_behind_arriving || is_behind_leaving
        } else {
            is_behind_arriving && is_behind_leaving
        }
    }

    /// Where a line goes in, and where it comes out, at one edge or at that edge's first corner.
    fn crossings_at(&self, index: usize, edge: Line, line: Line) -> (Option<Crossing>, Option<Crossing>) {
        let from_side = line.side_of(edge.from);
        let to_side = line.side_of(edge.to);
        let (place, enters, leaves) = if from_side == 0 {
            let Some(place) = line.foot_of(edge.from) else { return (None, None) };
            let direction = line.direction();
            (place, self.leads_in(index, direction), self.leads_in(index, -direction))
        } else if from_side.signum() == -to_side.signum() {
            let start_side = edge.side_of(line.from);
            let end_side = edge.side_of(line.to);
            if start_side.signum() == end_side.signum() {
                return (None, None);
            }
            (Fraction::between(start_side, end_side), end_side > 0, start_side > 0)
        } else {
            return (None, None);
        };
        let crossing = Crossing { place, edge: index };
        let entry = (enters && !place.is_end()).then_some(crossing);
        let exit = (leaves && !place.is_start()).then_some(crossing);
        (entry, exit)
    }

    /// Where a line goes in, in the order of the edges.
    pub fn entries(&self, line: Line) -> impl Iterator<Item = Crossing> {
        edges(&self.corners)
            .enumerate()
            .filter_map(move |(index, edge)| self.crossings_at(index, edge, line).0)
    }

    fn exits(&self, line: Line) -> impl Iterator<Item = Crossing> {
        edges(&self.corners)
            .enumerate()
            .filter_map(move |(index, edge)| self.crossings_at(index, edge, line).1)
    }

    /// Whether a line goes in or comes out anywhere.
    pub fn is_crossed_by(&self, line: Line) -> bool {
        let mut crossings =
            edges(&self.corners).enumerate().map(|(index, edge)| self.crossings_at(index, edge, line));
        crossings.any(|(entry, exit)| entry.is_some() || exit.is_some())
    }

    /// Where a line first goes in.
    pub fn first_entry(&self, line: Line) -> Option<Crossing> {
        self.entries(line).min_by(|one, other| one.place.compare(other.place))
    }

    /// Where a line last comes out, if it does so after an entry.
    pub fn last_exit(&self, line: Line, entry: Crossing) -> Option<Crossing> {
        let last = self.exits(line).max_by(|one, other| one.place.compare(other.place));
        last.filter(|exit| exit.place.compare(entry.place).is_ge())
    }
}
