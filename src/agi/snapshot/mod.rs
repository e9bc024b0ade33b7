//! The save state format: a header, a Sierra save, and sections. `docs/states.md` describes it.

mod header;
mod screen;
mod version_1;

use std::borrow::Cow;

pub use header::StateError;
use header::{BAD_HEADER, FORMAT_VERSION, HEADER_SIZE, MAGIC, StateHeader};
pub use screen::put_sprites_back;
use zerocopy::IntoBytes;

use crate::agi::game::Game;
use crate::agi::objects::Layers;
use crate::agi::save::envelope::{self, Envelope};
use crate::agi::state::{DISPLAY_TAG, State};
use crate::flat::U32;
use crate::store::sections::{BadSections, SectionWriter, Sectioned, Sections, Staging};

const BAD_SECTIONS: StateError = StateError::OutOfRange("the sections");

/// Where the parts of a state lie as this build writes it. That depends on the game alone.
pub struct StateLayout {
    sections_offset: usize,
    size: usize,
}

/// A state whose header has been checked, in today's format version.
pub struct Snapshot<'a> {
    header: StateHeader,
    bytes: Cow<'a, [u8]>,
}

impl StateLayout {
    /// `further` is the bytes of the sections that follow those of [`State`].
    pub fn new(game: &Game, further: usize) -> Self {
        let sections_offset = HEADER_SIZE + envelope::capacity(game).next_multiple_of(16);
        Self { sections_offset, size: sections_offset + State::FOOTPRINT + further }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Writes all but the further sections, for which the result has just the room.
    pub fn write<'a>(
        &self,
        game: &Game,
        state: &State,
        layers: &Layers,
        out: &'a mut [u8],
    ) -> Result<SectionWriter<'a>, StateError> {
        if out.len() < self.size {
            return Err(StateError::Short(out.len(), self.size));
        }
        let (out, padding) = out.split_at_mut(self.size);
        let (out, sections) = out.split_at_mut(self.sections_offset);
        let (head, envelope_room) = out.split_at_mut(HEADER_SIZE);
        padding.fill(0);

        let envelope_length = envelope::encode(game, state, b"Save state", envelope_room);
        envelope_room[envelope_length..].fill(0);
        let header = StateHeader {
            magic: MAGIC,
            version: FORMAT_VERSION.into(),
            envelope_offset: U32::new(HEADER_SIZE as u32),
            envelope_length: U32::new(envelope_length as u32),
            game: game.hash.into(),
            size: U32::new(self.size as u32),
            sections_offset: U32::new(self.sections_offset as u32),
            reserved: U32::ZERO,
        };
        head.copy_from_slice(header.as_bytes());

        let mut writer = SectionWriter::new(sections);
        for section in State::SECTIONS {
            let out = writer.add(section.tag, section.bytes.len());
            out.copy_from_slice(&state.as_bytes()[section.bytes.clone()]);
            if section.tag == DISPLAY_TAG {
                screen::take_sprites_out(game, state, layers, out);
            }
        }
        Ok(writer)
    }
}

impl<'a> Snapshot<'a> {
    pub fn open(game: &Game, layout: &StateLayout, bytes: &'a [u8]) -> Result<Self, StateError> {
        Self::of_game(Some(game.hash), layout, bytes)
    }

    /// Whichever game it is of.
    pub fn open_any(layout: &StateLayout, bytes: &'a [u8]) -> Result<Self, StateError> {
        Self::of_game(None, layout, bytes)
    }

    fn of_game(game: Option<u32>, layout: &StateLayout, bytes: &'a [u8]) -> Result<Self, StateError> {
        let header = StateHeader::read(bytes, game, layout.size)?;
        if header.version == FORMAT_VERSION {
            return Ok(Self { header, bytes: bytes.into() });
        }
        let migrated = version_1::migrate(header, bytes).ok_or(BAD_HEADER)?;
        let header = StateHeader::read(&migrated, game, layout.size)?;
        Ok(Self { header, bytes: migrated.into() })
    }

    pub fn sections(&self) -> Result<Sections<'_>, StateError> {
        let range = self.header.sections_offset.get() as usize..self.header.size.get() as usize;
        let bytes = self.bytes.get(range).ok_or(BAD_HEADER)?;
        Sections::parse(bytes).ok_or(BAD_SECTIONS)
    }

    /// Its game's hash.
    pub fn game(&self) -> u32 {
        self.header.game.get()
    }

    /// The Sierra save inside it.
    pub fn save(&self) -> Result<&[u8], StateError> {
        let room = self.bytes.get(HEADER_SIZE..self.header.sections_offset.get() as usize);
        room.and_then(|room| room.get(..self.header.envelope_length.get() as usize)).ok_or(BAD_HEADER)
    }

    fn envelope(&self, game: &Game) -> Result<Envelope<'_>, StateError> {
        let envelope =
            Envelope::parse(game, self.save()?).ok().filter(|envelope| envelope.items.is_games_own);
        envelope.ok_or(StateError::OutOfRange("the saved game"))
    }

    /// Puts the interpreter's state together and checks it. The envelope rules for what it holds.
    pub fn state<'b>(
        &self,
        game: &Game,
        sections: &mut Sections,
        staging: &'b mut Staging<State>,
    ) -> Result<&'b State, StateError> {
        let envelope = self.envelope(game)?;
        let state = staging.assemble(sections).map_err(|why| match why {
            BadSections::Missing => BAD_SECTIONS,
            BadSections::UnknownValue => StateError::OutOfRange("the interpreter"),
        })?;
        envelope.apply(game, state);
        for (logic, start) in envelope.scan_starts() {
            state.loaded.scan_starts[usize::from(logic)] = start;
        }
        state.check(game).map_err(StateError::OutOfRange)?;
        Ok(state)
    }
}
