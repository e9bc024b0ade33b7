//! `make bench`: each figure of `docs/performance.md` beside its baseline, through the core's exports.
//!
//! It times the library in `AGI_CORE`, in turn with the last release's in `AGI_RELEASE_CORE`.
//! It replays the probes, and the recordings in `AGI_CORPUS`.

#[allow(unsafe_code, dead_code)]
#[path = "../../tests/frontend/api.rs"]
mod api;
#[path = "../../tests/common/mod.rs"]
mod common;

mod clock;
mod compared;
mod core;
mod heap;
mod play;
mod table;

mod frames;
mod loading;
mod scaling;
mod scummvm;
#[path = "../common/scummvm_cost.rs"]
mod scummvm_cost;
mod states;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use common::recording::{corpus_recordings, recordings};
use compared::Compared;
use loading::MIB;
use table::Row;

use self::core::Core;

/// The file that an environment variable names, if there is one.
fn library_in(variable: &str) -> Option<PathBuf> {
    std::fs::canonicalize(std::env::var_os(variable)?).ok()
}

fn zips_in(folder: &Path) -> Vec<PathBuf> {
    let mut zips: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    zips.retain(|path| path.extension().is_some_and(|extension| extension == "zip"));
    zips.sort();
    zips
}

fn print_size(library: &Path) {
    let size = library.metadata().unwrap().len() as f64 / MIB;
    let row = Row {
        what: "stripped library",
        measured: format!("{size:.2} MiB"),
        baseline: library.file_name().unwrap().display().to_string(),
        goal: "2 MiB",
        is_met: size <= 2.0,
    };
    row.print();
}

fn main() -> ExitCode {
    let Some(library) = library_in("AGI_CORE") else {
        eprintln!("speed: AGI_CORE names no library to time. Run make bench");
        return ExitCode::FAILURE;
    };
    let libraries = Compared { today: library, release: library_in("AGI_RELEASE_CORE") };
    if libraries.release.is_none() {
        println!("The comparison with the last release is skipped: its commit is not here to be built.");
    }
    let cores = libraries.map(|path| Core::open(path));

    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed");
    let probes = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/probes");
    let mut recordings = recordings(&probes, &probes);
    let mut games = zips_in(&probes);
    if let Some(corpus) = common::corpus() {
        recordings.extend(corpus_recordings(&corpus));
        games = zips_in(&corpus.join("games"));
    }

    table::print_headings();
    frames::measure(&cores, &recordings);
    loading::measure(&cores.today, &games);
    states::measure(&cores, &games);
    scaling::measure(&cores.today, &scratch);
    print_size(&libraries.today);
    let ruby = games.iter().find(|game| game.ends_with("ruby.zip"));
    scummvm::measure(&cores.today, ruby.unwrap_or(&games[0]), &scratch);
    ExitCode::SUCCESS
}
