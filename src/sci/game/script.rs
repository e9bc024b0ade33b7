//! A script's parts. In SCI0 they are blocks of one resource. In SCI1.1 the code is one resource, and what
//! goes on the heap is another.

use std::ops::Range;

use super::bytes::{self, counted_words, size, word, words};

pub const OBJECT_MARK: u16 = 0x1234;
/// In SCI0, so many bytes lie before an object's address.
pub const SCI0_OBJECT_HEADER: u16 = 8;
const BLOCK_HEADER: usize = 4;
/// In place of the class number of an instance, and of the superclass of the root.
const NO_CLASS: u16 = 0xFFFF;

/// A class or an instance, as its script defines it.
pub struct Definition {
    /// In the script's image.
    pub offset: u16,
    pub property_count: u16,
    pub class_number: Option<u16>,
    pub superclass: Option<u16>,
    /// Where a class's code has the selectors of its properties.
    pub selectors: usize,
    /// Where the code has the first method's selector and its offset, and the bytes from each to the next.
    methods: [usize; 2],
    method_stride: usize,
    method_count: usize,
    /// In the script's image.
    pub name: u16,
}

#[derive(Default)]
pub struct Script {
    pub number: u16,
    /// Instructions are run from here, so a script can dispose of itself.
    pub code: Box<[u8]>,
    /// What goes on the heap.
    pub image: Box<[u8]>,
    /// Where the image has offsets into itself, which loading makes addresses.
    pub relocations: Vec<u16>,
    pub exports: Vec<u16>,
    /// In the image.
    pub locals: Range<usize>,
    pub synonyms: Range<usize>,
    pub specs: Range<usize>,
    pub strings: Range<usize>,
    /// The parts of the code that are known to hold nothing but instructions.
    pub instructions: Vec<Range<usize>>,
    pub definitions: Vec<Definition>,
}

fn class_or_none(number: u16) -> Option<u16> {
    (number != NO_CLASS).then_some(number)
}

impl Definition {
    fn of_sci0(script: &[u8], block: Range<usize>, is_class: bool) -> Option<Self> {
        let address = block.start + usize::from(SCI0_OBJECT_HEADER);
        let property_count = word(script, address - 2);
        let selectors = address + 2 * usize::from(property_count);
        let methods = if is_class { selectors + 2 * usize::from(property_count) } else { selectors };
        let method_count = size(script, methods);
        let definition = Self {
            offset: address as u16,
            property_count,
            class_number: is_class.then_some(word(script, address)),
            superclass: class_or_none(word(script, address + 2)),
            selectors,
            methods: [methods + 2, methods + 2 * method_count + 4],
            method_stride: 2,
            method_count,
            name: word(script, address + 6),
        };
        (word(script, block.start) == OBJECT_MARK && selectors <= block.end).then_some(definition)
    }

    fn of_sci11(code: &[u8], heap: &[u8], at: usize) -> Self {
        let methods = size(heap, at + 6);
        Self {
            offset: at as u16,
            property_count: word(heap, at + 2),
            class_number: class_or_none(word(heap, at + 10)),
            superclass: class_or_none(word(heap, at + 12)),
            selectors: size(heap, at + 4),
            methods: [methods + 2, methods + 4],
            method_stride: 4,
            method_count: size(code, methods),
            name: word(heap, at + 16),
        }
    }

    /// Each method's selector, and the offset of its code.
    pub fn methods<'a>(&'a self, code: &'a [u8]) -> impl Iterator<Item = (u16, u16)> + 'a {
        /// No class has nearly as many.
        const MOST_METHODS: usize = 512;
        let [selectors, offsets] = self.methods;
        let steps = (0..self.method_count.min(MOST_METHODS)).map(|place| place * self.method_stride);
        steps.map(move |step| (word(code, selectors + step), word(code, offsets + step)))
    }

    /// Of a class.
    pub fn property_selectors<'a>(&self, code: &'a [u8]) -> impl Iterator<Item = u16> + 'a {
        words(code, self.selectors, self.property_count.into())
    }
}

impl Script {
    /// `None` unless it is a run of blocks.
    pub fn of_sci0(number: u16, resource: &[u8]) -> Option<Self> {
        const INSTANCE: u16 = 1;
        const CODE: u16 = 2;
        const SYNONYMS: u16 = 3;
        const SPECS: u16 = 4;
        const STRINGS: u16 = 5;
        const CLASS: u16 = 6;
        const EXPORTS: u16 = 7;
        const RELOCATIONS: u16 = 8;
        const PRELOAD_TEXT: u16 = 9;
        const LOCALS: u16 = 10;

        u16::try_from(resource.len()).ok()?;
        let mut script = Self { number, code: resource.into(), image: resource.into(), ..Self::default() };
        let mut at = 0;
        while word(resource, at) != 0 {
            let block = at + BLOCK_HEADER..at + size(resource, at + 2);
            let body = resource.get(block.clone())?;
            match word(resource, at) {
                kind @ (INSTANCE | CLASS) => {
                    script.definitions.push(Definition::of_sci0(resource, block.clone(), kind == CLASS)?)
                }
                CODE => script.instructions.push(block.clone()),
                SYNONYMS => script.synonyms = block.clone(),
                SPECS => script.specs = block.clone(),
                EXPORTS => script.exports = counted_words(body, 0).collect(),
                RELOCATIONS => script.relocations = counted_words(body, 0).collect(),
                LOCALS => script.locals = block.clone(),
                STRINGS => script.strings = block.clone(),
                PRELOAD_TEXT => {}
                _ => return None,
            }
            at = block.end;
        }
        Some(script)
    }

    /// `None` if its objects overrun it.
    pub fn of_sci11(number: u16, code: &[u8], heap: &[u8]) -> Option<Self> {
        const EXPORT_COUNT: usize = 6;
        const FIRST_LOCAL: usize = 4;
        /// Every object has those from its mark to its flags.
        const FEWEST_PROPERTIES: usize = 8;

        u16::try_from(code.len().max(heap.len())).ok()?;
        let locals = FIRST_LOCAL..FIRST_LOCAL + 2 * size(heap, 2);
        let mut definitions = Vec::new();
        let mut at = locals.end;
        while word(heap, at) == OBJECT_MARK && size(heap, at + 2) >= FEWEST_PROPERTIES {
            definitions.push(Definition::of_sci11(code, heap, at));
            at += 2 * size(heap, at + 2);
        }
        (at <= heap.len()).then(|| Self {
            number,
            code: code.into(),
            image: heap.into(),
            relocations: counted_words(heap, size(heap, 0)).collect(),
            exports: counted_words(code, EXPORT_COUNT).collect(),
            locals,
            definitions,
            ..Self::default()
        })
    }

    pub fn name_of(&self, definition: &Definition) -> &[u8] {
        bytes::string(&self.image, definition.name.into())
    }
}
