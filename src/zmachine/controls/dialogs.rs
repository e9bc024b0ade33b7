//! The core's lists: slots, undo points, and what to do at a story's start and end.

use crate::engine::notice::NoticeKind;
use crate::engine::story::{DialogAnswer, DialogList, DialogRow, Errand, Preview};
use crate::screen::wrap;
use crate::store::kept::Point;
use crate::store::kept::{Kept, KeptKind, KeptName};
use crate::zmachine::keep::moment;
use crate::zmachine::party::members::Seat;
use crate::zmachine::play::desk::Dialog;
use crate::zmachine::play::world::World;
use crate::zmachine::vm::Wait;

const PREVIEW_WIDTH: usize = 36;
const PREVIEW_LINES: usize = 6;

/// What a row does.
#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Close,
    Open(Dialog),
    Restore(KeptName),
    /// It asks first if the slot is in use.
    Save(KeptName),
    Overwrite(KeptName),
    Delete(KeptName),
    Undo {
        depth: usize,
    },
    Restart,
    Quit,
    Nothing,
}

struct Row {
    text: String,
    choice: Choice,
}

fn row(text: impl Into<String>, choice: Choice) -> Row {
    Row { text: text.into(), choice }
}

fn row_if(is_possible: bool, text: &str, choice: Choice) -> Row {
    row(text, if is_possible { choice } else { Choice::Nothing })
}

/// Saves and autosaves, the latest first.
fn restorable(world: &World) -> Vec<Kept<'_>> {
    let mut saves: Vec<_> =
        world.slots.catalogue().iter().filter(|kept| kept.name.kind.can_be_restored()).collect();
    saves.sort_by_key(|kept| kept.age);
    saves
}

fn label(world: &World, name: KeptName) -> String {
    let description = world.slots.catalogue().get(name).map(|kept| moment::description(kept.body));
    let number = if name.kind == KeptKind::Save { format!("{:4}", name.slot) } else { "Auto".into() };
    format!("{number} {}", description.as_deref().unwrap_or("(free)"))
}

fn undo_rows(world: &World) -> Vec<Row> {
    let describe = |(depth, point): (usize, &Point)| {
        let player = point.seat.filter(|_| world.party.is_shared()).map(|seat| format!("{}: ", seat + 1));
        row(format!("{}{}", player.unwrap_or_default(), point.command), Choice::Undo { depth })
    };
    world.history.moments().iter().enumerate().map(describe).collect()
}

fn rows(world: &World, seat: Seat) -> Vec<Row> {
    let subject = world.desks[seat].subject;
    let mut saves = restorable(world);
    let restore = row_if(!saves.is_empty(), "Restore a saved game", Choice::Open(Dialog::Restore));
    let rows = match world.desks[seat].dialog {
        Dialog::None => Vec::new(),
        Dialog::Opening => {
            let latest = saves.first().map(|kept| {
                row(format!("Continue: {}", moment::description(kept.body)), Choice::Restore(kept.name))
            });
            latest.into_iter().chain([row("Start from the beginning", Choice::Close), restore]).collect()
        }
        Dialog::Save => {
            world.slots.catalogue().slots().map(|slot| row(label(world, slot), Choice::Save(slot))).collect()
        }
        Dialog::Restore => {
            // The latest autosave is where the player already is.
            saves.sort_by_key(|kept| kept.name.kind != KeptKind::Save);
            saves.iter().map(|kept| row(label(world, kept.name), Choice::Restore(kept.name))).collect()
        }
        Dialog::Overwrite => vec![
            row("No, keep it", Choice::Open(Dialog::Save)),
            row(format!("Replace {}", label(world, subject).trim()), Choice::Overwrite(subject)),
        ],
        Dialog::Delete => vec![
            row("No, keep it", Choice::Open(list_of_saves(world, seat))),
            row(format!("Delete {}", label(world, subject).trim()), Choice::Delete(subject)),
        ],
        Dialog::Undo => undo_rows(world),
        Dialog::Restart => vec![row("No, play on", Choice::Close), row("Yes, restart", Choice::Restart)],
        Dialog::Ended => vec![
            row_if(can_run(world, seat, Errand::Undo), "Undo", Choice::Open(Dialog::Undo)),
            restore,
            row("Restart", Choice::Restart),
            row("Close the story", Choice::Quit),
        ],
    };
    if rows.is_empty() { vec![row("There is none yet.", Choice::Nothing)] } else { rows }
}

fn is_saving(world: &World, seat: Seat) -> bool {
    seat == world.party.active() && world.vm.wait() == Wait::Save
}

fn list_of_saves(world: &World, seat: Seat) -> Dialog {
    if is_saving(world, seat) { Dialog::Save } else { Dialog::Restore }
}

/// The last lines that the story printed before a save.
fn preview(world: &World, name: KeptName) -> Preview {
    let save = world.slots.catalogue().get(name).map_or(&[][..], |kept| kept.body);
    let screen = moment::standing(save).and_then(|standing| moment::screen(save, standing.active.into()));
    let text = screen.map(|screen| screen.recap.storys_text_from(0)).unwrap_or_default();
    let text = text.replace(|character: char| !character.is_ascii(), "?");
    let paragraphs = text.lines().map(|line| line.trim_matches(['>', ' ']));
    let lines = paragraphs.flat_map(|paragraph| wrap::lines(paragraph.as_bytes(), PREVIEW_WIDTH));
    let details = lines.take(PREVIEW_LINES).map(|line| String::from_utf8_lossy(line).into()).collect();
    Preview { save: Vec::new(), details }
}

