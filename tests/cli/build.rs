//! `agi build`: what it reads, what it says, and what it may replace.

use std::fs;

use agi_libretro::Game;
use agi_libretro::author::{GameBuilder, builtin_game, disassemble};
use agi_libretro::inspect::{self, Kind};
use serde_json::json;

use crate::disk::{Disk, Files, files, sample};
use crate::with_sample;

const V2_FILES: [&str; 7] = ["LOGDIR", "OBJECT", "PICDIR", "SNDDIR", "VIEWDIR", "VOL.0", "WORDS.TOK"];

/// A folder `src` that holds these files.
fn with_sources(sources: &[(&str, &str)]) -> Disk {
    let disk = Disk::new();
    for (name, text) in sources {
        disk.file(format!("src/{name}"), text);
    }
    disk
}

/// What `out` holds, but for hidden files.
fn written(disk: &Disk) -> Files {
    let names = disk.list("out").into_iter().filter(|name| !name.starts_with('.'));
    names.map(|name| (name.clone(), disk.read(format!("out/{name}")))).collect()
}

fn built_source(disk: &Disk, logic: u8) -> String {
    disassemble(&Game::open(disk.path("out")).unwrap(), logic).unwrap()
}

/// Lines of standard error, with the slashes of Unix.
fn complaints(disk: &Disk, code: i32) -> Vec<String> {
    let ran = disk.agi("build src -o out").fails(code, "");
    ran.err.lines().map(|line| line.replace('\\', "/")).collect()
}

#[test]
fn the_built_in_games_folder_builds_to_the_built_in_game() {
    let disk = Disk::new();
    let sources = concat!(env!("CARGO_MANIFEST_DIR"), "/src/agi/author/builtin");
    let ran = disk.agi_with(["build", sources, "-o", "out"]).succeeds().prints("13 logics, 8 pictures");
    assert_eq!(ran.err, "");
    assert_eq!(written(&disk), builtin_game().unwrap());
}

#[test]
fn every_faulty_file_is_reported_once_with_its_path_and_line() {
    let disk = with_sources(&[
        ("words.txt", "get\nget, key"),
        ("items.txt", "?\nKey = attic"),
        ("settings.txt", "// Mine\ninterpreter = new"),
        ("logics/0.lgc", "if (said(\"key\")) { get(\"Key\"); }\n#include \"names.h\""),
        ("logics/1.lgc", "#include \"names.h\""),
        ("logics/names.h", "\n\nfrobnicate();"),
        ("logics/2.lgc", "\n#include \"lost.h\""),
        ("pictures/1.pic", "include sky.pic"),
        ("pictures/sky.pic", "color 1\nrect"),
        ("sounds/1.snd", "h4"),
    ]);
    let lines = complaints(&disk, 3);
    let places: Vec<_> = lines.iter().map(|line| line.split(": ").next().unwrap()).collect();
    let expected = ["words.txt:2", "items.txt:2", "settings.txt:2", "logics/names.h:3", "logics/2.lgc:2"];
    let expected = expected.iter().chain(&["pictures/sky.pic:2", "sounds/1.snd:1"]);
    assert_eq!(places[..7], Vec::from_iter(expected.map(|place| format!("src/{place}"))));
    assert_eq!(lines[7..], ["agi: src: 7 errors, so nothing was written"]);
    assert!(!disk.path("out").exists());

    let errors = &disk.agi("build src -o out --json").fails(3, "7 errors").json()["errors"];
    assert_eq!(errors[0]["line"], 2);
    assert_eq!(errors[0]["cause"], "\"get\" is listed twice");
}

#[test]
fn a_source_wins_over_its_ready_file() {
    let disk = with_sample();
    disk.agi("extract game.zip -o src --raw").succeeds();
    disk.file("src/logics/2.lgc", "if (said(\"xyzzy\")) { get(\"Wand\"); }");
    disk.file("src/views/0.view", "box 3 5 1");
    disk.file("src/words.txt", [&disk.read("src/words.txt")[..], b"xyzzy"].concat());
    disk.file("src/items.txt", [&disk.read("src/items.txt")[..], b"Wand = 2"].concat());
    let result = disk.agi("build src -o out --json").succeeds().json();
    let counts = json!({ "logics": 3, "pictures": 2, "views": 1, "sounds": 1, "words": 9, "items": 4 });
    assert_eq!(result["counts"], counts);
    assert_eq!(result["files"], json!(V2_FILES));
    assert!(built_source(&disk, 2).starts_with("if (said(\"xyzzy\")) {\n  get(\"Wand\");"));
    let game = Game::open(disk.path("out")).unwrap();
    assert_eq!(inspect::View::of(&game, 0, &Default::default()).unwrap().cel_size(0, 0), Some((3, 5)));
}

