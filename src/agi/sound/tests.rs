//! The chip in every version: its command bytes against the specification, and its samples by pitch, level
//! and spectrum.

use zerocopy::FromZeros;

use super::port::{CHANNELS, Port};
use super::samples::{SAMPLE_RATE, SAMPLES_PER_FRAME};
use crate::agi::game::Version;
use crate::agi::state::{Rules, Sequencer, SoundDevice, Synth, Timing};

#[derive(Default)]
struct Listener {
    commands: Vec<u8>,
    tones: Vec<u16>,
}

impl Port for Listener {
    fn chip(&mut self, command: u8) {
        self.commands.push(command);
    }

    fn speaker(&mut self, tone: u16) {
        self.tones.push(tone);
    }
}

fn rules(version: Version, sound: SoundDevice) -> Rules {
    Rules { version, sound, timing: Timing::Exact, ..Rules::new_zeroed() }
}

/// In a sound made by [`sound`], the offset of the stream that the channels without notes share.
const EMPTY_STREAM: u8 = 8;

/// A sound in which one channel has notes, each a duration and three bytes.
fn sound(channel: usize, notes: &[(u16, [u8; 3])]) -> Vec<u8> {
    const END: [u8; 2] = [0xFF, 0xFF];
    let mut bytes = [EMPTY_STREAM, 0].repeat(CHANNELS);
    bytes.extend(END);
    bytes[2 * channel] = bytes.len() as u8;
    for (duration, note) in notes {
        bytes.extend(duration.to_le_bytes());
        bytes.extend(note);
    }
    bytes.extend(END);
    bytes
}

/// What each tick sends, until the sound ends. The first tick's ends of empty channels are left out.
fn ticks(notes: &[u8], rules: &Rules, added: u8) -> Vec<Listener> {
    let mut sequencer = Sequencer::new_zeroed();
    sequencer.start(0, notes, 0);
    for channel in &mut sequencer.channels {
        channel.active = channel.next != u16::from(EMPTY_STREAM);
    }
    let mut ticks = Vec::new();
    loop {
        let mut listener = Listener::default();
        let playing = sequencer.tick(notes, rules, added, &mut listener);
        ticks.push(listener);
        if !playing {
            return ticks;
        }
    }
}

fn commands(notes: &[u8], version: Version, added: u8) -> Vec<Vec<u8>> {
    ticks(notes, &rules(version, SoundDevice::ThreeVoice), added)
        .into_iter()
        .map(|tick| tick.commands)
        .collect()
}

#[test]
fn a_note_sends_its_tone_and_then_an_attenuation_on_every_tick() {
    let sent = commands(&sound(1, &[(3, [0x0F, 0xAE, 0xB5])]), Version::V2_936, 0);
    assert_eq!(sent, [vec![0xAE, 0x0F, 0xB3], vec![0xB2], vec![0xB3], vec![0xBF]]);
}

#[test]
fn the_envelope_follows_its_table_and_then_holds() {
    let sent = commands(&sound(0, &[(80, [1, 0x80, 0x91])]), Version::V2_917, 0);
    let levels: Vec<_> = sent[..80].iter().map(|tick| tick.last().unwrap() - 0x90).collect();
    let lengths: Vec<_> = levels.chunk_by(u8::eq).map(|run| (run[0], run.len())).collect();
    let expected = [
        (0, 4),
        (1, 2),
        (2, 4),
        (3, 8),
        (4, 7),
        (5, 4),
        (6, 4),
        (7, 5),
        (8, 4),
        (9, 4),
        (10, 4),
        (11, 4),
        (12, 6),
        (13, 6),
        (14, 14),
    ];
    assert_eq!(lengths, expected);
}

#[test]
fn noise_has_no_envelope_and_only_early_versions_send_its_second_byte() {
    let notes = sound(3, &[(2, [0x01, 0xE5, 0xF4])]);
    assert_eq!(commands(&notes, Version::V2_936, 0), [vec![0xE5, 0xF4], vec![0xF4], vec![0xFF]]);
    assert_eq!(commands(&notes, Version::V2_440, 0), [vec![0xE5, 0xF4], vec![], vec![0xEF, 0xFF]]);
    assert_eq!(commands(&notes, Version::V2_411, 0)[0], [0xE5, 0x01, 0xF4]);
}

#[test]
fn each_version_adds_the_volume_variable_in_its_own_way() {
    let notes = sound(0, &[(2, [1, 0x80, 0x9A])]);
    let attenuation = |version, added| commands(&notes, version, added)[0][2];
    assert_eq!([Version::V2_089, Version::V2_230].map(|version| attenuation(version, 3)), [0x9A; 2]);
    assert_eq!([3, 9, 0x80].map(|added| attenuation(Version::V2_272, added)), [0x9D, 0xA3, 0x0F]);
    assert_eq!([3, 9].map(|added| attenuation(Version::V2_440, added)), [0x9D, 0x9F]);
    assert_eq!([3, 9].map(|added| attenuation(Version::V3_149, added)), [0x9B, 0x9F]);
}

