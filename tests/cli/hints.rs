//! `agi hints`.

use crate::disk::Disk;
use crate::with_sample;

#[test]
fn hints_writes_a_script_that_play_replays_and_ends_with_the_score() {
    let disk = Disk::new();
    let ran = disk.agi("hints built-in --script out/won.txt --seconds 600 --option timing=exact").succeeds();
    assert!(ran.out.contains("get herring"), "{}", ran.out);
    assert_eq!(ran.out.lines().last(), Some("score 50 of 50"));
    disk.agi("play built-in --script out/won.txt").succeeds().prints("score 50 of 50");
}

#[test]
fn with_no_time_it_does_nothing_and_says_so() {
    let disk = with_sample();
    disk.agi("hints game.zip --seconds 0").succeeds().prints("The time is up.");
    disk.agi("hints game.zip --seconds 0 --json").succeeds().prints("\"hints\": []");
    disk.agi("hints game.zip --seconds soon").fails(2, "a number of seconds");
    disk.agi("hints missing.zip").fails(3, "missing.zip");
}

#[test]
fn its_script_replaces_only_its_own() {
    let disk = with_sample();
    disk.file("mine.txt", "type get key\nexpect score 5");
    disk.agi("hints game.zip --seconds 0 --script mine.txt").fails(4, "--force");
    disk.agi("hints game.zip --seconds 0 --script game.zip").fails(4, "--force");
    disk.agi("hints game.zip --seconds 0 --script mine.txt --force").succeeds();
    disk.agi("hints game.zip --seconds 0 --script mine.txt").succeeds();
}
