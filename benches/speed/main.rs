//! `make bench`: each figure of `docs/performance.md` beside its baseline, through the core's exports.
//!
//! It replays the recordings in `AGI_CORPUS`, or without one the probes. The core is deterministic,
//! so each frame is timed in several passes and its least time kept, which leaves out other programs.

#[path = "../../tests/common/mod.rs"]
mod common;
mod core;
mod scummvm;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use agi_libretro::KeyEvent;
use agi_libretro::author::GameBuilder;
use common::recording::{Recording, corpus_recordings, recordings};

use self::core::{ALLOCATIONS, Core, HEAP, PEAK_HEAP};

const PASSES: usize = 3;
const MIB: f64 = (1 << 20) as f64;

fn microseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

/// The least of several mean times.
fn steady(repeats: usize, mut work: impl FnMut()) -> f64 {
    (0..15)
        .map(|_| microseconds(|| (0..repeats).for_each(|_| work())) / repeats as f64)
        .fold(f64::MAX, f64::min)
}

fn copy_time(size: usize) -> f64 {
    let (from, mut to) = (vec![1u8; size], vec![2u8; size]);
    steady(200, || black_box(&mut to).copy_from_slice(black_box(&from)))
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn row(what: &str, figure: String, baseline: String, goal: &str, met: bool) {
    println!("{what:<34}{figure:>12}   {baseline:<46}{goal:<14}{}", if met { "met" } else { "MISSED" });
}

/// Each frame's time, and how many frames allocated.
fn replay(game: Option<&Path>, options: &[(&str, &str)], keys: &[Vec<KeyEvent>]) -> (Vec<f64>, usize) {
    let (mut times, mut allocating) = (vec![f64::MAX; keys.len()], 0);
    for _ in 0..PASSES {
        let core = Core::load(game, options);
        allocating = 0;
        for (frame, (time, keys)) in times.iter_mut().zip(keys).enumerate() {
            keys.iter().for_each(|key| core.key(key));
            let before = ALLOCATIONS.load(Relaxed);
            *time = time.min(microseconds(|| core.run()));
            // The first frame shows a hint, and looks for DOS saves.
            allocating += usize::from(ALLOCATIONS.load(Relaxed) != before && frame > 0);
        }
    }
    (times, allocating)
}

fn frames(recordings: &[Recording]) {
    let (mut times, mut allocating, mut dearest) = (Vec::new(), 0, Vec::new());
    for recording in recordings {
        let trace = recording.read();
        let keys: Vec<_> = trace.frames().map(|frame| frame.input.keys).collect();
        let (own, count) = replay(Some(&trace.game_path()), &trace.options(), &keys);
        dearest.push((mean(&own), &recording.name));
        times.extend(own);
        allocating += count;
    }
    times.sort_by(f64::total_cmp);
    dearest.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (mean, copy, slow) = (mean(&times), copy_time(128_000), times[times.len() * 999 / 1000]);
    let count = format!("{} frames of {} recordings", times.len(), recordings.len());
    row(
        "frame, mean",
        format!("{mean:.2} us"),
        format!("{:.2} copies of 128,000 bytes ({copy:.2} us)", mean / copy),
        "3 copies",
        mean <= 3.0 * copy,
    );
    row(
        "frame, 99.9th percentile",
        format!("{slow:.0} us"),
        format!("the worst took {:.0} us", times[times.len() - 1]),
        "250 us",
        slow < 250.0,
    );
    row("frames that allocate", allocating.to_string(), count, "0", allocating == 0);
    let dearest: Vec<_> = dearest.iter().take(4).map(|(mean, name)| format!("{name} {mean:.1} us")).collect();
    println!("{:<49}dearest: {}", "", dearest.join(", "));
}

fn against_scummvm(zip: &Path, scratch: &Path) {
    let (start, length) = (3, 8);
    let Some(theirs) =
        scummvm::frame_cost(zip, scratch, Duration::from_secs(start), Duration::from_secs(length))
    else {
        return println!("ScummVM did not run, so it is not compared");
    };
    let (times, _) = replay(Some(zip), &[], &vec![Vec::new(); 60 * (start + length) as usize]);
    let (ours, name) = (mean(&times[60 * start as usize..]), zip.file_name().unwrap().display());
    let baseline = format!("ScummVM {theirs:.0} us, {:.0} times more", theirs / ours);
    row(&format!("frame of {name}"), format!("{ours:.2} us"), baseline, "50 times", theirs >= 50.0 * ours);
}

fn states(game: Option<&Path>) {
    let core = Core::load(game, &[]);
    (0..300).for_each(|_| core.run());
    let mut state = vec![0; core.state_size()];
    let (copy, before) = (copy_time(state.len()), ALLOCATIONS.load(Relaxed));
    let (save, load) = (steady(200, || core.save(&mut state)), steady(200, || core.restore(&state)));
    let allocations = ALLOCATIONS.load(Relaxed) - before;
    for (what, time) in [("state, saving", save), ("state, loading", load)] {
        let baseline = format!("{:.2} copies of its {} bytes ({copy:.2} us)", time / copy, state.len());
        row(what, format!("{time:.2} us"), baseline, "3 copies", time <= 3.0 * copy);
    }
    row("allocations in either", allocations.to_string(), String::new(), "0", allocations == 0);
}

/// Milliseconds from content to its first frame, and the most heap used, in MiB.
fn start_up(game: Option<&Path>) -> (f64, f64) {
    let before = HEAP.load(Relaxed);
    PEAK_HEAP.store(before, Relaxed);
    let time = (0..5).map(|_| microseconds(|| Core::load(game, &[]).run())).fold(f64::MAX, f64::min);
    (time / 1000.0, (PEAK_HEAP.load(Relaxed) - before) as f64 / MIB)
}

/// Gives the game that is slowest to start.
fn loading(games: &[PathBuf]) -> &Path {
    let costs: Vec<_> = games.iter().map(|game| (start_up(Some(game)), game)).collect();
    let name =
        |game: &Path| format!("the most of {} games: {}", games.len(), game.file_name().unwrap().display());
    let &((time, _), slowest) = costs.iter().max_by(|a, b| a.0.0.total_cmp(&b.0.0)).unwrap();
    let &((_, heap), largest) = costs.iter().max_by(|a, b| a.0.1.total_cmp(&b.0.1)).unwrap();
    let built_in = start_up(None).0;
    row("zip to first frame", format!("{time:.1} ms"), name(slowest), "25 ms", time <= 25.0);
    row(
        "built-in game to first frame",
        format!("{built_in:.1} ms"),
        "compiled from source".into(),
        "25 ms",
        built_in <= 25.0,
    );
    row("peak heap", format!("{heap:.1} MiB"), name(largest), "16 MiB", heap <= 16.0);
    slowest
}

/// The tour with more rooms that nobody visits, as a folder. Twenty make a game of the usual size.
fn padded_game(scratch: &Path, rooms: u8) -> PathBuf {
    let logic: String = (0..150)
        .map(|line| {
            format!("if (said(\"take\") && v70 == {line}) {{ print(\"Line {line} of a room.\"); }}\n")
        })
        .collect();
    let picture: Vec<_> =
        (0..3000u32).map(|at| if at % 50 == 0 { 0xF6 } else { (at * 37 % 160) as u8 }).collect();
    let room = |game: GameBuilder, room| {
        game.logic(room, &logic).picture_bytes(room, &picture).view(room, "box 60 100 3")
    };
    let folder = scratch.join(format!("rooms-{rooms}"));
    std::fs::create_dir_all(&folder).unwrap();
    for (name, bytes) in (10..10 + rooms).fold(common::tour::tour(), room).build().unwrap() {
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    folder
}

fn scaling(scratch: &Path) {
    let [usual, large] = [20, 200].map(|rooms| {
        let game = padded_game(scratch, rooms);
        (mean(&replay(Some(&game), &[], &vec![Vec::new(); 20_000]).0), start_up(Some(&game)).0)
    });
    let (frame, load) = (large.0 / usual.0, large.1 / usual.1);
    let baseline =
        |ratio: f64, usual: f64, unit: &str| format!("{ratio:.2} times the usual game's {usual:.2} {unit}");
    // A tenth is allowed for the clock's noise.
    row(
        "ten times the game, frame",
        format!("{:.2} us", large.0),
        baseline(frame, usual.0, "us"),
        "the same",
        frame <= 1.1,
    );
    row(
        "ten times the game, loading",
        format!("{:.2} ms", large.1),
        baseline(load, usual.1, "ms"),
        "10 times",
        load <= 10.0,
    );
}

fn library_size() {
    let name = format!("agi_libretro{}", std::env::consts::DLL_SUFFIX);
    match Path::new(env!("CARGO_MANIFEST_DIR")).join(&name).metadata().map(|file| file.len() as f64 / MIB) {
        Ok(size) => row("stripped library", format!("{size:.2} MiB"), name, "1.5 MiB", size <= 1.5),
        Err(_) => println!("{name} is not built, so its size is not measured: run make"),
    }
}

fn main() {
    let (root, corpus) = (Path::new(env!("CARGO_MANIFEST_DIR")), common::corpus());
    let (probes, scratch) = (root.join("tests/probes"), Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed"));
    let mut all = recordings(&probes, &probes);
    all.extend(corpus.iter().flat_map(|corpus| corpus_recordings(corpus)));
    let folder = corpus.map_or(probes, |corpus| corpus.join("games"));
    let mut games: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    games.retain(|game| game.extension().is_some_and(|extension| extension == "zip"));
    games.sort();

    println!("{:<34}{:>12}   {:<46}goal", "", "measured", "baseline");
    frames(&all);
    let slowest = loading(&games);
    states(Some(slowest));
    scaling(&scratch);
    library_size();
    against_scummvm(games.iter().find(|game| game.ends_with("ruby.zip")).unwrap_or(&games[0]), &scratch);
}
