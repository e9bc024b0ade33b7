//! Timers. Infocom's early library keeps them in a table, and runs them all after each command.
//!
//! Each player has their own settings of that table, so a timer runs in the turns of whoever set it off: their
//! boat drifts, and their lamp burns down. Those that the story starts with, such as the thief, run for the host.

use std::ops::Range;

use super::probing::Prober;
use crate::flat::{I16, U16, offsets, plain};
use crate::zmachine::vm::Vm;
use crate::zmachine::vm::memory::{GLOBAL_COUNT, Memory};

/// As many as Zork's table holds.
pub const MOST_TIMERS: usize = 30;
/// Whether it is on, its turns, and its routine.
const ENTRY_SIZE: usize = 6;
const ROUTINE_OFFSET: usize = 4;

plain! {
    #[derive(Default, PartialEq)]
    pub struct Timer {
        pub on: U16,
        /// Until it goes off. Below zero it goes off in every turn, and at zero never.
        pub turns: I16,
    }
}

offsets! {
    Timer[4] { on: 0, turns: 2 }
}

pub type Timers = [Timer; MOST_TIMERS];

#[derive(Clone)]
pub struct Clock {
    /// The table fills from its end.
    end: usize,
    /// The global that counts moves.
    pub moves: u8,
    /// The places of those that run in every turn and do nothing until there is cause, as fights do.
    pub watchers: Vec<usize>,
    /// The routines of those that start in the first turn, whoever plays that: Zork III's earthquake.
    late_starters: Vec<u16>,
}

impl Timer {
    /// Stands in for one that is not to run in this turn, so that the story finds it on, and can turn it off.
    pub const STAND_IN: Self = Self { on: U16::new(1), turns: I16::ZERO };

    pub fn runs(self) -> bool {
        self.on != 0 && self.turns != 0
    }

    pub fn counts_down(self) -> bool {
        self.on != 0 && self.turns > 0
    }
}

fn is_entry(memory: &Memory, at: usize) -> bool {
    const MOST_LOCALS: u8 = 15;
    let routine = memory.routine_address(memory.word(at + ROUTINE_OFFSET));
    let is_routine = !memory.is_dynamic(routine) && memory.byte(routine) <= MOST_LOCALS;
    memory.is_dynamic(at + ENTRY_SIZE - 1) && memory.word(at) <= 1 && is_routine
}

/// A local of the running routine that points just past some entries.
fn end_of_table(vm: &Vm) -> Option<usize> {
    let frame = usize::from(vm.registers.position.frame);
    let locals = vm.used_stack().get(frame..frame + vm.links().next()?.locals)?;
    let follows_entry =
        |&end: &usize| end >= MOST_TIMERS * ENTRY_SIZE && is_entry(&vm.memory, end - ENTRY_SIZE);
    locals.iter().map(|&local| usize::from(local)).filter(follows_entry).max()
}

impl Clock {
    /// The routine that counts a move is the one that runs the timers.
    pub fn find(prober: &mut Prober) -> Option<Self> {
        let look = prober.vocabulary.look;
        prober.try_command(look)?;
        prober.say(look)?;
        let counts_moves = |&global: &u8| {
            prober.tried.memory.global(global) == prober.start.memory.global(global).wrapping_add(2)
        };
        let moves = (0..GLOBAL_COUNT).find(counts_moves)?;
        let before = prober.start.memory.global(moves);
        let mut end = None;
        prober.step_through(look, |vm| {
            let has_counted = vm.memory.global(moves) != before;
            end = if has_counted { end } else { end_of_table(vm) };
            has_counted.then_some(())
        })?;
        let mut clock = Self { end: end?, moves, watchers: Vec::new(), late_starters: Vec::new() };
        let timers = clock.read(&prober.start.memory);
        prober.try_command(look)?;
        let after_turn = clock.read(&prober.tried.memory);
        let started = (0..MOST_TIMERS).filter(|&place| after_turn[place].runs() && !timers[place].runs());
        clock.late_starters = started.map(|place| clock.routine(&prober.tried.memory, place)).collect();
        let without_any = clock.memory_after_look(prober, None)?;
        for place in (0..MOST_TIMERS).filter(|&place| timers[place].runs() && !timers[place].counts_down()) {
            if clock.memory_after_look(prober, Some(place))? == without_any {
                clock.watchers.push(place);
            }
        }
        Some(clock)
    }

    /// With only one timer on, or none. The table is left out.
    fn memory_after_look(&self, prober: &mut Prober, only: Option<usize>) -> Option<Vec<u8>> {
        prober.rewind();
        let mut timers = self.read(&prober.tried.memory);
        for (_, timer) in timers.iter_mut().enumerate().filter(|&(place, _)| only != Some(place)) {
            timer.on.set(0);
        }
        self.write(&mut prober.tried.memory, &timers);
        prober.say(prober.vocabulary.look)?;
        let mut memory = prober.tried.memory.dynamic().to_vec();
        memory[self.bytes()].fill(0);
        Some(memory)
    }

    fn routine(&self, memory: &Memory, place: usize) -> u16 {
        memory.word(self.end - (place + 1) * ENTRY_SIZE + ROUTINE_OFFSET)
    }

    pub fn is_storys_own(&self, memory: &Memory, place: usize) -> bool {
        self.late_starters.contains(&self.routine(memory, place))
    }

    pub fn bytes(&self) -> Range<usize> {
        self.end - MOST_TIMERS * ENTRY_SIZE..self.end
    }

    /// Of the entries that are in use, the first made first.
    fn addresses(&self, memory: &Memory) -> Vec<usize> {
        self.bytes().step_by(ENTRY_SIZE).rev().take_while(|&at| is_entry(memory, at)).collect()
    }

    pub fn read(&self, memory: &Memory) -> Timers {
        let mut timers = Timers::default();
        for (timer, at) in timers.iter_mut().zip(self.addresses(memory)) {
            *timer = Timer { on: memory.word(at).into(), turns: (memory.word(at + 2) as i16).into() };
        }
        timers
    }

    pub fn write(&self, memory: &mut Memory, timers: &Timers) {
        for (timer, at) in timers.iter().zip(self.addresses(memory)) {
            let _ = memory.set_word(at, timer.on.get().min(1));
            let _ = memory.set_word(at + 2, timer.turns.get() as u16);
        }
    }
}
