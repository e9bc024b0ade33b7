//! The save state format: a header, and sections. `docs/states.md` describes it.

use zerocopy::{Immutable, IntoBytes, TryFromBytes};

use crate::engine::Origin;
use crate::panels::Panels;
use crate::store::kept::history_in;
use crate::store::sections::{SectionWriter, Sections, Tag, footprint};
pub use crate::store::state_header::StateError;
use crate::store::state_header::StateFormat;
use crate::zmachine::display::transcript::Bookmarks;
use crate::zmachine::display::upper::UpperShape;
use crate::zmachine::display::window::{Setup, Window};
use crate::zmachine::party::members::{Party, SEATS};
use crate::zmachine::play::desk::Desk;
use crate::zmachine::play::proceedings::Proceedings;
use crate::zmachine::play::world::World;
use crate::zmachine::vm::Registers;

const FORMAT: StateFormat = StateFormat { magic: *b"ZMST", version: 1, core: "Z-machine", content: "story" };

const MEMORY: Tag = *b"MEMO";
const STACK: Tag = *b"STAK";
const REGISTERS: Tag = *b"REGS";
const PROCEEDINGS: Tag = *b"PROC";
const PARTY: Tag = *b"PRTY";
/// Each holds sections of its own: the six below, and the panels'.
const SEAT_TAGS: [Tag; SEATS] = [*b"SEA1", *b"SEA2", *b"SEA3", *b"SEA4"];
const DESK: Tag = *b"DESK";
const SETUP: Tag = *b"WSET";
const UPPER_SHAPE: Tag = *b"USHP";
const UPPER_GRID: Tag = *b"UGRD";
const BOOKMARKS: Tag = *b"MARK";
const TRANSCRIPT: Tag = *b"TEXT";

/// One seat's sections, checked.
struct StoredSeat<'a> {
    desk: Desk,
    setup: Setup,
    shape: UpperShape,
    grid: &'a [u8],
    marks: Bookmarks,
    text: &'a [u8],
    sections: Sections<'a>,
}

fn parts_of_seat<'a>(desk: &'a Desk, window: &'a Window) -> [(Tag, &'a [u8]); 6] {
    [
        (DESK, desk.as_bytes()),
        (SETUP, window.setup.as_bytes()),
        (UPPER_SHAPE, window.upper.shape.as_bytes()),
        (UPPER_GRID, window.upper.grid.as_bytes()),
        (BOOKMARKS, window.lower.marks.as_bytes()),
        (TRANSCRIPT, &window.lower.bytes),
    ]
}

fn shared_parts(world: &World) -> [(Tag, &[u8]); 5] {
    [
        (MEMORY, world.vm.memory.dynamic()),
        (STACK, world.vm.usable_stack().as_bytes()),
        (REGISTERS, world.vm.registers.as_bytes()),
        (PROCEEDINGS, world.state.as_bytes()),
        (PARTY, world.party.as_bytes()),
    ]
}

fn size_of_parts(parts: &[(Tag, &[u8])]) -> usize {
    parts.iter().map(|(_, bytes)| footprint(bytes.len())).sum()
}

fn size_of_seat(world: &World, seat: usize) -> usize {
    size_of_parts(&parts_of_seat(&world.desks[seat], &world.windows[seat])) + Panels::TEXT_FOOTPRINT
}

/// It depends on the story alone.
pub fn size(world: &World) -> usize {
    let seats: usize = (0..SEATS).map(|seat| footprint(size_of_seat(world, seat))).sum();
    StateFormat::HEADER_SIZE + size_of_parts(&shared_parts(world)) + seats + world.slots.footprint()
}

pub fn write(world: &World, panels: &[Panels; SEATS], out: &mut [u8]) -> Result<(), StateError> {
    let mut writer = FORMAT.begin(world.vm.file.hash, size(world), out)?;
    for (tag, bytes) in shared_parts(world) {
        writer.add(tag, bytes.len()).copy_from_slice(bytes);
    }
    for (seat, tag) in SEAT_TAGS.into_iter().enumerate() {
        let mut writer = SectionWriter::new(writer.add(tag, size_of_seat(world, seat)));
        for (tag, bytes) in parts_of_seat(&world.desks[seat], &world.windows[seat]) {
            writer.add(tag, bytes.len()).copy_from_slice(bytes);
        }
        panels[seat].write_text_sections(&mut writer);
    }
    world.slots.write_section(&world.history, &mut writer);
    Ok(())
}

