//! A running game, as the core's panels see it.

use super::input::Device;
use super::lexicon::Lexicon;
use super::notice::NoticeKind;
use super::way::Sight;
use crate::screen::thumbnail::{Thumbnail, ThumbnailCache};

/// What the game is waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Awaited {
    /// No dialog is open.
    Nothing,
    /// A message is showing, and Enter takes it away.
    Dismissal,
    Text,
    Number,
    /// A reply in some other dialog, or time.
    Other,
}

impl Awaited {
    pub fn is_typed(self) -> bool {
        matches!(self, Self::Text | Self::Number)
    }
}

/// A key or a button, and what it does.
pub struct KeyHelp<'a> {
    pub name: String,
    /// In the game's code page.
    pub meaning: &'a [u8],
}

/// What the core's menu can ask of a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    Inventory,
    GamesMenu,
    /// Goes on from where the last run ended.
    Continue,
    // Those that the AGI core leaves to the game's own menu, or to its panels.
    Save,
    Restore,
    Undo,
    Restart,
    /// The player leaves a world that goes on for others.
    Leave,
}

/// What shows of a save before it is chosen.
pub struct Preview {
    /// To draw the picture from. Empty for a free slot.
    pub save: Vec<u8>,
    /// A few short lines.
    pub details: Vec<String>,
}

/// A dialog in which the game waits for one of several rows to be chosen.
pub struct DialogList {
    /// Tells it from the dialog that follows it. Never 0.
    pub number: u8,
    pub heading: &'static str,
    pub rows: Vec<DialogRow>,
    pub chosen: usize,
    /// Its rows are all the answers, so there is nothing to cancel.
    pub is_question: bool,
}

pub struct DialogRow {
    pub text: Vec<u8>,
    pub is_enabled: bool,
    pub preview: Option<Preview>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum DialogAnswer {
    Choose(usize),
    Delete(usize),
    Cancel,
}

/// Panels pause a story by telling its engine not to play the frame. Text is in the game's code page.
pub trait Story {
    /// Frames since the start, paused ones too.
    fn frame(&self) -> u32;

    fn awaited(&self) -> Awaited;

    /// Whether it has an input line, though a message may lie over that.
    fn takes_commands(&self) -> bool;

    /// The game takes the line as soon as it can.
    fn send_command(&mut self, line: &[u8]);

    /// A character, Enter, Backspace or Escape, by its ASCII.
    fn type_key(&mut self, key: u8);

    /// Whether there is typing that Backspace could take back.
    fn has_typing(&self) -> bool;

    /// The screen row in which typing shows.
    fn typing_row(&self) -> usize;

    /// While the game waits within its turn for a key or for text: a number, never 0, for that wait.
    fn question(&self) -> Option<u32>;

    /// Whether the present [`question`](Self::question) takes letters or digits.
    fn question_takes_letters(&self) -> bool;

    /// Whether the player wants no word suggested, so that no puzzle is given away.
    fn is_purist(&self) -> bool;

    fn gives_hints(&self) -> bool;

    fn lexicon(&mut self) -> impl Lexicon;

    /// The keys that the game itself has given meanings.
    fn own_keys(&self) -> Vec<KeyHelp<'_>>;

    /// By its place in [`own_keys`](Self::own_keys).
    fn press_own_key(&mut self, place: usize) -> OwnKeyEffect;

    /// What a device's buttons, keys or touches do.
    fn help(&self, device: Device) -> Vec<KeyHelp<'_>>;

    /// What to tell a player who has just taken up a device.
    fn tip(&self, device: Device) -> Option<&'static str>;

    fn can_run(&self, errand: Errand) -> bool;

    fn run(&mut self, errand: Errand);

    fn dialog_list(&self) -> Option<DialogList>;

    fn answer_dialog(&mut self, answer: DialogAnswer);

    /// Adds a notice to this frame's.
    fn tell(&mut self, kind: NoticeKind, text: &[u8]);

    /// The player's own choice of a stick's dead zone, in percent, or 0.
    fn dead_zone(&self) -> u8;

    /// What was last given to [`keep_sticks`](Self::keep_sticks), in this run or an earlier one.
    fn kept_sticks(&self) -> Option<&[u8]>;

    fn keep_sticks(&mut self, calibration: &[u8]);

    /// The line of pixels on which the player's character stands, if it shows.
    fn player_baseline(&self) -> Option<i32> {
        None
    }

    /// `None` for a save that cannot be restored, or has no picture.
    fn portrait<'c>(&mut self, _save: &[u8], _cache: &'c mut ThumbnailCache) -> Option<&'c Thumbnail> {
        None
    }

    // These serve the map. An engine whose menu has none leaves them out.

    /// What was last given to [`keep_map`](Self::keep_map), in this run or an earlier one, or nothing.
    fn kept_map(&self) -> &[u8] {
        &[]
    }

    fn keep_map(&mut self, _map: &[u8]) {}

    /// `None` in a title, a cut scene or anything else that is no room for the map.
    fn sight(&self) -> Option<Sight> {
        None
    }

    /// From what a [`Sight`] said of it.
    fn room_name(&self, _room: u16, look: &[u8]) -> Vec<u8> {
        look.into()
    }

    /// `None` for a room that has none.
    fn room_picture(&mut self, _look: &[u8]) -> Option<Thumbnail> {
        None
    }

    /// A number that changes whenever the same look would give another picture.
    fn colouring(&self) -> u32 {
        0
    }

    // These serve the panels' own undo, which has places of a fixed size. An engine that lists its own points
    // leaves them out.

    /// Where the player is.
    fn room(&self) -> u8 {
        0
    }

    /// Writes a moment to come back to, and gives its length.
    fn save(&self, _out: &mut [u8]) -> usize {
        0
    }

    /// Comes back to such a moment, with the player standing still. False if it cannot be restored.
    fn restore(&mut self, _save: &[u8]) -> bool {
        false
    }

    fn preview(&self, _save: &[u8]) -> Preview {
        Preview { save: Vec::new(), details: Vec::new() }
    }
}

/// What the player should be told of a choice among the game's own keys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OwnKeyEffect {
    Nothing,
    /// The pads now move a mouse pointer.
    PadsPoint,
}
