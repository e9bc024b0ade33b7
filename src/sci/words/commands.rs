//! A spec as the words that a player would pick, one after another.

use crate::sci::game::vocabulary::Group;
use crate::sci::parser::spec::{Choice, Pattern, Spec};
use crate::sci::parser::words::{ANY_WORD, NO_WORD, NUMBER};

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Verb,
    /// A preposition or an adjective.
    Modifier,
    Noun,
}

/// A place for one word.
pub struct Slot {
    pub part: Part,
    pub groups: Vec<Group>,
    pub takes_any: bool,
    pub is_optional: bool,
}

pub struct Command {
    pub spec: Spec,
    /// The verb, what modifies it, and each object after what modifies that.
    pub slots: Vec<Slot>,
}

/// With the modifiers of those in brackets.
fn gather<'a>(
    pattern: &'a Pattern,
    groups: &mut Vec<Group>,
    modifiers: &mut Vec<(&'a Pattern, bool)>,
    is_nested: bool,
) {
    for choice in &pattern.choices {
        match choice {
            Choice::Word(group) => groups.push(*group),
            Choice::Nested(inner) => gather(inner, groups, modifiers, is_nested || pattern.choices.len() > 1),
        }
    }
    modifiers.extend(pattern.modifiers.iter().map(|modifier| (modifier, is_nested)));
}

fn slot(part: Part, mut groups: Vec<Group>, is_optional: bool) -> Option<Slot> {
    let takes_any = groups.contains(&ANY_WORD) && part == Part::Noun;
    groups.retain(|group| ![ANY_WORD, NO_WORD, NUMBER].contains(group));
    (takes_any || !groups.is_empty()).then_some(Slot { part, groups, takes_any, is_optional })
}

/// That of its own words, and those of its modifiers.
fn slots_of(pattern: &Pattern, part: Part) -> (Option<Slot>, Vec<Slot>) {
    let mut groups = Vec::new();
    let mut modifiers = Vec::new();
    gather(pattern, &mut groups, &mut modifiers, false);
    let modifier_slot = |(modifier, is_one_way): (&Pattern, bool)| {
        let mut groups = Vec::new();
        gather(modifier, &mut groups, &mut Vec::new(), false);
        slot(Part::Modifier, groups, is_one_way || modifier.is_optional || pattern.is_optional)
    };
    (slot(part, groups, pattern.is_optional), modifiers.into_iter().filter_map(modifier_slot).collect())
}

impl Command {
    pub fn new(spec: Spec) -> Self {
        let [verb, objects @ ..] = &spec.parts;
        let (own, modifiers) = slots_of(verb, Part::Verb);
        let mut slots: Vec<_> = own.into_iter().chain(modifiers).collect();
        for object in objects {
            let (own, modifiers) = slots_of(object, Part::Noun);
            slots.extend(modifiers.into_iter().chain(own));
        }
        Self { spec, slots }
    }

    /// One without answers to any verb.
    pub fn has_verb(&self) -> bool {
        self.slots.first().is_some_and(|slot| slot.part == Part::Verb)
    }

    /// The slots that the next word may fill, from some slot on: up to the first that cannot be left out.
    fn open_from(&self, first: usize) -> std::ops::Range<usize> {
        let optional = self.slots[first..].iter().take_while(|slot| slot.is_optional).count();
        first..self.slots.len().min(first + optional + 1)
    }

    /// The slots that may follow some words, and whether those are a whole command. `None` if they do not start it.
    pub fn after(&self, words: &[Group]) -> Option<(&[Slot], bool)> {
        let words = if self.has_verb() { words } else { words.get(1..)? };
        let mut next = 0;
        for word in words {
            let named = self.open_from(next).find(|&place| self.slots[place].groups.contains(word));
            next = 1 + named.or_else(|| self.open_from(next).find(|&place| self.slots[place].takes_any))?;
        }
        Some((&self.slots[self.open_from(next)], self.slots[next..].iter().all(|slot| slot.is_optional)))
    }
}
