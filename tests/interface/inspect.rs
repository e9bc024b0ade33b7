//! The `inspect` module.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::path::{Path, PathBuf};

use agi_libretro::inspect::{self, Image, Kind, Picture, Report, SaveError, SaveRam, SavedGame, View};
use agi_libretro::script::Script;
use agi_libretro::{Game, Machine, Settings};

use crate::{AutoTraits, game_from, sample_builder, sample_game};

implements!(Image: AutoTraits + Clone + Debug + PartialEq + Eq);
implements!(Kind: AutoTraits + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord);
implements!(Picture: AutoTraits + Clone + Debug);
implements!(Report: AutoTraits + Clone + Debug);
implements!(SaveError: AutoTraits + Debug + Display + Error);
implements!(SaveRam: AutoTraits);
implements!(SavedGame: AutoTraits + Clone + Debug + PartialEq + Eq);
implements!(View<'_>: AutoTraits + Clone + Copy);

const _: fn(u8) -> [u8; 3] = inspect::colour;
const _: fn(&Path) -> Vec<PathBuf> = inspect::games_in;

// These iterators' types have no names, but callers can rely on their auto traits and on what they borrow.

fn resources(game: &Game, kind: Kind) -> impl Iterator<Item = (u8, &[u8])> + AutoTraits {
    inspect::resources(game, kind)
}

fn words(game: &Game) -> impl Iterator<Item = (String, u16)> + AutoTraits {
    inspect::words(game)
}

fn items(game: &Game) -> impl Iterator<Item = (String, u8)> + AutoTraits {
    inspect::items(game)
}

fn sound<'a>(
    game: &'a Game,
    number: u8,
    settings: &Settings,
) -> impl Iterator<Item = i16> + AutoTraits + use<'a> {
    inspect::sound(game, number, settings)
}

const _: fn(Image) -> usize = |Image { width, .. }| width;
const _: fn(Image) -> usize = |Image { height, .. }| height;
const _: fn(Image) -> Vec<Option<u8>> = |Image { cells, .. }| cells;

const _: fn(Kind) -> &'static str = Kind::name;
const _: fn(Kind, u8) -> String = Kind::label;

const _: fn(Picture) -> Image = |Picture { visual, .. }| visual;
const _: fn(Picture) -> Option<Image> = |Picture { priority, .. }| priority;
const _: fn(&Game, u8, &Settings) -> Option<Picture> = Picture::of;

const _: fn(Report) -> String = |Report { id, .. }| id;
const _: fn(Report) -> u32 = |Report { hash, .. }| hash;
const _: fn(Report) -> String = |Report { version_reason, .. }| version_reason;
const _: fn(Report) -> u8 = |Report { container, .. }| container;
const _: fn(Report) -> Vec<&'static str> = |Report { extensions, .. }| extensions;
const _: fn(Report) -> u16 = |Report { code_page, .. }| code_page;
const _: fn(Report) -> bool = |Report { has_font, .. }| has_font;
const _: fn(Report) -> bool = |Report { has_extended_words, .. }| has_extended_words;
const _: fn(Report) -> Vec<String> = |Report { dos_saves, .. }| dos_saves;
const _: fn(Report) -> Vec<String> = |Report { problems, .. }| problems;
const _: fn(&Game) -> Report = Report::of;

const _: fn(Vec<u8>) -> Result<SaveRam, SaveError> = SaveRam::new;
const _: fn(&SaveRam) -> &[u8] = SaveRam::bytes;
const _: fn(&SaveRam) -> Vec<SavedGame> = SaveRam::saves;
const _: fn(&SaveRam) -> usize = SaveRam::newer;
const _: fn(&SaveRam) -> bool = SaveRam::is_damaged;
const _: fn(&mut SaveRam, &Game, u8, &[u8]) -> Result<(), SaveError> = SaveRam::put;

const _: fn(SavedGame) -> u32 = |SavedGame { game, .. }| game;
const _: fn(SavedGame) -> u8 = |SavedGame { slot, .. }| slot;
const _: fn(SavedGame) -> Vec<u8> = |SavedGame { bytes, .. }| bytes;
const _: fn(&str) -> Option<u8> = SavedGame::slot_of;
const _: fn(&SavedGame, Option<&Game>) -> String = SavedGame::description;
const _: fn(&SavedGame) -> u8 = SavedGame::room;
const _: fn(&SavedGame) -> u8 = SavedGame::score;
const _: fn(&SavedGame) -> String = SavedGame::file_name;

type Size = (usize, usize);

