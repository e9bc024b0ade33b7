//! The input line, the event queue, the menus, and whatever the game is waiting in.

use super::screen::TextPosition;
use crate::flat::{Line, List, U16, U32, flat, offsets};
use crate::store::kept::{KeptKind, SLOT_COUNT};

/// The most characters that the parser reads.
pub const SENTENCE_SIZE: usize = 44;

/// Key codes as the PC's BIOS gives them.
pub mod key {
    pub const CTRL_C: u16 = 3;
    pub const CTRL_E: u16 = 5;
    pub const BACKSPACE: u16 = 8;
    pub const TAB: u16 = 9;
    pub const LINE_FEED: u16 = 10;
    pub const ENTER: u16 = 13;
    pub const CTRL_X: u16 = 24;
    pub const ESCAPE: u16 = 27;
    pub const CHARACTERS: std::ops::RangeInclusive<u16> = 0x20..=0xFF;
    pub const DELETE: u16 = 0x5300;
    pub const JOYSTICK_A: u16 = 0x101;
    pub const JOYSTICK_B: u16 = 0x201;
    pub const JOYSTICK_DOUBLE_A: u16 = 0x301;
    pub const JOYSTICK_DOUBLE_B: u16 = 0x401;
}

flat! {
    pub enum EventKind {
        Key = 0,
        /// A direction key: ego's present direction stops it.
        Direction = 1,
        /// A direction that is held: ego goes that way whatever it was doing. Dialogs ignore it.
        Steer = 2,
        Controller = 3,
        /// Enters [`InputLine::offered`], whatever keys are mapped and whatever has been typed.
        Command = 4,
    }

    pub struct Event {
        pub kind: EventKind,
        pub value: U16,
    }

    pub struct InputLine {
        pub text: Line,
        pub previous: Line,
        /// A whole command that waits for its [`EventKind::Command`].
        pub offered: List<u8, SENTENCE_SIZE>,
        pub cursor_hidden: bool,
        /// Set by `open.dialogue` and by message boxes: the prompt's length does not limit the line.
        pub fixed_width: bool,
    }

    /// A word of the last parsed line, and its place in the text.
    pub struct ParsedWord {
        pub group: U16,
        pub start: u8,
        pub length: u8,
    }

    pub struct Sentence {
        /// Without punctuation.
        pub text: List<u8, SENTENCE_SIZE>,
        pub words: List<ParsedWord, 10>,
    }

    /// A message of a logic.
    pub struct Label {
        pub logic: u8,
        pub message: u8,
    }

    pub struct MenuHeading {
        pub label: Label,
        /// The item that is selected, counted within this heading.
        pub selected: u8,
    }

    pub struct MenuItem {
        pub label: Label,
        pub heading: u8,
        pub controller: u8,
        pub enabled: bool,
    }

    pub struct Menus {
        pub headings: List<MenuHeading, 24>,
        pub items: List<MenuItem, 240>,
        pub selected: u8,
        pub submitted: bool,
        /// `menu.input` asks; the next cycle opens it.
        pub requested: bool,
    }

    /// What the interpreter is waiting in.
    pub enum Modal {
        None = 0,
        Message = 1,
        Pause = 2,
        ConfirmQuit = 3,
        ConfirmRestart = 4,
        /// `show.obj`.
        Preview = 5,
        /// The game cannot go on: restore or restart.
        Fault = 6,
        /// The game has quit, and the frontend stays open.
        Ended = 7,
        /// `get.string`.
        StringPrompt = 8,
        /// `get.num`.
        NumberPrompt = 9,
        Inventory = 10,
        Menu = 11,
        PriorityScreen = 12,
        Shake = 13,
        /// Gives the player time to read, where a slow disk once did.
        Hold = 14,
        Trace = 15,
        SaveSlots = 16,
        SaveDescription = 17,
        RestoreSlots = 18,
        /// A box that says why a save or a restore did not happen.
        SlotNotice = 19,
        /// Whether a save that may be another game's is this one's.
        ConfirmRestore = 20,
        /// In the restore dialog, and in the save dialog.
        ConfirmDelete = 21,
        ConfirmDeleteInSave = 22,
        SaveRamFull = 23,
        /// The box that the Hercules card has in place of an input line. Its text is that line's.
        InputBox = 24,
    }

    /// With [`Dialog::selected`] as its slot, the chosen row of a list of saves.
    pub struct SaveChoice {
        pub kind: KeptKind,
        /// The hash of its game, or 0 for the running one.
        pub other_release: U32,
        /// No row is chosen.
        pub is_nothing: bool,
        /// Of the save that the player was shown there, or 0 for a free slot.
        pub checksum: U32,
    }

    /// All zero while no modal is open.
    pub struct Dialog {
        pub modal: Modal,
        /// Twentieths of a second if it is `timed`, as a box or the CGA's shake is, and otherwise frames.
        pub countdown: U16,
        pub timed: bool,
        /// The variable, string or view that the modal is about.
        pub subject: u8,
        /// The chosen row of a list.
        pub selected: u8,
        /// What has been typed, and the most that may be.
        pub text: Line,
        pub limit: u8,
        /// The text is a suggestion, which typing replaces.
        pub suggested: bool,
        /// What to put back when it closes.
        pub position: TextPosition,
        pub cursor_hidden: bool,
        pub colours: [U16; 3],
        pub choice: SaveChoice,
        /// The typing is in a box of its own, as on the Hercules card.
        pub is_boxed: bool,
    }

    pub struct Trace {
        pub on: bool,
        /// The next instruction has been shown, and may run.
        pub stepped: bool,
        /// From `trace.info`: the logic that holds the commands' names, and the window's place.
        pub logic: u8,
        pub row: u8,
        pub height: u8,
        pub lines: List<[u8; 36], 10>,
    }
}

