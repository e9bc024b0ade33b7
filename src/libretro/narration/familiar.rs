//! Text that has been seen lately, and is not told again: clocks, counters, and what blinks or scrolls.

use crate::engine::redraws::wording;

const MAX_REMEMBERED: usize = 128;
/// The same text is news again once it has been away for this many frames.
const BLINK_FRAMES: u32 = 150;
/// And after this many, if only its numbers have changed or it has kept coming back. A clock may
/// show only minutes.
const CLOCK_FRAMES: u32 = 90 * 60;
/// Text that has come back so often is part of the scenery.
const RESTLESS: u8 = 2;

struct Seen {
    wording: u32,
    checksum: u32,
    frame: u32,
    returns: u8,
}

/// The least lately seen comes first.
#[derive(Default)]
pub struct Familiar(Vec<Seen>);

impl Familiar {
    /// Remembers a text, and says whether it is worth telling.
    pub fn is_news(&mut self, text: &str, frame: u32) -> bool {
        let wording = wording(text.bytes());
        let checksum = crc32fast::hash(text.as_bytes());
        let place = self.0.iter().position(|seen| seen.wording == wording);
        let earlier = place.map(|place| self.0.remove(place)).filter(|seen| {
            let is_scenery = seen.checksum != checksum || seen.returns >= RESTLESS;
            seen.frame.abs_diff(frame) <= if is_scenery { CLOCK_FRAMES } else { BLINK_FRAMES }
        });
        if self.0.len() == MAX_REMEMBERED {
            self.0.remove(0);
        }
        let returns = earlier.as_ref().map_or(0, |seen| seen.returns.saturating_add(1));
        self.0.push(Seen { wording, checksum, frame, returns });
        earlier.is_none()
    }
}
