//! The gamepad: walking, confirming, cancelling, the menu and the inventory.

use super::{Buttons, Input, send};
use crate::state::{Event, EventKind, Modal, State, direction, key};

/// How far a stick must lean.
const DEAD_ZONE: i16 = 12_000;

fn held_direction(input: &Input) -> u8 {
    let axis = |less: Buttons, more: Buttons, stick: usize| {
        let lean = |pad: &super::Pad| {
            i32::from(pad.buttons.contains(more) || pad.stick[stick] > DEAD_ZONE)
                - i32::from(pad.buttons.contains(less) || pad.stick[stick] < -DEAD_ZONE)
        };
        input.pads.iter().map(lean).sum()
    };
    direction::of(axis(Buttons::LEFT, Buttons::RIGHT, 0), axis(Buttons::UP, Buttons::DOWN, 1))
}

pub fn update(input: &Input, state: &mut State) {
    let direction = held_direction(input);
    if std::mem::replace(&mut state.controls.direction, direction) != direction {
        match state.dialog.modal {
            Modal::None => send(state, Event::new(EventKind::Steer, direction)),
            _ if direction % 2 == 1 => send(state, Event::new(EventKind::Direction, direction)),
            _ => {}
        }
    }
    for (number, pad) in input.pads.iter().enumerate() {
        let before = std::mem::replace(&mut state.controls.buttons[number], pad.buttons.bits().into());
        let pressed = pad.buttons.difference(Buttons::from_bits_retain(before.get()));
        let keys = [
            (Buttons::A, key::ENTER),
            (Buttons::B, key::ESCAPE),
            (Buttons::START, key::ESCAPE),
            (Buttons::Y, key::TAB),
        ];
        keys.into_iter()
            .filter(|(button, _)| pressed.contains(*button))
            .for_each(|(_, key)| send(state, Event::key(key)));
    }
}
