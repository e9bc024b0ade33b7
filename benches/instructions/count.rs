//! Playing one tape under the counter.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::disk::Disk;
use crate::player::Player;
use crate::symbols::Symbols;
use crate::tape::{Activity, Context, Step, Tape};

/// A state is saved and loaded after so many frames.
const FRAMES_APART: usize = 251;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Frame(Activity),
    /// A loaded state finishes its work in the next frame.
    FrameAfterLoading,
    SavingState,
    LoadingState,
}

/// One call of `retro_run`, `retro_serialize` or `retro_unserialize`.
pub struct Call<'a> {
    pub game: &'a str,
    pub frame: usize,
    pub kind: Kind,
    pub instructions: u64,
    /// Empty for a cheap call.
    pub by_function: BTreeMap<&'a str, u64>,
}

pub struct Counter {
    folder: PathBuf,
    symbols: Symbols,
}

/// The steps, and the frame and the kind of each call that they make.
fn plan(tape: &Tape) -> (Vec<Step>, Vec<(usize, Kind)>) {
    let mut steps = [vec![Step::Quiet], tape.opening(Context::RunAhead)].concat();
    let mut calls = Vec::new();
    for frame in &tape.frames {
        let follows_loading = matches!(steps.last(), Some(Step::ReloadState));
        let kind = match frame.activity {
            Activity::Playing if follows_loading => Kind::FrameAfterLoading,
            activity => Kind::Frame(activity),
        };
        steps.push(Step::Frame(frame.clone()));
        calls.push((frame.number, kind));
        if frame.number % FRAMES_APART == 0 || frame.number == tape.frames.len() {
            steps.extend([Step::KeepState, Step::ReloadState]);
            calls.extend([(frame.number, Kind::SavingState), (frame.number, Kind::LoadingState)]);
        }
    }
    steps.push(Step::ReportMemory);
    (steps, calls)
}

impl Counter {
    /// In the folder that `run` has filled.
    pub fn in_folder(folder: &Path) -> Self {
        let listing = fs::read_to_string(folder.join("symbols")).unwrap();
        Self { folder: folder.into(), symbols: Symbols::parse(&listing) }
    }

    fn player_writing_to(&self, counts: &Path) -> Player {
        let mut player = Player::in_folder(&self.folder);
        let plugin = format!("{},out={}", self.folder.join("counter.so").display(), counts.display());
        // QEMU reads the player's symbols only when it has something to log.
        player.command.splice(1..1, ["-d", "plugin", "-plugin", &plugin].map(String::from));
        player
    }

    fn by_function<'a>(&self, blocks: impl Iterator<Item = &'a str>, core_start: u64) -> BTreeMap<&str, u64> {
        let mut totals = BTreeMap::new();
        for block in blocks {
            let (address, instructions) = block.split_once(':').unwrap();
            let offset = address.parse::<u64>().unwrap().wrapping_sub(core_start);
            *totals.entry(self.symbols.function_at(offset)).or_default() +=
                instructions.parse::<u64>().unwrap();
        }
        totals
    }

    pub fn count<'a>(&'a self, game: &'a str, tape: &Tape) -> Vec<Call<'a>> {
        let (steps, calls) = plan(tape);
        let disk = Disk::new();
        let counts = disk.path("counts");
        let outcome = self.player_writing_to(&counts).play(&tape.content.files, &steps);
        assert_eq!(
            outcome.report.copies("system RAM").last().unwrap(),
            tape.last_ram,
            "{game} went another way"
        );

        let core_start = outcome.figure("retro_run at") - self.symbols.offset_of("retro_run");
        let lines = fs::read_to_string(counts).unwrap();
        assert_eq!(lines.lines().count(), calls.len(), "the counter missed calls in {game}");
        let call = |(line, (frame, kind)): (&str, _)| {
            let mut words = line.split(' ');
            let instructions = words.next().unwrap().parse().unwrap();
            Call { game, frame, kind, instructions, by_function: self.by_function(words, core_start) }
        };
        lines.lines().zip(calls).map(call).collect()
    }
}
