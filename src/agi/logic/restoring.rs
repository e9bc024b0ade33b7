//! Restoring a save: its values are taken at once, and its room is then loaded and drawn again within
//! the frame's budget, as it was in play. Any real room needs only one frame.

use zerocopy::FromZeros;

use super::interpreter::{Flow, Interpreter};
use super::run::RunEnd;
use crate::agi::game::bytecode::{Instruction, instructions};
use crate::agi::game::opcodes::Action;
use crate::agi::objects::{EGO, cost};
use crate::agi::save::envelope::{self, BadSave, Envelope};
use crate::agi::save::replay;
use crate::agi::state::{Card, ObjectFlags, Phase, flag, var};
use crate::engine::direction;
use crate::flat::U16;

impl Interpreter<'_> {
    /// Replaces the game with a save. One that is refused changes nothing.
    pub fn restore(&mut self, save: &[u8]) -> Result<(), BadSave> {
        let envelope = Envelope::restorable(self.game, save)?;
        self.stop_sound();
        self.ui().close_window();
        self.stage().unanimate_all();

        let state = &mut *self.state;
        state.dialog.zero();
        state.loaded.reset();
        state.scene.last_object = envelope::last_table_object(self.game, state.rules.profile());
        envelope.apply(self.game, state);
        state.display.is_text_reversed = false;
        state.cycle.calls.clear();
        state.restoring.is_news = true;
        self.begin_rebuilding();
        self.clear_fault();
        // The original leaves logic 0 starting where it did before the restore.
        for (logic, start) in envelope.scan_starts().filter(|&(logic, _)| logic != 0) {
            self.state.loaded.scan_starts[usize::from(logic)] = self.nearest_scan_start(logic, start);
        }
        Ok(())
    }

    /// `toggle.monitor`: takes a CGA into its composite mode or out of it. The logic goes on once the room has
    /// been drawn again.
    pub(super) fn toggle_monitor(&mut self) -> Flow {
        if self.state.rules.card != Card::Cga || self.var(var::ROOM) == 0 {
            return Flow::Next;
        }
        self.stop_sound();
        self.state.display.is_composite = !self.state.display.is_composite;
        self.ui().clear_screen();
        let scan_starts = self.state.loaded.scan_starts;
        self.state.loaded.reset();
        self.state.loaded.scan_starts = scan_starts;
        self.begin_rebuilding();
        self.stage().redraw_all();
        self.charge(cost::SAVE_OR_RESTORE);
        Flow::Changed
    }

    fn begin_rebuilding(&mut self) {
        let state = &mut *self.state;
        state.scene.visible = false;
        state.cycle.phase = Phase::Restoring;
        state.restoring.clear();
        // The picture is drawn while the objects are out of it.
        for (number, object) in (0..=u8::MAX).zip(&mut state.objects) {
            state.restoring.drawn.put(number, object.has(ObjectFlags::DRAWN));
            object.number = number;
            object.clear(ObjectFlags::DRAWN);
        }
    }

    /// In another release a logic's code may have moved, and DOS would start inside an instruction.
    fn nearest_scan_start(&self, logic: u8, saved: U16) -> U16 {
        let Some(logic) = self.game.logic(logic).filter(|_| saved != 0) else { return U16::ZERO };
        let code = instructions(logic.code(), self.game.dialect(self.state.rules.version));
        let starts = code.filter_map(|(at, instruction)| {
            matches!(instruction, Instruction::Action(Action::SetScanStart, _)).then_some(at as u16 + 1)
        });
        starts.min_by_key(|start| start.abs_diff(saved.get())).unwrap_or(0).into()
    }

    /// After a restore to a moment that the player did not choose: ego may have been walking into trouble.
    pub fn stand_still(&mut self) {
        self.state.controls.walk.goal.zero();
        if self.state.globals.player_control.is_on() {
            self.set_var(var::EGO_DIRECTION, direction::NONE);
            self.object_mut(EGO).direction = direction::NONE;
        }
    }

    /// Rebuilds the room until that is done or the budget is spent.
    pub(super) fn go_on_restoring(&mut self) -> RunEnd {
        while self.state.cycle.phase == Phase::Restoring {
            if self.layers.work >= self.watch.budget {
                return RunEnd::Yielded;
            }
            if !self.replay_step() && !self.put_object_back() {
                self.finish_restoring();
            }
        }
        RunEnd::Changed
    }

    /// Gives a restore one frame's budget, and runs no logic.
    pub fn rebuild_room(&mut self) {
        self.layers.work = 0;
        self.watch.start_frame(false);
        self.go_on_restoring();
    }

    /// False at the end of the log.
    fn replay_step(&mut self) -> bool {
        let state = &mut *self.state;
        let log = &state.loaded.replay[..state.globals.replay_length.into()];
        let mut rest = log.get(state.restoring.next_pair.into()..).unwrap_or_default();
        let Some(step) = replay::take_step(&mut rest) else { return false };
        state.restoring.next_pair.set((log.len() - rest.len()) as u16);

        let recording_was_off = self.is_set(flag::NO_RECORDING);
        self.set_flag(flag::NO_RECORDING);
        self.perform(step);
        self.state.memory.flags.put(flag::NO_RECORDING, recording_was_off);
        true
    }

    /// False after the last.
    fn put_object_back(&mut self) -> bool {
        let next = u8::try_from(self.state.restoring.next_object.get()).ok();
        let Some(number) = next.filter(|&number| number <= self.state.scene.last_object) else {
            return false;
        };
        self.state.restoring.next_object += 1;

        let mut flags = self.object(number).flags();
        flags.set(ObjectFlags::DRAWN, self.state.restoring.drawn.get(number));
        let view = self.object(number).view;
        if self.state.loaded.views.contains(&view) || flags.contains(ObjectFlags::SHOWN) {
            self.stage().set_view(number, view);
        }
        self.stage().reinstate(number, flags);
        true
    }

    fn finish_restoring(&mut self) {
        let state = &mut *self.state;
        state.restoring.clear();
        // A logic that the log has not loaded starts afresh.
        for (logic, start) in (0..=u8::MAX).zip(&mut state.loaded.scan_starts) {
            if !state.loaded.logics.contains(&logic) {
                *start = U16::ZERO;
            }
        }
        self.ui().empty_line();
        self.ui().leave_text_mode();
        self.state.scene.visible = true;
        if !self.state.cycle.calls.is_empty() {
            self.state.cycle.phase = Phase::Logic;
            return;
        }
        self.report_hardware();
        self.set_flag(flag::RESTORED);
        self.state.cycle.controllers.clear();
        self.forget_unread_text();
        self.state.menus.enable_all();
        self.reenter();
    }
}
