//! What scripts read and write: variables, flags, item rooms, and the rest of a save's first block.

use std::ops::{Index, IndexMut};

use crate::agi::game::{Game, Version, until_nul};
use crate::flat::{Bits, Switch, U16, U32, offsets, plain};
use crate::screen::rect::CELL_HEIGHT;

/// The variables that the interpreter gives a meaning.
pub mod var {
    pub const ROOM: u8 = 0;
    pub const PREVIOUS_ROOM: u8 = 1;
    pub const EGO_EDGE: u8 = 2;
    pub const SCORE: u8 = 3;
    pub const OBJECT_AT_EDGE: u8 = 4;
    pub const OBJECT_EDGE: u8 = 5;
    pub const EGO_DIRECTION: u8 = 6;
    pub const MAX_SCORE: u8 = 7;
    pub const FREE_PAGES: u8 = 8;
    pub const UNKNOWN_WORD: u8 = 9;
    pub const DELAY: u8 = 10;
    pub const SECONDS: u8 = 11;
    pub const MINUTES: u8 = 12;
    pub const HOURS: u8 = 13;
    pub const DAYS: u8 = 14;
    pub const DOUBLE_CLICK_TIME: u8 = 15;
    pub const EGO_VIEW: u8 = 16;
    pub const KEY: u8 = 19;
    pub const COMPUTER: u8 = 20;
    pub const BOX_TIMEOUT: u8 = 21;
    pub const VOICES: u8 = 22;
    pub const ATTENUATION: u8 = 23;
    pub const INPUT_LIMIT: u8 = 24;
    pub const CHOSEN_ITEM: u8 = 25;
    pub const MONITOR: u8 = 26;
}

/// The flags that the interpreter gives a meaning.
pub mod flag {
    pub const EGO_ON_WATER: u8 = 0;
    pub const EGO_HIDDEN: u8 = 1;
    pub const LINE_ENTERED: u8 = 2;
    pub const EGO_ON_TRIGGER: u8 = 3;
    pub const SAID_MATCHED: u8 = 4;
    pub const NEW_ROOM: u8 = 5;
    pub const RESTARTED: u8 = 6;
    pub const NO_RECORDING: u8 = 7;
    pub const DOUBLE_CLICKS: u8 = 8;
    pub const SOUND_ON: u8 = 9;
    pub const TRACE_ALLOWED: u8 = 10;
    pub const HAS_NOISE: u8 = 11;
    pub const RESTORED: u8 = 12;
    pub const INVENTORY_SELECTS: u8 = 13;
    pub const MENU_ALLOWED: u8 = 14;
    pub const BOX_STAYS: u8 = 15;
    pub const RESTART_UNASKED: u8 = 16;
    pub const MANY_LOOPS_TURN: u8 = 20;
}

/// The room of an item that the player has.
pub const CARRIED: u8 = 255;
/// In a room that has not set its own.
pub const DEFAULT_HORIZON: u16 = 36;
pub const STRING_SIZE: usize = 40;
/// The most pairs that the replay log holds. `script.size` can ask for 255.
pub const MAX_REPLAY_PAIRS: usize = 512;

plain! {
    /// The frontend's system RAM. Indexing it gives a variable.
    pub struct Memory {
        pub vars: [u8; 256],
        pub flags: Bits<32>,
        pub item_rooms: [u8; 256],
    }

    pub struct KeyMap {
        /// A character, or a scan code in the high byte. Zero in a free entry.
        pub key: U16,
        pub controller: U16,
    }

    /// A save's first block after the flags, as interpreter 3.002.102 lays it out, and then the
    /// fields that it has elsewhere or not at all.
    pub struct Globals {
        /// Twentieths of a second.
        pub ticks: U32,
        pub horizon: U16,
        /// Unused by Sierra. With AGIPAL, the palette's number, so that saves keep it.
        pub palette: U16,
        /// Left, top, right and bottom.
        pub block: [U16; 4],
        pub player_control: Switch,
        pub picture: U16,
        pub blocking: Switch,
        pub reserved: U16,
        pub replay_capacity: U16,
        pub replay_length: U16,
        pub key_maps: [KeyMap; 49],
        pub padding: [u8; 2],
        /// Padding too, in DOS. On the Amiga and the Atari ST, how far from a click ego walks: across and down.
        pub click_offset: [i8; 2],
        pub strings: [[u8; STRING_SIZE]; 24],
        pub foreground: U16,
        /// 0xFF for white, else 0.
        pub background: U16,
        /// In text mode, background and foreground. Else the foreground, or 0x8F for black on white.
        pub attribute: U16,
        pub input_on: Switch,
        pub input_row: U16,
        pub cursor: u8,
        pub alignment: u8,
        pub status_on: Switch,
        pub status_row: U16,
        pub picture_row: U16,
        pub picture_end_row: U16,
        pub replay_mark: U16,
        pub menu_gate: Switch,
        /// Nonzero while letting go of a direction key stops ego.
        pub hold_key: u8,
        pub signature: [u8; 7],
        pub early_display_mode: U16,
        pub early_direction: U16,
        /// The last string written past the table, and its slot. "Country of Origin" keeps the
        /// player's answers in s66, where the original happened to have room.
        pub stray_slot: u8,
        pub stray_string: [u8; STRING_SIZE],
    }
}

