//! `agi extract --raw` and then `agi build` gives a game that plays the same.

use std::fs;
use std::path::Path;

use agi_libretro::author::{GameBuilder, disassemble};
use agi_libretro::inspect::{self, Kind, Report};
use agi_libretro::{Game, Machine};

use crate::common::{corpus, settings};
use crate::disk::{Disk, Files, files, sample};
use crate::monkey::{Devices, Monkey};
use crate::sources::Sources;

/// A minute and a half.
const FRAMES: usize = 5400;

/// Extracts a game to `src`, and builds that to `out`.
fn rebuild(disk: &Disk, game: &Path) -> Game {
    let arguments = ["extract", "--raw", "--no-media", "-o", "src"].map(Path::new);
    disk.agi_with(arguments.into_iter().chain([game])).succeeds();
    build(disk)
}

fn build(disk: &Disk) -> Game {
    let ran = disk.agi("build src -o out").succeeds();
    assert!(!ran.err.contains("warning"), "{}", ran.err);
    Game::open(disk.path("out")).unwrap()
}

/// Builds again, with nothing but their sources for the logics.
fn build_from_sources(disk: &Disk) -> Game {
    for name in disk.list("src/logics").iter().filter(|name| name.ends_with(".bin")) {
        fs::remove_file(disk.path(format!("src/logics/{name}"))).unwrap();
    }
    build(disk)
}

#[track_caller]
fn assert_same_contents(original: &Game, rebuilt: &Game, name: &str) {
    let facts = |game: &Game| {
        let report = Report::of(game);
        let extras = (report.extensions, report.code_page, report.has_font, report.has_extended_words);
        (game.version(), report.platform, report.container, report.id, report.hash, extras)
    };
    assert_eq!(facts(original), facts(rebuilt), "{name}");
    for kind in Kind::ALL {
        assert!(inspect::resources(original, kind).eq(inspect::resources(rebuilt, kind)), "{name}: {kind:?}");
    }
    assert!(inspect::words(original).eq(inspect::words(rebuilt)), "{name}: words");
    assert!(inspect::items(original).eq(inspect::items(rebuilt)), "{name}: items");
}

/// Plays the games side by side, with the same random keys, commands and clicks.
#[track_caller]
fn assert_same_play(original: Game, rebuilt: impl IntoIterator<Item = Game>, name: &str) {
    let settings = settings(&[("agi_random_seed", "1")]);
    let mut monkey = Monkey::new(&original, &Sources::new(&original), 1, Devices::KeyboardAndMouse);
    let mut leader = Machine::new(original, &settings);
    let mut followers: Vec<_> = rebuilt.into_iter().map(|game| Machine::new(game, &settings)).collect();
    for frame in 0..FRAMES {
        let input = monkey.next_input(leader.system_ram()[0]);
        leader.frame(input);
        for follower in &mut followers {
            follower.frame(input);
            assert!(leader.system_ram() == follower.system_ram(), "{name}: variables in frame {frame}");
            assert!(leader.samples() == follower.samples(), "{name}: samples in frame {frame}");
            assert!(leader.pixels() == follower.pixels(), "{name}: pixels in frame {frame}");
        }
        if leader.notices().next().is_some() {
            monkey.sees_box();
        }
    }
}

/// The folder is left with the game's sources in `src`.
#[track_caller]
fn assert_round_trip(files: &Files) -> Disk {
    let disk = Disk::new();
    let original = Game::open(disk.folder("game", files)).unwrap();
    let rebuilt = rebuild(&disk, Path::new("game"));
    assert_same_contents(&original, &rebuilt, "the game");
    assert_same_play(original, [rebuilt], "the game");
    disk
}

#[test]
fn every_game_of_the_corpus_keeps_its_hash_and_plays_the_same() {
    let Some(corpus) = corpus() else { return };
    let games = inspect::games_in(&corpus.join("games").canonicalize().unwrap());
    assert!(!games.is_empty());
    for path in &games {
        let name = path.display().to_string();
        let disk = Disk::new();
        let original = Game::open(path).unwrap();
        let rebuilt = rebuild(&disk, path);
        assert_same_contents(&original, &rebuilt, &name);
        assert_same_play(original, [rebuilt, build_from_sources(&disk)], &name);
    }
    println!("{} games", games.len());
}

