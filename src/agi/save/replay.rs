//! The replay log: what a restore must load and draw again to rebuild the room.

use crate::agi::game::Kind;
use crate::agi::state::{Globals, Loaded, MAX_REPLAY_PAIRS, Memory, flag};

/// The first byte of each pair in the log.
mod kind {
    pub const LOAD_LOGIC: u8 = 0;
    pub const LOAD_VIEW: u8 = 1;
    pub const LOAD_PICTURE: u8 = 2;
    pub const LOAD_SOUND: u8 = 3;
    pub const DRAW_PICTURE: u8 = 4;
    /// Three more pairs follow, with its operands.
    pub const ADD_TO_PICTURE: u8 = 5;
    pub const DISCARD_PICTURE: u8 = 6;
    pub const DISCARD_VIEW: u8 = 7;
    pub const OVERLAY_PICTURE: u8 = 8;
}

/// The operands of `add.to.pic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Addition {
    pub view: u8,
    pub loop_number: u8,
    pub cel: u8,
    pub x: u8,
    pub y: u8,
    /// The margin in the high half, the priority in the low.
    pub priorities: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    LoadLogic(u8),
    LoadView(u8),
    LoadPicture(u8),
    LoadSound(u8),
    DrawPicture(u8),
    AddToPicture(Addition),
    DiscardPicture(u8),
    DiscardView(u8),
    OverlayPicture(u8),
}

impl Step {
    /// The resource without which it stops the game. A game can do without a sound.
    pub fn needs(self) -> Option<(Kind, u8)> {
        match self {
            Self::LoadLogic(number) => Some((Kind::Logic, number)),
            Self::LoadView(view) | Self::AddToPicture(Addition { view, .. }) => Some((Kind::View, view)),
            Self::LoadPicture(number) | Self::DrawPicture(number) | Self::OverlayPicture(number) => {
                Some((Kind::Picture, number))
            }
            Self::LoadSound(_) | Self::DiscardPicture(_) | Self::DiscardView(_) => None,
        }
    }
}

/// Adds a step, unless the game has turned recording off. Where the original stopped with a full
/// log, this one grows.
pub fn record(step: Step, memory: &Memory, globals: &mut Globals, loaded: &mut Loaded) {
    let pairs: &[[u8; 2]] = match step {
        Step::LoadLogic(number) => &[[kind::LOAD_LOGIC, number]],
        Step::LoadView(number) => &[[kind::LOAD_VIEW, number]],
        Step::LoadPicture(number) => &[[kind::LOAD_PICTURE, number]],
        Step::LoadSound(number) => &[[kind::LOAD_SOUND, number]],
        Step::DrawPicture(number) => &[[kind::DRAW_PICTURE, number]],
        Step::AddToPicture(Addition { view, loop_number, cel, x, y, priorities }) => {
            &[[kind::ADD_TO_PICTURE, 0], [view, loop_number], [cel, x], [y, priorities]]
        }
        Step::DiscardPicture(number) => &[[kind::DISCARD_PICTURE, number]],
        Step::DiscardView(number) => &[[kind::DISCARD_VIEW, number]],
        Step::OverlayPicture(number) => &[[kind::OVERLAY_PICTURE, number]],
    };
    let start = usize::from(globals.replay_length);
    let end = start + pairs.len();
    if memory.flags.get(flag::NO_RECORDING) || end > MAX_REPLAY_PAIRS {
        return;
    }
    // A logic that is loaded again and again is no reason to grow.
    let must_grow = end > usize::from(globals.replay_capacity);
    if must_grow && matches!(step, Step::LoadLogic(_)) && loaded.replay[..start].contains(&pairs[0]) {
        return;
    }
    loaded.replay[start..end].copy_from_slice(pairs);
    globals.replay_length.set(end as u16);
    globals.replay_capacity = globals.replay_capacity.max(globals.replay_length);
}

/// Takes the first step off a log. Unknown kinds are passed over.
pub fn take_step(pairs: &mut &[[u8; 2]]) -> Option<Step> {
    loop {
        let &[kind, number] = pairs.split_off_first()?;
        let step = match kind {
            kind::LOAD_LOGIC => Step::LoadLogic(number),
            kind::LOAD_VIEW => Step::LoadView(number),
            kind::LOAD_PICTURE => Step::LoadPicture(number),
            kind::LOAD_SOUND => Step::LoadSound(number),
            kind::DRAW_PICTURE => Step::DrawPicture(number),
            kind::ADD_TO_PICTURE => {
                let (&[[view, loop_number], [cel, x], [y, priorities]], rest) = pairs.split_first_chunk()?;
                *pairs = rest;
                Step::AddToPicture(Addition { view, loop_number, cel, x, y, priorities })
            }
            kind::DISCARD_PICTURE => Step::DiscardPicture(number),
            kind::DISCARD_VIEW => Step::DiscardView(number),
            kind::OVERLAY_PICTURE => Step::OverlayPicture(number),
            _ => continue,
        };
        return Some(step);
    }
}

pub fn steps(mut pairs: &[[u8; 2]]) -> impl Iterator<Item = Step> {
    std::iter::from_fn(move || take_step(&mut pairs))
}
