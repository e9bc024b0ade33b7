//! Reading the events of the Apple IIgs's music.

use super::score::{Key, Score};

/// Set in a byte that starts an event. Without one, an event is of the same kind as the last.
const STATUS_BIT: u8 = 0x80;
const KIND_BITS: u8 = 0xF0;
const CHANNEL_BITS: u8 = 0x0F;

const NOTE_OFF: u8 = 0x80;
const NOTE_ON: u8 = 0x90;
/// These two have one byte of data, and the other kinds two.
const PROGRAM: u8 = 0xC0;
const PRESSURE: u8 = 0xD0;
/// It stands alone, in the place of a wait.
const CLOCK: u8 = 0xF8;
/// It may come before a wait or after one.
const STOP: u8 = 0xFC;

/// Plays events into a score, and says whether they came to their end mark.
pub fn play(mut events: &[u8], score: &mut Score) -> bool {
    let mut status = 0;
    loop {
        let Some(&wait) = events.split_off_first() else { return false };
        match wait {
            STOP => return true,
            CLOCK => continue,
            _ => score.wait(wait.into()),
        }
        if let [first, rest @ ..] = events
            && first & STATUS_BIT != 0
        {
            status = *first;
            events = rest;
        }
        if status == STOP {
            return true;
        }
        let kind = status & KIND_BITS;
        let data_size = if kind == PROGRAM || kind == PRESSURE { 1 } else { 2 };
        let Some(data) = events.split_off(..data_size) else { return false };
        let channel = status & CHANNEL_BITS;
        match (kind, data) {
            (NOTE_OFF, &[pitch, _]) | (NOTE_ON, &[pitch, 0]) => score.release(Key { channel, pitch }),
            (NOTE_ON, &[pitch, velocity]) => score.press(Key { channel, pitch }, velocity),
            _ => {}
        }
    }
}
