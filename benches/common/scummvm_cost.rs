//! What ScummVM spends on a sixtieth of a second, where it is installed. Linux only.

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use agi_libretro::Machine;

/// A game is given this long to start, and is then watched.
pub const STARTING: Duration = Duration::from_secs(3);
pub const WATCHED: Duration = Duration::from_secs(8);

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

fn launch(program: &str, music_driver: &str, game: &Path, home: &Path) -> Option<Child> {
    let mut command = Command::new(program);
    command.args(["--auto-detect", &format!("--music-driver={music_driver}")]).current_dir(game);
    command.env("SDL_VIDEODRIVER", "dummy").env("SDL_AUDIODRIVER", "dummy");
    for name in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"] {
        command.env(name, home);
    }
    command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
}

/// Microseconds for each sixtieth of a second of a zipped game that is left alone.
pub fn frame_cost(zip: &Path, music_driver: &str, scratch: &Path) -> Option<f64> {
    let game = scratch.join("scummvm");
    let unzipped = Command::new("python3").args(["-m", "zipfile", "-e"]).args([zip, &game]).status().ok()?;
    if !unzipped.success() {
        return None;
    }
    let programs = ["scummvm", "/usr/games/scummvm"];
    let mut scummvm = programs.iter().find_map(|program| launch(program, music_driver, &game, scratch))?;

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

pub fn frames_in(time: Duration) -> usize {
    time.as_secs() as usize * Machine::FRAME_RATE as usize
}
