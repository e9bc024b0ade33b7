//! What the word picker asks of a person in real play, and what it costs the core.

#[path = "../common/mod.rs"]
mod common;
mod frames;
mod play;

use std::process::ExitCode;

use play::Command;

const LEAST_SUGGESTED: f64 = 95.0;
const MOST_PRESSES: f64 = 7.0;
const MOST_WORDS: usize = 25;
const LONGEST_FRAME: f64 = 2000.0;

/// Of some commands.
struct Summary {
    count: usize,
    /// In percent.
    suggested: f64,
    mean_presses: f64,
    median_words: usize,
}

impl Summary {
    fn of(commands: &[Command]) -> Self {
        let count = commands.len();
        let suggested = commands.iter().filter(|command| command.effort.is_suggested).count();
        let presses: usize = commands.iter().map(|command| command.effort.presses.len()).sum();
        let mut words: Vec<_> = commands.iter().map(|command| command.effort.items_read).collect();
        words.sort_unstable();
        Self {
            count,
            suggested: 100.0 * suggested as f64 / count as f64,
            mean_presses: presses as f64 / count as f64,
            median_words: words.get(count / 2).copied().unwrap_or(0),
        }
    }

    fn print(&self, name: &str) {
        let Self { count, suggested, mean_presses, median_words } = self;
        println!("{name:12}{count:9}{suggested:10.1}%{mean_presses:14.2}{median_words:14}");
    }
}

fn run() -> Result<(), String> {
    let games = common::games()?;

    println!("walkthrough  commands  suggested  mean presses  median words");
    let mut helpful = Vec::new();
    let mut purist = Vec::new();
    for walkthrough in common::walkthroughs(&games)? {
        let commands = walkthrough.commands("helpful")?;
        Summary::of(&commands).print(&walkthrough.name);
        helpful.extend(commands);
        purist.extend(walkthrough.commands("purist")?);
    }
    let all = Summary::of(&helpful);
    all.print("all");
    Summary::of(&purist).print("as a purist");
    for Command { place, line, .. } in helpful.iter().filter(|command| !command.effort.is_suggested) {
        println!("not suggested: {place}: {line}");
    }

    let slowest = frames::slowest(&common::files(&games, "zip")?)?;
    let slowest_in_play = helpful.iter().map(|command| command.slowest_frame).fold(0.0, f64::max);
    println!("slowest frame: {slowest_in_play:.0} µs in the walkthroughs, {slowest}");
    println!("built from the suggestions: {:.1}%", all.suggested);
    println!("median words: {}", all.median_words);
    println!("mean presses: {:.2}", all.mean_presses);

    let goals = [
        (all.suggested >= LEAST_SUGGESTED, format!("under {LEAST_SUGGESTED}% were suggested")),
        (all.mean_presses <= MOST_PRESSES, format!("the mean is above {MOST_PRESSES} presses")),
        (all.median_words <= MOST_WORDS, format!("the median is above {MOST_WORDS} words")),
        (slowest.time.max(slowest_in_play) < LONGEST_FRAME, format!("a frame took {LONGEST_FRAME} µs")),
    ];
    goals.into_iter().try_for_each(|(is_met, why)| is_met.then_some(()).ok_or(why))
}

fn main() -> ExitCode {
    if let Err(why) = run() {
        eprintln!("presses: {why}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
