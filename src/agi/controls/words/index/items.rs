//! The dictionary's words for the game's items.

use super::outline::Outline;
use super::vocabulary::{Vocabulary, group_of};
use crate::agi::game::Game;
use crate::agi::game::opcodes::ANY_WORD;
use crate::engine::lexicon::WordId;

/// No more of a name is read.
const LONGEST_NAME: usize = 40;
/// What follows one of these says more about the item, but not what it is.
const QUALIFIERS: [&str; 4] = [" of ", " with ", " from ", "("];

/// The words in an item's name.
#[derive(Default)]
pub struct ItemName {
    pub groups: Vec<u16>,
    /// Those that say what it is, the longest first: "brass key" and "key".
    pub heads: Vec<WordId>,
}

impl ItemName {
    pub fn of(game: &Game, vocabulary: &Vocabulary, item: u8) -> Self {
        let name = game.items.name(item);
        let name = name[..name.len().min(LONGEST_NAME)].to_ascii_lowercase();
        let starts_qualifier =
            |&at: &usize| QUALIFIERS.iter().any(|it| name[at..].starts_with(it.as_bytes()));
        let head_end = (0..name.len()).find(starts_qualifier).unwrap_or(name.len());
        let head_words = vocabulary.finder.find(&name[..head_end], &mut |_| {});
        let mut words = Self::default();
        let mut head_position = 0;
        vocabulary.finder.find(&name, &mut |found| {
            let group = group_of(game, found.place);
            if vocabulary.group(group).is_none() {
                return;
            }
            words.groups.push(group);
            if found.position < head_words || words.heads.is_empty() || found.position == head_position {
                if found.position > head_position {
                    words.heads.clear();
                }
                head_position = found.position;
                words.heads.push(found.place);
            }
        });
        words
    }
}

/// An item whose name the dictionary lacks goes by the noun with which the whole game lets it be looked at.
pub fn name_by_looks(
    vocabulary: &Vocabulary,
    outlines: &[Outline],
    look: Option<u16>,
    items: &mut [ItemName],
) {
    for outline in outlines.iter().filter(|outline| outline.is_everywhere) {
        for phrase in outline.phrases.iter().filter(|phrase| !phrase.is_barred) {
            if let [verb, noun] = phrase.groups[..]
                && Some(verb) == look
                && let Some(group) = vocabulary.group(noun).filter(|_| noun != ANY_WORD)
                && let Some(item) = outline.blocks[usize::from(phrase.block)].item
                && let Some(name) = items.get_mut(usize::from(item)).filter(|name| name.heads.is_empty())
            {
                *name = ItemName { groups: vec![noun], heads: vec![group.noun] };
            }
        }
    }
}
