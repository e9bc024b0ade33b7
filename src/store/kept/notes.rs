//! Small facts that a game remembers about saves.

const NOTE_SIZE: usize = 5;
/// The oldest note makes way for one more.
const MOST_NOTES: usize = 300;
pub const LONGEST_NOTES: usize = MOST_NOTES * NOTE_SIZE;

#[derive(Clone, Copy)]
pub enum Note {
    /// The save with this checksum has been brought in from a file once.
    Imported(u32),
    /// The save with this checksum was brought in, but may be another game's.
    InDoubt(u32),
    /// The player has said that the game with this hash is another game.
    OtherGame(u32),
}

impl Note {
    /// A number for its kind, and then its subject.
    fn to_bytes(self) -> [u8; NOTE_SIZE] {
        let (kind, subject) = match self {
            Self::Imported(checksum) => (1, checksum),
            Self::InDoubt(checksum) => (2, checksum),
            Self::OtherGame(hash) => (3, hash),
        };
        let mut bytes = [kind; NOTE_SIZE];
        bytes[1..].copy_from_slice(&subject.to_le_bytes());
        bytes
    }

    pub(super) fn is_among(self, notes: &[u8]) -> bool {
        let (notes, _) = notes.as_chunks();
        notes.contains(&self.to_bytes())
    }

    pub(super) fn added_to(self, notes: &[u8]) -> Vec<u8> {
        let (notes, _) = notes.as_chunks::<NOTE_SIZE>();
        let dropped = (notes.len() + 1).saturating_sub(MOST_NOTES);
        [notes[dropped..].as_flattened(), &self.to_bytes()].concat()
    }
}
