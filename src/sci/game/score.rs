//! Sound resources: MIDI events with a count of ticks before each, and perhaps a sample.

use std::ops::Range;

use super::audio::{Encoding, Sample};
use super::bytes::{self, byte, size, word};
use super::version::Version;
use crate::flat::flat;

pub const CHANNELS: usize = 16;
/// In place of a count of ticks, it waits for [`LONG_WAIT`] and is followed by another.
pub const WAIT_ON: u8 = 0xF8;
pub const LONG_WAIT: u16 = 240;
pub const END: u8 = 0xFC;
const SCI0_HEADER: usize = 1 + 2 * CHANNELS;
const SCI0_HAS_SAMPLE: u8 = 2;
/// In a count of voices.
const IS_PERCUSSION: u8 = 0x80;
const SAMPLE_TRACK: u8 = 0xFE;

flat! {
    pub enum Instrument {
        AdLib = 0,
        Speaker = 1,
    }
}

#[derive(Clone, Copy)]
pub struct Score<'a> {
    pub version: Version,
    pub bytes: &'a [u8],
}

impl<'a> Score<'a> {
    /// For SCI0: how many voices a channel starts with, if an instrument plays it at all. Of the channels that are
    /// marked for it, the speaker plays the last.
    pub fn voices(self, instrument: Instrument, channel: u8) -> Option<u8> {
        let flag = if instrument == Instrument::AdLib { 0x04 } else { 0x20 };
        let entry = |channel: u8| 1 + 2 * usize::from(channel);
        let is_marked = |channel: u8| {
            let holds_offset = entry(channel) + 2 == SCI0_HEADER && byte(self.bytes, 0) == SCI0_HAS_SAMPLE;
            byte(self.bytes, entry(channel) + 1) & flag != 0 && !holds_offset
        };
        let gives_way = instrument == Instrument::Speaker && (channel + 1..CHANNELS as u8).any(is_marked);
        (is_marked(channel) && !gives_way).then_some(byte(self.bytes, entry(channel)) & !IS_PERCUSSION)
    }

    /// SCI1.1 lists tracks for each kind of hardware.
    fn listed_tracks(self, instrument: Instrument) -> Vec<Range<usize>> {
        const HAS_PRIORITY: u8 = 0xF0;
        const END_OF_LIST: u8 = 0xFF;
        let wanted = if instrument == Instrument::AdLib { 0x00 } else { 0x12 };
        let mut rest = bytes::tail(self.bytes, if byte(self.bytes, 0) == HAS_PRIORITY { 8 } else { 0 });
        while let Some(&hardware) = rest.split_off_first().filter(|&&hardware| hardware != END_OF_LIST) {
            let (entries, _) = rest.as_chunks::<6>();
            let entries = entries.iter().take_while(|entry| entry[0] != END_OF_LIST);
            if hardware == wanted {
                return entries
                    .map(|entry| size(entry, 2)..size(entry, 2) + size(entry, 4))
                    .take(CHANNELS)
                    .collect();
            }
            rest = bytes::tail(rest, 6 * entries.count() + 1);
        }
        Vec::new()
    }

    /// Where each run of events starts. SCI0 has one for all channels.
    pub fn tracks(self, instrument: Instrument) -> Vec<usize> {
        /// A channel and a count of voices.
        const TRACK_HEADER: usize = 2;
        if self.version == Version::Sci0 {
            return vec![SCI0_HEADER];
        }
        let starts = self.listed_tracks(instrument).into_iter().map(|track| track.start);
        starts
            .filter(|&start| byte(self.bytes, start) != SAMPLE_TRACK)
            .map(|start| start + TRACK_HEADER)
            .collect()
    }

    pub fn sample(self) -> Option<Sample<'a>> {
        let (rate, bytes) = if self.version == Version::Sci0 {
            let header = bytes::tail(self.bytes, self.sci0_sample_header()?);
            (word(header, 14), bytes::part(header, 44, size(header, 32)))
        } else {
            let mut tracks =
                self.listed_tracks(Instrument::AdLib).into_iter().map(|it| bytes::tail(self.bytes, it.start));
            let header = tracks.find(|track| byte(track, 0) == SAMPLE_TRACK)?;
            (word(header, 2), bytes::part(header, 10, size(header, 4)))
        };
        (rate != 0 && !bytes.is_empty()).then_some(Sample {
            rate: rate.into(),
            encoding: Encoding::Unsigned8,
            bytes,
        })
    }

    fn sci0_sample_header(self) -> Option<usize> {
        if byte(self.bytes, 0) != SCI0_HAS_SAMPLE {
            return None;
        }
        let last_of_events = match word(self.bytes, SCI0_HEADER - 2).swap_bytes() {
            0 => {
                let end =
                    SCI0_HEADER + bytes::tail(self.bytes, SCI0_HEADER).iter().position(|&it| it == END)?;
                end + usize::from(byte(self.bytes, end + 1) == END)
            }
            offset => offset.into(),
        };
        Some(last_of_events + 1)
    }
}
