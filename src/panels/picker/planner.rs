//! The fewest presses that enter a command, found by trying the picker's own choices.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::choices::{Choice, Context, Outcome};
use crate::agi::controls::picker::{Lexicon, start, vocabulary};
use crate::agi::game::Game;
use crate::agi::state::{Picker, State};
use crate::engine::input::Buttons;

impl Lexicon {
    /// The presses, from the one that opens the picker, that enter a line with these word groups.
    pub fn plan(&mut self, game: &Game, state: &State, groups: &[u16]) -> Option<Vec<Buttons>> {
        let context = self.look(game, state).0;
        // Each way leads to a picker whose cursor is on its first choice, or to the command.
        let mut ways = vec![(Some(start(&state.rules)), vec![Buttons::X])];
        let (mut queue, mut seen) = (BinaryHeap::from([Reverse((1, 0))]), BTreeSet::new());
        while let Some(Reverse((_, way))) = queue.pop() {
            let presses = std::mem::take(&mut ways[way].1);
            let Some(picker) = ways[way].0 else { return Some(presses) };
            if seen.insert((picker.words.len(), picker.tab as u8, picker.prefix.to_vec())) {
                for (next, more) in moves(context, &picker, groups) {
                    queue.push(Reverse((presses.len() + more.len(), ways.len())));
                    ways.push((next, [&presses[..], &more].concat()));
                }
            }
        }
        None
    }
}

/// Whatever brings the command nearer, with its presses.
fn moves(context: Context, picker: &Picker, groups: &[u16]) -> Vec<(Option<Picker>, Vec<Buttons>)> {
    let Context { game, vocabulary, .. } = context;
    let (choices, wanted) = (context.choices(picker), groups.get(picker.words.len()).copied());
    let synonyms = wanted.map_or(&[][..], |group| vocabulary.synonyms(group));
    let helps = |choice| match choice {
        Choice::Word(word, _) => synonyms.contains(&word),
        Choice::Letters(..) => {
            synonyms.iter().any(|&word| vocabulary::text(game, word).starts_with(context.label(choice)))
        }
        Choice::Recent(_) | Choice::Enter => false,
    };
    let chosen = choices.list.iter().enumerate().filter(|(_, choice)| helps(**choice));
    let tries = chosen.flat_map(|(at, &choice)| [Buttons::A, Buttons::Y].map(|it| (at, Some(choice), it)));
    let tries = tries.chain([Buttons::L, Buttons::R, Buttons::START].map(|button| (0, None, button)));
    let means_it =
        |line: &[u8]| vocabulary::parse(game, vocabulary.exact, line).is_some_and(|it| it == groups);
    let outcome = |(at, choice, button)| {
        let next = match context.press(picker, choice, button) {
            Outcome::Changed(next) => Some(next),
            Outcome::Entered(line) if means_it(&line) => None,
            _ => return None,
        };
        Some((next, [choices.grid.route(0, at, true), vec![button]].concat()))
    };
    tries.filter_map(outcome).collect()
}
