//! What the core shows with no content: a story that only says how to get a real one.

use crate::zmachine::file::{OpenError, StoryFile, header};
use crate::zmachine::vm::opcodes::{none, variable};

const TEXT: &str = "\
Z-machine

This core plays text adventures: Zork and the rest of Infocom's, and thousands that have been written since. \
None is built in.

1. Get a story. Most are free, at ifarchive.org and ifdb.org. Zork I, II and III are at \
github.com/historicalsource.

2. Choose Load Content, and open its .z3, .z5, .z8 or .zblorb file, or a zip with one in it.

You can type, or play with only a pad or a finger. The core options have larger text, and a world for four \
players to share.
";

/// Where its tables lie, all empty, and where its code starts.
const TABLES: u16 = 0x40;
const CODE: u16 = 0x240;
/// The first bytes of the instructions that take any operands, and of those that take none.
const WITH_OPERANDS: u8 = 0xE0;
const WITH_NONE: u8 = 0xB0;
const ONE_SMALL_OPERAND: u8 = 0x7F;

pub fn story() -> Result<StoryFile, OpenError> {
    let mut bytes = vec![0; CODE.into()];
    bytes[header::VERSION] = 5;
    let addresses = [
        (header::OBJECTS, TABLES),
        (header::GLOBALS, TABLES),
        (header::DICTIONARY, TABLES),
        (header::STATIC_MEMORY, CODE),
        (header::FIRST_INSTRUCTION, CODE),
    ];
    for (field, address) in addresses {
        bytes[field..field + 2].copy_from_slice(&address.to_be_bytes());
    }
    for character in TEXT.replace('\n', "\r").bytes() {
        bytes.extend([WITH_OPERANDS | variable::PRINT_CHAR, ONE_SMALL_OPERAND, character]);
    }
    bytes.push(WITH_NONE | none::QUIT);
    StoryFile::from_bytes(&bytes)
}
