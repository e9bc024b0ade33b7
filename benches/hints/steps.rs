//! Asking for a hint before each step of a walkthrough that scores.

use std::time::{Duration, Instant};

use agi_libretro::script::{HintFollower, Script};
use agi_libretro::{Machine, Origin};

use crate::common::Walkthrough;

const GOAL: usize = 95;
const ROOM: usize = 0;
const SCORE: usize = 3;
/// The share of two seconds that the core's menu gives a search.
const SOON: Duration = Duration::from_millis(120 * 11);

/// A state, and the save RAM that holds the map up to then.
struct Moment {
    state: Vec<u8>,
    save_ram: Vec<u8>,
}

#[derive(Default)]
struct Tally {
    asked: usize,
    worked: usize,
    for_points: usize,
    warned: usize,
    times: Vec<Duration>,
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.asked += other.asked;
        self.worked += other.worked;
        self.for_points += other.for_points;
        self.warned += other.warned;
        self.times.extend(other.times);
    }

    fn print(&mut self, name: &str) {
        self.times.sort_unstable();
        let Self { asked, worked, for_points, warned, times } = self;
        let soon = times.iter().filter(|&&time| time <= SOON).count();
        let median = times.get(times.len() / 2).map_or(0.0, Duration::as_secs_f64);
        let longest = times.last().map_or(0.0, Duration::as_secs_f64);
        println!("{name:12}{asked:6}{worked:8}{for_points:12}{warned:8}{soon:12}{median:11.2}{longest:12.2}");
    }
}

/// The start, and each frame in which the score has changed, but for the last.
fn moments(walkthrough: &Walkthrough, script: &Script) -> Result<Vec<Moment>, String> {
    let mut machine = Machine::new(walkthrough.game()?, script.settings());
    let mut moments = Vec::new();
    let mut score = None;
    let outcome = script.play(&mut machine, |_, machine| {
        let now = Some(machine.system_ram()[SCORE]);
        if std::mem::replace(&mut score, now) != now {
            let mut state = vec![0; machine.state_size()];
            machine.save_state(&mut state).expect("the buffer has the state's size");
            moments.push(Moment { state, save_ram: machine.save_ram().to_vec() });
        }
    });
    outcome.map_err(|error| error.to_string())?;
    moments.pop();
    Ok(moments)
}

fn tally(walkthrough: &Walkthrough, failures: &mut Vec<String>) -> Result<Tally, String> {
    let script = Script::parse(walkthrough.script.as_bytes()).map_err(|error| error.to_string())?;
    let mut tally = Tally::default();
    for Moment { state, save_ram } in moments(walkthrough, &script)? {
        let mut machine = Machine::new(walkthrough.game()?, script.settings());
        machine.save_ram().copy_from_slice(&save_ram);
        machine.load_state(&state, Origin::Player).map_err(|error| error.to_string())?;
        let vars = machine.system_ram();
        let place = format!("{}, room {}, score {}", walkthrough.name, vars[ROOM], vars[SCORE]);

        let began = Instant::now();
        let mut searched = Duration::ZERO;
        let hint = HintFollower::new(&mut machine).follow(&mut machine, &mut || {
            searched = began.elapsed();
            true
        });
        tally.asked += 1;
        tally.times.push(searched);
        match hint.filter(|hint| hint.has_worked) {
            Some(hint) => {
                tally.worked += 1;
                tally.for_points += usize::from(hint.is_for_points);
                tally.warned += usize::from(hint.has_warning);
            }
            None => failures.push(place),
        }
    }
    Ok(tally)
}

pub fn print_table(walkthroughs: &[Walkthrough]) -> Result<(), String> {
    println!("walkthrough  steps  worked  for points  warned  within 2 s  median, s  longest, s");
    let mut all = Tally::default();
    let mut failures = Vec::new();
    for walkthrough in walkthroughs {
        let mut tally =
            tally(walkthrough, &mut failures).map_err(|why| format!("{}: {why}", walkthrough.name))?;
        tally.print(&walkthrough.name);
        all.add(tally);
    }
    all.print("all");
    for place in failures {
        println!("no working hint: {place}");
    }
    println!(
        "a working hint was found at {}% of the steps; the goal is {GOAL}%",
        100 * all.worked / all.asked.max(1)
    );
    Ok(())
}
