//! Passing a frame's notices to the frontend: once each, however often the frame is played.

use log::Level;

use super::ffi::Frontend;
use crate::engine::notice::{Notice, NoticeKind};

/// No frontend takes back more frames than this.
const DEEPEST_ROLLBACK: u32 = 120;
const MAX_REMEMBERED: usize = 256;

/// Tells the player, on the screen and in the log.
pub fn report(frontend: &Frontend, level: Level, text: &str) {
    log::log!(level, "{text}");
    frontend.notify(text, 10, level);
}

struct Told {
    frame: u32,
    kind: NoticeKind,
    checksum: u32,
    /// Its frame was rolled back, so it is likely to come again.
    undone: bool,
}

pub struct Reporter(Vec<Told>);

impl Default for Reporter {
    fn default() -> Self {
        Self(Vec::with_capacity(MAX_REMEMBERED))
    }
}

impl Reporter {
    /// The frames after this one will be played again.
    pub fn roll_back(&mut self, frame: u32) {
        self.0.iter_mut().for_each(|told| told.undone |= told.frame > frame);
    }

    /// Remembers a notice, and says whether it is news.
    fn is_new(&mut self, notice: &Notice, frame: u32) -> bool {
        let (kind, checksum) = (notice.kind, crc32fast::hash(notice.text));
        self.0.retain(|told| told.frame.abs_diff(frame) <= DEEPEST_ROLLBACK);
        let earlier =
            self.0.iter().position(|told| told.undone && (told.kind, told.checksum) == (kind, checksum));
        if earlier.is_some() || self.0.len() == MAX_REMEMBERED {
            self.0.remove(earlier.unwrap_or(0));
        }
        self.0.push(Told { frame, kind, checksum, undone: false });
        earlier.is_none()
    }

    pub fn pass_on(&mut self, notice: Notice, frame: u32, narrate: bool, frontend: &Frontend) {
        match notice.kind {
            // Games redraw clocks and counters all the time.
            NoticeKind::Text => {}
            _ if !self.is_new(&notice, frame) => {}
            NoticeKind::Message if narrate => frontend.notify(&notice.to_string(), 5, Level::Info),
            NoticeKind::Message => log::debug!("{notice}"),
            NoticeKind::Command => log::debug!("> {notice}"),
            NoticeKind::Log => log::info!("{notice}"),
            NoticeKind::Warning => report(frontend, Level::Warn, &notice.to_string()),
            NoticeKind::Fault => report(frontend, Level::Error, &notice.to_string()),
            NoticeKind::Quit => frontend.shut_down(),
        }
    }
}
