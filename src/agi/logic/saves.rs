//! Saving a game to a slot, and restoring one.

use zerocopy::FromZeros;

use super::interpreter::{Flow, Interpreter};
use crate::agi::objects::cost;
use crate::agi::save::envelope::{self, BadSave, Envelope};
use crate::agi::save::replay;
use crate::agi::state::{Modal, ObjectFlags, Phase, flag};
use crate::engine::notice::NoticeKind;

impl Interpreter<'_> {
    /// `save.game`. After `set.simple` has named the save, it needs no dialog.
    pub(super) fn save_game(&mut self) -> Flow {
        self.stop_sound();
        self.slots.reread();
        let name = self.state.cycle.automatic_save;
        if !name.is_empty()
            && let Some(slot) = self.slots.named(&name).or(self.slots.first_free())
        {
            self.save_to(slot, &name);
        } else {
            self.ui().open_save_dialog();
        }
        self.charge(cost::SAVE_OR_RESTORE);
        Flow::Changed
    }

    pub(super) fn save_to(&mut self, slot: u8, description: &[u8]) {
        if self.slots.save(self.game, self.state, slot, description).is_err() {
            self.warn_of_slot(
                "The game was not saved, because the save RAM is full. Save over an old game, or give \
                 this game a save file of its own by renaming its zip or folder.",
            );
        }
    }

    /// `restore.game`.
    pub(super) fn restore_game(&mut self) -> Flow {
        self.stop_sound();
        self.slots.reread();
        let name = self.state.cycle.automatic_save;
        if !name.is_empty()
            && let Some(slot) = self.slots.named(&name)
        {
            self.restore_from(slot);
        } else {
            self.ui().open_restore_dialog();
        }
        self.charge(cost::SAVE_OR_RESTORE);
        Flow::Changed
    }

    /// Opens the restore dialog when no script has asked for it.
    pub(super) fn offer_saves(&mut self) {
        self.slots.reread();
        self.ui().open_restore_dialog();
    }

    pub(super) fn restore_from(&mut self, slot: u8) {
        let save = self.slots.get(slot).to_vec();
        if let Err(why) = self.restore(&save) {
            let shown_number = u16::from(slot) + 1;
            self.warn_of_slot(&format!("The game in slot {shown_number} cannot be restored: {why}."));
        }
    }

    fn warn_of_slot(&mut self, text: &str) {
        self.notices.add(NoticeKind::Warning, text.bytes());
        self.ui().show_notice(Modal::SlotNotice, text);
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
        state.cycle.phase = Phase::Logic;
        self.clear_fault();
        self.rebuild_room(&envelope);

        self.ui().cancel_line();
        self.ui().leave_text_mode();
        self.state.scene.visible = true;
        self.report_hardware();
        self.set_flag(flag::RESTORED);
        self.state.cycle.controllers.clear();
        self.forget_unread_text();
        self.state.menus.enable_all();
        if self.state.cycle.phase != Phase::Faulted {
            self.reenter();
        }
        Ok(())
    }

    /// Draws the picture while the objects are out of it, and then puts them back.
    fn rebuild_room(&mut self, envelope: &Envelope) {
        let mut saved_flags = [ObjectFlags::empty(); 256];
        for (number, object) in (0..=u8::MAX).zip(&mut self.state.objects) {
            saved_flags[usize::from(number)] = object.flags();
            object.number = number;
            object.clear(ObjectFlags::DRAWN);
        }
        self.state.scene.visible = false;
        self.replay_log();
        self.restore_scan_starts(envelope);
        for (number, flags) in (0..=self.state.scene.last_object).zip(saved_flags) {
            let view = self.object(number).view;
            if self.state.loaded.views.contains(&view) || flags.contains(ObjectFlags::SHOWN) {
                self.stage().set_view(number, view);
            }
            self.stage().reinstate(number, flags);
        }
    }

    fn replay_log(&mut self) {
        let recording_was_off = self.is_set(flag::NO_RECORDING);
        self.set_flag(flag::NO_RECORDING);
        let pairs = self.state.loaded.replay;
        let length = usize::from(self.state.globals.replay_length);
        for step in replay::steps(&pairs[..length]) {
            if self.perform(step) == Flow::Changed {
                break;
            }
        }
        self.state.memory.flags.put(flag::NO_RECORDING, recording_was_off);
    }

    /// The original leaves logic 0 starting where it did before the restore.
    fn restore_scan_starts(&mut self, envelope: &Envelope) {
        let loaded = &mut self.state.loaded;
        for (logic, start) in envelope.scan_starts() {
            if logic != 0 && loaded.logics.contains(&logic) {
                loaded.scan_starts[usize::from(logic)] = start;
            }
        }
    }
}
