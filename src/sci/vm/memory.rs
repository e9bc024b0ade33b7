//! The scripts that are loaded, and the objects on the heap.

use super::fault::Fault;
use super::heap::{Address, Heap};
use crate::flat::{U16, offsets, plain};
use crate::sci::game::Game;
use crate::sci::game::classes::{DefinitionId, MOST_SCRIPTS, Member, ScriptId};
use crate::sci::game::globals::{EGO, USER};
use crate::sci::game::script::{Definition, OBJECT_MARK, SCI0_OBJECT_HEADER};
use crate::sci::game::selectors::Selector;

/// An object that has been freed is no longer one to `IsObject`, but scripts go on sending to it.
const FREED_MARK: u16 = OBJECT_MARK + 1;
const IS_CLONE: u16 = 1;
const IS_CLASS: u16 = 0x8000;

/// Where an object's own words lie, in bytes from its mark.
struct Layout {
    address: u16,
    /// In place of its methods' offset.
    definition: u16,
    property_count: u16,
    superclass: u16,
    flags: u16,
}

const SCI0: Layout =
    Layout { address: SCI0_OBJECT_HEADER, definition: 4, property_count: 6, superclass: 10, flags: 12 };
const SCI11: Layout = Layout { address: 0, definition: 6, property_count: 2, superclass: 12, flags: 14 };

#[inline(always)]
fn layout(game: &Game) -> &'static Layout {
    if game.is_sci0() { &SCI0 } else { &SCI11 }
}

plain! {
    pub struct Memory {
        pub heap: Heap,
        /// Each script's address, or 0.
        pub bases: [U16; MOST_SCRIPTS],
    }
}

offsets! {
    Memory[69634] { heap: 0, bases: 67586 }
}

impl Memory {
    /// 0 for a script that is not loaded.
    #[inline(always)]
    pub fn base(&self, script: ScriptId) -> Address {
        self.bases[usize::from(script) % MOST_SCRIPTS].get()
    }

    /// The script's address, once it is loaded.
    #[inline(always)]
    pub fn load(&mut self, game: &Game, script: ScriptId) -> Result<Address, Fault> {
        match self.base(script) {
            0 => self.load_afresh(game, script),
            base => Ok(base),
        }
    }

    pub fn load_numbered(&mut self, game: &Game, number: u16) -> Result<(ScriptId, Address), Fault> {
        let script = game.program.script_numbered(number).ok_or(Fault::Script(number))?;
        Ok((script, self.load(game, script)?))
    }

    /// The scripts of its objects' superclasses are loaded with it.
    #[cold]
    fn load_afresh(&mut self, game: &Game, first: ScriptId) -> Result<Address, Fault> {
        let mut fresh = vec![first];
        self.place(game, first)?;
        while let Some(script) = fresh.pop() {
            for (id, definition) in game.program.definitions_of(script) {
                let superclass = definition
                    .superclass
                    .and_then(|class| game.program.definition(game.program.class(class)?));
                if let Some((home, _)) = superclass.filter(|&(home, _)| self.base(home) == 0) {
                    self.place(game, home)?;
                    fresh.push(home);
                }
                self.introduce(game, id, (script, definition), superclass);
            }
        }
        Ok(self.base(first))
    }

    fn place(&mut self, game: &Game, id: ScriptId) -> Result<(), Fault> {
        let script = game.program.script(id).ok_or(Fault::Script(id))?;
        let base = self.heap.allocate(script.image.len()).ok_or(Fault::HeapFull)?;
        self.bases[usize::from(id)].set(base);
        self.heap.write(base, &script.image);
        for &offset in &script.relocations {
            let place = base.wrapping_add(offset);
            self.heap.set_word(place, self.heap.word(place).wrapping_add(base));
        }
        Ok(())
    }

    /// Turns an object's class numbers into what scripts compare to tell its kind.
    fn introduce(
        &mut self,
        game: &Game,
        id: DefinitionId,
        own: (ScriptId, &Definition),
        superclass: Option<(ScriptId, &Definition)>,
    ) {
        /// SCI1.1's words, in bytes from the mark.
        const PROPERTY_SELECTORS: u16 = 4;
        const CLASS_SCRIPT: u16 = 8;
        const OWN_SCRIPT: u16 = 10;

        let address_of = |(script, it): (ScriptId, &Definition)| self.base(script).wrapping_add(it.offset);
        let class = if own.1.class_number.is_some() { own } else { superclass.unwrap_or(own) };
        let layout = layout(game);
        let mark = address_of(own).wrapping_sub(layout.address);
        let mut words = vec![(layout.definition, id), (layout.superclass, superclass.map_or(0, address_of))];
        if game.is_sci0() {
            words.push((layout.address, address_of(class)));
        } else {
            words.push((PROPERTY_SELECTORS, class.1.selectors as u16));
            words.push((CLASS_SCRIPT, self.base(class.0)));
            words.push((OWN_SCRIPT, self.base(own.0)));
        }
        for (offset, value) in words {
            self.heap.set_word(mark.wrapping_add(offset), value);
        }
    }

    /// The first script holds the globals, and stays.
    pub fn dispose_script(&mut self, game: &Game, number: u16) {
        let Some(script) = game.program.script_numbered(number) else { return };
        let base = self.base(script);
        if base == 0 || number == 0 {
            return;
        }
        for (_, definition) in game.program.definitions_of(script) {
            let mark = base.wrapping_add(definition.offset).wrapping_sub(layout(game).address);
            self.heap.set_word(mark, FREED_MARK);
        }
        self.heap.free(base);
        self.bases[usize::from(script)].set(0);
    }

