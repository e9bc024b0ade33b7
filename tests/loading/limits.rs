//! Content far beyond any real game, opened under caps on memory, processor time and open files.

use std::fs;

use crate::clean;
use crate::disk::command::Ran;
use crate::disk::{DEFLATED, Disk, Files, STORED, Zip, files, sample, seven_zip, zip};

/// `agi play` with an empty script only loads the game.
fn load_capped(disk: &Disk, game: &str) -> Ran {
    disk.file("empty.txt", "");
    disk.agi_after("ulimit -v 131072; ulimit -t 10; ulimit -n 32", &format!("play {game} --script empty.txt"))
}

fn load_zip_capped(zip: Vec<u8>) -> Ran {
    let disk = Disk::new();
    disk.file("game.zip", zip);
    load_capped(&disk, "game.zip")
}

#[test]
fn an_archive_of_gigabytes_is_refused_unread() {
    let disk = Disk::new();
    let file = fs::File::options().append(true).open(disk.file("game.zip", zip(&clean()))).unwrap();
    file.set_len(3 << 30).unwrap();
    load_capped(&disk, "game.zip").fails(3, "game.zip: too large for an AGI game: more than 2048 MiB");
}

#[test]
fn a_bomb_is_expanded_no_further_than_a_game_can_reach() {
    let mut files = clean();
    let mut bomb = files.remove("VOL.0").unwrap();
    bomb.resize(160 << 20, 0);
    let names =
        ["AGIDATA.OVL", "A.WAG", "WORDS.TOK.EXTENDED", "PAL.100", "SG.1", "inner.zip"].map(String::from);
    let names = names.into_iter().chain((0..10_000).map(|number| format!("{number}SG.1")));
    let zip = names.fold(Zip::new(DEFLATED, 0).add_all(&files).add("VOL.0", &bomb), Zip::alias);
    load_zip_capped(zip.finish()).succeeds();
}

#[test]
fn a_7z_keeps_no_more_of_a_bomb_than_a_game_can_reach() {
    let mut files = clean();
    files.get_mut("VOL.0").unwrap().resize(140 << 20, 0);
    load_zip_capped(seven_zip(&files, true)).succeeds();
}

/// The tour as a 7z, with one run of bytes in its header replaced, and the header's size and checksums mended.
fn with_7z_header(old: &[u8], new: &[u8]) -> Vec<u8> {
    let (start, rest) = include_bytes!("7z/plain-header.7z").split_at(32);
    let offset = &start[12..20];
    let (data, header) = rest.split_at(u64::from_le_bytes(offset.try_into().unwrap()) as usize);
    let at = header.windows(old.len()).position(|found| found == old).unwrap();
    let header = [&header[..at], new, &header[at + old.len()..]].concat();
    let place =
        [offset, &(header.len() as u64).to_le_bytes(), &crc32fast::hash(&header).to_le_bytes()].concat();
    [&start[..8], &crc32fast::hash(&place).to_le_bytes(), &place, data, &header].concat()
}

#[test]
fn a_7z_whose_header_asks_for_gigabytes_is_refused() {
    const GIGABYTE: [u8; 5] = [0xF0, 0, 0, 0, 0x40];
    let huge = |before: &[u8]| [before, &GIGABYTE].concat();
    // The LZMA2 coder's dictionary; the number of files; the sizes of the block and of its first file.
    let cases = [
        (with_7z_header(&[0x21, 0x21, 1, 0], &[0x21, 0x21, 1, 39]), "more than 256 MiB of memory"),
        (with_7z_header(&[0, 0, 5, 8], &huge(&[0, 0, 5])), "more than 20000 files"),
        (
            with_7z_header(
                &[0x0C, 0x84, 0x87, 0, 8, 0x0D, 7, 9, 12],
                &[&[0x0C, 0xF0, 0, 0, 0, 0x7F][..], &huge(&[0, 8, 0x0D, 7, 9])].concat(),
            ),
            "more than 512 MiB to unpack",
        ),
    ];
    for (archive, message) in cases {
        load_zip_capped(archive).fails(3, message);
    }
}

#[test]
fn zips_are_opened_only_one_inside_another() {
    let nested = (0..20).fold(zip(&clean()), |inner, _| zip(&Files::from([("game.zip".into(), inner)])));
    load_zip_capped(nested).fails(3, "holds zips (GAME.ZIP)");
}

#[test]
fn too_many_entries_are_refused() {
    let zip = (0..60_000)
        .map(|number| format!("{number}/LOGDIR"))
        .fold(Zip::new(STORED, 0).add("a", b""), Zip::alias);
    load_zip_capped(zip.finish()).fails(3, "more than 20000 files");
}

#[test]
fn thousands_of_games_in_one_zip_are_refused() {
    let long = "x".repeat(900);
    let in_folders: fn(usize, &str) -> String = |number, long| format!("{long}{number}/LOGDIR");
    let in_one: fn(usize, &str) -> String =
        |number, long| format!("{long}{}{}", number / 2, ["DIR", "VOL.0"][number % 2]);
    for name in [in_folders, in_one] {
        let zip =
            (0..19_000).map(|number| name(number, &long)).fold(Zip::new(STORED, 0).add("a", b""), Zip::alias);
        load_zip_capped(zip.finish()).fails(3, "more than one game");
    }
}

#[test]
fn a_game_is_found_among_thousands_of_tiny_folders_until_they_are_too_many() {
    let disk = Disk::new();
    disk.folder("shelf/last", &clean());
    for number in 0..2000 {
        fs::create_dir(disk.path(format!("shelf/{number}"))).unwrap();
    }
    load_capped(&disk, "shelf").succeeds();
    let note = disk.file("note", "");
    for number in 2000..20_001 {
        fs::hard_link(&note, disk.path(format!("shelf/{number}"))).unwrap();
    }
    load_capped(&disk, "shelf").fails(3, "more than 20000 files");
    disk.file("shelf/game.zip", zip(&clean()));
    load_capped(&disk, "shelf/game.zip").succeeds();
}

/// A game whose 256 entries in each named directory all lead to one record.
fn overlapping(record: Vec<u8>, directories: &[&str]) -> Vec<u8> {
    let game = sample()
        .file("VOL.1", [&[0x12, 0x34, 1][..], &(record.len() as u16).to_le_bytes(), &record].concat());
    zip(&files(directories.iter().fold(game, |game, name| game.file(name, [0x10, 0, 0].repeat(256)))))
}

#[test]
fn records_that_overlap_are_refused_once_they_come_to_too_much() {
    let zip = overlapping(vec![0; 0xFFFF], &["PICDIR", "VIEWDIR", "SNDDIR"]);
    load_zip_capped(zip).fails(3, "more than 32 MiB of resources");
}

#[test]
fn messages_that_overlap_are_read_once() {
    let mut logic = [&[1, 0, 0, 255, 0xFF, 0xFF][..], &512u16.to_le_bytes().repeat(255)].concat();
    logic.resize(0xFFFF, 0x80);
    load_zip_capped(overlapping(logic, &["LOGDIR"])).succeeds();
}
