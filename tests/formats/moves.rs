//! What a player does around a sample, at exact frames. It leans on nothing that a later release may
//! tune, such as how a script waits.

use agi_libretro::{Buttons, Input, KeyEvent};

use crate::common::ENTER;

/// Long enough for a game to take a key or a button, and to act on it.
const PAUSE: usize = 8;

#[derive(Clone, Copy)]
pub enum Move {
    Wait(usize),
    Key(u16),
    Text(&'static str),
    /// Text, and then Enter.
    Command(&'static str),
    Press(Buttons),
    /// For some frames, and with no release after them.
    Hold(Buttons, usize),
    /// The first pad's stick, for some frames.
    Lean([i16; 2], usize),
    /// At a place in libretro's units.
    Click([i16; 2]),
    Touch([i16; 2]),
}

fn frame_with(change: impl FnOnce(&mut Input)) -> Input {
    let mut input = Input::default();
    change(&mut input);
    input
}

impl Move {
    fn frames(self) -> Vec<Input> {
        let then_pause = |frames: Vec<Input>| [frames, Self::Wait(PAUSE).frames()].concat();
        match self {
            Self::Wait(frames) => vec![Input::default(); frames],
            Self::Key(code) => {
                let stroke = |down| frame_with(|input| input.keys.push(KeyEvent::new(code, down)));
                then_pause(vec![stroke(true), stroke(false)])
            }
            Self::Text(text) => {
                let stroke = |character| frame_with(|input| input.keys.push(KeyEvent::typed(character)));
                text.chars().map(stroke).collect()
            }
            Self::Command(text) => [Self::Text(text).frames(), Self::Key(ENTER).frames()].concat(),
            Self::Press(buttons) => then_pause(Self::Hold(buttons, 1).frames()),
            Self::Hold(buttons, frames) => vec![frame_with(|input| input.pads[0].buttons = buttons); frames],
            Self::Lean(stick, frames) => vec![frame_with(|input| input.pads[0].stick = stick); frames],
            Self::Click(position) => {
                let pointing = frame_with(|input| input.pointer.position = position);
                let mut pressing = pointing.clone();
                pressing.pointer.buttons[0] = true;
                vec![pressing.clone(), pressing, pointing]
            }
            Self::Touch(position) => {
                let mut frames = Self::Click(position).frames();
                for input in &mut frames {
                    input.pointer.is_finger = input.pointer.buttons[0];
                }
                then_pause(frames)
            }
        }
    }
}

/// The input of each frame.
pub fn frames(moves: &[Move]) -> Vec<Input> {
    moves.iter().flat_map(|step| step.frames()).collect()
}
