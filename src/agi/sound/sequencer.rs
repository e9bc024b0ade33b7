//! Turning a sound's notes, tick by tick, into commands for a device.

use zerocopy::FromZeros;

use super::channel::Note;
use super::port::{CHANNELS, ChipRegister, HIGH_DATA, LOW_DATA, NOISE, Port, SILENT, join_tone};
use crate::agi::game::profile::Loudness;
use crate::agi::state::{Channel, Rules, Sequencer, SoundDevice};

/// What 2.440 plays as a channel ends. Its tone matters to a noise that follows the third voice.
const LAST_NOTE: Note = Note { coarse: 0, fine: LOW_DATA, control: SILENT };

impl Sequencer {
    pub fn start(&mut self, sound: u8, notes: &[u8], flag: u8) {
        let channels = std::array::from_fn(|number| Channel::at_start(notes, number));
        *self = Self { playing: true, sound, flag, channels };
    }

    pub fn stop(&mut self, port: &mut impl Port) {
        self.zero();
        for channel in 0..CHANNELS {
            port.chip(ChipRegister::Attenuation { channel }.command(SILENT));
        }
    }

    /// False once every channel has ended. `added` is the player's attenuation.
    pub fn tick(&mut self, notes: &[u8], rules: &Rules, added: u8, port: &mut impl Port) -> bool {
        match rules.sound {
            SoundDevice::PcSpeaker => {
                let [first, ..] = &mut self.channels;
                if first.active {
                    tick_speaker(first, notes, rules, port);
                }
                first.active
            }
            SoundDevice::ThreeVoice => {
                for (number, channel) in self.channels.iter_mut().enumerate() {
                    if channel.active {
                        tick_chip(channel, number, notes, rules, added, port);
                    }
                }
                self.channels.iter().any(|channel| channel.active)
            }
        }
    }
}

/// The speaker plays the first channel alone.
fn tick_speaker(channel: &mut Channel, notes: &[u8], rules: &Rules, port: &mut impl Port) {
    let note = channel.advance(notes, 0);
    // The speaker has no volume, but stops in the tick after an envelope has ended in silence.
    if channel.attenuation == SILENT {
        port.speaker(0);
    } else if let Some(note) = note {
        port.speaker(join_tone(note.fine, note.coarse));
    }
    if rules.profile().loudness == Loudness::Envelope {
        channel.step_envelope();
    }
}

fn tick_chip(
    channel: &mut Channel,
    number: usize,
    notes: &[u8],
    rules: &Rules,
    added: u8,
    port: &mut impl Port,
) {
    let mut note = channel.advance(notes, number);
    if !rules.exact() {
        note = note.map(|note| mended(note, number));
    }
    if !channel.active && rules.profile().loudness == Loudness::Added {
        note = Some(mended(LAST_NOTE, number));
    }
    if let Some(note) = note {
        send_tone(note, rules, port);
    }

    let attenuation = ChipRegister::Attenuation { channel: number };
    if rules.profile().loudness == Loudness::Envelope {
        let enveloped = channel.step_envelope();
        // So the noise ignores the player's attenuation, and a long note does once its envelope is over.
        let added = if channel.is_in_envelope() { added } else { 0 };
        port.chip(attenuation.command(quieter(enveloped, added)));
    } else if let Some(note) = note {
        port.chip(control_with_volume(note.control, rules, added));
    } else if !channel.active {
        port.chip(attenuation.command(SILENT));
    }
}

/// Some editors leave out the channel bits, which the PC speaker never needed.
fn mended(note: Note, channel: usize) -> Note {
    Note {
        coarse: note.coarse & HIGH_DATA,
        fine: ChipRegister::Tone { channel }.command(note.fine),
        control: ChipRegister::Attenuation { channel }.command(note.control),
    }
}

fn send_tone(note: Note, rules: &Rules, port: &mut impl Port) {
    let first_noise_command = ChipRegister::Tone { channel: NOISE }.command(0);
    port.chip(note.fine);
    if note.fine < first_noise_command || rules.profile().noise_sends_both_bytes {
        port.chip(note.coarse);
    }
}

/// A note's attenuation command, with the player's attenuation added as this version adds it.
fn control_with_volume(control: u8, rules: &Rules, added: u8) -> u8 {
    match rules.profile().loudness {
        Loudness::Plain => control,
        // The limit is signed, so it misses a sum that carries into the register's number.
        Loudness::AddedToByte if rules.exact() => (control.wrapping_add(added) as i8).min(SILENT as i8) as u8,
        Loudness::AddedToByte | Loudness::Added | Loudness::Envelope => {
            (control & !LOW_DATA) | quieter(control & LOW_DATA, added)
        }
    }
}

fn quieter(attenuation: u8, added: u8) -> u8 {
    attenuation.saturating_add(added).min(SILENT)
}
