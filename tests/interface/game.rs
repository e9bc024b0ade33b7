//! `Game`, `LoadError` and `Version`.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::path::{Path, PathBuf};

use agi_libretro::{Game, LoadError, Version};
use zerocopy::{FromZeros, Immutable, IntoBytes, TryFromBytes, Unaligned};

use crate::{AutoTraits, game_from, sample_builder};

implements!(Game: AutoTraits);
implements!(LoadError: Send + Sync + Unpin + Debug + Display + Error);
implements!(Version: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord);
implements!(Version: TryFromBytes + FromZeros + IntoBytes + Immutable + Unaligned);

const _: fn() -> Result<Game, LoadError> = Game::built_in;
const _: fn(Vec<u8>) -> Result<Game, LoadError> = Game::from_zip;
const _: fn(&Game) -> Version = Game::version;

const fn opens<Place: AsRef<Path>>() {
    let _: fn(Place) -> Result<Game, LoadError> = Game::open;
}

const _: () = opens::<&str>();
const _: () = opens::<&Path>();
const _: () = opens::<PathBuf>();

const fn takes_files<Files: IntoIterator<Item = (String, Vec<u8>)>>() {
    let _: fn(Files) -> Result<Game, LoadError> = Game::from_files;
}

const _: () = takes_files::<BTreeMap<String, Vec<u8>>>();
const _: () = takes_files::<Vec<(String, Vec<u8>)>>();
const _: () = takes_files::<std::iter::Empty<(String, Vec<u8>)>>();

const _: fn(&LoadError) -> String = LoadError::reason;

const _: fn(Version) -> &'static str = Version::name;
const _: fn(&str) -> Option<Version> = Version::of_build;

const VERSIONS: [Version; 10] = Version::ALL;

#[test]
fn there_are_exactly_ten_versions_numbered_from_the_oldest() {
    for (place, version) in VERSIONS.into_iter().enumerate() {
        let number = match version {
            Version::V2_089 => 0,
            Version::V2_230 => 1,
            Version::V2_272 => 2,
            Version::V2_411 => 3,
            Version::V2_440 => 4,
            Version::V2_917 => 5,
            Version::V2_936 => 6,
            Version::V3_086 => 7,
            Version::V3_102 => 8,
            Version::V3_149 => 9,
        };
        assert_eq!(version as usize, number);
        assert_eq!(place, number);
    }
    assert!(VERSIONS.is_sorted());
    assert_eq!(size_of::<Version>(), 1);
}

#[test]
fn versions_go_by_the_names_that_sierra_wrote() {
    assert_eq!(Version::V2_917.name(), "2.917");
    assert_eq!(Version::of_build("2.915"), Some(Version::V2_917));
    assert_eq!(Version::of_build("no build"), None);
    for version in VERSIONS {
        assert_eq!(Version::of_build(version.name()), Some(version));
    }
}

#[test]
fn a_game_has_the_version_that_its_files_point_to() {
    assert!(game_from(sample_builder()).version() < Version::V3_086);
    assert!(game_from(sample_builder().v3("GR")).version() >= Version::V3_086);
}

#[test]
fn a_load_error_names_the_file_and_its_reason_does_not() {
    let error = Game::open("no-such-game.zip").err().unwrap();
    assert!(error.to_string().contains("no-such-game.zip"));
    assert!(error.to_string().ends_with(&error.reason()));
    assert!(!error.reason().contains("no-such-game.zip"));
}