    /// Flips the bits of each loaded script that its file has set. Once leaves little but what play has changed,
    /// and twice leaves all as it was.
    pub fn flip_scripts(&mut self, game: &Game) {
        for (script, base) in game.program.scripts.iter().zip(self.bases).filter(|(_, base)| *base != 0) {
            let loaded = &mut self.heap.bytes[usize::from(base)..];
            loaded.iter_mut().zip(&script.image).for_each(|(byte, original)| *byte ^= original);
        }
    }

    /// The address of a class or an instance, once its script is loaded.
    #[inline]
    pub fn object_of(&mut self, game: &Game, id: DefinitionId) -> Result<Address, Fault> {
        let (script, definition) = game.program.definition(id).ok_or(Fault::Class(id))?;
        Ok(self.load(game, script)?.wrapping_add(definition.offset))
    }

    #[inline]
    pub fn is_object(&self, game: &Game, address: Address) -> bool {
        address != 0
            && address.is_multiple_of(2)
            && self.heap.word(address.wrapping_sub(layout(game).address)) == OBJECT_MARK
    }

    /// `None` for what is no object, and never was.
    #[inline(always)]
    pub fn definition_of(&self, game: &Game, object: Address) -> Option<DefinitionId> {
        let layout = layout(game);
        let mark = object.wrapping_sub(layout.address);
        matches!(self.heap.word(mark), OBJECT_MARK | FREED_MARK)
            .then(|| self.heap.word(mark.wrapping_add(layout.definition)))
    }

    #[inline]
    pub fn member(&self, game: &Game, object: Address, selector: u16) -> Member {
        self.definition_of(game, object).map_or(Member::Absent, |id| game.program.member(id, selector))
    }

    /// The address of a property, if the object has it.
    #[inline]
    pub fn property(&self, game: &Game, object: Address, selector: Selector) -> Option<Address> {
        match self.member(game, object, game.selectors.number(selector)) {
            Member::Property(offset) => Some(object.wrapping_add(offset)),
            Member::Method { .. } | Member::Absent => None,
        }
    }

    /// 0 for one that it lacks.
    #[inline]
    pub fn get(&self, game: &Game, object: Address, selector: Selector) -> u16 {
        self.property(game, object, selector).map_or(0, |place| self.heap.word(place))
    }

    #[inline]
    pub fn set(&mut self, game: &Game, object: Address, selector: Selector, value: u16) {
        if let Some(place) = self.property(game, object, selector) {
            self.heap.set_word(place, value);
        }
    }

    pub fn clone_object(&mut self, game: &Game, original: Address) -> Result<Address, Fault> {
        self.definition_of(game, original).ok_or(Fault::NotAnObject(original))?;
        let layout = layout(game);
        let mark = original.wrapping_sub(layout.address);
        let property_count = self.heap.word(mark.wrapping_add(layout.property_count));
        let size = self.heap.read(mark, usize::from(layout.address) + 2 * usize::from(property_count)).len();
        let copy = self.heap.allocate(size).ok_or(Fault::HeapFull)?;
        self.heap.bytes.copy_within(usize::from(mark)..usize::from(mark) + size, copy.into());
        self.heap.set_word(copy, OBJECT_MARK);
        let flags = self.heap.word(mark.wrapping_add(layout.flags));
        if flags & IS_CLASS != 0 {
            self.heap.set_word(copy.wrapping_add(layout.superclass), original);
        }
        self.heap.set_word(copy.wrapping_add(layout.flags), flags & !IS_CLASS | IS_CLONE);
        Ok(copy.wrapping_add(layout.address))
    }

    /// Scripts do this to objects that are not clones, which are left alone.
    pub fn dispose_clone(&mut self, game: &Game, object: Address) {
        let layout = layout(game);
        let mark = object.wrapping_sub(layout.address);
        if self.is_object(game, object) && self.heap.word(mark.wrapping_add(layout.flags)) & IS_CLONE != 0 {
            self.heap.set_word(mark, FREED_MARK);
            self.heap.free(mark);
        }
    }

    /// The address of global 0. The first script is loaded first, so it never moves.
    #[inline]
    pub fn globals(game: &Game) -> Address {
        super::heap::STACK.end.wrapping_add(game.program.scripts[0].locals.start as u16)
    }

    pub fn global(&self, game: &Game, number: u16) -> u16 {
        self.heap.element(Self::globals(game), number)
    }

    /// The object that is sent `play`.
    pub fn game_object(game: &Game) -> Address {
        super::heap::STACK.end.wrapping_add(game.program.scripts[0].exports[0])
    }

    pub fn is_a(&self, game: &Game, object: Address, class: Option<DefinitionId>) -> bool {
        self.definition_of(game, object).zip(class).is_some_and(|(own, class)| game.program.is_a(own, class))
    }

    /// The player's character.
    pub fn ego(&self, game: &Game) -> Address {
        let known = self.get(game, self.user(game), Selector::AlterEgo);
        if known != 0 { known } else { self.global(game, EGO) }
    }

    /// The object that hands the player's input to the game, or 0.
    pub fn user(&self, game: &Game) -> Address {
        let own = self.global(game, USER);
        if self.is_a(game, own, game.landmarks.user_class) {
            return own;
        }
        let class = game.landmarks.user_class.and_then(|class| game.program.definition(class));
        let loaded = class.filter(|&(script, _)| self.base(script) != 0);
        loaded.map_or(0, |(script, class)| self.base(script).wrapping_add(class.offset))
    }
}
