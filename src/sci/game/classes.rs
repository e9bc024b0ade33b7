//! All of a game's scripts, and what each object does with a selector.

use std::cell::Cell;

use super::bytes::words;
use super::error::Unplayable;
use super::resources::{Kind, Resources};
use super::script::{Definition, Script};
use super::version::Version;
use crate::files::limits::MIB;

/// A state has an address for each.
pub const MOST_SCRIPTS: usize = 1024;
const MOST_CODE: usize = 16 * MIB;
const CLASS_TABLE: u16 = 996;
const DEEPEST_ANCESTRY: usize = 32;
const CACHE_BITS: u32 = 12;

/// A script's place among the game's, which are in order of number.
pub type ScriptId = u16;
/// A definition's place among all of the game's. Each object on the heap holds one.
pub type DefinitionId = u16;

#[derive(Clone, Copy, PartialEq)]
pub enum Member {
    Absent,
    /// So many bytes after the object's address.
    Property(u16),
    Method {
        script: ScriptId,
        offset: u16,
    },
}

/// A definition and a selector, and what the one does with the other.
type Answer = Cell<Option<(u32, Member)>>;

pub struct Program {
    pub scripts: Vec<Script>,
    /// Each script's first.
    first_definitions: Vec<DefinitionId>,
    owners: Vec<ScriptId>,
    /// By class number.
    classes: Vec<Option<DefinitionId>>,
    /// The latest answers of [`member`](Self::member), with their questions.
    members: Box<[Answer; 1 << CACHE_BITS]>,
}

fn read_script(resources: &Resources, number: u16) -> Option<Script> {
    let code = resources.get(Kind::Script, number)?;
    match resources.version {
        Version::Sci0 => Script::of_sci0(number, code),
        Version::Sci11 => Script::of_sci11(number, code, resources.get(Kind::Heap, number)?),
    }
}

impl Program {
    /// A script that cannot be read is left out.
    pub fn read(resources: &Resources) -> Result<Self, Unplayable> {
        let mut program = Self {
            scripts: Vec::new(),
            first_definitions: Vec::new(),
            owners: Vec::new(),
            classes: Vec::new(),
            members: Box::new([const { Cell::new(None) }; 1 << CACHE_BITS]),
        };
        let mut size = 0;
        for script in resources.numbers(Kind::Script).filter_map(|number| read_script(resources, number)) {
            size += script.code.len() + script.image.len();
            let has_room = program.owners.len() + script.definitions.len() < DefinitionId::MAX.into();
            if size > MOST_CODE || program.scripts.len() == MOST_SCRIPTS || !has_room {
                return Err(Unplayable::TooLarge);
            }
            program.first_definitions.push(program.owners.len() as DefinitionId);
            program.owners.extend(script.definitions.iter().map(|_| program.scripts.len() as ScriptId));
            program.scripts.push(script);
        }
        let table = resources.get(Kind::Vocabulary, CLASS_TABLE).unwrap_or_default();
        let homes = words(table, 0, table.len()).skip(1).step_by(2);
        program.classes =
            (0..=u16::MAX).zip(homes).map(|(class, home)| program.find_class(class, home)).collect();
        Ok(program)
    }

    fn find_class(&self, class: u16, script_number: u16) -> Option<DefinitionId> {
        let mut definitions = self.definitions_of(self.script_numbered(script_number)?);
        definitions.find(|(_, definition)| definition.class_number == Some(class)).map(|(id, _)| id)
    }

    pub fn script_numbered(&self, number: u16) -> Option<ScriptId> {
        self.scripts.binary_search_by_key(&number, |script| script.number).ok().map(|id| id as ScriptId)
    }

    #[inline]
    pub fn script(&self, id: ScriptId) -> Option<&Script> {
        self.scripts.get(usize::from(id))
    }

    pub fn definitions_of(&self, id: ScriptId) -> impl Iterator<Item = (DefinitionId, &Definition)> {
        let first = self.first_definitions.get(usize::from(id)).copied().unwrap_or(0);
        (first..).zip(self.script(id).into_iter().flat_map(|script| &script.definitions))
    }

    /// With its script.
    #[inline]
    pub fn definition(&self, id: DefinitionId) -> Option<(ScriptId, &Definition)> {
        let owner = *self.owners.get(usize::from(id))?;
        let place = id - self.first_definitions[usize::from(owner)];
        Some((owner, &self.scripts[usize::from(owner)].definitions[usize::from(place)]))
    }

    #[inline]
    pub fn class(&self, number: u16) -> Option<DefinitionId> {
        *self.classes.get(usize::from(number))?
    }

    pub fn class_count(&self) -> usize {
        self.classes.iter().flatten().count()
    }

    pub fn name_of(&self, id: DefinitionId) -> &[u8] {
        self.definition(id).map_or(&[], |(owner, it)| self.scripts[usize::from(owner)].name_of(it))
    }

    pub fn class_named(&self, name: &str) -> Option<DefinitionId> {
        self.classes.iter().flatten().copied().find(|&class| self.name_of(class) == name.as_bytes())
    }

    /// The definition itself, and then each of its superclasses.
    pub fn ancestry(&self, id: DefinitionId) -> impl Iterator<Item = (ScriptId, &Definition)> {
        let parent = |(_, child): &(_, &Definition)| self.definition(self.class(child.superclass?)?);
        std::iter::successors(self.definition(id), parent).take(DEEPEST_ANCESTRY)
    }

    pub fn is_a(&self, id: DefinitionId, class: DefinitionId) -> bool {
        let number = self.definition(class).and_then(|(_, class)| class.class_number);
        self.ancestry(id).any(|(_, ancestor)| ancestor.class_number == number)
    }

    #[inline]
    pub fn member(&self, id: DefinitionId, selector: u16) -> Member {
        const GOLDEN_RATIO: u32 = 0x9E37_79B1;
        let question = u32::from(id) << 16 | u32::from(selector);
        let place = &self.members[(question.wrapping_mul(GOLDEN_RATIO) >> (u32::BITS - CACHE_BITS)) as usize];
        match place.get() {
            Some((asked, member)) if asked == question => member,
            _ => {
                let member = self.find_member(id, selector).unwrap_or(Member::Absent);
                place.set(Some((question, member)));
                member
            }
        }
    }

    #[cold]
    fn find_member(&self, id: DefinitionId, selector: u16) -> Option<Member> {
        let code = |script: ScriptId| &self.scripts[usize::from(script)].code;
        let (_, own) = self.definition(id)?;
        if let Some((script, class)) = self.ancestry(id).find(|(_, it)| it.class_number.is_some()) {
            let mut selectors = class.property_selectors(code(script)).take(own.property_count.into());
            if let Some(place) = selectors.position(|listed| listed == selector) {
                return Some(Member::Property(2 * place as u16));
            }
        }
        self.ancestry(id).find_map(|(script, definition)| {
            let (_, offset) = definition.methods(code(script)).find(|&(listed, _)| listed == selector)?;
            Some(Member::Method { script, offset })
        })
    }
}
