//! Bringing in the DOS saves that lie with a game: each once, and only into its own game.

use super::envelope::{BadSave, Envelope};
use super::slots::Slots;
use crate::agi::game::Game;
use crate::agi::game::extras::DosSave;
use crate::few;
use crate::store::kept::{KeptKind, Kinship, Note};

impl Slots {
    /// Checks that a save file which is said to be this game's can be, and fits a slot.
    pub fn check_foreign(&self, game: &Game, save: &[u8]) -> Result<(), BadSave> {
        Envelope::restorable(game, save)?;
        let fits = save.len() <= self.keeper.owner().longest_save;
        let is_ours = self.traits.judge(game).could_have_written(save);
        if fits && is_ours { Ok(()) } else { Err(BadSave::OtherGame) }
    }

    pub(super) fn import_dos_saves(&mut self, game: &Game) {
        // Those whose own slot is free go first, so that they get it.
        let mut saves: Vec<_> = game.dos_saves.iter().collect();
        few::sort_by_key(&mut saves, |save| self.catalogue().get(self.catalogue().slot(save.slot)).is_some());
        for save in saves {
            let is_new = !self.catalogue().has_note(Note::Imported(crc32fast::hash(&save.bytes)));
            if is_new {
                match self.kinship_of_file(game, save) {
                    Ok(kinship) => self.import(game, save, kinship),
                    Err(why) => log::info!("{} is not offered for restoring: {why}", save.name),
                }
            }
        }
    }

    /// A file beside a zip may be that of any game in the folder, so it must show that it is this one's.
    fn kinship_of_file(&self, game: &Game, save: &DosSave) -> Result<Kinship, BadSave> {
        self.check_foreign(game, &save.bytes)?;
        if !save.is_beside {
            return Ok(Kinship::SameRelease);
        }
        self.traits.judge(game).kinship_of_stray(&save.bytes).ok_or(BadSave::OtherGame)
    }

    fn import(&mut self, game: &Game, DosSave { name, slot, bytes, .. }: &DosSave, kinship: Kinship) {
        let judge = self.traits.judge(game);
        let checksum = crc32fast::hash(bytes);
        let catalogue = self.keeper.catalogue();
        let is_there = catalogue.of_kind(KeptKind::Save).any(|kept| kept.body == bytes);
        if !is_there {
            let own_slot = Some(catalogue.slot(*slot)).filter(|&slot| catalogue.get(slot).is_none());
            let Some(free) = own_slot.or(catalogue.first_free_slot()) else {
                log::warn!("{name} is not offered for restoring: no slot is free");
                return;
            };
            if let Err(why) = self.keeper.import(free, bytes, &judge) {
                log::warn!("{name} is not offered for restoring: {why}");
                return;
            }
            log::info!("{name} is offered for restoring in slot {}", free.slot);
        }
        let doubt = (!is_there && kinship == Kinship::Doubtful).then_some(Note::InDoubt(checksum));
        for note in doubt.into_iter().chain([Note::Imported(checksum)]) {
            if let Err(why) = self.keeper.add_note(note, &judge) {
                log::warn!("{name} may be offered again: {why}");
            }
        }
    }
}
