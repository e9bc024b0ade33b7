//! Finding what is damaged or missing in a game.

use std::collections::BTreeMap;

use super::checks;
use super::needs::Needs;
use super::numbered::numbered;
use crate::agi::game::words::{EXTENDED_WORDS_FILE, WORDS_FILE};
use crate::agi::game::{Flaw, Game, Kind};
use crate::agi::settings::Settings;

/// Every problem, a sentence each.
pub fn find(game: &Game) -> Vec<String> {
    let needs = Needs::of(game);
    let mut problems = game.warnings().to_vec();
    problems.extend(lost_volumes(game));
    problems.extend(bad_records(game));
    problems.extend(bad_resources(game));
    problems.extend(bad_dictionary(game, &needs));
    problems.extend(needs.unmet());
    problems
}

/// A line for each volume that cannot be used, with what the directories say that it holds.
fn lost_volumes(game: &Game) -> Vec<String> {
    let mut volumes = BTreeMap::<_, BTreeMap<Kind, Vec<u8>>>::new();
    for damage in &game.damage {
        if let Flaw::NoVolume { volume, why } = &damage.flaw {
            let lost = volumes.entry((volume, why)).or_default();
            lost.entry(damage.kind).or_default().push(damage.number);
        }
    }
    let mut lines = Vec::new();
    for ((volume, why), lost) in volumes {
        let lost: Vec<_> = lost.into_iter().map(|(kind, numbers)| numbered(kind.name(), numbers)).collect();
        lines.push(format!("{volume}, which {why}, holds {}", lost.join("; ")));
    }
    lines
}

/// What the directories list and the other volumes do not give.
fn bad_records(game: &Game) -> impl Iterator<Item = String> {
    let records = game.damage.iter().filter(|damage| !matches!(damage.flaw, Flaw::NoVolume { .. }));
    records.map(ToString::to_string)
}

/// The resources that were read, but have something wrong inside.
fn bad_resources(game: &Game) -> Vec<String> {
    let view_format = Settings::default().rules(game).view_format();
    let mut lines = Vec::new();
    for kind in Kind::ALL {
        for (number, bytes) in game.resources(kind) {
            let problem = match kind {
                Kind::Logic => game.logic(number).and_then(|logic| checks::bad_bytecode(game, logic)),
                Kind::Picture => checks::bad_picture(game, bytes),
                Kind::View => game.view(number, view_format).and_then(checks::bad_view),
                Kind::Sound => checks::bad_sound(game.notes(number)),
            };
            if let Some(problem) = problem {
                lines.push(format!("{} {problem}", kind.label(number)));
            }
        }
    }
    lines
}

fn bad_dictionary(game: &Game, needs: &Needs) -> Option<String> {
    let dictionary = &game.dictionary;
    let file = if dictionary.is_extended() { EXTENDED_WORDS_FILE } else { WORDS_FILE };
    match dictionary.spoilt() {
        0 if needs.words && dictionary.words().is_empty() => {
            Some(format!("{file} holds no words, but the logic tests for some"))
        }
        0 => None,
        1 => Some(format!("{file} has an entry that is no word")),
        count => Some(format!("{file} has {count} entries that are no words")),
    }
}
