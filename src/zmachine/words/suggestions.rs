//! What the picker offers: what the grammar allows next, of the things that the player knows to be here.

use super::directions::WAYS;
use super::english::{self, words_of};
use super::grammar::{GrammarLine, Token};
use super::replies;
use super::vocabulary::Vocabulary;
use crate::engine::lexicon::{Relevance, Suggestion, WordId};
use crate::zmachine::vm::Vm;

/// What one player knows, at a prompt.
pub struct Knowledge<'a> {
    pub vocabulary: &'a Vocabulary,
    pub vm: &'a Vm,
    /// The story's last.
    pub reply: String,
    /// The things that are here, and those that the player has.
    pub seen: Vec<WordId>,
    pub carried: Vec<WordId>,
    /// The numbers of the other players who are here.
    pub company: Vec<usize>,
}

/// What some words may be followed by.
#[derive(Default)]
struct Outlook {
    prepositions: Vec<WordId>,
    takes_thing: bool,
    /// Every line that takes one wants it held.
    wants_held: bool,
    may_be_all: bool,
}

/// Where in a line the next word falls. A thing may take several words, such as `red button`.
fn places_after(line: &GrammarLine, words: &[WordId], is_preposition: impl Fn(WordId) -> bool) -> Vec<usize> {
    let mut places = vec![0];
    for &word in words {
        let mut next = Vec::new();
        for place in places {
            let follows_thing = matches!(line[..place].last(), Some(Token::Thing { .. }));
            match line.get(place) {
                Some(Token::Preposition(words)) if words.contains(&word) => next.push(place + 1),
                _ if is_preposition(word) => {}
                _ if follows_thing && place == line.len() => next.push(place),
                Some(Token::Thing { .. }) => next.push(place + 1),
                _ if follows_thing => next.push(place),
                _ => {}
            }
        }
        places = next;
    }
    places
}

fn suggestion(word: WordId, relevance: Relevance, ends_command: bool) -> Suggestion {
    Suggestion { word: word.into(), relevance, ends_command }
}

impl Outlook {
    fn is_end(&self) -> bool {
        self.prepositions.is_empty() && !self.takes_thing
    }
}

