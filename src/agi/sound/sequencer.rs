//! Reading a sound's notes in time, and turning them into commands for a device.

use zerocopy::FromZeros;

use crate::agi::game::profile::Loudness;
use crate::agi::game::word_at;
use crate::agi::state::{Channel, Rules, Sequencer, SoundDevice};

pub const SILENT: u8 = 15;
pub const NOISE: usize = 3;
const END_OF_CHANNEL: usize = 0xFFFF;

/// What each tick of a note adds to its attenuation. The last value stays.
pub const ENVELOPE: [i8; 67] = [
    -2, -3, -2, -1, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6,
    6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 11, 11, 11, 11, 11, 11, 12, 12, 12, 12,
    12, 12, 13,
];

/// The hardware that the sequencer drives.
pub trait Port {
    /// A command byte for the three-voice chip.
    fn chip(&mut self, command: u8);
    /// The speaker sounds at 1,193,182 Hz over twelve times this; 0 is silence.
    fn speaker(&mut self, tone: u16);
}

/// The start of a command that sets a channel's tone. Its attenuation's is 0x10 more.
fn selector(channel: usize) -> u8 {
    0x80 | (channel as u8) << 5
}

/// A note's three bytes after its duration.
#[derive(Clone, Copy)]
struct Note {
    coarse: u8,
    fine: u8,
    control: u8,
}

impl Sequencer {
    pub fn start(&mut self, sound: u8, notes: &[u8], flag: u8) {
        let channel = |number: usize| Channel {
            active: true,
            next: (word_at(notes, 2 * number).unwrap_or(usize::MAX) as u16).into(),
            countdown: 1.into(),
            ..Channel::new_zeroed()
        };
        *self = Self { playing: true, sound, flag, channels: std::array::from_fn(channel) };
    }

    pub fn stop(&mut self, port: &mut impl Port) {
        self.zero();
        (0..4).for_each(|channel| port.chip(selector(channel) | 0x10 | SILENT));
    }

    /// False once every channel has ended. `added` is the player's attenuation.
    pub fn tick(&mut self, notes: &[u8], rules: &Rules, added: u8, port: &mut impl Port) -> bool {
        let speaker = rules.sound == SoundDevice::PcSpeaker;
        let channels = &mut self.channels[..if speaker { 1 } else { 4 }];
        for (number, channel) in channels.iter_mut().enumerate().filter(|(_, channel)| channel.active) {
            let note = channel.advance(notes, number);
            // The speaker has no volume, but stops in the tick after an envelope has ended in silence.
            let silent = channel.attenuation == SILENT;
            let enveloped = (rules.profile().loudness == Loudness::Envelope).then(|| channel.envelope());
            if speaker {
                match note {
                    _ if silent => port.speaker(0),
                    Some(note) => {
                        port.speaker(u16::from(note.coarse & 0x3F) << 4 | u16::from(note.fine & 15))
                    }
                    None => {}
                }
                continue;
            }
            let quieter = |attenuation: u8| attenuation.saturating_add(added).min(SILENT);
            // Some editors leave out the channel bits, which the PC speaker never needed.
            let mend =
                |byte: u8, kind: u8| if rules.exact() { byte } else { selector(number) | kind | byte & 15 };
            if let Some(note) = note {
                let fine = mend(note.fine, 0);
                port.chip(fine);
                if fine < selector(NOISE) || rules.profile().noise_sends_both_bytes {
                    port.chip(if rules.exact() { note.coarse } else { note.coarse & 0x3F });
                }
            }
            match (enveloped, note.map(|note| mend(note.control, 0x10))) {
                (Some(attenuation), _) => port.chip(selector(number) | 0x10 | quieter(attenuation)),
                (None, Some(control)) => port.chip(match rules.profile().loudness {
                    Loudness::Plain => control,
                    Loudness::AddedToByte if rules.exact() => {
                        (control.wrapping_add(added) as i8).min(15) as u8
                    }
                    _ => control & 0xF0 | quieter(control & 15),
                }),
                (None, None) if !channel.active => port.chip(selector(number) | 0x10 | SILENT),
                (None, None) => {}
            }
        }
        channels.iter().any(|channel| channel.active)
    }
}

impl Channel {
    /// The next note, if its time has come. A stream that is cut short ends there.
    fn advance(&mut self, notes: &[u8], number: usize) -> Option<Note> {
        self.countdown.set(self.countdown.get().wrapping_sub(1));
        if self.countdown != 0 {
            return None;
        }
        let at = usize::from(self.next);
        let duration = word_at(notes, at).filter(|&duration| duration != END_OF_CHANNEL);
        let (Some(duration), Some(&[coarse, fine, control])) = (duration, notes.get(at + 2..at + 5)) else {
            (self.active, self.attenuation) = (false, SILENT);
            return None;
        };
        self.next.set(at as u16 + 5);
        self.countdown.set(duration as u16);
        self.attenuation = control & 15;
        if number != NOISE {
            self.envelope_step = 1;
        }
        Some(Note { coarse, fine, control })
    }

    /// This tick's attenuation.
    fn envelope(&mut self) -> u8 {
        if self.attenuation == SILENT || self.envelope_step == 0 {
            return self.attenuation;
        }
        if let Some(&change) = ENVELOPE.get(usize::from(self.envelope_step) - 1) {
            self.envelope_step += 1;
            self.enveloped = self.attenuation.saturating_add_signed(change).min(SILENT);
        } else {
            (self.envelope_step, self.attenuation) = (0, self.enveloped);
        }
        self.enveloped
    }
}
