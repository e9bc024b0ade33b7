//! What the panels remember from one frame to the next. It is part of every save state.

use zerocopy::FromZeros;

use super::calibration::Calibration;
use super::log::MessageLog;
use super::map::trail::Trail;
use super::map::view::MapView;
use super::pad::Gamepads;
use super::picker::choices::Picker;
use super::picker::lists::Lists;
use super::toast::ShownToast;
use super::touch::Touch;
use super::undo::Undo;
use crate::engine::input::PADS;
use crate::engine::notice::{Notice, NoticeKind};
use crate::flat::{Line, List, U16, U32, flat, offsets};
use crate::store::sections::Need::{Optional, Resettable};
use crate::store::sections::{Section, Sectioned, is_a, section};

const RECENT_COMMANDS: usize = 12;

flat! {
    pub enum PanelKind {
        None = 0,
        Picker = 1,
        /// The on-screen keyboard.
        Letters = 2,
        /// The game's own keys.
        Keys = 3,
        Undo = 4,
        Log = 5,
        /// The first page of the core's menu.
        Help = 6,
        Calibration = 7,
        /// Of the save inside a state that was refused.
        Offer = 8,
        Menu = 9,
        /// One of the game's own, for a finger.
        Dialog = 10,
        Map = 11,
        Hint = 12,
    }

    /// What shows over the game. All zero while nothing is open.
    pub struct Panel {
        pub kind: PanelKind,
        /// The pad that works it.
        pub owner: u8,
        pub cursor: U16,
        /// The on-screen keyboard's set of characters, or the number of the game's dialog.
        pub layer: u8,
        /// It opened because the game asked for text, and closes with the question.
        pub prompted: bool,
        pub picker: Picker,
        pub calibration: Calibration,
        /// The row that a finger has dragged to the top, counted from 1; else 0.
        dragged_to: U16,
        /// A checksum of what was last told to be under the cursor.
        pub told: U32,
    }

    pub struct PanelsState {
        pub gamepads: Gamepads,
        pub panel: Panel,
        pub toast: ShownToast,
        /// The game's question that has had its on-screen keyboard, or 0.
        pub question: U32,
        pub undo: Undo,
        /// The latest commands, newest first.
        pub recent: List<Line, RECENT_COMMANDS>,
        pub log: MessageLog,
        pub lists: Lists,
        pub touch: Touch,
        pub trail: Trail,
        pub map_view: MapView,
    }
}

offsets! {
    Panel[89] { kind: 0, owner: 1, cursor: 2, layer: 4, prompted: 5, picker: 6, calibration: 71, dragged_to: 83, told: 85 }
}

impl Sectioned for PanelsState {
    const SECTIONS: &[Section] = &[
        section!(b"PADS", PanelsState.gamepads, Optional),
        section!(b"PANL", PanelsState.panel, Resettable { is_understood: is_a::<Panel> }),
        section!(b"TOAS", PanelsState.toast, Resettable { is_understood: is_a::<ShownToast> }),
        section!(b"ASKD", PanelsState.question, Optional),
        section!(b"UNDO", PanelsState.undo, Optional),
        section!(b"RCNT", PanelsState.recent, Optional),
        section!(b"MLOG", PanelsState.log, Optional),
        section!(b"LIST", PanelsState.lists, Optional),
        section!(b"TOUC", PanelsState.touch, Optional),
        section!(b"TRAI", PanelsState.trail, Resettable { is_understood: is_a::<Trail> }),
        section!(b"MAPV", PanelsState.map_view, Optional),
    ];
}

impl Panel {
    pub fn new(kind: PanelKind, owner: u8) -> Self {
        Self { kind, owner, ..Self::new_zeroed() }
    }

    /// Puts the cursor on an item, and shows its page.
    pub fn go_to(&mut self, item: usize) {
        self.cursor.set(item as u16);
        self.dragged_to.set(0);
    }

    pub fn drag_to(&mut self, row: usize, cursor: usize) {
        self.cursor.set(cursor as u16);
        self.dragged_to.set((row + 1) as u16);
    }

    pub fn dragged_to(&self) -> Option<usize> {
        usize::from(self.dragged_to).checked_sub(1)
    }

    pub fn close(&mut self) {
        self.zero();
    }
}

impl PanelsState {
    /// Remembers what the game or the player has said.
    pub fn note(&mut self, notice: &Notice) {
        let text = notice.text.trim_ascii();
        match notice.kind {
            NoticeKind::Message => self.log.add_message(text),
            NoticeKind::Command => self.note_command(text),
            _ => {}
        }
    }

    pub fn note_command(&mut self, text: &[u8]) {
        let mut command = Line::new();
        command.extend(text.iter().copied());
        self.log.add_command(text);
        self.undo.note_command(text);
        let before = self.recent;
        let others = before.iter().copied().filter(|other| other[..] != command[..]);
        self.recent.assign([command].into_iter().chain(others).filter(|line| !line.is_empty()));
    }

    pub fn is_valid(&self) -> bool {
        self.gamepads.is_valid()
            && usize::from(self.panel.owner) < PADS
            && self.panel.picker.is_valid()
            && self.undo.is_valid()
            && self.recent.is_valid()
            && self.recent.iter().all(List::is_valid)
            && self.log.is_valid()
            && self.lists.is_valid()
    }
}
