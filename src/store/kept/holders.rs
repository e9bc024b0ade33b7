//! Who holds the room in a save RAM.

use std::cmp::Reverse;

use super::kinds::KeptKind;
use super::room::gives_way;
use crate::few;
use crate::store::fingerprint::Identity;
use crate::store::save_ram;

/// One release of one game.
#[derive(Default)]
pub struct Holder {
    pub game: u32,
    /// Empty if it has none, or if only release 1.0.0 has saved it.
    pub title: String,
    /// In the game's code page, and empty if it has none.
    pub id: Vec<u8>,
    /// The player's.
    pub saves: usize,
    pub autosaves: usize,
    /// Of all its records but autosaves and its map, which give way.
    pub bytes: usize,
}

/// A holder as the commands list it.
#[doc(hidden)]
pub struct SavingGame {
    pub hash: u32,
    /// Its title, or its file's or folder's name. Empty if it has none, or if only release 1.0.0 has saved it.
    pub name: String,
    /// A story's serial number, or what an AGI game has given to `set.game.id`, which few fan games use.
    pub id: String,
    pub saves: usize,
    pub autosaves: usize,
    /// What all but its autosaves and its map take.
    pub bytes: usize,
}

impl SavingGame {
    /// Only the engine can read the holder's ID as text.
    pub(crate) fn new(holder: Holder, id: String) -> Self {
        let Holder { game, title, saves, autosaves, bytes, .. } = holder;
        Self { hash: game, name: title, id, saves, autosaves, bytes }
    }
}

/// The largest first.
pub fn holders(ram: &[u8]) -> Vec<Holder> {
    let mut holders: Vec<Holder> = Vec::new();
    for record in save_ram::records(ram) {
        let game = record.header.game.get();
        let place = holders.iter().position(|holder| holder.game == game).unwrap_or(holders.len());
        if place == holders.len() {
            holders.push(Holder { game, ..Holder::default() });
        }
        let holder = &mut holders[place];
        let is_a = |kind: KeptKind| record.is_readable(kind.record_kind());
        holder.saves += usize::from(is_a(KeptKind::Save));
        holder.autosaves += usize::from(is_a(KeptKind::Autosave));
        if !gives_way(&record) {
            holder.bytes += record.size();
        }
        if is_a(KeptKind::Identity)
            && let Some(identity) = Identity::read(record.body)
        {
            holder.id = identity.fingerprint.id().into();
            holder.title = identity.title().into();
        }
    }
    few::sort_by_key(&mut holders, |holder| Reverse(holder.bytes));
    holders
}
