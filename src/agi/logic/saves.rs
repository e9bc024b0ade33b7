//! Saving a game to a slot, and what follows a choice in the lists of saves.

use super::interpreter::{Flow, Interpreter};
use crate::agi::objects::cost;
use crate::agi::save::envelope;
use crate::agi::state::{Dialog, Modal};
use crate::agi::ui::room_report;
use crate::engine::notice::NoticeKind;
use crate::store::kept::{Kept, KeptKind, KeptName, Kinship};

impl Interpreter<'_> {
    /// The player's saves that have the description from `set.simple`.
    fn automatic_saves(&self) -> impl Iterator<Item = Kept<'_>> {
        let name = &self.state.cycle.automatic_save[..];
        let saves = self.slots.catalogue().of_kind(KeptKind::Save);
        saves.filter(move |kept| !name.is_empty() && envelope::description(kept.body) == name)
    }

    /// `save.game`. After `set.simple` has named the save, it needs no dialog.
    pub(super) fn save_game(&mut self) -> Flow {
        self.stop_sound();
        self.slots.reread(self.game);
        let name = self.state.cycle.automatic_save;
        let catalogue = self.slots.catalogue();
        let named = self.automatic_saves().map(|kept| kept.name).find(|&slot| catalogue.is_own(slot));
        if !name.is_empty()
            && let Some(slot) = named.or(catalogue.first_free_slot())
        {
            self.save_to(slot, &name);
        } else {
            self.ui().open_save_dialog();
        }
        self.charge(cost::SAVE_OR_RESTORE);
        Flow::Changed
    }

    pub(super) fn save_to(&mut self, slot: KeptName, description: &[u8]) {
        if self.slots.save(self.game, self.state, slot, description).is_err() {
            let report = room_report(self.game, &self.slots.keeper);
            self.notices.add(NoticeKind::Warning, report.sentences());
            self.ui().open_room_report();
        }
    }

    /// `restore.game`.
    pub(super) fn restore_game(&mut self) -> Flow {
        self.stop_sound();
        self.slots.reread(self.game);
        let named = self.automatic_saves().min_by_key(|kept| kept.age);
        match named.map(|kept| (kept.name, kept.kinship)) {
            Some((name, Kinship::Doubtful)) => self.ui().ask_whose_save(name),
            Some((name, _)) => self.restore_from(name),
            None => self.ui().open_restore_dialog(),
        }
        self.charge(cost::SAVE_OR_RESTORE);
        Flow::Changed
    }

    /// Opens the restore dialog when no script has asked for it.
    pub(super) fn offer_saves(&mut self) {
        self.slots.reread(self.game);
        self.ui().open_restore_dialog();
    }

    pub(super) fn chosen_save(&self, dialog: &Dialog) -> KeptName {
        dialog.chosen_save(self.game.hash)
    }

    pub(super) fn restore_from(&mut self, name: KeptName) {
        let Some(kept) = self.slots.catalogue().get(name) else { return };
        let save = kept.body.to_vec();
        match self.restore(&save) {
            Ok(()) if name.kind == KeptKind::Autosave => self.stand_still(),
            Ok(()) => {}
            Err(why) => self.warn_of_slot(&format!("That game cannot be restored: {why}.")),
        }
    }

    /// A save that may be another game's only leaves the list.
    pub(super) fn delete_chosen(&mut self, dialog: &Dialog) {
        let name = self.chosen_save(dialog);
        let catalogue = self.slots.catalogue();
        if !catalogue.get(name).is_some_and(|kept| catalogue.may_be_strangers(&kept)) {
            self.slots.delete(self.game, name);
        } else if let Err(why) = self.slots.disown(self.game, name.game.get()) {
            self.warn_of_slot(&format!("It stays on the list, because {why}."));
            return;
        }
        self.ui().reopen_list(dialog);
    }

    fn warn_of_slot(&mut self, text: &str) {
        self.notices.add(NoticeKind::Warning, text.bytes());
        self.ui().show_notice(Modal::SlotNotice, text);
    }
}
