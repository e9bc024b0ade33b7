//! What can be typed in a room: its commands, and answers to its questions.

use super::moves::Deed;
use super::rulers::steps_of;
use super::sandbox::Sandbox;
use crate::agi::controls::words::index::english::USE;
use crate::agi::controls::words::index::outline::Groups;
use crate::agi::controls::words::vocabulary::Group;
use crate::agi::game::bytecode::Instruction;
use crate::agi::game::opcodes::{ANY_WORD, Action};
use crate::agi::game::reach::instructions_of;
use crate::agi::hints::study::Check;
use crate::agi::state::{Modal, key};
use crate::agi::ui::inventory;
use crate::few;

/// No real room has so many commands that do something, keys, or answers to a question.
const MOST_COMMANDS: usize = 400;
const MOST_ANSWERS: usize = 80;
/// For a question that takes any answer.
const ANY_NAME: &[u8] = b"Pat";

pub fn push_new(deeds: &mut Vec<Deed>, deed: Deed) {
    if deeds.len() < MOST_ANSWERS && !deeds.contains(&deed) {
        deeds.push(deed);
    }
}

impl Sandbox<'_> {
    /// With a word in place of each wildcard. Those that had none come first.
    pub(super) fn commands(&self) -> Vec<Groups> {
        let here = self.room();
        let all = self.lens.briefs(self.study).flat_map(|brief| &brief.commands);
        let mut commands: Vec<Groups> = Vec::new();
        for (_, groups) in all.filter(|(room, _)| room.is_none_or(|room| room == here)) {
            if commands.len() < MOST_COMMANDS && !commands.iter().any(|known| known[..] == groups[..]) {
                commands.push(*groups);
            }
        }
        few::sort_by_key(&mut commands, |groups| groups.contains(&ANY_WORD));
        for groups in &mut commands {
            for (place, group) in groups.iter_mut().enumerate().filter(|(_, group)| **group == ANY_WORD) {
                *group = self.filler(place == 0).unwrap_or(ANY_WORD);
            }
        }
        let exact = self.state.rules.exact();
        commands.retain(|groups| groups.iter().all(|&group| self.index.vocabulary.can_say(group, exact)));
        commands
    }

    /// An everyday verb, or a thing.
    fn filler(&self, is_verb: bool) -> Option<u16> {
        let find = |fits: &dyn Fn(&Group) -> bool| {
            let mut numbers = self.game.dictionary.words().iter().map(|word| word.group);
            numbers.find(|&number| self.index.vocabulary.group(number).is_some_and(fits))
        };
        let plain = if is_verb {
            self.index.common_verbs.usual[USE].or_else(|| find(&|group| group.is_everyday_verb))
        } else {
            find(&|group| group.is_thing && !group.is_rude)
        };
        plain.or_else(|| find(&|_| true))
    }

    pub(super) fn line_of(&self, groups: &[u16]) -> Vec<u8> {
        let vocabulary = &self.index.vocabulary;
        let groups = groups.iter().filter_map(|&number| vocabulary.group(number));
        let label = |(place, group): (usize, &Group)| if place == 0 { group.verb } else { group.noun };
        let words: Vec<_> = groups.enumerate().map(label).collect();
        vocabulary.compose(self.game, self.state.rules.exact(), &words)
    }

    /// For the open prompt or inventory.
    pub(super) fn answers(&self, checks: &[Check]) -> Vec<Deed> {
        let mut deeds = Vec::new();
        match self.state.dialog.modal {
            Modal::Inventory => {
                let items = inventory::carried(self.game, &self.state.rules, &self.state.memory);
                deeds.extend(items.iter().copied().map(Deed::Choose));
                deeds.push(Deed::Key(key::ESCAPE));
            }
            Modal::NumberPrompt => {
                for number in self.numbers(checks) {
                    push_new(&mut deeds, Deed::Answer(number.to_string().into()));
                }
            }
            _ => self.texts().into_iter().for_each(|text| push_new(&mut deeds, Deed::Answer(text))),
        }
        deeds
    }

    /// Those on either side of each limit, from this room or any other.
    fn numbers(&self, checks: &[Check]) -> Vec<u8> {
        let mut numbers = Vec::new();
        for var in self.copies_of(self.state.dialog.subject) {
            let near = steps_of(var, checks, &self.state.memory);
            let steps = if near.is_empty() { self.study.steps[usize::from(var)] } else { near };
            numbers.extend(steps.numbers().flat_map(|step| [step as u8, step.saturating_sub(1) as u8]));
        }
        numbers.push(1);
        numbers
    }

    /// The strings that the game may compare an answer with, and the commands if it parses the answer.
    fn texts(&self) -> Vec<Vec<u8>> {
        let mut texts = vec![ANY_NAME.to_vec()];
        let asker = self.state.cycle.logic();
        for &logic in [asker].iter().chain(self.lens.logics.iter()) {
            let messages = &self.study.briefs[usize::from(logic)].strings;
            texts.extend(messages.iter().map(|&message| self.game.message(logic, message).to_vec()));
        }
        for &slot in &self.study.compared_strings {
            texts.push(self.state.globals.string(slot).to_vec());
        }
        if instructions_of(self.game, asker).any(|it| matches!(it, Instruction::Action(Action::Parse, _))) {
            texts.splice(1..1, self.commands().iter().map(|groups| self.line_of(groups)));
        }
        let limit = usize::from(self.state.dialog.limit);
        texts.retain(|text| !text.is_empty() && text.iter().all(|&byte| byte >= b' '));
        texts.iter_mut().for_each(|text| text.truncate(limit));
        texts
    }
}
