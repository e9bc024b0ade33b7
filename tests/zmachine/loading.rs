//! Stories as people keep them, and files that are not played.

use std::fs;

use agi_libretro::zmachine::StoryFile;
use agi_libretro::zmachine::inspect::{Report, hash_of, stories_in};

use crate::assembler::cellar;
use crate::disk::{Files, seven_zip, zip};
use crate::harness::blorb;
use crate::{assert_has, real};

const GLULX: &[u8] =
    b"Glul\0\x03\x01\x02 and the rest of a header, which is longer than a Z-machine's needs to be";

fn files(named: &[(&str, &[u8])]) -> Files {
    named.iter().map(|(name, bytes)| (name.to_string(), bytes.to_vec())).collect()
}

/// The file's name may end with `#` and a member of it.
fn open(name: &str, bytes: &[u8]) -> Result<StoryFile, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name.split('#').next().unwrap()), bytes).unwrap();
    StoryFile::open(&folder.path().join(name)).map_err(|error| error.to_string())
}

#[test]
fn a_story_is_the_same_however_it_is_kept() {
    let story = cellar(5);
    let wrapped = blorb(b"ZCOD", &story);
    let with_clutter = files(&[
        ("README.txt", b"Have fun."),
        ("__MACOSX/Cellar/._CELLAR.DAT", &[0; 300]),
        ("Cellar/SETUP.DAT", b"settings"),
        ("Cellar/CELLAR.DAT", &story),
        ("Cellar/cellar.zblorb", &wrapped),
    ]);
    for (name, bytes) in [
        ("any name", story.clone()),
        ("padded.z5", [story.clone(), vec![0x1A; 700]].concat()),
        ("cellar.zblorb", wrapped.clone()),
        ("cellar.zip", zip(&with_clutter)),
        ("cellar.zip#Cellar/CELLAR.DAT", zip(&with_clutter)),
        ("cellar.zip#README.txt", zip(&with_clutter)),
        ("cellar.7z", seven_zip(&with_clutter, true)),
    ] {
        let hash = open(name, &bytes).map(|file| hash_of(&file));
        assert_eq!(hash, Ok(hash_of(&StoryFile::from_bytes(&story).unwrap())), "{name}");
    }
}

#[test]
fn the_title_is_the_blorbs_or_else_the_files() {
    assert_eq!(Report::of(&open("a.zblorb", &blorb(b"ZCOD", &cellar(5))).unwrap()).title, "Rugs & Keys");
    assert_eq!(Report::of(&open("The Cellar.z3", &cellar(3)).unwrap()).title, "The Cellar");
}

#[test]
fn a_refusal_names_the_file_and_the_cause() {
    let story = cellar(5);
    let sixth = [&[6], &story[1..]].concat();
    for (name, bytes, cause) in [
        ("zork0.z6", sixth.clone(), "version 6"),
        ("zork0.zip", zip(&files(&[("ZORK0.Z6", &sixth)])), "version 6"),
        ("new.ulx", GLULX.into(), "Glulx"),
        ("new.gblorb", blorb(b"GLUL", GLULX), "Glulx"),
        ("sounds.blb", blorb(b"AIFF", b"noise"), "only pictures or sounds"),
        ("kq1.zip", zip(&files(&[("WORDS.TOK", b"words"), ("VOL.0", b"volume")])), "an AGI game"),
        ("sq3.zip", zip(&files(&[("resource.map", b"map")])), "an SCI game"),
        ("two.zip", zip(&files(&[("a.z3", &cellar(3)), ("b.z5", &story)])), "several stories: a.z3, b.z5"),
        ("half.z5", story[..story.len() - 100].into(), "cut short"),
        ("page.z5", b"<!DOCTYPE html>".repeat(20), "not a Z-machine story"),
        ("nothing.z5", Vec::new(), "empty"),
    ] {
        let refusal = open(name, &bytes).err().unwrap_or_else(|| panic!("{name} was opened"));
        assert_has!(refusal, name);
        assert_has!(refusal, cause);
    }
}

#[test]
fn every_real_story_opens_or_is_refused_by_name() {
    let Some(folder) = real::folder() else { return };
    for path in stories_in(&folder.join("stories")) {
        if let Err(error) = StoryFile::open(&path) {
            let refusal = error.to_string();
            assert!(refusal.contains("version 6") || refusal.contains("Glulx"), "{refusal}");
        }
    }
}
