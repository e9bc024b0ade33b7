//! Putting the index together.

use super::english::LOOK;
use super::items::{self, ItemName};
use super::outline::Outline;
use super::uses::Uses;
use super::verbs::CommonVerbs;
use super::vocabulary::Vocabulary;
use super::{completions, debugging, labels, manners, outliner, secrets, twins};
use crate::agi::game::Game;
use crate::agi::game::reach::{LogicList, add_reached};

/// Logics past so much code suggest nothing. The largest fan games have about a quarter of it.
const MOST_CODE: usize = 1 << 20;
/// A logic serves the whole game if so many others call it, and half of those with a `said` test.
const LEAST_CALLERS: usize = 4;

pub struct Index {
    pub vocabulary: Vocabulary,
    /// By logic.
    pub outlines: Vec<Outline>,
    /// By item.
    pub items: Vec<ItemName>,
    pub common_verbs: CommonVerbs,
    /// By word, whether a typed start may be completed to it.
    pub is_completion: Vec<bool>,
}

fn outlines(game: &Game) -> Vec<Outline> {
    let mut unread = MOST_CODE;
    let outline = |logic| match game.logic(logic).and_then(|it| unread.checked_sub(it.code().len())) {
        Some(left) => {
            unread = left;
            outliner::outline(game, logic)
        }
        None => Outline::default(),
    };
    (0..=u8::MAX).map(outline).collect()
}

/// Logic 0, any logic that most rooms call, and those that these call in any room.
fn mark_everywhere(outlines: &mut [Outline]) {
    let mut callers = [0; 256];
    for outline in outlines.iter() {
        for &callee in &outline.callees {
            callers[usize::from(callee)] += 1;
        }
    }
    let listeners = outlines.iter().filter(|outline| !outline.phrases.is_empty()).count();
    let least = LEAST_CALLERS.max(listeners / 2);
    let mut logics = LogicList::new();
    logics.extend((0..=u8::MAX).filter(|&logic| logic == 0 || callers[usize::from(logic)] >= least));
    add_reached(&mut logics, |logic| outlines[usize::from(logic)].steady_callees());
    for &logic in logics.iter() {
        outlines[usize::from(logic)].is_everywhere = true;
    }
}

impl Index {
    pub fn new(game: &Game) -> Self {
        let mut vocabulary = Vocabulary::new(game);
        let mut outlines = outlines(game);
        mark_everywhere(&mut outlines);
        debugging::bar(&mut outlines);
        let numbers = (0..=u8::MAX).take(game.items.count());
        let mut items: Vec<_> = numbers.map(|item| ItemName::of(game, &vocabulary, item)).collect();
        let uses = Uses::of(game, &vocabulary, &outlines, &items);
        let tones = manners::tones(game);
        labels::label(game, &mut vocabulary, &uses, &tones);
        manners::bar(game, &mut vocabulary, &mut outlines);
        // Before the twins of menu items are barred: a typist may well want those.
        let is_completion = completions::by_word(game, &vocabulary, &outlines, &tones);
        secrets::mark(game, &vocabulary, &mut outlines);
        let usual_verbs = CommonVerbs::of(game, &vocabulary, &outlines).usual;
        twins::bar(game, &vocabulary, &mut outlines, &usual_verbs);
        let common_verbs = CommonVerbs::of(game, &vocabulary, &outlines);
        items::name_by_looks(&vocabulary, &outlines, common_verbs.usual[LOOK], &mut items);
        Self { vocabulary, outlines, items, common_verbs, is_completion }
    }

    pub fn outline(&self, logic: u8) -> &Outline {
        &self.outlines[usize::from(logic)]
    }

    /// Adds the logics that those in a list call or load, and theirs in turn.
    pub fn add_callees(&self, logics: &mut LogicList) {
        add_reached(logics, |logic| self.outline(logic).callees.iter().copied());
    }
}
