//! A story as it was published. It never changes.

use super::blorb::{self, Blorb};
use super::error::Unplayable;
use super::header;

/// What version 8 can address.
pub const LARGEST_STORY: usize = 512 * 1024;
const GLULX_MAGIC: &[u8] = b"Glul";

/// What Quetzal knows a story by: its release, serial number and checksum.
pub type StoryId = [u8; 10];

/// A Z-machine story.
#[derive(Clone)]
pub struct StoryFile {
    pub(crate) bytes: Vec<u8>,
    pub(crate) version: u8,
    /// It names the story's states and saves, and is the same however the file is wrapped or padded.
    pub(crate) hash: u32,
    /// From its Blorb, or else its file's name. No state holds it.
    pub(crate) title: String,
    pub(crate) has_picture: bool,
}

impl StoryFile {
    /// From a bare story or a Blorb. `name` is for one that has no title.
    pub(crate) fn parse(bytes: &[u8], name: &str) -> Result<Self, Unplayable> {
        let bare = Blorb { story: bytes, title: None, has_picture: false };
        let Blorb { story, title, has_picture } = blorb::read(bytes).unwrap_or(Ok(bare))?;
        if story.starts_with(GLULX_MAGIC) {
            return Err(Unplayable::Glulx);
        }
        if story.len() < header::SIZE {
            return Err(Unplayable::NotAStory);
        }
        let mut file = Self {
            bytes: story[..story.len().min(LARGEST_STORY)].into(),
            version: story[header::VERSION],
            hash: 0,
            title: title.unwrap_or_else(|| name.into()),
            has_picture,
        };
        file.check()?;
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(&file.id());
        hasher.update(file.body());
        file.hash = hasher.finalize();
        Ok(file)
    }

    fn check(&self) -> Result<(), Unplayable> {
        let dynamic = header::SIZE..=self.dynamic_size();
        let has_tables =
            [header::OBJECTS, header::GLOBALS].iter().all(|&at| dynamic.contains(&self.address(at)));
        let size = self.bytes.len();
        let expected = self.stated_length().max(self.dynamic_size());
        match self.version {
            0 | 9.. => Err(Unplayable::NotAStory),
            _ if !has_tables => Err(Unplayable::NotAStory),
            6 => Err(Unplayable::VersionSix),
            _ if size < expected => Err(Unplayable::CutShort { size, expected }),
            _ if self.address(header::FIRST_INSTRUCTION) >= size => {
                Err(Unplayable::Damaged("its first instruction lies past its end"))
            }
            _ => Ok(()),
        }
    }

    /// Zero past the end.
    pub(crate) fn byte(&self, at: usize) -> u8 {
        self.bytes.get(at).copied().unwrap_or(0)
    }

    pub(crate) fn word(&self, at: usize) -> u16 {
        u16::from_be_bytes([self.byte(at), self.byte(at + 1)])
    }

    /// The byte address that a word holds.
    pub(crate) fn address(&self, at: usize) -> usize {
        self.word(at).into()
    }

    /// Of the memory that the story can change.
    pub(crate) fn dynamic_size(&self) -> usize {
        self.address(header::STATIC_MEMORY)
    }

    pub(crate) fn dynamic_memory(&self) -> &[u8] {
        &self.bytes[..self.dynamic_size()]
    }

    /// Zero in the oldest stories.
    fn stated_length(&self) -> usize {
        let unit = match self.version {
            ..=3 => 2,
            4 | 5 => 4,
            6.. => 8,
        };
        unit * self.address(header::LENGTH)
    }

    /// What follows the header, without the padding of a disk or a download.
    fn body(&self) -> &[u8] {
        const DOS_END_OF_FILE: u8 = 0x1A;
        let end = match self.stated_length() {
            0 => self
                .bytes
                .iter()
                .rposition(|byte| ![0, DOS_END_OF_FILE].contains(byte))
                .map_or(0, |last| last + 1),
            length => length,
        };
        self.bytes.get(header::SIZE..end).unwrap_or_default()
    }

    pub(crate) fn has_right_checksum(&self) -> bool {
        let sum = self.body().iter().fold(0u16, |sum, &byte| sum.wrapping_add(byte.into()));
        sum == self.word(header::CHECKSUM)
    }

    pub(crate) fn id(&self) -> StoryId {
        let release = header::RELEASE..header::RELEASE + 2;
        let serial = header::SERIAL..header::SERIAL + header::SERIAL_SIZE;
        let checksum = header::CHECKSUM..header::CHECKSUM + 2;
        let mut id = StoryId::default();
        for (place, at) in id.iter_mut().zip(release.chain(serial).chain(checksum)) {
            *place = self.bytes[at];
        }
        id
    }
}

/// Such as `release 119 / 880429`.
pub fn release_name(id: &StoryId) -> String {
    let [high, low, serial @ .., _, _] = *id;
    let printable = |byte: u8| if byte.is_ascii_graphic() { char::from(byte) } else { '-' };
    let serial: String = serial.into_iter().map(printable).collect();
    format!("release {} / {serial}", u16::from_be_bytes([high, low]))
}
