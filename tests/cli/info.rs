use serde_json::json;

use crate::disk::{Disk, files, sample, zip};
use crate::with_sample;

#[test]
fn one_game_gets_a_report() {
    with_sample()
        .agi("info game.zip --strict")
        .succeeds()
        .prints("ID TEST")
        .prints("Interpreter 2.917, because most version 2 games")
        .prints("3 logics, 2 pictures, 1 view, 1 sound")
        .prints("8 words, 3 items")
        .prints("Problems none");
    Disk::new().agi("info built-in --strict").succeeds();
}

#[test]
fn json_has_the_same_facts() {
    let disk = Disk::new();
    let game = sample()
        .v3("GR")
        .logic(3, "shake.screen(100);")
        .file("PAL.100", [0; 192])
        .file("agi-font-dos.bin", [0; 2048]);
    disk.folder("game", &files(game));
    let report = disk.agi("info game --json").succeeds().json();
    assert_eq!(report["resources"], json!({ "logics": 4, "pictures": 2, "views": 1, "sounds": 1 }));
    let facts = ["version", "container", "extensions", "font", "problems"].map(|key| report[key].clone());
    assert_eq!(json!(facts), json!(["3.002.149", 3, ["AGIPAL"], true, []]));
}

#[test]
fn everything_damaged_or_missing_is_listed() {
    let game = sample()
        .logic(3, "new.room(9); load.view(7); v40 = 8; load.pic(v40); load.sound(6); get(i9); print(m4); shake.screen(102);")
        .logic(4, "call(9); load.pic(v40); new.room(5);")
        .logic(5, "load.pic(room); #bytes 0xEE")
        .logic(6, "#bytes 0xFE 1 0\n v40 = 1;")
        .picture_bytes(3, [0xF6, 1, 1, 0xF0, 0xFF])
        .view_bytes(1, [1, 1, 1, 0, 0, 7, 0, 2, 5, 0, 99, 0, 1, 2, 0, 0x11, 0])
        .view_bytes(2, [1, 1, 1, 0, 0, 7, 0, 0])
        .sound_bytes(2, [8, 0, 8, 0, 8, 0, 8, 0, 1, 0, 1, 0x80, 0x90])
        .sound_bytes(3, [8, 0, 8, 0, 8, 0, 8, 0, 0, 0, 1, 0x80, 0x90, 0xFF, 0xFF])
        .file("WORDS.TOK.EXTENDED", "Header\nget\x002\nkey 3\n");
    let mut files = files(game);
    files.get_mut("VIEWDIR").unwrap().extend([0x20, 0, 0, 0x20, 0, 9, 0, 0, 1]);
    let disk = Disk::new();
    disk.folder("game", &files);
    let expected = [
        "VOL.2, which is missing, holds views 3-4",
        "view 5 in VOL.0 is damaged (no record starts there)",
        "logic 5 has bad bytecode: 0xEE at offset 2 starts no whole instruction",
        "logic 6 has bad bytecode: the jump at offset 0 leads to no instruction",
        "picture 3 has no end mark, and may be cut short",
        "view 1 has 2 bad cels: loop 0, cel 0 is cut short",
        "view 2 has no cels in loop 0",
        "sound 2 has no end mark, and may be cut short",
        "sound 3 has a note of length 0 in voice 0, which lasts 18 minutes",
        "WORDS.TOK.EXTENDED has an entry that is no word",
        "logic 9 is not in the game, but is named by logics 3-4",
        "picture 5 is not in the game, but is named by logic 5",
        "picture 8 is not in the game, but is named by logic 3",
        "view 7 is not in the game, but is named by logic 3",
        "sound 6 is not in the game, but is named by logic 3",
        "item 9 is not in OBJECT, but is named by logic 3",
        "PAL.102 is missing or too short, but is named by logic 3",
        "logic 3 lacks message 4, which it names",
    ];
    assert_eq!(disk.agi("info game --json").succeeds().json()["problems"], json!(expected));
    disk.agi("info game --strict").fails(1, "problems were found").prints("Problems 18").prints(expected[0]);
}

#[test]
fn a_folder_of_games_gets_a_table_in_which_one_refusal_stops_nothing() {
    let disk = Disk::new();
    disk.file("all/a.zip", zip(&files(sample())));
    disk.file("all/b.rar", "");
    disk.folder("all/more/c", &files(sample().v3("KQ4").logic(3, "call(9);")));
    disk.file("all/notes.txt", "");
    disk.file("all/sci/RESOURCE.MAP", "");
    let ran = disk.agi("info all").fails(1, "2 of 4 cannot be opened");
    assert_eq!(ran.err.lines().count(), 1, "a progress bar is only for terminals");
    ran.prints("a.zip 2.917 3 2 1 1 0 none")
        .prints("b.rar this is an archive")
        .prints("c 3.002.086 4 2 1 1 1")
        .prints("sci this is an SCI game");

    let games = disk.agi("info all --json").json();
    assert_eq!(games[2]["version"], "3.002.086");
    assert!(games[3]["error"].as_str().unwrap().contains("SCI"));
    assert_eq!(disk.agi("info all/more --json").succeeds().json()[0]["version"], "3.002.086");
    assert_eq!(disk.agi("info all/a.zip built-in").succeeds().out.lines().count(), 3);
}

#[test]
fn a_folder_of_games_lists_each_7z_dosz_and_scummvm_game_once() {
    let disk = Disk::new();
    disk.file("all/a.7z", crate::disk::seven_zip(&files(sample()), true));
    disk.file("all/b.dosz", zip(&files(sample())));
    disk.folder("all/c", &files(sample().file("c.scummvm", "c")));
    disk.folder("all/d", &files(sample().file("D.SYS16", "")));
    disk.file("all/d.scummvm", "d");
    let games = disk.agi("info all --json").succeeds().json();
    let paths: Vec<_> =
        games.as_array().unwrap().iter().map(|game| &game["path"].as_str().unwrap()[4..]).collect();
    assert_eq!(paths, ["a.7z", "b.dosz", "c", "d"]);
    disk.agi("info all/d.scummvm").succeeds().prints("Made for Apple IIgs");
}

#[test]
fn a_guess_between_builds_is_a_problem_for_info_and_a_warning_for_play() {
    let disk = Disk::new();
    disk.folder("game", &files(sample()));
    disk.folder("game", &files(sample().v3("XX")));
    disk.file("wait.txt", "wait 1");
    disk.agi("info game --strict").fails(1, "problems were found").prints("there are two builds");
    disk.agi("play game -s wait.txt").fails(0, "agi: game: there are two builds");
}

#[test]
fn a_game_that_cannot_be_opened_is_named() {
    Disk::new().agi("info typo.zip").fails(3, "agi: typo.zip: there is no such file or folder");
}
