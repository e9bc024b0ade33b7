//! Opening what players have, and refusing what cannot be played.

use std::path::Path;

use agi_libretro::sci::{Game, Kind, Version};

use crate::assert_has;
use crate::disk::{self, Disk, Files, renamed, seven_zip, zip};
use crate::sofa::{SETTLED, Sofa, open, rgb565};
use crate::studio::Generation::{Sci0, Sci11};
use crate::studio::{GENERATIONS, PALETTE, PICTURE, SCRIPT, Studio, VOCABULARY, parlour, words};

fn files_of(studio: &Studio) -> Files {
    studio.files().into_iter().collect()
}

fn refusal(files: Files) -> String {
    let disk = Disk::new();
    Game::open(&disk.folder("game", &files)).err().unwrap().to_string()
}

#[test]
fn a_game_is_the_same_however_it_is_kept() {
    for generation in GENERATIONS {
        let files = files_of(&parlour(generation));
        let nested = renamed(&files, |name| format!("Games/Parlour/{}", name.to_uppercase()));
        let disk = Disk::new();
        let folder = disk.folder("parlour", &files);
        let paths = [
            folder.join("resource.map"),
            folder.join("resource.000"),
            folder,
            disk.folder("nested", &nested),
            disk.file("flat.zip", zip(&files)),
            disk.file("nested.dosz", zip(&nested)),
            disk.file("solid.7z", seven_zip(&nested, true)),
            disk.file("outer.zip", zip(&[("inner.zip".into(), zip(&files))].into())),
            disk.path("flat.zip#resource.map"),
            disk.file("parlour.scummvm", "sci:sci-fanmade"),
        ];
        let hash = open(&parlour(generation)).facts().hash;
        for path in paths {
            assert_eq!(Game::open(&path).unwrap().facts().hash, hash, "{}", path.display());
        }
    }
}

#[test]
fn a_loose_file_replaces_a_resource() {
    for (generation, version, name) in [(Sci0, Version::Sci0, "PIC.001"), (Sci11, Version::Sci11, "1.P56")] {
        let studio = parlour(generation);
        let patch = [&[0x81, 0], &studio.resources[&(PICTURE, 2)][..]].concat();
        let mut sofa = Sofa::new(&studio.with_file(name, patch));
        assert_eq!(sofa.play(SETTLED).pixel(9, 99), rgb565([0, 0, 170]));
        assert!(Kind::Picture.file_name(version, 1).eq_ignore_ascii_case(name));
    }
}

#[test]
fn a_version_that_is_not_played_is_refused_by_name() {
    let usual = parlour(Sci0);
    let mut sci01 = usual.clone().with(VOCABULARY, 902, [0]);
    sci01.resources.remove(&(VOCABULARY, 0));
    let early = usual.clone().with(SCRIPT, 0, [&words(&[200]), &usual.resources[&(SCRIPT, 0)][..]].concat());
    let later_map = |kind: u8| [&[kind, 6, 0, 0xFF, 12, 0][..], &[0; 6]].concat();
    let versions = [
        (files_of(&sci01), "needs SCI01,"),
        (files_of(&early), "needs the early SCI0"),
        (files_of(&usual.with(PALETTE, 999, [0])), "needs SCI1,"),
        ([("resource.map".into(), later_map(0x82))].into(), "needs SCI1,"),
        ([("resource.map".into(), later_map(2))].into(), "needs SCI2 or later"),
        ([("resmap.000".into(), vec![0])].into(), "needs SCI2 or later"),
    ];
    for (files, name) in versions {
        assert_has!(refusal(files), name);
    }
}

#[test]
fn each_core_names_the_other() {
    assert_has!(refusal(disk::files(disk::sample())), "Play it with the AGI core");
    let disk = Disk::new();
    let refusal = agi_libretro::Game::open(disk.folder("parlour", &files_of(&parlour(Sci0)))).err().unwrap();
    assert_has!(refusal.to_string(), "Play it with the SCI core");
}

#[test]
fn what_is_missing_or_damaged_is_named() {
    let without = |name: &str| {
        let mut files = files_of(&parlour(Sci0));
        files.remove(name);
        files
    };
    let twice =
        ["one", "two"].iter().flat_map(|folder| renamed(&without(""), |name| format!("{folder}/{name}")));
    assert_has!(refusal(without("resource.map")), "RESOURCE.MAP");
    assert_has!(refusal(without("resource.000")), "RESOURCE.000");
    assert_has!(refusal(files_of(&parlour(Sci0).with(SCRIPT, 0, [9; 40]))), "script.000 is damaged");
    assert_has!(refusal(twice.collect()), "more than one game");
    assert_has!(Game::open(Path::new("no/such\x1B.zip")).err().unwrap().to_string(), "no/such\u{FFFD}.zip");
}

#[test]
fn a_game_that_is_cut_short_starts_with_a_warning() {
    let mut files = parlour(Sci0).files();
    let length = files[1].1.len();
    files[1].1.truncate(length - 1);
    assert_has!(Game::from_files(files).unwrap().facts().warnings.concat(), "not where RESOURCE.MAP says");
}
