//! The object tree, and objects' attributes and properties.
//!
//! Object 0, and any whose entry would lie outside dynamic memory, has nothing and never changes: many
//! published stories use them by mistake.

use std::ops::Range;

use super::fault::Fault;
use super::memory::Memory;

pub type Object = u16;
pub const NOTHING: Object = 0;

/// There are no more numbers for properties than this.
const MOST_PROPERTIES: usize = 64;
/// Bounds a walk through a tree that has a circle in it.
const MOST_RELATIVES: usize = 4096;

/// In the order of an entry's fields.
#[derive(Clone, Copy)]
pub enum Relative {
    Parent = 0,
    Sibling = 1,
    Child = 2,
}

/// How objects lie in memory.
struct Shape {
    defaults: usize,
    attribute_bytes: usize,
    link_size: usize,
}

const EARLY: Shape = Shape { defaults: 31, attribute_bytes: 4, link_size: 1 };
const LATE: Shape = Shape { defaults: 63, attribute_bytes: 6, link_size: 2 };

impl Shape {
    const fn entry_size(&self) -> usize {
        self.attribute_bytes + 3 * self.link_size + 2
    }
}

#[derive(Clone, Copy)]
pub struct Property {
    pub number: u16,
    /// Of its value.
    pub address: usize,
    pub length: usize,
}

impl Property {
    pub fn bytes(self) -> Range<usize> {
        self.address..self.address + self.length
    }
}

impl Memory {
    #[inline(always)]
    fn is_early(&self) -> bool {
        self.version <= 3
    }

