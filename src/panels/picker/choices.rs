//! What the picker offers, and what each button makes of it.

use zerocopy::FromZeros;

use crate::engine::input::Buttons;
use crate::engine::lexicon::{Lexicon, Relevance, WordId};
use crate::flat::{Line, List, U16, flat, offsets};
use crate::panels::grid::Grid;

const ROWS: usize = 6;
const WORD_COLUMNS: usize = 3;
/// For choices of at most [`LONGEST_LETTERS`].
const LETTER_COLUMNS: usize = 9;
const LONGEST_LETTERS: usize = 3;
const MOST_WORDS: usize = 10;
const ENTER_LABEL: &[u8] = b"\x11\xD9 Enter";

flat! {
    pub enum Tab {
        /// What the game would understand next.
        Words = 0,
        Carried = 1,
        Dictionary = 2,
        Recent = 3,
    }

    pub struct Picker {
        pub tab: Tab,
        /// The command so far, as places in the dictionary.
        pub words: List<U16, MOST_WORDS>,
        /// The letters chosen in the dictionary.
        pub prefix: Line,
    }
}

offsets! {
    Picker[65] { tab: 0, words: 1, prefix: 23 }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Word(WordId, Relevance),
    /// Narrows the dictionary to the words that start with so many letters of this one.
    Letters(WordId, usize),
    /// A recent command, by its place.
    Recent(usize),
    /// Enters the command as it is.
    Enter,
}

pub struct Choices {
    pub list: Vec<Choice>,
    pub grid: Grid,
}

/// What a button does to the picker.
pub enum Picked {
    /// With the cursor back on the first choice.
    Changed(Picker),
    Entered(Vec<u8>),
    Closed,
    Ignored,
}

/// Everything that the picker looks at.
#[derive(Clone, Copy)]
pub struct Chooser<'a> {
    pub lexicon: &'a dyn Lexicon,
    /// The latest commands, newest first.
    pub recent: &'a [Line],
    pub is_purist: bool,
}

/// The first is where the picker opens, and where it returns after each word.
pub fn tabs(is_purist: bool) -> &'static [Tab] {
    if is_purist {
        &[Tab::Dictionary, Tab::Carried, Tab::Recent]
    } else {
        &[Tab::Words, Tab::Carried, Tab::Dictionary, Tab::Recent]
    }
}

impl Picker {
    pub fn new(is_purist: bool) -> Self {
        Self { tab: tabs(is_purist)[0], ..Self::new_zeroed() }
    }

    fn word_ids(&self) -> Vec<WordId> {
        self.words.iter().map(|word| word.get()).collect()
    }

    pub fn is_valid(&self) -> bool {
        self.words.is_valid() && self.prefix.is_valid()
    }
}

impl Choices {
    /// The list may have shrunk under the cursor, while the other player walked on.
    pub fn at(&self, cursor: usize) -> Option<Choice> {
        self.list.get(cursor).or(self.list.last()).copied()
    }
}

