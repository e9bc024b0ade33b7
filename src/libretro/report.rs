//! Passing a frame's notices to the frontend: once each, however often the frame is played.

use log::Level;

use super::ffi::Frontend;
use super::narration::Narrator;
use crate::engine::notice::{Notice, NoticeKind, Role};

/// No frontend takes back more frames than this.
const DEEPEST_ROLLBACK: u32 = 120;
const MAX_REMEMBERED: usize = 256;
const REPORT_SECONDS: u32 = 10;
const MENTION_SECONDS: u32 = 5;

/// Tells the player, on the screen and in the log.
pub fn report(frontend: &Frontend, level: Level, text: &str) {
    log::log!(level, "{text}");
    frontend.notify(text, REPORT_SECONDS, level);
}

/// Tells the player briefly, and only on the screen.
pub fn mention(frontend: &Frontend, text: &str) {
    frontend.notify(text, MENTION_SECONDS, Level::Info);
}

struct Told {
    frame: u32,
    kind: NoticeKind,
    checksum: u32,
    /// Its frame was rolled back, so it is likely to come again.
    undone: bool,
}

/// The notices of recent frames.
struct Recent {
    told: Vec<Told>,
}

impl Default for Recent {
    fn default() -> Self {
        Self { told: Vec::with_capacity(MAX_REMEMBERED) }
    }
}

impl Recent {
    fn roll_back(&mut self, frame: u32) {
        for told in &mut self.told {
            told.undone |= told.frame > frame;
        }
    }

    /// Remembers a notice, and says whether it is news.
    fn is_new(&mut self, notice: &Notice, frame: u32) -> bool {
        let kind = notice.kind;
        let mut checksum = crc32fast::hash(notice.text);
        if let Role::Written(place) = notice.role {
            checksum ^= u32::from_le_bytes([place.row, place.column, 0, 0]);
        }
        self.told.retain(|told| told.frame.abs_diff(frame) <= DEEPEST_ROLLBACK);
        let earlier =
            self.told.iter().position(|told| told.undone && told.kind == kind && told.checksum == checksum);
        if let Some(earlier) = earlier {
            self.told.remove(earlier);
        } else if self.told.len() == MAX_REMEMBERED {
            self.told.remove(0);
        }
        self.told.push(Told { frame, kind, checksum, undone: false });
        earlier.is_none()
    }
}

#[derive(Default)]
pub struct Reporter {
    notices: Recent,
    /// Games redraw clocks and counters all the time, which would crowd the other notices out.
    texts: Recent,
    narrator: Narrator,
}

impl Reporter {
    /// The frames after this one will be played again.
    pub fn roll_back(&mut self, frame: u32) {
        self.notices.roll_back(frame);
        self.texts.roll_back(frame);
    }

    /// All of a frame's notices.
    pub fn pass_on<'a>(
        &mut self,
        notices: impl Iterator<Item = Notice<'a>>,
        frame: u32,
        narrate: bool,
        frontend: &Frontend,
    ) {
        for notice in notices {
            self.pass_on_one(notice, frame, narrate, frontend);
        }
        if narrate && let Some(text) = self.narrator.finish_frame(frame) {
            mention(frontend, &text);
        }
    }

    fn pass_on_one(&mut self, notice: Notice, frame: u32, narrate: bool, frontend: &Frontend) {
        let is_new = match notice.kind {
            NoticeKind::Text => narrate && self.texts.is_new(&notice, frame),
            _ => self.notices.is_new(&notice, frame),
        };
        match notice.kind {
            _ if !is_new => {}
            NoticeKind::Message | NoticeKind::Text | NoticeKind::Selection if narrate => {
                self.narrator.hear(&notice, frame)
            }
            NoticeKind::Text | NoticeKind::Selection => {}
            NoticeKind::Message => log::debug!("{notice}"),
            NoticeKind::Command => log::debug!("> {notice}"),
            NoticeKind::Log => log::info!("{notice}"),
            NoticeKind::Tip => frontend.notify(&notice.to_string(), REPORT_SECONDS, Level::Info),
            NoticeKind::Warning => report(frontend, Level::Warn, &notice.to_string()),
            NoticeKind::Fault => report(frontend, Level::Error, &notice.to_string()),
            NoticeKind::Quit => frontend.shut_down(),
        }
    }
}
