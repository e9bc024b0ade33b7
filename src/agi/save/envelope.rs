//! Sierra's save file: a description, then five blocks, each after its 16-bit length.
//!
//! In-game saves, undo points and save states all use this one encoder.

use zerocopy::{FromBytes, FromZeros, IntoBytes};

use super::first_block::{self, SCALARS_SIZE, SIGNATURE_SIZE};
use super::item_block::{ITEM_ENTRY, ItemBlock, ROOM_IN_ENTRY};
use super::replay::{self, Step};
use crate::agi::game::expand::{SIERRA_KEY, xor};
use crate::agi::game::profile::{GlobalsLayout, Profile};
use crate::agi::game::{Game, Kind, until_nul, word_at};
use crate::agi::state::{Globals, Loaded, MAX_OBJECTS, MAX_REPLAY_PAIRS, OBJECT_RECORD, Object, State};
use crate::flat::{U16, plain};

/// With its NUL.
pub const DESCRIPTION_SIZE: usize = 31;
pub const LONGEST_DESCRIPTION: usize = DESCRIPTION_SIZE - 1;
const LENGTH_SIZE: usize = size_of::<U16>();
const PAIR_SIZE: usize = 2;
const MAX_LOGICS: usize = 256;

plain! {
    /// An entry of the fifth block.
    struct ScanStart {
        logic: U16,
        start: U16,
    }
}

/// The logics lie between these two. The first is the head of Sierra's list.
const BEFORE_LOGICS: ScanStart = ScanStart { logic: U16::ZERO, start: U16::ZERO };
const AFTER_LOGICS: ScanStart = ScanStart { logic: U16::MAX_VALUE, start: U16::ZERO };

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
    #[error("it needs {} {number}, which this copy of the game lacks", .kind.name())]
    Lacks { kind: Kind, number: u8 },
}

/// The highest object number in the table that Sierra's interpreter would make.
pub fn last_table_object(game: &Game, profile: &Profile) -> u8 {
    game.items.last_object.saturating_sub(profile.counts_objects.into())
}

/// The most objects that a save holds: the table's, and any beyond it that the logic names.
fn most_objects(game: &Game) -> usize {
    usize::from(game.items.last_object.max(game.survey.last_object)) + 1
}

fn scan_starts_size(logics: usize) -> usize {
    size_of_val(&[BEFORE_LOGICS, AFTER_LOGICS]) + logics * size_of::<ScanStart>()
}

/// The most bytes that a save of this game can take, under any interpreter version.
pub fn capacity(game: &Game) -> usize {
    let blocks = [
        first_block::size(GlobalsLayout::WithGates),
        most_objects(game) * OBJECT_RECORD,
        game.items.block().len(),
        MAX_REPLAY_PAIRS * PAIR_SIZE,
        scan_starts_size(game.resources(Kind::Logic).count()),
    ];
    DESCRIPTION_SIZE + blocks.iter().map(|size| LENGTH_SIZE + size).sum::<usize>()
}

/// The text at the start of a save.
pub fn description(save: &[u8]) -> &[u8] {
    until_nul(&save[..save.len().min(LONGEST_DESCRIPTION)])
}

/// Writes a save into `out`, which holds at least [`capacity`] bytes. The result is its length.
pub fn encode(game: &Game, state: &State, description: &[u8], out: &mut [u8]) -> usize {
    let mut writer = SaveWriter { out, length: 0 };
    writer.put_description(description);
    writer.put_globals(state);
    writer.put_objects(game, state);
    writer.put_items(game, state);
    writer.put_replay_log(state);
    if state.rules.profile().saves_scan_starts {
        writer.put_scan_starts(&state.loaded);
    }
    writer.length
}

struct SaveWriter<'a> {
    out: &'a mut [u8],
    length: usize,
}

