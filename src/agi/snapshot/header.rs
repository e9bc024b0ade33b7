//! The start of a state, which is the same in every format version, and the ways to be refused.

use zerocopy::FromBytes;

use crate::flat::{U32, offsets, plain};

pub const MAGIC: [u8; 4] = *b"AGIS";
/// New fields and new sections leave it as it is.
pub const FORMAT_VERSION: u32 = 2;
pub const HEADER_SIZE: usize = size_of::<StateHeader>();

plain! {
    pub struct StateHeader {
        pub magic: [u8; 4],
        pub version: U32,
        pub envelope_offset: U32,
        pub envelope_length: U32,
        pub game: U32,
        /// Of the whole state. A frontend may add padding.
        pub size: U32,
        /// Zero in version 1.
        pub sections_offset: U32,
        pub reserved: U32,
    }
}

offsets! {
    StateHeader[32] {
        magic: 0, version: 4, envelope_offset: 8, envelope_length: 12, game: 16, size: 20,
        sections_offset: 24, reserved: 28,
    }
}

/// Why a state cannot be saved or loaded.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StateError {
    /// The buffer's length, and the length that it should have.
    #[error("the state is cut short: it has {0} of {1} bytes")]
    Short(usize, usize),
    /// It does not start as a state does.
    #[error("this is not a state of the AGI core")]
    NotAState,
    /// Its format version.
    #[error("the state is from a newer version of the core (format {0}). Update the core")]
    Newer(u32),
    /// Its game has other resources.
    #[error("the state is from another game, or another release of this one")]
    OtherGame,
    /// The part that holds a value which play cannot reach.
    #[error("the state is damaged: a value is out of range in {0}")]
    OutOfRange(&'static str),
}

pub const BAD_HEADER: StateError = StateError::OutOfRange("the header");

impl StateHeader {
    /// The header of a whole state of a game, or of any, in a version that this build reads.
    /// `usual_size` is for the complaint about bytes that are too few to say their own.
    pub fn read(bytes: &[u8], game: Option<u32>, usual_size: usize) -> Result<Self, StateError> {
        let Ok((header, _)) = Self::read_from_prefix(bytes) else {
            return Err(StateError::Short(bytes.len(), usual_size));
        };
        let size = header.size.get() as usize;
        if header.magic != MAGIC || header.version == 0 {
            Err(StateError::NotAState)
        } else if header.version > FORMAT_VERSION {
            Err(StateError::Newer(header.version.get()))
        } else if game.is_some_and(|game| header.game != game) {
            Err(StateError::OtherGame)
        } else if bytes.len() < size {
            Err(StateError::Short(bytes.len(), size))
        } else if header.envelope_offset != HEADER_SIZE as u32 {
            Err(BAD_HEADER)
        } else {
            Ok(header)
        }
    }
}
