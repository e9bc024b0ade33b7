//! Choosing the word that stands for each group: one as a verb, and one as a later word.

use std::cmp::Reverse;

use super::english::{
    CHIEF_VERBS, EVERYDAY_NOUNS, OTHER_VERBS, PARTICLES, PLAIN_VERBS, VAGUE_WORDS, entries,
};
use super::manners::{self, Tone};
use super::uses::{Uses, WordUses};
use super::vocabulary::{Heard, Vocabulary, spelling, word_spelt};
use crate::agi::game::Game;
use crate::engine::lexicon::WordId;

/// A longer label would be cut short in the picker.
const LONGEST_LABEL: usize = 11;
const SHORTEST_TELLING_WORD: usize = 3;
/// A synonym that adds fewer letters to a word is only another form of it, such as its plural.
const LEAST_ABBREVIATED: usize = 3;
/// An everyday noun that the game uses at all counts so many times over.
const EVERYDAY_FACTOR: u32 = 2;
const PLURAL_ENDINGS: [&[u8]; 2] = [b"s", b"es"];
/// The text has a password no more often than this.
const MOST_USES_OF_SECRET: u32 = 8;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum VerbKind {
    #[default]
    Unlisted,
    Other,
    Plain,
    Chief,
}

/// What the lists of English say of a word.
#[derive(Clone, Copy, Default)]
struct Listing {
    verb: VerbKind,
    /// Its place in its list of verbs.
    rank: u8,
    is_everyday_noun: bool,
    is_particle: bool,
    is_vague: bool,
}

/// A synonym that might stand for its group.
struct Candidate<'a> {
    word: WordId,
    text: &'a [u8],
    heard: Heard,
    tone: Tone,
    listing: Listing,
    uses: WordUses,
    /// Such as "inv" beside "inventory".
    is_abbreviation: bool,
}

/// How well a word stands for its group. Each field counts for more than all that follow it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    heard: Heard,
    is_printable: bool,
    /// For its part of speech.
    suitability: [u32; 5],
    uses: u32,
    is_listed: bool,
    tone: Tone,
    is_whole: bool,
    is_one_word: bool,
    shortness: Reverse<usize>,
}

fn listings(game: &Game, words: usize) -> Vec<Listing> {
    let mut listings = vec![Listing::default(); words];
    let mut mark = |list, mark: &dyn Fn(&mut Listing, u8)| {
        for (rank, text) in (0..=u8::MAX).zip(entries(list)) {
            if let Some(listing) = word_spelt(game, text).and_then(|word| listings.get_mut(usize::from(word)))
            {
                mark(listing, rank);
            }
        }
    };
    let verbs =
        [(OTHER_VERBS, VerbKind::Other), (PLAIN_VERBS, VerbKind::Plain), (CHIEF_VERBS, VerbKind::Chief)];
    for (list, verb) in verbs {
        mark(list, &|listing, rank| *listing = Listing { verb, rank, ..*listing });
    }
    mark(EVERYDAY_NOUNS, &|listing, _| listing.is_everyday_noun = true);
    mark(PARTICLES, &|listing, _| listing.is_particle = true);
    mark(VAGUE_WORDS, &|listing, _| listing.is_vague = true);
    listings
}

