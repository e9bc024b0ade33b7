//! A game's saves by its own numbers, and the catalogue that its scripts read and write.

use super::save::Label;
use crate::sci::game::Game;
use crate::sci::game::bytes::{tail, word};
use crate::store::kept::{Kept, KeptKind, KeptName, Slots};

const POOL_SIZE: usize = 192 * 1024;
const END_OF_CATALOGUE: u16 = 0xFFFF;
const END_OF_NAME: u8 = b'\n';

pub fn of_game(game: &Game, ram: Box<[u8]>) -> Slots {
    Slots::new(game.hash, game.name.as_bytes(), &game.name, POOL_SIZE, ram)
}

/// The player's saves, the newest first. Of two with one number, which an import can bring, only that.
pub fn listed(slots: &Slots) -> Vec<(Label, Kept<'_>)> {
    let mut saves: Vec<_> = slots.catalogue().of_kind(KeptKind::Save).collect();
    saves.sort_by_key(|kept| kept.age);
    let mut listed: Vec<(Label, Kept)> = Vec::new();
    for (label, kept) in saves.into_iter().filter_map(|kept| Some((Label::of(kept.body)?, kept))) {
        if listed.iter().all(|(newer, _)| newer.number != label.number) {
            listed.push((label, kept));
        }
    }
    listed
}

pub fn numbered(slots: &Slots, number: u16) -> Option<Kept<'_>> {
    listed(slots).into_iter().find(|(label, _)| label.number == number).map(|(_, kept)| kept)
}

/// Where a save with some number goes. `None` if all slots have others.
pub fn slot_for(slots: &Slots, number: u16) -> Option<KeptName> {
    numbered(slots, number).map(|kept| kept.name).or(slots.catalogue().first_free_slot())
}

/// The file of a DOS game: for each save its number, its name and a line feed.
pub fn catalogue_file(slots: &Slots) -> Vec<u8> {
    let mut file = Vec::new();
    for (label, _) in listed(slots) {
        file.extend(label.number.get().to_le_bytes());
        file.extend(label.name.iter());
        file.push(END_OF_NAME);
    }
    file.extend(END_OF_CATALOGUE.to_le_bytes());
    file
}

/// `None` for one that was not written to its end.
pub fn numbers_in_catalogue(mut file: &[u8]) -> Option<Vec<u16>> {
    let mut numbers = Vec::new();
    while word(file, 0) != END_OF_CATALOGUE {
        numbers.push(word(file, 0));
        let name_length = tail(file, 2).iter().position(|&byte| byte == END_OF_NAME)?;
        file = tail(file, 2 + name_length + 1);
    }
    Some(numbers)
}
