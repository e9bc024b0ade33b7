//! All that is one player's, while another's command is being played.

use std::ops::Range;

use zerocopy::FromZeros;

use super::survey::{MOST_OWN_BYTES, MOST_PLACE_GLOBALS, Survey};
use super::timers::Timers;
use crate::flat::{Bits, List, U16, flat, offsets};
use crate::zmachine::vm::memory::{Memory, Word};
use crate::zmachine::vm::objects::{NOTHING, Object};
use crate::zmachine::vm::{Position, Random, Vm, Wait};

const MOST_STACK_WORDS: usize = 224;
const MOST_THINGS: usize = 48;
const MOST_TRAIT_BYTES: usize = 128;
/// A bit for each room, by its place among them.
const ROOM_BYTES: usize = 32;

flat! {
    pub struct Body {
        position: Position,
        stack: List<Word, MOST_STACK_WORDS>,
        pub random: Random,
        /// The room or the vehicle that they are in, and their place among what is there.
        pub holder: U16,
        place: u8,
        /// The room as they were parked, and what the globals that name it held.
        room: U16,
        place_globals: [U16; MOST_PLACE_GLOBALS],
        /// Their attributes, and the values of their properties.
        traits: List<u8, MOST_TRAIT_BYTES>,
        /// What they carry, which lies nowhere meanwhile.
        pub things: List<U16, MOST_THINGS>,
        pub has_light: bool,
        /// A [watcher](super::timers::Clock::watchers) has had something to say to them in this room.
        pub is_engaged: bool,
        visited: Bits<ROOM_BYTES>,
        pub timers: Timers,
        own_bytes: [u8; MOST_OWN_BYTES],
    }
}

offsets! {
    Body[1787] {
        position: 0, stack: 26, random: 476, holder: 488, place: 490, room: 491, place_globals: 493, traits: 509,
        things: 639, has_light: 737, is_engaged: 738, visited: 739, timers: 771, own_bytes: 891,
    }
}

fn trait_addresses(memory: &Memory, player: Object) -> Vec<usize> {
    let values = memory.properties(player).map(|property| property.bytes());
    let all = [memory.attribute_bytes(player)].into_iter().chain(values).flat_map(Range::into_iter);
    all.filter(|&at| memory.is_dynamic(at)).take(MOST_TRAIT_BYTES).collect()
}

/// Each room with its bit, and the attribute of those that have been visited.
fn rooms(memory: &Memory, survey: &Survey) -> Option<(Vec<Object>, u16)> {
    let mut rooms: Vec<_> =
        memory.children(survey.bearings.holder_of_rooms()?).take(8 * ROOM_BYTES).collect();
    rooms.sort_unstable();
    Some((rooms, survey.visited?))
}

impl Body {
    /// Whether a body has room for the player as they are.
    pub fn can_hold(vm: &Vm, survey: &Survey) -> bool {
        let is_at_prompt = vm.wait() == Wait::Line && !vm.is_interrupted();
        let is_in_world = vm.memory.parent(survey.player) != NOTHING;
        let fits = vm.used_stack().len() <= MOST_STACK_WORDS
            && vm.memory.children(survey.player).count() <= MOST_THINGS;
        is_at_prompt && is_in_world && fits
    }

    /// Takes the player out of the story, all but their timers and their object, which the next one gets.
    pub fn park(&mut self, vm: &mut Vm, survey: &Survey) {
        let memory = &mut *vm.memory;
        let player = survey.player;
        let holder = memory.parent(player);
        let room = survey.bearings.room(memory).unwrap_or(holder);
        self.holder.set(holder);
        self.place = memory.children(holder).position(|child| child == player).unwrap_or(0) as u8;
        self.room.set(room);
        for (kept, &global) in self.place_globals.iter_mut().zip(&survey.place_globals) {
            kept.set(memory.global(global));
        }
        self.traits.assign(trait_addresses(memory, player).into_iter().map(|at| memory.byte(at)));
        self.has_light = survey.light.is_some_and(|light| light.is_carried(memory, player));
        self.things.assign(memory.children(player).map(U16::new));
        self.take_things_away(memory);
        if let Some((rooms, visited)) = rooms(memory, survey) {
            (0usize..)
                .zip(rooms)
                .for_each(|(bit, room)| self.visited.put(bit, memory.has_attribute(room, visited)));
        }
        for (kept, &at) in self.own_bytes.iter_mut().zip(&survey.own_bytes) {
            *kept = memory.byte(at);
        }
        self.position = vm.registers.position;
        self.stack.assign(vm.used_stack().iter().copied());
        self.random = vm.registers.random;
    }

    /// Makes this the story's player. The one before must have been parked.
    pub fn unpark(&self, vm: &mut Vm, survey: &Survey) {
        let memory = &mut *vm.memory;
        let player = survey.player;
        for (&at, &byte) in survey.own_bytes.iter().zip(&self.own_bytes) {
            memory.dynamic_mut()[at] = byte;
        }
        for (at, &byte) in trait_addresses(memory, player).into_iter().zip(self.traits.iter()) {
            memory.dynamic_mut()[at] = byte;
        }
        // A vehicle may have moved with its rider parked, or have been destroyed.
        let room = self.room(memory, survey);
        let holder = if survey.bearings.room_around(memory, self.holder.get()).is_some() {
            self.holder.get()
        } else {
            room
        };
        memory.insert_at(player, holder, self.place.into());
        for (kept, &global) in self.place_globals.iter().zip(&survey.place_globals) {
            let _ = memory.set_global(global, if *kept == self.room { room } else { kept.get() });
        }
        self.put_things_in(memory, player);
        if let Some((rooms, visited)) = rooms(memory, survey) {
            (0usize..)
                .zip(rooms)
                .for_each(|(bit, room)| memory.put_attribute(room, visited, self.visited.get(bit)));
        }
        vm.set_position(self.position, &self.stack);
        vm.registers.random = self.random;
    }

    pub fn room(&self, memory: &Memory, survey: &Survey) -> Object {
        survey.bearings.room_around(memory, self.holder.get()).unwrap_or(self.room.get())
    }

    pub fn take_things_away(&self, memory: &mut Memory) {
        for thing in self.things.iter() {
            memory.remove(thing.get());
        }
    }

    pub fn drop_things(&self, memory: &mut Memory, survey: &Survey) {
        self.put_things_in(memory, self.room(memory, survey));
    }

    /// But for those that the story has put somewhere meanwhile.
    fn put_things_in(&self, memory: &mut Memory, holder: Object) {
        for thing in self.things.iter().rev() {
            if memory.parent(thing.get()) == NOTHING {
                memory.insert(thing.get(), holder);
            }
        }
    }

    /// A newcomer like this one, with empty hands, where another stands.
    pub fn beside(&self, other: &Self) -> Self {
        Self {
            holder: other.holder,
            place: 0,
            room: other.room,
            place_globals: other.place_globals,
            things: List::new(),
            has_light: false,
            visited: Bits::new_zeroed(),
            ..*self
        }
    }

    pub fn is_valid(&self, vm: &Vm) -> bool {
        let lists_fit = self.stack.is_valid() && self.traits.is_valid() && self.things.is_valid();
        let is_at_prompt = self.position.request.wait == Wait::Line;
        lists_fit
            && is_at_prompt
            && vm.can_take(&self.position)
            && self.stack.len() == self.position.top.into()
    }
}
