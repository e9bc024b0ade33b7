//! A game and its state.

use zerocopy::FromZeros;

use crate::charset::Charset;
use crate::engine::notice::Notices;
use crate::flat::boxed;
use crate::sci::game::Game;
use crate::sci::keep::slots;
use crate::sci::kernel::{Interpreter, Report};
use crate::sci::state::data::Data;
use crate::sci::state::live::Live;
use crate::sci::state::rules::Rules;
use crate::sci::vm::heap::Address;
use crate::sci::vm::thread::{KernelCall, Progress};
use crate::sci::words::spelling::Phrasebook;
use crate::store::kept::{History, Slots};
use crate::store::save_ram;

/// For saved boxes. Sierra's own SCI0 has about as much, at half a byte a pixel.
const SCI0_STASH: usize = 208 * 1024;
const SCI11_STASH: usize = 384 * 1024;

pub struct World {
    pub game: Game,
    pub book: Phrasebook,
    pub data: Box<Data>,
    pub live: Box<Live>,
    pub stash: Box<[u8]>,
    pub slots: Slots,
    pub history: History,
    pub notices: Notices,
    pub report: Report,
    scratch: Vec<u8>,
}

impl World {
    pub fn new(game: Game, rules: Rules) -> Self {
        let mut world = Self {
            book: Phrasebook::new(&game),
            data: boxed(),
            live: boxed(),
            stash: vec![0; if game.is_sci0() { SCI0_STASH } else { SCI11_STASH }].into(),
            slots: slots::of_game(&game, vec![0; save_ram::SIZE].into()),
            history: History::default(),
            notices: Notices::new(Charset::Western),
            report: Report::default(),
            scratch: Vec::new(),
            game,
        };
        world.boot(rules);
        world
    }

    /// As if the PC had just been switched on.
    pub fn boot(&mut self, rules: Rules) {
        const MIDDLE: [i32; 2] = [160, 100];
        self.data.reset(&self.game);
        self.live.zero();
        self.stash.fill(0);
        self.history.bytes.clear();
        self.live.course.rules = rules;
        self.live.course.seed.set(rules.seed.get().max(1).into());
        self.live.events.move_pointer(MIDDLE);
        self.live.screen.colours = self.data.palette.shown();
        // The globals are there for a frontend to see before the first frame. If they do not fit, that frame says so.
        let _ = self.data.memory.load(&self.game, 0);
    }

    pub fn interpreter(&mut self) -> Interpreter<'_> {
        Interpreter {
            game: &self.game,
            data: &mut self.data,
            live: &mut self.live,
            stash: &mut self.stash,
            slots: &mut self.slots,
            notices: &mut self.notices,
            report: &mut self.report,
            scratch: &mut self.scratch,
            call: KernelCall { number: 0, arguments: 0, progress: Progress::new_zeroed() },
            work: 0,
            event_polls: 0,
            time_polls: 0,
            disks: None,
        }
    }

    pub fn global(&self, number: u16) -> u16 {
        self.data.memory.global(&self.game, number)
    }

    pub fn ego(&self) -> Address {
        self.data.memory.ego(&self.game)
    }

    pub fn room(&self) -> u16 {
        self.global(self.game.landmarks.room)
    }

    pub fn frame(&self) -> u32 {
        self.live.desk.frame.get()
    }

    /// For each key, click and press. Without a seed of the player's, its timing is what chance comes from.
    pub fn note_input(&mut self) {
        self.live.desk.has_played = true;
        let course = &mut self.live.course;
        if course.rules.seed == 0 {
            // SCI0's generator needs an odd seed to go through all its numbers.
            course.seed.set(course.seed.get().wrapping_add(course.ticks.get() << 1) | 1);
        }
    }
}
