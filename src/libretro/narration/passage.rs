//! Gathering what a game writes on the screen, a row or a letter at a time, into a passage.

use super::familiar::Familiar;
use crate::engine::notice::TextPlace;
use crate::screen::cells::ROWS;

/// A passage is over after this many frames with nothing new: more than a cycle at the slowest speed.
const QUIET_FRAMES: u32 = 20;
/// Or when it has been growing for this many.
const LONGEST_FRAMES: u32 = 600;
/// Text that keeps changing in one place is told only once it has stood for this many.
const SETTLE_FRAMES: u32 = 60;
/// How many quick changes show that it does.
const FLURRY: u8 = 2;
/// Text that starts within so many cells of another's end goes on from it. Spaces are never reported.
const WIDEST_GAP: usize = GAP.len();
const GAP: &str = "  ";
const MAX_PIECES: usize = 100;

struct Piece {
    row: u8,
    column: usize,
    text: String,
    /// It has been found to be news. A piece that came a letter at a time has not.
    is_judged: bool,
    /// For one that keeps changing, the frame in which it last did.
    restless_at: Option<u32>,
}

/// How lately, and how often in quick succession, text has begun at one place of a row.
#[derive(Clone, Copy, Default)]
struct RowChanges {
    column: u8,
    frame: u32,
    count: u8,
}

#[derive(Default)]
pub struct Passage {
    pieces: Vec<Piece>,
    /// The frames in which it began and last grew.
    first_frame: u32,
    last_frame: u32,
    changes: [RowChanges; ROWS],
    familiar: Familiar,
}

/// Beyond the code pages' letters there are only arrows, lines and signs.
fn is_picture(character: char) -> bool {
    character >= '\u{2000}'
}

#[inline(never)]
fn letters_in(text: &str) -> usize {
    let is_letter =
        |&character: &char| character.is_ascii_alphabetic() || (character >= 'À' && !is_picture(character));
    text.chars().filter(is_letter).count()
}

fn has_word(text: &str) -> bool {
    letters_in(text) > 1
}

impl Passage {
    pub fn add(&mut self, text: &str, place: TextPlace, frame: u32) {
        if place.is_redrawn {
            // A rollback can make one of these seem new.
            self.familiar.is_news(text, frame);
            return;
        }
        if self.pieces.iter().all(|piece| !piece.is_judged && !has_word(&piece.text)) {
            self.first_frame = frame;
        }
        let is_judged = has_word(text);
        let is_news = is_judged && self.familiar.is_news(text, frame);
        if self.extend_last(text, place) {
            if letters_in(text) > 0 {
                self.last_frame = frame;
            }
            return;
        }

        let column = usize::from(place.column);
        let restless_at = self.is_restless(place, frame).then_some(frame);
        if is_judged && !is_news {
            return;
        }
        self.pieces.retain(|piece| (piece.row, piece.column) != (place.row, column));
        if self.pieces.len() < MAX_PIECES {
            self.pieces.push(Piece { row: place.row, column, text: text.into(), is_judged, restless_at });
        }
        if letters_in(text) > 0 && restless_at.is_none() {
            self.last_frame = frame;
        }
    }

    /// False if the text does not go on from the last piece.
    fn extend_last(&mut self, text: &str, place: TextPlace) -> bool {
        let Some(last) = self.pieces.last_mut().filter(|last| last.row == place.row) else { return false };
        let end = last.column + last.text.chars().count();
        let Some(gap @ ..=WIDEST_GAP) = usize::from(place.column).checked_sub(end) else { return false };
        last.text.push_str(&GAP[..gap]);
        last.text.push_str(text);
        true
    }

    fn is_restless(&mut self, place: TextPlace, frame: u32) -> bool {
        let Some(changes) = self.changes.get_mut(usize::from(place.row)) else { return false };
        let is_quick = changes.column == place.column && changes.frame.abs_diff(frame) < SETTLE_FRAMES;
        let count = if is_quick { changes.count.saturating_add(1) } else { 0 };
        *changes = RowChanges { column: place.column, frame, count };
        count >= FLURRY
    }

    /// The passage if it is over, or `at_once` as far as it has got. Otherwise nothing.
    pub fn take(&mut self, frame: u32, at_once: bool) -> String {
        // Frames can run backwards, a little under run-ahead and far when a state is loaded.
        let has_passed = |frames: u32, since: u32| {
            frame.saturating_sub(since) >= frames || since.saturating_sub(frame) >= LONGEST_FRAMES
        };
        let is_over =
            has_passed(QUIET_FRAMES, self.last_frame) || has_passed(LONGEST_FRAMES, self.first_frame);
        let mut told = String::new();
        if !is_over && !at_once {
            return told;
        }
        let mut told_row = None;
        self.pieces.retain(|piece| {
            if piece.restless_at.is_some_and(|since| !has_passed(SETTLE_FRAMES, since)) {
                return true;
            }
            let is_wanted = if has_word(&piece.text) {
                piece.is_judged || self.familiar.is_news(&piece.text, frame)
            } else {
                // The number after a label.
                told_row == Some(piece.row) && piece.text.bytes().any(|byte| byte.is_ascii_digit())
            };
            if is_wanted {
                add_words(&mut told, &piece.text);
                told_row = Some(piece.row);
            }
            false
        });
        told
    }
}

/// With one space before each, and without the frames that are drawn round them.
#[inline(never)]
fn add_words(told: &mut String, text: &str) {
    let mut needs_space = true;
    for character in text.chars() {
        if character <= ' ' || is_picture(character) {
            needs_space = true;
            continue;
        }
        if std::mem::take(&mut needs_space) && !told.is_empty() {
            told.push(' ');
        }
        told.push(character);
    }
}