#[test]
fn with_envelopes_the_volume_variable_reaches_only_the_first_67_ticks_of_a_tone() {
    let tone = commands(&sound(0, &[(70, [1, 0x80, 0x90])]), Version::V2_917, 15);
    assert!(tone[..67].iter().all(|tick| tick.last() == Some(&0x9F)));
    assert_eq!(tone[67], [0x9D]);
    let noise = sound(3, &[(2, [0, 0xE5, 0xF4])]);
    assert_eq!(commands(&noise, Version::V2_917, 15)[0], [0xE5, 0xF4]);
    assert_eq!(commands(&noise, Version::V2_440, 15)[0], [0xE5, 0xFF]);
}

#[test]
fn stopping_silences_all_four_channels() {
    let mut listener = Listener::default();
    Sequencer::new_zeroed().stop(&mut listener);
    assert_eq!(listener.commands, [0x9F, 0xBF, 0xDF, 0xFF]);
}

#[test]
fn notes_without_channel_bits_reach_their_channel_unless_timing_is_exact() {
    let forgiving = Rules { timing: Timing::Comfortable, ..rules(Version::V2_440, SoundDevice::ThreeVoice) };
    assert_eq!(ticks(&sound(2, &[(1, [0x0F, 0x0E, 0x05])]), &forgiving, 0)[0].commands, [0xCE, 0x0F, 0xD5]);
}

#[test]
fn a_duration_of_zero_lasts_65536_ticks() {
    assert_eq!(commands(&sound(0, &[(0, [1, 0x80, 0x9F])]), Version::V2_440, 0).len(), 65_537);
}

#[test]
fn the_speaker_stops_after_an_envelope_that_ends_in_silence() {
    let first_silence = |version, control| {
        let ticks =
            ticks(&sound(0, &[(100, [0x08, 0x8F, control])]), &rules(version, SoundDevice::PcSpeaker), 15);
        assert_eq!(ticks[0].tones, [0x8F]);
        ticks.iter().position(|tick| tick.tones == [0])
    };
    assert_eq!(first_silence(Version::V2_917, 0x95), Some(68));
    assert_eq!(first_silence(Version::V2_917, 0x91), Some(100));
    assert_eq!(first_silence(Version::V2_440, 0x95), Some(100));
}

/// One second of the left channel.
fn listen(synth: &mut Synth, device: SoundDevice) -> Vec<f64> {
    listen_under(synth, &rules(Version::V2_917, device))
}

fn listen_under(synth: &mut Synth, rules: &Rules) -> Vec<f64> {
    let mut frame = [[0; 2]; SAMPLES_PER_FRAME];
    let mut heard = Vec::new();
    for _ in 0..60 {
        synth.render(rules, &mut frame);
        assert!(frame.iter().all(|[left, right]| left == right));
        heard.extend(frame.map(|[left, _]| f64::from(left)));
    }
    heard
}

fn synth_after(commands: &[u8]) -> Synth {
    let mut synth = Synth::new_zeroed();
    for &command in commands {
        synth.chip(command);
    }
    synth
}

/// One second of the chip, after some commands.
fn chip(commands: &[u8]) -> Vec<f64> {
    listen(&mut synth_after(commands), SoundDevice::ThreeVoice)
}

/// Counts a second's rising edges, once the first edge has stopped ringing.
fn hertz(samples: &[f64]) -> f64 {
    const RINGING: usize = 20;
    samples[RINGING..].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count() as f64
}

fn decibels(samples: &[f64]) -> f64 {
    let energy: f64 = samples.iter().map(|sample| sample * sample).sum();
    10.0 * (energy / samples.len() as f64).log10()
}

/// The level at one frequency, through a Hann window.
fn decibels_at(samples: &[f64], hertz: f64) -> f64 {
    let turn = std::f64::consts::TAU;
    let mut real = 0.0;
    let mut imaginary = 0.0;
    for (at, sample) in samples.iter().enumerate() {
        let weighted = sample * (1.0 - (turn * at as f64 / samples.len() as f64).cos());
        let (sine, cosine) = (turn * hertz * at as f64 / f64::from(SAMPLE_RATE)).sin_cos();
        real += weighted * cosine;
        imaginary += weighted * sine;
    }
    20.0 * f64::hypot(real, imaginary).log10()
}

