//! Sierra's save file: a description, then five blocks, each after its 16-bit length.
//!
//! The blocks are the globals, the screen objects, the items, the replay log and the scan starts.
//! In-game saves, undo points and save states all use this one encoder.

use std::mem::offset_of;
use std::ops::Range;

use zerocopy::{FromZeros, IntoBytes};

use crate::agi::game::expand::{SIERRA_KEY, xor};
use crate::agi::game::profile::{GlobalsLayout, Profile};
use crate::agi::game::{Game, Kind, until_nul, word_at};
use crate::agi::state::{Globals, MAX_REPLAY_PAIRS, OBJECT_RECORD, Object, State};
use crate::flat::U16;

/// With its NUL.
pub const DESCRIPTION_SIZE: usize = 31;
const SIGNATURE_SIZE: usize = 7;
/// The signature, the variables and the flags.
const SCALARS_SIZE: usize = SIGNATURE_SIZE + 256 + 32;
const LAYOUTS: [GlobalsLayout; 5] = [
    GlobalsLayout::Early,
    GlobalsLayout::NoCheckpoint,
    GlobalsLayout::Usual,
    GlobalsLayout::WithGates,
    GlobalsLayout::TwelveStrings,
];

/// Why bytes cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSave {
    #[error("it is cut short")]
    Short,
    #[error("no known interpreter wrote it")]
    UnknownLayout,
    #[error("it is from another game")]
    OtherGame,
    #[error("it holds a value out of range")]
    OutOfRange,
}

/// The stretches of [`Globals`] that follow the flags in the first block, in order.
fn stretches(layout: GlobalsLayout) -> &'static [Range<usize>] {
    macro_rules! at {
        ($field:ident) => {
            offset_of!(Globals, $field)
        };
    }
    const TWELVE_STRINGS: usize = at!(strings) + 12 * 40;
    const EARLY: &[Range<usize>] = &[
        0..at!(horizon),
        at!(early_display_mode)..at!(early_direction),
        at!(horizon)..at!(blocking),
        at!(early_direction)..at!(stray_slot),
        at!(blocking)..at!(key_maps) + 39 * 4,
        at!(padding)..TWELVE_STRINGS,
        at!(foreground)..at!(replay_mark),
    ];
    match layout {
        GlobalsLayout::Early => EARLY,
        GlobalsLayout::NoCheckpoint => const { std::slice::from_ref(&(0..at!(replay_mark))) },
        GlobalsLayout::Usual => const { std::slice::from_ref(&(0..at!(menu_gate))) },
        GlobalsLayout::WithGates => const { std::slice::from_ref(&(0..at!(signature))) },
        GlobalsLayout::TwelveStrings => const { &[0..TWELVE_STRINGS, at!(foreground)..at!(signature)] },
    }
}

fn first_block_size(layout: GlobalsLayout) -> usize {
    SCALARS_SIZE + stretches(layout).iter().map(Range::len).sum::<usize>()
}

/// The highest object number in the table that Sierra's interpreter would make.
pub fn last_table_object(game: &Game, profile: &Profile) -> u8 {
    game.items.last_object.saturating_sub(profile.counts_objects.into())
}

/// The most objects that a save holds: the table's, and any beyond it that the logic names.
fn most_objects(game: &Game) -> usize {
    usize::from(game.items.last_object.max(game.survey.last_object)) + 1
}

/// The most bytes that a save of this game can take, under any interpreter version.
pub fn capacity(game: &Game) -> usize {
    let blocks = [
        first_block_size(GlobalsLayout::WithGates),
        most_objects(game) * OBJECT_RECORD,
        game.items.block().len(),
        2 * MAX_REPLAY_PAIRS,
        4 * (game.resources(Kind::Logic).count() + 2),
    ];
    DESCRIPTION_SIZE + blocks.iter().map(|size| 2 + size).sum::<usize>()
}

struct Writer<'a> {
    out: &'a mut [u8],
    at: usize,
}

impl Writer<'_> {
    /// What does not fit is dropped, which [`capacity`] rules out for any state that play reaches.
    fn put(&mut self, bytes: &[u8]) -> &mut [u8] {
        let Some(place) = self.out.get_mut(self.at..self.at + bytes.len()) else { return &mut [] };
        place.copy_from_slice(bytes);
        self.at += bytes.len();
        place
    }

    fn start_block(&mut self, size: usize) {
        self.put(&(size as u16).to_le_bytes());
    }
}

/// Writes a save into `out`, which holds at least [`capacity`] bytes. The result is its length.
pub fn encode(game: &Game, state: &State, description: &[u8], out: &mut [u8]) -> usize {
    let State { memory, globals, loaded, .. } = state;
    let profile = state.rules.profile();
    let mut writer = Writer { out, at: 0 };
    let description = &description[..description.len().min(DESCRIPTION_SIZE - 1)];
    writer.put(description);
    writer.put(&[0; DESCRIPTION_SIZE][description.len()..]);

    writer.start_block(first_block_size(profile.globals));
    for part in [&globals.signature, &memory.vars[..], memory.flags.as_bytes()] {
        writer.put(part);
    }
    for stretch in stretches(profile.globals) {
        writer.put(&globals.as_bytes()[stretch.clone()]);
    }

    let objects = &state.objects[..most_objects(game).min(usize::from(state.scene.last_object) + 1)];
    writer.start_block(objects.len() * OBJECT_RECORD);
    for object in objects {
        writer.put(&object.as_bytes()[..OBJECT_RECORD]);
    }

    writer.start_block(game.items.block().len());
    let items = writer.put(game.items.block());
    for (entry, &room) in items.chunks_exact_mut(3).zip(&memory.item_rooms[..game.items.count()]) {
        entry[2] = room;
    }
    if profile.saves_hide_items {
        xor(items, SIERRA_KEY);
    }

    let pairs = &loaded.replay[..globals.replay_capacity.into()];
    writer.start_block(2 * pairs.len());
    writer.put(pairs.as_flattened());

    if profile.saves_scan_starts {
        writer.start_block(4 * (loaded.logics.len() + 2));
        writer.put(&[0; 4]);
        for &logic in loaded.logics.iter() {
            writer.put([U16::new(logic.into()), loaded.scan_starts[usize::from(logic)]].as_bytes());
        }
        writer.put(&[0xFF, 0xFF, 0, 0]);
    }
    writer.at
}

