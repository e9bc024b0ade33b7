//! One frame of the interpreter: at most one cycle, in the original's order.
//!
//! A cycle opens the menu if it was asked for, reads the player's events, steers the objects, runs
//! logic 0, and then moves and shows the objects. A modal or a busy script can spread it over frames.

use super::interpreter::Interpreter;
use super::run::RunEnd;
use super::watch::Watch;
use crate::agi::objects::{EGO, edge};
use crate::agi::state::{Call, Card, Event, EventKind, Modal, Motion, Phase, flag, key, var};
use crate::agi::ui::ClosedDialog;
use crate::engine::direction;

impl Interpreter<'_> {
    /// Ticks the timer, then runs until a cycle ends or the game must wait.
    pub fn frame(&mut self) {
        self.tick();
        self.layers.work = 0;
        self.watch.start_frame(self.state.cycle.overrunning);
        loop {
            if self.state.dialog.modal != Modal::None {
                let Some(ClosedDialog { dialog, outcome }) = self.ui().update() else { return };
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
                Phase::Logic => {
                    if self.run_logic() == RunEnd::Yielded {
                        self.give_up_frame();
                        return;
                    }
                    if self.state.cycle.phase == Phase::Resting {
                        self.end_cycle();
                        return;
                    }
                    if self.state.cycle.phase == Phase::Ended {
                        return;
                    }
                }
                Phase::Restoring => {
                    if self.go_on_restoring() == RunEnd::Yielded {
                        self.give_up_frame();
                        return;
                    }
                }
                Phase::Faulted => self.show_fault(),
                Phase::Ended => {
                    self.show_ending();
                    return;
                }
            }
        }
    }

    fn give_up_frame(&mut self) {
        self.state.cycle.overrunning = Watch::is_overrun(self.layers.work);
        self.forget_unread_text();
    }

    fn start_cycle(&mut self) {
        let cycle = &mut self.state.cycle;
        cycle.phase = Phase::Input;
        cycle.pacing = 0;
        cycle.controllers.clear();
        self.reset_flag(flag::LINE_ENTERED);
        self.reset_flag(flag::SAID_MATCHED);
        self.set_var(var::KEY, 0);
        self.set_var(var::UNKNOWN_WORD, 0);
        if self.state.menus.requested && !self.menu_is_barred() {
            self.state.menus.requested = false;
            self.ui().open_menu();
        }
    }

    /// By `allow.menu`, in the interpreters that have it.
    fn menu_is_barred(&self) -> bool {
        self.state.rules.profile().menu_gate && !self.state.globals.menu_gate.is_on()
    }

    fn start_logic(&mut self) {
        self.read_events();
        if self.state.dialog.modal == Modal::InputBox {
            return;
        }
        if self.state.globals.player_control.is_on() {
            self.object_mut(EGO).direction = self.var(var::EGO_DIRECTION);
        } else {
            self.set_var(var::EGO_DIRECTION, self.object(EGO).direction);
        }
        self.stage().steer_all();
        self.state.cycle.old_sound = self.is_set(flag::SOUND_ON);
        self.enter_logic_0();
    }

    /// The original takes every event, so that a second line in one cycle replaces the first. For
    /// fast typists, what follows a line otherwise waits for the next cycle.
    fn read_events(&mut self) {
        while self.state.rules.exact() || !self.is_set(flag::LINE_ENTERED) {
            if self.state.rules.card == Card::Hercules && self.opens_input_box() {
                self.ui().open_input_box();
                return;
            }
            let Some(event) = self.state.events.pop_front() else { return };
            self.take_event(event);
        }
    }

    /// Whether the next event is a key for the Hercules card's input box, which then takes it. Text that the
    /// core's own help has put on the line opens the box too.
    fn opens_input_box(&mut self) -> bool {
        let state = &mut *self.state;
        if !state.globals.input_on.is_on() {
            return false;
        }
        let next_key = state.events.first().filter(|event| event.kind == EventKind::Key);
        let goes_to_line = |&key: &u16| {
            let has_character = key as u8 != 0;
            key != key::ENTER
                && state.globals.controller_for(key).is_none()
                && (has_character || state.rules.exact())
        };
        if let Some(key) = next_key.map(|event| event.value.get()).filter(goes_to_line) {
            state.memory[var::KEY] = key as u8;
            return true;
        }
        !state.line.text.is_empty() && !state.rules.exact()
    }

    fn take_event(&mut self, event: Event) {
        let value = event.value.get();
        match event.kind {
            EventKind::Key => self.take_key(value),
            EventKind::Controller => self.state.cycle.controllers.set(value),
            EventKind::Command => self.ui().enter_offered_line(),
            EventKind::Direction if value == self.object(EGO).direction.into() => {
                self.steer_ego(direction::NONE)
            }
            EventKind::Direction | EventKind::Steer => self.steer_ego(value as u8),
        }
    }

    fn take_key(&mut self, key: u16) {
        if let Some(controller) = self.state.globals.controller_for(key) {
            self.state.cycle.controllers.set(controller);
            return;
        }
        self.set_var(var::KEY, key as u8);
        if self.state.globals.input_on.is_on() && self.state.rules.card != Card::Hercules {
            self.ui().type_key(key);
        }
    }

    fn steer_ego(&mut self, direction: u8) {
        self.set_var(var::EGO_DIRECTION, direction);
        if self.state.globals.player_control.is_on() {
            self.object_mut(EGO).motion = Motion::Normal;
        }
    }

    fn enter_logic_0(&mut self) {
        let state = &mut *self.state;
        state.cycle.phase = Phase::Logic;
        state.cycle.old_score = state.memory[var::SCORE];
        state.cycle.calls.assign([Call { logic: 0, next: state.loaded.scan_starts[0], transient: false }]);
    }

    /// Abandons every call and starts logic 0 again within the cycle, as a new room, a restart and
    /// a restore do.
    pub(super) fn reenter(&mut self) {
        self.set_var(var::UNKNOWN_WORD, 0);
        self.forget_object_at_edge();
        self.reset_flag(flag::LINE_ENTERED);
        self.enter_logic_0();
    }

    fn end_cycle(&mut self) {
        self.notices.redraws.end_cycle();
        let cycle = &mut self.state.cycle;
        cycle.overrunning = false;
        cycle.unread_cycles = cycle.unread_cycles.saturating_sub(1);
        self.object_mut(EGO).direction = self.var(var::EGO_DIRECTION);
        if self.status_has_changed() {
            self.ui().draw_status_line();
        }
        self.forget_object_at_edge();
        self.reset_flag(flag::NEW_ROOM);
        self.reset_flag(flag::RESTARTED);
        self.reset_flag(flag::RESTORED);
        let ego_flags = self.object(EGO).flags();
        self.state.controls.walk.note_confinement(ego_flags);
        if !self.state.display.text_mode {
            self.stage().update();
        }
    }

    fn status_has_changed(&self) -> bool {
        let cycle = &self.state.cycle;
        cycle.old_score != self.var(var::SCORE) || cycle.old_sound != self.is_set(flag::SOUND_ON)
    }

    fn forget_object_at_edge(&mut self) {
        self.set_var(var::OBJECT_AT_EDGE, 0);
        self.set_var(var::OBJECT_EDGE, edge::NONE);
    }
}
