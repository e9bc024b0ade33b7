//! The `agi` command, run as its users run it.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
#[path = "../disk/mod.rs"]
mod disk;
#[allow(dead_code)]
#[path = "../soak/monkey.rs"]
mod monkey;
#[allow(dead_code)]
#[path = "../soak/sources.rs"]
mod sources;

mod build;
mod extract;
mod hints;
mod info;
mod library;
mod play;
mod rebuild;
mod saves;

use std::process::Command;

use disk::command::AGI;
use disk::{Disk, files, sample, zip};

/// A folder that holds the sample game as `game.zip`.
fn with_sample() -> Disk {
    let disk = Disk::new();
    disk.file("game.zip", zip(&files(sample())));
    disk
}

/// A PNG's rows of pixels, as 0xRRGGBBAA.
fn png(file: Vec<u8>) -> Vec<Vec<u32>> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let line = reader.next_frame(&mut bytes).unwrap().line_size;
    bytes
        .chunks(line)
        .map(|row| row.as_chunks().0.iter().copied().map(u32::from_be_bytes).collect())
        .collect()
}

fn wav(file: Vec<u8>) -> Vec<i16> {
    let reader = hound::WavReader::new(&file[..]).unwrap();
    assert_eq!((reader.spec().sample_rate, reader.spec().channels), (44_100, 1));
    reader.into_samples().map(Result::unwrap).collect()
}

#[test]
fn help_has_examples_and_the_exit_codes() {
    let disk = Disk::new();
    disk.agi("--help").succeeds().prints("Exit codes:");
    for command in ["info", "play", "hints", "extract", "build", "saves", "library"] {
        disk.agi(&format!("{command} --help")).succeeds().prints("Examples:");
    }
    disk.agi("").fails(2, "Usage");
    disk.agi("inof game.zip").fails(2, "info");
}

#[test]
fn a_closed_pipe_changes_neither_the_files_nor_the_exit_code() {
    let disk = with_sample();
    disk.file("script.txt", "type get key\nscreenshot key\nexpect score 4");
    for (line, code) in [("--help", 0), ("info game.zip --json", 0), ("play game.zip -s script.txt", 1)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = disk
            .run(Command::new(AGI).args(line.split(' ')).stdout(writer.try_clone().unwrap()).stderr(writer));
        assert_eq!(ran.code, Some(code), "{line}");
    }
    assert!(disk.path("key.png").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_games_text_and_any_file_name_stay_text() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let disk = Disk::new();
    let game = sample().logic(0, r#"set.game.id("\x1B[2J\xC2\x9B\x7F"); print("\x1B]0;x\x07\x0D\x9B");"#);
    let name = OsStr::from_bytes(b"games/\xFF\x1B[31m\xC2\x9B\xE2\x80\xAE\n.zip");
    disk.file(name, zip(&files(game)));
    disk.file("games/\x1B[1m.7z", "");
    disk.file("wait.txt", "wait 5");
    disk.file("wrong.txt", "\x1B[2Jwait");
    let lines = [
        ("info @", 0),
        ("info @ --json", 0),
        ("info games", 1),
        ("play @ -s wait.txt", 0),
        ("play @ -s wrong.txt", 2),
        ("extract @", 0),
        ("saves list @", 3),
    ];
    for (line, code) in lines {
        let ran = disk
            .agi_with(line.split(' ').map(|word| if word == "@" { name } else { word.as_ref() }))
            .fails(code, "");
        let printed = ran.out + &ran.err;
        assert!(
            !printed.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202E}'),
            "{line}: {printed:?}"
        );
    }
}
