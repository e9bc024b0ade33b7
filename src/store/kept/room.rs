//! Making room in save RAM, and moving or removing all that a game keeps there.

use super::kinds::{KeptKind, KeptName};
use crate::few;
use crate::store::save_ram::{self, Full, Record};

pub fn gives_way(record: &Record) -> bool {
    KeptName::of(record).is_some_and(|name| name.kind.gives_way())
}

/// Removes autosaves and maps until some bytes are free, or none if that would not be enough. Each game's
/// newest goes last. `rank` says which go first, by a lower number, and `None` spares one.
pub fn free(ram: &mut [u8], bytes: usize, rank: impl Fn(KeptName) -> Option<u8>) -> Result<(), Full> {
    let all: Vec<_> = save_ram::records(ram).filter(gives_way).collect();
    let mut yielding = Vec::new();
    for record in &all {
        let header = record.header;
        let is_later =
            |other: &&Record| other.header.game == header.game && other.header.sequence > header.sequence;
        let later_ones = all.iter().filter(is_later).count();
        if let Some(name) = KeptName::of(record)
            && let Some(rank) = rank(name)
        {
            yielding.push((rank, later_ones, name, record.size()));
        }
    }
    if yielding.iter().map(|&(.., size)| size).sum::<usize>() < bytes {
        return Err(Full);
    }
    few::sort_by_key(&mut yielding, |&(rank, later_ones, ..)| (rank, std::cmp::Reverse(later_ones)));
    let mut freed = 0;
    for (_, _, name, size) in yielding {
        if freed < bytes {
            save_ram::remove(ram, name.record_name());
            forget_if_empty(ram, name.game.get());
            freed += size;
        }
    }
    Ok(())
}

/// Whether a game keeps anything but its identity.
pub fn has_content(ram: &[u8], game: u32) -> bool {
    let mut its_own = save_ram::records(ram).filter(|record| record.header.game == game);
    its_own.any(|record| !record.is_readable(KeptKind::Identity.record_kind()))
}

/// Removes the identity of a game that keeps nothing else.
pub fn forget_if_empty(ram: &mut [u8], game: u32) {
    if !has_content(ram, game) {
        save_ram::remove(ram, KeptKind::Identity.named(game, 1).record_name());
    }
}

/// Removes those of a game's records whose names are chosen.
pub fn remove_game(ram: &mut [u8], game: u32, is_chosen: impl Fn(KeptName) -> bool) {
    let names: Vec<_> = save_ram::records(ram).filter_map(|record| KeptName::of(&record)).collect();
    for name in names.into_iter().filter(|&name| name.game == game && is_chosen(name)) {
        save_ram::remove(ram, name.record_name());
    }
    forget_if_empty(ram, game);
}

/// Copies the records of some games that `ram` lacks, in their order. The result counts the player's saves.
pub fn copy_game(old: &[u8], ram: &mut [u8], releases: &[u32]) -> Result<usize, Full> {
    let mut saves = 0;
    for record in save_ram::records(old).filter(|record| releases.contains(&record.header.game.get())) {
        let name = record.name();
        if save_ram::find(ram, name).is_none() {
            save_ram::write(ram, name, record.header.sequence.get(), record.body)?;
            saves += usize::from(record.is_readable(KeptKind::Save.record_kind()));
        }
    }
    Ok(saves)
}
