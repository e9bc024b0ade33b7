//! Undo: saves taken before each command and on entering each room.
//!
//! The engine says when to take one. They lie on a shelf, where a place's sequence number is its frame.

use std::cmp::Reverse;

use zerocopy::FromZeros;

use super::page::{Caption, Page, WIDTH};
use crate::engine::input::Buttons;
use crate::engine::story::{Preview, Story};
use crate::few;
use crate::flat::{Line, List, ascii, flat, offsets};
use crate::screen::colour::BLACK;
use crate::store::shelf::{Place, Shelf};

/// The latest moments are always kept, and beyond those the entries of the last rooms.
const LATEST_MOMENTS: usize = 12;
const SPARED_ENTRIES: usize = 2;
pub const PLACES: usize = LATEST_MOMENTS + SPARED_ENTRIES;
/// Release 1.0.0 had two places for rooms' entries, and then this one for the last command.
const OLD_COMMAND_PLACE: usize = 2;

const ROWS: usize = 6;
const LONGEST_QUOTE: usize = 20;
const FRAMES_PER_SECOND: u32 = 60;
/// An age shows as at most `-99:59`.
const AGE_WIDTH: usize = 6;
const OLDEST_SECONDS: u32 = 99 * 60 + 59;

flat! {
    pub enum Occasion {
        /// The place is free, or as release 1.0.0 left it.
        Unknown = 0,
        Entry = 1,
        Command = 2,
    }

    /// What describes one place of the shelf.
    pub struct Moment {
        occasion: Occasion,
        room: u8,
        /// The start of the command that followed.
        command: List<u8, LONGEST_QUOTE>,
    }

    pub struct Undo {
        /// The room that the game was last seen in, and whether its point is still to be taken.
        room: u8,
        entry_due: bool,
        /// The place of the latest command's point.
        latest: u8,
        /// How release 1.0.0 described its places.
        old_rooms: [u8; OLD_COMMAND_PLACE + 1],
        old_command: Line,
        /// The command that follows the latest command's point is still to come.
        command_due: bool,
        moments: [Moment; PLACES],
    }
}

offsets! {
    Moment[24] { occasion: 0, room: 1, command: 2 }
    Undo[385] { room: 0, entry_due: 1, latest: 2, old_rooms: 3, old_command: 6, command_due: 48, moments: 49 }
}

pub fn is_empty(shelf: &Shelf) -> bool {
    (0..PLACES).all(|place| shelf.get(place).save.is_empty())
}

impl Moment {
    fn new(occasion: Occasion, room: u8) -> Self {
        Self { occasion, room, ..Self::new_zeroed() }
    }
}

impl Undo {
    fn moment(&self, place: usize) -> Moment {
        let described = self.moments[place];
        match self.old_rooms.get(place) {
            Some(&room) if described.occasion == Occasion::Unknown && place == OLD_COMMAND_PLACE => {
                let mut moment = Moment::new(Occasion::Command, room);
                moment.command.extend(self.old_command.iter().copied());
                moment
            }
            Some(&room) if described.occasion == Occasion::Unknown => Moment::new(Occasion::Entry, room),
            _ => described,
        }
    }

    fn is_entry(&self, place: usize) -> bool {
        self.moment(place).occasion == Occasion::Entry
    }

    /// The places that hold a point, newest first. In one frame, a room is entered before a command is given.
    fn points(&self, shelf: &Shelf) -> List<u8, PLACES> {
        let mut places = List::new();
        places.extend((0..PLACES as u8).filter(|&place| !shelf.get(place.into()).save.is_empty()));
        few::sort_by_key(&mut places, |&place| {
            (Reverse(shelf.get(place.into()).sequence), self.is_entry(place.into()))
        });
        places
    }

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

    pub fn note_command(&mut self, command: &[u8]) {
        if std::mem::take(&mut self.command_due) {
            self.moments[usize::from(self.latest)].command.assign(command.iter().copied());
        }
    }

    /// Whether the present room has no point yet.
    pub fn entry_due(&self) -> bool {
        self.entry_due
    }

