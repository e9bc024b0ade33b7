//! One frame of the interpreter: at most one cycle, in the original's order.

use super::{Interpreter, Watch};
use crate::agi::objects::EGO;
use crate::agi::state::{Call, EventKind, Modal, Motion, Phase, flag, var};
use crate::engine::direction;

impl Interpreter<'_> {
    /// Ticks the timer, then runs until a cycle ends or the game must wait.
    pub fn frame(&mut self) {
        self.tick();
        self.layers.work = 0;
        self.watch.start_frame(self.state.cycle.overrunning);
        loop {
            if self.state.dialog.modal != Modal::None {
                let Some((dialog, outcome)) = self.ui().update() else { return };
                self.finish_modal(&dialog, outcome);
                if dialog.modal == Modal::ConfirmQuit && self.state.cycle.phase == Phase::Ended {
                    return;
                }
                continue;
            }
            match self.state.cycle.phase {
                Phase::Resting if self.cycle_is_due() => self.start_cycle(),
                Phase::Resting => return,
                Phase::Input => self.start_logic(),
                Phase::Logic => match (self.run_logic(), self.state.cycle.phase) {
                    (false, _) => return self.give_up_frame(),
                    (true, Phase::Resting) => return self.end_cycle(),
                    (true, Phase::Ended) => return,
                    (true, _) => {}
                },
                Phase::Faulted => self.show_fault(),
                Phase::Ended => return self.show_ending(),
            }
        }
    }

    fn give_up_frame(&mut self) {
        self.state.cycle.overrunning = Watch::is_overrun(self.layers.work);
        self.state.cycle.unread_cycles = 0;
    }

    fn start_cycle(&mut self) {
        let state = &mut *self.state;
        (state.cycle.phase, state.cycle.pacing) = (Phase::Input, 0);
        state.cycle.controllers.clear();
        state.memory.flags.reset(flag::LINE_ENTERED);
        state.memory.flags.reset(flag::SAID_MATCHED);
        (state.memory[var::KEY], state.memory[var::UNKNOWN_WORD]) = (0, 0);
        if state.menus.requested && (state.globals.menu_gate.is_on() || !state.rules.profile().menu_gate) {
            state.menus.requested = false;
            self.ui().open_menu();
        }
    }

    fn start_logic(&mut self) {
        self.read_events();
        let state = &mut *self.state;
        let ego = &mut state.objects[usize::from(EGO)];
        if state.globals.player_control.is_on() {
            ego.direction = state.memory[var::EGO_DIRECTION];
        } else {
            state.memory[var::EGO_DIRECTION] = ego.direction;
        }
        self.stage().steer_all();
        self.state.cycle.old_sound = self.state.memory.flags.get(flag::SOUND_ON);
        self.enter_logic_0();
    }

    /// The original takes every event, so that a second line in one cycle replaces the first. For
    /// fast typists, what follows a line otherwise waits for the next cycle.
    fn read_events(&mut self) {
        while (self.state.rules.exact() || !self.state.memory.flags.get(flag::LINE_ENTERED))
            && let Some(event) = self.state.events.pop_front()
        {
            let (state, value) = (&mut *self.state, event.value.get());
            let ego = &mut state.objects[usize::from(EGO)];
            match (event.kind, state.globals.controller_for(value)) {
                (EventKind::Controller, _) => state.cycle.controllers.set(value),
                (EventKind::Command, _) => self.ui().enter_offered_line(),
                (EventKind::Key, Some(controller)) => state.cycle.controllers.set(controller),
                (EventKind::Key, None) => {
                    state.memory[var::KEY] = value as u8;
                    if state.globals.input_on.is_on() {
                        self.ui().type_key(value);
                    }
                }
                (EventKind::Direction | EventKind::Steer, _) => {
                    let stops = event.kind == EventKind::Direction && value == ego.direction.into();
                    state.memory[var::EGO_DIRECTION] = if stops { direction::NONE } else { value as u8 };
                    if state.globals.player_control.is_on() {
                        ego.motion = Motion::Normal;
                    }
                }
            }
        }
    }

    fn enter_logic_0(&mut self) {
        let state = &mut *self.state;
        (state.cycle.phase, state.cycle.old_score) = (Phase::Logic, state.memory[var::SCORE]);
        state.cycle.calls.assign([Call { logic: 0, next: state.loaded.scan_starts[0], transient: false }]);
    }

    /// Abandons every call and starts logic 0 again within the cycle, as a new room, a restart and
    /// a restore do.
    pub(super) fn reenter(&mut self) {
        for var in [var::UNKNOWN_WORD, var::OBJECT_AT_EDGE, var::OBJECT_EDGE] {
            self.state.memory[var] = 0;
        }
        self.state.memory.flags.reset(flag::LINE_ENTERED);
        self.enter_logic_0();
    }

    fn end_cycle(&mut self) {
        let state = &mut *self.state;
        state.cycle.overrunning = false;
        state.cycle.unread_cycles = state.cycle.unread_cycles.saturating_sub(1);
        state.objects[usize::from(EGO)].direction = state.memory[var::EGO_DIRECTION];
        let shown = (state.cycle.old_score, state.cycle.old_sound);
        if shown != (state.memory[var::SCORE], state.memory.flags.get(flag::SOUND_ON)) {
            self.ui().draw_status_line();
        }
        let memory = &mut self.state.memory;
        (memory[var::OBJECT_AT_EDGE], memory[var::OBJECT_EDGE]) = (0, 0);
        for flag in [flag::NEW_ROOM, flag::RESTARTED, flag::RESTORED] {
            memory.flags.reset(flag);
        }
        if !self.state.display.text_mode {
            self.stage().update();
        }
    }
}