impl SaveWriter<'_> {
    /// What does not fit is dropped, which [`capacity`] rules out for any state that play reaches.
    fn put(&mut self, bytes: &[u8]) -> &mut [u8] {
        let Some(place) = self.out.get_mut(self.length..self.length + bytes.len()) else { return &mut [] };
        place.copy_from_slice(bytes);
        self.length += bytes.len();
        place
    }

    fn start_block(&mut self, size: usize) {
        self.put(&(size as u16).to_le_bytes());
    }

    fn put_description(&mut self, text: &[u8]) {
        let text = &text[..text.len().min(LONGEST_DESCRIPTION)];
        self.put(text);
        self.put(&[0; DESCRIPTION_SIZE][text.len()..]);
    }

    fn put_globals(&mut self, state: &State) {
        let layout = state.rules.profile().globals;
        self.start_block(first_block::size(layout));
        self.put(&state.globals.signature);
        self.put(&state.memory.vars);
        self.put(state.memory.flags.as_bytes());
        for stretch in first_block::stretches(layout) {
            self.put(&state.globals.as_bytes()[stretch.clone()]);
        }
    }

    fn put_objects(&mut self, game: &Game, state: &State) {
        let count = most_objects(game).min(usize::from(state.scene.last_object) + 1);
        self.start_block(count * OBJECT_RECORD);
        for object in &state.objects[..count] {
            self.put(&object.as_bytes()[..OBJECT_RECORD]);
        }
    }

    fn put_items(&mut self, game: &Game, state: &State) {
        self.start_block(game.items.block().len());
        let block = self.put(game.items.block());
        let rooms = &state.memory.item_rooms[..game.items.count()];
        for (entry, &room) in block.chunks_exact_mut(ITEM_ENTRY).zip(rooms) {
            entry[ROOM_IN_ENTRY] = room;
        }
        if state.rules.profile().saves_hide_items {
            xor(block, SIERRA_KEY);
        }
    }

    fn put_replay_log(&mut self, state: &State) {
        let pairs = state.loaded.replay[..state.globals.replay_capacity.into()].as_flattened();
        self.start_block(pairs.len());
        self.put(pairs);
    }

    fn put_scan_starts(&mut self, loaded: &Loaded) {
        self.start_block(scan_starts_size(loaded.logics.len()));
        self.put(BEFORE_LOGICS.as_bytes());
        for &logic in loaded.logics.iter() {
            let start = loaded.scan_starts[usize::from(logic)];
            self.put(ScanStart { logic: U16::new(logic.into()), start }.as_bytes());
        }
        self.put(AFTER_LOGICS.as_bytes());
    }
}

/// A save's five blocks, in their order.
#[derive(Clone, Copy)]
pub struct SaveBlocks<'a> {
    pub globals: &'a [u8],
    pub objects: &'a [u8],
    pub items: &'a [u8],
    pub replay_log: &'a [u8],
    pub scan_starts: &'a [u8],
}

/// A save whose values are in range. It may be of any game.
pub struct Envelope<'a> {
    layout: GlobalsLayout,
    pub blocks: SaveBlocks<'a>,
    pub items: ItemBlock<'a>,
}

fn take_block<'a>(rest: &mut &'a [u8]) -> Result<&'a [u8], BadSave> {
    let size = word_at(rest, 0).ok_or(BadSave::Short)?;
    let block = rest.split_off(..LENGTH_SIZE + size).ok_or(BadSave::Short)?;
    Ok(&block[LENGTH_SIZE..])
}

impl<'a> SaveBlocks<'a> {
    fn split(save: &'a [u8]) -> Result<Self, BadSave> {
        let mut rest = save.get(DESCRIPTION_SIZE..).ok_or(BadSave::Short)?;
        let globals = take_block(&mut rest)?;
        let objects = take_block(&mut rest)?;
        let items = take_block(&mut rest)?;
        let replay_log = take_block(&mut rest)?;
        // Interpreter 2.089 writes no fifth block.
        let has_ended = rest.is_empty() && globals.len() == first_block::size(GlobalsLayout::Early);
        let scan_starts = if has_ended { &[] } else { take_block(&mut rest)? };
        Ok(Self { globals, objects, items, replay_log, scan_starts })
    }
}

