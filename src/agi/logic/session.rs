//! The large changes: starting, a new room, restarting, restoring, and stopping.

use zerocopy::FromZeros;

use super::{Flow, Interpreter};
use crate::agi::game::{HEIGHT, Kind, WIDTH};
use crate::agi::graphics::picture::OPEN_GROUND;
use crate::agi::objects::{EGO, edge};
use crate::agi::save::envelope::{self, BadSave, Envelope};
use crate::agi::save::replay::{self, Step};
use crate::agi::state::{Fault, Modal, ObjectFlags, Phase, Rules, SoundDevice, flag, var};
use crate::engine::notice::NoticeKind;
use crate::screen::colour::{BLACK, WHITE};

const DEFAULT_HORIZON: u16 = 36;
/// The values of the hardware variables: an IBM PC with EGA, and plenty of memory.
const IBM_PC: u8 = 0;
const EGA: u8 = 3;
const FREE_PAGES: u8 = 180;

impl Interpreter<'_> {
    /// Puts the state as it is before a game's first frame.
    pub fn boot(&mut self, rules: Rules) {
        let state = &mut *self.state;
        state.zero();
        state.rules = rules;
        state.scene.background.priority.fill(OPEN_GROUND);
        state.loaded.logics.push(0);
        state.line.cursor_hidden = true;
        let globals = &mut state.globals;
        (globals.input_row, globals.status_row, globals.picture_end_row) = (23.into(), 21.into(), 21.into());
        (globals.reserved, globals.replay_capacity) = (15.into(), 50.into());
        globals.menu_gate.set(true);
        self.ui().set_colours(WHITE, BLACK);
        self.stage().rebuild_layers();
        self.reset_game();
        self.state.memory.flags.set(flag::SOUND_ON);
    }

    /// What starting and restarting share.
    fn reset_game(&mut self) {
        self.stage().abandon_sprites();
        let state = &mut *self.state;
        state.memory.zero();
        state
            .memory
            .item_rooms
            .iter_mut()
            .zip(self.game.items.rooms())
            .for_each(|(room, start)| *room = start);
        state.objects.zero();
        (0..=255).zip(&mut state.objects).for_each(|(number, object)| object.number = number);
        state.scene.last_object = envelope::last_table_object(self.game, state.rules.profile());
        state.loaded.reset();
        state.cycle.controllers.clear();
        state.globals.player_control.set(true);
        state.globals.blocking.set(false);
        state.memory[var::INPUT_LIMIT] = 41;
        state.memory.flags.set(flag::NEW_ROOM);
        self.report_hardware();
    }

    fn report_hardware(&mut self) {
        let (memory, chip) = (&mut self.state.memory, self.state.rules.sound == SoundDevice::ThreeVoice);
        (memory[var::COMPUTER], memory[var::MONITOR], memory[var::FREE_PAGES]) = (IBM_PC, EGA, FREE_PAGES);
        memory[var::VOICES] = if chip { 3 } else { 1 };
        memory.flags.put(flag::HAS_NOISE, chip);
    }

    /// Takes on other options in the middle of a game. The interpreter version stays.
    pub fn change_rules(&mut self, rules: Rules) {
        let old = self.state.rules;
        let rules = Rules { version: old.version, ..rules };
        if rules == old {
            return;
        }
        self.state.rules = rules;
        if rules.sound != old.sound {
            self.stop_sound();
            self.report_hardware();
        }
        self.stage().rebuild_layers();
    }

    pub(super) fn new_room(&mut self, room: u8) -> Flow {
        self.stop_sound();
        self.stage().abandon_sprites();
        let state = &mut *self.state;
        state.events.clear();
        state.cycle.controllers.clear();
        state.cycle.unread_cycles = 0;
        state.controls.mouse.forget_button();
        state.loaded.reset();
        for object in &mut state.objects {
            object.clear(ObjectFlags::SHOWN);
            object.set(ObjectFlags::UPDATING);
            (object.step_size, object.step_time, object.step_countdown) = (1, 1, 1);
            (object.cycle_time, object.cycle_countdown) = (1, 1);
        }
        let (globals, memory, ego) =
            (&mut state.globals, &mut state.memory, &mut state.objects[usize::from(EGO)]);
        (globals.replay_length, globals.horizon) = (0.into(), DEFAULT_HORIZON.into());
        globals.player_control.set(true);
        globals.blocking.set(false);
        (memory[var::PREVIOUS_ROOM], memory[var::ROOM]) = (memory[var::ROOM], room);
        (memory[var::EGO_VIEW], memory[var::FREE_PAGES]) = (ego.view, FREE_PAGES);
        match std::mem::take(&mut memory[var::EGO_EDGE]) {
            edge::TOP => ego.y.set(HEIGHT as i16 - 1),
            edge::RIGHT => ego.x.set(0),
            edge::BOTTOM => ego.y.set(DEFAULT_HORIZON as i16 + 1),
            edge::LEFT => ego.x = WIDTH as i16 - ego.width,
            _ => {}
        }
        memory.flags.set(flag::NEW_ROOM);
        self.note_room(room);
        self.layers.work += 1000;
        if self.perform(Step::LoadLogic(room)) == Flow::Next {
            self.load_trace_logic();
            self.ui().draw_status_line();
            self.ui().draw_input_line();
            self.reenter();
        }
        Flow::Changed
    }

    fn load_trace_logic(&mut self) {
        let logic = self.state.trace.logic;
        if logic != 0 && self.game.logic(logic).is_some() {
            self.load_logic(logic);
        }
    }

    /// Menus, key maps, strings and the screen's layout survive: King's Quest I never sets them up again.
    pub(super) fn restart(&mut self) {
        self.ui().cancel_line();
        let sound_on = self.state.memory.flags.get(flag::SOUND_ON);
        self.reset_game();
        let state = &mut *self.state;
        state.memory.flags.set(flag::RESTARTED);
        state.memory.flags.put(flag::SOUND_ON, sound_on);
        (state.globals.ticks, state.cycle.fault, state.cycle.fault_subject) = (0.into(), Fault::None, 0);
        state.menus.enable_all();
        self.layers.work += 1000;
        self.load_trace_logic();
        self.reenter();
    }

    /// Replaces the game with a save, rebuilds the room from its replay log, and starts logic 0.
    /// A save that is refused changes nothing.
    pub fn restore(&mut self, save: &[u8]) -> Result<(), BadSave> {
        let envelope = Envelope::parse(self.game, save)?;
        self.stop_sound();
        self.ui().close_window();
        self.stage().unanimate_all();
        let state = &mut *self.state;
        state.dialog.zero();
        state.loaded.reset();
        state.scene.last_object = envelope::last_table_object(self.game, state.rules.profile());
        envelope.apply(self.game, state);
        (state.cycle.phase, state.cycle.fault, state.cycle.fault_subject) = (Phase::Logic, Fault::None, 0);

        let mut saved_flags = [ObjectFlags::empty(); 256];
        for ((number, object), flags) in (0..=255).zip(&mut state.objects).zip(&mut saved_flags) {
            (object.number, *flags) = (number, object.flags());
            object.clear(ObjectFlags::DRAWN);
        }
        self.replay(&envelope);
        for (number, flags) in (0..=self.state.scene.last_object).zip(saved_flags) {
            let view = self.state.objects[usize::from(number)].view;
            if self.state.loaded.views.contains(&view) || flags.contains(ObjectFlags::SHOWN) {
                self.stage().set_view(number, view);
            }
            self.stage().reinstate(number, flags);
        }

        self.ui().cancel_line();
        self.ui().leave_text_mode();
        self.state.scene.visible = true;
        self.report_hardware();
        let state = &mut *self.state;
        state.memory.flags.set(flag::RESTORED);
        state.cycle.controllers.clear();
        state.cycle.unread_cycles = 0;
        state.menus.enable_all();
        if state.cycle.phase != Phase::Faulted {
            self.reenter();
        }
        Ok(())
    }

    fn replay(&mut self, envelope: &Envelope) {
        let recording_off = self.state.memory.flags.get(flag::NO_RECORDING);
        self.state.memory.flags.set(flag::NO_RECORDING);
        self.state.scene.visible = false;
        let pairs = self.state.loaded.replay;
        for step in replay::steps(&pairs[..self.state.globals.replay_length.into()]) {
            if self.perform(step) == Flow::Changed {
                break;
            }
        }
        // The original leaves logic 0 starting where it did before the restore.
        let loaded = &mut self.state.loaded;
        for (logic, start) in envelope.scan_starts().filter(|(logic, _)| *logic != 0) {
            if loaded.logics.contains(&logic) {
                loaded.scan_starts[usize::from(logic)] = start;
            }
        }
        self.state.memory.flags.put(flag::NO_RECORDING, recording_off);
    }

    fn stop(&mut self, phase: Phase) {
        self.stop_sound();
        let cycle = &mut self.state.cycle;
        cycle.calls.clear();
        (cycle.phase, cycle.overrunning) = (phase, false);
    }

    pub(super) fn quit(&mut self) {
        self.stop(Phase::Ended);
        self.notices.add(NoticeKind::Quit, []);
    }

    pub(super) fn show_ending(&mut self) {
        self.ui().show_notice(Modal::Ended, "The game has ended.\n\nPress ENTER to play again.");
    }

    /// Stops the game, as the original did with an error number.
    pub(super) fn fault(&mut self, fault: Fault, subject: u8) {
        self.stop(Phase::Faulted);
        (self.state.cycle.fault, self.state.cycle.fault_subject) = (fault, subject);
        self.notices.add(NoticeKind::Fault, self.describe_fault().bytes().filter(u8::is_ascii));
    }

    fn describe_fault(&self) -> String {
        let subject = self.state.cycle.fault_subject;
        let cause = match self.state.cycle.fault {
            Fault::MissingLogic => self.game.why_missing(Kind::Logic, subject).to_string(),
            Fault::MissingPicture => self.game.why_missing(Kind::Picture, subject).to_string(),
            Fault::MissingView => self.game.why_missing(Kind::View, subject).to_string(),
            Fault::CallsTooDeep => format!("calls to logic {subject} nest too deeply"),
            Fault::BadCode | Fault::None => format!("logic {subject} holds a bad instruction"),
        };
        format!("The game cannot go on: {cause}.")
    }

    pub(super) fn show_fault(&mut self) {
        let text = self.describe_fault() + "\n\nPress ENTER to restore.\nPress ESC to restart.";
        self.ui().leave_text_mode();
        self.ui().show_notice(Modal::Fault, &text);
    }
}
