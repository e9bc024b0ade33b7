//! A saved game: a label, and then the interpreter's data, compressed. `docs/states.md` describes it.

use zerocopy::{FromZeros, IntoBytes, TryFromBytes};

use crate::flat::{List, U16, U32, boxed, flat, offsets};
use crate::sci::game::Game;
use crate::sci::state::data::{Backdrop, Data};
use crate::store::sections::{SectionWriter, Sectioned, Sections, Staging};

const MAGIC: [u8; 4] = *b"SCSV";
/// New fields and new sections leave it as it is.
const FORMAT_VERSION: u8 = 1;
const COMPRESSION_LEVEL: u8 = 1;
/// Later releases may add to the data.
const MOST_DATA: usize = 4 * Data::FOOTPRINT;
/// With its zero, as the games' lists have room for.
pub const NAME_SIZE: usize = 36;

flat! {
    pub struct Label {
        magic: [u8; 4],
        format: u8,
        /// Of all that follows it.
        checksum: U32,
        game: U32,
        /// The game's own number for the save.
        pub number: U16,
        pub name: List<u8, NAME_SIZE>,
        /// The game's own.
        pub version: List<u8, 24>,
        pub room: U16,
        pub score: U16,
        pub most_score: U16,
        pub backdrop: [U16; 2],
    }
}

offsets! {
    Label[89] { magic: 0, format: 4, checksum: 5, game: 9, number: 13, name: 15, version: 53, room: 79, backdrop: 85 }
}

const CHECKED: usize = std::mem::offset_of!(Label, game);

/// Why a save cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum BadSave {
    /// Its checksum is wrong, or it is no save at all.
    #[error("the saved game is damaged")]
    Damaged,
    /// Its format is.
    #[error("the saved game is from a newer version of the core")]
    Newer,
    /// Its game has another hash.
    #[error("the saved game is from another game, or another release of this one")]
    OtherGame,
    /// The game gave another version string.
    #[error("the saved game is from another version of this game")]
    OtherVersion,
}

impl Label {
    pub fn new(number: u16, name: &[u8], version: &[u8]) -> Self {
        let mut label =
            Self { magic: MAGIC, format: FORMAT_VERSION, number: number.into(), ..Self::new_zeroed() };
        label.name.extend(name.iter().copied().take(NAME_SIZE - 1));
        label.version.extend(version.iter().copied());
        label
    }

    /// For an autosave or an undo point.
    pub fn unnamed() -> Self {
        Self::new(0, &[], &[])
    }

    /// Without checking the rest.
    pub fn of(save: &[u8]) -> Option<Self> {
        Self::try_read_from_prefix(save).ok().map(|(label, _)| label).filter(|label| label.magic == MAGIC)
    }

    pub fn backdrop(&self) -> Backdrop {
        let [picture, palette] = self.backdrop;
        Backdrop { picture, palette }
    }
}

pub fn write(game: &Game, data: &Data, mut label: Label) -> Vec<u8> {
    let global = |number| U16::new(data.memory.global(game, number));
    label.game.set(game.hash);
    label.room = global(game.landmarks.room);
    label.score = global(game.landmarks.score);
    label.most_score = global(game.landmarks.most_score);
    label.backdrop = [data.backdrop.picture, data.backdrop.palette];

    let mut copy: Box<Data> = boxed();
    *copy = *data;
    copy.memory.heap.wipe_free_memory();
    copy.memory.flip_scripts(game);
    let mut sections = vec![0; Data::FOOTPRINT];
    SectionWriter::new(&mut sections).add_all(&*copy);
    let packed = miniz_oxide::deflate::compress_to_vec(&sections, COMPRESSION_LEVEL);

    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&label.as_bytes()[CHECKED..]);
    hasher.update(&packed);
    label.checksum.set(hasher.finalize());
    [label.as_bytes(), &packed].concat()
}

/// A `version` of `None` takes any.
pub fn read(game: &Game, save: &[u8], version: Option<&[u8]>) -> Result<Box<Data>, BadSave> {
    let label = Label::of(save).ok_or(BadSave::Damaged)?;
    if label.format > FORMAT_VERSION {
        return Err(BadSave::Newer);
    }
    if label.checksum != crc32fast::hash(&save[CHECKED..]) {
        return Err(BadSave::Damaged);
    }
    if label.game != game.hash {
        return Err(BadSave::OtherGame);
    }
    if version.is_some_and(|version| *Label::new(0, &[], version).version != *label.version) {
        return Err(BadSave::OtherVersion);
    }
    let packed = &save[size_of::<Label>()..];
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, MOST_DATA)
        .map_err(|_| BadSave::Damaged)?;
    let mut sections = Sections::parse(&bytes).ok_or(BadSave::Damaged)?;
    let mut data: Box<Data> = boxed();
    *data = *Staging::default().assemble(&mut sections).map_err(|_| BadSave::Damaged)?;
    data.memory.flip_scripts(game);
    Ok(data)
}
