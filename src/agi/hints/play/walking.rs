//! Steering ego with the direction keys.

use super::moves::Quarry;
use super::paths::Paths;
use super::presses::Press;
use super::sandbox::Sandbox;
use super::settling::Vigil;
use super::spots::Walkable;
use super::stance::Stance;
use super::surface::Surface;
use crate::agi::hints::effort;
use crate::agi::objects::distance_between;
use crate::agi::objects::routes::{Marks, RoutePoint};
use crate::agi::state::var;
use crate::engine::direction;
use crate::engine::input::KeyEvent;
use crate::engine::key_code::DIRECTION_KEYS;

/// For how many of its turns ego may get no further, before another way is looked for.
const STALLED_STEPS: u32 = 4;
const MOST_DETOURS: usize = 5;
/// How far ahead ego may find itself on its path, when the game has moved it.
const LOOK_AHEAD: usize = 8;
const LONGEST_CHASE: u32 = 300;
const LONGEST_PUSH: u32 = 200;

fn towards(from: RoutePoint, to: RoutePoint) -> u8 {
    direction::of(to.x - from.x, to.y - from.y)
}

impl Sandbox<'_> {
    pub(super) fn press_direction(&mut self, way: u8) {
        let key = KeyEvent::new(DIRECTION_KEYS[usize::from(way)], true);
        self.press(if self.state.globals.hold_key == 0 { Press::Key(key) } else { Press::Hold(key) });
    }

    pub(super) fn steer(&mut self, way: u8) {
        if self.state.memory[var::EGO_DIRECTION] != way {
            self.press_direction(way);
        }
    }

    /// Goes one cycle in a direction, past any boxes. False if the game has put an end to the walk.
    async fn step(&mut self, vigil: &mut Vigil, way: u8) -> bool {
        const MOST_BOXES: u32 = 100;
        let room = self.room();
        self.steer(way);
        for _ in 0..MOST_BOXES {
            vigil.watch(self).await;
            if self.stance() != Stance::Reads {
                break;
            }
        }
        self.stance() == Stance::Walks && self.room() == room
    }

    fn patience(&self) -> u32 {
        STALLED_STEPS * u32::from(self.ego().step_time.max(1))
    }

    fn is_near(&self, Quarry { object, within }: Quarry) -> bool {
        distance_between(self.ego().centre(), self.state.objects[usize::from(object)].centre())
            < within.into()
    }

    /// False if ego does not get there.
    pub(super) async fn walk(
        &mut self,
        vigil: &mut Vigil,
        floor: &Walkable,
        goal: RoutePoint,
        quarry: Option<Quarry>,
    ) -> bool {
        let mut path = floor.paths.path_to(goal);
        let mut stumbles = Vec::new();
        let mut stalled = 0;
        while !quarry.is_some_and(|quarry| self.is_near(quarry)) {
            let here = self.position();
            let stride = i32::from(self.ego().step_size.max(1));
            let ahead = path.len().saturating_sub(LOOK_AHEAD);
            stalled += 1;
            if let Some(passed) = path[ahead..].iter().position(|place| place.steps_to(here) < stride) {
                path.truncate(ahead + passed);
                stalled = 0;
            }
            let Some(&next) = path.last() else { break };
            if stalled > self.patience() {
                stumbles.push(here.moved(towards(here, next), stride));
                if stumbles.len() > MOST_DETOURS {
                    return false;
                }
                path = self.detour(floor, &stumbles).path_to(goal);
                stalled = 0;
            } else if !self.step(vigil, towards(here, next)).await {
                return false;
            }
        }
        match quarry {
            Some(quarry) => self.chase(vigil, quarry).await,
            None => true,
        }
    }

    fn detour(&mut self, floor: &Walkable, stumbles: &[RoutePoint]) -> Paths {
        let mut surface = Surface::survey(self, true);
        for &place in stumbles {
            surface.marks.add(place, Marks::WALL);
        }
        self.meter.spent += 2 * effort::SWEEP;
        Paths::new(&surface, &floor.patchwork, self.position())
    }

    async fn chase(&mut self, vigil: &mut Vigil, quarry: Quarry) -> bool {
        for _ in 0..LONGEST_CHASE {
            if self.is_near(quarry) {
                break;
            }
            let (x, y) = self.ego().centre();
            let (other_x, other_y) = self.state.objects[usize::from(quarry.object)].centre();
            if !self.step(vigil, direction::of(other_x - x, other_y - y)).await {
                return false;
            }
        }
        true
    }

    /// Goes on in a direction until ego gets no further.
    pub(super) async fn push(&mut self, vigil: &mut Vigil, way: u8) {
        let mut stalled = 0;
        for _ in 0..LONGEST_PUSH {
            let before = self.position();
            if !self.step(vigil, way).await {
                return;
            }
            stalled = if self.position() == before { stalled + 1 } else { 0 };
            if stalled > self.patience() {
                return;
            }
        }
    }

    /// Takes one step in a direction, so as to face it.
    pub(super) async fn turn(&mut self, vigil: &mut Vigil, way: u8) -> bool {
        way == direction::NONE || self.step(vigil, way).await
    }
}
