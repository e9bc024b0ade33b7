//! The game's menu, inventory, saves and questions as plain lists, and their answers as keys.

use super::events::{send, send_key};
use super::own_keys::without_key_name;
use crate::agi::game::Game;
use crate::agi::logic::Interpreter;
use crate::agi::state::{Event, EventKind, MenuItem, Modal, State, flag, key};
use crate::agi::ui::{SavePage, inventory};
use crate::engine::story::{DialogAnswer, DialogList, DialogRow};

/// A heading, and what Enter and Escape do.
fn question(modal: Modal) -> Option<(&'static str, [&'static str; 2])> {
    match modal {
        Modal::ConfirmQuit => Some(("Quit the game?", ["Quit", "Keep playing"])),
        Modal::ConfirmRestart => Some(("Restart the game?", ["Restart", "Keep playing"])),
        Modal::Fault => Some(("The game cannot go on.", ["Restore", "Restart"])),
        _ => None,
    }
}

fn row(text: &[u8], is_enabled: bool) -> DialogRow {
    DialogRow { text: text.into(), is_enabled, preview: None }
}

/// Each with its name. The rules between them are left out.
fn menu_items<'a>(game: &'a Game, state: &'a State) -> impl Iterator<Item = (&'a [u8], MenuItem)> {
    let named = state.menus.items.iter().map(|&item| (without_key_name(item.label.text(game)), item));
    named.filter(|(name, item)| item.enabled || name.iter().any(u8::is_ascii_alphanumeric))
}

pub fn list(interpreter: &Interpreter) -> Option<DialogList> {
    let game = interpreter.game;
    let state = &*interpreter.state;
    let modal = state.dialog.modal;
    let is_question = question(modal).is_some();
    let list = |heading, rows: Vec<_>, chosen| {
        (!rows.is_empty()).then_some(DialogList { number: modal as u8, heading, rows, chosen, is_question })
    };
    match modal {
        Modal::Menu => {
            let rows = menu_items(game, state).map(|(name, item)| row(name, item.enabled));
            list("The game's menu", rows.collect(), 0)
        }
        Modal::Inventory
            if state.rules.profile().inventory_selects && state.memory.flags.get(flag::INVENTORY_SELECTS) =>
        {
            let items = inventory::carried(game, &state.rules, &state.memory);
            let rows = items.iter().map(|&item| row(game.items.name(item), true));
            list("You are carrying:", rows.collect(), state.dialog.selected.into())
        }
        Modal::SaveSlots | Modal::RestoreSlots => {
            Some(SavePage::new(&state.dialog, interpreter.slots.catalogue())?.as_list())
        }
        _ => {
            let (heading, answers) = question(modal)?;
            list(heading, answers.map(|answer| row(answer.as_bytes(), true)).into(), 1)
        }
    }
}

pub fn answer(interpreter: &mut Interpreter, answer: DialogAnswer) {
    let modal = interpreter.state.dialog.modal;
    let key = match (modal, answer) {
        // Escape would restart the game.
        (Modal::Fault, DialogAnswer::Cancel) => return,
        (_, DialogAnswer::Cancel) => key::ESCAPE,
        (Modal::SaveSlots | Modal::RestoreSlots, DialogAnswer::Choose(place)) => {
            interpreter.ui().choose_save_at(place);
            key::ENTER
        }
        (Modal::SaveSlots | Modal::RestoreSlots, DialogAnswer::Delete(place)) => {
            interpreter.ui().choose_save_at(place);
            key::DELETE
        }
        (_, DialogAnswer::Delete(_)) => return,
        (Modal::Menu, DialogAnswer::Choose(place)) => return choose_in_menu(interpreter, place),
        (Modal::Inventory, DialogAnswer::Choose(place)) => {
            interpreter.state.dialog.selected = place as u8;
            key::ENTER
        }
        (_, DialogAnswer::Choose(0)) => key::ENTER,
        (_, DialogAnswer::Choose(_)) => key::ESCAPE,
    };
    send_key(interpreter.state, key);
}

/// The menu closes, and the same cycle gets the item's controller.
fn choose_in_menu(interpreter: &mut Interpreter, place: usize) {
    let chosen = menu_items(interpreter.game, interpreter.state).nth(place);
    if let Some((_, MenuItem { controller, enabled: true, .. })) = chosen {
        send_key(interpreter.state, key::ESCAPE);
        send(interpreter.state, Event::new(EventKind::Controller, controller));
    }
}
