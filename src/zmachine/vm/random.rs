//! Random numbers, the same as Frotz's for the same seed.

use crate::flat::{U16, U32, flat, offsets};

const MULTIPLIER: u32 = 22_695_477;
/// A story that seeds with less than this gets numbers that count up to it.
const LEAST_SEED: u16 = 1000;

flat! {
    pub struct Random {
        /// What `random 0` and a restart go back to.
        seed: U32,
        state: U32,
        /// Zero unless the numbers are counting.
        period: U16,
        counter: U16,
    }
}

offsets! {
    Random[12] { seed: 0, state: 4, period: 8, counter: 10 }
}

impl Random {
    pub fn new(seed: u32) -> Self {
        Self { seed: seed.into(), state: seed.into(), period: U16::ZERO, counter: U16::ZERO }
    }

    pub fn start_again(&mut self) {
        *self = Self::new(self.seed.get());
    }

    /// Makes what is to come depend on a number too.
    pub fn stir(&mut self, number: u32) {
        const GOLDEN_RATIO: u32 = 0x9E37_79B9;
        let stirred =
            |value: U32| U32::new((value.get() ^ number).wrapping_mul(GOLDEN_RATIO).rotate_left(15));
        self.seed = stirred(self.seed);
        self.state = stirred(self.state);
    }

    fn draw(&mut self) -> u16 {
        if self.period != 0 {
            let drawn = self.counter.get();
            self.counter.set(drawn.wrapping_add(1) % self.period.get());
            return drawn;
        }
        self.state.set(self.state.get().wrapping_mul(MULTIPLIER).wrapping_add(1));
        (self.state.get() >> 16) as u16 & 0x7FFF
    }

    /// The `random` instruction.
    pub fn roll(&mut self, range: i16) -> u16 {
        let size = range.unsigned_abs();
        match range {
            1.. => return self.draw() % size + 1,
            0 => self.start_again(),
            _ if size < LEAST_SEED => *self = Self { period: size.into(), counter: U16::ZERO, ..*self },
            _ => *self = Self { seed: self.seed, ..Self::new(size.into()) },
        }
        0
    }
}