offsets! {
    Event[3] { kind: 0, value: 1 }
    InputLine[132] { text: 0, previous: 42, offered: 84, cursor_hidden: 130, fixed_width: 131 }
    ParsedWord[4] { group: 0, start: 2, length: 3 }
    Sentence[88] { text: 0, words: 46 }
    Label[2] { logic: 0, message: 1 }
    MenuHeading[3] { label: 0, selected: 2 }
    MenuItem[5] { label: 0, heading: 2, controller: 3, enabled: 4 }
    Menus[1279] { headings: 0, items: 74, selected: 1276, submitted: 1277, requested: 1278 }
    SaveChoice[10] { kind: 0, other_release: 1, is_nothing: 5, checksum: 6 }
    Dialog[70] {
        modal: 0, countdown: 1, timed: 3, subject: 4, selected: 5, text: 6, limit: 48, suggested: 49,
        position: 50, cursor_hidden: 52, colours: 53, choice: 59, is_boxed: 69,
    }
    Trace[367] { on: 0, stepped: 1, logic: 2, row: 3, height: 4, lines: 5 }
}

impl Event {
    pub fn key(key: u16) -> Self {
        Self { kind: EventKind::Key, value: key.into() }
    }

    pub fn new(kind: EventKind, value: u8) -> Self {
        Self { kind, value: u16::from(value).into() }
    }
}

/// Room for a fast typist's whole line. Sierra's queue holds [`SIERRA_QUEUE`].
pub type Events = List<Event, 64>;
pub const SIERRA_QUEUE: usize = 19;

impl Sentence {
    /// Counted from 0.
    pub fn word(&self, number: u8) -> &[u8] {
        let Some(word) = self.words.get(usize::from(number)) else { return &[] };
        let start = usize::from(word.start);
        self.text.get(start..start + usize::from(word.length)).unwrap_or_default()
    }
}

impl Dialog {
    /// Whether this is the save dialog, or a question that it has asked.
    pub fn is_for_saving(&self) -> bool {
        matches!(self.modal, Modal::SaveSlots | Modal::SaveDescription | Modal::ConfirmDeleteInSave)
    }

    pub fn is_valid(&self) -> bool {
        let is_own_slot = self.choice.kind == KeptKind::Save && self.choice.other_release == 0;
        self.text.is_valid()
            && self.text.len() <= self.limit.into()
            && (!self.modal.lists_saves() || self.selected < SLOT_COUNT)
            && (!self.is_for_saving() || is_own_slot)
    }
}

impl Menus {
    pub fn is_valid(&self) -> bool {
        let is_heading = |number: u8| usize::from(number) < self.headings.len();
        self.headings.is_valid()
            && self.items.is_valid()
            && (self.selected == 0 || is_heading(self.selected))
            && self.items.iter().all(|item| is_heading(item.heading))
    }
}

impl Modal {
    /// The pacing counter and the game's clock stand still in these.
    pub fn stops_clock(self) -> bool {
        use Modal::*;
        self.is_drawn_over_game() || matches!(self, Pause | SlotNotice | Fault | Ended)
    }

    pub fn lists_saves(self) -> bool {
        use Modal::*;
        matches!(
            self,
            SaveSlots | SaveDescription | RestoreSlots | ConfirmRestore | ConfirmDelete | ConfirmDeleteInSave
        )
    }

    /// These show what save RAM holds now, so they are drawn in each frame, over a copy of the screen.
    pub fn is_drawn_over_game(self) -> bool {
        self.lists_saves() || self == Self::SaveRamFull
    }
}
