//! Every real game survives ten minutes of seeded random play, on default options.
//!
//! `AGI_SOAK_SEED` chooses other play. With `--nocapture`, each game says how far it got.

#[path = "../common/mod.rs"]
mod common;
mod files;
mod monkey;

use std::collections::BTreeSet;
use std::path::Path;

use agi_libretro::{Game, Machine, NoticeKind, Origin, Settings};
use libtest_mimic::{Arguments, Failed, Trial};

use files::Files;
use monkey::Monkey;

const FRAMES: u32 = 10 * 60 * Machine::FRAME_RATE;
/// Frames between round trips through a save state. It is prime, to fall anywhere in a cycle.
const STATE_INTERVAL: u32 = 601;
const ROOM: usize = 0;

/// What a game's play came to.
#[derive(Debug, Default)]
struct Tally {
    rooms: BTreeSet<u8>,
    commands: usize,
    quits: usize,
    saved: bool,
    /// Each was checked against the game's files.
    lacking: BTreeSet<String>,
}

/// A fault or a warning is the game's own only if it names a resource that its files do not hold.
fn check_complaint(files: &Files, complaint: &str) -> Result<String, Failed> {
    let mut words = complaint.split_once(": ").map_or("", |(_, cause)| cause).split(' ');
    match (words.next(), words.next().and_then(|number| number.parse().ok())) {
        (Some(kind), Some(number)) if files.lack(kind, number) => Ok(format!("{kind} {number}")),
        _ => Err(format!("the game's files do not explain this: {complaint}").into()),
    }
}

fn soak(path: &Path, seed: u64) -> Result<Tally, Failed> {
    let (game, files) = (Game::open(path)?, Files::unzip(path));
    let mut monkey = Monkey::new(&game, seed);
    let mut machine = Machine::new(game, &Settings::default());
    let (mut tally, mut state, mut drew) = (Tally::default(), vec![0; machine.state_size()], false);
    for frame in 1..=FRAMES {
        let room = machine.system_ram()[ROOM];
        machine.frame(monkey.next_input(room));
        tally.rooms.insert(room);
        let mut quit = false;
        for notice in machine.notices() {
            match notice.kind {
                NoticeKind::Fault | NoticeKind::Warning => {
                    tally.lacking.insert(check_complaint(&files, &notice.to_string())?);
                }
                NoticeKind::Message => monkey.sees_box(),
                NoticeKind::Command => tally.commands += 1,
                NoticeKind::Quit => quit = true,
                _ => {}
            }
        }
        if quit {
            tally.quits += 1;
            machine.reset(&Settings::default());
        }
        if frame % STATE_INTERVAL == 0 {
            drew |= machine.pixels().iter().any(|&pixel| pixel != machine.pixels()[0]);
            machine.save_state(&mut state)?;
            machine
                .load_state(&state, Origin::Rollback)
                .map_err(|error| format!("frame {frame}: {error}"))?;
        }
    }
    tally.saved = machine.save_ram().iter().filter(|&&byte| byte != 0).count() > 100;
    if drew { Ok(tally) } else { Err("the screen stayed blank".into()) }
}

fn main() {
    let seed =
        std::env::var("AGI_SOAK_SEED").map_or(1, |seed| seed.parse().expect("AGI_SOAK_SEED is a number"));
    let mut trials = Vec::new();
    if let Some(corpus) = common::corpus() {
        for entry in corpus.join("games").read_dir().expect("AGI_CORPUS has a folder of games") {
            let path = entry.unwrap().path();
            let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".zip")) else {
                continue;
            };
            let name = name.to_owned();
            trials.push(Trial::test(format!("{name} survives random play"), move || {
                let tally = soak(&path, seed << 32 | u64::from(crc32fast::hash(name.as_bytes())))?;
                if Arguments::from_args().nocapture {
                    println!("{name}: {tally:?}");
                }
                Ok(())
            }));
        }
        assert!(!trials.is_empty(), "AGI_CORPUS holds no games");
    }
    trials.sort_by(|a, b| a.name().cmp(b.name()));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
