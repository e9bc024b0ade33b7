//! The save state format: a header, and sections. `docs/states.md` describes it.

use crate::engine::Origin;
use crate::panels::Panels;
use crate::sci::play::world::World;
use crate::sci::state::data::Data;
use crate::sci::state::live::Live;
use crate::store::kept::history_in;
use crate::store::sections::{Sectioned, Staging, Tag, footprint};
pub use crate::store::state_header::StateError;
use crate::store::state_header::StateFormat;

const FORMAT: StateFormat = StateFormat { magic: *b"SCST", version: 1, core: "SCI", content: "game" };
/// The pixels of the saved boxes.
const STASH: Tag = *b"BITS";

/// Where a state is put together and checked.
#[derive(Default)]
pub struct Staged {
    data: Staging<Data>,
    live: Staging<Live>,
}

/// It depends on the game's generation alone.
pub fn size(world: &World, panels: &Panels) -> usize {
    let interpreter = Data::FOOTPRINT + Live::FOOTPRINT + footprint(world.stash.len());
    StateFormat::HEADER_SIZE + interpreter + panels.footprint() + world.slots.footprint()
}

pub fn write(world: &World, panels: &Panels, out: &mut [u8]) -> Result<(), StateError> {
    let mut writer = FORMAT.begin(world.game.hash, size(world, panels), out)?;
    writer.add_all(&*world.data);
    writer.add_all(&*world.live);
    // Most of it is free, and clearing is quicker than copying.
    let (used, free) =
        writer.add(STASH, world.stash.len()).split_at_mut(world.live.stash.used().min(world.stash.len()));
    used.copy_from_slice(&world.stash[..used.len()]);
    free.fill(0);
    panels.write_sections(&mut writer);
    world.slots.write_section(&world.history, &mut writer);
    Ok(())
}

/// A state that is refused leaves everything as it was.
pub fn load(
    world: &mut World,
    panels: &mut Panels,
    staged: &mut Staged,
    bytes: &[u8],
    origin: Origin,
) -> Result<(), StateError> {
    let bad = StateError::OutOfRange;
    let mut sections = FORMAT.sections_of(world.game.hash, size(world, panels), bytes)?;
    let data = staged.data.assemble(&mut sections).map_err(|_| bad("the game's data"))?;
    let live = staged.live.assemble(&mut sections).map_err(|_| bad("the interpreter"))?;
    let stash = sections.find(STASH).and_then(|stored| stored.get(..live.stash.used()));
    let stash = stash.filter(|used| used.len() <= world.stash.len()).ok_or(bad("the saved boxes"))?;
    let history = history_in(&mut sections).ok_or(bad("the undo points"))?;
    world.slots.follow_ram();
    let earlier_saves = match origin {
        Origin::Player => None,
        Origin::Rollback => world.slots.keeper.read_section(&mut sections).map_err(bad)?,
    };
    panels.load_sections(&mut sections).map_err(bad)?;

    *world.data = *data;
    *world.live = *live;
    world.stash[..stash.len()].copy_from_slice(stash);
    if let Some(earlier) = earlier_saves {
        world.slots.keeper.roll_back(earlier);
    }
    world.history.bytes.clear();
    world.history.bytes.extend_from_slice(history);
    world.history.fit(world.slots.room_for_undo());
    Ok(())
}
