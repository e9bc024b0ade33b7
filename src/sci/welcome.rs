//! What the core shows with no content: a game that only says how to get a real one.

use crate::charset::Charset;
use crate::sci::game::instruction::{CALLK, JMP, LOFSS, PUSHI};
use crate::sci::game::script::OBJECT_MARK;
use crate::sci::game::{Game, Kind, OpenError, Version};
use crate::sci::kernel::table::Kernel;
use crate::screen::font::Font;
use crate::screen::rect::CELL_HEIGHT;

const TEXT: &str = "\
SCI (experimental)

This core plays games for Sierra's SCI0 and SCI1.1. None is built in.

Choose Load Content, and open a game's RESOURCE.MAP, or a zip with the game in it.

Free ones are listed at sciprogramming.com.\0";
const PLAY: u16 = 42;
/// Where the game object lies, after the exports' block, and where its code does.
const OBJECT: u16 = 20;
const CODE: u16 = 40;

fn bytes_of(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn block(kind: u16, body: &[u8]) -> Vec<u8> {
    [&bytes_of(&[kind, body.len() as u16 + 4]), body].concat()
}

fn instruction(kind: u8, operand: u16) -> Vec<u8> {
    [&[kind << 1][..], &operand.to_le_bytes()].concat()
}

/// Its arguments have been pushed.
fn call(kernel: Kernel, count: u8) -> Vec<u8> {
    let number = (0..=u8::MAX).find(|&number| Kernel::numbered(Version::Sci0, number.into()) == Some(kernel));
    vec![CALLK << 1 | 1, number.unwrap_or(0), 2 * count]
}

/// It shows the text, which follows the code, and waits for ever.
fn script() -> Vec<u8> {
    /// At a place, in white, and so wide.
    const SETTINGS: [u16; 7] = [100, 16, 24, 102, 15, 106, 288];
    let push = |value| instruction(PUSHI, value);
    let waiting = [push(1), push(60), call(Kernel::Wait, 1)].concat();
    let back = instruction(JMP, (waiting.len() as u16 + 3).wrapping_neg());
    let count = 1 + SETTINGS.len() as u8;
    let rest = [SETTINGS.map(push).concat(), call(Kernel::Display, count), waiting, back].concat();
    let code = [push(count.into()), instruction(LOFSS, rest.len() as u16), rest, TEXT.into()].concat();
    let exports = block(7, &bytes_of(&[1, OBJECT]));
    let object = block(1, &bytes_of(&[OBJECT_MARK, 0, 0, 4, 0, u16::MAX, 0, 0, 1, PLAY, 0, CODE]));
    [exports, object, block(2, &code), bytes_of(&[0])].concat()
}

fn font() -> Vec<u8> {
    const COUNT: u16 = 128;
    const GLYPH_SIZE: u16 = 2 + CELL_HEIGHT as u16;
    let offsets: Vec<_> = (0..COUNT).map(|character| 6 + 2 * COUNT + character * GLYPH_SIZE).collect();
    let mut font = [bytes_of(&[0, COUNT, CELL_HEIGHT as u16 + 3]), bytes_of(&offsets)].concat();
    for rows in Font::built_in(Charset::Western).rows.chunks(CELL_HEIGHT).take(COUNT.into()) {
        font.extend([8, CELL_HEIGHT as u8].iter().chain(rows));
    }
    font
}

pub fn game() -> Result<Game, OpenError> {
    let loose = |kind: Kind, body: Vec<u8>| {
        (kind.file_name(Version::Sci0, 0), [&kind.file_header()[..], &body].concat())
    };
    Game::from_files([
        ("resource.map".into(), vec![0xFF; 6]),
        loose(Kind::Script, script()),
        loose(Kind::Font, font()),
    ])
}
