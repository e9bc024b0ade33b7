//! Playing with the first gamepad alone: by the word picker, the on-screen keyboard and the D-pad.

use super::run::{Hands, Run};
use super::situation::typed_text;
use crate::agi::planning::{self, Wording};
use crate::agi::state::{Modal, key};
use crate::engine::input::{Buttons, KeyEvent};

pub struct GamepadHands;

impl Hands for GamepadHands {
    fn enter_line(&self, run: &mut Run, line: &str) -> Result<(), String> {
        let line = run.encode(line);
        if run.state().dialog.modal == Modal::None
            && let Some(plan) = planning::command(run.machine, &line, Wording::Whole)
        {
            tap(run, &plan.presses);
            return Ok(());
        }
        spell_line(run, &line)
    }

    fn press_key(&self, run: &mut Run, key: KeyEvent) -> Result<(), String> {
        let presses = planning::key(run.machine, &key).ok_or("a gamepad cannot press that key here")?;
        tap(run, &presses);
        Ok(())
    }

    fn steer(&self, run: &mut Run, direction: u8) {
        run.buttons().remove(Buttons::D_PAD);
        run.buttons().insert(Buttons::towards(direction));
    }
}

/// Enters a line on the on-screen keyboard, in place of whatever has been typed.
fn spell_line(run: &mut Run, line: &[u8]) -> Result<(), String> {
    let typed = typed_text(run.state()).unwrap_or_default().len();
    for _ in 0..typed {
        type_key(run, key::BACKSPACE)?;
    }
    for &character in line {
        type_key(run, character.into())?;
    }
    type_key(run, key::ENTER)
}

fn type_key(run: &mut Run, key: u16) -> Result<(), String> {
    let presses = planning::letter(run.machine, key).ok_or("the on-screen keyboard lacks a key")?;
    tap(run, &presses);
    Ok(())
}

/// Presses and releases each button in turn.
fn tap(run: &mut Run, presses: &[Buttons]) {
    // A direction that is being walked stays held through A, as it does on a keyboard through Enter.
    if presses != [Buttons::A] {
        *run.buttons() = Buttons::empty();
    }
    for &button in presses {
        run.buttons().insert(button);
        run.frame();
        run.buttons().remove(button);
        run.frame();
    }
}
