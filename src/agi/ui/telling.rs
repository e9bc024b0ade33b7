//! Saying what the menus, the inventory and the lists of saves show, for a player who cannot see them.

use super::borrowed::Ui;
use super::save_list::{Row, SaveList};
use crate::agi::save::summary::Summary;
use crate::agi::state::Modal;
use crate::engine::notice::NoticeKind;
use crate::store::kept::{KeptKind, Kinship};

/// With one space between each two words, since labels are padded to line up.
fn tidied(label: &[u8]) -> impl Iterator<Item = u8> {
    let words = label.split(|&byte| byte == b' ').filter(|word| !word.is_empty());
    words.flat_map(|word| b" ".iter().chain(word)).skip(1).copied()
}

impl Ui<'_> {
    /// The open menu's name, and its selected item.
    pub(super) fn tell_menu(&mut self) {
        if let Some(heading) = self.menus.headings.get(usize::from(self.menus.selected)) {
            self.notices.add_heading(tidied(heading.label.text(self.game)).chain(*b" menu"));
        }
        self.tell_menu_item();
    }

    pub(super) fn tell_menu_item(&mut self) {
        let Some(item) = self.menus.open_item(self.menus.selected_place()) else { return };
        let label = item.label.text(self.game);
        let is_rule = label.iter().all(|&byte| byte == b' ' || Some(&byte) == label.trim_ascii().first());
        let (name, remark): (&[u8], &[u8]) = match item.enabled {
            true => (label, b""),
            false if is_rule => (b"Separator", b""),
            false => (label, b", disabled"),
        };
        self.notices.add(NoticeKind::Selection, tidied(name).chain(remark.iter().copied()));
    }

    pub(super) fn tell_inventory(&mut self, heading: &[u8], no_items: &[u8], items: &[u8]) {
        let names = items.iter().map(|&item| self.game.items.name(item));
        let names = names.chain(items.is_empty().then_some(no_items));
        let list = names.flat_map(|name| (*b", ").into_iter().chain(tidied(name))).skip(1);
        self.notices.add_heading(heading.iter().copied().chain(list));
    }

    pub(super) fn tell_item(&mut self, item: u8) {
        self.notices.add(NoticeKind::Selection, tidied(self.game.items.name(item)));
    }

    /// What the open dialog of saves asks, and its chosen line.
    pub(super) fn tell_save_dialog(&mut self) {
        let chosen = SaveList::new(self.dialog, self.saves).chosen_save();
        let heading = match self.dialog.modal {
            Modal::SaveSlots => "Save in which slot?",
            Modal::SaveDescription => "Keep this description, or type one.",
            Modal::RestoreSlots => "Restore which game?",
            Modal::ConfirmRestore => "Is this save from this game?",
            _ if chosen.is_some_and(|kept| self.saves.may_be_strangers(&kept)) => "Hide this save?",
            _ => "Delete this save?",
        };
        self.notices.add_heading(heading.bytes());
        self.tell_save();
    }

    pub(super) fn tell_save(&mut self) {
        let list = SaveList::new(self.dialog, self.saves);
        let Some(row) = list.chosen.map(|place| list.rows[place]) else { return };
        let Some(name) = row.name() else { return };
        let mut line = match name.kind {
            KeptKind::Autosave => b"Autosave: ".into(),
            _ => format!("Slot {}: ", name.slot).into_bytes(),
        };
        match row {
            _ if self.dialog.suggested => line.extend(self.dialog.text.iter()),
            Row::Save(kept) => {
                line.extend(tidied(row.description()));
                for detail in Summary::of_save(kept.body).lines() {
                    line.extend(b". ".iter().chain(detail.as_bytes()));
                }
                line.extend(whose(kept.kinship).bytes());
            }
            Row::Free(_) | Row::Heading(_) => line.extend(b"free"),
        }
        self.notices.add(NoticeKind::Selection, line);
    }
}

fn whose(kinship: Kinship) -> &'static str {
    match kinship {
        Kinship::SameRelease => "",
        Kinship::OtherRelease => ". From another release",
        Kinship::Doubtful => ". Maybe from another game",
    }
}