/// The text at the start of a save.
pub fn description(save: &[u8]) -> &[u8] {
    until_nul(&save[..save.len().min(DESCRIPTION_SIZE - 1)])
}

/// A save that has been checked against a game.
pub struct Envelope<'a> {
    layout: GlobalsLayout,
    pub(super) blocks: [&'a [u8]; 5],
    items_key: &'static [u8],
}

impl<'a> Envelope<'a> {
    /// Accepts a save by any interpreter version.
    pub fn parse(game: &Game, save: &'a [u8]) -> Result<Self, BadSave> {
        let mut rest = save.get(DESCRIPTION_SIZE..).ok_or(BadSave::Short)?;
        let mut blocks = [&[][..]; 5];
        for (number, block) in blocks.iter_mut().enumerate() {
            // Interpreter 2.089 writes no fifth block.
            if number == 4
                && rest.is_empty()
                && first_block_size(GlobalsLayout::Early) == word_at(save, DESCRIPTION_SIZE).unwrap_or(0)
            {
                break;
            }
            let size = word_at(rest, 0).ok_or(BadSave::Short)?;
            (*block, rest) = rest[2..].split_at_checked(size).ok_or(BadSave::Short)?;
        }
        let layout = LAYOUTS.into_iter().find(|&layout| first_block_size(layout) == blocks[0].len());
        let layout = layout.ok_or(BadSave::UnknownLayout)?;
        let items_key = [&[0][..], SIERRA_KEY].into_iter().find(|key| has_names_of(game, blocks[2], key));
        let envelope = Self { layout, blocks, items_key: items_key.ok_or(BadSave::OtherGame)? };
        if blocks[1].is_empty()
            || blocks[1].len() % OBJECT_RECORD != 0
            || blocks[1].len() > 256 * OBJECT_RECORD
        {
            return Err(BadSave::OtherGame);
        }

        let mut globals = Globals::new_zeroed();
        envelope.read_globals(&mut globals);
        let valid = |record| Object::new_zeroed().with_record(record).is_some();
        let sound = globals.is_valid()
            && 2 * usize::from(globals.replay_capacity) == blocks[3].len()
            && blocks[1].as_chunks().0.iter().all(valid);
        if sound { Ok(envelope) } else { Err(BadSave::OutOfRange) }
    }

    /// The game's ID, as `set.game.id` left it.
    pub fn signature(&self) -> &'a [u8] {
        until_nul(&self.blocks[0][..SIGNATURE_SIZE])
    }

    fn read_globals(&self, globals: &mut Globals) {
        globals.signature.copy_from_slice(&self.blocks[0][..SIGNATURE_SIZE]);
        let mut at = SCALARS_SIZE;
        for stretch in stretches(self.layout) {
            globals.as_mut_bytes()[stretch.clone()].copy_from_slice(&self.blocks[0][at..][..stretch.len()]);
            at += stretch.len();
        }
    }

    /// Puts what the save holds into a state. Nothing is loaded or drawn.
    pub fn apply(&self, game: &Game, state: &mut State) {
        let [first, objects, items, pairs, _] = self.blocks;
        state.memory.as_mut_bytes()[..256 + 32].copy_from_slice(&first[SIGNATURE_SIZE..SCALARS_SIZE]);
        self.read_globals(&mut state.globals);
        for (object, record) in state.objects.iter_mut().zip(objects.as_chunks().0) {
            *object = object.with_record(record).unwrap_or(*object);
        }
        state.scene.last_object = state.scene.last_object.max((self.object_count() - 1) as u8);
        for (item, room) in state.memory.item_rooms[..game.items.count()].iter_mut().enumerate() {
            let at = 3 * item + 2;
            *room = items[at] ^ self.items_key[at % self.items_key.len()];
        }
        state.loaded.replay.as_flattened_mut()[..pairs.len()].copy_from_slice(pairs);
    }

    pub fn object_count(&self) -> usize {
        self.blocks[1].len() / OBJECT_RECORD
    }

    /// Each logic that was loaded when the game was saved, and where it starts.
    pub fn scan_starts(&self) -> impl Iterator<Item = (u8, U16)> {
        // The first record is the head of Sierra's list, not a logic.
        let records = self.blocks[4].as_chunks::<4>().0.iter().skip(1).take_while(|record| record[1] == 0);
        records.map(|record| (record[0], U16::from_bytes([record[2], record[3]])))
    }
}

/// Whether a third block, under a key, differs from the game's own only in the items' rooms.
fn has_names_of(game: &Game, block: &[u8], key: &[u8]) -> bool {
    let (own, table) = (game.items.block(), 3 * game.items.count());
    let same = |at: usize| block[at] ^ key[at % key.len()] == own[at];
    block.len() == own.len()
        && (0..table).step_by(3).all(|at| same(at) && same(at + 1))
        && if key == [0] { block[table..] == own[table..] } else { (table..own.len()).all(same) }
}
