//! The places in the logic that give points, an item or a way into a room, and what each of them needs.

use super::clauses::Program;
use super::instructions::Check;
use crate::agi::game::opcodes::{Action, Test};
use crate::agi::state::{CARRIED, Memory, var};

/// No real game comes near these.
const MOST_PRIZES: usize = 3000;
const MOST_GUARDS: usize = 32;

#[derive(Clone, Copy, PartialEq)]
enum Reward {
    /// 0 for a number that only a variable knows.
    Points(u8),
    Item(u8),
    Room(u8),
}

struct Prize {
    reward: Reward,
    /// Those of its tests that cannot be made to hold again, once they have ceased to.
    needs: Vec<Check>,
}

#[derive(Default)]
pub struct Prizes(Vec<Prize>);

impl Prize {
    fn points(&self) -> Option<u8> {
        if let Reward::Points(points) = self.reward { Some(points) } else { None }
    }

    fn is_had(&self, memory: &Memory) -> bool {
        match self.reward {
            Reward::Points(_) => true,
            Reward::Item(item) => memory.item_rooms[usize::from(item)] == CARRIED,
            Reward::Room(room) => memory[var::ROOM] == room,
        }
    }

    /// The tests that keep it from being given twice: for what has not happened yet, or else those that now fail.
    fn latches(&self, after: &Memory) -> Vec<Check> {
        let has_negated = self.needs.iter().any(|check| check.is_negated);
        let is_latch =
            |check: &Check| if has_negated { check.is_negated } else { check.holds_in(after) == Some(false) };
        self.needs.iter().copied().filter(is_latch).collect()
    }

    /// An item that is missing may still be found.
    fn is_open(&self, memory: &Memory) -> bool {
        self.needs.iter().all(|check| check.test == Test::Has || check.holds_in(memory) != Some(false))
    }

    fn is_shut_between(&self, before: &Memory, after: &Memory) -> bool {
        self.needs
            .iter()
            .any(|check| check.holds_in(before) == Some(true) && check.holds_in(after) == Some(false))
    }
}

impl Prizes {
    pub fn add(&mut self, program: &Program, cannot_be_mended: &dyn Fn(&Check) -> bool) {
        for act in &program.acts {
            let reward = match (act.action, act.operands) {
                (Action::AddN, [var::SCORE, points, ..]) => Reward::Points(points),
                (Action::Increment, [var::SCORE, ..]) => Reward::Points(1),
                (Action::AddV, [var::SCORE, ..]) => Reward::Points(0),
                (Action::Get, [item, ..]) => Reward::Item(item),
                (Action::NewRoom, [room, ..]) => Reward::Room(room),
                _ => continue,
            };
            let needs = program.guards(act.clause).take(MOST_GUARDS).filter(cannot_be_mended).collect();
            self.0.push(Prize { reward, needs });
        }
        self.0.truncate(MOST_PRIZES);
    }

    /// Whether a change seems to shut off more than it has earned.
    pub fn are_lost(&self, before: &Memory, after: &Memory) -> bool {
        let open = self.0.iter().filter(|prize| prize.is_open(before));
        let (shut, left): (Vec<_>, Vec<_>) = open.partition(|prize| prize.is_shut_between(before, after));
        // What comes with points, such as the room of a scene, is reckoned with them.
        let comes_with_points =
            |prize: &Prize| shut.iter().any(|it| it.points().is_some() && it.needs == prize.needs);
        let is_missed = |prize: &Prize| {
            !prize.is_had(after)
                && !comes_with_points(prize)
                && left.iter().all(|it| it.reward != prize.reward)
        };
        let earned = after[var::SCORE].wrapping_sub(before[var::SCORE]);
        points_of(&shut, after) > earned.into() || shut.iter().any(|prize| is_missed(prize))
    }
}

/// Awards that are given once by the same test are ways to do one thing, of which the best counts.
fn points_of(prizes: &[&Prize], after: &Memory) -> u32 {
    let mut awards: Vec<(Vec<Check>, u8)> = Vec::new();
    for prize in prizes {
        let Some(points) = prize.points() else { continue };
        let latches = prize.latches(after);
        match awards.iter_mut().find(|(other, _)| *other == latches) {
            Some((_, most)) => *most = points.max(*most),
            None => awards.push((latches, points)),
        }
    }
    awards.iter().map(|&(_, points)| u32::from(points)).sum()
}
