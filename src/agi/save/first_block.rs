//! How each interpreter version lays out a save's first block: the game's ID, the variables, the flags,
//! and then some stretches of [`Globals`].

use std::mem::offset_of;
use std::ops::Range;

use crate::agi::game::profile::GlobalsLayout;
use crate::agi::state::{Globals, KeyMap, Memory, STRING_SIZE};

pub const SIGNATURE_SIZE: usize = 7;
/// The signature, the variables and the flags.
pub const SCALARS_SIZE: usize = SIGNATURE_SIZE + offset_of!(Memory, item_rooms);

macro_rules! at {
    ($field:ident) => {
        offset_of!(Globals, $field)
    };
}

const AFTER_TWELVE_STRINGS: usize = at!(strings) + 12 * STRING_SIZE;
const AFTER_EARLY_KEY_MAPS: usize = at!(key_maps) + 39 * size_of::<KeyMap>();

const EARLY: &[Range<usize>] = &[
    0..at!(horizon),
    at!(early_display_mode)..at!(early_direction),
    at!(horizon)..at!(blocking),
    at!(early_direction)..at!(stray_slot),
    at!(blocking)..AFTER_EARLY_KEY_MAPS,
    at!(padding)..AFTER_TWELVE_STRINGS,
    at!(foreground)..at!(replay_mark),
];
const NO_CHECKPOINT: Range<usize> = 0..at!(replay_mark);
const USUAL: Range<usize> = 0..at!(menu_gate);
const WITH_GATES: Range<usize> = 0..at!(signature);
const TWELVE_STRINGS: &[Range<usize>] = &[0..AFTER_TWELVE_STRINGS, at!(foreground)..at!(signature)];

/// In order.
pub fn stretches(layout: GlobalsLayout) -> &'static [Range<usize>] {
    match layout {
        GlobalsLayout::Early => EARLY,
        GlobalsLayout::NoCheckpoint => &[NO_CHECKPOINT],
        GlobalsLayout::Usual => &[USUAL],
        GlobalsLayout::WithGates => &[WITH_GATES],
        GlobalsLayout::TwelveStrings => TWELVE_STRINGS,
    }
}

pub fn size(layout: GlobalsLayout) -> usize {
    SCALARS_SIZE + stretches(layout).iter().map(Range::len).sum::<usize>()
}

/// No two have the same size.
pub fn layout_of_size(block_size: usize) -> Option<GlobalsLayout> {
    use GlobalsLayout::*;
    [Early, NoCheckpoint, Usual, WithGates, TwelveStrings]
        .into_iter()
        .find(|&layout| size(layout) == block_size)
}
