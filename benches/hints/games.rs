//! Following hints from the start of each game that keeps a score.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use agi_libretro::script::{HintFollower, Scoring};
use agi_libretro::{Game, Machine, Settings};

use crate::common::name_of;

const MINUTE: Duration = Duration::from_secs(60);
const SCORE: usize = 3;

/// Prints the game's row. True if it has reached half of its maximum.
fn play(name: &str, game: Game, scoring: Scoring) -> bool {
    let Scoring { maximum, offered } = scoring;
    let began = Instant::now();
    let mut machine = Machine::new(game, &Settings::default());
    let mut follower = HintFollower::new(&mut machine);
    let mut hints = 0;
    let mut points = 0;
    let mut failed = 0;
    while let Some(hint) = follower.follow(&mut machine, &mut || began.elapsed() < MINUTE) {
        hints += 1;
        points += hint.points;
        failed += usize::from(!hint.has_worked);
    }
    let score = machine.system_ram()[SCORE];
    let share = 100 * points / i32::from(maximum);
    let seconds = began.elapsed().as_secs_f64();
    let note = if scoring.allows_half() { String::new() } else { format!("  only {offered} are offered") };
    println!("{name:14}{score:6}{points:8}{maximum:9}{share:6}%{hints:7}{failed:8}{seconds:9.1}{note}");
    2 * points >= maximum.into()
}

pub fn print_table(games: &[PathBuf], is_chosen: &dyn Fn(&str) -> bool) -> Result<(), String> {
    println!("game           score  earned  maximum  share  hints  failed  seconds");
    let built_in = Game::built_in().map_err(|error| error.to_string())?;
    if let Some(scoring) = Scoring::of(&built_in).filter(|_| is_chosen("built-in")) {
        play("built-in", built_in, scoring);
    }
    let mut possible = 0;
    let mut reached = 0;
    for path in games.iter().filter(|path| is_chosen(&name_of(path))) {
        let game = Game::open(path).map_err(|error| error.to_string())?;
        if let Some(scoring) = Scoring::of(&game) {
            possible += usize::from(scoring.allows_half());
            reached += usize::from(play(&name_of(path), game, scoring));
        }
    }
    println!(
        "half of the score was earned in {reached} of the {possible} games whose logic offers that much"
    );
    Ok(())
}
