//! The presses that do on a pad what a line or a key does on a keyboard, for scripts.

use zerocopy::FromZeros;

use crate::agi::controls::Seat;
use crate::agi::controls::keyboard::bios_key;
use crate::agi::controls::words::vocabulary;
use crate::agi::machine::Machine;
use crate::agi::parser;
use crate::agi::state::{Modal, Sentence, key};
use crate::engine::input::{Buttons, KeyEvent};
use crate::engine::story::Story;
use crate::panels::picker::planner::{self, Plan, WantedWord};
use crate::panels::{PanelKind, Panels};

/// How closely a command is to be followed.
#[derive(Clone, Copy, PartialEq)]
pub enum Wording {
    /// Each of its words, or a synonym.
    Whole,
    /// It may go by itself before its last words, if the game makes the same of it.
    ToTheSameEffect,
}

/// Through the word picker, from the button that opens it. `None` if the line holds a word that the
/// dictionary lacks.
pub fn command(machine: &mut Machine, line: &[u8], wording: Wording) -> Option<Plan> {
    let mut live = machine.seat().live;
    let game = live.interpreter.game;
    let exact = live.state().rules.exact();
    let is_purist = live.is_purist();
    let mut sentence = Sentence::new_zeroed();
    parser::split(game, exact, &line.to_ascii_lowercase(), &mut sentence).is_none().then_some(())?;
    let groups: Vec<_> = sentence.words.iter().map(|word| word.group.get()).collect();

    let mut words = live.words();
    let mut wanted = Vec::new();
    for (place, &number) in groups.iter().enumerate() {
        let group = words.vocabulary().group(number)?;
        let typed = vocabulary::word_spelt(game, sentence.word(place as u8));
        let so_far = &groups[..=place];
        wanted.push(WantedWord {
            synonyms: &group.synonyms,
            spelt: typed.filter(|word| group.synonyms.contains(word)).unwrap_or(group.noun),
            may_be_last: so_far == groups
                || (wording == Wording::ToTheSameEffect && words.takes_alike([so_far, &groups])),
        });
    }
    let mut plan = planner::plan(&mut words, is_purist, &wanted)?;
    plan.presses.insert(0, Buttons::X);
    let heard = vocabulary::parse(game, exact, &plan.line)?;
    let is_meant = groups.starts_with(&heard) && wanted[heard.len().checked_sub(1)?].may_be_last;
    is_meant.then_some(plan)
}

/// Through the on-screen keyboard, which is opened if need be, and left open.
pub fn letter(machine: &mut Machine, key: u16) -> Option<Vec<Buttons>> {
    let Seat { live, panels, .. } = machine.seat();
    panels.plan_letter(&live, key.try_into().ok()?)
}

/// By its own button, from the list of the game's keys, or through the on-screen keyboard.
pub fn key(machine: &mut Machine, event: &KeyEvent) -> Option<Vec<Buttons>> {
    if let Some(way) = event.direction() {
        return Some(vec![Buttons::towards(way)]);
    }
    let key = bios_key(event, machine.game.charset)?;
    let Seat { live, panels, .. } = machine.seat();
    if panels.open_kind() == PanelKind::Letters {
        return letter(machine, key);
    }
    if key == key::ENTER {
        return Some(vec![Buttons::A]);
    }
    if key == key::ESCAPE && live.state().dialog.modal != Modal::None {
        return Some(vec![Buttons::B]);
    }
    if live.state().is_between_cycles()
        && let Some(row) = live.place_of_own_key(key)
    {
        return Some(Panels::plan_own_key(&live, row));
    }
    let mut presses = letter(machine, key)?;
    // Escape closes the keyboard by itself.
    if key != key::ESCAPE {
        presses.push(Buttons::L2);
    }
    Some(presses)
}
