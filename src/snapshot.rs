//! The save state format: a header, a Sierra save, the flat state, the game's slots, and the undo points.

use std::ops::Range;

use zerocopy::{FromBytes, IntoBytes, TryFromBytes};

use crate::game::Game;
use crate::save::envelope::{self, BadSave, Envelope};
use crate::save::slots::{Shelf, Slots};
use crate::state::{State, U32, plain};

const MAGIC: [u8; 4] = *b"AGIS";
const FORMAT_VERSION: u32 = 1;

plain! {
    struct Header {
        magic: [u8; 4],
        version: U32,
        envelope_offset: U32,
        envelope_length: U32,
        game: U32,
        size: U32,
        reserved: [u8; 8],
    }
}

const _: () = assert!(size_of::<Header>() == 32);

/// Why a state is being loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The player loaded it, or is rewinding. Saved games stay as they are.
    Player,
    /// Run-ahead or netplay is taking back frames, and with them any save that they made.
    Rollback,
}

/// Why a state cannot be saved or loaded.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StateError {
    /// The buffer's length, and the length that it should have.
    #[error("the state is cut short: it has {0} of {1} bytes")]
    Short(usize, usize),
    /// It does not start as a state does.
    #[error("this is not a state of the AGI core")]
    NotAState,
    /// Its format version.
    #[error("the state is from a newer version of the core (format {0}). Update the core")]
    Newer(u32),
    /// Its game has other resources.
    #[error("the state is from another game, or another release of this one")]
    OtherGame,
    /// The part that holds a value which play cannot reach.
    #[error("the state is damaged: a value is out of range in {0}")]
    OutOfRange(&'static str),
}

/// Where the parts lie. It depends on the game alone.
pub struct Layout {
    envelope: Range<usize>,
    state: Range<usize>,
    slots: Range<usize>,
    undo: Range<usize>,
}

impl Layout {
    pub fn new(game: &Game, slots: &Slots, undo: &Shelf) -> Self {
        let mut end = size_of::<Header>();
        let mut next = |size: usize| {
            end += size;
            end - size..end
        };
        Self {
            envelope: next(envelope::capacity(game).next_multiple_of(16)),
            state: next(size_of::<State>()),
            slots: next(slots.shelf().bytes().len()),
            undo: next(undo.bytes().len()),
        }
    }

    pub fn size(&self) -> usize {
        self.undo.end
    }
}

pub fn write(
    layout: &Layout,
    game: &Game,
    state: &State,
    slots: &Slots,
    undo: &Shelf,
    out: &mut [u8],
) -> Result<(), StateError> {
    if out.len() < layout.size() {
        return Err(StateError::Short(out.len(), layout.size()));
    }
    let region = &mut out[layout.envelope.clone()];
    let length = envelope::encode(game, state, b"Save state", region);
    region[length..].fill(0);
    let header = Header {
        magic: MAGIC,
        version: FORMAT_VERSION.into(),
        envelope_offset: (layout.envelope.start as u32).into(),
        envelope_length: (length as u32).into(),
        game: game.hash.into(),
        size: (layout.size() as u32).into(),
        reserved: [0; 8],
    };
    out[..size_of::<Header>()].copy_from_slice(header.as_bytes());
    out[layout.state.clone()].copy_from_slice(state.as_bytes());
    out[layout.slots.clone()].copy_from_slice(slots.shelf().bytes());
    out[layout.undo.clone()].copy_from_slice(undo.bytes());
    out[layout.size()..].fill(0);
    Ok(())
}

/// Fills `state` and checks it. The result is the state's copy of the slots, and its undo points.
pub fn read<'a>(
    layout: &Layout,
    game: &Game,
    slots: &Slots,
    undo: &Shelf,
    bytes: &'a [u8],
    state: &mut State,
) -> Result<[&'a [u8]; 2], StateError> {
    use StateError::*;
    let short = Short(bytes.len(), layout.size());
    let Ok((header, _)) = Header::ref_from_prefix(bytes) else { return Err(short) };
    if header.magic != MAGIC || header.version == 0 {
        return Err(NotAState);
    } else if header.version > FORMAT_VERSION {
        return Err(Newer(header.version.get()));
    } else if header.game != game.hash {
        return Err(OtherGame);
    } else if bytes.len() < layout.size() {
        return Err(short);
    }
    let in_place =
        header.envelope_offset == layout.envelope.start as u32 && header.size == layout.size() as u32;
    let save =
        bytes[layout.envelope.clone()].get(..header.envelope_length.get() as usize).filter(|_| in_place);
    let envelope = Envelope::parse(game, save.ok_or(OutOfRange("the header"))?)
        .map_err(|_: BadSave| OutOfRange("the saved game"))?;
    let shelf = Some(&bytes[layout.slots.clone()]).filter(|shelf| slots.shelf().accepts(shelf));

    *state = *State::try_ref_from_bytes(&bytes[layout.state.clone()])
        .map_err(|_| OutOfRange("the interpreter"))?;
    envelope.apply(game, state);
    for (logic, start) in envelope.scan_starts() {
        state.loaded.scan_starts[usize::from(logic)] = start;
    }
    state.check(game).map_err(OutOfRange)?;
    let points = Some(&bytes[layout.undo.clone()]).filter(|points| undo.accepts(points));
    Ok([shelf.ok_or(OutOfRange("the slots"))?, points.ok_or(OutOfRange("the undo points"))?])
}
