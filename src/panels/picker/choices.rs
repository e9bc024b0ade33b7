//! What the picker offers, and what each button makes of it.

use crate::agi::controls::picker::phrases::{Nearness, Phrases};
use crate::agi::controls::picker::vocabulary::{self, Vocabulary, WordId};
use crate::agi::game::Game;
use crate::agi::state::{Picker, Rules, State, Tab};
use crate::agi::ui::inventory::carried;
use crate::engine::input::Buttons;
use crate::flat::Line;
use crate::panels::grid::Grid;

const ROWS: usize = 6;
const WORD_COLUMNS: usize = 3;
const LETTER_COLUMNS: usize = 9;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The room understands it.
    Near,
    Carried,
    /// It is understood everywhere.
    Far,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Word(WordId, Kind),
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

pub enum Outcome {
    /// With the cursor back on the first choice.
    Changed(Picker),
    Entered(Vec<u8>),
    Closed,
    Ignored,
}

/// Everything that the picker looks at.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub game: &'a Game,
    pub state: &'a State,
    pub vocabulary: &'a Vocabulary,
    pub phrases: &'a Phrases,
}

/// The first is where the picker opens, and where it returns after each word.
pub fn tabs(rules: &Rules) -> &'static [Tab] {
    match rules.habits.purist {
        true => &[Tab::Dictionary, Tab::Carried, Tab::Recent],
        false => &[Tab::Words, Tab::Carried, Tab::Dictionary, Tab::Recent],
    }
}

impl Picker {
    pub fn word_ids(&self) -> Vec<WordId> {
        self.words.iter().map(|word| word.get()).collect()
    }

    /// Without the words that the parser ignores.
    pub fn groups(&self, game: &Game) -> Vec<u16> {
        self.words
            .iter()
            .map(|word| vocabulary::group(game, word.get()))
            .filter(|&group| group != 0)
            .collect()
    }
}

