//! The built-in game and every real game survive ten minutes of seeded random play, on default options:
//! once with a keyboard and a mouse, and once with gamepads too. The last minute is on every display.
//!
//! `AGI_SOAK_SEED` sets the first seed. With `--nocapture`, each game says how far it got.

#[path = "../common/mod.rs"]
mod common;
mod files;
mod monkey;
mod run;
mod sources;
mod subject;

use std::ops::Range;

use libtest_mimic::{Arguments, Failed, Trial};

use monkey::Devices;
use run::{Run, Tally};
use subject::Subject;

/// Of each game, with seeds that follow one another.
const RUNS: u64 = 2;
/// The built-in game's rooms of play, which lie between its title and its ending.
const BUILT_IN_ROOMS: Range<u8> = 2..7;
/// With fewer, the player is stuck, and the test shows little.
const LEAST_BUILT_IN_ROOMS: usize = 3;

fn soak(subject: &Subject, seeds: Range<u64>) -> Result<Tally, Failed> {
    let salt = u64::from(crc32fast::hash(subject.name().as_bytes()));
    let mut tally = Tally::default();
    for seed in seeds {
        let devices = if seed % 2 == 0 { Devices::WithPads } else { Devices::KeyboardAndMouse };
        let outcome = Run::new(subject, seed << 32 | salt, devices, &mut tally).and_then(Run::play);
        outcome.map_err(|error| format!("seed {seed}: {error}"))?;
    }
    if matches!(subject, Subject::BuiltIn) && tally.rooms.range(BUILT_IN_ROOMS).count() < LEAST_BUILT_IN_ROOMS
    {
        return Err(format!("the player saw only the rooms {:?}", tally.rooms).into());
    }
    Ok(tally)
}

fn trial(subject: Subject, seeds: Range<u64>, arguments: &Arguments) -> Trial {
    let name = subject.name();
    let shows_tally = arguments.nocapture;
    Trial::test(format!("{name} survives random play"), move || {
        let tally = soak(&subject, seeds)?;
        if shows_tally {
            println!("{name}: {tally:?}");
        }
        Ok(())
    })
}

fn main() {
    let arguments = Arguments::from_args();
    let first = match std::env::var("AGI_SOAK_SEED") {
        Ok(seed) => seed.parse().expect("AGI_SOAK_SEED is a number"),
        Err(_) => 1,
    };
    let trials = Subject::all().into_iter().map(|subject| trial(subject, first..first + RUNS, &arguments));
    libtest_mimic::run(&arguments, trials.collect()).exit();
}
