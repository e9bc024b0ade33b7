//! The map as save RAM holds it: a 16-bit count of exits, the exits, and then the rooms, each followed by
//! its look. Both are in the order of their finding, which the layout follows.

use std::ops::Range;

use zerocopy::{FromBytes, FromZeros, IntoBytes, TryFromBytes};

use crate::engine::way::{Sight, Way};
use crate::flat::{U16, flat, offsets, plain};
use crate::store::kept::LONGEST_MAP;

const MOST_ROOMS: usize = 255;
const MOST_EXITS: usize = 1024;
const COUNT_SIZE: usize = size_of::<U16>();
/// A map of more bytes than this keeps only the start of each further look, to leave room for rooms.
const CROWDED: usize = LONGEST_MAP * 5 / 8;
const SHORT_LOOK: usize = 24;

flat! {
    pub struct Exit {
        /// A place among the rooms, as `to` is.
        pub from: u8,
        pub way: Way,
        /// The compass point at which the room that it leads to is best drawn.
        pub side: Way,
        pub to: u8,
    }
}

plain! {
    pub struct RoomHeader {
        pub number: U16,
        pub scene: u8,
        /// The ways that have been seen to be open, and those that were taken and led to no room.
        pub open: U16,
        pub tried: U16,
        look_length: u8,
    }
}

offsets! {
    Exit[4] { from: 0, way: 1, side: 2, to: 3 }
    RoomHeader[8] { number: 0, scene: 2, open: 3, tried: 5, look_length: 7 }
}

pub struct Room<'a> {
    pub header: RoomHeader,
    pub look: &'a [u8],
    /// In the atlas.
    bytes: Range<usize>,
}

#[derive(Clone, Copy)]
pub struct Atlas<'a>(&'a [u8]);

/// A copy of an atlas that is being added to. It never allocates again.
pub struct Draft(Vec<u8>);

impl<'a> Atlas<'a> {
    const EMPTY: Self = Self(&[0; COUNT_SIZE]);

    /// Bytes that are no atlas give an empty one.
    #[inline(never)]
    pub fn read(bytes: &'a [u8]) -> Self {
        let atlas = Self(bytes);
        let rooms = atlas.rooms().count();
        let joins_rooms = |exit: &Exit| usize::from(exit.from.max(exit.to)) < rooms;
        let is_sound = bytes.len() <= LONGEST_MAP
            && atlas.rooms().last().is_some_and(|last| last.bytes.end == bytes.len())
            && rooms <= MOST_ROOMS
            && atlas.exit_count() <= MOST_EXITS
            && atlas.exits().filter(joins_rooms).count() == atlas.exit_count();
        if is_sound { atlas } else { Self::EMPTY }
    }

    /// Quicker than [`read`](Self::read), since it takes the bytes on trust.
    pub fn has_room(bytes: &[u8], number: u16) -> bool {
        Atlas(bytes).rooms().any(|room| room.header.number == number)
    }

    fn exit_count(self) -> usize {
        U16::read_from_prefix(self.0).map_or(0, |(count, _)| count.into())
    }

    fn end_of_exits(self) -> usize {
        COUNT_SIZE + self.exit_count() * size_of::<Exit>()
    }

    pub fn exits(self) -> impl Iterator<Item = Exit> {
        let bytes = self.0.get(COUNT_SIZE..self.end_of_exits()).unwrap_or_default();
        bytes.chunks_exact(size_of::<Exit>()).filter_map(|exit| Exit::try_read_from_bytes(exit).ok())
    }