impl Context<'_> {
    pub fn line(&self, picker: &Picker) -> Vec<u8> {
        self.vocabulary.compose(self.game, &picker.word_ids())
    }

    pub fn choices(&self, picker: &Picker) -> Choices {
        let list = match picker.tab {
            Tab::Words => self.suggestions(picker),
            Tab::Carried => {
                self.carried().into_iter().map(|word| Choice::Word(word, Kind::Carried)).collect()
            }
            Tab::Dictionary => self.dictionary(&picker.prefix),
            Tab::Recent => (0..self.state.controls.recent.len()).map(Choice::Recent).collect(),
        };
        let columns = match picker.tab {
            Tab::Recent => 1,
            Tab::Dictionary if list.iter().all(|choice| self.label(*choice).len() < 4) => LETTER_COLUMNS,
            _ => WORD_COLUMNS,
        };
        Choices { grid: Grid { count: list.len(), columns, rows: ROWS }, list }
    }

    pub fn label(&self, choice: Choice) -> &[u8] {
        match choice {
            Choice::Word(word, _) => vocabulary::text(self.game, word),
            Choice::Letters(word, length) => &vocabulary::text(self.game, word)[..length],
            Choice::Recent(place) => &self.state.controls.recent[place],
            Choice::Enter => b"\x11\xD9 Enter",
        }
    }

    /// The dictionary's words in the names of the items that the player has, one for each group.
    fn carried(&self) -> Vec<WordId> {
        let (game, mut words) = (self.game, Vec::new());
        for &item in carried(game, &self.state.rules, &self.state.memory).iter() {
            vocabulary::find_words(game, game.items.name(item), |word| {
                let group = vocabulary::group(game, word);
                let new = words.iter().all(|&other| vocabulary::group(game, other) != group);
                if new && group != 0 && self.vocabulary.synonyms(group).contains(&word) {
                    words.push(word);
                }
            });
        }
        words
    }

    /// The room's words, then the carried items that can follow, then the rest.
    fn suggestions(&self, picker: &Picker) -> Vec<Choice> {
        let (game, groups) = (self.game, picker.groups(self.game));
        let sequel = self.phrases.after(game, self.vocabulary, &groups);
        let same = |a: WordId, b: WordId| vocabulary::group(game, a) == vocabulary::group(game, b);
        let mut items = if groups.is_empty() { Vec::new() } else { self.carried() };
        items.retain(|&item| sequel.open || sequel.words.iter().any(|&(word, ..)| same(word, item)));

        let (mut list, mut far) = (Vec::new(), Vec::new());
        for &(word, nearness, _) in &sequel.words {
            let (item, near) =
                (items.iter().position(|&item| same(word, item)), nearness <= Nearness::Called);
            match item {
                Some(item) if near => list.push(Choice::Word(items.remove(item), Kind::Carried)),
                Some(_) => {}
                None if near => list.push(Choice::Word(word, Kind::Near)),
                None if groups.is_empty() => list.push(Choice::Word(word, Kind::Far)),
                None => far.push(Choice::Word(word, Kind::Far)),
            }
        }
        list.extend(items.into_iter().map(|item| Choice::Word(item, Kind::Carried)).chain(far));
        if !picker.words.is_empty() {
            list.insert(if sequel.words.is_empty() { 0 } else { list.len() }, Choice::Enter);
        }
        list
    }

    /// The words that start with some letters, or while they are too many to show, the next letters.
    fn dictionary(&self, prefix: &[u8]) -> Vec<Choice> {
        let all = self.game.dictionary.words();
        let first = all.partition_point(|word| *word.text < *prefix);
        let ids = (first..).zip(&all[first..]).take_while(|(_, word)| word.text.starts_with(prefix));
        let mut words: Vec<_> = ids.map_while(|(id, _)| WordId::try_from(id).ok()).collect();
        let next_letter = |word: WordId| vocabulary::text(self.game, word).get(prefix.len()).copied();
        if words.len() <= ROWS * WORD_COLUMNS {
            return words.into_iter().map(|word| Choice::Word(word, Kind::Near)).collect();
        }
        // Digits and signs come after the alphabet.
        words.sort_by_key(|&word| next_letter(word).is_some_and(|letter| !letter.is_ascii_alphabetic()));
        let choice = |run: &[WordId]| match run {
            &[word] if !prefix.is_empty() => Choice::Word(word, Kind::Near),
            _ => Choice::Letters(run[0], prefix.len() + 1),
        };
        words.chunk_by(|&a, &b| next_letter(a) == next_letter(b)).map(choice).collect()
    }

    /// Whether choosing a word makes a command that nothing can follow. The dictionary never says.
    pub fn ends_with(&self, picker: &Picker, word: WordId) -> bool {
        if picker.tab == Tab::Dictionary || self.state.rules.habits.purist {
            return false;
        }
        let groups = [picker.groups(self.game), vec![vocabulary::group(self.game, word)]].concat();
        let sequel = self.phrases.after(self.game, self.vocabulary, &groups);
        sequel.whole && sequel.words.is_empty() && !sequel.open
    }

    /// Any button but those that move the cursor, which lies on `choice`.
    pub fn press(&self, picker: &Picker, choice: Option<Choice>, button: Buttons) -> Outcome {
        let tabs = tabs(&self.state.rules);
        let mut next = Picker { tab: tabs[0], prefix: Line::new(), ..*picker };
        match (button, choice) {
            (Buttons::A | Buttons::Y, Some(Choice::Word(word, _))) => {
                let full = !next.words.push(word.into());
                if full || button == Buttons::Y || self.ends_with(picker, word) {
                    return Outcome::Entered(self.line(&next));
                }
            }
            (Buttons::A, Some(choice @ Choice::Letters(..))) => {
                next.tab = Tab::Dictionary;
                next.prefix.extend(self.label(choice).iter().copied());
            }
            (Buttons::A | Buttons::Y, Some(choice @ Choice::Recent(_))) => {
                return Outcome::Entered(self.label(choice).to_vec());
            }
            (Buttons::A | Buttons::Y, Some(Choice::Enter)) | (Buttons::START, _)
                if !picker.words.is_empty() =>
            {
                return Outcome::Entered(self.line(picker));
            }
            (Buttons::B, _) if !picker.prefix.is_empty() => {
                next = *picker;
                next.prefix.pop();
            }
            (Buttons::B, _) if picker.words.is_empty() => return Outcome::Closed,
            (Buttons::B, _) => _ = next.words.pop(),
            (Buttons::L | Buttons::R, _) => {
                let (at, count) = (tabs.iter().position(|&tab| tab == picker.tab).unwrap_or(0), tabs.len());
                next.tab = tabs[(at + if button == Buttons::R { 1 } else { count - 1 }) % count];
            }
            _ => return Outcome::Ignored,
        }
        Outcome::Changed(next)
    }
}
