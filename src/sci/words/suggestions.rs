//! The game's words as a [`Lexicon`], from the commands of the scripts that are loaded.

use super::commands::{Command, Part};
use super::spelling::{Phrasebook, rank_of_verb};
use crate::engine::lexicon::{Lexicon, Relevance, Suggestion, WordId};
use crate::sci::game::Game;
use crate::sci::game::classes::ScriptId;
use crate::sci::game::selectors::Selector;
use crate::sci::game::vocabulary::{Classes, Group};
use crate::sci::kernel::understand;
use crate::sci::parser::spec::{self, Spec};
use crate::sci::parser::words;
use crate::sci::state::data::Data;

/// The scripts from this number on are those that every game has.
const FIRST_SYSTEM_SCRIPT: u16 = 980;
/// What may be put between two picked words, so that the parser takes the second for a second object.
const JOINERS: [&str; 4] = ["to", "with", "on", "at"];

pub struct Words<'a> {
    pub game: &'a Game,
    pub book: &'a Phrasebook,
    pub data: &'a Data,
}

/// A word that may come next.
struct Offer {
    word: WordId,
    group: Group,
    relevance: Relevance,
}

impl Words<'_> {
    /// Those of the room and its regions come first.
    fn commands(&self) -> Vec<(ScriptId, &Command, Relevance)> {
        let loaded = (0..).zip(&self.game.program.scripts).filter(|&(id, _)| self.data.memory.base(id) != 0);
        let mut commands = Vec::new();
        for (id, script) in loaded {
            let is_near = (1..FIRST_SYSTEM_SCRIPT).contains(&script.number);
            let relevance = if is_near { Relevance::Near } else { Relevance::Far };
            commands.extend(self.book.commands(id).iter().map(|command| (id, command, relevance)));
        }
        commands.sort_by_key(|&(.., relevance)| relevance as u8);
        commands
    }

    fn group(&self, word: WordId) -> Group {
        let known = self.game.vocabulary.words.get(usize::from(word));
        self.data.synonyms.replace(known.map_or(words::NO_WORD, |word| word.meaning.group))
    }

    /// By its spec, or else by the last noun of its name.
    fn word_for_item(&self, item: u16) -> Option<WordId> {
        let memory = &self.data.memory;
        let spec = Some(memory.get(self.game, item, Selector::Said)).filter(|&address| address != 0);
        let command =
            spec.and_then(|address| Spec::read(memory.heap.read(address, spec::LONGEST))).map(Command::new);
        let named = command.and_then(|command| {
            command.slots.into_iter().find(|slot| slot.part == Part::Noun)?.groups.first().copied()
        });
        let name = memory.heap.string(memory.get(self.game, item, Selector::Name));
        let meanings =
            words::split(name).filter_map(|word| Some((self.game.vocabulary.look_up(&word)?, word)));
        let nouns = meanings.filter(|(meaning, _)| {
            meaning.classes.contains(Classes::NOUN) && named.is_none_or(|it| it == meaning.group)
        });
        match nouns.last() {
            Some((meaning, spelling)) => {
                self.book.synonyms(meaning.group).iter().copied().find(|&id| self.spelling(id) == spelling)
            }
            None => self.book.word_for(self.game, 0, named?, Part::Noun),
        }
    }

    fn offers(&self, commands: &[(ScriptId, &Command, Relevance)], so_far: &[Group]) -> Vec<Offer> {
        let carried = self.carried();
        let mut offers: Vec<Offer> = Vec::new();
        let mut offer = |script, group, part, relevance| {
            let own = carried.iter().copied().find(|&word| part == Part::Noun && self.group(word) == group);
            if offers.iter().all(|offer| offer.group != group)
                && let Some(word) = own.or_else(|| self.book.word_for(self.game, script, group, part))
            {
                offers.push(Offer {
                    word,
                    group,
                    relevance: if own.is_some() { Relevance::Carried } else { relevance },
                });
            }
        };
        let mut takes_any = false;
        for &(script, command, relevance) in commands {
            for slot in command.after(so_far).map_or(&[][..], |(slots, _)| slots) {
                takes_any |= slot.takes_any && relevance == Relevance::Near;
                slot.groups.iter().for_each(|&group| offer(script, group, slot.part, relevance));
            }
        }
        // A game answers for what is carried by the item's own spec.
        let look = self.game.vocabulary.look_up(b"look");
        let looks = look.is_some_and(|look| so_far == [look.group]);
        if takes_any || looks {
            carried.iter().for_each(|&word| offer(0, self.group(word), Part::Noun, Relevance::Carried));
        }
        offers
    }

    /// Whether the game would take a line for one of some commands.
    fn is_read_as(&self, line: &[u8], commands: &[&Command]) -> bool {
        let sentence = understand(&self.game.vocabulary, &self.data.synonyms, line);
        sentence.is_ok_and(|sentence| {
            commands.is_empty() || commands.iter().any(|command| command.spec.matches(&sentence))
        })
    }
}

