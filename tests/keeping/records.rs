//! Save RAM, read as `docs/saves.md` describes it.

pub const PAGE: usize = 256;
pub const HEADER_SIZE: usize = 20;
/// In a save: its description, the first block's length, the ID, and then the variables.
const VARS_AT: usize = 31 + 2 + 7;

pub struct Record {
    pub kind: [u8; 4],
    pub slot: u8,
    pub game: u32,
    pub sequence: u32,
    pub body: Vec<u8>,
}

pub fn records(ram: &[u8]) -> Vec<Record> {
    let number = |at: usize| u32::from_le_bytes(ram[at..at + 4].try_into().unwrap());
    let mut records = Vec::new();
    for at in (PAGE..ram.len()).step_by(PAGE).filter(|&at| ram[at..].starts_with(b"AG")) {
        let end = at + HEADER_SIZE + usize::from(u16::from_le_bytes([ram[at + 10], ram[at + 11]]));
        if ram.get(at + 8..end).is_some_and(|checked| crc32fast::hash(checked) == number(at + 4)) {
            records.push(Record {
                kind: ram[at..at + 4].try_into().unwrap(),
                slot: ram[at + 9],
                game: number(at + 12),
                sequence: number(at + 16),
                body: ram[at + HEADER_SIZE..end].into(),
            });
        }
    }
    records
}

/// Oldest first.
fn bodies(ram: &[u8], kind: &[u8; 4]) -> Vec<Vec<u8>> {
    let mut records = records(ram);
    records.sort_by_key(|record| record.sequence);
    records.into_iter().filter(|record| record.kind == *kind).map(|record| record.body).collect()
}

pub fn saves(ram: &[u8]) -> Vec<Vec<u8>> {
    bodies(ram, b"AGSV")
}

pub fn saved_scores(ram: &[u8]) -> Vec<u8> {
    saves(ram).iter().map(|save| save[VARS_AT + 3]).collect()
}

pub fn autosaves(ram: &[u8]) -> Vec<Vec<u8>> {
    bodies(ram, b"AGAU")
}

pub fn autosaved_rooms(ram: &[u8]) -> Vec<u8> {
    autosaves(ram).iter().map(|save| save[VARS_AT]).collect()
}

pub fn ram_of(records: impl IntoIterator<Item = Record>) -> Vec<u8> {
    let mut ram = b"AGIR\x01\0\0\0any stamp".to_vec();
    for Record { kind, slot, game, sequence, body } in records {
        let length = (body.len() as u16).to_le_bytes();
        let checked = [&[1, slot], &length, &game.to_le_bytes()[..], &sequence.to_le_bytes(), &body].concat();
        ram.resize(ram.len().next_multiple_of(PAGE), 0);
        ram.extend([&kind[..], &crc32fast::hash(&checked).to_le_bytes(), &checked].concat());
    }
    ram
}

/// As release 1.0.0 would have written it: only the player's saves, in the order of their making, and
/// counted from 1 for each release.
pub fn as_first_release_wrote(ram: &[u8]) -> Vec<u8> {
    let mut saves = records(ram);
    saves.retain(|record| record.kind == *b"AGSV");
    saves.sort_by_key(|record| record.sequence);
    let games: Vec<_> = saves.iter().map(|record| record.game).collect();
    for (place, record) in saves.iter_mut().enumerate() {
        record.sequence = games[..=place].iter().filter(|&&game| game == record.game).count() as u32;
    }
    ram_of(saves)
}
