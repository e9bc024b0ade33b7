//! Carrying out each kind of step.

use super::condition::Condition;
use super::exact::{self, middle_of_pixel};
use super::run::Run;
use super::situation::box_is_open;
use super::step::{ClickButton, ScriptStep};
use super::walk::walk;
use crate::agi::state::Modal;
use crate::engine::input::{Buttons, KeyEvent};
use crate::script_text::key_events::character_key;

/// Long enough for a game that polls the mouse at its usual speed.
const CLICK_FRAMES: u32 = 6;

pub fn perform(run: &mut Run, step: &ScriptStep) -> Result<(), String> {
    run.begin_line();
    if !matches!(step, ScriptStep::At { .. }) {
        run.deliver_input();
    }
    match *step {
        ScriptStep::Type(ref line) => type_line(run, line)?,
        ScriptStep::Text(ref text) => type_text(run, text)?,
        ScriptStep::Key { key, times } => {
            for _ in 0..times {
                press_key(run, key)?;
            }
        }
        ScriptStep::Press { buttons, times } => {
            for _ in 0..times {
                hold(run, buttons, 1);
            }
        }
        ScriptStep::Hold { buttons, frames } => hold(run, buttons, frames),
        ScriptStep::Click { button, is_finger, x, y } => {
            run.input.pointer.is_finger = is_finger;
            click(run, button, x, y);
        }
        ScriptStep::Walk(goal) => walk(run, goal)?,
        ScriptStep::Dismiss => dismiss(run)?,
        ScriptStep::Wait { frames } => run.frames(frames),
        ScriptStep::WaitUntil(ref condition) => wait_until(run, condition)?,
        ScriptStep::Expect(ref condition) => expect(run, condition)?,
        ScriptStep::Screenshot(ref name) => run.screenshot(name),
        ScriptStep::At { frame, ref input } => exact::give(run, frame, input)?,
    }
    Ok(())
}

fn type_line(run: &mut Run, line: &str) -> Result<(), String> {
    run.check_characters(line)?;
    run.wait_to_type()?;
    run.hands.enter_line(run, line)?;
    run.settle();
    Ok(())
}

fn type_text(run: &mut Run, text: &str) -> Result<(), String> {
    run.check_characters(text)?;
    for character in text.chars() {
        press_key(run, character_key(character))?;
    }
    Ok(())
}

fn press_key(run: &mut Run, key: KeyEvent) -> Result<(), String> {
    run.hands.press_key(run, key)?;
    run.settle();
    Ok(())
}

/// Holds the first pad's buttons, and lets them go.
fn hold(run: &mut Run, buttons: Buttons, frames: u32) {
    *run.buttons() = buttons;
    run.frames(frames);
    *run.buttons() = Buttons::empty();
    run.frame();
    run.settle();
}

fn click(run: &mut Run, button: ClickButton, x: u32, y: u32) {
    run.input.pointer.position = middle_of_pixel(x, y);
    run.input.pointer.buttons[button as usize] = true;
    run.frames(CLICK_FRAMES);
    run.input.pointer.buttons[button as usize] = false;
    run.frames(CLICK_FRAMES);
    run.settle();
}

fn dismiss(run: &mut Run) -> Result<(), String> {
    while box_is_open(run.state()) || run.state().dialog.modal == Modal::Shake {
        run.play_on("the last box closed")?;
    }
    Ok(())
}

fn wait_until(run: &mut Run, condition: &Condition) -> Result<(), String> {
    while let Some(actual) = condition.failure(run.machine)? {
        run.play_on(&condition.text).map_err(|why| format!("{why}; {actual}"))?;
    }
    Ok(())
}

fn expect(run: &Run, condition: &Condition) -> Result<(), String> {
    match condition.failure(run.machine)? {
        Some(actual) => Err(format!("expected {}, but {actual}", condition.text)),
        None => Ok(()),
    }
}
