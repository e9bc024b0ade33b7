//! The AdLib's chip, Yamaha's OPL2: nine channels of two operators. It has no rhythm mode, which Sierra's driver
//! never uses. It runs at the output's rate, and steps its envelopes every third of a millisecond.

use super::mix::{Mix, SAMPLE_RATE};
use crate::flat::{I16, U16, U32, flat, offsets};

pub const CHANNEL_COUNT: usize = 9;
/// Each channel's modulator, as an offset among the registers. Its carrier is three further on.
const MODULATORS: [u8; CHANNEL_COUNT] = [0, 1, 2, 8, 9, 10, 16, 17, 18];

/// An operator's registers.
pub const CHARACTER: u8 = 0x20;
pub const LEVEL: u8 = 0x40;
pub const ATTACK_DECAY: u8 = 0x60;
pub const SUSTAIN_RELEASE: u8 = 0x80;
pub const WAVEFORM: u8 = 0xE0;
/// A channel's.
pub const PITCH_LOW: u8 = 0xA0;
pub const PITCH_HIGH: u8 = 0xB0;
pub const CONNECTION: u8 = 0xC0;

/// In [`PITCH_HIGH`].
pub const KEY_ON: u8 = 0x20;
/// In [`CHARACTER`].
const TREMOLO: u8 = 0x80;
const VIBRATO: u8 = 0x40;
const SUSTAINS: u8 = 0x20;
const SCALES_RATE: u8 = 0x10;

const CHIP_RATE: u64 = 49_716;
/// In samples.
const BLOCK: usize = 15;
/// Attenuation is counted in steps of 0.1875 dB, of which this many halve a level.
const OCTAVE: u32 = 32;
const FRACTION_BITS: u32 = 16;
const SILENCE: u32 = 511 << FRACTION_BITS;
const WAVE_BITS: u32 = 10;
const GAIN_BITS: u32 = 15;
/// In blocks, for 3.7 Hz and 6.1 Hz.
const TREMOLO_PERIOD: u16 = 794;
const VIBRATO_PERIOD: u16 = 482;

type Wave = [i16; 1 << WAVE_BITS];

/// The sine, its first half, that half twice, and its first quarter twice. They reach 4,095.
static WAVES: [Wave; 4] = {
    const HALF: usize = 1 << (WAVE_BITS - 1);
    const ONE: i64 = 1 << 28;
    const PI: i64 = 843_314_857;
    let mut waves = [[0; 2 * HALF]; 4];
    let mut place = 0;
    while place < HALF {
        let angle = PI * (2 * place as i64 + 1) / (2 * HALF as i64);
        let mut term = angle;
        let mut sine = 0;
        let mut power = 1;
        while term != 0 {
            sine += term;
            term = -term * angle / ONE * angle / ONE / ((power + 1) * (power + 2));
            power += 2;
        }
        let level = (sine * 4095 / ONE) as i16;
        let rising = if place < HALF / 2 { level } else { 0 };
        waves[0][place] = level;
        waves[0][HALF + place] = -level;
        waves[1][place] = level;
        waves[2][place] = level;
        waves[2][HALF + place] = level;
        waves[3][place] = rising;
        waves[3][HALF + place] = rising;
        place += 1;
    }
    waves
};

/// For each attenuation within an octave.
const GAINS: [i32; OCTAVE as usize] = {
    /// 2 to the power of -1/32, in 16 bits.
    const RATIO: i64 = 64_132;
    let mut gains = [1 << GAIN_BITS; OCTAVE as usize];
    let mut step = 1;
    while step < gains.len() {
        gains[step] = ((gains[step - 1] as i64 * RATIO) >> 16) as i32;
        step += 1;
    }
    gains
};

flat! {
    enum Stage {
        Off = 0,
        Attack = 1,
        Decay = 2,
        Sustain = 3,
        Release = 4,
    }

    struct Operator {
        stage: Stage,
        attenuation: U32,
        phase: U32,
    }

    struct Channel {
        operators: [Operator; 2],
        /// The modulator's last two levels.
        feedback: [I16; 2],
    }

    pub struct Opl {
        registers: [u8; 256],
        channels: [Channel; CHANNEL_COUNT],
        /// In blocks.
        tremolo_time: U16,
        vibrato_time: U16,
    }
}

offsets! {
    Operator[9] { stage: 0, attenuation: 1, phase: 5 }
    Channel[22] { operators: 0, feedback: 18 }
    Opl[458] { registers: 0, channels: 256, tremolo_time: 454, vibrato_time: 456 }
}

