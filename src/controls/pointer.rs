//! The mouse and the touch screen.

use super::Pointer;
use crate::state::Mouse;

const SIZE: [i32; 2] = [320, 200];

/// Follows the pointer's position and buttons.
pub fn track(pointer: &Pointer, mouse: &mut Mouse) {
    let button = pointer.buttons.iter().position(|&down| down).map_or(0, |place| place as u8 + 1);
    let pressed = button != 0 && button != mouse.button;
    let reported = pointer.position.map(Into::into);
    let absolute =
        std::mem::replace(&mut mouse.reported, reported) != reported || pressed && pointer.position != [0; 2];
    // A pointer that is off the screen, or a lifted finger, reads as the lowest value.
    if !pointer.position.contains(&i16::MIN) {
        let now = [i32::from(mouse.x.get()), i32::from(mouse.y)];
        let [x, y] = std::array::from_fn(|axis| {
            let scaled = (i32::from(pointer.position[axis]) + 0x8000) * SIZE[axis] / 0x1_0000;
            if absolute { scaled } else { now[axis] + i32::from(pointer.motion[axis]) }
                .clamp(0, SIZE[axis] - 1)
        });
        (mouse.x, mouse.y) = ((x as u16).into(), y as u8);
    }
    if pressed {
        mouse.clicked = button;
    }
    mouse.spent &= button == mouse.button;
    mouse.button = button;
}
