//! The things that every platform must do as this machine does.

use std::ops::Range;
use std::path::Path;

use crate::common::corpus;
use crate::common::recording::{Recording, corpus_recordings, recordings};
use crate::content::{Content, Packing};
use crate::disk::Files;
use crate::plays;
use crate::report::Report;
use crate::tape::{Context, Step, Tape};

/// Memory is compared whole after so many frames. It is prime, so as to meet every phase of a cycle.
pub const FRAMES_APART: usize = 97;

const SCORE: usize = 3;
const FULL_SCORE: u8 = 50;

/// Enough to meet every packing, and few enough for CI. `AGI_EVERY_GAME` asks for the rest.
const REAL_GAMES: [&str; 8] = ["ruby", "sqx", "cocoen", "demo1", "jukebx", "tetris", "profen", "dashik"];
const PACKINGS: [Packing; 6] = [
    Packing::Zip,
    Packing::Folder,
    Packing::SevenZip,
    Packing::Bytes,
    Packing::FrontendZip,
    Packing::FrontendFolder,
];
const SOUNDS: [&str; 4] = ["three_voice", "pc_speaker", "three_voice", "three_voice"];

type Check = Box<dyn Fn(&Report) + Send + Sync>;

pub struct Scenario {
    pub files: Files,
    pub steps: Vec<Step>,
    /// Panics unless the report shows that the steps did what they were meant to.
    pub check: Check,
    /// The frames whose picture depends on the platform's speed.
    pub unsteady: Range<usize>,
}

pub struct Plan {
    pub name: String,
    pub make: Box<dyn Fn() -> Scenario + Send + Sync>,
}

fn plan(name: &str, make: impl Fn() -> Scenario + Send + Sync + 'static) -> Plan {
    Plan { name: name.into(), make: Box::new(make) }
}

/// The frames after the first `skipped`, with memory reported now and then, and half of those states loaded again.
pub fn frames_with_states(tape: &Tape, skipped: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    for frame in &tape.frames[skipped..] {
        steps.push(Step::Frame(frame.clone()));
        if frame.number % FRAMES_APART == 0 || frame.number == tape.frames.len() {
            steps.extend([Step::KeepState, Step::ReportMemory]);
        }
        if frame.number % (2 * FRAMES_APART) == 0 {
            steps.push(Step::ReloadState);
        }
    }
    steps
}

pub fn played(tape: Tape, context: Context) -> Scenario {
    let steps = [tape.opening(context), frames_with_states(&tape, 0)].concat();
    let files = tape.content.files.clone();
    let check = move |report: &Report| {
        assert_eq!(report.frame_count(), tape.frames.len());
        assert_eq!(report.copies("state").count(), tape.frames.len().div_ceil(FRAMES_APART));
        assert_eq!(report.copies("system RAM").last().unwrap(), tape.last_ram, "the play went another way");
    };
    Scenario { files, steps, check: Box::new(check), unsteady: 0..0 }
}

pub fn assert_won(report: &Report) {
    assert_eq!(report.copies("system RAM").last().unwrap()[SCORE], FULL_SCORE, "the game was not won");
}

fn won(tape: Tape) -> Scenario {
    let scenario = played(tape, Context::RunAhead);
    let check = move |report: &Report| {
        (scenario.check)(report);
        assert_won(report);
    };
    Scenario { check: Box::new(check), ..scenario }
}

/// Every struct that the core declares, a refused file, a cheat and a reset.
fn declarations(options_version: u8, options: &'static str, message: &'static str) -> Scenario {
    const CHEATED: usize = 200;
    let junk = Content::file("junk.zip", b"no game".into());
    let tape = plays::won_by_keyboard();
    let frames: Vec<_> = tape.frames.into_iter().take(FRAMES_APART).map(Step::Frame).collect();
    let opening = vec![Step::OptionsVersion(options_version), Step::Start, junk.load, Step::LoadNothing];
    let restart = vec![Step::Reset, Step::Cheat("v200=77")];
    let steps =
        [opening, frames.clone(), restart, frames, vec![Step::KeepState, Step::ReportMemory]].concat();
    let check = move |report: &Report| {
        let always =
            ["core AGI", "picture 320 by 200", "60.00 frames", "device ", "input ", "map of system RAM"];
        for start in always.into_iter().chain(["log 3 ", "not loaded", "loaded", options, message]) {
            assert!(report.has(start), "nothing starts with {start:?}");
        }
        assert_eq!(report.copies("system RAM").last().unwrap()[CHEATED], 77);
    };
    Scenario { files: junk.files, steps, check: Box::new(check), unsteady: 0..0 }
}

fn all_recordings() -> Vec<Recording> {
    let probes = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/probes");
    let mut all = recordings(&probes, &probes);
    if let Some(corpus) = corpus() {
        let mut real = corpus_recordings(&corpus);
        let wants_every_game = std::env::var_os("AGI_EVERY_GAME").is_some();
        real.retain(|recording| wants_every_game || REAL_GAMES.contains(&recording.name.as_str()));
        assert!(real.len() >= REAL_GAMES.len(), "the corpus lacks recordings");
        all.extend(real);
    }
    all
}

pub fn plans() -> Vec<Plan> {
    let mut plans = vec![
        plan("the built-in game is won by keyboard", || won(plays::won_by_keyboard())),
        plan("the built-in game is won by gamepad", || won(plays::won_by_gamepad())),
        plan("the built-in game is begun by touch", || played(plays::begun_by_touch(), Context::RunAhead)),
        plan("a hint is the same, however long its search takes", || {
            let (tape, unsteady) = plays::hinted();
            Scenario { unsteady, ..played(tape, Context::RunAhead) }
        }),
        plan("a current frontend reads the structs", || declarations(2, "category ", "priority ")),
        plan("an older frontend reads the structs", || declarations(1, "option agi_sound", "priority ")),
        plan("the oldest frontend reads the structs", || {
            declarations(0, "variable ", "message for 600 frames")
        }),
    ];
    let ways = PACKINGS.into_iter().cycle().zip(SOUNDS.into_iter().cycle());
    for (recording, (packing, sound)) in all_recordings().into_iter().zip(ways) {
        let name = format!("{} replays from {packing:?}", recording.name);
        plans.push(plan(&name, move || {
            played(plays::replayed(&recording, packing, sound), Context::RunAhead)
        }));
    }
    plans
}
