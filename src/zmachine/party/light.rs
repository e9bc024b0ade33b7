//! Light. A story keeps in a global whether the player can see, which goes stale while they are parked, and a
//! parked lamp lights nothing.

use super::probing::Prober;
use crate::zmachine::trial;
use crate::zmachine::vm::memory::{GLOBAL_COUNT, Memory};
use crate::zmachine::vm::objects::Object;
use crate::zmachine::vm::{FIRST_GLOBAL, Outcome, Vm};

/// How ZIL's library decides it.
#[derive(Clone, Copy)]
pub struct Light {
    global: u8,
    /// It takes a room.
    routine: u16,
    /// Of a room, or of a thing, that gives light.
    pub attribute: u16,
}

/// Those that change what `look` prints, and that the story then sets right again by itself.
pub fn find_globals(prober: &mut Prober) -> Option<Vec<u8>> {
    let look = prober.vocabulary.look;
    let usual = prober.try_command(look)?;
    let mut globals = Vec::new();
    for global in
        (0..GLOBAL_COUNT).filter(|&global| prober.start.memory.global(global) == 1).collect::<Vec<_>>()
    {
        prober.rewind();
        prober.tried.memory.set_global(global, 0).ok()?;
        if prober.say(look).is_some_and(|text| text != usual) && prober.tried.memory.global(global) == 1 {
            globals.push(global);
        }
    }
    Some(globals)
}

/// The routine that has just been called, if its result is to go into one of some globals.
fn routine_that_sets(vm: &Vm, globals: &[u8]) -> Option<(u8, u16)> {
    let link = vm.links().next().filter(|link| link.outcome == Outcome::Stored)?;
    let global = link.variable.checked_sub(FIRST_GLOBAL).filter(|global| globals.contains(global))?;
    let header_size = 1 + if vm.version() <= 4 { 2 * link.locals } else { 0 };
    let start = (vm.registers.position.pc.get() as usize).checked_sub(header_size)?;
    Some((global, vm.memory.packed_routine(start)))
}

impl Light {
    /// `room` is the first, which must be lit by itself.
    pub fn find(prober: &mut Prober, first_move: &str, globals: &[u8], room: Object) -> Option<Self> {
        let (global, routine) = prober.step_through(first_move, |vm| routine_that_sets(vm, globals))?;
        let attribute = (0..prober.start.memory.attribute_count()).find(|&attribute| {
            prober.rewind();
            for thing in prober.start.memory.children(room) {
                prober.tried.memory.remove(thing);
            }
            let had_it = prober.tried.memory.has_attribute(room, attribute);
            prober.tried.memory.put_attribute(room, attribute, false);
            had_it && trial::call(&mut prober.tried, routine, room) == Some(0)
        })?;
        Some(Self { global, routine, attribute })
    }

    /// Asks the story whether the player can see.
    pub fn refresh(self, vm: &mut Vm, room: Object) {
        if let Some(is_lit) = trial::call(vm, self.routine, room) {
            let _ = vm.memory.set_global(self.global, is_lit);
        }
    }

    pub fn can_see(self, memory: &Memory) -> bool {
        memory.global(self.global) != 0
    }

    /// Whether a player can see, and has a light in hand or in something in hand.
    pub fn is_carried(self, memory: &Memory, player: Object) -> bool {
        let shines = |thing: Object| memory.has_attribute(thing, self.attribute);
        self.can_see(memory)
            && memory.children(player).any(|thing| shines(thing) || memory.children(thing).any(shines))
    }
}