    #[inline(never)]
    fn room_at(self, start: usize) -> Option<Room<'a>> {
        let (header, rest) = RoomHeader::read_from_prefix(self.0.get(start..)?).ok()?;
        let look = rest.get(..header.look_length.into())?;
        Some(Room { header, look, bytes: start..start + size_of::<RoomHeader>() + look.len() })
    }

    pub fn rooms(self) -> impl Iterator<Item = Room<'a>> {
        std::iter::successors(self.room_at(self.end_of_exits()), move |room| self.room_at(room.bytes.end))
    }

    /// The place of a room that shows a scene, or with `None` of the first that has its number.
    #[inline(never)]
    pub fn find(self, number: u16, scene: Option<u8>) -> Option<u8> {
        let is_it =
            |room: Room| room.header.number == number && scene.is_none_or(|it| it == room.header.scene);
        self.rooms().position(is_it).map(|place| place as u8)
    }
}

impl Default for Draft {
    fn default() -> Self {
        Self(Vec::with_capacity(LONGEST_MAP))
    }
}

impl Draft {
    #[inline(never)]
    pub fn copy(&mut self, kept: &[u8]) {
        self.0.clear();
        self.0.extend_from_slice(Atlas::read(kept).0);
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn atlas(&self) -> Atlas<'_> {
        Atlas(&self.0)
    }

    /// `None`, with nothing changed, if there is no room.
    #[inline(never)]
    fn replace(&mut self, old: Range<usize>, new: &[u8]) -> Option<()> {
        let old_length = self.0.len();
        let length = Some(old_length - old.len() + new.len()).filter(|&length| length <= LONGEST_MAP)?;
        self.0.resize(length.max(old_length), 0);
        self.0.copy_within(old.end..old_length, old.start + new.len());
        self.0[old.start..][..new.len()].copy_from_slice(new);
        self.0.truncate(length);
        Some(())
    }

    #[inline(never)]
    fn header_mut(&mut self, place: u8) -> Option<&mut RoomHeader> {
        let start = self.atlas().rooms().nth(place.into())?.bytes.start;
        RoomHeader::mut_from_prefix(&mut self.0[start..]).ok().map(|(header, _)| header)
    }

    /// The result is its place, unless the map is full.
    pub fn add_room(&mut self, number: u16) -> Option<u8> {
        let place = Some(self.atlas().rooms().count()).filter(|&count| count < MOST_ROOMS)?;
        let header = RoomHeader { number: number.into(), ..RoomHeader::new_zeroed() };
        let end = self.0.len();
        self.replace(end..end, header.as_bytes())?;
        Some(place as u8)
    }

    /// A way that was open on one visit stays so, since a room may have parts that do not meet.
    pub fn note_sight(&mut self, place: u8, sight: &Sight) -> Option<()> {
        let header = self.header_mut(place)?;
        header.scene = sight.scene;
        header.open |= sight.ways.0;

        let Room { look: old, bytes, .. } = self.atlas().rooms().nth(place.into())?;
        let most = if self.0.len() > CROWDED { SHORT_LOOK.max(old.len()) } else { usize::MAX };
        let look = &sight.look[..sight.look.len().min(most)];
        self.replace(bytes.start + size_of::<RoomHeader>()..bytes.end, look)?;
        self.0[bytes.start + std::mem::offset_of!(RoomHeader, look_length)] = look.len() as u8;
        Some(())
    }

    #[inline(never)]
    pub fn note_tried(&mut self, place: u8, way: Way) {
        let is_known = self.atlas().exits().any(|exit| exit.from == place && exit.way == way);
        if let Some(header) = self.header_mut(place).filter(|_| !is_known && way != Way::Door) {
            header.tried |= 1 << way as u8;
        }
    }

    pub fn add_exit(&mut self, new: Exit) {
        let atlas = self.atlas();
        let count = atlas.exit_count();
        let end = atlas.end_of_exits();
        let is_known = atlas.exits().any(|old| (old.from, old.to, old.way) == (new.from, new.to, new.way));
        if !is_known && count < MOST_EXITS && self.replace(end..end, new.as_bytes()).is_some() {
            self.0[..COUNT_SIZE].copy_from_slice(&(count as u16 + 1).to_le_bytes());
        }
    }
}
