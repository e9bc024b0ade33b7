use agi_libretro::author::GameBuilder;
use agi_libretro::inspect::{self, Kind};
use serde_json::json;

use crate::common::build;
use crate::disk::{Disk, files, sample};
use crate::{png, wav, with_sample};

const YELLOW: u32 = 0xFFFF55FF;
const RED: u32 = 0xAA0000FF;

#[test]
fn pictures_have_their_colours_and_priorities() {
    let disk = with_sample();
    disk.agi("extract game.zip")
        .succeeds()
        .prints("3 logics, 2 pictures, 1 view, 1 sound, 8 words, 3 items to game-extracted");
    let [visual, priority] =
        ["1.png", "1-priority.png"].map(|name| png(disk.read(format!("game-extracted/pictures/{name}"))));
    assert_eq!((visual[0].len(), visual.len(), visual[120][9]), (320, 168, 0x00AA00FF));
    assert_eq!((priority[50][9], priority[120][9]), (RED, 0x5555FFFF));
}

#[test]
fn a_view_is_a_sheet_that_the_index_describes() {
    let disk = with_sample();
    let index = disk.agi("extract game.zip -o out --only views --cels --json").succeeds().json();
    assert_eq!(index, serde_json::from_slice::<serde_json::Value>(&disk.read("out/index.json")).unwrap());
    assert_eq!(index["views"][0]["description"], "You.");
    assert_eq!(index["views"][0]["loops"][1][1], json!({ "x": 8, "y": 4, "width": 6, "height": 2 }));
    let mirrored = [RED, RED, YELLOW, YELLOW, 0, 0];
    assert_eq!(png(disk.read("out/views/0.png"))[4][8..], mirrored);
    assert_eq!(png(disk.read("out/views/0/1-1.png"))[0], mirrored);
    assert_eq!(disk.list("out"), ["index.json", "views"]);
}

#[test]
fn a_sound_has_its_length_and_pitch_on_either_device() {
    let disk = with_sample();
    // The speaker plays a whole tone lower.
    for (device, hertz) in [("three_voice", 440), ("pc_speaker", 391)] {
        disk.agi(&format!("extract game.zip -o {device} --only sounds --option sound={device}")).succeeds();
        let samples = wav(disk.read(format!("{device}/sounds/1.wav")));
        assert_eq!(samples.len(), 13 * 735);
        let waves = samples[100..4410].windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
        assert!(waves.abs_diff(hertz * 4310 / 44_100) <= 1, "{waves} waves from {device}");
    }
}

#[test]
fn a_sound_that_is_cut_off_keeps_its_last_sample() {
    // It lasts eighteen minutes.
    const LONGEST_NOTE: [u8; 5] = [0xFE, 0xFF, 0x0F, 0x8E, 0x90];
    let sound = [&[8, 0, 13, 0, 13, 0, 13, 0][..], &LONGEST_NOTE, &[0xFF, 0xFF]].concat();
    let disk = Disk::new();
    disk.folder("game", &files(sample().sound_bytes(1, sound)));
    disk.agi("extract game -o out --only sounds --option sound=pc_speaker").fails(0, "sound 1 is cut off");
    let samples = hound::WavReader::open(disk.path("out/sounds/1.wav")).unwrap().len();
    assert_eq!(samples, 10 * 60 * 44_100);
}

#[test]
fn logic_words_and_items_build_the_same_logic_again() {
    let disk = with_sample();
    disk.agi("extract game.zip -o out --only logic,words,items --raw").succeeds();
    let text = |name: &str| String::from_utf8(disk.read(format!("out/{name}"))).unwrap();
    assert!(text("logics/1.lgc").contains(r#"said("get", "key")"#));
    let lists = GameBuilder::new().words(text("words.txt")).items(text("items.txt"));
    let game =
        build((0..3).fold(lists, |game, number| game.logic(number, text(&format!("logics/{number}.lgc")))));
    for (number, bytes) in inspect::resources(&game, Kind::Logic) {
        assert_eq!(bytes, disk.read(format!("out/logics/{number}.bin")));
    }
}

#[test]
fn resources_of_256_colours_and_a_translations_words_are_extracted() {
    let game = sample()
        .logic(3, "set.simple(s1);")
        .picture_bytes(3, [32; 160 * 168])
        .view_bytes(3, [0x0F, 0xF0, 1, 0, 0, 7, 0, 1, 3, 0, 2, 1, 200, 40, 200, 0])
        .file("WORDS.TOK.EXTENDED", b"Header\nget\x002\ncl\x82\x003\n");
    let disk = Disk::new();
    disk.folder("game", &files(game));
    disk.agi("extract game -o out --only pictures,views,words --number 3").succeeds();
    assert_eq!(disk.list("out/pictures"), ["3.png"]);
    assert_eq!(png(disk.read("out/pictures/3.png"))[167][319], 0x0000FFFF);
    assert_eq!(png(disk.read("out/views/3.png")), [[0xFF0000FF, 0xFF0000FF, 0, 0]]);
    assert_eq!(disk.read("out/words.txt"), "2: get\n// 3: clé\n".as_bytes());
}

#[test]
fn a_view_that_claims_thousands_of_huge_cels_is_skipped_with_a_warning() {
    let view = [
        &[1, 1, 255, 0, 0][..],
        &515u16.to_le_bytes().repeat(255),
        &[255],
        &511u16.to_le_bytes().repeat(255),
        &[255, 255, 0],
    ];
    let disk = Disk::new();
    disk.folder("game", &files(sample().view_bytes(1, view.concat())));
    disk.agi("extract game -o out --only views").fails(0, "views/1.png is not written");
    assert_eq!(disk.list("out/views"), ["0.png"]);
}

#[test]
fn nothing_is_overwritten_without_force() {
    let disk = with_sample();
    disk.file("out/words.txt", "mine");
    disk.agi("extract game.zip -o out").fails(4, "out: the folder is not empty");
    disk.agi("extract game.zip -o out --force --number 77").fails(3, "number 77");
    assert_eq!(disk.read("out/words.txt"), b"mine");
    disk.agi("extract game.zip -o out --force").succeeds();
    assert_ne!(disk.read("out/words.txt"), b"mine");
    disk.agi("extract game.zip -o game.zip").fails(3, "game.zip: ");
}
