//! Where the interpreter is in its cycle, and what it has loaded.

use super::memory::MAX_REPLAY_PAIRS;
use crate::agi::game::Game;
use crate::flat::{Bits, List, U16, U32, flat, offsets};

/// How deep calls may nest. Sierra's games go about four deep.
pub const MAX_CALL_DEPTH: usize = 100;
/// The game's own timer, which paces its cycles and runs its clock.
pub const TICKS_PER_SECOND: u8 = 20;
pub const FRAMES_PER_TICK: u8 = 3;
const RANDOM_MULTIPLIER: u16 = 0x7C4D;

flat! {
    pub enum Phase {
        /// Between cycles.
        Resting = 0,
        /// The menu has had its turn, and the keys are next.
        Input = 1,
        Logic = 2,
        /// A fault stopped the game.
        Faulted = 3,
        /// The game has quit.
        Ended = 4,
        /// The room is being drawn again: for a save that has been taken, or within a logic for `toggle.monitor`.
        Restoring = 5,
    }

    pub enum Fault {
        None = 0,
        MissingLogic = 1,
        MissingPicture = 2,
        MissingView = 3,
        BadCode = 4,
        CallsTooDeep = 5,
    }

    /// A logic that is running.
    pub struct Call {
        pub logic: u8,
        /// The offset of its next instruction.
        pub next: U16,
        /// It was not loaded before the call, and goes when the call returns.
        pub transient: bool,
    }

    pub struct Cycle {
        pub phase: Phase,
        pub calls: List<Call, MAX_CALL_DEPTH>,
        pub controllers: Bits<32>,
        pub random: U16,
        /// Frames since the game was started.
        pub frame: U32,
        /// Twentieths of a second since the last cycle started.
        pub pacing: u8,
        /// Twentieths of a second since the clock's last second.
        pub subsecond: u8,
        /// The score and the sound flag as the logic started, to tell whether the status line changes.
        pub old_score: u8,
        pub old_sound: bool,
        /// The script has been busy for more than a frame, and gets less of each further one.
        pub overrunning: bool,
        /// For how many more cycles new text counts as unread, and whether it lies over the picture.
        pub unread_cycles: u8,
        pub unread_in_picture: bool,
        /// The game takes 15 in the attenuation variable to be the loudest.
        pub volume_inverted: bool,
        pub has_sounded: bool,
        /// The missing sounds that the player has been told of.
        pub missed_sounds: Bits<32>,
        /// The player asked for `init.joy`. The controls take the request from here.
        pub calibration_asked: bool,
        pub fault: Fault,
        /// The resource or logic that the fault is about.
        pub fault_subject: u8,
        /// From `set.simple`: the description of the save that needs no dialog.
        pub automatic_save: List<u8, 30>,
    }

    /// Resources by number, each family in the order of loading.
    pub struct Loaded {
        pub logics: List<u8, 256>,
        pub pictures: List<u8, 256>,
        pub views: List<u8, 256>,
        pub sounds: List<u8, 256>,
        /// By logic number: where `set.scan.start` said that it starts.
        pub scan_starts: [U16; 256],
        /// The replay log. Its length and capacity are among the globals.
        pub replay: [[u8; 2]; MAX_REPLAY_PAIRS],
    }
}

offsets! {
    Call[4] { logic: 0, next: 1, transient: 3 }
    Cycle[517] {
        phase: 0, calls: 1, controllers: 403, random: 435, frame: 437, pacing: 441, subsecond: 442,
        old_score: 443, old_sound: 444, overrunning: 445, unread_cycles: 446, unread_in_picture: 447,
        volume_inverted: 448, has_sounded: 449, missed_sounds: 450, calibration_asked: 482, fault: 483,
        fault_subject: 484, automatic_save: 485,
    }
    Loaded[2568] { logics: 0, pictures: 258, views: 516, sounds: 774, scan_starts: 1032, replay: 1544 }
}

impl Cycle {
    /// The logic that is running; logic 0 between cycles.
    pub fn logic(&self) -> u8 {
        self.calls.last().map_or(0, |call| call.logic)
    }

    /// Counted from the frame in which the timer ticks.
    pub fn frame_of_tick(&self) -> u8 {
        (self.frame.get() % u32::from(FRAMES_PER_TICK)) as u8
    }

    /// Sierra's generator. `seed` restarts it whenever its state is 0.
    pub fn draw_random(&mut self, seed: u16) -> u8 {
        let state = if self.random == 0 { seed } else { self.random.get() };
        self.random.set(state.wrapping_mul(RANDOM_MULTIPLIER).wrapping_add(1));
        let [low, high] = self.random.to_bytes();
        low ^ high
    }

    pub(super) fn has_calls_of(&self, game: &Game) -> bool {
        self.calls.is_valid() && self.calls.iter().all(|call| game.logic(call.logic).is_some())
    }

    /// There are calls while logic runs, and otherwise only while it waits for its room.
    pub(super) fn has_calls_for_its_phase(&self) -> bool {
        let runs_logic = self.phase == Phase::Logic;
        runs_logic != self.calls.is_empty() || self.phase == Phase::Restoring
    }
}

impl Loaded {
    /// Each logic must be the game's and be there once. A save has room for no more.
    pub(super) fn is_valid(&self, game: &Game) -> bool {
        let families = [&self.logics, &self.pictures, &self.views, &self.sounds];
        let is_valid_logic = |(place, &logic): (usize, &u8)| {
            game.logic(logic).is_some() && !self.logics[..place].contains(&logic)
        };
        families.into_iter().all(List::is_valid) && self.logics.iter().enumerate().all(is_valid_logic)
    }

    /// Drops a logic and those loaded after it.
    pub fn keep_logics(&mut self, count: usize) {
        for &logic in self.logics.iter().skip(count) {
            self.scan_starts[usize::from(logic)] = U16::ZERO;
        }
        self.logics.truncate(count);
    }

    /// Drops everything but logic 0.
    pub fn reset(&mut self) {
        self.keep_logics(1);
        for family in [&mut self.pictures, &mut self.views, &mut self.sounds] {
            family.clear();
        }
    }
}
