//! The part of a save state that can grow: a run of sections, each a tag, a 32-bit length and the bytes.
//!
//! A section grows only at its end, and zero there means the old behaviour. So a short section is filled
//! with zeros, the end of a long one is passed over, and so is a section with an unknown tag.

use std::marker::PhantomData;
use std::ops::Range;

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, TryFromBytes};

use crate::flat::{U32, plain};

pub type Tag = [u8; 4];

plain! {
    struct SectionHeader {
        tag: Tag,
        length: U32,
    }
}

/// The bytes that a section of some length takes in a state.
pub const fn footprint(length: usize) -> usize {
    size_of::<SectionHeader>() + length
}

/// What becomes of a state that lacks a section, or whose section cannot be read.
#[derive(Clone, Copy)]
pub enum Need {
    /// The state is refused. The game cannot go on without this, and every state has had it.
    Required,
    /// A missing section is all zeros. Any section that is new in a release is of this kind or the next.
    Optional,
    /// It is also all zeros when this says that its bytes mean nothing here, as for a panel that is gone.
    Resettable { is_understood: fn(&[u8]) -> bool },
}

/// A field of a flat struct, and the section that holds it. [`section!`] makes one.
pub struct Section {
    pub tag: Tag,
    pub need: Need,
    /// In the struct.
    pub bytes: Range<usize>,
}

/// `section!(b"MEMO", State.memory, Need::Required)`.
macro_rules! section {
    ($tag:literal, $owner:ident . $($field:ident).+, $need:expr) => {{
        let start = std::mem::offset_of!($owner, $($field).+);
        let size = $crate::store::sections::size_of_field(|owner: &$owner| &owner.$($field).+);
        $crate::store::sections::Section { tag: *$tag, need: $need, bytes: start..start + size }
    }};
}

pub(crate) use section;

pub const fn size_of_field<Owner, Field>(_field: fn(&Owner) -> &Field) -> usize {
    size_of::<Field>()
}

/// For [`Need::Resettable`]: whether each enum and truth value in the bytes is one that `T` knows.
pub fn is_a<T: TryFromBytes + KnownLayout + Immutable>(bytes: &[u8]) -> bool {
    T::try_ref_from_bytes(bytes).is_ok()
}

/// A flat struct that lies in a state as one section for each of its fields.
pub trait Sectioned: TryFromBytes + IntoBytes + KnownLayout + Immutable + Sized {
    /// In the order of the fields.
    const SECTIONS: &'static [Section];

    /// The bytes that they take in a state. It does not compile if a field has been left out.
    const FOOTPRINT: usize = {
        let mut covered = 0;
        let mut place = 0;
        while place < Self::SECTIONS.len() {
            let bytes = &Self::SECTIONS[place].bytes;
            assert!(bytes.start == covered, "a field has no section");
            covered = bytes.end;
            place += 1;
        }
        assert!(covered == size_of::<Self>(), "the last field has no section");
        covered + Self::SECTIONS.len() * footprint(0)
    };
}

/// Lays sections into a buffer that has room for them all.
pub struct SectionWriter<'a>(&'a mut [u8]);

impl<'a> SectionWriter<'a> {
    pub fn new(out: &'a mut [u8]) -> Self {
        Self(out)
    }

    /// The result is the section's bytes, to be filled.
    pub fn add(&mut self, tag: Tag, length: usize) -> &'a mut [u8] {
        let (section, rest) = std::mem::take(&mut self.0).split_at_mut(footprint(length));
        self.0 = rest;
        let (head, body) = section.split_at_mut(size_of::<SectionHeader>());
        let header = SectionHeader { tag, length: U32::new(length as u32) };
        head.copy_from_slice(header.as_bytes());
        body
    }

    pub fn add_all<T: Sectioned>(&mut self, whole: &T) {
        for section in T::SECTIONS {
            let bytes = &whole.as_bytes()[section.bytes.clone()];
            self.add(section.tag, bytes.len()).copy_from_slice(bytes);
        }
    }
}

/// The sections of a state that is being loaded.
pub struct Sections<'a> {
    all: &'a [u8],
    /// Those after the last one that was found. They are mostly asked for in the order that they lie in.
    rest: &'a [u8],
}

/// Takes the first section off some bytes.
fn split_section<'a>(bytes: &mut &'a [u8]) -> Option<(Tag, &'a [u8])> {
    let (header, after) = SectionHeader::ref_from_prefix(bytes).ok()?;
    let (body, rest) = after.split_at_checked(header.length.get() as usize)?;
    *bytes = rest;
    Some((header.tag, body))
}

impl<'a> Sections<'a> {
    /// `None` unless the last section ends where the bytes do.
    pub fn parse(all: &'a [u8]) -> Option<Self> {
        let mut rest = all;
        while !rest.is_empty() {
            split_section(&mut rest)?;
        }
        Some(Self { all, rest: all })
    }

    pub fn find(&mut self, wanted: Tag) -> Option<&'a [u8]> {
        for mut rest in [self.rest, self.all] {
            while let Some((tag, body)) = split_section(&mut rest) {
                if tag == wanted {
                    self.rest = rest;
                    return Some(body);
                }
            }
        }
        None
    }
}

/// Why sections do not make a struct.
#[derive(Debug, PartialEq, Eq)]
pub enum BadSections {
    /// One that is [`Need::Required`].
    Missing,
    /// An enum or a truth value has a number that it does not know.
    UnknownValue,
}

/// Where a struct is put together and checked, before it replaces the live one.
pub struct Staging<T> {
    bytes: Box<[u8]>,
    holds: PhantomData<T>,
}

impl<T> Default for Staging<T> {
    fn default() -> Self {
        Self { bytes: vec![0; size_of::<T>()].into(), holds: PhantomData }
    }
}

impl<T: Sectioned> Staging<T> {
    pub fn assemble(&mut self, sections: &mut Sections) -> Result<&mut T, BadSections> {
        for section in T::SECTIONS {
            let stored = match (sections.find(section.tag), section.need) {
                (None, Need::Required) => return Err(BadSections::Missing),
                (stored, _) => stored.unwrap_or_default(),
            };
            let field = &mut self.bytes[section.bytes.clone()];
            let length = stored.len().min(field.len());
            field[..length].copy_from_slice(&stored[..length]);
            field[length..].fill(0);
            if let Need::Resettable { is_understood } = section.need
                && !is_understood(field)
            {
                field.fill(0);
            }
        }
        T::try_mut_from_bytes(&mut self.bytes).map_err(|_| BadSections::UnknownValue)
    }
}
