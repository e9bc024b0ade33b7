use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::disk::command::AGI;
use crate::{png, wav, with_sample};

const SCRIPT: &str =
    "type get key\nwait 20\ntype leave\nwait until room 2\nwait 5\nscreenshot outside\nexpect score 5\n";

#[test]
fn a_script_gives_a_transcript_pictures_and_sound() {
    let disk = with_sample();
    disk.file("win.txt", SCRIPT);
    let ran = disk.agi("play game.zip --script win.txt --out shots --wav sound/all.wav").succeeds();
    assert!(ran.out.starts_with("> get key\nTaken.\n> leave\nOutside\n"), "{}", ran.out);
    ran.prints("[room 2, score 5 of 5, after");

    let screen = png(disk.read("shots/outside.png"));
    assert_eq!((screen[0].len(), screen.len(), screen[100][160]), (320, 200, 0xAA0000FF));
    let samples = wav(disk.read("sound/all.wav"));
    let result = disk.agi("play game.zip -s win.txt --json").json();
    assert_eq!(json!(samples.len() / 735), result["frames"]);
    assert!(samples.iter().any(|&sample| sample > 1000));
    assert_eq!((&result["passed"], &result["transcript"][1]["text"]), (&json!(true), &json!("Taken.")));
}

#[test]
fn a_script_from_another_editor_or_a_pipe_plays_the_same() {
    let disk = with_sample();
    disk.file("plain.txt", SCRIPT);
    let other = disk
        .file("other.txt", format!("\u{FEFF}{}", SCRIPT.replace("wait", "WAIT").replace('\n', "\r\n\r\n")));
    let plain = disk.agi("play game.zip -s plain.txt").succeeds().out;
    let mut piped = Command::new(AGI);
    piped.args(["play", "game.zip", "-s", "-"]).stdin(std::fs::File::open(other).unwrap());
    assert_eq!(disk.run(&mut piped).succeeds().out, plain);
}

#[test]
fn a_failed_expectation_names_its_line_and_leaves_the_last_screen() {
    let disk = with_sample();
    disk.file("lose.txt", "wait 10\n\nexpect score 3");
    disk.agi("play game.zip -s lose.txt --screenshot last.png")
        .fails(1, "lose.txt: line 3: expected score 3");
    assert_eq!(png(disk.read("last.png"))[130][300], 0x00AA00FF);
    let result = disk.agi("play game.zip -s lose.txt --json").fails(1, "line 3").json();
    assert_eq!((&result["passed"], &result["failure"]["line"]), (&json!(false), &json!(3)));
}

#[test]
fn nothing_is_played_if_a_line_an_option_or_a_file_is_wrong() {
    let disk = with_sample();
    disk.file("wrong.txt", "screenshot first\njump");
    disk.agi("play game.zip -s wrong.txt").fails(2, "wrong.txt: line 2");
    disk.agi("play game.zip -s typo.txt").fails(3, "typo.txt: ");
    disk.agi("play game.zip -s wrong.txt --option agi_timing=quick").fails(2, "comfortable");
    assert_eq!(disk.list(""), ["game.zip", "wrong.txt"]);
}

#[test]
fn an_empty_script_says_that_it_played_nothing() {
    let disk = with_sample();
    disk.file("empty.txt", "# To be written.\n");
    disk.agi("play game.zip -s empty.txt").fails(0, "empty.txt: the script plays no frame");
}

#[test]
fn an_option_overrides_the_scripts_own() {
    let disk = with_sample();
    disk.file("voices.txt", "option agi_sound pc_speaker\nwait 3\nexpect v22 == 1");
    disk.agi("play game.zip -s voices.txt").succeeds();
    disk.agi("play game.zip -s voices.txt --option sound=three_voice").fails(1, "line 3");
}

