//! What the sequencer says to the hardware, and the command bytes of the three-voice chip (TI SN76489).
//!
//! | Byte | Means |
//! | --- | --- |
//! | `1cc0dddd` | The low four bits of channel `cc`'s tone, or the noise control |
//! | `1cc1dddd` | Channel `cc`'s attenuation |
//! | `0-dddddd` | The high six bits of the tone that was last named |

/// Three tones, and then the noise.
pub const CHANNELS: usize = 4;
pub const NOISE: usize = 3;
/// The greatest attenuation.
pub const SILENT: u8 = 15;

/// Set in a byte that names a register.
pub const LATCH_BIT: u8 = 0x80;
/// The data in such a byte.
pub const LOW_DATA: u8 = 0x0F;
/// The data in a tone's second byte.
pub const HIGH_DATA: u8 = 0x3F;
/// How many bits of data a byte that names a register has, below the register's number.
pub const LOW_DATA_WIDTH: u32 = 4;

/// The hardware that the sequencer drives.
pub trait Port {
    /// A command byte for the three-voice chip.
    fn chip(&mut self, command: u8);
    /// The speaker sounds at 1,193,182 Hz over twelve times this; 0 is silence.
    fn speaker(&mut self, tone: u16);
}

/// One of the chip's eight registers. Each channel has two.
#[derive(Clone, Copy)]
pub enum ChipRegister {
    /// The noise's is its control.
    Tone {
        channel: usize,
    },
    Attenuation {
        channel: usize,
    },
}

impl ChipRegister {
    pub fn from_number(number: u8) -> Self {
        let channel = usize::from(number / 2);
        if number % 2 == 1 { Self::Attenuation { channel } } else { Self::Tone { channel } }
    }

    /// The byte that names this register, with the low four bits of `data`.
    pub fn command(self, data: u8) -> u8 {
        let number = match self {
            Self::Tone { channel } => 2 * channel as u8,
            Self::Attenuation { channel } => 2 * channel as u8 + 1,
        };
        LATCH_BIT | (number << LOW_DATA_WIDTH) | (data & LOW_DATA)
    }
}

/// The ten bits of a tone, from the data in its two bytes.
pub fn join_tone(low: u8, high: u8) -> u16 {
    (u16::from(high & HIGH_DATA) << LOW_DATA_WIDTH) | u16::from(low & LOW_DATA)
}
