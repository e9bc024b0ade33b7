//! Finding the first derivation of a line's words by the game's rules, and the sentence that it makes.

use zerocopy::FromZeros;

use super::sentence::{MOST_WORDS, PhraseId, Role, Sentence, VERB_PHRASE};
use super::words::NO_WORD;
use crate::sci::game::vocabulary::{Classes, Meaning, Rule, RulePart};

/// The roles of a rule's parts. The first five stand for further rules, and the last two for a word.
const HEAD: u16 = 0x141;
const OBJECT: u16 = 0x142;
const SECOND_OBJECT: u16 = 0x143;
const MODIFIER: u16 = 0x144;
const DROPPED: u16 = 0x145;
const OF_CLASS: u16 = 0x146;
const OF_GROUP: u16 = 0x14D;
/// Rules that lead to each other without a word between are followed no further.
const DEEPEST: usize = 64;

/// A bit for each place between words, from before the first.
type Places = u32;

struct Parser<'a> {
    rules: &'a [Rule],
    words: &'a [Meaning],
    /// For a symbol's first rule, and each word: where it can end if it starts there.
    ends: Vec<[Option<Places>; MOST_WORDS]>,
    depth: usize,
    sentence: Sentence,
}

/// `None` if the words make no sentence.
pub fn parse(rules: &[Rule], words: &[Meaning]) -> Option<Sentence> {
    let (first, rules) = rules.split_first().filter(|_| words.len() <= MOST_WORDS)?;
    let ends = vec![[None; MOST_WORDS]; rules.len()];
    let mut parser = Parser { rules, words, ends, depth: 0, sentence: Sentence::new_zeroed() };
    parser.derive(first.parts[0], 0, 1 << words.len(), Some(VERB_PHRASE))?;
    Some(parser.sentence)
}

fn each(places: Places) -> impl Iterator<Item = usize> {
    (0..=MOST_WORDS).filter(move |place| places >> place & 1 != 0)
}

/// A pronoun stands for a noun.
fn is_pronoun(word: &Meaning) -> bool {
    word.classes.contains(Classes::PRONOUN)
}

impl Parser<'_> {
    fn ends_of(&mut self, part: RulePart, start: usize) -> Places {
        let Some(word) = self.words.get(start) else { return 0 };
        let classes = if is_pronoun(word) { Classes::NOUN } else { word.classes };
        let takes_word = match part.role {
            HEAD..=DROPPED => return self.ends_of_symbol(part.value, start),
            OF_CLASS => classes.bits() & part.value != 0,
            OF_GROUP => word.group == part.value,
            _ => false,
        };
        Places::from(takes_word) << (start + 1)
    }

    fn ends_of_symbol(&mut self, symbol: u16, start: usize) -> Places {
        let rules = self.rules;
        let Some(first) = rules.iter().position(|rule| rule.symbol == symbol) else { return 0 };
        if let Some(known) = self.ends[first][start] {
            return known;
        }
        self.ends[first][start] = Some(0);
        let mut ends = 0;
        self.depth += 1;
        for rule in rules.iter().filter(|rule| rule.symbol == symbol) {
            if self.depth < DEEPEST {
                ends |= self.ends_of_all(&rule.parts, start);
            }
        }
        self.depth -= 1;
        self.ends[first][start] = Some(ends);
        ends
    }

    fn ends_of_all(&mut self, parts: &[RulePart], start: usize) -> Places {
        parts.iter().fold(1 << start, |starts, &part| {
            each(starts).fold(0, |ends, start| ends | self.ends_of(part, start))
        })
    }

    /// Takes the first derivation of a part that ends at one of some places, and gives that place. Its words go
    /// to a phrase, or nowhere.
    fn derive(
        &mut self,
        part: RulePart,
        start: usize,
        allowed: Places,
        phrase: Option<PhraseId>,
    ) -> Option<usize> {
        if self.ends_of(part, start) & allowed == 0 || self.depth >= DEEPEST {
            return None;
        }
        let phrase = match part.role {
            HEAD => phrase,
            OBJECT => phrase.map(|parent| self.sentence.add_phrase(parent, Role::Object)),
            SECOND_OBJECT => phrase.map(|parent| self.sentence.add_phrase(parent, Role::SecondObject)),
            MODIFIER => phrase.map(|parent| self.sentence.add_phrase(parent, Role::Modifier)),
            DROPPED => None,
            _ => {
                let word = &self.words[start];
                if let Some(phrase) = phrase {
                    self.sentence.add_word(phrase, if is_pronoun(word) { NO_WORD } else { word.group });
                }
                return Some(start + 1);
            }
        };
        let mut rules = self.rules.iter().filter(|rule| rule.symbol == part.value);
        let rule = rules.find(|rule| self.ends_of_all(&rule.parts, start) & allowed != 0)?;
        let mut at = start;
        self.depth += 1;
        for (place, &part) in rule.parts.iter().enumerate() {
            let rest = &rule.parts[place + 1..];
            let ends = each(self.ends_of(part, at)).filter(|&end| self.ends_of_all(rest, end) & allowed != 0);
            let allowed = ends.fold(0, |places, end| places | 1 << end);
            at = self.derive(part, at, allowed, phrase)?;
        }
        self.depth -= 1;
        Some(at)
    }
}
