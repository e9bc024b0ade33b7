//! Which saves a dialog lists, in what order, and which of them is chosen.

use crate::agi::save::envelope;
use crate::agi::state::Dialog;
use crate::few;
use crate::store::kept::{Catalogue, Kept, KeptKind, KeptName, Kinship};

pub const ROWS_ON_PAGE: usize = 12;

#[derive(Clone, Copy)]
pub enum Row<'a> {
    Heading(&'static str),
    Free(KeptName),
    Save(Kept<'a>),
}

pub struct SaveList<'a> {
    pub rows: Vec<Row<'a>>,
    /// The place of the chosen row.
    pub chosen: Option<usize>,
}

impl Row<'_> {
    pub fn name(&self) -> Option<KeptName> {
        match self {
            Self::Heading(_) => None,
            Self::Free(name) => Some(*name),
            Self::Save(kept) => Some(kept.name),
        }
    }

    /// The slot's number, and a sign for whose save it is.
    pub fn mark(&self) -> String {
        let kinship = if let Self::Save(kept) = self { kept.kinship } else { Kinship::SameRelease };
        let slot = self.name().filter(|name| name.kind == KeptKind::Save).map(|name| name.slot.to_string());
        let sign = match kinship {
            Kinship::SameRelease if slot.is_none() => ' ',
            Kinship::SameRelease => '-',
            Kinship::OtherRelease => '*',
            Kinship::Doubtful => '?',
        };
        format!("{:>2} {sign}", slot.unwrap_or_default())
    }

    pub fn description(&self) -> &[u8] {
        if let Self::Save(kept) = self { envelope::description(kept.body) } else { &[] }
    }
}

impl Dialog {
    /// `game` is the running game's hash.
    pub fn chosen_save(&self, game: u32) -> KeptName {
        let release = if self.choice.other_release == 0 { game } else { self.choice.other_release.get() };
        self.choice.kind.named(release, self.selected + 1)
    }
}

impl<'a> SaveList<'a> {
    /// Every slot for saving. For restoring: the slots in use, other releases' saves, and autosaves.
    pub fn new(dialog: &Dialog, catalogue: &'a Catalogue) -> Self {
        let mut list = Self { rows: Vec::new(), chosen: None };
        for slot in catalogue.slots() {
            match catalogue.get(slot) {
                Some(kept) => list.rows.push(Row::Save(kept)),
                None if dialog.is_for_saving() => list.rows.push(Row::Free(slot)),
                None => {}
            }
        }
        if !dialog.is_for_saving() {
            let others = catalogue.of_kind(KeptKind::Save).filter(|kept| !catalogue.is_own(kept.name));
            let is_sure = |kept: &Kept| kept.kinship == Kinship::OtherRelease;
            list.add_group("From another release of this game:", others.clone().filter(is_sure));
            list.add_group("Perhaps from another release:", others.filter(|kept| !is_sure(kept)));
            list.add_group("Autosaves:", catalogue.of_kind(KeptKind::Autosave));
        }
        if !dialog.choice.is_nothing {
            let chosen = dialog.chosen_save(catalogue.game());
            list.chosen = list.rows.iter().position(|row| row.name() == Some(chosen));
        }
        list
    }

    /// Newest first.
    fn add_group(&mut self, heading: &'static str, saves: impl Iterator<Item = Kept<'a>>) {
        let mut saves: Vec<_> = saves.collect();
        few::sort_by_key(&mut saves, |kept| kept.age);
        if !saves.is_empty() {
            self.rows.push(Row::Heading(heading));
        }
        self.rows.extend(saves.into_iter().map(Row::Save));
    }

    pub fn pages(&self) -> usize {
        self.rows.len().div_ceil(ROWS_ON_PAGE)
    }

    /// The rows that can be chosen.
    pub fn names(&self) -> Vec<KeptName> {
        self.rows.iter().filter_map(Row::name).collect()
    }

    pub fn chosen_save(&self) -> Option<Kept<'a>> {
        match self.rows[self.chosen?] {
            Row::Save(kept) => Some(kept),
            Row::Heading(_) | Row::Free(_) => None,
        }
    }
}