impl<'a> Envelope<'a> {
    /// Accepts a save by any interpreter version, and with any items, as DOS does.
    pub fn parse(game: &Game, save: &'a [u8]) -> Result<Self, BadSave> {
        let blocks = SaveBlocks::split(save)?;
        let layout = first_block::layout_of_size(blocks.globals.len()).ok_or(BadSave::UnknownLayout)?;
        let items = ItemBlock::read(game, blocks.items).ok_or(BadSave::OtherGame)?;
        let (records, left_over) = blocks.objects.as_chunks::<OBJECT_RECORD>();
        if !(1..=MAX_OBJECTS).contains(&records.len()) || !left_over.is_empty() {
            return Err(BadSave::OtherGame);
        }

        let envelope = Self { layout, blocks, items };
        let globals = envelope.globals();
        let is_in_range = globals.is_valid()
            && usize::from(globals.replay_capacity) * PAIR_SIZE == blocks.replay_log.len()
            && records.iter().all(Object::accepts);
        if is_in_range { Ok(envelope) } else { Err(BadSave::OutOfRange) }
    }

    /// As [`parse`](Self::parse), and the game must have all that the save loads and draws.
    pub fn restorable(game: &Game, save: &'a [u8]) -> Result<Self, BadSave> {
        let envelope = Self::parse(game, save)?;
        let lacking = envelope
            .steps()
            .filter_map(Step::needs)
            .find(|&(kind, number)| game.resource(kind, number).is_none());
        match lacking {
            Some((kind, number)) => Err(BadSave::Lacks { kind, number }),
            None => Ok(envelope),
        }
    }

    pub fn globals(&self) -> Globals {
        let mut globals = Globals::new_zeroed();
        self.read_globals(&mut globals);
        globals
    }

    pub fn objects(&self) -> impl Iterator<Item = Object> {
        let (records, _) = self.blocks.objects.as_chunks::<OBJECT_RECORD>();
        records.iter().map(|record| {
            let mut object = Object::new_zeroed();
            object.take_record(record);
            object
        })
    }

    /// Those of its replay log.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let (pairs, _) = self.blocks.replay_log.as_chunks();
        replay::steps(&pairs[..self.globals().replay_length.into()])
    }

    fn read_globals(&self, globals: &mut Globals) {
        let block = self.blocks.globals;
        globals.signature.copy_from_slice(&block[..SIGNATURE_SIZE]);
        let mut at = SCALARS_SIZE;
        for stretch in first_block::stretches(self.layout) {
            globals.as_mut_bytes()[stretch.clone()].copy_from_slice(&block[at..][..stretch.len()]);
            at += stretch.len();
        }
    }

    /// Puts what the save holds into a state. Nothing is loaded or drawn.
    pub fn apply(&self, game: &Game, state: &mut State) {
        let SaveBlocks { globals, objects, replay_log, .. } = self.blocks;
        let vars_and_flags = &globals[SIGNATURE_SIZE..SCALARS_SIZE];
        state.memory.as_mut_bytes()[..vars_and_flags.len()].copy_from_slice(vars_and_flags);
        self.read_globals(&mut state.globals);

        let (records, _) = objects.as_chunks::<OBJECT_RECORD>();
        for (object, record) in state.objects.iter_mut().zip(records) {
            object.take_record(record);
        }
        state.scene.last_object = state.scene.last_object.max((records.len() - 1) as u8);

        // An item that a later release added is where that release starts it.
        for (item, (room, first_room)) in
            state.memory.item_rooms.iter_mut().zip(game.items.rooms()).enumerate()
        {
            *room = self.items.room(item).unwrap_or(first_room);
        }
        state.loaded.replay.as_flattened_mut()[..replay_log.len()].copy_from_slice(replay_log);
    }

    /// Each logic that was loaded when the game was saved, and where it starts.
    pub fn scan_starts(&self) -> impl Iterator<Item = (u8, U16)> {
        let entries = self.blocks.scan_starts.chunks_exact(size_of::<ScanStart>());
        entries.skip(1).take(MAX_LOGICS).map_while(|entry| {
            let ScanStart { logic, start } = ScanStart::read_from_bytes(entry).ok()?;
            Some((u8::try_from(logic.get()).ok()?, start))
        })
    }
}