/// A view borrows its game for any lifetime, which can be shortened, and does not borrow the settings.
const fn view_borrows<'game>(_: &'game ()) {
    let _: fn(&'game Game, u8, &Settings) -> Option<View<'game>> = View::of;
    let _: fn(&View<'game>) -> String = View::description;
    let _: fn(&View<'game>) -> Vec<u8> = View::loops;
    let _: fn(&View<'game>, u8, u8) -> Option<Size> = View::cel_size;
    let _: fn(&View<'game>, u8, u8) -> Option<Image> = View::cel;
    let _: fn(View<'static>) -> View<'game> = |view| view;
}

const _: () = view_borrows(&());

#[test]
fn there_are_exactly_four_kinds_in_the_order_of_the_directories() {
    const KINDS: [Kind; 4] = Kind::ALL;
    for (place, kind) in KINDS.into_iter().enumerate() {
        let number = match kind {
            Kind::Logic => 0,
            Kind::Picture => 1,
            Kind::View => 2,
            Kind::Sound => 3,
        };
        assert_eq!(kind as usize, number);
        assert_eq!(place, number);
    }
    assert!(KINDS.is_sorted());
    assert_eq!(KINDS.map(Kind::name), ["logic", "picture", "view", "sound"]);
    assert_eq!(Kind::View.label(9), "view 9");
}

#[test]
fn a_report_describes_a_game() {
    let report = Report::of(&sample_game());
    assert_eq!(report.id, "PIN");
    assert_eq!(report.container, 2);
    assert_eq!(report.code_page, 437);
    assert!(!report.version_reason.is_empty());
    assert!(!report.has_font);
    assert!(!report.has_extended_words);
    assert!(report.extensions.is_empty());
    assert!(report.dos_saves.is_empty());
}

#[test]
fn resources_words_and_items_are_listed() {
    let game = game_from(sample_builder().picture_bytes(1, [0xFF]));
    assert_eq!(Vec::from_iter(resources(&game, Kind::Picture)), [(1, [0xFF].as_slice())]);
    assert_eq!(Vec::from_iter(words(&game)), [("look".to_string(), 20)]);
    assert_eq!(Vec::from_iter(items(&game)), [("lamp".to_string(), 3)]);
}

#[test]
fn games_are_found_below_a_folder() {
    let collection = tempfile::tempdir().unwrap();
    let folder = collection.path().join("sample");
    std::fs::create_dir(&folder).unwrap();
    for (name, bytes) in sample_builder().build().unwrap() {
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    assert_eq!(inspect::games_in(collection.path()), [folder]);
}

#[test]
fn a_picture_is_drawn_in_numbered_colours() {
    let picture = Picture::of(&sample_game(), 1, &Settings::default()).unwrap();
    assert_eq!(picture.visual.width, 160);
    assert_eq!(picture.visual.height, 168);
    assert_eq!(picture.visual.cells[0], Some(4));
    assert_eq!(picture.priority.unwrap().cells.len(), 160 * 168);
    assert_eq!(inspect::colour(4), [0xAA, 0, 0]);
}

#[test]
fn a_view_gives_its_cels() {
    let game = sample_game();
    let view = View::of(&game, 2, &Settings::default()).unwrap();
    assert_eq!(view.description(), "A lamp.");
    assert_eq!(view.loops(), [1]);
    assert_eq!(view.cel_size(0, 0), Some((3, 2)));
    assert_eq!(view.cel(0, 0).unwrap().cells, [Some(1), None, Some(2), Some(3), Some(4), Some(5)]);
    assert_eq!(view.cel(0, 1), None);
}

#[test]
fn a_sound_gives_samples_until_it_ends() {
    let game = sample_game();
    let samples = Vec::from_iter(sound(&game, 3, &Settings::default()));
    assert!(samples.len() >= 6 * 735);
    assert!(samples.iter().any(|&sample| sample != 0));
}

const SAVING: &str = r#"
    wait 30
    key f5
    wait 30
    key enter
    wait 30
    text "Hall"
    key enter
    wait 30
    key enter
    wait 30
"#;

fn save_made_in_play() -> SavedGame {
    let script = Script::parse(SAVING.as_bytes()).unwrap();
    let mut machine = Machine::new(sample_game(), script.settings());
    script.play(&mut machine, |_, _| {}).unwrap();
    let ram = SaveRam::new(machine.save_ram().to_vec()).unwrap();
    ram.saves().remove(0)
}

#[test]
fn a_saved_game_describes_itself() {
    let save = save_made_in_play();
    assert_eq!(save.game, Report::of(&sample_game()).hash);
    assert_eq!(save.slot, 1);
    assert_eq!(save.description(None), "Hall");
    assert_eq!(save.room(), 7);
    assert_eq!(save.score(), 5);
    assert_eq!(save.file_name(), "PINSG.1");
    assert_eq!(SavedGame::slot_of("KQ1SG.3"), Some(3));
}

#[test]
fn save_ram_has_twelve_slots_for_a_game() {
    const SLOTS: u8 = SaveRam::SLOTS;
    assert_eq!(SLOTS, 12);

    let game = sample_game();
    let save = save_made_in_play();
    let mut ram = SaveRam::new(Vec::new()).unwrap();
    assert!(ram.put(&game, SLOTS + 1, &save.bytes).is_err());
    ram.put(&game, SLOTS, &save.bytes).unwrap();

    let reread = SaveRam::new(ram.bytes().to_vec()).unwrap();
    assert_eq!(reread.saves()[0].slot, SLOTS);
    assert_eq!(reread.newer(), 0);
    assert!(!reread.is_damaged());
}
