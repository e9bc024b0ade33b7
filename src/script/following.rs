//! Following a game's hints, by way of the script that they come to.

use super::exact;
use super::program::Script;
use crate::agi::hints::Follower;
use crate::agi::machine::Machine;
use crate::agi::state::var;

/// Plays a game by its own hints.
pub struct HintFollower(Follower);

/// A hint that has been followed.
pub struct FollowedHint {
    /// What a player would have been told.
    pub steps: Vec<String>,
    /// The lines of a script that follow it. Their frames count from the start of the game.
    pub script: String,
    /// The points that it has earned, with each award counted the first time only.
    pub points: i32,
    /// It was for points, and not for an item, a room or a change.
    pub is_for_points: bool,
    /// It came with a warning.
    pub has_warning: bool,
    /// The game has done what its copy did.
    pub has_worked: bool,
}

impl HintFollower {
    /// It knows no more of what has been done than the core's menu does.
    pub fn new(machine: &mut Machine) -> Self {
        Self(Follower::new(&machine.question()))
    }

    /// Searches for as long as `has_time` allows, and plays what it finds. `None` if that is nothing.
    pub fn follow(
        &mut self,
        machine: &mut Machine,
        has_time: &mut dyn FnMut() -> bool,
    ) -> Option<FollowedHint> {
        let guidance = self.0.next(&machine.state, has_time)?;
        let script = exact::lines(&guidance.presses) + &format!("at {}\n", guidance.last_frame);
        let played = machine.state.cycle.frame.get();
        let outcome = Script::parse(script.as_bytes()).and_then(|script| script.play_from(played, machine));
        let memory = &machine.state.memory;
        let is_as_foreseen =
            [var::ROOM, var::SCORE].into_iter().all(|var| memory[var] == guidance.memory[var])
                && memory.item_rooms == guidance.memory.item_rooms;
        let charset = machine.game.charset;
        Some(FollowedHint {
            steps: guidance.steps.iter().map(|step| charset.chars(&step.text).collect()).collect(),
            script,
            points: guidance.points,
            is_for_points: guidance.is_for_points,
            has_warning: guidance.has_warning,
            has_worked: outcome.is_ok() && is_as_foreseen,
        })
    }
}
