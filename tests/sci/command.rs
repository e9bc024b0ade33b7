//! The `sci` command.

use std::process::Command;

use agi_libretro::sci::Game;

use crate::assert_has;
use crate::disk::Disk;
use crate::studio::Generation::{self, Sci0, Sci11};
use crate::studio::{GENERATIONS, TEXT, parlour};

fn disk_with(generation: Generation) -> Disk {
    let disk = Disk::new();
    disk.folder(
        "game",
        &parlour(generation).with(TEXT, 3, b"one\ntwo\0\x1B[2J\0").files().into_iter().collect(),
    );
    disk
}

/// The result is all that it printed.
#[track_caller]
fn run(disk: &Disk, arguments: &str, code: i32) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sci"));
    let output = command.current_dir(disk.path("")).args(arguments.split(' ')).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{printed}");
    printed
}

#[test]
fn info_says_what_a_game_is() {
    let disk = disk_with(Sci11);
    let report = run(&disk, "info game", 0);
    assert!(["Parlour", "SCI1.1", "pic 2"].iter().all(|fact| report.contains(fact)), "{report}");
    assert_has!(run(&disk, "info game --json", 0), r#""version": "SCI1.1""#);
    assert_has!(run(&disk, "info game absent", 1), "1 game could not be opened");
    assert_has!(run(&disk, "info absent", 3), "absent");
}

#[test]
fn play_prints_the_transcript_and_writes_what_it_is_asked_for() {
    let disk = disk_with(Sci0);
    disk.file(
        "win.txt",
        "\u{FEFF}wait 40\r\ntype look rug\r\nscreenshot rug\r\ntype take lamp\r\nexpect score 1\r\n",
    );
    for hands in ["", " --pad"] {
        let transcript = run(&disk, &format!("play game -s win.txt --wav play.wav{hands}"), 0);
        assert_has!(transcript, "> look rug\nIt hides the cellar.\n");
        assert_has!(transcript, "[room 1, score 1 of 3");
    }
    assert!(disk.read("rug.png").starts_with(b"\x89PNG") && disk.read("play.wav").starts_with(b"RIFF"));
}

#[test]
fn play_names_the_line_that_is_wrong() {
    let disk = disk_with(Sci0);
    disk.file("fails.txt", "wait 40\nexpect room 2");
    disk.file("wrong.txt", "wait 40\n\ndance");
    assert_has!(run(&disk, "play game -s fails.txt", 1), "line 2: expected room 2, but it is 1");
    assert_has!(run(&disk, "play game -s wrong.txt", 2), "line 3: there is no command \"dance\"");
    assert_has!(run(&disk, "play game -s fails.txt --option sound=tandy", 2), "tandy");
    assert_has!(run(&disk, "play game -s fails.txt --screenshot wrong.txt", 4), "--force");
}

#[test]
fn extract_writes_loose_files_that_make_the_same_game() {
    for generation in GENERATIONS {
        let disk = disk_with(generation);
        run(&disk, "extract game -o parts", 0);
        assert_eq!(disk.list("parts/views/0"), ["0-0.png"]);
        assert_eq!(disk.list("parts/pictures").len(), 6);
        assert_eq!(
            String::from_utf8(disk.read("parts/texts/3.txt")).unwrap(),
            "0: one\\ntwo\n1: \u{FFFD}[2J\n"
        );
        disk.file("parts/resources/resource.map", disk.read("game/resource.map"));
        let [whole, loose] =
            ["game", "parts/resources"].map(|name| Game::open(&disk.path(name)).unwrap().facts().hash);
        assert_eq!(whole, loose);
        assert_has!(run(&disk, "extract game -o parts", 4), "not empty");
    }
}
