//! What the recordings cost: frames, rounds of run-ahead, and what a frame changes in a state.

use std::ops::Range;

use agi_libretro::Machine;

use crate::clock::{FRAME_PASSES, copy_time, least_by_frame, mean};
use crate::common::recording::{Recording, Trace};
use crate::compared::Compared;
use crate::core::Core;
use crate::play::Play;
use crate::table::{Row, print_against_copy, print_against_release, print_note};

const SCREEN_BYTES: usize = Machine::WIDTH * Machine::HEIGHT * size_of::<u16>();
/// The frames of each recording on which run-ahead is timed, and in how many something must move.
const STRETCH: usize = 300;
const LEAST_MOVING: usize = STRETCH / 10;

struct RecordingCost<'a> {
    name: &'a str,
    mean_frame: f64,
}

/// Of all the recordings together.
struct Figures<'a> {
    frame_times: Compared<Vec<f64>>,
    run_ahead_times: Compared<Vec<f64>>,
    changed_bytes: Compared<Vec<f64>>,
    frames_that_allocate: usize,
    recordings: Vec<RecordingCost<'a>>,
}

/// The stretch with the most frames in which both an object and the screen change, if it has enough.
fn busiest_stretch(trace: &Trace) -> Option<Range<usize>> {
    let is_moving = |changes: &str| changes.contains("object ") && changes.contains("pixels ");
    let moving: Vec<_> = trace.frames().map(|frame| usize::from(is_moving(frame.changes))).collect();
    let counts = moving.windows(STRETCH).map(|stretch| stretch.iter().sum::<usize>());
    let (start, count) = counts.enumerate().max_by_key(|&(_, count)| count)?;
    (count >= LEAST_MOVING).then_some(start..start + STRETCH)
}

impl<'a> Figures<'a> {
    fn add(&mut self, cores: &Compared<Core>, recording: &'a Recording) {
        let trace = recording.read();
        let game = trace.game_path();
        let keys = trace.frames().map(|frame| frame.input.keys).collect();
        let play = Play { game: &game, options: trace.options(), keys };

        let passes = cores.in_turn(FRAME_PASSES, |core| play.frame_times(core));
        let times = passes.map(|passes| least_by_frame(passes));
        self.recordings.push(RecordingCost { name: &recording.name, mean_frame: mean(&times.today) });
        self.frame_times.append(times);

        // The release is run-ahead's only baseline.
        if cores.release.is_some()
            && let Some(stretch) = busiest_stretch(&trace)
        {
            let passes = cores.in_turn(FRAME_PASSES, |core| play.run_ahead_times(core, stretch.clone()));
            self.run_ahead_times.append(passes.map(|passes| least_by_frame(passes)));
        }
        self.changed_bytes.append(cores.map(|core| play.changed_bytes(core)));
        self.frames_that_allocate += play.frames_that_allocate();
    }

    fn print_frames(&mut self) {
        let mean_frame = self.frame_times.map(|times| mean(times));
        print_against_copy("frame, mean", mean_frame.today, SCREEN_BYTES, copy_time(SCREEN_BYTES));
        print_against_release("frame, mean", &mean_frame);

        self.recordings.sort_by(|one, other| other.mean_frame.total_cmp(&one.mean_frame));
        let describe = |cost: &RecordingCost| format!("{} {:.1} us", cost.name, cost.mean_frame);
        let dearest: Vec<_> = self.recordings.iter().take(4).map(describe).collect();
        print_note(&format!("dearest: {}", dearest.join(", ")));

        let times = &mut self.frame_times.today;
        times.sort_by(f64::total_cmp);
        let slow = times[times.len() * 999 / 1000];
        let percentile = Row {
            what: "frame, 99.9th percentile",
            measured: format!("{slow:.0} us"),
            baseline: format!("the worst took {:.0} us", times[times.len() - 1]),
            goal: "250 us",
            is_met: slow < 250.0,
        };
        percentile.print();
        let allocating = Row {
            what: "frames that allocate",
            measured: self.frames_that_allocate.to_string(),
            baseline: format!("{} frames of {} recordings", times.len(), self.recordings.len()),
            goal: "0",
            is_met: self.frames_that_allocate == 0,
        };
        allocating.print();
    }

    fn print_run_ahead(&self) {
        let rounds = self.run_ahead_times.today.len();
        if rounds > 0 {
            print_against_release("run-ahead, one round", &self.run_ahead_times.map(|times| mean(times)));
            print_note(&format!("{rounds} rounds in {} recordings", rounds / STRETCH));
        }
    }

    fn print_changed_bytes(&self) {
        let Compared { today, release } = self.changed_bytes.map(|bytes| mean(bytes));
        let baseline = match release {
            Some(release) => format!("{:.2} times the release's {release:.1}", today / release),
            None => String::new(),
        };
        let row = Row {
            what: "state, bytes changed a frame",
            measured: format!("{today:.1}"),
            baseline,
            goal: "190",
            is_met: today <= 190.0,
        };
        row.print();
    }
}

pub fn measure(cores: &Compared<Core>, recordings: &[Recording]) {
    let mut figures = Figures {
        frame_times: cores.map(|_| Vec::new()),
        run_ahead_times: cores.map(|_| Vec::new()),
        changed_bytes: cores.map(|_| Vec::new()),
        frames_that_allocate: 0,
        recordings: Vec::new(),
    };
    for recording in recordings {
        figures.add(cores, recording);
    }
    figures.print_frames();
    figures.print_run_ahead();
    figures.print_changed_bytes();
}
