//! What one line of a script asks for.

use super::condition::Condition;
use super::exact::ExactInput;
use super::route::RouteGoal;
use crate::engine::input::{Buttons, KeyEvent};

#[derive(Debug)]
pub enum ScriptStep {
    Type(String),
    Text(String),
    Key {
        key: KeyEvent,
        times: u32,
    },
    Press {
        buttons: Buttons,
        times: u32,
    },
    Hold {
        buttons: Buttons,
        frames: u32,
    },
    /// On a pixel of the screen.
    Click {
        button: ClickButton,
        is_finger: bool,
        x: u32,
        y: u32,
    },
    Walk(RouteGoal),
    Dismiss,
    Wait {
        frames: u32,
    },
    WaitUntil(Condition),
    Expect(Condition),
    Screenshot(String),
    At {
        frame: u32,
        input: ExactInput,
    },
}

/// Numbered by its place among a pointer's buttons.
#[derive(Clone, Copy, Debug)]
pub enum ClickButton {
    Left = 0,
    Right = 1,
    Middle = 2,
}
