//! Playing with the first gamepad alone: by the word picker, the on-screen keyboard and the D-pad.

use super::run::{Hands, Run, typed_text};
use crate::agi::planning;
use crate::agi::state::{Modal, key};
use crate::engine::input::{Buttons, KeyEvent};

pub struct Gamepad;

/// A direction that is being walked stays held through A, as it does on a keyboard through Enter.
fn tap(run: &mut Run, presses: &[Buttons]) {
    if presses != [Buttons::A] {
        run.input.pads[0].buttons = Buttons::empty();
    }
    for &button in presses {
        run.input.pads[0].buttons |= button;
        run.frames(1);
        run.input.pads[0].buttons -= button;
        run.frames(1);
    }
}

fn type_key(run: &mut Run, key: u16) -> Result<(), String> {
    let presses = planning::letter(run.machine, key).ok_or("the on-screen keyboard lacks a key")?;
    tap(run, &presses);
    Ok(())
}

impl Hands for Gamepad {
    fn enter_line(&self, run: &mut Run, line: &str) -> Result<(), String> {
        let charset = run.machine.game.charset;
        let line: Vec<_> = line.chars().filter_map(|character| charset.encode(character)).collect();
        if run.state().dialog.modal == Modal::None
            && let Some(presses) = planning::command(run.machine, &line)
        {
            tap(run, &presses);
            return Ok(());
        }
        let erasing = vec![key::BACKSPACE; typed_text(run.state()).map_or(0, <[u8]>::len)];
        let mut keys = erasing.into_iter().chain(line.into_iter().map(u16::from)).chain([key::ENTER]);
        keys.try_for_each(|key| type_key(run, key))
    }

    fn press_key(&self, run: &mut Run, key: KeyEvent) -> Result<(), String> {
        let presses = planning::key(run.machine, &key).ok_or("a gamepad cannot press that key here")?;
        tap(run, &presses);
        Ok(())
    }

    fn steer(&self, run: &mut Run, way: u8) {
        let held = &mut run.input.pads[0].buttons;
        *held = (*held - Buttons::D_PAD) | Buttons::towards(way);
    }
}
