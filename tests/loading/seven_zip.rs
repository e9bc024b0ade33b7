//! A 7z opens as a zip does. Those in `7z/` were packed by 7-Zip, from `tests/formats/games/tour.zip`.

use agi_libretro::Game;
use agi_libretro::inspect::Report;

use crate::disk::{Disk, Files, seven_zip, zip};
use crate::{another, assert_opens_as_clean, assert_refused, clean, inside};

const SOLID: &[u8] = include_bytes!("7z/solid.7z");

fn hash(archive: &[u8]) -> u32 {
    Report::of(&Game::from_zip(archive.into()).unwrap()).hash
}

#[test]
fn what_7_zip_packed_is_the_same_game_as_its_zip() {
    let as_zip = hash(include_bytes!("../formats/games/tour.zip"));
    assert_eq!([hash(SOLID), hash(include_bytes!("7z/plain-header.7z"))], [as_zip; 2]);
}

#[test]
fn a_7z_opens_solid_or_not_and_under_any_name() {
    let disk = Disk::new();
    let mut files = inside("Quest/", &clean());
    files.insert("Quest/EMPTY".into(), Vec::new());
    for (name, is_solid) in [("solid.7z", true), ("APART.7Z", false), ("game.zip", true), ("game", true)] {
        assert_opens_as_clean(disk.file(name, seven_zip(&files, is_solid)));
    }
}

#[test]
fn a_member_chooses_among_the_games_of_a_solid_7z() {
    let disk = Disk::new();
    let mut files = inside("a/", &another());
    files.extend(inside("b/", &clean()));
    files.extend(inside("c/", &another()));
    files.insert("d.zip".into(), zip(&clean()));
    let path = disk.file("all.7z", seven_zip(&files, true));
    assert_refused(path, "more than one game (a, b, c)", "one of them");
    for member in ["b", "b/WORDS.TOK", "d.zip"] {
        assert_opens_as_clean(disk.path(format!("all.7z#{member}")));
    }
    assert_refused(disk.path("all.7z#e/VOL.0"), "nothing named e/VOL.0", "");
}

#[test]
fn a_lone_7z_in_a_folder_or_a_zip_opens_and_hides_no_lone_zip() {
    let disk = Disk::new();
    let manual = Files::from([("manual.txt".into(), vec![1])]);
    let in_7z =
        Files::from([("game.7z".into(), seven_zip(&clean(), true)), ("docs.zip".into(), zip(&manual))]);
    let in_zip =
        Files::from([("game.zip".into(), zip(&clean())), ("docs.7z".into(), seven_zip(&manual, true))]);
    assert_opens_as_clean(disk.folder("a", &in_7z));
    assert_opens_as_clean(disk.file("a.zip", zip(&in_7z)));
    assert_opens_as_clean(disk.folder("b", &in_zip));
}

#[test]
fn dos_saves_are_found_in_a_7z_and_beside_it() {
    let disk = Disk::new();
    let mut files = clean();
    files.insert("TESTSG.1".into(), vec![1]);
    disk.file("TESTSG.2", [2]);
    let game = Game::open(disk.file("game.7z", seven_zip(&files, true))).unwrap();
    assert_eq!(Report::of(&game).dos_saves, ["TESTSG.1", "TESTSG.2"]);
}

#[test]
fn encryption_and_an_unknown_method_are_told_apart() {
    let disk = Disk::new();
    let refused = |archive: &[u8], what, advice| assert_refused(disk.file("game.7z", archive), what, advice);
    refused(include_bytes!("7z/encrypted.7z"), "is encrypted", "Unpack the 7z with its password");
    refused(include_bytes!("7z/encrypted-names.7z"), "is encrypted", "Unpack the 7z with its password");
    refused(include_bytes!("7z/ppmd.7z"), "the 7z method PPMd", "Unpack the 7z");
}

#[test]
fn a_7z_that_is_cut_short_or_spoilt_is_damaged() {
    let disk = Disk::new();
    for length in [3, 8, 32, SOLID.len() / 2, SOLID.len() - 1] {
        assert_refused(
            disk.file("game.7z", &SOLID[..length]),
            "the 7z is damaged or incomplete",
            "fresh copy",
        );
    }
    let mut spoilt = SOLID.to_vec();
    spoilt[400] ^= 1;
    assert_refused(disk.file("game.7z", spoilt), "fails the 7z's checksum", "fresh copy");
}
