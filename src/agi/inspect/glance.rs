//! What a game is doing, as one who watched it would tell.

use crate::agi::state::{Modal, ObjectFlags, Phase, State, var};

/// What a game is doing after a frame.
#[derive(Clone, Copy, Debug)]
pub struct Glance {
    /// Variable 0.
    pub room: u8,
    /// The picture that was drawn last, unless the screen shows only text.
    pub picture: Option<u8>,
    /// A box or a menu lies over the screen.
    pub is_covered: bool,
    /// What it cannot go on without.
    pub awaited: Awaited,
    /// Ego is on the screen, and the player steers it.
    pub can_walk: bool,
    /// The input line is open.
    pub can_type: bool,
    /// The status line shows.
    pub has_status_line: bool,
    /// What the frame cost, in units of about an instruction.
    pub work: u32,
}

/// What a game cannot go on without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// Its logic runs, or soon will.
    Nothing,
    /// Enter, in a box.
    Reply,
    /// Escape, in a menu or a list.
    Escape,
    /// A line of text or a number.
    Answer,
    /// It has quit, or met a fault.
    Restart,
}

impl Glance {
    pub(crate) fn of(state: &State, work: u32) -> Self {
        let State { globals, display, dialog, .. } = state;
        let awaited = match dialog.modal {
            _ if matches!(state.cycle.phase, Phase::Faulted | Phase::Ended) => Awaited::Restart,
            Modal::None | Modal::Shake | Modal::Hold => Awaited::Nothing,
            Modal::Message | Modal::Pause | Modal::Preview => Awaited::Reply,
            Modal::StringPrompt | Modal::NumberPrompt | Modal::InputBox => Awaited::Answer,
            _ => Awaited::Escape,
        };
        let is_ego_shown = state.ego().has(ObjectFlags::SHOWN);
        Self {
            room: state.memory[var::ROOM],
            picture: (!display.text_mode).then_some(globals.picture.get() as u8),
            is_covered: display.window_open || matches!(awaited, Awaited::Escape | Awaited::Restart),
            awaited,
            can_walk: is_ego_shown && globals.player_control.is_on(),
            can_type: globals.input_on.is_on(),
            has_status_line: globals.status_on.is_on(),
            work,
        }
    }
}
