//! Playing with a keyboard alone, by events such as a frontend sends.

use super::run::{Hands, Run, typed_text};
use crate::agi::state::{SIERRA_QUEUE, key, var};
use crate::engine::input::KeyEvent;
use crate::engine::{direction, key_code};

/// By direction. The middle of the keypad stops ego.
const DIRECTION_KEYS: [u16; 9] = {
    use key_code::*;
    [KEYPAD_0 + 5, UP, PAGE_UP, RIGHT, PAGE_DOWN, DOWN, END, LEFT, HOME]
};
/// A box that opens meanwhile throws keys away, so a line can take several bursts of them.
const MAX_BURSTS: usize = 20;

pub struct Keyboard;

pub fn character_key(character: char) -> KeyEvent {
    let code = if character.is_ascii() { character.to_ascii_lowercase() as u16 } else { 0 };
    KeyEvent { code, ..KeyEvent::typed(character) }
}

fn released(key: KeyEvent) -> KeyEvent {
    KeyEvent { down: false, character: None, ..key }
}

impl Hands for Keyboard {
    fn enter_line(&self, run: &mut Run, line: &str) -> Result<(), String> {
        let charset = run.machine.game.charset;
        let wanted: Vec<_> = line.chars().filter_map(|character| charset.encode(character)).collect();
        let mut typed = Vec::new();
        for _ in 0..MAX_BURSTS {
            typed = typed_text(run.state()).unwrap_or_default().to_vec();
            if typed == wanted {
                return self.press_key(run, KeyEvent::new(key::ENTER, true));
            }
            let right = typed.iter().zip(&wanted).take_while(|(typed, wanted)| typed == wanted).count();
            let erasing = (right..typed.len()).map(|_| KeyEvent::new(key::BACKSPACE, true));
            let keys = erasing.chain(line.chars().skip(right).map(character_key)).take(SIERRA_QUEUE);
            run.input.keys.extend(keys.flat_map(|key| [key, released(key)]));
            run.frames(1);
            run.wait_to_type()?;
        }
        Err(format!("the game took only {:?} of the line", charset.chars(&typed).collect::<String>()))
    }

    fn press_key(&self, run: &mut Run, key: KeyEvent) -> Result<(), String> {
        for event in [key, released(key)] {
            run.input.keys.push(event);
            run.frames(1);
        }
        Ok(())
    }

    /// The key stays down while ego walks, as games that use `hold.key` need.
    fn steer(&self, run: &mut Run, direction: u8) {
        let (key, stopping) = (DIRECTION_KEYS[usize::from(direction)], direction == direction::NONE);
        let turning = run.state().memory[var::EGO_DIRECTION] != direction;
        if turning || stopping {
            run.input.keys.extend(run.held_key.take().map(|held| KeyEvent::new(held, false)));
        }
        if turning {
            run.input.keys.push(KeyEvent::new(key, true));
            run.input.keys.extend(stopping.then(|| KeyEvent::new(key, false)));
            run.held_key = (!stopping).then_some(key);
        }
    }
}
