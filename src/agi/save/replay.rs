//! The replay log: what a restore must load and draw again to rebuild the room.

use crate::agi::state::{Globals, Loaded, MAX_REPLAY_PAIRS, Memory, flag};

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

/// Adds a step, unless the game has turned recording off. Where the original stopped with a full
/// log, this one grows.
pub fn record(step: Step, memory: &Memory, globals: &mut Globals, loaded: &mut Loaded) {
    let pairs: &[[u8; 2]] = match step {
        Step::LoadLogic(number) => &[[0, number]],
        Step::LoadView(number) => &[[1, number]],
        Step::LoadPicture(number) => &[[2, number]],
        Step::LoadSound(number) => &[[3, number]],
        Step::DrawPicture(number) => &[[4, number]],
        Step::AddToPicture(it) => &[[5, 0], [it.view, it.loop_number], [it.cel, it.x], [it.y, it.priorities]],
        Step::DiscardPicture(number) => &[[6, number]],
        Step::DiscardView(number) => &[[7, number]],
        Step::OverlayPicture(number) => &[[8, number]],
    };
    let start = usize::from(globals.replay_length);
    let end = start + pairs.len();
    let repeated = || matches!(step, Step::LoadLogic(_)) && loaded.replay[..start].contains(&pairs[0]);
    if memory.flags.get(flag::NO_RECORDING)
        || end > MAX_REPLAY_PAIRS
        || end > usize::from(globals.replay_capacity) && repeated()
    {
        return;
    }
    loaded.replay[start..end].copy_from_slice(pairs);
    globals.replay_length.set(end as u16);
    globals.replay_capacity = globals.replay_capacity.max(globals.replay_length);
}

/// The steps of a log. Unknown kinds are passed over.
pub fn steps(mut pairs: &[[u8; 2]]) -> impl Iterator<Item = Step> {
    let next = move || {
        let &[kind, number] = pairs.split_off_first()?;
        Some(Some(match kind {
            0 => Step::LoadLogic(number),
            1 => Step::LoadView(number),
            2 => Step::LoadPicture(number),
            3 => Step::LoadSound(number),
            4 => Step::DrawPicture(number),
            5 => {
                let &[[view, loop_number], [cel, x], [y, priorities]] = pairs.split_off(..3)? else {
                    return None;
                };
                Step::AddToPicture(Addition { view, loop_number, cel, x, y, priorities })
            }
            6 => Step::DiscardPicture(number),
            7 => Step::DiscardView(number),
            8 => Step::OverlayPicture(number),
            _ => return Some(None),
        }))
    };
    std::iter::from_fn(next).flatten()
}