offsets! {
    Memory[544] { vars: 0, flags: 256, item_rooms: 288 }
    KeyMap[4] { key: 0, controller: 2 }
    Globals[1265] {
        ticks: 0, horizon: 4, palette: 6, block: 8, player_control: 16, picture: 18, blocking: 20,
        reserved: 22, replay_capacity: 24, replay_length: 26, key_maps: 28, padding: 224,
        click_offset: 226, strings: 228,
        foreground: 1188, background: 1190, attribute: 1192, input_on: 1194, input_row: 1196, cursor: 1198,
        alignment: 1199, status_on: 1200, status_row: 1202, picture_row: 1204, picture_end_row: 1206,
        replay_mark: 1208, menu_gate: 1210, hold_key: 1212, signature: 1213, early_display_mode: 1220,
        early_direction: 1222, stray_slot: 1224, stray_string: 1225,
    }
}

impl Index<u8> for Memory {
    type Output = u8;

    fn index(&self, var: u8) -> &u8 {
        &self.vars[usize::from(var)]
    }
}

impl IndexMut<u8> for Memory {
    fn index_mut(&mut self, var: u8) -> &mut u8 {
        &mut self.vars[usize::from(var)]
    }
}

impl Globals {
    /// A string that fills its slot has no NUL, and runs on into the next, as in the original.
    pub fn string(&self, slot: u8) -> &[u8] {
        match self.strings.get(usize::from(slot)..) {
            Some(strings @ [_, ..]) => until_nul(strings.as_flattened()),
            _ if slot == self.stray_slot => until_nul(&self.stray_string),
            _ => &[],
        }
    }

    /// A string as a game reads it. Past the table, what it has not written is the interpreter's own.
    pub fn read_string<'a>(&'a self, slot: u8, game: &'a Game, version: Version) -> &'a [u8] {
        let is_the_games = usize::from(slot) < self.strings.len() || slot == self.stray_slot;
        if is_the_games { self.string(slot) } else { game.text_past_strings(version, slot) }
    }

    pub fn set_string(&mut self, slot: u8, text: &[u8]) {
        let string = match self.strings.get_mut(usize::from(slot)) {
            Some(string) => string,
            None => {
                self.stray_slot = slot;
                &mut self.stray_string
            }
        };
        let length = text.len().min(STRING_SIZE);
        string[..length].copy_from_slice(&text[..length]);
        string[length..].fill(0);
    }

    /// The controller that the game has mapped a key to.
    pub fn controller_for(&self, key: u16) -> Option<u8> {
        let map = self.key_maps.iter().find(|map| map.key == key && key != 0)?;
        Some(map.controller.get() as u8)
    }

    /// The screen row of the picture's top.
    pub fn picture_top(&self) -> i32 {
        i32::from(self.picture_row.get()) * CELL_HEIGHT as i32
    }

    pub fn is_valid(&self) -> bool {
        let bytes = [self.horizon, self.input_row, self.status_row, self.picture_row, self.picture];
        bytes.iter().chain(&self.block).all(|&value| value <= u16::from(u8::MAX))
            && usize::from(self.replay_capacity) <= MAX_REPLAY_PAIRS
            && self.replay_length <= self.replay_capacity
    }
}
