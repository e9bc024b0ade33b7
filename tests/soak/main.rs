//! Every real game survives ten minutes of seeded random play, on default options: once with a
//! keyboard and a mouse, and once with gamepads too.
//!
//! `AGI_SOAK_SEED` sets the first seed. With `--nocapture`, each game says how far it got.

#[path = "../common/mod.rs"]
mod common;
mod files;
mod monkey;
mod sources;

use std::collections::BTreeSet;
use std::error::Error;
use std::ops::Range;
use std::path::{Path, PathBuf};

use agi_libretro::{Game, Machine, NoticeKind, Origin, Settings};
use libtest_mimic::{Arguments, Trial};

use common::state_of;
use files::Files;
use monkey::Monkey;
use sources::Sources;

const FRAMES: u32 = 10 * 60 * Machine::FRAME_RATE;
/// Of each game, with seeds that follow one another.
const RUNS: u64 = 2;
/// Frames between the states that a twin loads. It is prime, to fall anywhere in a cycle.
const STATE_INTERVAL: u32 = 601;
/// For how many frames the twin then plays along.
const TWIN_FRAMES: u32 = 20;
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

/// A fault or a warning is the game's own only if it names a resource that a logic asks for and
/// that the files do not hold.
fn check_complaint(
    complaint: &str,
    files: &Files,
    sources: &Sources,
    variables: &[u8],
) -> Result<String, String> {
    let mut words = complaint.split_once(": ").map_or("", |(_, cause)| cause).split(' ');
    match (words.next(), words.next().and_then(|number| number.parse().ok())) {
        (Some(kind), Some(number))
            if files.lack(kind, number) && sources.ask_for(kind, number, variables) =>
        {
            Ok(format!("{kind} {number}"))
        }
        _ => Err(format!("the game's files do not explain this: {complaint}")),
    }
}

/// Whether two machines look, sound and save alike.
fn are_alike(a: &mut Machine, b: &mut Machine) -> bool {
    a.pixels() == b.pixels() && a.samples() == b.samples() && state_of(a) == state_of(b)
}

fn soak(path: &Path, seed: u64, has_pads: bool, tally: &mut Tally) -> Result<(), Box<dyn Error>> {
    let game = Game::open(path)?;
    let (files, sources) = (Files::unzip(path), Sources::new(&game));
    let mut monkey = Monkey::new(&game, &sources, seed, has_pads);
    let mut machine = Machine::new(game, &Settings::default());
    let mut twin = Machine::new(Game::open(path)?, &Settings::default());
    let (mut state, mut drew) = (vec![0; machine.state_size()], false);
    for frame in 1..=FRAMES {
        let room = machine.system_ram()[ROOM];
        let input = monkey.next_input(room);
        machine.frame(input);
        let follows = frame > STATE_INTERVAL && (1..=TWIN_FRAMES).contains(&(frame % STATE_INTERVAL));
        if follows {
            twin.frame(input);
        }
        if follows && frame % STATE_INTERVAL == TWIN_FRAMES && !are_alike(&mut machine, &mut twin) {
            return Err(format!("by frame {frame}, play from a loaded state has gone another way").into());
        }
        tally.rooms.insert(room);
        let notices: Vec<_> = machine.notices().map(|notice| (notice.kind, notice.to_string())).collect();
        for (kind, text) in notices {
            match kind {
                NoticeKind::Fault | NoticeKind::Warning => {
                    tally.lacking.insert(check_complaint(&text, &files, &sources, machine.system_ram())?);
                }
                NoticeKind::Message => monkey.sees_box(),
                NoticeKind::Command => tally.commands += 1,
                NoticeKind::Quit => {
                    tally.quits += 1;
                    machine.reset(&Settings::default());
                    twin.reset(&Settings::default());
                }
                _ => {}
            }
        }
        if frame % STATE_INTERVAL == 0 {
            drew |= machine.pixels().iter().any(|&pixel| pixel != machine.pixels()[0]);
            machine.save_state(&mut state)?;
            twin.load_state(&state, Origin::Rollback)?;
        }
    }
    tally.saved |= machine.save_ram().iter().filter(|&&byte| byte != 0).count() > 100;
    if drew { Ok(()) } else { Err("the screen stayed blank".into()) }
}

fn trial(path: PathBuf, seeds: Range<u64>, tells: bool) -> Trial {
    let name = path.file_stem().unwrap().to_string_lossy().into_owned();
    Trial::test(format!("{name} survives random play"), move || {
        let (mut tally, salt) = (Tally::default(), u64::from(crc32fast::hash(name.as_bytes())));
        for seed in seeds {
            soak(&path, seed << 32 | salt, seed % 2 == 0, &mut tally)
                .map_err(|error| format!("seed {seed}: {error}"))?;
        }
        if tells {
            println!("{name}: {tally:?}");
        }
        Ok(())
    })
}

fn main() {
    let arguments = Arguments::from_args();
    let first =
        std::env::var("AGI_SOAK_SEED").map_or(1, |seed| seed.parse().expect("AGI_SOAK_SEED is a number"));
    let mut games = BTreeSet::new();
    if let Some(corpus) = common::corpus() {
        let entries = corpus.join("games").read_dir().expect("AGI_CORPUS has a folder of games");
        games.extend(entries.map(|entry| entry.unwrap().path()));
        games.retain(|path| path.extension().is_some_and(|extension| extension == "zip"));
        assert!(!games.is_empty(), "AGI_CORPUS holds no games");
    }
    let trials = games.into_iter().map(|path| trial(path, first..first + RUNS, arguments.nocapture));
    libtest_mimic::run(&arguments, trials.collect()).exit();
}
