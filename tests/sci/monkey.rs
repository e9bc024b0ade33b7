//! Input that follows no plan.

use agi_libretro::sci::{Input, Machine};
use agi_libretro::{Buttons, KeyEvent};

/// Two pads, a mouse and a keyboard that do anything.
pub fn random_play(frames: usize) -> Vec<Input> {
    const LINES: [&str; 4] = ["look\r", "take lamp\r", "enter cellar\r", "\r"];
    /// F2, F5, F7, Escape and the arrows.
    const KEYS: [u16; 8] = [283, 286, 288, 27, 273, 274, 275, 276];
    let mut dice = 1988_u32;
    let mut roll = |sides: usize| {
        dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (dice >> 16) as usize % sides
    };
    let key =
        |character| if character == '\r' { KeyEvent::new(13, true) } else { KeyEvent::typed(character) };
    let mut input = Input::default();
    let frame = |_| {
        input.keys.clear();
        input.pads = Default::default();
        input.pointer.buttons = [false; 3];
        match roll(60) {
            0 => input.keys.extend(LINES[roll(LINES.len())].chars().map(key)),
            1 | 2 => input.keys.push(KeyEvent::new(KEYS[roll(KEYS.len())], true)),
            3..=5 => input.pads[roll(2)].buttons = Buttons::from_bits_truncate(1 << roll(14)),
            6..=9 => input.pads[0].buttons = [Buttons::A, Buttons::B][roll(2)],
            10 => input.pointer.position = Machine::pointer_position([roll(320) as i32, roll(200) as i32]),
            11 => input.pointer.buttons[0] = true,
            _ => {}
        }
        input.clone()
    };
    (0..frames).map(frame).collect()
}
