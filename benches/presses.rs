//! How many presses the word picker needs for the commands that real games understand.

use std::path::PathBuf;
use std::process::ExitCode;

use agi_libretro::{Game, Settings, count_presses};

const TARGET: f64 = 6.5;

fn games() -> Result<Vec<PathBuf>, String> {
    let corpus = std::env::var_os("AGI_CORPUS").filter(|folder| !folder.is_empty());
    let corpus =
        corpus.ok_or("AGI_CORPUS is not set. Set it to a folder whose games/ holds zipped AGI games")?;
    let folder = PathBuf::from(corpus).join("games");
    let entries = folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut games: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    games.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")));
    games.sort();
    Ok(games)
}

/// Prints one mode's spread, and gives its mean.
fn measure(games: &[PathBuf], mode: &str) -> Result<f64, String> {
    let mut settings = Settings::default();
    settings.set("agi_word_picker", mode).map_err(|error| error.to_string())?;
    let mut presses = Vec::new();
    let mut impossible = 0;
    let mut failures = 0;
    for path in games {
        let game = Game::open(path).map_err(|error| error.to_string())?;
        let tally = count_presses(game, &settings);
        for (room, groups) in &tally.failed {
            eprintln!("{}: room {room}: cannot enter the word groups {groups:?}", path.display());
        }
        impossible += tally.impossible;
        failures += tally.failed.len();
        presses.extend(tally.presses);
    }
    presses.sort_unstable();
    let count = presses.len();
    let most = presses.last().ok_or("the corpus holds no game with a said test")?;
    println!(
        "{mode}: {count} said tests in {} games; median {}, nine in ten within {}, most {most}; \
         {impossible} left out, which need a word that the dictionary lacks",
        games.len(),
        presses[count / 2],
        presses[count * 9 / 10],
    );
    if failures > 0 {
        return Err(format!("{failures} said tests cannot be entered in {mode} mode"));
    }
    Ok(presses.iter().sum::<usize>() as f64 / count as f64)
}

fn run() -> Result<(), String> {
    let games = games()?;
    let purist = measure(&games, "purist")?;
    let helpful = measure(&games, "helpful")?;
    println!("purist mode: {purist:.2}");
    println!("mean presses: {helpful:.2}");
    if helpful <= TARGET { Ok(()) } else { Err(format!("the mean is above {TARGET}")) }
}

fn main() -> ExitCode {
    if let Err(why) = run() {
        eprintln!("presses: {why}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
