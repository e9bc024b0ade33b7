//! From whole commands to the list of words that can come next.

use super::commands::Command;
use super::index::Index;
use super::knowledge::Knowledge;
use super::refusals::Referee;
use crate::engine::lexicon::{Relevance, Suggestion};
use crate::few;

pub struct Offering<'a> {
    pub index: &'a Index,
    pub knowledge: &'a Knowledge<'a>,
    pub referee: Referee<'a>,
    /// How many words have been picked.
    pub position: usize,
}

/// A group that can come next.
struct Sequel {
    group: u16,
    is_near: bool,
    ends_command: bool,
}

impl Offering<'_> {
    /// Verbs: the common ones in their places, and then the rest. Later words: the room's, then what is
    /// carried, then the rest. Each part is in alphabetical order.
    pub fn suggestions(&mut self, commands: Vec<Command>, common_verbs: &[u16]) -> Vec<Suggestion> {
        let position = self.position;
        let (filled, named): (Vec<_>, Vec<_>) = commands
            .into_iter()
            .partition(|command| command.is_filled && command.groups.len() == position + 1);
        let mut sequels = self.sequels(named);
        // A test that takes any word last is most often there to turn down all but those that others name.
        if sequels.is_empty() {
            sequels = self.sequels(filled);
        }
        for &group in common_verbs {
            if sequels.iter().all(|sequel| sequel.group != group) {
                sequels.push(Sequel { group, is_near: false, ends_command: false });
            }
        }

        let mut ranked = Vec::new();
        for sequel in &sequels {
            let Some(suggestion) = self.suggestion(sequel) else { continue };
            let part = match suggestion.relevance {
                _ if position == 0 => {
                    common_verbs.iter().position(|&verb| verb == sequel.group).unwrap_or(common_verbs.len())
                }
                _ if sequel.is_near => 0,
                Relevance::Near | Relevance::Carried => 1,
                Relevance::Far => 2,
            };
            ranked.push((part, suggestion));
        }
        // The dictionary is in alphabetical order.
        few::sort_by_key(&mut ranked, |(part, suggestion)| (*part, suggestion.word.get()));
        ranked.into_iter().map(|(_, suggestion)| suggestion).collect()
    }

    fn sequels(&mut self, mut commands: Vec<Command>) -> Vec<Sequel> {
        let position = self.position;
        // The room's commands are the likeliest to be answered, and one answer is enough for a word.
        few::sort_by_key(&mut commands, |command| (command.groups[position], !command.is_near));
        let alike = commands.chunk_by(|command, next| command.groups[position] == next.groups[position]);
        alike.filter_map(|commands| self.sequel(commands)).collect()
    }

    /// Of some commands that agree in their next word. `None` if all are refused.
    fn sequel(&mut self, commands: &[Command]) -> Option<Sequel> {
        let length = self.position + 1;
        let mut first_answered = |is_wanted: &dyn Fn(&Command) -> bool| {
            commands.iter().find(|command| is_wanted(command) && !self.referee.is_refused(command))
        };
        let longer = first_answered(&|command| command.groups.len() > length);
        let whole = match longer {
            Some(longer) if longer.is_near => None,
            _ => first_answered(&|command| command.groups.len() == length),
        };
        Some(Sequel {
            group: longer.or(whole)?.groups[self.position],
            is_near: longer.into_iter().chain(whole).any(|command| command.is_near),
            ends_command: longer.is_none(),
        })
    }

    fn suggestion(&self, sequel: &Sequel) -> Option<Suggestion> {
        let group = self.index.vocabulary.group(sequel.group)?;
        let is_verb = self.position == 0;
        let relevance = if !is_verb && self.knowledge.of(sequel.group).is_carried {
            Relevance::Carried
        } else if sequel.is_near {
            Relevance::Near
        } else {
            Relevance::Far
        };
        let word = if is_verb { group.verb } else { group.noun };
        Some(Suggestion { word: word.into(), relevance, ends_command: sequel.ends_command })
    }
}