impl Knowledge<'_> {
    fn lines_of(&self, verb: WordId) -> &[GrammarLine] {
        let verbs = self.vocabulary.grammar.iter().flat_map(|grammar| &grammar.verbs);
        verbs.into_iter().find(|known| known.words.contains(&verb)).map_or(&[], |known| &known.lines)
    }

    fn outlook(&self, command: &[WordId]) -> Outlook {
        let Some((&verb, rest)) = command.split_first() else { return Outlook::default() };
        let lines = self.lines_of(verb);
        let is_preposition = |word| {
            lines
                .iter()
                .flatten()
                .any(|token| matches!(token, Token::Preposition(words) if words.contains(&word)))
        };
        let mut outlook = Outlook { wants_held: true, ..Outlook::default() };
        for line in lines {
            for token in
                places_after(line, rest, is_preposition).into_iter().filter_map(|place| line.get(place))
            {
                match token {
                    Token::Preposition(words) => {
                        outlook.prepositions.extend(self.vocabulary.usual_preposition(words))
                    }
                    Token::Thing { is_held, may_be_all } => {
                        outlook.takes_thing = true;
                        outlook.wants_held &= is_held;
                        outlook.may_be_all |= may_be_all;
                    }
                }
            }
        }
        outlook.prepositions.sort_by_key(|&word| (self.vocabulary.preposition_rank(word), word));
        outlook.prepositions.dedup();
        outlook
    }

    fn things_about(&self) -> Vec<(WordId, Relevance)> {
        self.seen
            .iter()
            .filter(|word| !self.carried.contains(word))
            .map(|&word| (word, Relevance::Near))
            .collect()
    }

    fn things(&self, held_first: bool) -> Vec<(WordId, Relevance)> {
        let carried = self.carried.iter().map(|&word| (word, Relevance::Carried));
        let mut things: Vec<_> = carried.chain(self.things_about()).collect();
        if !held_first {
            things.rotate_left(self.carried.len());
        }
        things
    }

    fn extra(&self, word: &str, ends_command: bool) -> Option<Suggestion> {
        self.vocabulary.extra(word).map(|word| suggestion(word, Relevance::Near, ends_command))
    }

    /// For a story that has just asked something.
    fn answers(&self) -> Vec<Suggestion> {
        let question = replies::last_words(&self.reply);
        let last_line = question.lines().next_back().unwrap_or_default();
        let answer = |(word, relevance)| suggestion(word, relevance, true);
        if replies::is_ending(&self.reply) {
            english::LAST_CHOICES.iter().filter_map(|word| self.extra(word, true)).collect()
        } else if !replies::asks_which(&self.reply) {
            let words: &[_] = if replies::is_question(&self.reply) { &["yes", "no"] } else { &[] };
            words.iter().filter_map(|word| self.extra(word, true)).collect()
        } else if words_of(last_line).any(|word| word == "or") {
            let parts = self.vocabulary.name_parts_in(self.vm, last_line);
            parts.into_iter().map(|word| answer((word, Relevance::Near))).collect()
        } else {
            self.things(false).into_iter().map(answer).collect()
        }
    }

    fn first_words(&self) -> Vec<Suggestion> {
        const FIRST_PAGE: usize = 11;
        let relevance = |is_common| if is_common { Relevance::Near } else { Relevance::Far };
        let verbs = self.vocabulary.verbs.iter();
        let verbs = verbs.map(|verb| {
            suggestion(verb.word, relevance(verb.is_common), self.outlook(&[verb.word]).is_end())
        });
        let mut verbs: Vec<_> = verbs.collect();
        let has_again = english::AGAIN.iter().any(|word| self.vm.look_up(word).is_some());
        let again = self.extra("again", true).filter(|_| has_again);
        let give = self.extra("give", false).filter(|_| !self.company.is_empty());
        if give.is_some() {
            verbs.retain(|verb| self.vocabulary.spelling(verb.word.get()) != b"give");
        }
        let place = verbs.len().min(FIRST_PAGE - usize::from(give.is_some()));
        verbs.splice(place..place, give.into_iter().chain(again));
        [self.answers(), verbs].concat()
    }

    /// While other players are here, `give` is the core's own verb, and passes on to the story what is not for them.
    fn after_give(&self, command: &[WordId]) -> Vec<Suggestion> {
        let plain = |(word, relevance), ends_command| suggestion(word, relevance, ends_command);
        match command {
            [_] => self.carried.iter().map(|&word| plain((word, Relevance::Carried), false)).collect(),
            [.., last] if Some(*last) == self.vocabulary.extra("to") => {
                let players =
                    self.company.iter().filter_map(|number| self.extra(&format!("player {number}"), true));
                players.chain(self.things_about().into_iter().map(|thing| plain(thing, true))).collect()
            }
            _ => self.extra("to", false).into_iter().collect(),
        }
    }

    fn later_words(&self, command: &[WordId]) -> Vec<Suggestion> {
        let outlook = self.outlook(command);
        let next = |(word, relevance)| {
            suggestion(word, relevance, self.outlook(&[command, &[word]].concat()).is_end())
        };
        let mut things = Vec::new();
        if command.len() == 1 && self.vocabulary.spelling(command[0]) == b"go" {
            let ways = WAYS
                .iter()
                .filter_map(|&way| self.vocabulary.find(self.vm, self.vocabulary.directions.command(way)));
            return ways.map(|word| suggestion(word, Relevance::Near, true)).collect();
        }
        if outlook.takes_thing {
            let is_tool = command.last().is_some_and(|&last| self.vocabulary.spelling(last) == b"with");
            things = self.things(outlook.wants_held || is_tool);
        }
        if outlook.may_be_all {
            things.extend(self.vocabulary.extra("all").map(|all| (all, Relevance::Near)));
        }
        let prepositions = outlook.prepositions.iter().map(|&word| (word, Relevance::Far));
        things.into_iter().chain(prepositions).map(next).collect()
    }

    pub fn suggestions(&self, so_far: &[WordId]) -> Vec<Suggestion> {
        match so_far.first().copied() {
            None => self.first_words(),
            verb if verb == self.vocabulary.extra("give") => self.after_give(so_far),
            Some(_) => self.later_words(so_far),
        }
    }
}