#[test]
fn the_version_and_the_object_file_are_kept() {
    let disk = assert_round_trip(&files(
        sample()
            .max_objects(40)
            .plain_object()
            .file("AGIDATA.OVL", "Version 2.439")
            .items("?; Key; ?; \"a\\x3B=\\\"\" = 3"),
    ));
    assert_eq!(disk.read("out/OBJECT"), disk.read("game/OBJECT"));
    disk.agi("info out").succeeds().prints("GAME.WAG says 2.439");
    let list = String::from_utf8(disk.read("src/settings.txt")).unwrap();
    assert!(list.ends_with("interpreter = 2.439\ncontainer = v2\nmax_objects = 40\nobject_file = plain\n"));

    disk.file("src/settings.txt", list.replace("40\nobject", "50\nobject"));
    build(&disk);
    assert_eq!(disk.read("out/OBJECT")[2], 50);
    disk.file("out/AGIDATA.OVL", "Version 2.936");
    disk.agi("build src -o out").fails(0, "it will play as version 2.936 and not 2.440");
}

#[test]
fn palettes_the_font_and_extended_words_are_kept() {
    let palette = [[1; 48], [2; 48]].concat().repeat(2);
    let game = sample()
        .logic(2, "shake.screen(101);")
        .file("PAL.101", &palette)
        .file("agi-font-dos.bin", [0x5A; 2048])
        .file("WORDS.TOK.EXTENDED", b"Header\nget\x002\nkey\x003\ncl\x82\x003\n");
    let disk = assert_round_trip(&files(game));
    assert_eq!(disk.read("out/PAL.101"), palette);
    assert_eq!(disk.read("out/agi-font-dos.bin"), [0x5A; 2048]);

    disk.file("src/words.txt", "2: get, grab\n3: key");
    let words: Vec<_> = inspect::words(&build(&disk)).map(|(word, _)| word).collect();
    assert_eq!(words, ["clé", "get", "grab", "key"]);
}

#[test]
fn an_amigas_files_are_kept() {
    let mut game = files(sample().v3("").file("OBJECT", b"\x08\0\x10\0\x08\0\0\0\x0A\0\x01\0?\0Key\0"));
    let directory = game.remove("DIR").unwrap();
    game.insert("DIRS".into(), directory);
    let disk = assert_round_trip(&game);
    for (name, bytes) in &game {
        assert_eq!(&disk.read(format!("out/{name}")), bytes, "{name}");
    }
}

#[test]
fn a_game_that_only_its_program_shows_to_be_for_the_iigs_stays_so() {
    let disk = assert_round_trip(&files(sample().file("KQ.SYS16", "a program")));
    assert!(disk.read("src/settings.txt").ends_with(b"platform = iigs\n"));
}

#[test]
fn unreadable_resources_stay_unreadable_until_they_are_supplied() {
    let mut game = files(sample());
    // View 1 is in a volume that is not there, and view 2 where no record starts.
    game.get_mut("VIEWDIR").unwrap().extend([0x10, 0, 0, 0, 0, 2]);
    let disk = assert_round_trip(&game);
    let problems = Report::of(&Game::from_files(game).unwrap()).problems;
    assert_eq!(problems.len(), 2);
    assert_eq!(Report::of(&build(&disk)).problems, problems);

    disk.file("src/views/1.view", "box 1 1 1");
    assert_eq!(Report::of(&build(&disk)).problems, problems[1..]);
}

#[test]
fn an_edited_logic_is_encrypted_as_the_others_are() {
    let printing_hello = |key: &[u8]| {
        let text = b"Hello\0".iter().zip(key.iter().cycle()).map(|(letter, key)| letter ^ key);
        Vec::from_iter([3, 0, 0x65, 1, 0, 1, 10, 0, 4, 0].into_iter().chain(text))
    };
    for (key, container) in [(&b"Alex Simkin"[..], "v2"), (b"\0", "v2"), (b"\0", "v3 GR")] {
        let disk = Disk::new();
        disk.file("src/settings.txt", format!("container = {container}"));
        disk.file("src/logics/0.bin", printing_hello(key));
        disk.file("src/logics/1.lgc", "print(\"Edited by hand\");");
        let game = build(&disk);
        assert!(disassemble(&game, 0).unwrap().starts_with("print(\"Hello\")"), "{container}");
        assert!(disassemble(&game, 1).unwrap().starts_with("print(\"Edited by hand\")"), "{container}");
    }
}

#[test]
fn a_logic_whose_source_would_differ_is_only_listed() {
    let without_return = [2, 0, 0x0C, 40, 0, 2, 0];
    let disk = assert_round_trip(&files(sample().logic_bytes(2, without_return)));
    assert_eq!(disk.list("src/logics")[4..], ["2.bin", "2.lst"]);
}

#[test]
fn a_russian_game_is_extracted_in_russian() {
    let source = r#"print("Налево \\x8F\x01 дорога");"#;
    let disk = assert_round_trip(&files(GameBuilder::new().items("?; Палка").logic(0, source)));
    assert!(disk.read("src/logics/0.lgc").starts_with(source.as_bytes()));
    assert!(disk.read("src/items.txt").ends_with("\"Палка\" = 0\n".as_bytes()));
}
