//! What ScummVM spends on a sixtieth of a second, where it is installed. Linux only.

use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// The processor time of all of a process's threads, in microseconds.
fn processor_time(process: u32) -> Option<f64> {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).ok()?;
    let time = |thread: std::fs::DirEntry| -> Option<f64> {
        std::fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse().ok()
    };
    Some(threads.flatten().filter_map(time).sum::<f64>() / 1000.0)
}

/// Microseconds for each sixtieth of a second of a zipped game, left alone once it has started.
pub fn frame_cost(zip: &Path, scratch: &Path, start: Duration, length: Duration) -> Option<f64> {
    let folder = scratch.join("scummvm");
    let mut unzip = Command::new("python3");
    unzip
        .args(["-m", "zipfile", "-e"])
        .args([zip, &folder])
        .status()
        .ok()
        .filter(|status| status.success())?;
    let launch = |program| {
        Command::new(program)
            .args(["--auto-detect", "--music-driver=pcjr"])
            .current_dir(&folder)
            .envs([("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "dummy")])
            .envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"].map(|name| (name, scratch)))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
    };
    let mut child = launch("scummvm").or_else(|_| launch("/usr/games/scummvm")).ok()?;
    sleep(start);
    let (before, began) = (processor_time(child.id()), Instant::now());
    sleep(length);
    let (after, seconds) = (processor_time(child.id()), began.elapsed().as_secs_f64());
    let still_running = child.try_wait().is_ok_and(|status| status.is_none());
    child.kill().and_then(|()| child.wait()).ok()?;
    Some((after? - before?) / (seconds * 60.0)).filter(|_| still_running)
}