impl Lexicon for Words<'_> {
    fn spelling(&self, word: WordId) -> &[u8] {
        self.game.vocabulary.words.get(usize::from(word)).map_or(&[], |word| &word.spelling)
    }

    fn words_starting_with(&self, prefix: &[u8]) -> Vec<WordId> {
        let all = self.book.alphabetical.iter().copied();
        all.filter(|&word| self.spelling(word).starts_with(prefix)).collect()
    }

    fn carried(&self) -> Vec<WordId> {
        const MOST_ITEMS: usize = 100;
        let memory = &self.data.memory;
        let inventory = memory.global(self.game, self.game.landmarks.inventory);
        let ego = memory.ego(self.game);
        let items = memory.heap.values(memory.get(self.game, inventory, Selector::Elements)).take(MOST_ITEMS);
        let owned = items.filter(|&item| memory.get(self.game, item, Selector::Owner) == ego);
        let mut words: Vec<_> = owned.filter_map(|item| self.word_for_item(item)).collect();
        words.sort_by_key(|&word| self.spelling(word));
        words.dedup();
        words
    }

    fn suggestions(&mut self, so_far: &[WordId]) -> Vec<Suggestion> {
        let mut groups: Vec<_> = so_far.iter().map(|&word| self.group(word)).collect();
        let mut commands = self.commands();
        commands.retain(|(_, command, _)| command.after(&groups).is_some());
        let mut offers = self.offers(&commands, &groups);
        offers.sort_by_key(|offer| {
            let spelling = self.spelling(offer.word);
            (offer.relevance as u8, if so_far.is_empty() { rank_of_verb(spelling) } else { 0 }, spelling)
        });
        let suggest = |offer: Offer| {
            groups.push(offer.group);
            let goes_on = |command: &Command| {
                command
                    .after(&groups)
                    .is_some_and(|(slots, _)| slots.iter().any(|slot| !slot.groups.is_empty()))
            };
            let ends_command = !commands.iter().any(|(_, command, _)| goes_on(command));
            groups.pop();
            Suggestion {
                word: offer.word.into(),
                relevance: offer.relevance,
                ends_command: ends_command && !so_far.is_empty(),
            }
        };
        offers.into_iter().map(suggest).collect()
    }

    /// The words as they are, if that matches the command that they were picked from. Otherwise with a small word
    /// between two of them, or with the second one moved.
    fn compose(&self, words: &[WordId]) -> Vec<u8> {
        let groups: Vec<_> = words.iter().map(|&word| self.group(word)).collect();
        let all = self.commands().into_iter().map(|(_, command, _)| command);
        let mut meant: Vec<_> =
            all.filter(|command| command.after(&groups).is_some_and(|(_, is_whole)| is_whole)).collect();
        let is_explicit = |command: &&Command| {
            groups.iter().all(|group| command.slots.iter().any(|slot| slot.groups.contains(group)))
        };
        if meant.iter().any(is_explicit) {
            meant.retain(is_explicit);
        }

        let plain: Vec<_> = words.iter().map(|&word| self.spelling(word)).collect();
        let mut orders = vec![plain.clone()];
        for place in (2..plain.len()).rev() {
            for joiner in JOINERS {
                orders.push([&plain[..place], &[joiner.as_bytes()], &plain[place..]].concat());
            }
            let mut moved = plain.clone();
            moved[1..=place].rotate_left(1);
            orders.push(moved);
        }
        let mut lines = orders.into_iter().map(|order| order.join(&b' '));
        lines.find(|line| self.is_read_as(line, &meant)).unwrap_or_else(|| plain.join(&b' '))
    }
}
