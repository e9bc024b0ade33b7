//! A recording in the core, with every frame drawn, and with the picker opened before every tenth command.

use std::time::Instant;

use agi_libretro::zmachine::{Input, Machine, Settings, StoryFile};
use agi_libretro::{Buttons, KeyEvent, Origin};

use crate::real::Recording;
use crate::table::{Row, print_note};

const PASSES: usize = 3;
const ENTER: u16 = 13;
const FRAME_MILLISECONDS: f64 = 1e3 / 60.0;
const FRAMES_WITH_THE_PICKER: usize = 30;
const KIB: f64 = 1024.0;

struct Pass {
    machine: Machine,
    /// Each frame's milliseconds.
    times: Vec<f64>,
    /// The most frames from an input to the story's next question.
    longest_turn: usize,
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

impl Pass {
    fn frame(&mut self, input: &Input) {
        self.times.push(milliseconds(|| self.machine.frame(input)));
    }

    fn press(&mut self, button: Buttons, frames_after: usize) {
        let mut input = Input::default();
        input.pads[0].buttons = button;
        self.frame(&input);
        (0..frames_after).for_each(|_| self.frame(&Input::default()));
    }

    /// The result is how many frames the story took.
    fn enter(&mut self, text: &str, is_line: bool) -> usize {
        let mut input = Input::default();
        input.keys.extend(text.chars().map(KeyEvent::typed));
        if is_line || text.is_empty() {
            input.keys.extend([KeyEvent::new(ENTER, true), KeyEvent::new(ENTER, false)]);
        }
        let first_frame = self.times.len();
        self.frame(&input);
        self.await_story();
        self.times.len() - first_frame
    }

    fn await_story(&mut self) {
        while self.machine.is_busy() && !self.machine.has_more(0) {
            self.frame(&Input::default());
        }
    }

    fn of(recording: &Recording) -> Self {
        let mut settings = Settings::default();
        settings.set("zmachine_seed", recording.seed()).unwrap();
        settings.set("zmachine_text_size", "small").unwrap();
        let machine = Machine::new(StoryFile::from_bytes(&recording.story).unwrap(), &settings);
        let mut pass = Self { machine, times: Vec::new(), longest_turn: 0 };
        pass.frame(&Input::default());
        pass.await_story();
        for (number, answer) in recording.answers().iter().enumerate() {
            while pass.machine.has_more(0) {
                pass.enter("", true);
            }
            let is_line = answer.kind == "line";
            if is_line && number % 10 == 0 {
                pass.press(Buttons::X, FRAMES_WITH_THE_PICKER);
                pass.press(Buttons::X, 1);
            }
            let text = if is_line { &answer.input } else { answer.input.get(..1).unwrap_or_default() };
            pass.longest_turn = pass.longest_turn.max(pass.enter(text, is_line));
        }
        pass
    }
}

fn print_state(title: &str, machine: &mut Machine) {
    const ROUNDS: usize = 200;
    let mut state = vec![0; machine.state_size()];
    let round = |_| {
        milliseconds(|| {
            machine.save_state(&mut state).unwrap();
            machine.load_state(&state, Origin::Rollback).unwrap();
        })
    };
    let time = (0..ROUNDS).map(round).fold(f64::MAX, f64::min);
    let pool = machine.pool_size() as f64 / KIB;
    let rest = state.len() as f64 / KIB - pool;
    print_note(&format!(
        "{title}'s state: {rest:.1} KiB and a pool of {pool:.0}, saved and loaded in {:.0} us",
        time * 1e3
    ));
}

pub fn print(title: &str, recording: &Recording) {
    let mut passes: Vec<_> = (0..PASSES).map(|_| Pass::of(recording)).collect();
    // Every pass plays the same frames, so each frame's best time is the one without the machine's noise.
    let best_time = |frame: usize| passes.iter().map(|pass| pass.times[frame]).fold(f64::MAX, f64::min);
    let mut times: Vec<_> = (0..passes[0].times.len()).map(best_time).enumerate().collect();
    times.sort_by(|(_, one), (_, other)| one.total_cmp(other));
    let (worst_frame, worst) = times[times.len() - 1];
    let (_, median) = times[times.len() / 2];
    let row = Row {
        what: &format!("{title}, slowest frame"),
        measured: format!("{worst:.2} ms"),
        baseline: format!("frame {worst_frame} of {}; the median is {:.0} us", times.len(), median * 1e3),
        goal: "4 ms",
        is_met: worst < 4.0,
    };
    row.print();

    let turn = passes[0].longest_turn as f64 * FRAME_MILLISECONDS;
    let row = Row {
        what: &format!("{title}, slowest turn"),
        measured: format!("{turn:.0} ms"),
        baseline: format!("{} frames", passes[0].longest_turn),
        goal: "250 ms",
        is_met: turn <= 250.0,
    };
    row.print();
    print_state(title, &mut passes[0].machine);
}
