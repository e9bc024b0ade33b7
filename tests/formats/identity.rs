//! A game's hash names its states and saves, so nothing that goes into it may move.

use agi_libretro::author::builtin_game;
use agi_libretro::{Game, Machine, Settings};

use crate::common::{corpus, state_of};
use crate::files;

/// As a state's header has it.
fn hash_of(game: Game) -> String {
    let state = state_of(&mut Machine::new(game, &Settings::default()));
    let hash = u32::from_le_bytes(state[16..20].try_into().unwrap());
    format!("{hash:08x}")
}

#[test]
fn the_built_in_game_compiles_to_the_bytes_that_were_released() {
    let describe = |(name, bytes): (String, Vec<u8>)| {
        let checksum = format!("{:08x}", crc32fast::hash(&bytes));
        (name, vec![bytes.len().to_string(), checksum])
    };
    let compiled: std::collections::BTreeMap<_, _> =
        builtin_game().unwrap().into_iter().map(describe).collect();
    assert_eq!(compiled, files::table("built-in.tsv"), "players would lose their saves of it");
    assert_eq!(hash_of(Game::built_in().unwrap()), "c634af94");
}

#[test]
fn every_real_game_keeps_its_hash() {
    let Some(corpus) = corpus() else { return };
    let mut checked = 0;
    for (name, row) in files::table("hashes.tsv") {
        let zip = corpus.join(format!("games/{name}.zip"));
        if zip.exists() {
            assert_eq!(hash_of(Game::open(zip).unwrap()), row[0], "{name}");
            checked += 1;
        }
    }
    assert!(checked > 0, "AGI_CORPUS holds none of the pinned games");
}
