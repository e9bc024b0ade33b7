//! Undo: saves taken before the last command and on entering the last two rooms.
//!
//! The engine says when to take one. They lie on a shelf, where a place's sequence number is its frame.

use std::cmp::Reverse;

use zerocopy::FromZeros;

use super::page::{Caption, Page, WIDTH};
use crate::engine::input::Buttons;
use crate::engine::story::Story;
use crate::few;
use crate::flat::{Line, ascii, flat, offsets};
use crate::screen::colour::BLACK;
use crate::store::shelf::{Place, Shelf};

/// The rooms' points take turns in places 0 and 1.
pub const PLACES: usize = 3;
const COMMAND_PLACE: usize = 2;
const LONGEST_QUOTE: usize = 20;
const FRAMES_PER_SECOND: u32 = 60;
/// An age shows as at most `-99:59`.
const AGE_WIDTH: usize = 6;
const OLDEST_SECONDS: u32 = 99 * 60 + 59;

flat! {
    /// What describes the points on the shelf.
    pub struct Undo {
        /// The room that the game was last seen in, and whether its point is still to be taken.
        room: u8,
        entry_due: bool,
        /// The place on the shelf of the latest room's point: 0 or 1.
        latest: u8,
        /// The room of each place.
        rooms: [u8; PLACES],
        /// The command that followed the command's point, unless that is still to come.
        command: Line,
        command_due: bool,
    }
}

offsets! {
    Undo[49] { room: 0, entry_due: 1, latest: 2, rooms: 3, command: 6, command_due: 48 }
}

/// The places that hold a point, newest first.
fn points(shelf: &Shelf) -> Vec<usize> {
    let mut places: Vec<_> = (0..PLACES).filter(|&place| !shelf.get(place).save.is_empty()).collect();
    few::sort_by_key(&mut places, |&place| Reverse((shelf.get(place).sequence, place)));
    places
}

pub fn is_empty(shelf: &Shelf) -> bool {
    (0..PLACES).all(|place| shelf.get(place).save.is_empty())
}

impl Undo {
    /// True if it is not the room that the game was last seen in.
    pub fn note_room(&mut self, room: u8) -> bool {
        let is_new = self.room != room;
        self.room = room;
        self.entry_due |= is_new;
        is_new
    }

    /// Forgets every point, as if the room had just been entered.
    pub fn start_afresh(&mut self, shelf: &mut Shelf) {
        shelf.clear();
        *self = Self { room: self.room, entry_due: true, ..Self::new_zeroed() };
    }

    pub fn note_command(&mut self, command: Line) {
        if self.command_due {
            self.command = command;
            self.command_due = false;
        }
    }

    /// Whether the present room has no point yet.
    pub fn entry_due(&self) -> bool {
        self.entry_due
    }

    fn keep(&mut self, story: &impl Story, shelf: &mut Shelf, place: usize) {
        shelf.put_with(place, story.frame(), |out| story.save(out));
        self.rooms[place] = story.room();
    }

    pub fn keep_entry(&mut self, story: &impl Story, shelf: &mut Shelf) {
        self.entry_due = false;
        self.latest = 1 - self.latest;
        self.keep(story, shelf, self.latest.into());
    }

    pub fn keep_before_command(&mut self, story: &impl Story, shelf: &mut Shelf) {
        self.keep(story, shelf, COMMAND_PLACE);
        self.command = Line::new();
        self.command_due = true;
    }

    fn describe(&self, place: usize) -> Caption {
        if place == COMMAND_PLACE {
            if self.command.is_empty() {
                return Caption::new("Before the last command", BLACK);
            }
            let quote = &self.command[..self.command.len().min(LONGEST_QUOTE)];
            return Caption::new([b"Before \"", quote, b"\""].concat(), BLACK);
        }
        let rooms_ago = usize::from(place != self.latest.into()) + usize::from(self.entry_due);
        let text = match rooms_ago {
            0 => "Entering this room",
            1 => "Entering the room before",
            _ => "Entering an earlier room",
        };
        Caption::new(text, BLACK)
    }

    pub fn page(&self, shelf: &Shelf, frame: u32) -> Page {
        let mut items = Vec::new();
        for place in points(shelf) {
            let frames = frame.saturating_sub(shelf.get(place).sequence);
            let seconds = (frames / FRAMES_PER_SECOND).min(OLDEST_SECONDS);
            let age = ascii::<AGE_WIDTH>(format_args!("-{}:{:02}", seconds / 60, seconds % 60));
            let mut caption = self.describe(place);
            caption.append_at(WIDTH - age.len(), &age);
            items.push(caption);
        }
        let hints = &[(Buttons::A, "Go back"), (Buttons::B, "Play on")];
        Page { rows: items.len(), items, hints, ..Page::titled("Undo: go back to when?") }
    }

    /// Restores one of the listed points, and forgets those that came after it. False if it cannot.
    pub fn go_back(&mut self, story: &mut impl Story, shelf: &mut Shelf, row: usize) -> bool {
        let points = points(shelf);
        let Some(&chosen) = points.get(row) else { return false };
        if !story.restore(shelf.get(chosen).save) {
            return false;
        }
        let (later, kept) = points.split_at(row);
        for &place in later {
            shelf.put(place, Place::default());
        }
        let latest_entry = kept.iter().copied().find(|&place| place != COMMAND_PLACE);
        self.room = story.room();
        self.latest = latest_entry.unwrap_or(0) as u8;
        self.entry_due = latest_entry.is_none_or(|place| self.rooms[place] != self.room);
        true
    }

    pub fn is_valid(&self) -> bool {
        usize::from(self.latest) < COMMAND_PLACE && self.command.is_valid()
    }
}
