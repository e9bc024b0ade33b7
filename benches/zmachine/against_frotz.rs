//! A whole recording through `zmachine text` and through `dfrotz`, each from its start to its exit.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::real::Recording;
use crate::table::Row;

const LAST_WORDS: usize = 40;
const LAST_BYTES: usize = 3000;
const LEAST_RUNS: usize = 3;
const LEAST_TIME: Duration = Duration::from_secs(8);

/// Its milliseconds, and what it printed.
fn timed(command: &mut Command, folder: &Path) -> (f64, String) {
    command.current_dir(folder);
    command.stdin(File::open(folder.join("input")).unwrap());
    command.stdout(File::create(folder.join("output")).unwrap());
    command.stderr(Stdio::null());
    let start = Instant::now();
    let status = command.status().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let time = start.elapsed().as_secs_f64() * 1e3;
    assert!(status.code().is_some(), "{command:?}: {status}");
    (time, String::from_utf8_lossy(&fs::read(folder.join("output")).unwrap()).into())
}

/// A program that lost its way in the story would have had less to do.
fn assert_reaches_the_end(output: &str, recording: &Recording) {
    let last_reply = &recording.exchanges.last().unwrap().reply;
    let last_words = last_reply.rsplit(|it: char| !it.is_alphabetic()).take(LAST_WORDS);
    let longest_word = last_words.max_by_key(|word| word.len()).unwrap();
    let end = String::from_utf8_lossy(&output.as_bytes()[output.len().saturating_sub(LAST_BYTES)..]);
    assert!(end.contains(longest_word), "{longest_word} is not in:\n{end}");
}

pub fn print(title: &str, recording: &Recording) {
    let folder = tempfile::tempdir().unwrap();
    let story = recording.field("story").unwrap();
    let input: String = recording.answers().iter().map(|answer| format!("{}\n", answer.input)).collect();
    fs::write(folder.path().join(story), &recording.story).unwrap();
    fs::write(folder.path().join("input"), input).unwrap();

    let mut own = Command::new(env!("CARGO_BIN_EXE_zmachine"));
    own.args(["text", story, "--seed", recording.seed()]);
    let mut frotz = Command::new("dfrotz");
    frotz.args(["-m", "-q", "-s", recording.seed(), story]);
    frotz.env("PATH", format!("{}:/usr/games", std::env::var("PATH").unwrap()));

    let mut best = [f64::MAX; 2];
    let start = Instant::now();
    for _ in (0..).take_while(|&run| run < LEAST_RUNS || start.elapsed() < LEAST_TIME) {
        for (command, best) in [&mut own, &mut frotz].into_iter().zip(&mut best) {
            let (time, output) = timed(command, folder.path());
            assert_reaches_the_end(&output, recording);
            *best = best.min(time);
        }
    }
    let [own, frotz] = best;
    let row = Row {
        what: &format!("{title}, {} inputs", recording.answers().len()),
        measured: format!("{own:.1} ms"),
        baseline: format!("{:.2} of dfrotz's {frotz:.1} ms", own / frotz),
        goal: "half",
        is_met: own <= frotz / 2.0,
    };
    row.print();
}