/// A section that is short is filled with zeros, and the end of a long one is passed over.
fn fill_from(place: &mut [u8], stored: &[u8]) {
    let (filled, rest) = place.split_at_mut(stored.len().min(place.len()));
    filled.copy_from_slice(&stored[..filled.len()]);
    rest.fill(0);
}

fn read<T: TryFromBytes + Immutable>(sections: &mut Sections, tag: Tag) -> Option<T> {
    let stored = sections.find(tag).unwrap_or_default();
    if let Some(whole) = stored.get(..size_of::<T>()) {
        return T::try_read_from_bytes(whole).ok();
    }
    let mut bytes = vec![0; size_of::<T>()];
    fill_from(&mut bytes, stored);
    T::try_read_from_bytes(&bytes).ok()
}

fn read_seat<'a>(bytes: &'a [u8], window: &Window, panels: &mut Panels) -> Option<StoredSeat<'a>> {
    let mut sections = Sections::parse(bytes)?;
    let seat = StoredSeat {
        desk: read(&mut sections, DESK)?,
        setup: read(&mut sections, SETUP)?,
        shape: read(&mut sections, UPPER_SHAPE)?,
        grid: sections.find(UPPER_GRID).unwrap_or_default(),
        marks: read(&mut sections, BOOKMARKS)?,
        text: sections.find(TRANSCRIPT).unwrap_or_default(),
        sections: Sections::parse(bytes)?,
    };
    (seat.marks.lie_within(window.lower.bytes.len()) && panels.can_load(&mut sections)).then_some(seat)
}

/// A state that is refused leaves everything as it was.
pub fn load(
    world: &mut World,
    panels: &mut [Panels; SEATS],
    bytes: &[u8],
    origin: Origin,
) -> Result<(), StateError> {
    let bad = StateError::OutOfRange;
    let mut sections = FORMAT.sections_of(world.vm.file.hash, size(world), bytes)?;
    let vm = &world.vm;
    let memory = sections
        .find(MEMORY)
        .filter(|memory| memory.len() == vm.memory.dynamic().len())
        .ok_or(bad("the memory"))?;
    let registers = read::<Registers>(&mut sections, REGISTERS)
        .filter(|it| vm.can_take(&it.position))
        .ok_or(bad("the registers"))?;
    let state = read::<Proceedings>(&mut sections, PROCEEDINGS)
        .filter(|it| it.seated.contains(&true))
        .ok_or(bad("the turn"))?;
    let is_playable =
        |party: &Party| party.is_valid(vm) && (!party.is_shared() || world.lore.sharing(vm).is_ok());
    let party = read(&mut sections, PARTY).filter(is_playable).ok_or(bad("the players"))?;
    let stack = sections.find(STACK).ok_or(bad("the stack"))?;
    let mut seats = Vec::with_capacity(SEATS);
    for ((tag, window), panels) in SEAT_TAGS.into_iter().zip(&world.windows).zip(panels.iter_mut()) {
        seats.push(
            read_seat(sections.find(tag).unwrap_or_default(), window, panels)
                .ok_or(bad("a player's screen"))?,
        );
    }
    let history = history_in(&mut sections).ok_or(bad("the undo points"))?;
    world.slots.follow_ram();
    let earlier_saves = match origin {
        Origin::Player => None,
        Origin::Rollback => world.slots.keeper.read_section(&mut sections).map_err(bad)?,
    };

    world.vm.memory.dynamic_mut().copy_from_slice(memory);
    world.vm.registers = registers;
    fill_from(world.vm.usable_stack_mut().as_mut_bytes(), stack);
    world.state = state;
    *world.party = party;
    for (seat, mut stored) in seats.into_iter().enumerate() {
        let window = &mut world.windows[seat];
        world.desks[seat] = stored.desk;
        window.setup = stored.setup;
        window.upper.shape = stored.shape;
        window.lower.marks = stored.marks;
        fill_from(window.upper.grid.as_mut_bytes(), stored.grid);
        fill_from(&mut window.lower.bytes, stored.text);
        panels[seat].load_sections(&mut stored.sections).map_err(bad)?;
    }
    earlier_saves.into_iter().for_each(|earlier| world.slots.keeper.roll_back(earlier));
    world.history.bytes.clear();
    world.history.bytes.extend_from_slice(history);
    world.history.fit(world.slots.room_for_undo());
    world.measure_windows();
    Ok(())
}
