//! The header of a state that is nothing but sections, as the Z-machine's and SCI's are.

use zerocopy::{FromBytes, IntoBytes};

use super::sections::{SectionWriter, Sections};
use crate::flat::{U32, offsets, plain};

plain! {
    struct StateHeader {
        magic: [u8; 4],
        version: U32,
        content: U32,
        /// Of the whole state. A frontend may add padding.
        size: U32,
    }
}

offsets! {
    StateHeader[16] { magic: 0, version: 4, content: 8, size: 12 }
}

/// Why a state cannot be saved or loaded.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum StateError {
    /// The buffer's length, and the length that it should have.
    #[error("the state is cut short: it has {0} of {1} bytes")]
    Short(usize, usize),
    /// It does not start as one of this core's does.
    #[error("this is not a state of the {0} core")]
    NotAState(&'static str),
    /// Its format version.
    #[error("the state is from a newer version of the core (format {0}). Update the core")]
    Newer(u32),
    /// Its game or story has another hash.
    #[error("the state is from another {0}, or another release of this one")]
    OtherContent(&'static str),
    /// The part that holds a value which play cannot reach.
    #[error("the state is damaged: a value is out of range in {0}")]
    OutOfRange(&'static str),
}

pub struct StateFormat {
    pub magic: [u8; 4],
    /// New fields and new sections leave it as it is.
    pub version: u32,
    /// What messages call the core, and what it plays.
    pub core: &'static str,
    pub content: &'static str,
}

impl StateFormat {
    pub const HEADER_SIZE: usize = size_of::<StateHeader>();

    /// Writes the header of a state of some size, and zeroes what lies beyond that.
    pub fn begin<'a>(
        &self,
        hash: u32,
        size: usize,
        out: &'a mut [u8],
    ) -> Result<SectionWriter<'a>, StateError> {
        let length = out.len();
        let (out, padding) = out.split_at_mut_checked(size).ok_or(StateError::Short(length, size))?;
        padding.fill(0);
        let header = StateHeader {
            magic: self.magic,
            version: self.version.into(),
            content: hash.into(),
            size: U32::new(size as u32),
        };
        let (head, sections) = out.split_at_mut(Self::HEADER_SIZE);
        head.copy_from_slice(header.as_bytes());
        Ok(SectionWriter::new(sections))
    }

    /// `usual_size` is that of the states that this build writes.
    pub fn sections_of<'a>(
        &self,
        hash: u32,
        usual_size: usize,
        bytes: &'a [u8],
    ) -> Result<Sections<'a>, StateError> {
        let (header, _) =
            StateHeader::read_from_prefix(bytes).map_err(|_| StateError::Short(bytes.len(), usual_size))?;
        let size = header.size.get() as usize;
        if header.magic != self.magic || header.version == 0 {
            Err(StateError::NotAState(self.core))
        } else if header.version > self.version {
            Err(StateError::Newer(header.version.get()))
        } else if header.content != hash {
            Err(StateError::OtherContent(self.content))
        } else if bytes.len() < size {
            Err(StateError::Short(bytes.len(), size))
        } else {
            bytes
                .get(Self::HEADER_SIZE..size)
                .and_then(Sections::parse)
                .ok_or(StateError::OutOfRange("the sections"))
        }
    }
}
