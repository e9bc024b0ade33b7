//! A story's words as one player's [`Lexicon`].

use crate::engine::lexicon::{Lexicon, Suggestion, WordId};
use crate::flat::U16;
use crate::zmachine::party::members::Seat;
use crate::zmachine::play::world::World;
use crate::zmachine::words::suggestions::Knowledge;

/// The picker spells words in every frame, and gathers what a player knows only for a new list.
pub struct PlayersWords<'a> {
    pub world: &'a World,
    pub seat: Seat,
}

impl Lexicon for PlayersWords<'_> {
    fn spelling(&self, word: WordId) -> &[u8] {
        self.world.lore.vocabulary.spelling(word)
    }

    fn words_starting_with(&self, prefix: &[u8]) -> Vec<WordId> {
        let all = self.world.lore.vocabulary.alphabetical.iter().copied();
        all.filter(|&word| self.spelling(word).starts_with(prefix)).collect()
    }

    fn carried(&self) -> Vec<WordId> {
        self.world.desks[self.seat].scouting.carried.iter().copied().map(U16::get).collect()
    }

    fn suggestions(&mut self, so_far: &[WordId]) -> Vec<Suggestion> {
        let Self { world, seat } = *self;
        let vocabulary = &world.lore.vocabulary;
        let scouting = &world.desks[seat].scouting;
        let scouted = scouting.seen.iter().copied().map(U16::get);
        let knowledge = Knowledge {
            vocabulary,
            vm: &world.vm,
            reply: world.windows[seat].lower.reply(),
            seen: if scouting.is_done {
                scouted.collect()
            } else {
                vocabulary.latest_things_in(&world.vm, &world.said_here(seat))
            },
            carried: self.carried(),
            company: world.others_in(world.room_of(seat), seat).into_iter().map(|other| other + 1).collect(),
        };
        knowledge.suggestions(so_far)
    }

    fn compose(&self, words: &[WordId]) -> Vec<u8> {
        words.iter().map(|&word| self.spelling(word)).collect::<Vec<_>>().join(&b' ')
    }
}
