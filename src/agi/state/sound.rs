//! The sound that is playing, down to the phase of each wave.

use crate::flat::{I16, I32, U16, U32, flat, offsets};

/// How many samples an edge of a wave is spread over.
pub const EDGE_TAPS: usize = 16;
/// The chip has four bits for a volume, ten for a tone, and three to name a register.
const MOST_ATTENUATION: u8 = 15;
const TONES: u16 = 1 << 10;
const REGISTERS: u8 = 8;
/// No wave is slower than this.
const LONGEST_WAIT: u32 = 1 << 26;

flat! {
    /// One of a sound resource's four streams of notes.
    pub struct Channel {
        pub active: bool,
        /// The offset of its next note.
        pub next: U16,
        pub countdown: U16,
        pub attenuation: u8,
        /// The next step of the envelope, counted from 1; 0 when there is none.
        pub envelope_step: u8,
        pub enveloped: u8,
    }

    pub struct Sequencer {
        pub playing: bool,
        pub sound: u8,
        /// Set when the sound ends.
        pub flag: u8,
        pub channels: [Channel; 4],
    }

    /// A square wave, or the noise generator's clock.
    pub struct Voice {
        /// The chip's 10-bit divisor, or the noise control.
        pub tone: U16,
        /// 15 minus the attenuation, so that zero is silent.
        pub volume: u8,
        pub high: bool,
        /// Until the next edge, in 65,536ths of a sample.
        pub wait: U32,
        /// What it adds to the output now.
        pub level: I16,
    }

    pub struct Synth {
        /// The speaker is voice 0.
        pub voices: [Voice; 4],
        /// The register that a data byte goes to.
        pub latched: u8,
        pub noise_bits: U16,
        /// The parts of recent edges that fall in the next frame.
        pub tail: [I32; EDGE_TAPS],
    }

    pub struct Sound {
        pub sequencer: Sequencer,
        pub synth: Synth,
    }
}

offsets! {
    Channel[8] { active: 0, next: 1, countdown: 3, attenuation: 5, envelope_step: 6, enveloped: 7 }
    Sequencer[35] { playing: 0, sound: 1, flag: 2, channels: 3 }
    Voice[10] { tone: 0, volume: 2, high: 3, wait: 4, level: 8 }
    Synth[107] { voices: 0, latched: 40, noise_bits: 41, tail: 43 }
}

impl Sound {
    pub fn is_valid(&self) -> bool {
        let is_valid_channel =
            |channel: &Channel| channel.attenuation.max(channel.enveloped) <= MOST_ATTENUATION;
        let is_valid_voice = |voice: &Voice| {
            voice.tone < TONES && voice.volume <= MOST_ATTENUATION && voice.wait < LONGEST_WAIT
        };
        self.sequencer.channels.iter().all(is_valid_channel)
            && self.synth.voices.iter().all(is_valid_voice)
            && self.synth.latched < REGISTERS
    }
}
