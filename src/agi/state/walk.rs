//! What the player wants of ego's walking, until the interpreter listens.

use zerocopy::FromZeros;

use super::object::ObjectFlags;
use crate::engine::direction;
use crate::flat::{I16, List, U16, flat, offsets};

/// A route with more turns is found again when these have been walked.
const MAX_LEGS: usize = 32;
const MAX_STUMBLES: usize = 8;

flat! {
    pub struct Walk {
        /// The direction that the pads held in the last frame, and for how many frames they had.
        pub held: u8,
        pub held_for: u8,
        /// The direction that ego should be given when the interpreter next listens.
        pub wanted: u8,
        pub due: bool,
        /// The direction that ego was last given, if letting go should stop it.
        pub steered: u8,
        /// With tap to walk: ego's direction as the tap began.
        pub before_tap: u8,
        /// A dialog, a script or a new room has come between the player and ego.
        pub interrupted: bool,
        pub goal: Goal,
        pub tap: Tap,
        /// The flags with which the last cycle kept ego on land or on water. Ego's own last for one step.
        confinement: U16,
        pub journey: Journey,
    }

    /// Where the player pointed. All zero when ego is not on its way there.
    pub struct Goal {
        pub set: bool,
        /// For the middle of ego's baseline. It may lie off the picture.
        pub point: [I16; 2],
        /// Where ego was before its last step.
        pub last: [I16; 2],
        /// How much has gone wrong since ego last got nearer.
        pub setbacks: u8,
    }

    /// A press that may yet be a tap, or has yet to take its step. All zero when there is none.
    pub struct Tap {
        pub direction: u8,
        pub frames: u8,
        /// The step has gone into the queue.
        pub is_sent: bool,
    }

    /// The way to the goal. All zero until it has been found.
    pub struct Journey {
        /// The one being walked is the last.
        pub legs: List<Leg, MAX_LEGS>,
        /// The legs go all the way.
        pub is_whole: bool,
        /// What follows them, whether or not ego moves: out of the room, or against the thing pointed at.
        pub onward: Leg,
        pub is_pushing: bool,
        /// The fewest steps that any route to this goal has had.
        pub shortest: U16,
        pub stumbles: List<Stumble, MAX_STUMBLES>,
    }

    pub struct Leg {
        pub direction: u8,
        pub steps: u8,
    }

    /// A step that did not take ego where it should have.
    pub struct Stumble {
        pub x: u8,
        pub y: u8,
        pub direction: u8,
    }
}

offsets! {
    Walk[120] {
        held: 0, held_for: 1, wanted: 2, due: 3, steered: 4, before_tap: 5, interrupted: 6, goal: 7, tap: 17,
        confinement: 20, journey: 22,
    }
    Goal[10] { set: 0, point: 1, last: 5, setbacks: 9 }
    Tap[3] { direction: 0, frames: 1, is_sent: 2 }
    Journey[98] { legs: 0, is_whole: 66, onward: 67, is_pushing: 69, shortest: 70, stumbles: 72 }
    Leg[2] { direction: 0, steps: 1 }
    Stumble[3] { x: 0, y: 1, direction: 2 }
}

const CONFINING: ObjectFlags = ObjectFlags::ON_WATER.union(ObjectFlags::ON_LAND);

impl Walk {
    pub fn is_valid(&self) -> bool {
        let Journey { legs, onward, stumbles, .. } = &self.journey;
        let ways = [self.held, self.wanted, self.steered, self.tap.direction, onward.direction];
        let mut ways = ways.into_iter().chain(legs.iter().map(|leg| leg.direction));
        legs.is_valid() && stumbles.is_valid() && ways.all(|way| way <= direction::LAST)
    }

    pub fn want(&mut self, way: u8) {
        self.wanted = way;
        self.due = true;
    }

    pub fn want_nothing(&mut self) {
        self.wanted = direction::NONE;
        self.due = false;
    }

    pub fn forget_goal(&mut self) {
        self.goal.zero();
        self.journey.zero();
    }

    pub fn confinement(&self) -> ObjectFlags {
        ObjectFlags::from_bits_retain(self.confinement.get()) & CONFINING
    }

    pub fn note_confinement(&mut self, ego_flags: ObjectFlags) {
        self.confinement.set((ego_flags & CONFINING).bits());
    }
}

impl Goal {
    pub fn has_started(&self) -> bool {
        self.last != [0, 0]
    }
}

impl Journey {
    /// Keeps as much of a route as fits, from the direction of each step.
    pub fn set_route(&mut self, mut steps: impl Iterator<Item = u8>) {
        let legs = &mut self.legs;
        legs.clear();
        self.is_whole = steps.all(|direction| match legs.last_mut() {
            Some(leg) if leg.direction == direction && leg.steps < u8::MAX => {
                leg.steps += 1;
                true
            }
            _ => legs.push(Leg { direction, steps: 1 }),
        });
        legs.reverse();
    }

    /// The direction of the next step, if there is one.
    pub fn take_step(&mut self) -> Option<u8> {
        self.is_pushing = self.legs.is_empty();
        let leg = self.legs.last_mut().unwrap_or(&mut self.onward);
        leg.steps = leg.steps.checked_sub(1)?;
        let Leg { direction, steps } = *leg;
        if steps == 0 {
            self.legs.pop();
        }
        Some(direction)
    }
}
