//! The picker's slowest frame. The core is deterministic, so each frame is timed in several passes and
//! its least time kept, which leaves out other programs.

use std::fmt;
use std::path::PathBuf;
use std::time::Instant;

use agi_libretro::picking::visit_rooms;
use agi_libretro::{Buttons, Game, Input, Machine, Origin, Settings};

const PASSES: usize = 3;
/// Opens the picker, and the lists after its first three verbs.
const PRESSES: [Buttons; 9] = {
    use Buttons as B;
    [B::X, B::A, B::B, B::RIGHT, B::A, B::B, B::LEFT, B::A, B::B]
};
const ROOM: usize = 0;

/// Times are in microseconds.
#[derive(Default)]
pub struct Slowest {
    pub time: f64,
    place: String,
    rooms: usize,
    /// The picker's first opening in a new machine.
    cold: f64,
}

impl fmt::Display for Slowest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { time, place, rooms, cold } = self;
        write!(f, "{time:.0} µs in {rooms} rooms of the corpus ({place}), {cold:.0} µs at a first opening")
    }
}

/// The time of each frame in which a button goes down, from a state on, while the picker stays open.
fn times(machine: &mut Machine, state: &[u8], presses: &[Buttons]) -> Vec<f64> {
    machine.load_state(state, Origin::Player).expect("the state is this game's");
    let mut input = Input::default();
    let mut times = Vec::new();
    for &button in presses {
        input.pads[0].buttons = button;
        let start = Instant::now();
        machine.frame(&input);
        let time = start.elapsed().as_secs_f64() * 1e6;
        if !machine.screen_text().contains("Recent") {
            break;
        }
        times.push(time);
        machine.frame(&Input::default());
    }
    times
}

pub fn opens_picker(machine: &mut Machine, state: &[u8]) -> bool {
    !times(machine, state, &[Buttons::X]).is_empty()
}

pub fn slowest_of(machine: &mut Machine, state: &[u8], presses: &[Buttons]) -> f64 {
    let passes = (0..PASSES).map(|_| times(machine, state, presses));
    let least =
        passes.reduce(|least, next| least.iter().zip(next).map(|(time, other)| time.min(other)).collect());
    least.into_iter().flatten().fold(0.0, f64::max)
}

/// In every room of some games that takes commands.
pub fn slowest(games: &[PathBuf]) -> Result<Slowest, String> {
    let mut slowest = Slowest::default();
    for path in games {
        let start = || Game::open(path).map(|game| Machine::new(game, &Settings::default()));
        let start = || start().map_err(|error| error.to_string());
        let mut worst = (0.0, 0, Vec::new());
        visit_rooms(&mut start()?, &mut |machine| {
            let mut state = vec![0; machine.state_size()];
            machine.save_state(&mut state).expect("the buffer has the state's size");
            let room = machine.system_ram()[ROOM];
            let time = slowest_of(machine, &state, &PRESSES);
            slowest.rooms += 1;
            if time > worst.0 {
                worst = (time, room, state);
            }
        });
        let (time, room, state) = worst;
        if state.is_empty() {
            continue;
        }
        let mut cold = f64::MAX;
        for _ in 0..PASSES {
            cold = times(&mut start()?, &state, &[Buttons::X]).into_iter().fold(cold, f64::min);
        }
        slowest.cold = slowest.cold.max(cold);
        if time.max(cold) > slowest.time {
            slowest.time = time.max(cold);
            slowest.place = format!("{}, room {room}", path.file_stem().unwrap_or_default().display());
        }
    }
    Ok(slowest)
}
