//! The players who are in the story, and taking turns among them.

use zerocopy::FromZeros;

use super::appointments::Appointments;
use super::body::Body;
use super::survey::Survey;
use super::timers::{Clock, MOST_TIMERS, Timer, Timers};
use crate::flat::{Bits, List, U16, flat, offsets};
use crate::zmachine::trial;
use crate::zmachine::vm::Vm;
use crate::zmachine::vm::memory::Memory;
use crate::zmachine::vm::objects::Object;

pub const SEATS: usize = 4;
/// Of each trial of a command, in instructions. Zork's longest turn takes a tenth of it.
const TRIAL_BUDGET: i32 = 100_000;

/// From 0.
pub type Seat = usize;

flat! {
    /// All zero while the first player is alone.
    pub struct Party {
        /// The one whom the story takes for its player.
        active: u8,
        is_parked: [bool; SEATS],
        /// The rooms that have been given light for this turn, because a parked player holds one there.
        lit_rooms: List<U16, SEATS>,
        /// The active player's timers that a [stand-in](Timer::STAND_IN) has the place of.
        stand_ins: Bits<4>,
        bodies: [Body; SEATS],
        appointments: Appointments,
    }
}

offsets! {
    Party[7291] { active: 0, is_parked: 1, lit_rooms: 5, stand_ins: 15, bodies: 19, appointments: 7167 }
}

impl Party {
    pub fn alone(seat: Seat) -> Self {
        Self { active: seat as u8, ..Self::new_zeroed() }
    }

    pub fn active(&self) -> Seat {
        self.active.into()
    }

    pub fn has(&self, seat: Seat) -> bool {
        seat == self.active() || self.is_parked[seat]
    }

    pub fn is_shared(&self) -> bool {
        self.is_parked.contains(&true)
    }

    pub fn members(&self) -> impl Iterator<Item = Seat> + use<> {
        let present: [bool; SEATS] = std::array::from_fn(|seat| self.has(seat));
        (0..SEATS).filter(move |&seat| present[seat])
    }

    fn parked(&self) -> impl Iterator<Item = &Body> {
        self.bodies.iter().zip(self.is_parked).filter_map(|(body, is_parked)| is_parked.then_some(body))
    }

    /// The first of them, for whom the story's own timers run, and who can end it.
    pub fn host(&self) -> Seat {
        self.members().next().unwrap_or(0)
    }

    pub fn room_of(&self, seat: Seat, memory: &Memory, survey: &Survey) -> Option<Object> {
        if self.is_parked[seat] {
            Some(self.bodies[seat].room(memory, survey))
        } else {
            survey.bearings.room(memory).filter(|_| seat == self.active())
        }
    }

    pub fn things_of(&self, seat: Seat, memory: &Memory, survey: &Survey) -> Vec<Object> {
        if seat == self.active() {
            memory.children(survey.player).collect()
        } else {
            self.bodies[seat].things.iter().map(|thing| thing.get()).collect()
        }
    }

    /// A timer that the active player has turned off is off for all: it is the same lamp.
    fn collect_timers(&mut self, clock: &Clock, memory: &Memory) {
        for (place, timer) in clock.read(memory).into_iter().enumerate() {
            let owner =
                if timer.runs() && clock.is_storys_own(memory, place) { self.host() } else { self.active() };
            let was_stand_in = self.stand_ins.get(place);
            if was_stand_in && timer.on == 0 {
                let timers = self.bodies.iter_mut().map(|body| &mut body.timers[place]);
                timers.filter(|timer| timer.counts_down()).for_each(|timer| timer.on.set(0));
            } else if !was_stand_in || timer.runs() {
                self.bodies[owner].timers[place] = timer;
            }
        }
        self.stand_ins.clear();
    }

    fn timers_for_turn(&mut self) -> Timers {
        let mut timers = self.bodies[self.active()].timers;
        for (place, timer) in timers.iter_mut().enumerate() {
            if !timer.runs() && self.parked().any(|body| body.timers[place].counts_down()) {
                *timer = Timer::STAND_IN;
                self.stand_ins.set(place);
            }
        }
        timers
    }