#[test]
fn a_file_that_only_looks_like_a_source_is_reported() {
    let doubtful =
        ["logcs/1.lgc", "logics/2.lcg", "logics/256.lgc", "logics/3.lgc.txt", "views/4.pic", "word.txt"];
    let innocent = ["README.txt", "logics/0.lgc~", "logics/._0.lgc", "logics/Thumbs.db", "art/1.png"];
    let names = doubtful.iter().chain(&innocent).chain(&["logics/0.lgc"]);
    let disk = with_sources(&Vec::from_iter(names.map(|&name| (name, ""))));
    let lines = complaints(&disk, 0);
    let reported: Vec<_> =
        lines.iter().map(|line| line.split_once(": warning: it is passed").unwrap().0).collect();
    assert_eq!(reported, doubtful.map(|name| format!("src/{name}")));

    disk.file("src/logics/00-main.lgc", "");
    disk.agi("build src -o out").fails(3, "0.lgc stands for the same thing");
}

#[test]
fn a_png_or_a_wav_is_not_compiled_and_the_build_says_so() {
    let disk = with_sample();
    disk.agi("extract game.zip -o plain").succeeds();
    disk.agi("build plain -o out")
        .fails(3, "1.png: a PNG is not compiled, and picture 1 has nothing else (likewise 1 other file)")
        .fails(3, "1.wav: a WAV is not compiled");

    disk.agi("extract game.zip -o src --raw").succeeds();
    disk.file("src/views/0.png", disk.read("src/views/0.png"));
    assert_eq!(complaints(&disk, 0), [""; 0]);
    disk.file("src/pictures/1.png", disk.read("src/pictures/2.png"));
    let warning =
        "src/pictures/1.png: warning: it was edited, but is not compiled: the game gets src/pictures/1.bin";
    assert_eq!(complaints(&disk, 0), [warning]);
}

#[test]
fn building_again_replaces_the_earlier_build_and_keeps_the_rest() {
    let disk = with_sources(&[("logics/0.lgc", ""), ("settings.txt", "interpreter = 2.440")]);
    for number in 0..20 {
        disk.file(format!("src/sounds/{number}.bin"), [0xFF; 60_000]);
    }
    disk.file("out/SG.1", "a save");
    disk.agi("build src -o out").succeeds();
    assert!(disk.path("out/VOL.1").exists());
    disk.agi("info out").succeeds().prints("2.440").prints("20 sounds");

    fs::remove_dir_all(disk.path("src/sounds")).unwrap();
    disk.file("src/settings.txt", "container = v3 my");
    disk.agi("build src -o out").succeeds();
    assert_eq!(
        Vec::from_iter(written(&disk).into_keys()),
        ["MYDIR", "MYVOL.0", "OBJECT", "SG.1", "WORDS.TOK"]
    );
    assert_eq!(disk.read("out/SG.1"), b"a save");

    let before = written(&disk);
    disk.file("src/logics/0.lgc", "wrong");
    disk.agi("build src -o out").fails(3, "0.lgc:1: ");
    assert_eq!(written(&disk), before);
}

#[test]
fn what_no_build_wrote_is_replaced_only_by_force() {
    let disk = with_sources(&[("logics/0.lgc", "")]);
    for (name, bytes) in files(sample().v3("GR")) {
        disk.file(format!("out/{}", name.to_lowercase()), bytes);
    }
    let before = written(&disk);
    disk.agi("build src -o out").fails(4, "grdir: no earlier build wrote this");
    assert_eq!(written(&disk), before);
    disk.file("out/workdir", "no part of a game");
    disk.agi("build src -o out --force").succeeds();
    assert_eq!(Vec::from_iter(written(&disk).into_keys()), [&V2_FILES[..], &["workdir"]].concat());
    disk.agi("build out -o src").fails(3, "out: this is a game with no sources");

    disk.file("out/OBJECT", "edited with another tool");
    disk.agi("build src -o out").fails(4, "OBJECT: ");
    disk.agi("build src -o src --force").fails(2, "this holds the sources");
    disk.agi("build src -o out/OBJECT").fails(3, "OBJECT: ");
    disk.agi("build nowhere -o out").fails(3, "nowhere: ");
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_the_earlier_build() {
    let disk = with_sources(&[("logics/0.lgc", "")]);
    disk.agi("build src -o out").succeeds();
    let before = written(&disk);
    disk.file("src/sounds/1.bin", [0xFF; 60_000]);
    disk.agi_after("trap '' XFSZ; ulimit -f 8", "build src -o out").fails(3, "VOL.0: ");
    assert_eq!(written(&disk), before);
    assert_eq!(disk.list("out").len(), V2_FILES.len() + 1);
}

#[test]
fn sources_are_read_however_they_were_saved() {
    let clean =
        files(GameBuilder::new().words("get").items("Caf\\x82").logic(0, "print(\"\\x82\"); get(i0);"));
    let logic = "#include \"..\\shared\\Names.H\"\nprint(\"é\");\nget(CUP);\n";
    let utf_16 = |text: &str| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let dos =
        |text: &str| text.chars().map(|c| if c == 'é' { 0x82 } else { c as u8 }).chain([0x1A]).collect();
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.replace('é', "e\u{301}").replace(' ', "\u{A0}").into(),
        |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', "\r").into(),
        utf_16,
        dos,
    ];
    for encode in encodings {
        let disk = Disk::new();
        disk.file("src/LOGICS/0.LGC", encode(logic));
        disk.file("src/Shared/names.h", encode("#include \"CUP.h\"\n"));
        disk.file("src/Shared/cup.h", encode("// Items\n#define CUP \"Café\"\n"));
        disk.file("src/Words.txt", encode("// Verbs\nget\n"));
        disk.file("src/ITEMS.TXT", encode("Café\n"));
        disk.agi("build src -o out").succeeds();
        assert_eq!(written(&disk), clean);
    }
}