/// What an operator's registers mean, for as long as none is written.
struct Tuning {
    character: u8,
    wave: &'static Wave,
    phase_step: u32,
    attenuation: u32,
    sustain: u32,
    /// What the attenuation changes by in a block.
    attack: u32,
    decay: u32,
    release: u32,
}

/// An operator through one block.
struct Oscillator {
    wave: &'static Wave,
    phase: u32,
    step: u32,
    gain: i32,
}

pub fn operator_offset(channel: usize, is_carrier: bool) -> u8 {
    MODULATORS[channel] + if is_carrier { 3 } else { 0 }
}

/// From 0 up to `height` and down again.
fn triangle(time: u16, period: u16, height: i32) -> i32 {
    let period = i32::from(period);
    (2 * (i32::from(time) % period) - period).abs() * height / period
}

impl Oscillator {
    #[inline(always)]
    fn next(&mut self, shift: i32) -> i32 {
        let place = ((self.phase >> (u32::BITS - WAVE_BITS)) as i32 + shift) as usize % self.wave.len();
        self.phase = self.phase.wrapping_add(self.step);
        (i32::from(self.wave[place]) * self.gain) >> GAIN_BITS
    }
}

impl Operator {
    fn step_envelope(&mut self, tuning: &Tuning) {
        let level = self.attenuation.get().min(SILENCE);
        let level = match self.stage {
            Stage::Off => SILENCE,
            Stage::Attack => {
                let share = (u64::from(level + (8 << FRACTION_BITS)) * u64::from(tuning.attack))
                    >> (FRACTION_BITS + 3);
                level.saturating_sub(share.min(SILENCE.into()) as u32)
            }
            Stage::Decay => (level + tuning.decay).min(tuning.sustain.max(level)),
            Stage::Sustain if tuning.character & SUSTAINS != 0 => level,
            Stage::Sustain | Stage::Release => level + tuning.release,
        };
        self.stage = match self.stage {
            Stage::Attack if level == 0 => Stage::Decay,
            Stage::Decay if level >= tuning.sustain => Stage::Sustain,
            Stage::Sustain | Stage::Release if level >= SILENCE => Stage::Off,
            stage => stage,
        };
        self.attenuation.set(level.min(SILENCE));
    }

    /// `tremolo` is an attenuation, and `vibrato` is in 4096ths of the pitch.
    #[inline(always)]
    fn next_block(&mut self, tuning: &Tuning, tremolo: u32, vibrato: i32) -> Oscillator {
        self.step_envelope(tuning);
        let tremolo = if tuning.character & TREMOLO != 0 { tremolo } else { 0 };
        let vibrato = if tuning.character & VIBRATO != 0 { vibrato } else { 0 };
        let attenuation = (self.attenuation.get() >> FRACTION_BITS) + tuning.attenuation + tremolo;
        let step = tuning.phase_step.wrapping_add_signed((tuning.phase_step >> 12) as i32 * vibrato);
        let phase = self.phase.get();
        self.phase.set(phase.wrapping_add(step.wrapping_mul(BLOCK as u32)));
        let gain = GAINS[(attenuation % OCTAVE) as usize].unbounded_shr(attenuation / OCTAVE);
        Oscillator { wave: tuning.wave, phase, step, gain }
    }
}

impl Opl {
    pub fn write(&mut self, register: u8, value: u8) {
        let before = std::mem::replace(&mut self.registers[usize::from(register)], value);
        let Some(channel) = self.channels.get_mut(usize::from(register.wrapping_sub(PITCH_HIGH))) else {
            return;
        };
        for operator in &mut channel.operators {
            if value & !before & KEY_ON != 0 {
                if operator.stage == Stage::Off {
                    operator.attenuation.set(SILENCE);
                }
                operator.stage = Stage::Attack;
                operator.phase.set(0);
            } else if before & !value & KEY_ON != 0 && operator.stage != Stage::Off {
                operator.stage = Stage::Release;
            }
        }
    }

    pub fn register(&self, register: u8) -> u8 {
        self.registers[usize::from(register)]
    }