    fn take_back_light(&mut self, memory: &mut Memory, survey: &Survey) {
        if let Some(light) = survey.light {
            self.lit_rooms.iter().for_each(|room| memory.put_attribute(room.get(), light.attribute, false));
        }
        self.lit_rooms.clear();
    }

    fn lend_light(&mut self, vm: &mut Vm, survey: &Survey) {
        let Some(light) = survey.light else { return };
        let lit: Vec<_> =
            self.parked().filter(|body| body.has_light).map(|body| body.room(&vm.memory, survey)).collect();
        for room in lit {
            if !vm.memory.has_attribute(room, light.attribute) {
                vm.memory.put_attribute(room, light.attribute, true);
                self.lit_rooms.push(room.into());
            }
        }
        if let Some(room) = survey.bearings.room(&vm.memory) {
            light.refresh(vm, room);
        }
    }

    fn park(&mut self, vm: &mut Vm, survey: &Survey) {
        self.take_back_light(&mut vm.memory, survey);
        if let Some(clock) = &survey.clock {
            self.collect_timers(clock, &vm.memory);
        }
        self.bodies[self.active()].park(vm, survey);
        self.is_parked[self.active()] = true;
    }

    fn unpark(&mut self, seat: Seat, vm: &mut Vm, survey: &Survey) {
        self.active = seat as u8;
        self.is_parked[seat] = false;
        self.bodies[seat].unpark(vm, survey);
        if let Some(clock) = &survey.clock {
            clock.write(&mut vm.memory, &self.timers_for_turn());
        }
        self.lend_light(vm, survey);
        if !self.is_shared() {
            *self = Self::alone(seat);
        }
    }

    /// A body must be [able to hold](Body::can_hold) the active player for this and for the next two.
    pub fn switch_to(&mut self, seat: Seat, vm: &mut Vm, survey: &Survey) {
        self.park(vm, survey);
        self.unpark(seat, vm, survey);
    }

    /// Beside the host. The new player becomes the active one.
    pub fn join(&mut self, seat: Seat, newcomer: &Body, vm: &mut Vm, survey: &Survey) {
        self.park(vm, survey);
        let host = self.bodies[self.host()];
        let mut body = newcomer.beside(&host);
        body.random = host.random;
        body.random.stir(seat as u32 + 1);
        self.bodies[seat] = body;
        if seat < self.host() {
            self.bodies[seat].timers = host.timers;
            self.bodies[self.host()].timers = newcomer.timers;
        }
        self.unpark(seat, vm, survey);
    }

    /// Their things stay behind, and their timers go to the host. There must be another player.
    pub fn leave(&mut self, seat: Seat, vm: &mut Vm, survey: &Survey) {
        self.park(vm, survey);
        let body = std::mem::replace(&mut self.bodies[seat], Body::new_zeroed());
        body.drop_things(&mut vm.memory, survey);
        self.is_parked[seat] = false;
        let heir = self.is_parked.iter().position(|&is_parked| is_parked).unwrap_or(0);
        inherit(&mut self.bodies[heir].timers, &body.timers, seat < heir);
        let next = if seat == self.active() { heir } else { self.active() };
        self.unpark(next, vm, survey);
    }

    /// Gives the active player's adventurer to another seat, whose own, if it has one, goes the other way.
    pub fn hand_over(&mut self, seat: Seat) {
        self.bodies.swap(self.active.into(), seat);
        self.is_parked.swap(self.active.into(), seat);
        self.active = seat as u8;
    }

    /// Before the active player's command.
    pub fn keep_appointments(&mut self, is_walking: bool, memory: &mut Memory, survey: &Survey) {
        let (Some(clock), Some(room)) = (&survey.clock, survey.bearings.room(memory)) else { return };
        let mut timers = clock.read(memory);
        if !is_walking || self.active() == self.host() {
            self.appointments.keep(room, &mut timers);
        }
        self.appointments.begin_turn(&timers);
        clock.write(memory, &timers);
    }

