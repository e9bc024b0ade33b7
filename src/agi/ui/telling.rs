//! Saying what the menus, the inventory and the lists of saves show, for a player who cannot see them.

use super::borrowed::Ui;
use super::save_list::{Row, SaveList};
use crate::agi::save::summary::Summary;
use crate::agi::state::Modal;
use crate::store::kept::{KeptKind, Kinship};

impl Ui<'_> {
    /// The open menu's name, and its selected item.
    pub(super) fn tell_menu(&mut self) {
        if let Some(heading) = self.menus.headings.get(usize::from(self.menus.selected)) {
            self.notices.add_heading(heading.label.text(self.game));
            self.notices.add_words(b" menu");
        }
        self.tell_menu_item();
    }

    pub(super) fn tell_menu_item(&mut self) {
        let Some(item) = self.menus.open_item(self.menus.selected_place()) else { return };
        let label = item.label.text(self.game).trim_ascii();
        let is_rule = !item.enabled && label.iter().all(|byte| Some(byte) == label.first());
        self.notices.add_selection(if is_rule { b"Separator" } else { label });
        if !item.enabled && !is_rule {
            self.notices.add_words(b", disabled");
        }
    }

    pub(super) fn tell_inventory(&mut self, heading: &[u8], no_items: &[u8], items: &[u8]) {
        self.notices.add_heading(heading);
        for (place, &item) in items.iter().enumerate() {
            self.notices.add_words(if place == 0 { b" " } else { b", " });
            self.notices.add_words(self.game.items.name(item).trim_ascii());
        }
        if items.is_empty() {
            self.notices.add_words(b" ");
            self.notices.add_words(no_items);
        }
    }

    /// What the open dialog of saves asks, and its chosen line.
    pub(super) fn tell_save_dialog(&mut self) {
        let chosen = self.saves.get(self.dialog.chosen_save(self.saves.game()));
        let heading = match self.dialog.modal {
            Modal::SaveSlots => "Save in which slot?",
            Modal::SaveDescription => "Keep this description, or type one.",
            Modal::RestoreSlots => "Restore which game?",
            Modal::ConfirmRestore => "Is this save from this game?",
            _ if chosen.is_some_and(|kept| self.saves.may_be_strangers(&kept)) => "Hide this save?",
            _ => "Delete this save?",
        };
        self.notices.add_heading(heading.as_bytes());
        self.tell_save();
    }

    pub(super) fn tell_save(&mut self) {
        let list = SaveList::new(self.dialog, self.saves);
        let Some(row) = list.chosen.map(|place| list.rows[place]) else { return };
        let Some(name) = row.name() else { return };
        let notices = &mut *self.notices;
        match name.kind {
            KeptKind::Autosave => notices.add_selection(b"Autosave: "),
            _ => notices.add_selection(format!("Slot {}: ", name.slot).as_bytes()),
        }
        match row {
            _ if self.dialog.suggested => notices.add_words(&self.dialog.text),
            Row::Save(kept) => {
                notices.add_words(row.description().trim_ascii());
                for detail in &Summary::of_save(kept.body).lines() {
                    notices.add_words(b". ");
                    notices.add_words(detail.as_bytes());
                }
                notices.add_words(whose(kept.kinship).as_bytes());
            }
            Row::Free(_) | Row::Heading(_) => notices.add_words(b"free"),
        }
    }
}

fn whose(kinship: Kinship) -> &'static str {
    match kinship {
        Kinship::SameRelease => "",
        Kinship::OtherRelease => ". From another release",
        Kinship::Doubtful => ". Maybe from another game",
    }
}
