//! `AvoidPath`: what each type of polygon does to a start or a goal inside it.

use super::obstacle::Obstacle;
use super::plane::Point;
use super::polygon::{Access, Polygon};
use super::route::{cut_corners, route};

/// The option with which scripts ask how far an arrow key may take an actor.
const BY_KEYBOARD: u16 = 0;

/// The points of a walk from `start` towards `goal`, at least two, without the closing 0x7777.
///
/// Option 0 is for the keyboard: no corner is cut, so the second point is where the first obstacle is met.
/// Every other option gives the path for a click.
pub fn avoid_path(start: Point, goal: Point, polygons: &[Polygon], option: u16) -> Vec<Point> {
    let mut walk = Walk::new(start, goal, polygons, option == BY_KEYBOARD);
    walk.settle_containers();
    walk.drop_those_entered_freely();
    let footing = walk.footing();
    let (target, steps_in) = walk.target();
    let mut path = route(footing, target, &walk.obstacles);
    if !walk.is_by_keyboard {
        path = cut_corners(&path, &walk.obstacles);
    }
    if steps_in && path.last() == Some(&target) {
        path.push(goal);
    }
    walk.join_start(&mut path, footing);
    path
}

struct Walk {
    start: Point,
    goal: Point,
    is_by_keyboard: bool,
    obstacles: Vec<Obstacle>,
}

impl Walk {
    /// The keyboard ignores polygons of total access, and takes those of nearest access for such.
    fn new(start: Point, goal: Point, polygons: &[Polygon], is_by_keyboard: bool) -> Self {
        let mut obstacles: Vec<_> = polygons.iter().filter_map(Obstacle::new).collect();
        if is_by_keyboard {
            obstacles.retain(|obstacle| obstacle.access != Access::Total);
            for obstacle in obstacles.iter_mut().filter(|obstacle| obstacle.access == Access::Nearest) {
                obstacle.access = Access::Total;
            }
        }
        Self { start, goal, is_by_keyboard, obstacles }
    }

    /// A contained polygon bars the way to one who starts clear outside it.
    fn settle_containers(&mut self) {
        for obstacle in &mut self.obstacles {
            let is_container = obstacle.access == Access::Contained;
            if is_container && obstacle.forbids(self.start) && !obstacle.touches(self.start) {
                obstacle.turn_inside_out();
            }
        }
    }

    /// A goal in a polygon of total or nearest access is reached even if another polygon forbids it.
    fn drop_those_entered_freely(&mut self) {
        let (start, goal) = (self.start, self.goal);
        let may_be_entered = |obstacle: &Obstacle| matches!(obstacle.access, Access::Total | Access::Nearest);
        let is_invited =
            self.obstacles.iter().any(|obstacle| may_be_entered(obstacle) && obstacle.forbids(goal));
        self.obstacles.retain(|obstacle| match obstacle.access {
            Access::Total => !obstacle.forbids(start) && !obstacle.forbids(goal),
            Access::Nearest => !(obstacle.forbids(start) && obstacle.forbids(goal)),
            Access::Barred | Access::Contained => !(is_invited && obstacle.forbids(goal)),
        });
    }

    fn forbidding(&self, point: Point) -> Option<&Obstacle> {
        self.obstacles.iter().find(|obstacle| obstacle.forbids(point))
    }

    /// Where the route begins.
    fn footing(&self) -> Point {
        self.forbidding(self.start).map_or(self.start, |obstacle| obstacle.way_out(self.start))
    }

    /// Where the route ends, and whether a last step leads from there to the goal.
    fn target(&self) -> (Point, bool) {
        match self.forbidding(self.goal) {
            None => (self.goal, false),
            // The keyboard keeps its heading, and is stopped by the edge.
            Some(obstacle) if self.is_by_keyboard && obstacle.access == Access::Contained => {
                (self.goal, false)
            }
            Some(obstacle) => (obstacle.way_out(self.goal), obstacle.access == Access::Nearest),
        }
    }

    /// The keyboard's path out of a barred polygon leaves the start out.
    fn join_start(&self, path: &mut Vec<Point>, footing: Point) {
        let Some(obstacle) = self.forbidding(self.start) else { return };
        if obstacle.access == Access::Contained {
            // The start touches the edge, so it counts as being at the footing already.
            let repeats =
                path[1..].iter().take_while(|&&point| point == footing && point != self.goal).count();
            path[..=repeats].fill(self.start);
        } else if !self.is_by_keyboard {
            path.insert(0, self.start);
        }
    }
}
