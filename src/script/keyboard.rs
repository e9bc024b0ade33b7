//! Playing with a keyboard alone.

use super::run::{Hands, Run};
use super::situation::typed_text;
use crate::agi::state::{SIERRA_QUEUE, key, var};
use crate::engine::direction;
use crate::engine::input::KeyEvent;
use crate::engine::key_code::DIRECTION_KEYS;
use crate::script_text::key_events::{character_key, key_down, key_up, released};

/// A box that opens meanwhile throws keys away, so a line can take several bursts of them.
const MAX_BURSTS: usize = 20;

pub struct KeyboardHands;

impl Hands for KeyboardHands {
    fn enter_line(&self, run: &mut Run, line: &str) -> Result<(), String> {
        let wanted = run.encode(line);
        let mut typed = Vec::new();
        for _ in 0..MAX_BURSTS {
            typed = typed_text(run.state()).unwrap_or_default().to_vec();
            if typed == wanted {
                return self.press_key(run, key_down(key::ENTER));
            }
            let correct = typed.iter().zip(&wanted).take_while(|(typed, wanted)| typed == wanted).count();
            let erasing = std::iter::repeat_n(key_down(key::BACKSPACE), typed.len() - correct);
            let missing = line.chars().skip(correct).map(character_key);
            for key in erasing.chain(missing).take(SIERRA_QUEUE) {
                run.input.keys.extend([key, released(key)]);
            }
            run.frame();
            run.wait_to_type()?;
        }
        let taken: String = run.machine.game.charset.chars(&typed).collect();
        Err(format!("the game took only {taken:?} of the line"))
    }

    fn press_key(&self, run: &mut Run, key: KeyEvent) -> Result<(), String> {
        for event in [key, released(key)] {
            run.input.keys.push(event);
            run.frame();
        }
        Ok(())
    }

    /// The key stays down while ego walks, as games that use `hold.key` need.
    fn steer(&self, run: &mut Run, direction: u8) {
        let stopping = direction == direction::NONE;
        let turning = run.state().memory[var::EGO_DIRECTION] != direction;
        if turning || stopping {
            release_held_key(run);
        }
        if turning {
            let code = DIRECTION_KEYS[usize::from(direction)];
            run.input.keys.push(key_down(code));
            if stopping {
                run.input.keys.push(key_up(code));
            } else {
                run.held_key = Some(code);
            }
        }
    }
}

fn release_held_key(run: &mut Run) {
    if let Some(code) = run.held_key {
        run.input.keys.push(key_up(code));
        run.held_key = None;
    }
}
