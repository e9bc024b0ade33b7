//! What the picker offers, and what each button makes of it.

use zerocopy::FromZeros;

use super::lists::Lists;
use crate::engine::input::Buttons;
use crate::engine::lexicon::{Lexicon, Relevance, Suggestion, WordId};
use crate::flat::{Line, List, U16, flat, offsets};
use crate::panels::grid::Grid;

const ROWS: usize = 4;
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

#[derive(Clone, Copy)]
pub enum Choice {
    Word(Suggestion),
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
    pub lists: &'a Lists,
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

    /// What its open tab is to show. `recent` has the latest commands, newest first.
    pub fn lists(&self, lexicon: &mut dyn Lexicon, recent: &[Line], is_purist: bool) -> Lists {
        let mut lists = Lists { is_made: true, ..Lists::new_zeroed() };
        match self.tab {
            Tab::Words => lists.words.extend(lexicon.suggestions(&self.word_ids())),
            Tab::Carried => {
                let suggested = if is_purist { Vec::new() } else { lexicon.suggestions(&self.word_ids()) };
                for word in lexicon.carried() {
                    let ends_command = suggested.iter().any(|next| next.word == word && next.ends_command);
                    lists.words.push(Suggestion {
                        word: word.into(),
                        relevance: Relevance::Carried,
                        ends_command,
                    });
                }
            }
            Tab::Recent => lists.commands.extend(recent.iter().copied()),
            Tab::Dictionary => {}
        }
        lists
    }

    pub fn is_valid(&self) -> bool {
        self.words.is_valid() && self.prefix.is_valid()
    }
}

impl Choice {
    /// The dictionary never says what can follow a word.
    fn of_dictionary(word: WordId) -> Self {
        Self::Word(Suggestion { word: word.into(), relevance: Relevance::Near, ends_command: false })
    }
}

impl Choices {
    /// A cursor past the end lies on the last.
    pub fn at(&self, cursor: usize) -> Option<Choice> {
        self.list.get(cursor).or(self.list.last()).copied()
    }
}

impl Chooser<'_> {
    pub fn line(&self, picker: &Picker) -> Vec<u8> {
        self.lexicon.compose(&picker.word_ids())
    }

    pub fn choices(&self, picker: &Picker) -> Choices {
        let words = self.lists.words.iter().map(|&next| Choice::Word(next));
        let list: Vec<_> = match picker.tab {
            Tab::Words => words.chain((!picker.words.is_empty()).then_some(Choice::Enter)).collect(),
            Tab::Carried => words.collect(),
            Tab::Dictionary => self.dictionary(&picker.prefix),
            Tab::Recent => (0..self.lists.commands.len()).map(Choice::Recent).collect(),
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
            Choice::Word(next) => self.lexicon.spelling(next.word.get()),
            Choice::Letters(word, length) => &self.lexicon.spelling(word)[..length],
            Choice::Recent(place) => &self.lists.commands[place],
            Choice::Enter => ENTER_LABEL,
        }
    }

    /// The words that start with some letters, or while they are too many to show, the next letters.
    fn dictionary(&self, prefix: &[u8]) -> Vec<Choice> {
        let words = self.lexicon.words_starting_with(prefix);
        if words.len() <= ROWS * WORD_COLUMNS {
            return words.into_iter().map(Choice::of_dictionary).collect();
        }
        let next_letter = |word: WordId| self.lexicon.spelling(word).get(prefix.len()).copied();
        // Digits and signs come after the alphabet.
        let is_sign = |&word: &WordId| next_letter(word).is_some_and(|letter| !letter.is_ascii_alphabetic());
        let (signs, mut words): (Vec<_>, Vec<_>) = words.into_iter().partition(is_sign);
        words.extend(signs);
        let choice = |alike: &[WordId]| match alike {
            &[only] if !prefix.is_empty() => Choice::of_dictionary(only),
            _ => Choice::Letters(alike[0], prefix.len() + 1),
        };
        words.chunk_by(|&word, &next| next_letter(word) == next_letter(next)).map(choice).collect()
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
            Choice::Word(Suggestion { word, ends_command, .. }) => {
                let had_room = next.words.push(word);
                if !had_room || button == Buttons::Y || ends_command {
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
