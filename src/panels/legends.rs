//! A page's tabs and hints, named for the device that the player holds.

use super::page::{BACK, LEFT, PICK_AND_ENTER, Page, PageTab, WIDTH, ink};
use crate::engine::input::{Buttons, Device};
use crate::screen::cells::Cell;
use crate::screen::colour::{BLACK, DARK_GREY, LIGHT_GREY, RED};

const WIDEST_GAP: usize = 3;
/// A legend takes a touch this many columns beside its text.
const SIDE_REACH: usize = 1;

const PAD_NAMES: [(Buttons, &str); 6] = [
    (Buttons::A, "A"),
    (Buttons::R, "R"),
    (Buttons::B, "B"),
    (Buttons::X, "X"),
    (Buttons::Y, "Y"),
    (Buttons::START, "Start"),
];
const KEY_NAMES: [(Buttons, &str); 3] = [(Buttons::A, "Enter"), (Buttons::B, "Esc"), (Buttons::R, "Tab")];
/// Escape closes a panel whole.
const BACK_KEY_NAME: &str = "Bksp";

/// What lies under the pointer.
#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    Item(usize),
    Heading,
    Button { button: Buttons, times: usize },
    Nothing,
    Outside,
}

/// What is drawn around a legend's text.
#[derive(Clone, Copy, PartialEq)]
pub enum Backing {
    None,
    OpenTab,
    Button,
}

/// A tab or a part of a hint, which can be clicked.
pub struct Legend {
    pub row: usize,
    pub column: usize,
    pub text: &'static str,
    pub style: Cell,
    pub backing: Backing,
    pub spot: Spot,
}

impl Spot {
    pub fn once(button: Buttons) -> Self {
        Self::Button { button, times: 1 }
    }
}

impl Legend {
    fn new(row: usize, column: usize, text: &'static str, style: Cell, spot: Spot) -> Self {
        Self { row, column, text, style, backing: Backing::None, spot }
    }

    /// In columns.
    fn distance(&self, column: usize) -> usize {
        let end = self.column + self.text.len();
        self.column.saturating_sub(column) + (column + 1).saturating_sub(end)
    }
}

/// Of those in one row, the one that a touch in a column means.
pub fn nearest<'a>(legends: impl Iterator<Item = &'a Legend>, column: usize) -> Option<&'a Legend> {
    legends
        .min_by_key(|legend| legend.distance(column))
        .filter(|legend| legend.distance(column) <= SIDE_REACH)
}

fn on_grey(colour: u8) -> Cell {
    Cell::new(b' ', colour, LIGHT_GREY)
}

pub fn of_tabs(tabs: &[PageTab], row: usize, device: Device) -> Vec<Legend> {
    let Some(open) = tabs.iter().position(|tab| tab.is_open) else { return Vec::new() };
    let mut legends = Vec::new();
    let length: usize = tabs.iter().map(|tab| tab.name.len()).sum();
    let mut column = LEFT + WIDTH.saturating_sub(length) / 2;
    for (place, tab) in tabs.iter().enumerate() {
        let style = if tab.is_open { ink(RED) } else { on_grey(DARK_GREY) };
        let backing = if tab.is_open { Backing::OpenTab } else { Backing::None };
        let times = (place + tabs.len() - open) % tabs.len();
        let spot = Spot::Button { button: Buttons::R, times };
        legends.push(Legend { backing, ..Legend::new(row, column, tab.name, style, spot) });
        column += tab.name.len();
    }

    let mut add_key = |column, name, button| {
        legends.push(Legend::new(row, column, name, on_grey(RED), Spot::once(button)));
    };
    match device {
        Device::Pad => {
            add_key(LEFT, "L", Buttons::L);
            add_key(LEFT + WIDTH - "R".len(), "R", Buttons::R);
        }
        Device::Keyboard => add_key(LEFT + WIDTH - "Tab".len(), "Tab", Buttons::R),
        Device::Mouse | Device::Finger => {}
    }
    legends
}

/// `items_act` is whether a touch of an item does what A would.
pub fn of_hints(page: &Page, row: usize, device: Device, items_act: bool) -> Vec<Legend> {
    match device {
        Device::Pad => named_hints(page, row, &PAD_NAMES),
        Device::Keyboard => named_hints(page, row, &KEY_NAMES),
        Device::Mouse | Device::Finger => buttons(page, row, items_act),
    }
}

/// Those for which the device has a key.
fn named_hints(page: &Page, row: usize, names: &[(Buttons, &'static str)]) -> Vec<Legend> {
    let mut hints = Vec::new();
    for &(button, meaning) in page.hints {
        if let Some(&(_, name)) = names.iter().find(|(named, _)| *named == button) {
            let name = if names == KEY_NAMES && (button, meaning) == BACK { BACK_KEY_NAME } else { name };
            hints.push((button, name, meaning));
        }
    }
    let length: usize = hints.iter().map(|(_, name, meaning)| name.len() + 1 + meaning.len()).sum();
    let gaps = hints.len().saturating_sub(1).max(1);
    let gap = (WIDTH.saturating_sub(length) / gaps).min(WIDEST_GAP);
    let mut column = LEFT;
    let mut legends = Vec::new();
    for (button, name, meaning) in hints {
        for (text, colour) in [(name, RED), (" ", RED), (meaning, DARK_GREY)] {
            legends.push(Legend::new(row, column, text, ink(colour), Spot::once(button)));
            column += text.len();
        }
        column += gap;
    }
    legends
}

fn buttons(page: &Page, row: usize, items_act: bool) -> Vec<Legend> {
    let mut column = LEFT + SIDE_REACH;
    let mut legends = Vec::new();
    for &(button, meaning) in page.hints {
        let is_for_cursor = button == Buttons::A || (button, meaning) == PICK_AND_ENTER;
        if !(items_act && is_for_cursor) {
            let legend = Legend::new(row, column, meaning, on_grey(BLACK), Spot::once(button));
            legends.push(Legend { backing: Backing::Button, ..legend });
            column += meaning.len() + WIDEST_GAP;
        }
    }
    legends
}
