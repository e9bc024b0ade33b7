//! Barring the commands that do what an item of the game's menu does.

use super::deeds::Deeds;
use super::outline::{Groups, Mention, Outline, Phrase};
use super::vocabulary::{Vocabulary, group_of};
use crate::agi::game::Game;
use crate::agi::game::bytecode::Instruction;
use crate::agi::game::opcodes::Action;
use crate::agi::game::reach::instructions_of;
use crate::flat::{Bits, List};
use crate::screen::cells::COLUMNS;

/// No real menu has more items, or more commands that stand for them.
const MOST_ITEMS: usize = 128;

/// What the player can do without words.
struct Menu {
    controllers: Bits<32>,
    /// The controllers of keys, which a pad reaches through the list of the game's keys.
    keys: Bits<32>,
    /// The groups that start its items' names.
    names: List<u16, MOST_ITEMS>,
    chores: Deeds,
    /// Of what its items do.
    signatures: List<u32, MOST_ITEMS>,
}

impl Menu {
    fn of(game: &Game, vocabulary: &Vocabulary, outlines: &[Outline]) -> Self {
        let mut menu = Self {
            controllers: Bits::default(),
            keys: Bits::default(),
            names: List::new(),
            chores: Deeds::empty(),
            signatures: List::new(),
        };
        for (logic, outline) in (0..=u8::MAX).zip(outlines) {
            if outline.blocks.first().is_some_and(|whole| whole.deeds.contains(Deeds::SETS_UP_CONTROLS)) {
                menu.read_controls(game, vocabulary, logic);
            }
        }
        for outline in outlines.iter().filter(|outline| outline.is_everywhere && !outline.is_debugger) {
            menu.read_effects(outline);
        }
        menu
    }

    fn read_controls(&mut self, game: &Game, vocabulary: &Vocabulary, logic: u8) {
        for instruction in instructions_of(game, logic) {
            match instruction {
                Instruction::Action(Action::SetKey, &[.., controller]) => self.keys.set(controller),
                Instruction::Action(Action::SetMenuItem, &[message, controller])
                    if !self.controllers.get(controller) =>
                {
                    self.controllers.set(controller);
                    let name = game.message(logic, message);
                    vocabulary.finder.find(&name[..name.len().min(COLUMNS)], &mut |found| {
                        if found.position == 0 {
                            self.names.push(group_of(game, found.place));
                        }
                    });
                }
                _ => {}
            }
        }
    }

    fn read_effects(&mut self, outline: &Outline) {
        for &(block, mention) in &outline.mentions {
            let Mention::Controller(controller) = mention else { continue };
            let block = outline.blocks[usize::from(block)];
            if self.controllers.get(controller) || self.keys.get(controller) {
                self.chores |= block.deeds & Deeds::CHORES;
            }
            if self.controllers.get(controller) && block.signature != 0 {
                self.signatures.push(block.signature);
            }
        }
    }

    /// For each block, whether an item of the menu runs it too.
    fn blocks_in(&self, outline: &Outline) -> Vec<bool> {
        let mut is_shared = vec![false; outline.blocks.len()];
        for &(block, mention) in &outline.mentions {
            is_shared[usize::from(block)] |=
                matches!(mention, Mention::Controller(it) if self.controllers.get(it));
        }
        is_shared
    }

    /// A room's command that quits may be a death, or the ending. It then says so first.
    fn has_chore_of(&self, vocabulary: &Vocabulary, outline: &Outline, phrase: &Phrase) -> bool {
        let deeds = outline.deeds_of(phrase);
        let is_thing = |&group: &u16| vocabulary.group(group).is_some_and(|group| group.is_item);
        let is_plain = Deeds::CHORES.contains(deeds);
        let is_play =
            deeds.intersects(Deeds::PLAYS | Deeds::MINDS_ITEMS) || phrase.groups.iter().any(is_thing);
        deeds.intersects(self.chores) && (is_plain || (outline.is_everywhere && !is_play))
    }
}

/// A common verb is no twin by itself, even where the menu can look or talk.
pub fn bar(game: &Game, vocabulary: &Vocabulary, outlines: &mut [Outline], usual_verbs: &[Option<u16>]) {
    let menu = Menu::of(game, vocabulary, outlines);
    let mut twins = List::<Groups, MOST_ITEMS>::new();
    for outline in outlines.iter_mut() {
        let is_shared = menu.blocks_in(outline);
        for place in 0..outline.phrases.len() {
            let phrase = outline.phrases[place];
            let block = usize::from(phrase.block);
            let is_bare = phrase.groups.len() == 1;
            let is_in_menu = || {
                is_shared[block]
                    || menu.signatures.contains(&outline.blocks[block].signature)
                    || (is_bare && menu.names.contains(&phrase.verb()))
            };
            let is_twin =
                menu.has_chore_of(vocabulary, outline, &phrase) || (outline.is_everywhere && is_in_menu());
            if is_twin && !(is_bare && usual_verbs.contains(&Some(phrase.verb()))) {
                outline.phrases[place].is_barred = true;
                if outline.is_everywhere {
                    twins.push(phrase.groups);
                }
            }
        }
    }
    // Such as a room's "You cannot save here".
    for Outline { phrases, blocks, .. } in outlines {
        for phrase in phrases {
            let only_answers = blocks[usize::from(phrase.block)].deeds.only_answer();
            phrase.is_barred |= only_answers && twins.iter().any(|twin| twin[..] == phrase.groups[..]);
        }
    }
}