impl Chooser<'_> {
    pub fn line(&self, picker: &Picker) -> Vec<u8> {
        self.lexicon.compose(&picker.word_ids())
    }

    pub fn choices(&self, picker: &Picker) -> Choices {
        let carried = |word| Choice::Word(word, Relevance::Carried);
        let list = match picker.tab {
            Tab::Words => self.suggestions(picker),
            Tab::Carried => self.lexicon.carried().into_iter().map(carried).collect(),
            Tab::Dictionary => self.dictionary(&picker.prefix),
            Tab::Recent => (0..self.recent.len()).map(Choice::Recent).collect(),
        };
        let is_short = |&choice: &Choice| self.label(choice).len() <= LONGEST_LETTERS;
        let columns = match picker.tab {
            Tab::Recent => 1,
            Tab::Dictionary if list.iter().all(is_short) => LETTER_COLUMNS,
            Tab::Dictionary | Tab::Words | Tab::Carried => WORD_COLUMNS,
        };
        Choices { grid: Grid { count: list.len(), columns, rows: ROWS }, list }
    }

    pub fn label(&self, choice: Choice) -> &[u8] {
        match choice {
            Choice::Word(word, _) => self.lexicon.spelling(word),
            Choice::Letters(word, length) => &self.lexicon.spelling(word)[..length],
            Choice::Recent(place) => &self.recent[place],
            Choice::Enter => ENTER_LABEL,
        }
    }

    fn suggestions(&self, picker: &Picker) -> Vec<Choice> {
        let suggestions = self.lexicon.suggestions(&picker.word_ids());
        let mut list: Vec<_> =
            suggestions.words.iter().map(|next| Choice::Word(next.word, next.relevance)).collect();
        if !picker.words.is_empty() {
            let place = if suggestions.expects_more { list.len() } else { 0 };
            list.insert(place, Choice::Enter);
        }
        list
    }

    /// The words that start with some letters, or while they are too many to show, the next letters.
    fn dictionary(&self, prefix: &[u8]) -> Vec<Choice> {
        let mut words = self.lexicon.words_starting_with(prefix);
        if words.len() <= ROWS * WORD_COLUMNS {
            return words.into_iter().map(|word| Choice::Word(word, Relevance::Near)).collect();
        }
        let next_letter = |word: WordId| self.lexicon.spelling(word).get(prefix.len()).copied();
        // Digits and signs come after the alphabet.
        words.sort_by_key(|&word| next_letter(word).is_some_and(|letter| !letter.is_ascii_alphabetic()));
        let choice = |alike: &[WordId]| match alike {
            &[only] if !prefix.is_empty() => Choice::Word(only, Relevance::Near),
            _ => Choice::Letters(alike[0], prefix.len() + 1),
        };
        words.chunk_by(|&word, &next| next_letter(word) == next_letter(next)).map(choice).collect()
    }

    /// Whether choosing a word makes a command that nothing can follow. The dictionary never says.
    pub fn ends_with(&self, picker: &Picker, word: WordId) -> bool {
        picker.tab != Tab::Dictionary
            && !self.is_purist
            && self.lexicon.ends_command(&picker.word_ids(), word)
    }

    /// The picker on its first tab, with its words and no letters.
    fn rested(&self, picker: &Picker) -> Picker {
        Picker { words: picker.words, ..Picker::new(self.is_purist) }
    }

    /// Any button but those that move the cursor, which lies on `choice`.
    pub fn press(&self, picker: &Picker, choice: Option<Choice>, button: Buttons) -> Picked {
        match (button, choice) {
            (Buttons::A | Buttons::Y, Some(choice)) => self.choose(picker, choice, button),
            (Buttons::START, _) => self.enter(picker),
            (Buttons::B, _) => self.take_back(picker),
            (Buttons::L | Buttons::R, _) => self.turn_tab(picker, button),
            _ => Picked::Ignored,
        }
    }

    /// Y also enters the command.
    fn choose(&self, picker: &Picker, choice: Choice, button: Buttons) -> Picked {
        let mut next = self.rested(picker);
        match choice {
            Choice::Word(word, _) => {
                let had_room = next.words.push(word.into());
                if !had_room || button == Buttons::Y || self.ends_with(picker, word) {
                    Picked::Entered(self.line(&next))
                } else {
                    Picked::Changed(next)
                }
            }
            Choice::Letters(..) if button == Buttons::Y => Picked::Ignored,
            Choice::Letters(..) => {
                next.tab = Tab::Dictionary;
                next.prefix.extend(self.label(choice).iter().copied());
                Picked::Changed(next)
            }
            Choice::Recent(_) => Picked::Entered(self.label(choice).to_vec()),
            Choice::Enter => self.enter(picker),
        }
    }

    fn enter(&self, picker: &Picker) -> Picked {
        if picker.words.is_empty() { Picked::Ignored } else { Picked::Entered(self.line(picker)) }
    }

    /// A letter, or else a word, or else the picker itself.
    fn take_back(&self, picker: &Picker) -> Picked {
        let mut shorter = *picker;
        if shorter.prefix.pop().is_some() {
            Picked::Changed(shorter)
        } else if shorter.words.pop().is_some() {
            Picked::Changed(self.rested(&shorter))
        } else {
            Picked::Closed
        }
    }

    fn turn_tab(&self, picker: &Picker, shoulder: Buttons) -> Picked {
        let tabs = tabs(self.is_purist);
        let open = tabs.iter().position(|&tab| tab == picker.tab).unwrap_or(0);
        let forwards = if shoulder == Buttons::R { 1 } else { tabs.len() - 1 };
        Picked::Changed(Picker { tab: tabs[(open + forwards) % tabs.len()], ..self.rested(picker) })
    }
}
