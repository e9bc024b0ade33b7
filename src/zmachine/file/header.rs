//! Where the fields of a story's first 64 bytes lie, and what their bits mean.

pub const SIZE: usize = 64;

pub const VERSION: usize = 0x00;
pub const FLAGS_1: usize = 0x01;
pub const RELEASE: usize = 0x02;
pub const FIRST_INSTRUCTION: usize = 0x06;
pub const DICTIONARY: usize = 0x08;
pub const OBJECTS: usize = 0x0A;
pub const GLOBALS: usize = 0x0C;
pub const STATIC_MEMORY: usize = 0x0E;
/// The low byte of the word.
pub const FLAGS_2: usize = 0x11;
pub const SERIAL: usize = 0x12;
pub const SERIAL_SIZE: usize = 6;
pub const ABBREVIATIONS: usize = 0x18;
pub const LENGTH: usize = 0x1A;
pub const CHECKSUM: usize = 0x1C;
pub const INTERPRETER_NUMBER: usize = 0x1E;
pub const INTERPRETER_VERSION: usize = 0x1F;
pub const ROWS: usize = 0x20;
pub const COLUMNS: usize = 0x21;
pub const WIDTH_IN_UNITS: usize = 0x22;
pub const HEIGHT_IN_UNITS: usize = 0x24;
pub const FONT_WIDTH: usize = 0x26;
pub const FONT_HEIGHT: usize = 0x27;
pub const ROUTINES_OFFSET: usize = 0x28;
pub const STRINGS_OFFSET: usize = 0x2A;
pub const DEFAULT_BACKGROUND: usize = 0x2C;
pub const DEFAULT_FOREGROUND: usize = 0x2D;
pub const TERMINATORS: usize = 0x2E;
pub const STANDARD: usize = 0x32;
pub const ALPHABETS: usize = 0x34;
pub const EXTENSION: usize = 0x36;
/// Inform writes its version here, and ZILF the name of its assembler.
pub const COMPILER: usize = 0x3C;

/// In the extension table, by words.
pub const UNICODE_TABLE_WORD: usize = 3;

/// Of [`FLAGS_1`], up to version 3.
pub mod early {
    pub const SHOWS_TIME: u8 = 0x02;
    pub const NO_STATUS_LINE: u8 = 0x10;
    pub const SPLITS_SCREEN: u8 = 0x20;
    pub const VARIABLE_PITCH: u8 = 0x40;
}

/// Of [`FLAGS_1`], from version 4.
pub mod late {
    pub const COLOURS: u8 = 0x01;
    pub const PICTURES: u8 = 0x02;
    pub const BOLD: u8 = 0x04;
    pub const ITALIC: u8 = 0x08;
    pub const FIXED_PITCH: u8 = 0x10;
    pub const TIMED_INPUT: u8 = 0x80;
}

/// Of [`FLAGS_2`].
pub mod wants {
    pub const TRANSCRIPT: u8 = 0x01;
    pub const FIXED_PITCH: u8 = 0x02;
    pub const FONT_3: u8 = 0x08;
    pub const MOUSE: u8 = 0x20;
    pub const SOUND: u8 = 0x80;
}
