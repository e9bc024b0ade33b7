//! Steering ego along a route, a step at a time.

use super::route::{Goal, Map, Move};
use super::run::{Run, has_control, is_resting};
use crate::agi::objects::EGO;
use crate::agi::state::{Modal, State, var};

/// How many steps may go wrong before a walk is given up.
const MAX_STUMBLES: usize = 100;

fn position(state: &State) -> (i32, i32) {
    state.objects[usize::from(EGO)].position()
}

/// The frames in which ego is sure to have had two turns to step.
fn frames_to_step(state: &State) -> u32 {
    let (delay, step_time) = (state.memory[var::DELAY], state.objects[usize::from(EGO)].step_time);
    3 * u32::from(delay.max(1)) * (u32::from(step_time.max(1)) + 1)
}

impl Run<'_> {
    /// The walk also ends when the game changes the room or takes ego over, as doors do.
    pub(super) fn walk(&mut self, goal: Goal) -> Result<(), String> {
        while !(has_control(self.state()) && is_resting(self.state())) {
            self.play_on("the player could walk")?;
        }
        self.must_stop = false;
        self.follow_route(goal).map_err(|why| {
            let ((x, y), room) = (position(self.state()), self.state().memory[var::ROOM]);
            format!("{why}; ego is at {x} {y} in room {room}")
        })?;
        self.must_stop = true;
        self.frames(1);
        self.settle();
        Ok(())
    }

    fn follow_route(&mut self, goal: Goal) -> Result<(), String> {
        let room = self.state().memory[var::ROOM];
        let (mut route, mut stumbles, mut stood) = (Vec::<Move>::new(), Vec::new(), 0);
        while stumbles.len() < MAX_STUMBLES {
            let (state, at) = (self.state(), position(self.state()));
            let asking = matches!(state.dialog.modal, Modal::StringPrompt | Modal::NumberPrompt);
            if state.memory[var::ROOM] != room || asking || is_resting(state) && !has_control(state) {
                return Ok(());
            }
            if is_resting(state) {
                let tried = route.pop_if(|step| step.from != at || stood > frames_to_step(state));
                stood = if tried.is_some() { 0 } else { stood + 1 };
                if route.last().is_none_or(|next| next.from != at) {
                    stumbles.extend(tried);
                    route = Map::new(self.machine, &stumbles).route(goal)?;
                }
                let Some(next) = route.last() else { return Ok(()) };
                self.hands.steer(self, next.direction);
            }
            self.play_on("ego arrived")?;
        }
        Err(match goal {
            Goal::Place(..) => "something keeps ego from getting there".into(),
            Goal::Edge(_) => "ego cannot leave the room that way".into(),
        })
    }
}
