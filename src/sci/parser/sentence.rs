//! A sentence that has been parsed: a verb phrase, from which other phrases hang.

use crate::flat::{List, U16, flat, offsets};
use crate::sci::game::vocabulary::Group;

pub const MOST_WORDS: usize = 24;
const MOST_PHRASES: usize = 40;

/// A phrase's place. The verb phrase is first.
pub type PhraseId = u8;
pub const VERB_PHRASE: PhraseId = 0;

flat! {
    pub enum Role {
        Modifier = 0,
        Object = 1,
        SecondObject = 2,
    }

    struct Phrase {
        parent: PhraseId,
        role: Role,
    }

    struct PlacedWord {
        phrase: PhraseId,
        group: U16,
    }

    pub struct Sentence {
        /// After the verb phrase.
        phrases: List<Phrase, MOST_PHRASES>,
        words: List<PlacedWord, MOST_WORDS>,
        /// It was a lone `*`.
        pub is_wildcard: bool,
    }
}

offsets! {
    Phrase[2] { parent: 0, role: 1 }
    PlacedWord[3] { phrase: 0, group: 1 }
    Sentence[157] { phrases: 0, words: 82, is_wildcard: 156 }
}

impl Sentence {
    pub fn add_phrase(&mut self, parent: PhraseId, role: Role) -> PhraseId {
        self.phrases.push(Phrase { parent, role });
        self.phrases.len() as PhraseId
    }

    pub fn add_word(&mut self, phrase: PhraseId, group: Group) {
        self.words.push(PlacedWord { phrase, group: group.into() });
    }

    pub fn words(&self, phrase: PhraseId) -> impl Iterator<Item = Group> {
        self.words.iter().filter(move |word| word.phrase == phrase).map(|word| word.group.get())
    }

    /// Those that hang from a phrase.
    pub fn phrases(&self, parent: PhraseId, role: Role) -> impl Iterator<Item = PhraseId> {
        let all = (1..).zip(self.phrases.iter());
        all.filter(move |(id, phrase)| phrase.parent == parent && phrase.role == role && *id > parent)
            .map(|(id, _)| id)
    }
}
