//! The three-voice chip (TI SN76489) and the PC speaker, as square waves and noise.

use super::band_limit::{Edges, SAMPLE};
use super::sequencer::{NOISE, Port, SILENT};
use super::{SAMPLE_RATE, SAMPLES_PER_FRAME, Samples};
use crate::agi::state::{SoundDevice, Synth, Voice};

const CHIP_CLOCK: u64 = 3_579_545;
const SPEAKER_CLOCK: u64 = 1_193_182;
/// By volume, two decibels apart. Four voices at full volume leave room for the ringing of edges.
const LEVELS: [i16; 16] =
    [0, 199, 251, 315, 397, 500, 629, 792, 998, 1256, 1581, 1991, 2506, 3155, 3972, 5000];
const WHITE_NOISE: u16 = 4;
const NOISE_SEED: u16 = 0x4000;

/// How long a number of clock ticks lasts.
fn duration(ticks: u64, clock: u64) -> u32 {
    (ticks * u64::from(SAMPLE_RATE) * u64::from(SAMPLE) / clock) as u32
}

impl Port for Synth {
    fn chip(&mut self, command: u8) {
        let first = command & 0x80 != 0;
        if first {
            self.latched = command >> 4 & 7;
        }
        let (channel, is_volume) = (usize::from(self.latched / 2), self.latched % 2 == 1);
        let voice = &mut self.voices[channel];
        let (tone, data) = (voice.tone.get(), u16::from(command));
        match (first, is_volume, channel == NOISE) {
            (true, true, _) => voice.volume = SILENT - (command & 15),
            (true, false, true) => (voice.tone, self.noise_bits) = ((data & 7).into(), NOISE_SEED.into()),
            (true, false, false) => voice.tone.set(tone & !15 | data & 15),
            (false, false, false) => voice.tone.set(tone & 15 | (data & 0x3F) << 4),
            // Only tones have a second byte; Tandy's chip ignores the others'.
            (false, ..) => {}
        }
    }

    fn speaker(&mut self, tone: u16) {
        self.voices[0].tone.set(tone);
        self.voices[0].volume = if tone == 0 { 0 } else { 15 };
    }
}

impl Voice {
    /// Plays one frame. Every `period`, `next` says whether the wave is high.
    fn play(&mut self, period: u32, edges: &mut Edges, mut next: impl FnMut(bool) -> bool) {
        let amplitude = if period == 0 { 0 } else { LEVELS[usize::from(self.volume)] };
        self.settle(0, amplitude, edges);
        if amplitude == 0 {
            (self.high, self.wait) = (false, 0.into());
            return;
        }
        let (mut time, end) = (self.wait.get(), SAMPLES_PER_FRAME as u32 * SAMPLE);
        while time < end {
            self.high = next(self.high);
            self.settle(time, amplitude, edges);
            time += period;
        }
        self.wait.set(time - end);
    }

    fn settle(&mut self, time: u32, amplitude: i16, edges: &mut Edges) {
        let level = if self.high { amplitude } else { -amplitude };
        if self.level != level {
            edges.add(time, i32::from(level) - i32::from(self.level));
            self.level.set(level);
        }
    }
}

impl Synth {
    /// Makes one frame's samples.
    pub fn render(&mut self, device: SoundDevice, samples: &mut Samples) {
        let at_rest = |voice: &Voice| voice.volume == 0 && voice.level == 0;
        if self.voices.iter().all(at_rest) && self.tail.iter().all(|&part| part == 0) {
            return samples.fill([0; 2]);
        }
        let mut edges = Edges::new(&self.tail, self.voices.iter().map(|voice| i32::from(voice.level)).sum());
        let [tones @ .., noise] = &mut self.voices;
        for voice in tones.iter_mut() {
            let half_wave = match device {
                SoundDevice::ThreeVoice => duration(16 * u64::from(voice.tone), CHIP_CLOCK),
                SoundDevice::PcSpeaker => duration(6 * u64::from(voice.tone), SPEAKER_CLOCK),
            };
            // Tones too high for the samples to hold, and tone 0, are silence.
            voice.play(if half_wave > SAMPLE { half_wave } else { 0 }, &mut edges, |high| !high);
        }
        let control = noise.tone.get();
        let ticks = if control & 3 == 3 { 32 * u64::from(tones[2].tone) } else { 512 << (control & 3) };
        let bits = &mut self.noise_bits;
        noise.play(duration(ticks, CHIP_CLOCK), &mut edges, |_| {
            let old = if *bits == 0 { NOISE_SEED } else { bits.get() };
            let feedback = if control & WHITE_NOISE != 0 { old ^ old >> 1 } else { old } & 1;
            bits.set(old >> 1 | feedback << 14);
            bits.get() & 1 != 0
        });
        edges.finish(samples, &mut self.tail);
    }
}