impl Candidate<'_> {
    fn merit(&self, suitability: [u32; 5]) -> Merit {
        Merit {
            heard: self.heard,
            is_printable: self.tone > Tone::Rude,
            suitability,
            uses: self.uses.anywhere,
            is_listed: self.listing.is_everyday_noun || self.listing.verb != VerbKind::Unlisted,
            tone: self.tone,
            is_whole: !self.is_abbreviation,
            is_one_word: !self.text.contains(&b' '),
            shortness: Reverse(self.text.len()),
        }
    }

    fn fits(&self) -> bool {
        self.text.len() <= LONGEST_LABEL
    }

    fn is_telling(&self) -> bool {
        self.text.len() >= SHORTEST_TELLING_WORD && !self.listing.is_vague
    }

    /// How much the game's text has it where the game listens for it.
    fn weight(&self) -> u32 {
        let WordUses { rooms, answers, descriptions, follows_article, .. } = self.uses;
        rooms.count + answers.count + descriptions.count + u32::from(follows_article)
    }

    /// A word and its plural stand together against the other synonyms, and then against each other.
    fn as_noun(&self, synonyms: &[Self]) -> Merit {
        let other_form = self.other_form(synonyms);
        let forms = || [self].into_iter().chain(other_form);
        let weight: u32 = forms().map(Self::weight).sum();
        let is_everyday =
            forms().any(|form| form.listing.is_everyday_noun) && forms().any(|form| form.uses.anywhere > 0);
        let weight = if is_everyday { EVERYDAY_FACTOR * (weight + 1) } else { weight };
        let names_item = self.uses.names_item;
        let is_fair = (self.is_telling() || names_item) && (self.fits() || !self.text.contains(&b' '));
        self.merit([is_fair.into(), names_item.into(), self.fits().into(), weight, self.uses.as_noun])
    }

    /// Its singular or its plural, among synonyms in alphabetical order.
    fn other_form<'s>(&self, synonyms: &'s [Self]) -> Option<&'s Self> {
        let find = |text: &[u8]| synonyms.binary_search_by(|other| other.text.cmp(text)).ok();
        let singular = |ending| find(self.text.strip_suffix(ending)?);
        let plural = |ending| find(&[self.text, ending].concat());
        PLURAL_ENDINGS
            .into_iter()
            .find_map(|ending| singular(ending).or_else(|| plural(ending)))
            .map(|at| &synonyms[at])
    }

    fn as_english_verb(&self) -> Merit {
        let Listing { verb, rank, .. } = self.listing;
        let is_telling = verb != VerbKind::Unlisted || self.is_telling();
        let uses = if matches!(verb, VerbKind::Plain | VerbKind::Unlisted) { self.uses.as_verb } else { 0 };
        self.merit([verb as u32, is_telling.into(), self.fits().into(), uses, (u8::MAX - rank).into()])
    }

    /// Translations keep the English words of their template beside their own.
    fn as_foreign_verb(&self) -> Merit {
        let Listing { verb, rank, .. } = self.listing;
        let is_own = verb == VerbKind::Unlisted && self.is_telling() && self.uses.anywhere > 0;
        self.merit([self.fits().into(), is_own.into(), verb as u32, (u8::MAX - rank).into(), 0])
    }
}

fn best<'a>(candidates: &[Candidate<'a>], merit: &dyn Fn(&Candidate<'a>) -> Merit) -> WordId {
    candidates.iter().rev().max_by_key(|candidate| merit(candidate)).map_or(0, |candidate| candidate.word)
}

/// Gives each group its labels, and says what kind of word it is.
pub fn label(game: &Game, vocabulary: &mut Vocabulary, uses: &Uses, tones: &[Tone]) {
    let listings = listings(game, vocabulary.heard.len());
    for group in &mut vocabulary.groups {
        let candidate = |(place, &word): (usize, &WordId)| {
            let text = spelling(game, word);
            let next = group.synonyms.get(place + 1).map_or(&[][..], |&next| spelling(game, next));
            let left_out = next.strip_prefix(text).unwrap_or_default();
            let at = usize::from(word);
            Candidate {
                word,
                text,
                heard: vocabulary.heard[at],
                tone: tones[at],
                listing: listings[at],
                uses: uses.by_word[at],
                is_abbreviation: left_out.len() >= LEAST_ABBREVIATED && !left_out.contains(&b' '),
            }
        };
        let candidates: Vec<_> = group.synonyms.iter().enumerate().map(candidate).collect();
        let as_verb =
            if uses.are_english() { Candidate::as_english_verb } else { Candidate::as_foreign_verb };
        group.verb = best(&candidates, &as_verb);
        group.noun = best(&candidates, &|candidate| candidate.as_noun(&candidates));
        for candidate in &candidates {
            group.is_everyday_verb |= candidate.listing.verb != VerbKind::Unlisted;
            group.is_particle |= candidate.listing.is_particle;
            group.is_thing |= candidate.uses.follows_article && candidate.tone == Tone::Decent;
            group.is_item |= candidate.uses.names_item;
            group.is_hinted_at |= candidate.uses.is_told_elsewhere;
        }
        let all_uses: u32 = candidates.iter().map(|candidate| candidate.uses.anywhere).sum();
        group.is_hinted_at &= all_uses <= MOST_USES_OF_SECRET;
        group.is_untold = all_uses == 0 && candidates.len() == 1 && uses.are_english() && !uses.are_few();
        let has_rude_label = tones[usize::from(group.noun)] <= Tone::Rude;
        group.is_rude = has_rude_label || manners::is_rude(game, group, tones);
    }
}