#[test]
fn letters_that_may_not_show_as_they_were_written_are_pointed_out() {
    let disk = with_sources(&[("0.lgc", "[ Я\nprint(\"Most of this is English. Да.\");")]);
    disk.agi("build src -o out").fails(0, "0.lgc:2: warning: `Да.` will show as `äá.`");
    disk.file("src/0.lgc", b"print(\"Caf\xE9\");");
    disk.agi("build src -o out").fails(0, "not UTF-8, so it is read in code page 437, as in `CafΘ`");
    disk.file("src/0.lgc", "if (said(\"да\")) { print(\"Конечно.\"); }");
    disk.file("src/words.txt", "yes, Да");
    assert_eq!(complaints(&disk, 0), [""; 0]);
    let info = disk.agi("info out --json").json();
    assert_eq!(info["code_page"], 866);
    assert_eq!(info["extended_words"], true);
}

#[test]
fn the_folders_of_agi_studio_and_winagi_build_over_the_game_that_they_hold() {
    let studio = with_sources(&[("src/logic2.txt", "#include \"defines.txt\"\nget(PRIZE);")]);
    studio.file("src/src/defines.txt", "#define PRIZE \"Rope\"");
    let winagi = with_sources(&[
        ("My.wag", "[General]\n  About = \"By me\"\n[Logic2]\n  ID = rm.Yard\n[Sound1]\n  ID = Tune"),
        ("globals.txt", "#define PRIZE \"Rope\""),
        ("src/rm.yard.lgc", "get(PRIZE); load.sound(Tune); print(gameAboutMsg); word.to.string(s1, w1);"),
    ]);
    for disk in [&studio, &winagi] {
        disk.folder("src", &files(sample()));
        assert_eq!(complaints(disk, 0), [""; 0]);
        assert!(built_source(disk, 2).starts_with("get(\"Rope\");"));
        assert_eq!(inspect::resources(&Game::open(disk.path("out")).unwrap(), Kind::Picture).count(), 2);
    }
    assert!(built_source(&winagi, 2).contains("load.sound(1);\nprint(\"By me\");\nword.to.string(s1, w0);"));
}

#[test]
fn what_the_formats_cannot_hold_is_an_error_of_the_file_that_is_too_much() {
    let long_names = format!("{}\n", "x".repeat(100)).repeat(200);
    let many_words: String = (0..9000).map(|number| format!("{number}unique\n")).collect();
    let disk =
        with_sources(&[("items.txt", &long_names), ("words.txt", &many_words), ("logics/1.bin", "zz")]);
    disk.file("src/views/1.bin", vec![0; 65_536]);
    disk.agi("build src -o out")
        .fails(3, "words.txt: is larger than 65,535 bytes")
        .fails(3, "items.txt: the items take more than")
        .fails(3, "1.bin: is no logic")
        .fails(3, "1.bin: is larger than 65,535 bytes")
        .fails(3, "there is no logics/0.lgc");

    let disk = with_sources(&[("logics/0.lgc", "")]);
    for number in 0..=u8::MAX {
        disk.file(format!("src/sounds/{number}.bin"), vec![0; 65_000]);
    }
    disk.agi("build src -o out").fails(3, "240.bin: does not fit: all 15 volumes are full");

    let disk = with_sources(&[("logics/0.lgc", ""), ("PAL.101", "short"), ("views/2.bin", "\x01\x01\x09")]);
    disk.agi("build src -o out").fails(3, "PAL.101: it is cut short").fails(3, "2.bin: view 2 ");
}
