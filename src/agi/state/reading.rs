//! Which of the dictionary's words the player has come across in the game's text.

use zerocopy::{FromBytes, Immutable, IntoBytes, Unaligned};

use crate::flat::{Bits, offsets};

/// Games number their groups from 0 up. Any past these share their places.
const GROUPS: usize = 2048;

/// It is the player's knowledge and not the game's, so no save holds it and no restore changes it.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable, Unaligned)]
#[repr(C)]
pub struct Reading {
    groups: Bits<{ GROUPS / 8 }>,
}

offsets! {
    Reading[256] { groups: 0 }
}

impl Reading {
    pub fn note(&mut self, group: u16) {
        self.groups.set(usize::from(group) % GROUPS);
    }

    pub fn includes(&self, group: u16) -> bool {
        self.groups.get(usize::from(group) % GROUPS)
    }
}
