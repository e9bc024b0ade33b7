//! The three-voice chip (TI SN76489) and the PC speaker, as square waves and noise.

use super::band_limit::{Edges, SAMPLE};
use super::port::{ChipRegister, LATCH_BIT, LOW_DATA, LOW_DATA_WIDTH, NOISE, Port, SILENT, join_tone};
use super::samples::{SAMPLE_RATE, SAMPLES_PER_FRAME, Samples};
use crate::agi::state::{Rules, SoundDevice, Synth, Voice};

/// In ticks a second.
const CHIP_CLOCK: u64 = 3_579_545;
const SPEAKER_CLOCK: u64 = 1_193_182;
/// Half of a wave lasts this many ticks for each unit of its tone.
const CHIP_TICKS_A_TONE: u64 = 16;
const SPEAKER_TICKS_A_TONE: u64 = 6;

/// By volume, two decibels apart. Four voices at full volume leave room for the ringing of edges.
const LEVELS: [i16; 16] =
    [0, 199, 251, 315, 397, 500, 629, 792, 998, 1256, 1581, 1991, 2506, 3155, 3972, 5000];
const FULL_VOLUME: u8 = 15;
/// The period of a voice that makes no sound.
const NO_WAVE: u32 = 0;
/// The chip counts a tone down in ten bits, so it takes 0 for this.
const SLOWEST_TONE: u16 = 1024;

/// The noise generator: a shift register of fifteen bits, and the control that says how it shifts.
mod noise {
    pub const CONTROL_BITS: u8 = 0b111;
    /// Without it the noise is periodic.
    pub const WHITE_BIT: u16 = 0b100;
    pub const RATE_BITS: u16 = 0b011;
    /// At this rate the register shifts once in each wave of the third voice.
    pub const THIRD_VOICE_RATE: u16 = 3;
    /// Between two shifts at rate 0. Rates 1 and 2 each double it.
    pub const SHORTEST_TICKS: u64 = 512;
    pub const TOP_BIT: u32 = 14;
    pub const SEED: u16 = 1 << TOP_BIT;
    /// Periodic noise is high for one of so many shifts.
    pub const PERIOD: i16 = 15;
}

#[derive(Clone, Copy)]
enum Wave {
    /// As often high as low.
    Even,
    /// Periodic noise.
    Pulse,
}

impl Wave {
    /// The output while it is low, and while it is high. It averages zero, as behind the PCjr's capacitor.
    fn levels(self, amplitude: i16) -> [i16; 2] {
        let low = match self {
            Self::Even => -amplitude,
            Self::Pulse => -2 * amplitude / noise::PERIOD,
        };
        [low, low + 2 * amplitude]
    }
}

impl Port for Synth {
    fn chip(&mut self, command: u8) {
        if command & LATCH_BIT != 0 {
            self.latched = (command & !LATCH_BIT) >> LOW_DATA_WIDTH;
            self.take_first_byte(command & LOW_DATA);
        } else {
            self.take_second_byte(command);
        }
    }

    fn speaker(&mut self, tone: u16) {
        let [speaker, ..] = &mut self.voices;
        speaker.tone.set(tone);
        speaker.volume = if tone == 0 { 0 } else { FULL_VOLUME };
    }
}

impl Synth {
    fn take_first_byte(&mut self, data: u8) {
        match ChipRegister::from_number(self.latched) {
            ChipRegister::Attenuation { channel } => self.voices[channel].volume = SILENT - data,
            ChipRegister::Tone { channel: NOISE } => {
                self.voices[NOISE].tone.set(u16::from(data & noise::CONTROL_BITS));
                self.noise_bits.set(noise::SEED);
            }
            ChipRegister::Tone { channel } => {
                let tone = &mut self.voices[channel].tone;
                let high_bits = tone.get() & !u16::from(LOW_DATA);
                tone.set(high_bits | u16::from(data));
            }
        }
    }

    fn take_second_byte(&mut self, data: u8) {
        match ChipRegister::from_number(self.latched) {
            // Only tones have a second byte; Tandy's chip ignores the others'.
            ChipRegister::Attenuation { .. } | ChipRegister::Tone { channel: NOISE } => {}
            ChipRegister::Tone { channel } => {
                let tone = &mut self.voices[channel].tone;
                let [low, _] = tone.get().to_le_bytes();
                tone.set(join_tone(low, data));
            }
        }
    }

