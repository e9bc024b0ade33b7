//! A save's third block: the items' rooms, and their names as the game that saved had them.

use crate::agi::game::Game;
use crate::agi::game::expand::{NO_KEY, SIERRA_KEY};

/// An item's entry is the offset of its name, and then its room.
pub const ITEM_ENTRY: usize = 3;
pub const ROOM_IN_ENTRY: usize = 2;
/// Version 3 hides the block.
const KEYS: [&[u8]; 2] = [NO_KEY, SIERRA_KEY];

#[derive(Clone, Copy)]
pub struct ItemBlock<'a> {
    bytes: &'a [u8],
    key: &'static [u8],
    count: usize,
    /// Whether it differs from the game's own only in the items' rooms.
    pub is_games_own: bool,
}

impl<'a> ItemBlock<'a> {
    /// `None` if the bytes are no list of items.
    pub fn read(game: &Game, bytes: &'a [u8]) -> Option<Self> {
        let as_own = KEYS.map(|key| Self { bytes, key, count: game.items.count(), is_games_own: true });
        if let Some(own) = as_own.into_iter().find(|block| block.has_names_of(game)) {
            return Some(own);
        }
        let as_other = KEYS.map(|key| Self { bytes, key, count: 0, is_games_own: false }.counted());
        as_other.into_iter().find(|block| block.count > 0 || bytes.len() < ITEM_ENTRY)
    }

    fn byte(&self, at: usize) -> u8 {
        self.bytes[at] ^ self.key[at % self.key.len()]
    }

    fn name_offset(&self, item: usize) -> usize {
        let entry = item * ITEM_ENTRY;
        u16::from_le_bytes([self.byte(entry), self.byte(entry + 1)]).into()
    }

    /// The entries end where the first name starts.
    fn counted(mut self) -> Self {
        let mut names_start = self.bytes.len();
        while (self.count + 1) * ITEM_ENTRY <= names_start {
            let name_at = self.name_offset(self.count);
            if !((self.count + 1) * ITEM_ENTRY..=self.bytes.len()).contains(&name_at) {
                break;
            }
            names_start = names_start.min(name_at);
            self.count += 1;
        }
        self
    }

    fn has_names_of(&self, game: &Game) -> bool {
        let own = game.items.block();
        if self.bytes.len() != own.len() {
            return false;
        }
        let names_start = game.items.count() * ITEM_ENTRY;
        let is_same = |at: usize| self.byte(at) == own[at];
        let same_offsets =
            || (0..names_start).step_by(ITEM_ENTRY).all(|entry| is_same(entry) && is_same(entry + 1));
        // Every state that is loaded comes this way, and most have no key.
        let same_names = || {
            if self.key == NO_KEY {
                self.bytes[names_start..] == own[names_start..]
            } else {
                (names_start..own.len()).all(is_same)
            }
        };
        same_offsets() && same_names()
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// `None` past the last item.
    pub fn room(&self, item: usize) -> Option<u8> {
        (item < self.count).then(|| self.byte(item * ITEM_ENTRY + ROOM_IN_ENTRY))
    }

    pub fn name(&self, item: usize) -> impl Iterator<Item = u8> {
        let start = if item < self.count { self.name_offset(item) } else { self.bytes.len() };
        (start..self.bytes.len()).map(|at| self.byte(at)).take_while(|&byte| byte != 0)
    }
}
