//! Packing the sample game's resources again, in ways that the game builder does not.

use std::collections::HashMap;

use agi_libretro::inspect::{self, Kind};

use crate::disk::Files;
use crate::{clean, load};

pub const SIERRA_KEY: &[u8] = b"Avis Durgan";

pub fn xor(bytes: &mut [u8], key: &[u8]) {
    for (byte, key) in bytes.iter_mut().zip(key.iter().cycle()) {
        *byte ^= key;
    }
}

/// A logic's message text.
pub fn text_of(logic: &mut [u8]) -> &mut [u8] {
    let section = 2 + usize::from(u16::from_le_bytes([logic[0], logic[1]]));
    let count = usize::from(logic[section]);
    &mut logic[section + 3 + 2 * count..]
}

pub struct Record {
    pub kind: Kind,
    pub volume: u8,
    pub bytes: Vec<u8>,
    /// In place of the bytes, with whether it is a packed picture.
    pub compressed: Option<(Vec<u8>, bool)>,
}

/// The clean game with `change` made to each resource. With a prefix, it has a combined directory.
pub fn repack(prefix: Option<&str>, long_headers: bool, mut change: impl FnMut(&mut Record)) -> Files {
    let mut files = clean();
    files.retain(|name, _| name == "OBJECT" || name == "WORDS.TOK");
    let game = load(clean());
    let directories = Kind::ALL.map(|kind| {
        let mut directory = Vec::new();
        for (number, bytes) in inspect::resources(&game, kind) {
            let mut record = Record { kind, volume: 0, bytes: bytes.into(), compressed: None };
            change(&mut record);
            let volume = files.entry(format!("{}VOL.{}", prefix.unwrap_or(""), record.volume)).or_default();
            directory.resize(3 * usize::from(number), 0xFF);
            directory.extend(&(u32::from(record.volume) << 20 | volume.len() as u32).to_be_bytes()[1..]);
            let (stored, packed) = record.compressed.unwrap_or((record.bytes.clone(), false));
            volume.extend([0x12, 0x34, record.volume | u8::from(packed) << 7]);
            volume.extend((record.bytes.len() as u16).to_le_bytes());
            volume.extend(long_headers.then_some((stored.len() as u16).to_le_bytes()).into_iter().flatten());
            volume.extend(stored);
        }
        directory
    });
    match prefix {
        Some(prefix) => {
            files.insert(format!("{prefix}DIR"), combine(&directories));
        }
        None => files
            .extend(["LOGDIR", "PICDIR", "VIEWDIR", "SNDDIR"].map(String::from).into_iter().zip(directories)),
    }
    files
}

pub fn combine(directories: &[Vec<u8>]) -> Vec<u8> {
    let start = |section: usize| (8 + directories[..section].concat().len() as u16).to_le_bytes();
    [(0..4).flat_map(start).collect(), directories.concat()].concat()
}

/// The codes, and how often the table filled up.
pub fn lzw(bytes: &[u8]) -> (Vec<u8>, usize) {
    const RESET: usize = 0x100;
    const END: usize = 0x101;
    let mut table = HashMap::<&[u8], usize>::new();
    let mut bits = Vec::new();
    let mut resets = 0;
    let mut put = |code: usize, entries: usize| {
        let width = (END + entries).ilog2() + 1;
        bits.extend((0..width).map(|bit| (code >> bit & 1) as u8));
    };
    put(RESET, 0);
    let mut rest = bytes;
    while !rest.is_empty() {
        let length =
            (2..=rest.len()).take_while(|&length| table.contains_key(&rest[..length])).last().unwrap_or(1);
        put(table.get(&rest[..length]).copied().unwrap_or(rest[0].into()), table.len());
        table.insert(rest.get(..=length).unwrap_or_default(), END + 1 + table.len());
        rest = &rest[length..];
        if END + table.len() == 0x7FF {
            put(RESET, table.len());
            table.clear();
            resets += 1;
        }
    }
    put(END, table.len());
    (bits.chunks(8).map(|byte| byte.iter().rev().fold(0, |sum, bit| sum << 1 | bit)).collect(), resets)
}

/// A picture with half a byte for each colour.
pub fn pack_picture(picture: &[u8]) -> Vec<u8> {
    let mut nibbles = Vec::new();
    let mut bytes = picture.iter().copied();
    while let Some(byte) = bytes.next() {
        nibbles.extend([byte >> 4, byte & 15]);
        if matches!(byte, 0xF0 | 0xF2) {
            nibbles.extend(bytes.next());
        }
    }
    nibbles.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect()
}