    /// Makes one frame's samples.
    pub fn render(&mut self, rules: &Rules, samples: &mut Samples) {
        if self.is_at_rest() {
            samples.fill([0; 2]);
            return;
        }
        let level = self.voices.iter().map(|voice| i32::from(voice.level)).sum();
        let mut edges = Edges::new(&self.tail, level);
        for voice in &mut self.voices[..NOISE] {
            voice.play(half_wave(voice.tone.get(), rules), Wave::Even, &mut edges, |high| !high);
        }
        self.play_noise(&mut edges);
        edges.finish(samples, &mut self.tail);
    }

    /// Whether no voice sounds, and the last edge has died away.
    fn is_at_rest(&self) -> bool {
        let voices_rest = self.voices.iter().all(|voice| voice.volume == 0 && voice.level == 0);
        voices_rest && self.tail.iter().all(|&part| part == 0)
    }

    fn play_noise(&mut self, edges: &mut Edges) {
        let [_, _, third_voice, noise_voice] = &mut self.voices;
        let control = noise_voice.tone.get();
        let ticks = match control & noise::RATE_BITS {
            noise::THIRD_VOICE_RATE => 2 * CHIP_TICKS_A_TONE * chip_divisor(third_voice.tone.get()),
            rate => noise::SHORTEST_TICKS << rate,
        };
        let wave = if control & noise::WHITE_BIT != 0 { Wave::Even } else { Wave::Pulse };
        let bits = &mut self.noise_bits;
        noise_voice.play(duration(ticks, CHIP_CLOCK), wave, edges, |_| {
            bits.set(shifted_noise(bits.get(), control));
            bits.get() & 1 != 0
        });
    }
}

impl Voice {
    /// Plays one frame. Every `period`, `next` says whether the wave is high, given whether it was.
    fn play(&mut self, period: u32, wave: Wave, edges: &mut Edges, mut next: impl FnMut(bool) -> bool) {
        const FRAME: u32 = SAMPLES_PER_FRAME as u32 * SAMPLE;
        let amplitude = if period == NO_WAVE { 0 } else { LEVELS[usize::from(self.volume)] };
        let levels = wave.levels(amplitude);
        // A change of volume takes effect as the frame starts.
        self.settle(0, levels, edges);
        if amplitude == 0 {
            self.high = false;
            self.wait.set(0);
            return;
        }
        let mut time = self.wait.get();
        while time < FRAME {
            self.high = next(self.high);
            self.settle(time, levels, edges);
            time += period;
        }
        self.wait.set(time - FRAME);
    }

    /// Adds an edge at `time`, if the output is not where the wave now is.
    fn settle(&mut self, time: u32, [low, high]: [i16; 2], edges: &mut Edges) {
        let level = if self.high { high } else { low };
        if self.level != level {
            edges.add(time, i32::from(level) - i32::from(self.level));
            self.level.set(level);
        }
    }
}

/// How long a number of clock ticks lasts, in the unit of [`SAMPLE`].
fn duration(ticks: u64, clock: u64) -> u32 {
    (ticks * u64::from(SAMPLE_RATE) * u64::from(SAMPLE) / clock) as u32
}

fn chip_divisor(tone: u16) -> u64 {
    if tone == 0 { SLOWEST_TONE.into() } else { tone.into() }
}

/// The time between a tone's edges.
fn half_wave(tone: u16, rules: &Rules) -> u32 {
    let time = match rules.sound {
        // Music that was written on a PC speaker has this for a rest, and would hum.
        SoundDevice::ThreeVoice if tone == 0 && !rules.exact() => NO_WAVE,
        SoundDevice::ThreeVoice => duration(CHIP_TICKS_A_TONE * chip_divisor(tone), CHIP_CLOCK),
        SoundDevice::PcSpeaker => duration(SPEAKER_TICKS_A_TONE * u64::from(tone), SPEAKER_CLOCK),
    };
    // Tones too high for the samples to hold, and the speaker's tone 0, are silence.
    if time > SAMPLE { time } else { NO_WAVE }
}

/// The noise register after one shift. Its lowest bit is the output.
#[inline]
fn shifted_noise(bits: u16, control: u16) -> u16 {
    // A state starts as zeros, and a register of zeros would never change.
    let bits = if bits == 0 { noise::SEED } else { bits };
    let feedback = if control & noise::WHITE_BIT != 0 { bits ^ (bits >> 1) } else { bits };
    (bits >> 1) | ((feedback & 1) << noise::TOP_BIT)
}
