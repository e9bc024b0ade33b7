//! The fewest presses that enter a command, found by trying the picker's own choices.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::choices::{Choice, Chooser, Picked, Picker};
use crate::engine::input::Buttons;
use crate::engine::lexicon::WordId;

const CURSOR_BUTTONS: Buttons = Buttons::D_PAD.union(Buttons::L2).union(Buttons::R2);

/// A command to enter.
pub struct WantedCommand<'a> {
    /// For each of its words, those that would do.
    pub synonyms: Vec<&'a [WordId]>,
    /// Whether the game reads a line as this command.
    pub is_meant_by: &'a dyn Fn(&[u8]) -> bool,
}

/// Presses, and where they lead.
struct Attempt {
    presses: Vec<Buttons>,
    /// With its cursor on its first choice. `None` once the command has been entered.
    picker: Option<Picker>,
}

/// From the open picker on.
pub fn plan(chooser: Chooser, wanted: &WantedCommand) -> Option<Vec<Buttons>> {
    let mut attempts = vec![Attempt { presses: Vec::new(), picker: Some(Picker::new(chooser.is_purist)) }];
    // The shortest first, and of those the earliest found.
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    let mut seen = BTreeSet::new();
    while let Some(Reverse((_, number))) = queue.pop() {
        let so_far = std::mem::take(&mut attempts[number].presses);
        let Some(picker) = attempts[number].picker else { return Some(so_far) };
        if !seen.insert((picker.words.len(), picker.tab as u8, picker.prefix.to_vec())) {
            continue;
        }
        for Attempt { presses, picker } in next_attempts(chooser, &picker, wanted) {
            let presses = [&so_far[..], &presses].concat();
            queue.push(Reverse((presses.len(), attempts.len())));
            attempts.push(Attempt { presses, picker });
        }
    }
    None
}

fn leads_to(chooser: Chooser, choice: Choice, synonyms: &[WordId]) -> bool {
    match choice {
        Choice::Word(word, _) => synonyms.contains(&word),
        Choice::Letters(..) => {
            synonyms.iter().any(|&word| chooser.lexicon.spelling(word).starts_with(chooser.label(choice)))
        }
        Choice::Recent(_) | Choice::Enter => false,
    }
}

/// Whatever brings the command nearer.
fn next_attempts(chooser: Chooser, picker: &Picker, wanted: &WantedCommand) -> Vec<Attempt> {
    let choices = chooser.choices(picker);
    let synonyms = wanted.synonyms.get(picker.words.len()).copied().unwrap_or_default();
    let mut attempts = Vec::new();
    let mut try_button = |place: usize, choice: Option<Choice>, button: Buttons| {
        let picker = match chooser.press(picker, choice, button) {
            Picked::Changed(next) => Some(next),
            Picked::Entered(line) if (wanted.is_meant_by)(&line) => None,
            Picked::Entered(_) | Picked::Closed | Picked::Ignored => return,
        };
        let mut presses = choices.grid.route(0, place, CURSOR_BUTTONS);
        presses.push(button);
        attempts.push(Attempt { presses, picker });
    };
    for (place, &choice) in choices.list.iter().enumerate() {
        if leads_to(chooser, choice, synonyms) {
            try_button(place, Some(choice), Buttons::A);
            try_button(place, Some(choice), Buttons::Y);
        }
    }
    for button in [Buttons::L, Buttons::R, Buttons::START] {
        try_button(0, None, button);
    }
    attempts
}
