//! The AdLib's driver: notes become writes to the chip.

use zerocopy::FromZeros;

use super::opl::{self, CHANNEL_COUNT, Opl, operator_offset};
use super::part::{CENTRE, LOUDEST, PartName, Performer};
use crate::flat::{U16, flat, offsets};
use crate::sci::game::bytes::{self, byte};
use crate::sci::game::{Game, Kind};

const PATCH: u16 = 3;
const PATCH_SIZE: usize = 28;
const OPERATOR_SIZE: usize = 13;
/// SCI0's second bank of instruments follows a mark of two bytes.
const BANK: usize = 48;
const NOTES: std::ops::RangeInclusive<u8> = 12..=107;
const QUIETEST: u8 = 63;
/// Pitches are counted in quarters of a semitone.
const QUARTERS: i32 = 4;
const OCTAVE: i32 = 12 * QUARTERS;

/// The chip's numbers for the pitches from C.
const PITCHES: [u16; OCTAVE as usize] = {
    /// 2 to the power of 1/48, in 20 bits.
    const RATIO: u64 = 1_063_828;
    let mut pitches = [0; OCTAVE as usize];
    let mut pitch: u64 = (34_295 << 20) / 100;
    let mut step = 0;
    while step < pitches.len() {
        pitches[step] = ((pitch + (1 << 19)) >> 20) as u16;
        pitch = (pitch * RATIO) >> 20;
        step += 1;
    }
    pitches
};

flat! {
    pub struct Voice {
        /// A song of 0 leaves it free.
        owner: PartName,
        is_on: bool,
        /// Its key is up, and the pedal is down.
        is_held: bool,
        note: u8,
        velocity: u8,
        /// Plus 1, or 0 for none.
        program: u8,
        /// In ticks since it began or ended a note.
        age: U16,
    }

    pub struct AdLib {
        pub chip: Opl,
        voices: [Voice; CHANNEL_COUNT],
    }
}

offsets! {
    Voice[10] { owner: 0, is_on: 3, is_held: 4, note: 5, velocity: 6, program: 7, age: 8 }
    AdLib[548] { chip: 0, voices: 458 }
}

/// One of the game's instruments.
#[derive(Clone, Copy)]
struct Patch<'a>(&'a [u8]);

impl<'a> Patch<'a> {
    fn of(game: &'a Game, program: u8) -> Self {
        let program = usize::from(program);
        let mark = if game.is_sci0() && program >= BANK { 2 } else { 0 };
        Self(bytes::part(game.resource(Kind::Patch, PATCH), program * PATCH_SIZE + mark, PATCH_SIZE))
    }

    fn operator(self, is_carrier: bool) -> [u8; OPERATOR_SIZE] {
        std::array::from_fn(|place| byte(self.0, usize::from(is_carrier) * OPERATOR_SIZE + place))
    }

    fn is_additive(self) -> bool {
        byte(self.0, OPERATOR_SIZE - 1) == 0
    }
}

impl AdLib {
    fn voices_of(&self, owner: PartName) -> impl Iterator<Item = usize> + use<> {
        let owners = self.voices.map(|voice| voice.owner);
        (0..CHANNEL_COUNT).filter(move |&voice| owners[voice] == owner)
    }

    pub fn tick(&mut self) {
        for voice in &mut self.voices {
            voice.age.set(voice.age.get().saturating_add(1));
        }
    }

    /// For SCI0. The part's notes end, and it gets so many of the voices that are then free.
    pub fn reserve(&mut self, owner: PartName, count: usize) {
        for voice in self.voices_of(owner) {
            self.silence(voice);
            self.voices[voice].owner.zero();
        }
        for voice in self.voices_of(PartName::new_zeroed()).take(count) {
            self.voices[voice].owner = owner;
        }
    }

    pub fn has_voices(&self, song: u16) -> bool {
        self.voices.iter().any(|voice| voice.owner.song == song)
    }

    /// Ends a song's notes, and frees its voices.
    pub fn release(&mut self, song: u16) {
        for voice in 0..CHANNEL_COUNT {
            if self.voices[voice].owner.song == song {
                self.silence(voice);
                self.voices[voice].owner.zero();
            }
        }
    }

    fn silence(&mut self, voice: usize) {
        let register = opl::PITCH_HIGH + voice as u8;
        self.chip.write(register, self.chip.register(register) & !opl::KEY_ON);
        let voice = &mut self.voices[voice];
        if std::mem::take(&mut voice.is_on) {
            voice.age.set(0);
        }
        voice.is_held = false;
    }

    pub fn silence_part(&mut self, owner: PartName) {
        self.voices_of(owner).for_each(|voice| self.silence(voice));
    }

    fn playing(&self, owner: PartName, note: u8) -> Option<usize> {
        self.voices_of(owner).find(|&voice| self.voices[voice].is_on && self.voices[voice].note == note)
    }

    /// In SCI0 a part takes the first of its own that is silent. In SCI1.1 it takes the one of all that has been
    /// silent longest. If none is silent, the oldest note gives way.
    fn choose_voice(&self, game: &Game, owner: PartName) -> Option<usize> {
        let oldest =
            |&voice: &usize| (self.voices[voice].is_on, std::cmp::Reverse(self.voices[voice].age.get()));
        if !game.is_sci0() {
            return (0..CHANNEL_COUNT).min_by_key(oldest);
        }
        self.voices_of(owner)
            .find(|&voice| !self.voices[voice].is_on)
            .or_else(|| self.voices_of(owner).min_by_key(oldest))
    }

