//! The whole commands that the picker might lead the player to, from the words so far.

use super::index::Index;
use super::index::deeds::Deeds;
use super::index::english::{GET, JOINERS, TALK, USE};
use super::index::outline::Groups;
use super::index::vocabulary::{group_of, groups_of_list};
use super::knowledge::{Familiarity, Knowledge};
use super::surroundings::Listener;
use crate::agi::game::Game;
use crate::agi::game::opcodes::ANY_WORD;

/// More than a list could show.
const MOST_COMMANDS: usize = 600;
/// How many things stand in where any word will do.
const MOST_FILLERS: usize = 48;

#[derive(Clone, Copy)]
pub struct Command {
    pub groups: Groups,
    /// The room listens for it.
    pub is_near: bool,
    /// Its last word is one of many that the game would take alike.
    pub is_filled: bool,
}

pub struct Gatherer<'a> {
    pub game: &'a Game,
    pub index: &'a Index,
    pub knowledge: &'a Knowledge<'a>,
    pub exact: bool,
    pub so_far: &'a [u16],
}

impl Gatherer<'_> {
    /// Those that are longer than the words so far. Some may come twice.
    pub fn gather(&self, listeners: &[Listener]) -> Vec<Command> {
        let held = self.things(|known| known.is_held);
        let at_hand = self.things(|known| known.is_held || known.is_here);
        let mut joiner = groups_of_list(self.game, JOINERS);
        joiner.retain(|&group| self.index.vocabulary.can_say(group, self.exact));
        joiner.truncate(1);
        let mut commands = Vec::new();
        for listener in listeners {
            let Some(groups) = self.pattern(listener) else { continue };
            let command = Command { groups, is_near: listener.is_near, is_filled: false };
            let mut gaps = (self.so_far.len()..groups.len()).filter(|&at| groups[at] == ANY_WORD);
            match (gaps.next(), gaps.next()) {
                (None, _) => commands.push(command),
                (Some(gap), None) if !listener.has_literal_twin => {
                    let is_last = gap + 1 == groups.len();
                    let fillers = match (is_last, gap) {
                        (true, _) if listener.is_near => &at_hand,
                        (false, 2..) if !joiner.is_empty() => &joiner,
                        _ => &held,
                    };
                    for &filler in fillers {
                        let mut filled = Command { is_filled: is_last, ..command };
                        filled.groups[gap] = filler;
                        commands.extend((!groups.contains(&filler)).then_some(filled));
                    }
                }
                (Some(_), _) => {}
            }
            if commands.len() >= MOST_COMMANDS {
                break;
            }
        }
        commands
    }

    fn things(&self, is_wanted: fn(Familiarity) -> bool) -> Vec<u16> {
        let vocabulary = &self.index.vocabulary;
        let decent = vocabulary.groups.iter().filter(|group| !group.is_rude && !group.is_particle);
        let groups = decent.map(|group| group_of(self.game, group.noun));
        let is_fit =
            |&group: &u16| is_wanted(self.knowledge.of(group)) && vocabulary.can_say(group, self.exact);
        groups.filter(is_fit).take(MOST_FILLERS).collect()
    }

    /// A test's groups, starting with the words so far. `None` if it is not to be suggested after them.
    fn pattern(&self, listener: &Listener) -> Option<Groups> {
        let phrase = listener.phrase;
        let mut groups = phrase.groups;
        if phrase.is_barred || groups.len() <= self.so_far.len() || !phrase.agrees_with(self.so_far) {
            return None;
        }
        // A test that takes any verb would keep them all alive, so it counts for one.
        if phrase.verb() == ANY_WORD {
            let common = &self.index.common_verbs;
            phrase.named().next()?;
            groups[0] = common.usual[USE].or(common.groups.first().copied())?;
            self.so_far.first().is_none_or(|&verb| verb == groups[0]).then_some(())?;
        }
        groups[..self.so_far.len()].copy_from_slice(self.so_far);
        let is_fit = |(at, &group): (usize, &u16)| {
            let is_known = at == 0 || self.knowledge.knows(group);
            group == ANY_WORD || (is_known && self.index.vocabulary.can_say(group, self.exact))
        };
        let has_fit_words = groups.iter().enumerate().skip(self.so_far.len()).all(is_fit);
        let is_secret = phrase.ends_in_secret && !self.knowledge.has_read(*groups.last()?);
        let is_of_use =
            if listener.is_near { self.is_of_use_here(listener) } else { self.is_of_use_anywhere(listener) };
        // Such as "look water dispenser", where those two are synonyms.
        let stutters = groups.windows(2).any(|pair| pair[0] == pair[1]) && listener.has_shorter_twin;
        (has_fit_words && !is_secret && is_of_use && !stutters && !self.lacks_its_verb(listener))
            .then_some(groups)
    }

    /// Such as "wall", where "look wall" does the same.
    fn lacks_its_verb(&self, listener: &Listener) -> bool {
        let Some(first) = self.index.vocabulary.group(listener.phrase.verb()) else { return false };
        let is_no_verb = !first.is_everyday_verb && (first.is_thing || listener.phrase.groups.len() == 1);
        self.so_far.is_empty() && is_no_verb && listener.has_verb_twin
    }

    /// Of a test of the room's: it does not merely turn down every noun. Talk is the exception, where an
    /// answer is all that there is to get.
    fn is_of_use_here(&self, listener: &Listener) -> bool {
        let phrase = listener.phrase;
        let is_catch_all = phrase.groups.last() == Some(&ANY_WORD) && listener.deeds.only_answer();
        !is_catch_all || self.index.common_verbs.is(TALK, phrase.verb())
    }

    /// Of a test that the whole game shares: it is no catch-all, and no secret word.
    fn is_of_use_anywhere(&self, listener: &Listener) -> bool {
        let phrase = listener.phrase;
        let verb = phrase.verb();
        let only_answers = listener.deeds.only_answer();
        let is_everyday = self.index.vocabulary.group(verb).is_some_and(|group| group.is_everyday_verb);
        match phrase.groups[1..] {
            [] if only_answers => {
                is_everyday && !phrase.takes_rest && !listener.deeds.contains(Deeds::ASKS_BACK)
            }
            [] => is_everyday || self.knowledge.has_read(verb),
            [.., ANY_WORD] => !only_answers,
            [thing, ..] => {
                let is_getting = self.index.common_verbs.is(GET, verb);
                !(is_getting && only_answers && self.knowledge.of(thing).is_carried)
            }
        }
    }
}
