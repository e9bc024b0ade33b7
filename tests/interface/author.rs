//! The `author` module.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::{Debug, Display};

use agi_libretro::Game;
use agi_libretro::author::{self, Error, GameBuilder};

use crate::{AutoTraits, game_from, sample_builder, sample_game};

type Files = BTreeMap<String, Vec<u8>>;

implements!(GameBuilder: AutoTraits + Clone + Debug + Default);
implements!(Error: AutoTraits + Clone + Debug + Display + PartialEq + Eq + std::error::Error);

const _: fn() -> Result<Files, Error> = author::builtin_game;
const _: fn(&Game, u8) -> Option<String> = author::disassemble;
const _: fn(&Game) -> String = author::item_list;
const _: fn(&Game) -> String = author::word_list;

const _: fn() -> GameBuilder = GameBuilder::new;
const _: fn(GameBuilder, u8) -> GameBuilder = GameBuilder::max_objects;
const _: fn(GameBuilder) -> GameBuilder = GameBuilder::plain_object;
const _: fn(GameBuilder, &str) -> GameBuilder = GameBuilder::v3;
const _: fn(&GameBuilder) -> Result<Files, Error> = GameBuilder::build;

const fn takes_source<Source: AsRef<str>>() {
    let _: fn(GameBuilder, u8, Source) -> GameBuilder = GameBuilder::logic;
    let _: fn(GameBuilder, u8, Source) -> GameBuilder = GameBuilder::picture;
    let _: fn(GameBuilder, u8, Source) -> GameBuilder = GameBuilder::view;
    let _: fn(GameBuilder, u8, Source) -> GameBuilder = GameBuilder::sound;
    let _: fn(GameBuilder, Source) -> GameBuilder = GameBuilder::words;
    let _: fn(GameBuilder, Source) -> GameBuilder = GameBuilder::items;
    let _: fn(GameBuilder, &str, Source) -> GameBuilder = GameBuilder::include;
}

const _: () = takes_source::<&str>();
const _: () = takes_source::<String>();
const _: () = takes_source::<Cow<str>>();

const fn takes_bytes<Bytes: AsRef<[u8]>>() {
    let _: fn(GameBuilder, u8, Bytes) -> GameBuilder = GameBuilder::logic_bytes;
    let _: fn(GameBuilder, u8, Bytes) -> GameBuilder = GameBuilder::picture_bytes;
    let _: fn(GameBuilder, u8, Bytes) -> GameBuilder = GameBuilder::view_bytes;
    let _: fn(GameBuilder, u8, Bytes) -> GameBuilder = GameBuilder::sound_bytes;
    let _: fn(GameBuilder, &str, Bytes) -> GameBuilder = GameBuilder::file;
}

const _: () = takes_bytes::<&[u8]>();
const _: () = takes_bytes::<[u8; 4]>();
const _: () = takes_bytes::<Vec<u8>>();

#[test]
fn a_builder_gives_files_under_their_dos_names() {
    let files = sample_builder().v3("GR").file("NOTES", b"text").build().unwrap();
    assert!(files.contains_key("GRDIR"));
    assert!(files.contains_key("GRVOL.0"));
    assert_eq!(files["NOTES"], b"text");
}

#[test]
fn a_plain_object_file_shows_its_highest_object_and_its_names() {
    let files = sample_builder().max_objects(40).plain_object().build().unwrap();
    assert_eq!(files["OBJECT"][2], 40);
    assert!(files["OBJECT"].ends_with(b"lamp\0"));
}

#[test]
fn a_mistake_names_its_resource_and_line() {
    let error = GameBuilder::new().logic(3, "\nno.such.command();").build().unwrap_err();
    assert!(error.to_string().starts_with("logic 3, line 2: "), "{error}");
}

#[test]
fn a_game_turns_back_into_source_that_builds() {
    let game = sample_game();
    let logic = author::disassemble(&game, 0).unwrap();
    let words = author::word_list(&game);
    let items = author::item_list(&game);
    let rebuilt = game_from(GameBuilder::new().logic(0, &logic).words(&words).items(&items));
    assert!(words.contains("look"));
    assert!(items.contains("lamp"));
    assert_eq!(author::disassemble(&rebuilt, 0), Some(logic));
    assert_eq!(author::disassemble(&game, 1), None);
}

#[test]
fn the_built_in_game_comes_as_files() {
    assert!(author::builtin_game().unwrap().contains_key("WORDS.TOK"));
}
