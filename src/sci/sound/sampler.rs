//! Playing one sample.

use zerocopy::FromZeros;

use super::mix::{Mix, SAMPLE_RATE, TICK_RATE};
use super::part::LOUDEST;
use crate::flat::{I16, U16, U32, flat, offsets};
use crate::sci::game::audio::Sample;
use crate::sci::game::message::Subject;
use crate::sci::game::score::Score;
use crate::sci::game::{Game, Kind};

flat! {
    pub enum SampleKind {
        None = 0,
        /// An audio resource, or else the sample in the sound resource of that number.
        Effect = 1,
        Speech = 2,
    }

    pub struct SampleName {
        pub kind: SampleKind,
        /// For speech, the room's.
        pub number: U16,
        pub subject: Subject,
    }

    pub struct Sampler {
        pub name: SampleName,
        pub is_paused: bool,
        /// How far below [`LOUDEST`] it plays.
        pub softness: u8,
        /// How many of its levels have been taken, and the last two.
        taken: U32,
        levels: [I16; 2],
        /// The way from one to the other, in parts of [`SAMPLE_RATE`].
        between: U32,
        pub ticks: U16,
    }
}

offsets! {
    SampleName[7] { kind: 0, number: 1, subject: 3 }
    Sampler[23] { name: 0, is_paused: 7, softness: 8, taken: 9, levels: 13, between: 17, ticks: 21 }
}

impl SampleName {
    pub fn effect(number: u16) -> Self {
        Self { kind: SampleKind::Effect, number: number.into(), subject: [0; 4] }
    }

    pub fn find(self, game: &Game) -> Option<Sample<'_>> {
        let number = self.number.get();
        let in_score = || Score { version: game.version, bytes: game.resource(Kind::Sound, number) }.sample();
        match self.kind {
            SampleKind::None => None,
            SampleKind::Effect => game.recordings.effect(&game.resources, number).or_else(in_score),
            SampleKind::Speech => game.recordings.speech(&game.resources, number, self.subject)?.sample,
        }
    }
}

pub fn length_in_ticks(sample: Sample) -> u16 {
    (sample.len() as u64 * u64::from(TICK_RATE) / u64::from(sample.rate)).min(i16::MAX as u64) as u16
}

impl Sampler {
    pub fn start(&mut self, name: SampleName) {
        *self = Self { name, softness: self.softness, ..Self::new_zeroed() };
    }

    pub fn stop(&mut self) {
        self.start(SampleName::new_zeroed());
    }

    pub fn is_playing(&self) -> bool {
        self.name.kind != SampleKind::None
    }

    /// `volume` goes up to [`LOUDEST`].
    pub fn render(&mut self, game: &Game, volume: u8, mix: &mut Mix) {
        if self.is_paused {
            return;
        }
        let Some(sample) = self.name.find(game).filter(|sample| (self.taken.get() as usize) < sample.len())
        else {
            return self.stop();
        };
        let gain = i32::from(volume.min(LOUDEST)) * i32::from(LOUDEST.saturating_sub(self.softness));
        let [mut from, mut to] = self.levels.map(I16::get);
        let mut taken = self.taken.get() as usize;
        let mut between = self.between.get() % SAMPLE_RATE;
        for place in mix {
            between += sample.rate;
            while between >= SAMPLE_RATE {
                between -= SAMPLE_RATE;
                from = to;
                to = if taken < sample.len() { sample.level(taken, to) } else { 0 };
                taken += 1;
            }
            let rise = (i32::from(to) - i32::from(from)) * (between / 2) as i32 / (SAMPLE_RATE / 2) as i32;
            *place += ((i32::from(from) + rise) * gain) >> 15;
        }
        self.levels = [from, to].map(I16::new);
        self.taken.set(taken as u32);
        self.between.set(between);
        self.ticks.set(self.ticks.get().saturating_add(1));
    }
}
