//! Steering ego along a route, a step at a time.

use super::route::{RouteGoal, find_route};
use super::run::Run;
use super::situation::{has_control, is_resting};
use crate::agi::objects::routes::{RouteMove, RoutePoint};
use crate::agi::state::{FRAMES_PER_TICK, Modal, State, var};

/// How many steps may go wrong before a walk is given up.
const MAX_STUMBLES: usize = 100;

/// The walk also ends when the game changes the room or takes ego over, as doors do.
pub fn walk(run: &mut Run, goal: RouteGoal) -> Result<(), String> {
    while !(has_control(run.state()) && is_resting(run.state())) {
        run.play_on("the player could walk")?;
    }
    run.must_stop = false;
    if let Err(why) = follow_route(run, goal) {
        let (x, y) = run.state().ego().position();
        let room = run.state().memory[var::ROOM];
        return Err(format!("{why}; ego is at {x} {y} in room {room}"));
    }
    run.must_stop = true;
    run.frame();
    run.settle();
    Ok(())
}

fn follow_route(run: &mut Run, goal: RouteGoal) -> Result<(), String> {
    let room = run.state().memory[var::ROOM];
    let mut progress = RouteProgress::default();
    while progress.stumbles.len() < MAX_STUMBLES {
        if game_took_over(run.state(), room) {
            return Ok(());
        }
        if is_resting(run.state()) {
            let Some(next) = progress.next_move(run, goal)? else { return Ok(()) };
            run.hands.steer(run, next.direction);
        }
        run.play_on("ego arrived")?;
    }
    Err(match goal {
        RouteGoal::Place(_) => "something keeps ego from getting there".into(),
        RouteGoal::Edge { .. } => "ego cannot leave the room that way".into(),
    })
}

/// Whether the game has put an end to a walk that began in `room`.
fn game_took_over(state: &State, room: u8) -> bool {
    let asking = matches!(state.dialog.modal, Modal::StringPrompt | Modal::NumberPrompt);
    let lost_control = is_resting(state) && !has_control(state);
    state.memory[var::ROOM] != room || asking || lost_control
}

#[derive(Default)]
struct RouteProgress {
    /// The moves that are left. The one being made is the last.
    route: Vec<RouteMove>,
    /// The moves that did not take ego where they should have.
    stumbles: Vec<RouteMove>,
    /// For how many frames between cycles the move has been tried.
    stood: u32,
}

impl RouteProgress {
    /// The move to make now, by a new route if ego has left the old one. `None` once ego has arrived.
    fn next_move(&mut self, run: &Run, goal: RouteGoal) -> Result<Option<RouteMove>, String> {
        let state = run.state();
        let here = RoutePoint::of(state.ego());

        // A move is over when ego has stepped, or has had time to and has not.
        let overdue = self.stood > frames_to_step(state);
        let finished = self.route.pop_if(|current| current.from != here || overdue);
        self.stood = if finished.is_some() { 0 } else { self.stood + 1 };

        let on_route = self.route.last().is_some_and(|next| next.from == here);
        if !on_route {
            if let Some(stumble) = finished {
                self.stumbles.push(stumble);
            }
            self.route = find_route(run.machine, goal, &self.stumbles)?;
        }
        Ok(self.route.last().copied())
    }
}

/// The frames in which ego is sure to have had two turns to step.
fn frames_to_step(state: &State) -> u32 {
    let frames_a_cycle = u32::from(FRAMES_PER_TICK) * u32::from(state.memory[var::DELAY].max(1));
    let cycles_a_step = u32::from(state.ego().step_time.max(1));
    frames_a_cycle * (cycles_a_step + 1)
}
