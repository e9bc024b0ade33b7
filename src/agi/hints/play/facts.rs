//! What tells one situation from another, as far as the game's logic can care.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::stance::Stance;
use crate::agi::controls::words::index::Index;
use crate::agi::game::reach::LogicList;
use crate::agi::hints::digest::{Digest, digest};
use crate::agi::hints::study::mask::{Datum, Mask, MemoryBytes, VAR_BYTES};
use crate::agi::hints::study::{Brief, Check, Study};
use crate::agi::objects::parameters::{FOLLOW_DONE_FLAG, LOOP_DONE_FLAG, MOVE_DONE_FLAG};
use crate::agi::state::{Cycling, Motion, ObjectFlags, State, var};
use crate::flat::Bits;

const TIMER_GRAIN: u8 = 64;

/// The logics that can run in a room, and the memory that counts there.
pub struct Lens {
    loaded: LogicList,
    pub logics: LogicList,
    /// What those logics read, and with it what other rooms will.
    pub near: Mask,
    pub all: Mask,
    signals: Mask,
}

#[derive(Clone, Hash)]
pub struct Facts {
    /// A variable that runs on by itself has in place of its value the number of limits that it has passed.
    pub memory: MemoryBytes,
    /// Digests of what is not in memory.
    pub circumstances: [u8; 4],
}

impl Lens {
    pub fn new(index: &Index, study: &Study, state: &State) -> Self {
        let loaded = state.loaded.logics;
        let mut logics = LogicList::new();
        // The room's own were loaded last.
        logics.extend(loaded.iter().rev().copied());
        index.add_callees(&mut logics);
        let mut lens = Self {
            loaded,
            logics,
            near: Mask::EMPTY,
            all: study.lasting.clone(),
            signals: study.signals.clone(),
        };
        let mut measured = Mask::EMPTY;
        for &logic in logics.iter() {
            lens.near.include(&study.briefs[usize::from(logic)].reads);
            measured.include(&study.briefs[usize::from(logic)].measures);
        }
        lens.near.exclude(&measured);
        lens.all.include(&lens.near);
        lens.all.exclude(&measured);
        lens
    }

    pub fn fits(&self, state: &State) -> bool {
        self.loaded[..] == state.loaded.logics[..]
    }

    pub fn briefs<'a>(&self, study: &'a Study) -> impl Iterator<Item = &'a Brief> {
        self.logics.iter().map(|&logic| &study.briefs[usize::from(logic)])
    }

    /// The tests that can decide something in this room.
    pub fn checks(&self, study: &Study, state: &State) -> Vec<Check> {
        let here = state.memory[var::ROOM];
        let checks = self.briefs(study).flat_map(|brief| &brief.checks);
        checks.filter(|(room, _)| room.is_none_or(|room| room == here)).map(|&(_, check)| check).collect()
    }

    /// The flags that count and that a motion, a loop or a sound will set as it ends.
    pub fn awaited_flags(&self, state: &State, with_followers: bool) -> Bits<32> {
        let mut flags = Bits::default();
        let mut add = |flag: u8| {
            if self.all.has(Datum::Flag(flag)) || self.signals.has(Datum::Flag(flag)) {
                flags.set(flag);
            }
        };
        for object in state.objects_in_use().iter().filter(|object| object.has(ObjectFlags::ACTIVE)) {
            match object.motion {
                Motion::MoveTo => add(object.parameters[MOVE_DONE_FLAG]),
                Motion::FollowEgo if with_followers => add(object.parameters[FOLLOW_DONE_FLAG]),
                _ => {}
            }
            let ends = matches!(object.cycling, Cycling::EndOfLoop | Cycling::ReverseLoop);
            if ends && object.has(ObjectFlags::CYCLING) {
                add(object.parameters[LOOP_DONE_FLAG]);
            }
        }
        if state.sound.sequencer.playing {
            add(state.sound.sequencer.flag);
        }
        flags
    }

    /// `restless` are the variables that run on by themselves.
    pub fn facts(&self, study: &Study, restless: &Bits<32>, state: &State) -> Facts {
        let mut memory = self.all.of(&state.memory);
        for var in VAR_BYTES.filter(|&var| restless.get(var)) {
            let value = usize::from(memory[var] & self.near.0[var]);
            memory[var] = (1..=value).filter(|&step| study.steps[var].get(step)).count() as u8;
        }
        let mut strings = DefaultHasher::new();
        for &slot in &study.compared_strings {
            state.globals.string(slot).hash(&mut strings);
        }
        let stance = Stance::of(state);
        let circumstances = [
            state.ego().view,
            strings.finish() as u8,
            digest((stance, state.waiting_at().filter(|_| stance != Stance::Reads))) as u8,
            digest(self.awaited_flags(state, true)) as u8,
        ];
        Facts { memory, circumstances }
    }

    /// Roughly where the variables stand that run on by themselves from room to room, as a diver's air does.
    pub fn timers(&self, study: &Study, restless: &Bits<32>, state: &State) -> Digest {
        let is_timer = |&var: &u8| {
            restless.get(var) && self.near.has(Datum::Var(var)) && study.lasting.has(Datum::Var(var))
        };
        let roughly = |var| digest((var, state.memory[var] / TIMER_GRAIN));
        (0..=u8::MAX).filter(is_timer).map(roughly).fold(0, Digest::wrapping_add)
    }
}

impl Facts {
    /// Of those that some logics read.
    pub fn digest_of(&self, mask: &Mask) -> Digest {
        let mut memory = self.memory;
        memory.iter_mut().zip(&mask.0).for_each(|(value, bits)| *value &= bits);
        digest((memory, self.circumstances))
    }
}