    pub fn note_on(&mut self, game: &Game, performer: Performer, note: u8, velocity: u8) {
        let owner = performer.name;
        // SCI0 gives a note that is struck again a second voice.
        let struck_again = self.playing(owner, note).filter(|_| !game.is_sci0());
        let chosen = struck_again.or_else(|| self.choose_voice(game, owner));
        let Some(voice) = chosen.filter(|_| NOTES.contains(&note)) else { return };
        self.silence(voice);
        let program = performer.part.program.wrapping_add(1);
        if self.voices[voice].program != program {
            self.set_patch(voice, Patch::of(game, performer.part.program));
        }
        self.voices[voice] =
            Voice { owner, is_on: true, is_held: false, note, velocity, program, age: 0.into() };
        self.sound(game, performer, voice);
    }

    /// SCI0 ends the first voice that last had the note, even if that is silent and another still has it.
    pub fn note_off(&mut self, game: &Game, performer: Performer, note: u8) {
        let first = self.voices_of(performer.name).find(|&voice| self.voices[voice].note == note);
        match if game.is_sci0() { first } else { self.playing(performer.name, note) } {
            Some(voice) if performer.part.is_held => self.voices[voice].is_held = true,
            Some(voice) => self.silence(voice),
            None => {}
        }
    }

    /// After a change of volume, bend or pedal.
    pub fn follow(&mut self, game: &Game, performer: Performer) {
        for voice in self.voices_of(performer.name) {
            if self.voices[voice].is_held && !performer.part.is_held {
                self.silence(voice);
            } else if self.voices[voice].is_on {
                self.sound(game, performer, voice);
            }
        }
    }

    fn set_patch(&mut self, voice: usize, patch: Patch) {
        let [_, _, feedback, ..] = patch.operator(false);
        self.chip.write(opl::CONNECTION + voice as u8, (feedback & 7) << 1 | u8::from(patch.is_additive()));
        for is_carrier in [false, true] {
            let [
                key_scale,
                multiple,
                _,
                attack,
                sustain,
                sustains,
                decay,
                release,
                level,
                tremolo,
                vibrato,
                scales_rate,
                _,
            ] = patch.operator(is_carrier);
            let flags = [tremolo, vibrato, sustains, scales_rate]
                .into_iter()
                .fold(0, |bits, it| bits << 1 | u8::from(it != 0));
            let mut write =
                |register: u8, value| self.chip.write(register + operator_offset(voice, is_carrier), value);
            write(opl::LEVEL, key_scale << 6 | level & QUIETEST);
            write(opl::ATTACK_DECAY, attack << 4 | decay & 0xF);
            write(opl::SUSTAIN_RELEASE, sustain << 4 | release & 0xF);
            write(opl::CHARACTER, flags << 4 | multiple & 0xF);
            write(opl::WAVEFORM, byte(patch.0, 2 * OPERATOR_SIZE + usize::from(is_carrier)) & 3);
        }
    }

    /// Sets a voice's level and pitch, with its key down.
    fn sound(&mut self, game: &Game, performer: Performer, voice: usize) {
        let Voice { note, velocity, program, .. } = self.voices[voice];
        let patch = Patch::of(game, program.wrapping_sub(1));
        for is_carrier in [false, true].into_iter().filter(|&is_carrier| is_carrier || patch.is_additive()) {
            let [key_scale, .., own_level, _, _, _, _] = patch.operator(is_carrier);
            let level = loudness(game, performer, velocity, QUIETEST - (own_level & QUIETEST));
            self.chip
                .write(opl::LEVEL + operator_offset(voice, is_carrier), key_scale << 6 | (QUIETEST - level));
        }
        let bend = (i32::from(performer.part.bend.get()) - i32::from(CENTRE)) * OCTAVE / i32::from(CENTRE);
        let quarters = (i32::from(note) * QUARTERS + bend - OCTAVE).clamp(0, 8 * OCTAVE - 1);
        let [low, high] = PITCHES[(quarters % OCTAVE) as usize].to_le_bytes();
        self.chip.write(opl::PITCH_LOW + voice as u8, low);
        self.chip.write(opl::PITCH_HIGH + voice as u8, opl::KEY_ON | ((quarters / OCTAVE) as u8) << 2 | high);
    }
}

/// Up to [`QUIETEST`], in the chip's steps of 0.75 dB above it.
fn loudness(game: &Game, performer: Performer, velocity: u8, own: u8) -> u8 {
    let share = |level: u8, factor: u8| {
        (u32::from(level) * u32::from(factor.min(LOUDEST)) / u32::from(LOUDEST)) as u8
    };
    if game.is_sci0() {
        let level = if performer.part.heeds_velocity { (velocity & LOUDEST) / 2 } else { own };
        let volume = u32::from(performer.volume.min(LOUDEST) / 8);
        let volume = if volume == 0 { 0 } else { (volume + 3).min(15) };
        return ((u32::from(level) * volume + 7) / 15) as u8;
    }
    // Each halving takes 6 dB.
    let gain = u32::from(share(share(velocity & LOUDEST, performer.part.volume), performer.volume));
    gain.pow(4).checked_ilog2().map_or(0, |log| own.saturating_sub(2 * (27 - log) as u8))
}
