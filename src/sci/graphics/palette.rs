//! SCI1.1's 256 colours: merging, brightness, cycling, and varying towards another palette over time.

use zerocopy::FromZeros;

use crate::flat::{I16, List, U16, U32, flat, offsets, plain};
use crate::sci::game::colours::{Colours, Rgb};

const COUNT: usize = 256;
const IS_USED: u8 = 1;
const FULL_BRIGHTNESS: u8 = 100;
/// A variation goes from step 0 to this.
pub const LAST_STEP: i16 = 64;
const WHITE: usize = COUNT - 1;

/// What the screen shows, in six bits a channel.
pub type ShownColours = [Rgb; COUNT];

plain! {
    pub struct Entries {
        colours: [Rgb; COUNT],
        pub flags: [u8; COUNT],
        /// In percent.
        pub brightness: [u8; COUNT],
    }
}

flat! {
    /// `PalVary`.
    pub struct Variation {
        pub is_on: bool,
        pub pauses: u8,
        pub step: I16,
        pub last_step: I16,
        /// What each step adds.
        pub stride: I16,
        /// Between steps.
        pub ticks: U16,
        ticks_waited: U16,
        target: [Rgb; COUNT],
        /// The colours that the target has. The others do not vary.
        is_targeted: [bool; COUNT],
    }

    pub struct Cycle {
        first: u8,
        due: U32,
    }

    pub struct Palette {
        pub entries: Entries,
        pub variation: Variation,
        cycles: List<Cycle, 16>,
    }
}

offsets! {
    Entries[1280] { colours: 0, flags: 768, brightness: 1024 }
    Variation[1036] {
        is_on: 0, pauses: 1, step: 2, last_step: 4, stride: 6, ticks: 8, ticks_waited: 10, target: 12,
        is_targeted: 780,
    }
    Cycle[5] { first: 0, due: 1 }
    Palette[2398] { entries: 0, variation: 1280, cycles: 2316 }
}

/// White never changes.
fn changeable(colours: Colours) -> impl Iterator<Item = (usize, Rgb)> {
    colours.used().map(|(number, rgb)| (number.into(), rgb)).filter(|&(number, _)| number != WHITE)
}

impl Palette {
    pub fn new() -> Self {
        let mut palette = Self::new_zeroed();
        let entries = &mut palette.entries;
        entries.colours[WHITE] = [u8::MAX; 3];
        entries.flags[0] = IS_USED;
        entries.flags[WHITE] = IS_USED;
        entries.brightness = [FULL_BRIGHTNESS; COUNT];
        palette
    }

    /// False if it had them all already.
    pub fn insert(&mut self, colours: Colours) -> bool {
        let mut has_changed = false;
        for (number, rgb) in changeable(colours) {
            has_changed |= std::mem::replace(&mut self.entries.colours[number], rgb) != rgb;
            self.entries.flags[number] |= IS_USED;
        }
        has_changed
    }

    /// Of those in use.
    pub fn nearest(&self, wanted: Rgb) -> u8 {
        let distance = |&number: &usize| -> u32 {
            let channels = self.entries.colours[number].into_iter().zip(wanted);
            channels.map(|(level, wanted)| u32::from(level.abs_diff(wanted))).sum()
        };
        (0..COUNT)
            .filter(|&number| self.entries.flags[number] & IS_USED != 0)
            .min_by_key(distance)
            .unwrap_or(0) as u8
    }

    /// Turns some colours by one place, if `speed` ticks have passed since they last were. False if not.
    pub fn cycle(&mut self, first: u8, end: usize, speed: i16, now: u32) -> bool {
        let due = U32::new(now.wrapping_add(speed.unsigned_abs().into()));
        let Some(cycle) = self.cycles.iter_mut().find(|cycle| cycle.first == first) else {
            if !self.cycles.push(Cycle { first, due }) {
                self.cycles.pop_front();
            }
            return false;
        };
        // The clock may be behind that of a restored game.
        let is_due = cycle.due.get() <= now || cycle.due.get() > due.get();
        let colours = self.entries.colours.get_mut(first.into()..end.min(COUNT)).unwrap_or_default();
        if !is_due || colours.is_empty() {
            return false;
        }
        cycle.due = due;
        if speed > 0 {
            colours.rotate_left(1);
        } else {
            colours.rotate_right(1);
        }
        true
    }

    pub fn aim_at(&mut self, target: Colours) {
        let variation = &mut self.variation;
        variation.is_targeted = [false; COUNT];
        for (number, rgb) in changeable(target) {
            variation.target[number] = rgb;
            variation.is_targeted[number] = true;
        }
    }

    /// The colours stay as the variation has left them.
    pub fn end_variation(&mut self) {
        self.entries.colours = std::array::from_fn(|number| self.varied(number));
        self.variation.zero();
    }

    /// True if the colours have changed.
    pub fn tick(&mut self) -> bool {
        let variation = &mut self.variation;
        if !variation.is_on || variation.pauses != 0 || variation.step == variation.last_step {
            return false;
        }
        variation.ticks_waited.set(variation.ticks_waited.get().saturating_add(1));
        if variation.ticks_waited.get() < variation.ticks.get() {
            return false;
        }
        variation.ticks_waited.set(0);
        let last = variation.last_step.get();
        let next = variation.step.get().saturating_add(variation.stride.get());
        let has_arrived =
            variation.ticks == 0 || if variation.stride.get() < 0 { next <= last } else { next >= last };
        variation.step.set(if has_arrived { last } else { next });
        true
    }

    fn varied(&self, number: usize) -> Rgb {
        let own = self.entries.colours[number];
        if !self.variation.is_on || !self.variation.is_targeted[number] {
            return own;
        }
        let step = self.variation.step.get().clamp(0, LAST_STEP);
        std::array::from_fn(|channel| {
            let from = i16::from(own[channel]);
            let to = i16::from(self.variation.target[number][channel]);
            (from + (to - from) * step / LAST_STEP) as u8
        })
    }

    pub fn shown(&self) -> ShownColours {
        std::array::from_fn(|number| {
            let brightness =
                if (1..WHITE).contains(&number) { self.entries.brightness[number] } else { FULL_BRIGHTNESS };
            let dimmed =
                |level: u8| (u16::from(level) * u16::from(brightness) / u16::from(FULL_BRIGHTNESS)).min(255);
            self.varied(number).map(|level| (dimmed(level) >> 2) as u8)
        })
    }
}
