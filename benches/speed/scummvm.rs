//! What ScummVM spends on a sixtieth of a second, where it is installed. Linux only.

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use agi_libretro::Machine;

use crate::clock::mean;
use crate::core::Core;
use crate::play::Play;
use crate::table::Row;

/// A game is given this long to start, and is then watched.
const STARTING: Duration = Duration::from_secs(3);
const WATCHED: Duration = Duration::from_secs(8);

fn thread_nanoseconds(thread: &Path) -> Option<f64> {
    let statistics = std::fs::read_to_string(thread.join("schedstat")).ok()?;
    statistics.split(' ').next()?.parse().ok()
}

/// The processor time of all of a process's threads, in microseconds.
fn processor_time(process: &Child) -> Option<f64> {
    let threads = std::fs::read_dir(format!("/proc/{}/task", process.id())).ok()?;
    let times = threads.flatten().filter_map(|thread| thread_nanoseconds(&thread.path()));
    Some(times.sum::<f64>() / 1000.0)
}

fn launch(program: &str, game: &Path, home: &Path) -> Option<Child> {
    let mut command = Command::new(program);
    command.args(["--auto-detect", "--music-driver=pcjr"]).current_dir(game);
    command.env("SDL_VIDEODRIVER", "dummy").env("SDL_AUDIODRIVER", "dummy");
    for name in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"] {
        command.env(name, home);
    }
    command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
}

/// Microseconds for each sixtieth of a second of a zipped game that is left alone.
fn frame_cost(zip: &Path, scratch: &Path) -> Option<f64> {
    let game = scratch.join("scummvm");
    let unzipped = Command::new("python3").args(["-m", "zipfile", "-e"]).args([zip, &game]).status().ok()?;
    if !unzipped.success() {
        return None;
    }
    let mut scummvm =
        launch("scummvm", &game, scratch).or_else(|| launch("/usr/games/scummvm", &game, scratch))?;

    sleep(STARTING);
    let before = processor_time(&scummvm);
    let began = Instant::now();
    sleep(WATCHED);
    let after = processor_time(&scummvm);
    let frames = began.elapsed().as_secs_f64() * f64::from(Machine::FRAME_RATE);

    let was_running = matches!(scummvm.try_wait(), Ok(None));
    scummvm.kill().ok()?;
    scummvm.wait().ok()?;
    was_running.then_some((after? - before?) / frames)
}

fn frames_in(time: Duration) -> usize {
    time.as_secs() as usize * Machine::FRAME_RATE as usize
}

pub fn measure(core: &Core, zip: &Path, scratch: &Path) {
    let Some(theirs) = frame_cost(zip, scratch) else {
        println!("ScummVM did not run, so it is not compared");
        return;
    };
    let times = Play::idle(zip, frames_in(STARTING + WATCHED)).least_frame_times(core);
    let ours = mean(&times[frames_in(STARTING)..]);
    let what = format!("frame of {}", zip.file_name().unwrap().display());
    let row = Row {
        what: &what,
        measured: format!("{ours:.2} us"),
        baseline: format!("ScummVM {theirs:.0} us, {:.0} times more", theirs / ours),
        goal: "50 times",
        is_met: theirs >= 50.0 * ours,
    };
    row.print();
}