    /// A free one, or else the oldest that is not spared.
    fn next_place(&self, shelf: &Shelf) -> usize {
        if let Some(free) = (0..PLACES).find(|&place| shelf.get(place).save.is_empty()) {
            return free;
        }
        let mut entries = 0;
        let mut oldest = 0;
        for place in self.points(shelf).iter().map(|&place| usize::from(place)) {
            entries += usize::from(self.is_entry(place));
            if !self.is_entry(place) || entries > SPARED_ENTRIES {
                oldest = place;
            }
        }
        oldest
    }

    fn keep(&mut self, story: &impl Story, shelf: &mut Shelf, place: usize, occasion: Occasion) {
        shelf.put_with(place, story.frame(), |out| story.save(out));
        self.moments[place] = Moment::new(occasion, story.room());
    }

    pub fn keep_entry(&mut self, story: &impl Story, shelf: &mut Shelf) {
        self.entry_due = false;
        self.command_due = false;
        self.keep(story, shelf, self.next_place(shelf), Occasion::Entry);
    }

    /// The engine may ask in each frame for which the command waits, and the last of those counts.
    pub fn keep_before_command(&mut self, story: &impl Story, shelf: &mut Shelf) {
        let is_waiting = self.command_due && !self.is_entry(self.latest.into());
        let place = if is_waiting { self.latest.into() } else { self.next_place(shelf) };
        self.keep(story, shelf, place, Occasion::Command);
        self.latest = place as u8;
        self.command_due = true;
    }

    pub fn page(&self, shelf: &Shelf, frame: u32) -> Page {
        let mut items = Vec::new();
        let mut rooms_ago = usize::from(self.entry_due);
        for place in self.points(shelf).iter().map(|&place| usize::from(place)) {
            let frames = frame.saturating_sub(shelf.get(place).sequence);
            let seconds = (frames / FRAMES_PER_SECOND).min(OLDEST_SECONDS);
            let age = ascii::<AGE_WIDTH>(format_args!("-{}:{:02}", seconds / 60, seconds % 60));
            let mut caption = describe(&self.moment(place), rooms_ago);
            caption.append_at(WIDTH - age.len(), &age);
            items.push(caption);
            rooms_ago += usize::from(self.is_entry(place));
        }
        let hints = &[(Buttons::A, "Go back"), (Buttons::B, "Play on")];
        Page { rows: items.len().min(ROWS), items, hints, ..Page::titled("Undo: go back to when?") }
    }

    pub fn preview(&self, story: &impl Story, shelf: &Shelf, row: usize) -> Option<Preview> {
        let place = *self.points(shelf).get(row)?;
        Some(story.preview(shelf.get(place.into()).save))
    }

    /// Restores one of the listed points, and forgets those that came after it. False if it cannot.
    pub fn go_back(&mut self, story: &mut impl Story, shelf: &mut Shelf, row: usize) -> bool {
        let points = self.points(shelf);
        let Some(chosen) = points.get(row).map(|&place| usize::from(place)) else { return false };
        if !story.restore(shelf.get(chosen).save) {
            return false;
        }
        let (later, kept) = points.split_at(row);
        for place in later.iter().map(|&place| usize::from(place)) {
            shelf.put(place, Place::default());
            self.moments[place].zero();
        }
        let latest_entry = kept.iter().map(|&place| usize::from(place)).find(|&place| self.is_entry(place));
        self.room = story.room();
        self.entry_due = latest_entry.is_none_or(|place| self.moment(place).room != self.room);
        self.command_due = false;
        true
    }

    pub fn is_valid(&self) -> bool {
        usize::from(self.latest) < PLACES
            && self.old_command.is_valid()
            && self.moments.iter().all(|moment| moment.command.is_valid())
    }
}

fn describe(moment: &Moment, rooms_ago: usize) -> Caption {
    let text: &[u8] = match (moment.occasion, rooms_ago) {
        (Occasion::Entry, 0) => b"Entering this room",
        (Occasion::Entry, 1) => b"Entering the room before",
        (Occasion::Entry, _) => b"Entering an earlier room",
        _ if moment.command.is_empty() => b"Before a command",
        _ => &[b"Before \"", &moment.command[..], b"\""].concat(),
    };
    Caption::new(text, BLACK)
}
