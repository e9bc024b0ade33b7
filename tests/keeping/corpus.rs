//! Telling real games apart, and knowing them again when they have changed.

use std::collections::BTreeMap;
use std::path::Path;

use agi_libretro::Game;
use agi_libretro::inspect::{Report, SaveRam};

use crate::common::*;
use crate::quest::*;
use crate::records::*;

/// Of each game, in frames.
const PLAY: usize = 3000;
const KEYS: [u16; 7] = [ENTER, ENTER, ENTER, UP, DOWN, LEFT, RIGHT];

struct Played {
    name: String,
    game: Game,
    hash: u32,
    /// With one save, from wherever some keys have led.
    ram: Vec<u8>,
}

fn play(path: &Path) -> Played {
    let mut player = load(Game::open(path).unwrap(), &[], &[]);
    for &key in KEYS.iter().cycle().take(PLAY / 50) {
        player.run(48).key(key);
    }
    let state = player.state();
    let game = Game::open(path).unwrap();
    let mut ram = SaveRam::new(Vec::new()).unwrap();
    ram.put(&game, 1, &state[envelope_range(&state)]).unwrap();
    let name = path.file_stem().unwrap().to_str().unwrap().into();
    Played { name, hash: Report::of(&game).hash, game, ram: ram.bytes().into() }
}

fn unzipped(path: &Path) -> BTreeMap<String, Vec<u8>> {
    let archive = rawzip::ZipArchive::from_slice(std::fs::read(path).unwrap()).unwrap();
    let mut files = BTreeMap::new();
    let mut entries = archive.entries();
    while let Some(entry) = entries.next_entry().unwrap() {
        let stored = archive.get_entry(entry.wayfinder()).unwrap();
        let bytes = miniz_oxide::inflate::decompress_to_vec(stored.data()).unwrap_or(stored.data().into());
        files.insert(String::from_utf8_lossy(entry.file_path().as_ref()).to_uppercase(), bytes);
    }
    files
}

/// A new release: every logic ends its last message otherwise, one item is renamed and the sounds are gone.
fn revised(path: &Path) -> Game {
    let mut files = unzipped(path);
    let directory = files.get("LOGDIR").cloned().unwrap_or_default();
    for &[high, middle, low] in directory.as_chunks().0 {
        let at = u32::from_be_bytes([0, high & 0x0F, middle, low]) as usize;
        let Some(volume) = files.get_mut(&format!("VOL.{}", high >> 4)) else { continue };
        let Some(&[0x12, 0x34, _, low, high]) = volume.get(at..at + 5) else { continue };
        let logic = &mut volume[at + 5..][..u16::from_le_bytes([low, high]).into()];
        let message_count = logic.get(2 + usize::from(u16::from_le_bytes([logic[0], logic[1]])));
        if message_count.is_some_and(|&count| count > 2) {
            logic[logic.len() - 2] ^= 1;
        }
    }
    if let Some([.., last_letter, _]) = files.get_mut("OBJECT").map(Vec::as_mut_slice) {
        *last_letter ^= 1;
    }
    files.remove("SNDDIR");
    files.get_mut("WORDS.TOK").unwrap().push(0);
    Game::from_files(files).unwrap()
}

/// `docs/saves.md` gives the counts that this prints.
#[test]
fn real_games_know_their_own_saves_after_a_revision_and_hardly_ever_each_others() {
    let Some(corpus) = corpus() else { return };
    let paths = corpus.join("games").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let zips: Vec<_> = paths.filter(|path| path.extension().unwrap() == "zip").collect();
    let all: Vec<_> = zips.iter().map(|path| play(path)).collect();

    let mut unquestioned = [0; 2];
    for (path, played) in zips.iter().zip(&all) {
        for (count, ram) in
            unquestioned.iter_mut().zip([played.ram.clone(), as_first_release_wrote(&played.ram)])
        {
            let kinship = SaveRam::new(ram).unwrap().releases_of(&revised(path));
            assert!(
                kinship.iter().any(|release| release.hash == played.hash),
                "{} loses sight of its save",
                played.name
            );
            *count += usize::from(kinship.iter().all(|release| release.is_sure));
        }
    }

    let mut asked = [0; 2];
    let shared = ram_of(all.iter().flat_map(|played| records(&played.ram)));
    for (count, ram) in asked.iter_mut().zip([shared.clone(), as_first_release_wrote(&shared)]) {
        let ram = SaveRam::new(ram).unwrap();
        for played in &all {
            for other in
                ram.releases_of(&played.game).into_iter().filter(|release| release.hash != played.hash)
            {
                assert!(!other.is_sure, "{} takes another game for its own", played.name);
                *count += 1;
            }
        }
    }
    let pairs = all.len() * (all.len() - 1);
    println!(
        "Of {} revised games, {unquestioned:?} ask nothing. Of {pairs} pairs, {asked:?} ask.",
        all.len()
    );
    assert!(asked[0] * 1000 < pairs && asked[1] * 25 < pairs);
}