    /// After the active player has walked, or has tried to.
    pub fn make_appointments(&mut self, memory: &mut Memory, survey: &Survey) {
        let (Some(clock), Some(room)) = (&survey.clock, survey.bearings.room(memory)) else { return };
        // What a fight starts, such as the healing of a wound, goes with the player.
        if self.active() == self.host() || self.bodies[self.active()].is_engaged {
            return;
        }
        let mut timers = clock.read(memory);
        for (place, timer) in timers.iter_mut().enumerate() {
            if !clock.is_storys_own(memory, place) && self.appointments.make(room, place, *timer) {
                *timer = if self.stand_ins.get(place) { Timer::STAND_IN } else { Timer::default() };
            }
        }
        clock.write(memory, &timers);
    }

    /// The watchers take a player who is elsewhere for one who has run from a fight. So they run for a guest,
    /// or while another player is engaged, only if a trial of the command shows that they have something to say.
    pub fn prepare_watchers(&mut self, command: &str, vm: &mut Vm, copy: &mut Vm, survey: &Survey) {
        let Some(clock) = survey.clock.as_ref().filter(|clock| !clock.watchers.is_empty()) else { return };
        let mut muted = clock.read(&vm.memory);
        let running: Vec<_> = clock.watchers.iter().copied().filter(|&place| muted[place].runs()).collect();
        running.iter().for_each(|&place| muted[place] = Timer::STAND_IN);

        // Or a blow that a trial has ruled out would be ruled out for ever.
        let is_host = self.active() == self.host();
        if !is_host {
            vm.registers.random.stir(1);
        }
        copy.copy_from(vm);
        let with_them = trial::say(copy, command, &mut { TRIAL_BUDGET });
        copy.copy_from(vm);
        clock.write(&mut copy.memory, &muted);
        let they_speak = trial::say(copy, command, &mut { TRIAL_BUDGET }) != with_them;
        let stays = survey.bearings.room(&copy.memory) == survey.bearings.room(&vm.memory);
        let body = &mut self.bodies[usize::from(self.active)];
        body.is_engaged = they_speak || (body.is_engaged && stays);
        if !they_speak && (!is_host || self.parked().any(|body| body.is_engaged)) {
            clock.write(&mut vm.memory, &muted);
            running.into_iter().for_each(|place| self.stand_ins.set(place));
        }
    }

    /// Makes a copy of the machine a story for one, in which the others have left.
    pub fn disband(&self, copy: &mut Vm, survey: &Survey) {
        { *self }.take_back_light(&mut copy.memory, survey);
        let mut timers = self.bodies[self.active()].timers;
        for body in self.parked() {
            body.drop_things(&mut copy.memory, survey);
            inherit(&mut timers, &body.timers, true);
        }
        if let Some(clock) = &survey.clock {
            clock.write(&mut copy.memory, &timers);
        }
    }

    /// Takes back [`disband`](Self::disband), in a machine that has been restored.
    pub fn reunite(&mut self, vm: &mut Vm, survey: &Survey) {
        self.parked().for_each(|body| body.take_things_away(&mut vm.memory));
        self.lit_rooms.clear();
        self.stand_ins.clear();
        if let Some(clock) = &survey.clock {
            clock.write(&mut vm.memory, &self.timers_for_turn());
        }
    }

    pub fn is_valid(&self, vm: &Vm) -> bool {
        let is_seated = self.is_parked.get(self.active()) == Some(&false);
        is_seated && self.lit_rooms.is_valid() && self.parked().all(|body| body.is_valid(vm))
    }
}

/// Those that run in every turn are about one player, unless they are the host's.
fn inherit(heir: &mut Timers, left: &Timers, takes_all: bool) {
    for place in 0..MOST_TIMERS {
        let is_passed_on = if takes_all { left[place].runs() } else { left[place].counts_down() };
        if is_passed_on && !heir[place].runs() {
            heir[place] = left[place];
        }
    }
}
