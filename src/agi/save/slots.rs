//! The running game's saves: AGI's side of the [`Keeper`].

use zerocopy::{FromBytes, IntoBytes};

use super::envelope;
use super::kinship::Traits;
use super::summary::Summary;
use crate::agi::game::{Game, title};
use crate::agi::state::State;
use crate::store::fingerprint::{Fingerprint, Identity};
use crate::store::kept::{Catalogue, Judge, Keeper, KeptName, Kinship, Note, Owner};
use crate::store::save_ram::{self, Full};
use crate::store::sections::{self, SectionWriter, Sections, Tag};

const FINGERPRINT_TAG: Tag = *b"GAME";

pub struct Slots {
    pub keeper: Keeper,
    pub(super) traits: Traits,
    /// Room to encode one save.
    scratch: Box<[u8]>,
}

impl Slots {
    pub fn new(game: &Game) -> Self {
        Self::in_ram(game, vec![0; save_ram::SIZE])
    }

    pub fn in_ram(game: &Game, ram: Vec<u8>) -> Self {
        let traits = Traits::of(game);
        let longest_save = envelope::capacity(game);
        let identity = Identity::new(traits.fingerprint, &title::for_save_ram(game));
        let owner = Owner { hash: game.hash, identity, longest_save };
        let mut slots =
            Self { keeper: Keeper::new(owner, ram.into()), traits, scratch: vec![0; longest_save].into() };
        slots.reread(game);
        slots
    }

    pub fn catalogue(&self) -> &Catalogue {
        self.keeper.catalogue()
    }

    /// Notices cheaply when the frontend has put other saves into the RAM.
    pub fn follow_ram(&mut self, game: &Game) {
        self.keeper.follow_ram(&self.traits.judge(game));
    }

    pub fn reread(&mut self, game: &Game) {
        self.keeper.reread(&self.traits.judge(game));
    }

    /// Once the frontend has filled save RAM.
    pub fn start(&mut self, game: &Game) {
        self.keeper.sign(&self.traits.judge(game));
        self.import_dos_saves(game);
    }

    pub fn save(
        &mut self,
        game: &Game,
        state: &State,
        slot: KeptName,
        description: &[u8],
    ) -> Result<(), Full> {
        let length = envelope::encode(game, state, description, &mut self.scratch);
        self.keeper.save(slot, &self.scratch[..length], &self.traits.judge(game))
    }

    /// Puts a whole save file into a slot.
    pub fn put(&mut self, game: &Game, slot: KeptName, save: &[u8]) -> Result<(), Full> {
        self.keeper.save(slot, save, &self.traits.judge(game))
    }

    /// The result is its sequence.
    pub fn autosave(&mut self, game: &Game, state: &State, replaced: Option<KeptName>) -> Result<u32, Full> {
        let description = Summary::of_play(&state.memory, &state.globals).description();
        let length = envelope::encode(game, state, &description, &mut self.scratch);
        self.keeper.autosave(&self.scratch[..length], replaced, &self.traits.judge(game))
    }

    pub fn delete(&mut self, game: &Game, name: KeptName) {
        self.keeper.delete(name, &self.traits.judge(game));
    }

    /// Takes the saves of a doubtful release off the list, and leaves them in save RAM.
    pub fn disown(&mut self, game: &Game, release: u32) -> Result<(), Full> {
        self.keeper.add_note(Note::OtherGame(release), &self.traits.judge(game))
    }

    pub fn keep_sticks(&mut self, game: &Game, calibration: &[u8]) -> Result<(), Full> {
        self.keeper.keep_sticks(calibration, &self.traits.judge(game))
    }

    pub fn keep_map(&mut self, game: &Game, map: &[u8]) -> Result<(), Full> {
        self.keeper.keep_map(map, &self.traits.judge(game))
    }

    /// The bytes that they take in a state.
    pub fn footprint(&self) -> usize {
        sections::footprint(size_of::<Fingerprint>()) + self.keeper.footprint()
    }

    pub fn write_sections(&self, writer: &mut SectionWriter) {
        let fingerprint = self.traits.fingerprint.as_bytes();
        writer.add(FINGERPRINT_TAG, fingerprint.len()).copy_from_slice(fingerprint);
        self.keeper.write_section(writer);
    }

    /// What the game of a state with another hash is to this one. `None` if it is another game.
    pub fn kinship_of_state(&self, game: &Game, sections: &mut Sections, save: &[u8]) -> Option<Kinship> {
        let section = sections.find(FINGERPRINT_TAG).unwrap_or_default();
        let fingerprint = Fingerprint::ref_from_prefix(section).ok().map(|(fingerprint, _)| fingerprint);
        self.traits.judge(game).kinship(fingerprint, &[save])
    }
}
