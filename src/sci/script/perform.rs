//! Doing a step.

use super::hands::Hands;
use super::run::{Moment, Run};
use super::step::Step;
use crate::engine::{direction, key_code};
use crate::sci::game::selectors::Selector;
use crate::sci::play::situation::Focus;
use crate::script_text::key_events::key_down;

/// Five minutes of play.
const PATIENCE: u32 = 5 * 60 * 60;
/// A character that has not moved for so many frames is blocked.
const FRAMES_BLOCKED: u32 = 60;

/// Why a stretch of a walk has ended.
#[derive(PartialEq)]
enum Halt {
    Arrived,
    Blocked,
    /// The game has changed the room, asked a question, or taken the character over.
    Interrupted,
}

impl Run<'_> {
    pub(super) fn perform(&mut self, hands: Hands, step: &Step) -> Result<(), String> {
        match step {
            Step::Type(line) => {
                self.wait_until(hands, |run| run.check_can_type())?;
                self.act(1, |run| run.enter_line(hands, line))?;
                self.wait_until_line_is_taken();
            }
            Step::Text(text) => self.act(1, |run| run.type_text(hands, text))?,
            Step::Key { key, times } => self.act(*times, |run| run.press_key(hands, *key))?,
            Step::Press { buttons, times } => self.act_surely(*times, |run| run.tap(&[*buttons]))?,
            Step::Hold { buttons, frames } => self.hold(*buttons, *frames),
            Step::Click { is_right, place } => {
                self.act_surely(1, |run| run.click(hands, *is_right, *place))?
            }
            Step::WalkTo(place) => self.walk_to(hands, *place)?,
            Step::WalkOut { direction } => self.walk_out(hands, *direction)?,
            Step::Dismiss => self.wait_until(hands, |run| run.check_has_no_message())?,
            Step::Wait { frames } => self.wait(*frames),
            Step::WaitUntil(condition) => {
                self.wait_until(hands, |run| condition.check(run.machine, &run.told))?
            }
            Step::Expect(condition) => condition.check(self.machine, &self.told)?,
            Step::Screenshot(name) => {
                self.machine.paint();
                (self.observer)(Moment::Screenshot(name), self.machine);
            }
        }
        Ok(())
    }

    /// The game has time to answer after each.
    fn act(&mut self, times: u32, action: impl Fn(&mut Self) -> Result<(), String>) -> Result<(), String> {
        self.told.clear();
        for _ in 0..times {
            action(self)?;
            self.let_answer();
        }
        Ok(())
    }

    fn act_surely(&mut self, times: u32, action: impl Fn(&mut Self)) -> Result<(), String> {
        self.act(times, |run| {
            action(run);
            Ok(())
        })
    }

    fn wait_until_line_is_taken(&mut self) {
        const MOST_WAITS: usize = 30;
        for _ in 0..MOST_WAITS {
            if !self.machine.world.live.events.ends_with_enter() {
                break;
            }
            self.let_answer();
        }
        self.let_answer();
    }

    fn check_can_type(&self) -> Result<(), String> {
        let world = &self.machine.world;
        let can_type =
            world.focus() == Focus::Edit || (world.focus() == Focus::Room && world.takes_commands());
        can_type.then_some(()).ok_or_else(|| "the game takes no line".into())
    }

    fn check_has_no_message(&self) -> Result<(), String> {
        (self.machine.world.focus() != Focus::Message).then_some(()).ok_or_else(|| "a box stays open".into())
    }

    /// It dismisses the messages that open meanwhile.
    fn wait_until(
        &mut self,
        hands: Hands,
        check: impl Fn(&Self) -> Result<(), String>,
    ) -> Result<(), String> {
        let start = self.machine.world.frame();
        while let Err(unmet) = check(self) {
            self.check_is_running().map_err(|why| format!("{unmet}; {why}"))?;
            if self.machine.world.frame().wrapping_sub(start) > PATIENCE {
                return Err(format!("{unmet}, after five minutes"));
            }
            if self.machine.world.focus() == Focus::Message {
                self.press_key(hands, key_down(key_code::ENTER))?;
                self.let_answer();
            }
            self.frame();
        }
        Ok(())
    }

    fn wait_for_control(&mut self, hands: Hands) -> Result<(), String> {
        self.wait_until(hands, |run| {
            run.machine.world.has_control().then_some(()).ok_or_else(|| "the player cannot walk".into())
        })?;
        self.told.clear();
        Ok(())
    }

    /// It dismisses the messages that open meanwhile.
    fn stride(
        &mut self,
        hands: Hands,
        way: u8,
        has_arrived: impl Fn([i32; 2]) -> bool,
    ) -> Result<Halt, String> {
        let room = self.machine.room();
        let mut frames_still = 0;
        self.steer(hands, way);
        let mut halt = Halt::Blocked;
        for _ in 0..PATIENCE {
            let before = self.machine.ego();
            self.frame();
            if self.machine.world.focus() == Focus::Message {
                self.press_key(hands, key_down(key_code::ENTER))?;
                continue;
            }
            frames_still = if self.machine.ego() == before { frames_still + 1 } else { 0 };
            halt = match self.machine.ego() {
                _ if self.machine.room() != room || !self.machine.world.has_control() => Halt::Interrupted,
                place if has_arrived(place) => Halt::Arrived,
                _ if frames_still > FRAMES_BLOCKED => Halt::Blocked,
                _ => continue,
            };
            break;
        }
        // A key would close a dialog.
        if hands == Hands::Gamepad || self.machine.world.has_control() {
            self.steer(hands, direction::NONE);
        }
        self.let_answer();
        Ok(halt)
    }

    fn stuck(&self) -> String {
        let [x, y] = self.machine.ego();
        format!("the way is blocked at {x} {y} in room {}", self.machine.room())
    }

    /// Across and then down, and again while that leads nearer.
    fn walk_to(&mut self, hands: Hands, goal: [i32; 2]) -> Result<(), String> {
        const MOST_TURNS: usize = 20;
        self.wait_for_control(hands)?;
        let world = &self.machine.world;
        let step_size = |axis| i32::from(world.data.memory.get(&world.game, world.ego(), axis));
        let step_sizes = [Selector::XStep, Selector::YStep].map(step_size);
        let mut is_blocked = [false; 2];
        for axis in [0, 1].repeat(MOST_TURNS) {
            let start = self.machine.ego();
            let is_there = [0, 1].map(|axis| (goal[axis] - start[axis]).abs() <= step_sizes[axis]);
            if is_there == [true; 2] {
                return Ok(());
            }
            if is_there[axis] || is_blocked[axis] {
                continue;
            }
            let mut step = [0; 2];
            step[axis] = (goal[axis] - start[axis]).signum();
            // The character takes one more step after it is told to stop.
            let reach = step_sizes[axis] * 3 / 2;
            let has_arrived = |place: [i32; 2]| (goal[axis] - place[axis]) * step[axis] <= reach;
            let halt = self.stride(hands, direction::of(step[0], step[1]), has_arrived)?;
            if halt == Halt::Interrupted {
                return Ok(());
            }
            is_blocked[axis] = halt == Halt::Blocked;
            is_blocked[1 - axis] &= self.machine.ego() == start;
        }
        Err(self.stuck())
    }

    fn walk_out(&mut self, hands: Hands, way: u8) -> Result<(), String> {
        self.wait_for_control(hands)?;
        if self.stride(hands, way, |_| false)? == Halt::Blocked { Err(self.stuck()) } else { Ok(()) }
    }
}