pub fn list(world: &World, seat: Seat) -> Option<DialogList> {
    let dialog = world.desks[seat].dialog;
    let heading = match dialog {
        Dialog::None => return None,
        Dialog::Opening => "Welcome back",
        Dialog::Save => "Save in which slot?",
        Dialog::Overwrite => "That slot holds a saved game",
        Dialog::Restore => "Restore which game?",
        Dialog::Delete => "Delete this saved game?",
        Dialog::Undo => "Undo: go back to before",
        Dialog::Ended if world.vm.wait() == Wait::Fault => "The story cannot go on",
        Dialog::Ended => "The story has ended",
        Dialog::Restart => "Start the story again?",
    };
    let rows = rows(world, seat);
    let catalogue = world.slots.catalogue();
    let usual_slot =
        catalogue.first_free_slot().or(catalogue.oldest_slot()).filter(|_| dialog == Dialog::Save);
    let is_usual =
        |row: &Row| usual_slot.map_or(row.choice != Choice::Nothing, |slot| row.choice == Choice::Save(slot));
    let chosen = rows.iter().position(is_usual).unwrap_or(0);
    let shown = |row: Row| DialogRow {
        text: world.lore.vocabulary.charset.bytes(&row.text).collect(),
        is_enabled: row.choice != Choice::Nothing,
        preview: match row.choice {
            Choice::Save(name) | Choice::Restore(name) if dialog != Dialog::Opening => {
                Some(preview(world, name))
            }
            _ => None,
        },
    };
    let rows = rows.into_iter().map(shown).collect();
    Some(DialogList { number: dialog as u8, heading, rows, chosen, is_question: false })
}

fn ask_about(world: &mut World, seat: Seat, dialog: Dialog, name: KeptName) {
    world.desks[seat].dialog = dialog;
    world.desks[seat].subject = name;
}

fn choose(world: &mut World, seat: Seat, choice: Choice) {
    if choice != Choice::Nothing {
        world.desks[seat].dialog = Dialog::None;
    }
    match choice {
        Choice::Nothing => {}
        Choice::Close if is_saving(world, seat) => world.finish_save(None),
        Choice::Close => world.give_up_restoring(seat),
        Choice::Open(dialog) => world.desks[seat].dialog = dialog,
        Choice::Restore(name) => world.restore(seat, name),
        Choice::Save(slot) if world.slots.catalogue().get(slot).is_some() => {
            ask_about(world, seat, Dialog::Overwrite, slot)
        }
        Choice::Save(slot) | Choice::Overwrite(slot) => {
            world.finish_save(Some(slot).filter(|slot| slot.is_valid()))
        }
        Choice::Delete(name) => {
            world.slots.delete(name);
            world.desks[seat].dialog = list_of_saves(world, seat);
        }
        Choice::Undo { depth } => world.undo(seat, depth),
        Choice::Restart => world.restart(),
        Choice::Quit => world.notify(NoticeKind::Quit, ""),
    }
}

pub fn answer(world: &mut World, seat: Seat, answer: DialogAnswer) {
    let rows = rows(world, seat);
    let choice_in = |place: usize| rows.get(place).map_or(Choice::Nothing, |row| row.choice);
    match (answer, world.desks[seat].dialog) {
        (DialogAnswer::Choose(place), _) => choose(world, seat, choice_in(place)),
        (DialogAnswer::Cancel, Dialog::Overwrite | Dialog::Delete) => choose(world, seat, choice_in(0)),
        (DialogAnswer::Cancel, _) => choose(world, seat, Choice::Close),
        (DialogAnswer::Delete(place), Dialog::Save | Dialog::Restore) => {
            if let Choice::Save(name) | Choice::Restore(name) = choice_in(place)
                && world.slots.catalogue().get(name).is_some()
            {
                ask_about(world, seat, Dialog::Delete, name);
            }
        }
        (DialogAnswer::Delete(_), _) => {}
    }
}

pub fn can_run(world: &World, seat: Seat, errand: Errand) -> bool {
    match errand {
        Errand::Inventory | Errand::Save => world.wait_of(seat) == Wait::Line,
        Errand::Restore | Errand::Continue => !restorable(world).is_empty(),
        Errand::Undo => world.history.latest_moment().is_some(),
        Errand::Restart => world.seated().first() == Some(&seat),
        Errand::Leave => world.seated().len() > 1,
        Errand::GamesMenu => false,
    }
}

/// Saving goes through the story's own command, which is what makes a save that other interpreters can restore.
pub fn run(world: &mut World, seat: Seat, errand: Errand) {
    let desk = &mut world.desks[seat];
    match errand {
        Errand::Inventory => desk.enter(world.lore.vocabulary.inventory),
        Errand::Save => desk.enter(world.lore.vocabulary.save),
        Errand::Restore => desk.dialog = Dialog::Restore,
        Errand::Continue => desk.dialog = Dialog::Opening,
        Errand::Undo => desk.dialog = Dialog::Undo,
        Errand::Restart => desk.dialog = Dialog::Restart,
        Errand::Leave => world.stand_up(seat),
        Errand::GamesMenu => {}
    }
}
