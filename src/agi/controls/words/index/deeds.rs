//! The kinds of thing that a stretch of logic does.

use crate::agi::game::opcodes::Action;
use crate::agi::state::{flag, var};

/// "Open what?" is no longer than this.
const LONGEST_QUERY: usize = 40;

bitflags::bitflags! {
    #[derive(Clone, Copy, Default, PartialEq)]
    pub struct Deeds: u32 {
        const PRINTS = 1;
        /// It prints a short question, or the player's own words.
        const ASKS_BACK = 1 << 1;
        /// It tests where an item is.
        const MINDS_ITEMS = 1 << 2;
        /// It changes a flag or a variable, or does something not named here.
        const SETS = 1 << 3;
        /// It changes the score, the room, an item's place or an object.
        const PLAYS = 1 << 4;
        const CALLS = 1 << 5;
        const LEAVES_ROOM = 1 << 6;

        const SAVES = 1 << 7;
        const RESTORES = 1 << 8;
        const RESTARTS = 1 << 9;
        const QUITS = 1 << 10;
        const PAUSES = 1 << 11;
        const LISTS_ITEMS = 1 << 12;
        const CALIBRATES = 1 << 13;
        const SETS_SPEED = 1 << 14;
        const SETS_SOUND = 1 << 15;

        /// It shows the interpreter's insides.
        const INSPECTS = 1 << 16;
        const ASKS_NUMBER = 1 << 17;
        /// It takes from a variable which room, flag, variable, item or position to use.
        const REACHES_ANYWHERE = 1 << 18;
        const GETS_ANY_ITEM = 1 << 19;
        const LOOPS = 1 << 20;

        /// It maps a key, or adds to the menu.
        const SETS_UP_CONTROLS = 1 << 21;
    }
}

impl Deeds {
    /// What menus do.
    pub const CHORES: Self = Self::SAVES
        .union(Self::RESTORES)
        .union(Self::RESTARTS)
        .union(Self::QUITS)
        .union(Self::PAUSES)
        .union(Self::LISTS_ITEMS)
        .union(Self::CALIBRATES)
        .union(Self::SETS_SPEED)
        .union(Self::SETS_SOUND);

    pub fn of(action: Action, operands: &[u8]) -> Self {
        use Action::*;
        match (action, operands) {
            (Return | Random | StopSound, _) => Self::empty(),
            (Set | Reset, &[flag::LINE_ENTERED | flag::SAID_MATCHED]) => Self::empty(),
            (Print | PrintV | PrintAt | PrintAtV | ShowObj | ShowObjV, _) => Self::PRINTS,
            (Call | CallV, _) => Self::CALLS,
            (SetKey | SetMenuItem, _) => Self::SETS_UP_CONTROLS,

            (SaveGame, _) => Self::SAVES,
            (RestoreGame, _) => Self::RESTORES,
            (RestartGame, _) => Self::RESTARTS,
            (Quit, _) => Self::QUITS,
            (Pause, _) => Self::PAUSES,
            (Status, _) => Self::LISTS_ITEMS,
            (InitJoy, _) => Self::CALIBRATES,
            (AssignN | AssignV | Increment | Decrement, &[var::DELAY, ..]) => Self::SETS_SPEED,
            (Set | Reset | Toggle, &[flag::SOUND_ON]) => Self::SETS_SOUND,

            (ShowMem | ShowPriScreen | ObjStatusV | Version | Log | TraceOn | TraceInfo, _) => Self::INSPECTS,
            (Set | Toggle, &[flag::TRACE_ALLOWED]) => Self::INSPECTS,
            (GetNum, _) => Self::ASKS_NUMBER,
            (GetV, _) => Self::REACHES_ANYWHERE | Self::GETS_ANY_ITEM | Self::PLAYS,
            (NewRoomV, _) => Self::REACHES_ANYWHERE | Self::LEAVES_ROOM | Self::PLAYS,
            (SetV | ResetV | ToggleV | LIndirectN | LIndirectV | RIndirect | GetRoomV, _) => {
                Self::REACHES_ANYWHERE | Self::SETS
            }
            (PutV | PositionV | RepositionToV | SetPriorityV, _) => Self::REACHES_ANYWHERE | Self::PLAYS,

            (NewRoom, _) => Self::LEAVES_ROOM | Self::PLAYS,
            (Get | Drop | Put | Draw | Erase | SetView | MoveObj | EndOfLoop, _) => Self::PLAYS,
            (AddN | AddV | Increment, &[var::SCORE, ..]) => Self::PLAYS,
            _ => Self::SETS,
        }
    }

    pub fn of_message(text: &[u8]) -> Self {
        let is_query = text.len() <= LONGEST_QUERY && text.trim_ascii_end().ends_with(b"?");
        let echoes = text.windows(2).take(LONGEST_QUERY).any(|code| code == b"%w");
        if is_query || echoes { Self::ASKS_BACK } else { Self::empty() }
    }

    pub fn only_answer(self) -> bool {
        (Self::PRINTS | Self::ASKS_BACK | Self::MINDS_ITEMS).contains(self)
    }
}
