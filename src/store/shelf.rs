//! Saves of one game at fixed offsets, each padded with zeros: a form that can lie in a state.
//!
//! A shelf's section starts with the distance between its places, as a 32-bit number. So a state's
//! shelf may have more or fewer places than this build's, and places of another size.

use zerocopy::{FromBytes, IntoBytes};

use super::sections::{self, SectionWriter, Tag};
use crate::flat::{U16, U32, plain};

plain! {
    struct PlaceHeader {
        length: U16,
        sequence: U32,
    }
}

/// A place on a shelf. It is free when the save is empty.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Place<'a> {
    pub sequence: u32,
    pub save: &'a [u8],
}

impl Place<'_> {
    /// `None` if the bytes are not a place's.
    fn read(bytes: &[u8]) -> Option<Place<'_>> {
        let (header, rest) = PlaceHeader::ref_from_prefix(bytes).ok()?;
        let save = rest.get(..header.length.into())?;
        Some(Place { sequence: header.sequence.get(), save })
    }
}

/// A shelf as a state holds it.
#[derive(Clone, Copy)]
pub struct StoredShelf<'a> {
    bytes: &'a [u8],
    stride: usize,
}

impl<'a> StoredShelf<'a> {
    const EMPTY: Self = Self { bytes: &[], stride: size_of::<PlaceHeader>() };

    /// `None` if a section is not a shelf, or holds a save of more than `room` bytes.
    pub fn read(section: &'a [u8], room: usize) -> Option<Self> {
        if section.is_empty() {
            return Some(Self::EMPTY);
        }
        let (stride, bytes) = U32::read_from_prefix(section).ok()?;
        let stride = stride.get() as usize;
        let fits = |place| Place::read(place).is_some_and(|place| place.save.len() <= room);
        let is_sound = stride != 0 && bytes.chunks(stride).all(fits);
        is_sound.then_some(Self { bytes, stride })
    }

    /// A place past the last is free.
    pub fn get(&self, place: usize) -> Place<'a> {
        self.bytes.chunks(self.stride).nth(place).and_then(Place::read).unwrap_or_default()
    }
}

pub struct Shelf {
    bytes: Box<[u8]>,
    stride: usize,
}

impl Shelf {
    /// For saves of up to `capacity` bytes.
    pub fn new(places: usize, capacity: usize) -> Self {
        let stride = (size_of::<PlaceHeader>() + capacity).next_multiple_of(16);
        Self { bytes: vec![0; places * stride].into(), stride }
    }

    fn places(&self) -> usize {
        self.bytes.len() / self.stride
    }

    /// The most bytes that a place holds.
    pub fn room(&self) -> usize {
        self.stride - size_of::<PlaceHeader>()
    }

    pub fn get(&self, place: usize) -> Place<'_> {
        StoredShelf { bytes: &self.bytes, stride: self.stride }.get(place)
    }

    /// Fills a place through `write`, which gives the length of what it wrote.
    pub fn put_with(&mut self, place: usize, sequence: u32, write: impl FnOnce(&mut [u8]) -> usize) {
        let bytes = &mut self.bytes[place * self.stride..][..self.stride];
        let (head, body) = bytes.split_at_mut(size_of::<PlaceHeader>());
        let length = write(body);
        body[length..].fill(0);
        let header = PlaceHeader { length: U16::new(length as u16), sequence: sequence.into() };
        head.copy_from_slice(header.as_bytes());
    }

    /// The save must fit.
    pub fn put(&mut self, place: usize, Place { sequence, save }: Place) {
        self.put_with(place, sequence, |out| {
            out[..save.len()].copy_from_slice(save);
            save.len()
        });
    }

    pub fn clear(&mut self) {
        self.bytes.fill(0);
    }

    /// The bytes that it takes in a state.
    pub fn footprint(&self) -> usize {
        sections::footprint(size_of::<U32>() + self.bytes.len())
    }

    pub fn write_section(&self, tag: Tag, writer: &mut SectionWriter) {
        let section = writer.add(tag, size_of::<U32>() + self.bytes.len());
        let (stride, places) = section.split_at_mut(size_of::<U32>());
        stride.copy_from_slice(U32::new(self.stride as u32).as_bytes());
        // The later places are often free, and clearing is quicker than copying.
        let last_used = (0..self.places()).rfind(|&place| self.get(place) != Place::default());
        let (used, free) = places.split_at_mut(last_used.map_or(0, |last| (last + 1) * self.stride));
        used.copy_from_slice(&self.bytes[..used.len()]);
        free.fill(0);
    }

    /// `None` if a section is not a shelf, or holds a save that is too long for this one.
    pub fn read_section<'a>(&self, section: &'a [u8]) -> Option<StoredShelf<'a>> {
        StoredShelf::read(section, self.room())
    }

    /// Takes the contents of a shelf that [`read_section`](Self::read_section) gave.
    pub fn load(&mut self, stored: StoredShelf) {
        for place in 0..self.places() {
            if self.get(place) != stored.get(place) {
                self.put(place, stored.get(place));
            }
        }
    }
}