#[test]
fn the_built_in_game_is_won_by_its_walkthrough() {
    let disk = with_sample();
    disk.file("win.txt", include_str!("../../src/agi/author/builtin/walkthrough.txt"));
    let result = disk.agi("play built-in -s win.txt --json").succeeds().json();
    assert!(result["score"] == result["max_score"] && result["score"] != 0);
}

#[test]
fn a_png_a_wav_or_an_empty_file_is_replaced_whatever_it_is_called() {
    let disk = with_sample();
    disk.file("picture", "");
    for frames in [3, 1] {
        disk.file("script.txt", format!("wait {frames}\nscreenshot shot"));
        disk.agi("play game.zip -s script.txt --screenshot picture --wav sound").succeeds();
        assert_eq!(wav(disk.read("sound")).len(), frames * 735);
    }
    assert_eq!(disk.list(""), ["game.zip", "picture", "script.txt", "shot.png", "sound"]);
}

#[test]
fn any_other_file_needs_force_and_nothing_is_played_without_it() {
    let disk = with_sample();
    disk.file("script.txt", "type get key\nscreenshot first\nscreenshot notes");
    let game = disk.read("game.zip");
    disk.file("old/notes.png", "Not a picture");
    disk.file("film.wav", b"RIFF\0\0\0\0AVI ");
    for (flags, message) in [
        ("--wav game.zip", "game.zip: it is not a WAV file"),
        ("--wav film.wav", "film.wav: it is not a WAV file"),
        ("--wav new.wav --screenshot script.txt", "script.txt: it is not a PNG file"),
        ("--out old", "notes.png: it is not a PNG file"),
    ] {
        assert_eq!(disk.agi(&format!("play game.zip -s script.txt {flags}")).fails(4, message).out, "");
    }
    disk.agi("play game.zip -s script.txt --wav old --force").fails(3, "old: it is a folder");
    disk.agi("play game.zip -s script.txt --wav first.png").fails(2, "both a screenshot and the sound");
    assert_eq!(disk.list(""), ["film.wav", "game.zip", "old", "script.txt"]);
    assert!(disk.read("game.zip") == game && disk.list("old") == ["notes.png"]);

    disk.agi("play game.zip -s script.txt --out old --wav film.wav --force").succeeds();
    assert!(png(disk.read("old/notes.png")).len() == 200 && !wav(disk.read("film.wav")).is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn a_wav_goes_whole_into_a_pipe_but_not_into_the_transcript() {
    let disk = with_sample();
    disk.file("wait.txt", "wait 5");
    let piped = "\"$0\" play game.zip -s wait.txt --wav /dev/fd/3 3>&1 >/dev/null | cat >piped.wav";
    disk.run(Command::new("sh").args(["-c", piped, AGI])).succeeds();
    assert_eq!(wav(disk.read("piped.wav")).len(), 5 * 735);
    assert_eq!(
        disk.agi("play game.zip -s wait.txt --wav /dev/stdout").fails(2, "the transcript goes there").out,
        ""
    );
    disk.agi_after("exec >/dev/null", "play game.zip -s wait.txt --wav /dev/null").succeeds();
}

#[test]
fn a_play_that_is_killed_leaves_the_earlier_wav_and_nothing_else() {
    let disk = with_sample();
    disk.file("script.txt", "wait 5");
    disk.agi("play game.zip -s script.txt --wav all.wav").succeeds();
    disk.file("script.txt", format!("type get key\n{}", "wait 216000\n".repeat(11)));
    let mut command = Command::new(AGI);
    command.args(["play", "game.zip", "-s", "script.txt", "--wav", "all.wav"]);
    let mut play = command.current_dir(disk.path("")).stdout(Stdio::piped()).spawn().unwrap();
    // The transcript has begun, and so has the recording.
    play.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    play.kill().unwrap();
    play.wait().unwrap();
    assert_eq!(wav(disk.read("all.wav")).len(), 5 * 735);
    assert_eq!(disk.list(""), ["all.wav", "game.zip", "script.txt"]);
}
