//! The instructions' numbers, with the Standard's names. One that has two names changed in version 5.

/// By how many operands it takes.
#[derive(Clone, Copy)]
pub enum Opcode {
    None(u8),
    One(u8),
    Two(u8),
    Variable(u8),
    Extended(u8),
}

pub mod two {
    pub const JE: u8 = 1;
    pub const JL: u8 = 2;
    pub const JG: u8 = 3;
    pub const DEC_CHK: u8 = 4;
    pub const INC_CHK: u8 = 5;
    pub const JIN: u8 = 6;
    pub const TEST: u8 = 7;
    pub const OR: u8 = 8;
    pub const AND: u8 = 9;
    pub const TEST_ATTR: u8 = 10;
    pub const SET_ATTR: u8 = 11;
    pub const CLEAR_ATTR: u8 = 12;
    pub const STORE: u8 = 13;
    pub const INSERT_OBJ: u8 = 14;
    pub const LOADW: u8 = 15;
    pub const LOADB: u8 = 16;
    pub const GET_PROP: u8 = 17;
    pub const GET_PROP_ADDR: u8 = 18;
    pub const GET_NEXT_PROP: u8 = 19;
    pub const ADD: u8 = 20;
    pub const SUB: u8 = 21;
    pub const MUL: u8 = 22;
    pub const DIV: u8 = 23;
    pub const MOD: u8 = 24;
    pub const CALL_2S: u8 = 25;
    pub const CALL_2N: u8 = 26;
    pub const SET_COLOUR: u8 = 27;
    pub const THROW: u8 = 28;
}

pub mod one {
    pub const JZ: u8 = 0;
    pub const GET_SIBLING: u8 = 1;
    pub const GET_CHILD: u8 = 2;
    pub const GET_PARENT: u8 = 3;
    pub const GET_PROP_LEN: u8 = 4;
    pub const INC: u8 = 5;
    pub const DEC: u8 = 6;
    pub const PRINT_ADDR: u8 = 7;
    pub const CALL_1S: u8 = 8;
    pub const REMOVE_OBJ: u8 = 9;
    pub const PRINT_OBJ: u8 = 10;
    pub const RET: u8 = 11;
    pub const JUMP: u8 = 12;
    pub const PRINT_PADDR: u8 = 13;
    pub const LOAD: u8 = 14;
    pub const NOT_OR_CALL_1N: u8 = 15;
}

pub mod none {
    pub const RTRUE: u8 = 0;
    pub const RFALSE: u8 = 1;
    pub const PRINT: u8 = 2;
    pub const PRINT_RET: u8 = 3;
    pub const NOP: u8 = 4;
    pub const SAVE: u8 = 5;
    pub const RESTORE: u8 = 6;
    pub const RESTART: u8 = 7;
    pub const RET_POPPED: u8 = 8;
    pub const POP_OR_CATCH: u8 = 9;
    pub const QUIT: u8 = 10;
    pub const NEW_LINE: u8 = 11;
    pub const SHOW_STATUS: u8 = 12;
    pub const VERIFY: u8 = 13;
    pub const PIRACY: u8 = 15;
}

pub mod variable {
    pub const CALL_VS: u8 = 0;
    pub const STOREW: u8 = 1;
    pub const STOREB: u8 = 2;
    pub const PUT_PROP: u8 = 3;
    pub const READ: u8 = 4;
    pub const PRINT_CHAR: u8 = 5;
    pub const PRINT_NUM: u8 = 6;
    pub const RANDOM: u8 = 7;
    pub const PUSH: u8 = 8;
    pub const PULL: u8 = 9;
    pub const SPLIT_WINDOW: u8 = 10;
    pub const SET_WINDOW: u8 = 11;
    pub const CALL_VS2: u8 = 12;
    pub const ERASE_WINDOW: u8 = 13;
    pub const ERASE_LINE: u8 = 14;
    pub const SET_CURSOR: u8 = 15;
    pub const GET_CURSOR: u8 = 16;
    pub const SET_TEXT_STYLE: u8 = 17;
    pub const BUFFER_MODE: u8 = 18;
    pub const OUTPUT_STREAM: u8 = 19;
    pub const INPUT_STREAM: u8 = 20;
    pub const SOUND_EFFECT: u8 = 21;
    pub const READ_CHAR: u8 = 22;
    pub const SCAN_TABLE: u8 = 23;
    pub const NOT: u8 = 24;
    pub const CALL_VN: u8 = 25;
    pub const CALL_VN2: u8 = 26;
    pub const TOKENISE: u8 = 27;
    pub const ENCODE_TEXT: u8 = 28;
    pub const COPY_TABLE: u8 = 29;
    pub const PRINT_TABLE: u8 = 30;
    pub const CHECK_ARG_COUNT: u8 = 31;
}

pub mod extended {
    pub const SAVE: u8 = 0;
    pub const RESTORE: u8 = 1;
    pub const LOG_SHIFT: u8 = 2;
    pub const ART_SHIFT: u8 = 3;
    pub const SET_FONT: u8 = 4;
    pub const SAVE_UNDO: u8 = 9;
    pub const RESTORE_UNDO: u8 = 10;
    pub const PRINT_UNICODE: u8 = 11;
    pub const CHECK_UNICODE: u8 = 12;
    pub const SET_TRUE_COLOUR: u8 = 13;
    /// From here up they belong to later standards, and are passed over.
    pub const FIRST_UNKNOWN: u8 = 30;
}
