//! The core's own lists: going on from a save, undo, restarting, and what to do once a game has stopped.

use crate::engine::story::{DialogAnswer, DialogList, DialogRow, Preview};
use crate::sci::keep::save::Label;
use crate::sci::play::world::World;
use crate::sci::state::desk::Dialog;
use crate::sci::state::live::Phase;
use crate::store::kept::{Kept, KeptKind, KeptName};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Open(Dialog),
    Restore(KeptName),
    Undo { depth: usize },
    Restart,
    Nothing,
}

const CLOSE: Choice = Choice::Open(Dialog::None);

struct Row {
    text: Vec<u8>,
    choice: Choice,
    label: Option<Label>,
}

fn row(text: &str, choice: Choice) -> Row {
    Row { text: text.into(), choice, label: None }
}

fn save_row(kept: &Kept) -> Row {
    let label = Label::of(kept.body);
    let name = match (kept.name.kind, &label) {
        (KeptKind::Save, Some(label)) => &label.name[..],
        _ => b"Autosave",
    };
    let start: &[u8] = if kept.age == 0 { b"Continue: " } else { b"" };
    Row { text: [start, name].concat(), choice: Choice::Restore(kept.name), label }
}

fn undo_rows(world: &World) -> Vec<Row> {
    let mut is_here = true;
    let mut rows = Vec::new();
    for (depth, point) in world.history.moments().into_iter().enumerate() {
        let label = Label::of(point.save);
        is_here &= label.is_some_and(|label| label.room == world.room());
        let text = if is_here {
            point.command.into()
        } else {
            point.command.replace("this room", "an earlier room")
        };
        rows.push(Row { label, ..row(&text, Choice::Undo { depth }) });
    }
    rows
}

fn rows(world: &World) -> Vec<Row> {
    let if_possible =
        |is_possible: bool, dialog| if is_possible { Choice::Open(dialog) } else { Choice::Nothing };
    let saves = world.restorable();
    let rows = match world.live.desk.dialog {
        Dialog::None => Vec::new(),
        Dialog::Continue => {
            let mut rows: Vec<_> = saves.iter().map(save_row).collect();
            if world.live.course.phase == Phase::Unstarted {
                rows.insert(rows.len().min(1), row("Start from the beginning", CLOSE));
            }
            rows
        }
        Dialog::Undo => undo_rows(world),
        Dialog::Restart => vec![row("No, play on", CLOSE), row("Yes, restart", Choice::Restart)],
        Dialog::Stopped => vec![
            row("Undo", if_possible(world.history.latest_moment().is_some(), Dialog::Undo)),
            row("Go on from a saved game", if_possible(!saves.is_empty(), Dialog::Continue)),
            row("Restart", Choice::Restart),
        ],
    };
    if rows.is_empty() { vec![row("There is none yet.", CLOSE)] } else { rows }
}

/// Its label is all of a save that its picture needs.
pub fn preview(label: Option<Label>) -> Preview {
    let Some(label) = label else { return Preview { save: Vec::new(), details: Vec::new() } };
    let score = (label.most_score != 0)
        .then(|| format!("Score {} of {}", label.score.get() as i16, label.most_score));
    let details = [format!("Room {}", label.room)].into_iter().chain(score).collect();
    Preview { save: zerocopy::IntoBytes::as_bytes(&label).to_vec(), details }
}

pub fn list(world: &World) -> Option<DialogList> {
    let dialog = world.live.desk.dialog;
    let heading = match dialog {
        Dialog::None => return None,
        Dialog::Continue => "Go on from where?",
        Dialog::Undo => "Undo: go back to when?",
        Dialog::Restart => "Start the game again?",
        Dialog::Stopped => "The game cannot go on",
    };
    let rows = rows(world);
    let chosen = rows.iter().position(|row| row.choice != Choice::Nothing).unwrap_or(0);
    let has_pictures = rows.iter().any(|row| row.label.is_some());
    let shown = |row: Row| DialogRow {
        text: row.text,
        is_enabled: row.choice != Choice::Nothing,
        preview: has_pictures.then(|| preview(row.label)),
    };
    let rows = rows.into_iter().map(shown).collect();
    Some(DialogList { number: dialog as u8, heading, rows, chosen, is_question: false })
}

pub fn answer(world: &mut World, answer: DialogAnswer) {
    let choice = match answer {
        DialogAnswer::Choose(place) => rows(world).get(place).map_or(Choice::Nothing, |row| row.choice),
        DialogAnswer::Cancel => CLOSE,
        DialogAnswer::Delete(_) => Choice::Nothing,
    };
    match choice {
        Choice::Nothing => return,
        Choice::Open(_) => {}
        Choice::Restore(name) => world.restore(name),
        Choice::Undo { depth } => world.undo(depth),
        Choice::Restart => world.restart(),
    }
    world.live.desk.dialog = if let Choice::Open(dialog) = choice { dialog } else { Dialog::None };
}