    #[inline(always)]
    fn shape(&self) -> &'static Shape {
        if self.is_early() { &EARLY } else { &LATE }
    }

    #[inline(always)]
    fn entry(&self, object: Object) -> Option<usize> {
        let shape = self.shape();
        let before = usize::from(object.checked_sub(1)?);
        let entry = self.objects + 2 * shape.defaults + before * shape.entry_size();
        self.is_dynamic(entry + shape.entry_size() - 1).then_some(entry)
    }

    #[inline(always)]
    fn link_address(&self, object: Object, relative: Relative) -> Option<usize> {
        let shape = self.shape();
        Some(self.entry(object)? + shape.attribute_bytes + relative as usize * shape.link_size)
    }

    #[inline(always)]
    pub fn relative(&self, object: Object, relative: Relative) -> Object {
        match self.link_address(object, relative) {
            Some(link) if self.is_early() => self.byte(link).into(),
            Some(link) => self.word(link),
            None => NOTHING,
        }
    }

    #[inline(always)]
    pub fn parent(&self, object: Object) -> Object {
        self.relative(object, Relative::Parent)
    }

    fn link(&mut self, object: Object, relative: Relative, other: Object) {
        let Some(link) = self.link_address(object, relative) else { return };
        let size = self.shape().link_size;
        self.dynamic_mut()[link..link + size].copy_from_slice(&other.to_be_bytes()[2 - size..]);
    }

    /// From `first` on, each object's relative of one kind.
    fn chain(&self, first: Object, relative: Relative) -> impl Iterator<Item = Object> {
        let objects = std::iter::successors(Some(first), move |&last| Some(self.relative(last, relative)));
        objects.take_while(|&object| object != NOTHING).take(MOST_RELATIVES)
    }

    pub fn children(&self, object: Object) -> impl Iterator<Item = Object> {
        self.chain(self.relative(object, Relative::Child), Relative::Sibling)
    }

    /// The nearest first.
    pub fn ancestors(&self, object: Object) -> impl Iterator<Item = Object> {
        const DEEPEST: usize = 16;
        self.chain(self.parent(object), Relative::Parent).take(DEEPEST)
    }

    pub fn is_within(&self, object: Object, holder: Object) -> bool {
        self.ancestors(object).any(|ancestor| ancestor == holder)
    }

    /// Takes an object out of its parent. The result counts the siblings that were looked at.
    pub fn remove(&mut self, object: Object) -> usize {
        let parent = self.parent(object);
        if parent == NOTHING {
            return 0;
        }
        let younger = self.relative(object, Relative::Sibling);
        let (passed, elder) = self
            .children(parent)
            .take_while(|&child| child != object)
            .zip(1..)
            .fold((0, None), |_, (child, count)| (count, Some(child)));
        match elder {
            None => self.link(parent, Relative::Child, younger),
            Some(elder) => self.link(elder, Relative::Sibling, younger),
        }
        self.link(object, Relative::Parent, NOTHING);
        self.link(object, Relative::Sibling, NOTHING);
        passed
    }

    /// Makes an object another's first child. The result is as for [`remove`](Self::remove).
    pub fn insert(&mut self, object: Object, parent: Object) -> usize {
        if self.entry(object).is_none() || self.entry(parent).is_none() {
            return 0;
        }
        let passed = self.remove(object);
        self.link(object, Relative::Parent, parent);
        self.link(object, Relative::Sibling, self.relative(parent, Relative::Child));
        self.link(parent, Relative::Child, object);
        passed
    }

    /// Puts an object among a parent's children, after so many of them.
    pub fn insert_at(&mut self, object: Object, parent: Object, place: usize) {
        self.remove(object);
        let Some(elder) = self.children(parent).take(place).last() else {
            self.insert(object, parent);
            return;
        };
        self.link(object, Relative::Parent, parent);
        self.link(object, Relative::Sibling, self.relative(elder, Relative::Sibling));
        self.link(elder, Relative::Sibling, object);
    }

    pub fn attribute_count(&self) -> u16 {
        8 * self.shape().attribute_bytes as u16
    }

    pub fn attribute_bytes(&self, object: Object) -> Range<usize> {
        self.entry(object).map_or(0..0, |entry| entry..entry + self.shape().attribute_bytes)
    }

    /// Its byte, and its bit there. Sherlock uses one past the last.
    #[inline(always)]
    fn attribute_place(&self, object: Object, attribute: u16) -> Option<(usize, u8)> {
        let entry = self.entry(object).filter(|_| attribute < self.attribute_count())?;
        Some((entry + usize::from(attribute / 8), 0x80 >> (attribute % 8)))
    }

    #[inline(always)]
    pub fn has_attribute(&self, object: Object, attribute: u16) -> bool {
        self.attribute_place(object, attribute).is_some_and(|(at, bit)| self.byte(at) & bit != 0)
    }

    pub fn put_attribute(&mut self, object: Object, attribute: u16, on: bool) {
        if let Some((at, bit)) = self.attribute_place(object, attribute) {
            let byte = &mut self.dynamic_mut()[at];
            *byte = if on { *byte | bit } else { *byte & !bit };
        }
    }

    #[inline(always)]
    fn property_table(&self, object: Object) -> Option<usize> {
        Some(self.address(self.entry(object)? + self.shape().entry_size() - 2))
    }

    /// `None` for an object that has no name.
    pub fn name_address(&self, object: Object) -> Option<usize> {
        self.property_table(object).filter(|&table| self.byte(table) != 0).map(|table| table + 1)
    }

    /// By the address of a property's value.
    #[inline(always)]
    pub fn property_length(&self, address: usize) -> usize {
        const HAS_LENGTH: u8 = 0x80;
        const IS_WORD: u8 = 0x40;
        let Some(before) = address.checked_sub(1) else { return 0 };
        let size = self.byte(before);
        match size & 0x3F {
            _ if self.is_early() => usize::from(size >> 5) + 1,
            _ if size & HAS_LENGTH == 0 => 1 + usize::from(size & IS_WORD != 0),
            0 => 64,
            length => length.into(),
        }
    }

    /// The one whose size byte lies at an address. Its number is 0 at the end of a table.
    #[inline(always)]
    fn property_at(&self, at: usize) -> Property {
        let size = self.byte(at);
        let (number, size_bytes) =
            if self.is_early() { (size & 0x1F, 1) } else { (size & 0x3F, 1 + (size >> 7)) };
        let address = at + usize::from(size_bytes);
        Property { number: number.into(), address, length: self.property_length(address) }
    }

    #[inline(always)]
    fn first_property(&self, object: Object) -> Option<Property> {
        let table = self.property_table(object)?;
        let name_size = 2 * usize::from(self.byte(table));
        Some(self.property_at(table + 1 + name_size))
    }

    /// The highest number first.
    pub fn properties(&self, object: Object) -> impl Iterator<Item = Property> {
        let all = std::iter::successors(self.first_property(object), |last| {
            Some(self.property_at(last.bytes().end))
        });
        all.take_while(|property| property.number != 0).take(MOST_PROPERTIES)
    }

    /// The hottest loop of a story made with Inform. The result is 0 for a property that the object lacks.
    #[inline(always)]
    pub fn property_address(&self, object: Object, number: u16) -> usize {
        let Some(table) = self.property_table(object).filter(|_| number != 0) else { return 0 };
        let mut at = table + 1 + 2 * usize::from(self.byte(table));
        let number_bits = if self.is_early() { 0x1F } else { 0x3F };
        for _ in 0..MOST_PROPERTIES {
            let [size, second] = self.word(at).to_be_bytes().map(usize::from);
            let (head, length) = match size >> 6 {
                _ if self.is_early() => (1, (size >> 5) + 1),
                is_word @ 0..=1 => (1, is_word + 1),
                _ => (2, (second.wrapping_sub(1) & 0x3F) + 1),
            };
            if size & number_bits <= number.into() {
                return if size & number_bits == number.into() { at + head } else { 0 };
            }
            at += head + length;
        }
        0
    }

    #[inline(always)]
    fn property(&self, object: Object, number: u16) -> Option<Property> {
        let address = Some(self.property_address(object, number)).filter(|&address| address != 0)?;
        Some(Property { number, address, length: self.property_length(address) })
    }

    #[inline(always)]
    pub fn property_value(&self, object: Object, number: u16) -> u16 {
        match self.property(object, number) {
            Some(Property { address, length: 1, .. }) => self.byte(address).into(),
            Some(Property { address, .. }) => self.word(address),
            None if object == NOTHING => 0,
            None => self.word((self.objects + 2 * usize::from(number)).wrapping_sub(2)),
        }
    }

    pub fn set_property(&mut self, object: Object, number: u16, value: u16) -> Result<(), Fault> {
        match self.property(object, number) {
            Some(Property { address, length: 1, .. }) => self.set_byte(address, value as u8),
            Some(Property { address, .. }) => self.set_word(address, value),
            None if self.entry(object).is_none() => Ok(()),
            None => Err(Fault::MissingProperty),
        }
    }

    /// The number of the one after another, or with 0 of the first.
    pub fn next_property(&self, object: Object, number: u16) -> Result<u16, Fault> {
        let Some(first) = self.first_property(object) else { return Ok(0) };
        if number == 0 {
            return Ok(first.number);
        }
        let property = self.property(object, number).ok_or(Fault::MissingProperty)?;
        Ok(self.property_at(property.bytes().end).number)
    }

    /// No story says how many it has, but their entries end where the first table of properties starts.
    pub fn object_count(&self) -> Object {
        let most = if self.is_early() { u8::MAX.into() } else { Object::MAX };
        let mut first_table = usize::MAX;
        let mut count = 0;
        while count < most
            && let Some(entry) = self.entry(count + 1)
            && let Some(table) = self.property_table(count + 1)
            && entry < first_table
            && table > entry
        {
            first_table = first_table.min(table);
            count += 1;
        }
        count
    }

    /// From the first object's entry to the end of the last table of properties.
    pub fn object_bytes(&self) -> Range<usize> {
        let properties = (1..=self.object_count()).filter_map(|object| self.properties(object).last());
        self.objects..properties.map(|last| last.bytes().end).max().unwrap_or(self.objects)
    }
}