    fn tuning(&self, channel: usize, is_carrier: bool) -> Tuning {
        /// Twice what each setting multiplies the pitch by.
        const MULTIPLES: [u64; 16] = [1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 20, 24, 24, 30, 30];
        /// At 6 dB an octave, in the highest one, for the top four bits of the pitch.
        const KEY_SCALES: [u32; 16] =
            [0, 96, 128, 148, 160, 172, 180, 188, 192, 200, 204, 208, 212, 216, 220, 224];
        const KEY_SCALE_SHIFTS: [u32; 4] = [8, 1, 2, 0];

        let own = |register: u8| self.register(register + operator_offset(channel, is_carrier));
        let high = u32::from(self.register(PITCH_HIGH + channel as u8));
        let pitch = (high & 3) << 8 | u32::from(self.register(PITCH_LOW + channel as u8));
        let octave = high >> 2 & 7;
        let character = own(CHARACTER);
        let haste = (octave << 1 | pitch >> 9) >> if character & SCALES_RATE != 0 { 0 } else { 2 };
        let per_block = |setting: u8| {
            const CHIP_SAMPLES: u32 = 17;
            let rate = (4 * u32::from(setting) + haste).min(63);
            if setting == 0 { 0 } else { ((4 + rate % 4) << (rate / 4)) * 2 * CHIP_SAMPLES }
        };
        let key_scale = KEY_SCALES[(pitch >> 6) as usize].saturating_sub(OCTAVE * (7 - octave));
        let chip_step = (u64::from(pitch << octave) * MULTIPLES[usize::from(character & 0xF)]) << 11;
        let sustain = u32::from(own(SUSTAIN_RELEASE) >> 4);
        Tuning {
            character,
            wave: &WAVES[usize::from(own(WAVEFORM) & 3)],
            phase_step: (chip_step * CHIP_RATE / u64::from(SAMPLE_RATE)) as u32,
            attenuation: 4 * u32::from(own(LEVEL) & 0x3F)
                + (key_scale >> KEY_SCALE_SHIFTS[usize::from(own(LEVEL) >> 6)]),
            sustain: (if sustain == 15 { 31 } else { sustain } * OCTAVE / 2) << FRACTION_BITS,
            attack: per_block(own(ATTACK_DECAY) >> 4),
            decay: per_block(own(ATTACK_DECAY) & 0xF),
            release: per_block(own(SUSTAIN_RELEASE) & 0xF),
        }
    }

    pub fn render(&mut self, mix: &mut Mix) {
        let (blocks, _) = mix.as_chunks_mut::<BLOCK>();
        for channel in 0..CHANNEL_COUNT {
            if self.channels[channel].operators.iter().any(|operator| operator.stage != Stage::Off) {
                self.render_channel(channel, blocks);
            }
        }
        self.tremolo_time.set((self.tremolo_time.get() % TREMOLO_PERIOD) + blocks.len() as u16);
        self.vibrato_time.set((self.vibrato_time.get() % VIBRATO_PERIOD) + blocks.len() as u16);
    }

    fn render_channel(&mut self, number: usize, blocks: &mut [[i32; BLOCK]]) {
        /// 1 dB, and 7 cents each way.
        const TREMOLO_DEPTH: i32 = 6;
        const VIBRATO_DEPTH: i32 = 16;
        /// With less gain, an operator's level is 0 or -1.
        const FAINTEST: i32 = 8;

        let tunings = [false, true].map(|is_carrier| self.tuning(number, is_carrier));
        let connection = self.register(CONNECTION + number as u8);
        let is_additive = connection & 1 != 0;
        let feedback = connection >> 1 & 7;
        let channel = &mut self.channels[number];
        let [mut last, mut before_last] = channel.feedback.map(|level| i32::from(level.get()));
        for (time, block) in (0..).zip(blocks) {
            let tremolo =
                triangle(self.tremolo_time.get().wrapping_add(time), TREMOLO_PERIOD, TREMOLO_DEPTH) as u32;
            let vibrato =
                triangle(self.vibrato_time.get().wrapping_add(time), VIBRATO_PERIOD, 2 * VIBRATO_DEPTH)
                    - VIBRATO_DEPTH;
            let mut modulator = channel.operators[0].next_block(&tunings[0], tremolo, vibrato);
            let mut carrier = channel.operators[1].next_block(&tunings[1], tremolo, vibrato);
            if carrier.gain < FAINTEST && (!is_additive || modulator.gain < FAINTEST) {
                continue;
            }
            for sample in block {
                let shift = if feedback == 0 { 0 } else { (last + before_last) >> (9 - feedback) };
                before_last = std::mem::replace(&mut last, modulator.next(shift));
                *sample += if is_additive { last + carrier.next(0) } else { carrier.next(last) };
            }
        }
        channel.feedback = [last, before_last].map(|level| I16::new(level as i16));
    }
}
