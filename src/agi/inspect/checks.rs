//! What is wrong inside one resource. Each answer is worded to follow its name, such as "view 3".

use crate::agi::game::bytecode::{Instruction, instructions};
use crate::agi::game::logic::Logic;
use crate::agi::game::picture::command;
use crate::agi::game::view::ViewResource;
use crate::agi::game::{Extensions, Game, HEIGHT, WIDTH, is_raw_picture, word_at};

const NO_END: &str = "has no end mark, and may be cut short";
/// Cels may share their rows, so a few bytes can stand for more than is worth reading.
const MOST_CELS: usize = 2000;

/// A sound starts with the 16-bit offset of each voice's notes.
const VOICES: usize = 4;
/// A note starts with its 16-bit length.
const NOTE_SIZE: usize = 5;
/// The length that ends a voice.
const END_OF_VOICE: usize = 0xFFFF;

pub fn bad_bytecode(game: &Game, logic: &Logic) -> Option<String> {
    let code = logic.code();
    let all: Vec<_> = instructions(code, game.dialect(game.version())).collect();
    if let Some(&(at, Instruction::Invalid)) = all.last() {
        let byte = code[at];
        return Some(format!("has bad bytecode: 0x{byte:02X} at offset {at} starts no whole instruction"));
    }
    let starts_instruction = |offset| all.binary_search_by_key(&offset, |&(at, _)| at).is_ok();
    for &(at, instruction) in &all {
        if let Instruction::Then(to) | Instruction::Goto(to) = instruction
            && to != code.len()
            && !starts_instruction(to)
        {
            return Some(format!("has bad bytecode: the jump at offset {at} leads to no instruction"));
        }
    }
    None
}

pub fn bad_picture(game: &Game, bytes: &[u8]) -> Option<String> {
    if game.extensions.contains(Extensions::PICTURES_256) && is_raw_picture(bytes) {
        return None;
    }
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            command::END => return None,
            // These three take any byte as their operand.
            command::VISUAL_ON | command::PRIORITY_ON | command::SET_PEN => at += 2,
            _ => at += 1,
        }
    }
    Some(NO_END.into())
}

pub fn bad_view(view: ViewResource) -> Option<String> {
    let cels_of = |loop_number| (0..view.cel_count(loop_number)).map(move |cel| (loop_number, cel));
    let mut bad_cels = Vec::new();
    for (loop_number, cel) in (0..view.loop_count()).flat_map(cels_of).take(MOST_CELS) {
        if let Some(problem) = bad_cel(view, loop_number, cel) {
            bad_cels.push(format!("loop {loop_number}, cel {cel} {problem}"));
        }
    }
    match bad_cels.as_slice() {
        [only] => Some(format!("has a bad cel: {only}")),
        [first, ..] => Some(format!("has {} bad cels: {first}", bad_cels.len())),
        [] => {
            let empty_loop = (0..view.loop_count()).find(|&number| view.cel_count(number) == 0)?;
            Some(format!("has no cels in loop {empty_loop}"))
        }
    }
}

fn bad_cel(view: ViewResource, loop_number: u8, number: u8) -> Option<&'static str> {
    let Some(cel) = view.cel(loop_number, number) else { return Some("lies outside the resource") };
    if usize::from(cel.width) > WIDTH || usize::from(cel.height) > HEIGHT {
        return Some("is larger than the picture");
    }
    if !cel.is_whole() {
        return Some("is cut short");
    }
    None
}

pub fn bad_sound(bytes: &[u8]) -> Option<String> {
    (0..VOICES).find_map(|voice| bad_voice(bytes, voice))
}

fn bad_voice(sound: &[u8], voice: usize) -> Option<String> {
    let start = word_at(sound, voice * size_of::<u16>()).unwrap_or(sound.len());
    let notes = sound.get(start..).unwrap_or_default();
    for note in notes.chunks(NOTE_SIZE) {
        match word_at(note, 0) {
            Some(END_OF_VOICE) => return None,
            Some(0) => {
                return Some(format!("has a note of length 0 in voice {voice}, which lasts 18 minutes"));
            }
            _ => {}
        }
    }
    // The first voice is the only one that every sound has.
    (voice == 0).then(|| NO_END.into())
}
