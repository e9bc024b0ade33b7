//! All of the machine's state but its memory and its stack.

use super::fault::Fault;
use super::random::Random;
use crate::flat::{List, U16, U32, flat, offsets};

const DEEPEST_TABLE: usize = 16;

flat! {
    /// What the machine needs from outside before it can go on.
    pub enum Wait {
        Nothing = 0,
        Line = 1,
        Key = 2,
        Save = 3,
        Restore = 4,
        /// Of a part of memory, in a file of its own.
        SaveTable = 5,
        RestoreTable = 6,
        SaveUndo = 7,
        RestoreUndo = 8,
        Restart = 9,
        Quit = 10,
        Fault = 11,
        /// A routine that was called from outside has ended, with the first operand as its result.
        Returned = 12,
    }

    /// An instruction that is waiting. The program counter is at its result or its branch, as in Quetzal.
    pub struct Request {
        pub wait: Wait,
        pub operands: [U16; 4],
    }

    /// Where the story is.
    pub struct Position {
        pub pc: U32,
        /// The first free word of the stack.
        pub top: U16,
        /// The running routine's first local there.
        pub frame: U16,
        pub request: Request,
        /// The request for input that a timed routine is running within.
        pub interrupted: Request,
    }

    pub struct Streams {
        pub is_screen_off: bool,
        pub records_commands: bool,
        pub is_in_upper_window: bool,
        /// Zero for the normal font.
        pub font: u8,
        /// The tables of stream 3, the one in use last.
        pub tables: List<U16, DEEPEST_TABLE>,
    }

    /// What the header tells the story of the interpreter.
    #[derive(PartialEq)]
    pub struct Abilities {
        pub columns: u8,
        pub rows: u8,
        /// There are no styles, colours, fonts or timed input.
        pub is_plain: bool,
    }

    pub struct Registers {
        pub position: Position,
        pub random: Random,
        pub streams: Streams,
        pub abilities: Abilities,
        pub fault: Fault,
    }
}

offsets! {
    Request[9] { wait: 0, operands: 1 }
    Position[26] { pc: 0, top: 4, frame: 6, request: 8, interrupted: 17 }
    Streams[38] { is_screen_off: 0, records_commands: 1, is_in_upper_window: 2, font: 3, tables: 4 }
    Abilities[3] { columns: 0, rows: 1, is_plain: 2 }
    Registers[80] { position: 0, random: 26, streams: 38, abilities: 76, fault: 79 }
}

impl Abilities {
    /// Those of Frotz's `dfrotz`.
    pub const PLAIN: Self = Self { columns: 80, rows: 24, is_plain: true };
}

impl Wait {
    pub fn is_for_player(self) -> bool {
        matches!(self, Self::Line | Self::Key)
    }
}

impl Request {
    pub const NONE: Self = Self { wait: Wait::Nothing, operands: [U16::ZERO; 4] };

    pub fn new(wait: Wait, operands: [u16; 4]) -> Self {
        Self { wait, operands: operands.map(U16::new) }
    }

    pub fn operands(&self) -> [u16; 4] {
        self.operands.map(U16::get)
    }
}
