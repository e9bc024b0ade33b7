//! Entering a command as a person would, who knows its words but not where they are.
//!
//! They read each list a page at a time, until the word shows. If the suggestions lack it they look among
//! what is carried, and then spell it in the dictionary. They never use a recent command.

use super::choices::{Choice, Choices, Chooser, Picked, Picker, Tab};
use crate::engine::input::Buttons;
use crate::engine::lexicon::{Lexicon, WordId};

/// A word of a command to enter.
pub struct WantedWord<'a> {
    /// Any of these would do.
    pub synonyms: &'a [WordId],
    /// The one to spell.
    pub spelt: WordId,
    /// The command means the same if it ends here.
    pub may_be_last: bool,
}

#[derive(Default)]
pub struct Plan {
    /// From the open picker on.
    pub presses: Vec<Buttons>,
    /// The items on all the pages that had to be read.
    pub items_read: usize,
    /// Some word was not among the suggestions.
    pub needs_other_tab: bool,
    /// What the game is sent.
    pub line: Vec<u8>,
}

impl Plan {
    /// Turns the pages up to the one with an item, and gives the cursor's place there.
    fn read_up_to(&mut self, choices: &Choices, item: usize) -> usize {
        let screenful = choices.grid.screenful();
        let turns = item / screenful;
        self.presses.extend(std::iter::repeat_n(Buttons::R2, turns));
        self.items_read += choices.list.len().min((turns + 1) * screenful);
        turns * screenful
    }
}

impl WantedWord<'_> {
    fn is_reached_by(&self, chooser: Chooser, choice: Choice) -> bool {
        match choice {
            Choice::Word(next) => {
                self.synonyms.contains(&next.word.get()) && (self.may_be_last || !next.ends_command)
            }
            Choice::Letters(..) => chooser.lexicon.spelling(self.spelt).starts_with(chooser.label(choice)),
            Choice::Recent(_) | Choice::Enter => false,
        }
    }
}

pub fn plan(lexicon: &mut dyn Lexicon, is_purist: bool, wanted: &[WantedWord]) -> Option<Plan> {
    let mut plan = Plan::default();
    let mut picker = Picker::new(is_purist);
    loop {
        let word = wanted.get(picker.words.len())?;
        let lists = picker.lists(lexicon, &[], is_purist);
        let chooser = Chooser { lexicon, lists: &lists, is_purist };
        let choices = chooser.choices(&picker);
        let place = choices.list.iter().position(|&choice| word.is_reached_by(chooser, choice));
        let choice = place.map(|place| choices.list[place]);
        match place {
            Some(place) => {
                let cursor = plan.read_up_to(&choices, place);
                plan.presses.extend(choices.grid.route(cursor, place, Buttons::D_PAD));
            }
            None if picker.tab == Tab::Words => {
                plan.read_up_to(&choices, choices.list.len().saturating_sub(1));
                plan.needs_other_tab = true;
            }
            // People know what they carry without reading it.
            None if picker.tab == Tab::Carried => {}
            None => return None,
        }
        let button = match choice {
            Some(Choice::Word(_)) if picker.words.len() + 1 == wanted.len() => Buttons::Y,
            Some(_) => Buttons::A,
            None => Buttons::R,
        };
        plan.presses.push(button);
        match chooser.press(&picker, choice, button) {
            Picked::Changed(next) => picker = next,
            Picked::Entered(line) => return Some(Plan { line, ..plan }),
            Picked::Closed | Picked::Ignored => return None,
        }
    }
}