#[test]
fn the_chip_and_the_speaker_play_their_own_pitches() {
    for (channel, divisor) in [(0x80, 254u16), (0xA0, 1023), (0xC0, 28)] {
        let fine = channel | (divisor as u8 & 0x0F);
        let coarse = (divisor >> 4) as u8;
        let loudest = channel | 0x10;
        let heard = hertz(&chip(&[fine, coarse, loudest]));
        assert!((heard - 111_861.0 / f64::from(divisor)).abs() < 3.0, "{heard} Hz for {divisor}");
    }
    let mut synth = Synth::new_zeroed();
    synth.speaker(254);
    assert!((hertz(&listen(&mut synth, SoundDevice::PcSpeaker)) - 1_193_182.0 / 12.0 / 254.0).abs() < 1.5);
}

#[test]
fn each_step_of_attenuation_is_two_decibels_and_the_last_is_silence() {
    let levels: Vec<_> =
        (0x90..0x9F).map(|attenuation| decibels(&chip(&[0x8E, 0x0F, attenuation]))).collect();
    assert!(levels.windows(2).all(|pair| (pair[0] - pair[1] - 2.0).abs() < 0.05), "{levels:?}");
    assert!(chip(&[0x8E, 0x0F, 0x9F]).iter().all(|&sample| sample == 0.0));
}

#[test]
fn a_divisor_of_zero_is_1024_but_a_rest_under_comfortable_timing() {
    const REST: [u8; 3] = [0x80, 0, 0x90];
    assert!((hertz(&chip(&REST)) - 111_861.0 / 1024.0).abs() < 1.5);
    let forgiving = Rules { timing: Timing::Comfortable, ..rules(Version::V2_917, SoundDevice::ThreeVoice) };
    assert!(listen_under(&mut synth_after(&REST), &forgiving).iter().all(|&sample| sample == 0.0));
    let pulses = hertz(&chip(&[0xC0, 0, 0xE3, 0xF0]));
    assert!((pulses - 111_861.0 / 1024.0 / 15.0).abs() < 1.0, "the noise follows it too");
}

#[test]
fn periodic_noise_has_no_offset() {
    let samples = chip(&[0xE0, 0xF0]);
    let mean = samples.iter().sum::<f64>() / samples.len() as f64;
    assert!(mean.abs() < 10.0, "{mean}");
}

#[test]
fn four_loud_voices_do_not_clip_and_then_return_to_zero() {
    let mut synth = synth_after(&[0x89, 0, 0x90, 0xA9, 0, 0xB0, 0xC9, 0, 0xD0, 0xE7, 0xF0]);
    let peak = listen(&mut synth, SoundDevice::ThreeVoice).into_iter().fold(0.0, f64::max);
    assert!((15_000.0..30_000.0).contains(&peak), "{peak}");
    Sequencer::new_zeroed().stop(&mut synth);
    assert!(listen(&mut synth, SoundDevice::ThreeVoice)[16..].iter().all(|&sample| sample == 0.0));
}

#[test]
fn a_high_note_has_no_audible_aliases() {
    let samples = chip(&[0x8E, 0x01, 0x90]);
    let pitch = 3_579_545.0 / 32.0 / 30.0;
    for harmonic in [7.0, 9.0, 11.0, 13.0] {
        let alias = (f64::from(SAMPLE_RATE) - harmonic * pitch).abs();
        assert!(decibels_at(&samples, pitch) - decibels_at(&samples, alias) > 60.0, "at {alias} Hz");
    }
}

#[test]
fn periodic_noise_is_a_pulse_every_fifteen_shifts() {
    let rate = |commands: &[u8]| hertz(&chip(commands)) * 15.0;
    for (control, shifts) in [(0xE0, 6991.0), (0xE1, 3496.0), (0xE2, 1748.0)] {
        assert!((rate(&[control, 0xF0]) - shifts).abs() < 20.0);
    }
    assert!((rate(&[0xC4, 0x06, 0xE3, 0xF0]) - 1118.6).abs() < 20.0, "rate 3 follows the third voice");
}

#[test]
fn white_noise_is_the_chips_own_sequence() {
    /// How many samples late an edge is heard.
    const DELAY: usize = 7;
    let samples = chip(&[0xE6, 0xF0]);
    let samples_a_shift = f64::from(SAMPLE_RATE) * 2048.0 / 3_579_545.0;
    // The output obeys the register's recurrence: each bit is the sum of those 14 and 15 before it.
    let bits: Vec<_> = (0..1700)
        .map(|shift| samples[((f64::from(shift) + 0.5) * samples_a_shift) as usize + DELAY] > 0.0)
        .collect();
    assert_eq!(bits.iter().position(|&bit| bit), Some(13));
    assert!(bits.windows(16).all(|bits| bits[15] == bits[0] ^ bits[1]));
}
