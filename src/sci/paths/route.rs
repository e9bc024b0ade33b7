//! Heading straight for a goal, going round whatever is in the way, and cutting the corners afterwards.

use super::obstacle::{Crossing, Obstacle, TOUCHING_DISTANCE};
use super::plane::{Line, Point};
use super::polygon::Access;

/// Far more than any room puts in one line. A route ends at the next.
const MOST_OBSTACLES_PASSED: usize = 16;
/// Once this many edges have been tested for short cuts, the rest of a route stays as it is.
const MOST_EDGE_TESTS: usize = 100_000;

/// The start, then each obstacle's entry, corners and exit, then the goal, even where two are the same.
/// It ends early, at the entry, if there is no way round an obstacle.
pub fn route(start: Point, goal: Point, obstacles: &[Obstacle]) -> Vec<Point> {
    let mut points = vec![start];
    let mut ahead: Vec<_> = obstacles.iter().collect();
    let mut line = Line { from: start, to: goal };
    while let Some((index, entry)) = first_met(line, &ahead) {
        let may_pass = obstacles.len() - ahead.len() < MOST_OBSTACLES_PASSED;
        let obstacle = ahead.remove(index);
        let Some(way) = way_round(obstacle, line, entry).filter(|_| may_pass) else {
            points.push(entry_point(obstacle, line, entry));
            return points;
        };
        // The next line is drawn afresh from the rounded exit.
        line.from = way[way.len() - 1];
        points.extend(way);
    }
    points.push(dead_end(line, obstacles).unwrap_or(goal));
    points
}

/// Where the last leg goes back into an obstacle that the route has been round, never to come out.
fn dead_end(line: Line, obstacles: &[Obstacle]) -> Option<Point> {
    obstacles.iter().find_map(|obstacle| {
        let Some(entry) = obstacle.first_entry(line) else {
            // Rounding can leave an exit just outside a container.
            let is_astray = obstacle.access == Access::Contained && obstacle.forbids(line.to);
            return is_astray.then_some(line.from);
        };
        obstacle.last_exit(line, entry).is_none().then(|| entry_point(obstacle, line, entry))
    })
}

fn first_met(line: Line, obstacles: &[&Obstacle]) -> Option<(usize, Crossing)> {
    let entries = obstacles.iter().map(|obstacle| obstacle.first_entry(line));
    let met = entries.enumerate().filter_map(|(index, entry)| Some((index, entry?)));
    met.min_by(|(_, one), (_, other)| one.place.compare(other.place))
}

/// Rounded back towards the line's start. A start that touches the edge is itself the entry.
fn entry_point(obstacle: &Obstacle, line: Line, entry: Crossing) -> Point {
    let touches = obstacle.edge(entry.edge).distance_to(line.from) <= TOUCHING_DISTANCE;
    if touches { line.from } else { line.point_at(entry.place, -line.direction()) }
}

/// Rounded on towards the line's end. An end that touches the edge is itself the exit.
fn exit_point(obstacle: &Obstacle, line: Line, exit: Crossing) -> Point {
    let touches = obstacle.edge(exit.edge).distance_to(line.to) <= TOUCHING_DISTANCE;
    if touches { line.to } else { line.point_at(exit.place, line.direction()) }
}

/// From entry to exit by the shorter side, which is chosen before any corner is cut.
fn way_round(obstacle: &Obstacle, line: Line, entry: Crossing) -> Option<Vec<Point>> {
    let exit = obstacle.last_exit(line, entry)?;
    let first = entry_point(obstacle, line, entry);
    let last = exit_point(obstacle, line, exit);
    let forwards = corners_between(obstacle, entry.edge, exit.edge);
    let mut backwards = corners_between(obstacle, exit.edge, entry.edge);
    backwards.reverse();
    let is_open = |corners: &Vec<Point>| !legs(corners).any(|edge| obstacle.is_closed(edge));
    let open_sides = [forwards, backwards].into_iter().filter(is_open);
    let ways = open_sides.map(|corners| [&[first], &corners[..], &[last]].concat());
    ways.min_by_key(|way| rough_length(way))
}

fn corners_between(obstacle: &Obstacle, from_edge: usize, to_edge: usize) -> Vec<Point> {
    let all = obstacle.corners.len();
    let passed = (to_edge + all - from_edge) % all;
    (1..=passed).map(|step| obstacle.corner(from_edge + step)).collect()
}

fn legs(points: &[Point]) -> impl Iterator<Item = Line> {
    points.windows(2).map(|ends| Line { from: ends[0], to: ends[1] })
}

fn rough_length(points: &[Point]) -> i64 {
    legs(points).map(|leg| leg.direction().rough_length()).sum()
}

/// Goes from each point straight to the last one in sight of it. No point is added.
pub fn cut_corners(route: &[Point], obstacles: &[Obstacle]) -> Vec<Point> {
    let mut tests_left = MOST_EDGE_TESTS;
    let mut kept = Vec::new();
    let mut here = 0;
    while let Some(&from) = route.get(here) {
        kept.push(from);
        let mut next = route.len().max(here + 2) - 1;
        while next > here + 1 && !is_clear(Line { from, to: route[next] }, obstacles, &mut tests_left) {
            next = if tests_left == 0 { here + 1 } else { next - 1 };
        }
        here = next;
    }
    kept
}

/// False too if there are not enough tests left to tell.
fn is_clear(line: Line, obstacles: &[Obstacle], tests_left: &mut usize) -> bool {
    obstacles.iter().all(|obstacle| {
        *tests_left = tests_left.saturating_sub(obstacle.corners.len());
        *tests_left > 0 && !obstacle.is_crossed_by(line)
    })
}
