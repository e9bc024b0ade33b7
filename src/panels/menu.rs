//! The core's menu: help on its first page, and on its second all that the core can do.

use super::page::{Anchor, Caption, Page, PageTab};
use super::set::Panels;
use super::state::PanelKind;
use crate::engine::input::{Buttons, Device};
use crate::engine::story::{Errand, KeyHelp, Story};
use crate::screen::colour::{BLACK, LIGHT_GREY};

const COLUMNS: usize = 2;
/// Between the longest name of a button and what it does.
const NAME_GAP: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Panel(PanelKind),
    Errand(Errand),
    /// Turns the overlay of the ground on or off.
    Ground,
}

/// Each keeps its place, and is grey while it cannot be used.
const ENTRIES: [(Entry, &str); 12] = [
    (Entry::Panel(PanelKind::Undo), "Undo"),
    (Entry::Panel(PanelKind::Log), "Message log"),
    (Entry::Panel(PanelKind::Picker), "Pick words"),
    (Entry::Panel(PanelKind::Letters), "Keyboard"),
    (Entry::Errand(Errand::Inventory), "Inventory"),
    (Entry::Errand(Errand::GamesMenu), "The game's menu"),
    (Entry::Panel(PanelKind::Keys), "The game's keys"),
    (Entry::Panel(PanelKind::Calibration), "Calibrate stick"),
    (Entry::Errand(Errand::Continue), "Continue"),
    (Entry::Panel(PanelKind::Map), "Map"),
    (Entry::Ground, "Show the ground"),
    (Entry::Panel(PanelKind::Hint), "Hint"),
];

const TEXT_ENTRIES: [(Entry, &str); 10] = [
    (Entry::Errand(Errand::Save), "Save"),
    (Entry::Errand(Errand::Restore), "Restore"),
    (Entry::Panel(PanelKind::Map), "Map"),
    (Entry::Errand(Errand::Undo), "Undo"),
    (Entry::Panel(PanelKind::Picker), "Pick words"),
    (Entry::Panel(PanelKind::Letters), "Keyboard"),
    (Entry::Errand(Errand::Inventory), "Inventory"),
    (Entry::Errand(Errand::Continue), "Continue"),
    (Entry::Errand(Errand::Restart), "Restart"),
    (Entry::Errand(Errand::Leave), "Leave the others"),
];

const SCI_ENTRIES: [(Entry, &str); 12] = [
    (Entry::Errand(Errand::Undo), "Undo"),
    (Entry::Panel(PanelKind::Log), "Message log"),
    (Entry::Panel(PanelKind::Picker), "Pick words"),
    (Entry::Panel(PanelKind::Letters), "Keyboard"),
    (Entry::Errand(Errand::Inventory), "Inventory"),
    (Entry::Errand(Errand::GamesMenu), "The game's menu"),
    (Entry::Panel(PanelKind::Keys), "The game's keys"),
    (Entry::Panel(PanelKind::Calibration), "Calibrate stick"),
    (Entry::Errand(Errand::Save), "Save"),
    (Entry::Errand(Errand::Restore), "Restore"),
    (Entry::Errand(Errand::Continue), "Continue"),
    (Entry::Errand(Errand::Restart), "Restart"),
];

impl Panels {
    pub(super) fn menu_entries(&self) -> &'static [(Entry, &'static str)] {
        if self.is_for_text() {
            &TEXT_ENTRIES
        } else if self.is_for_sci() {
            &SCI_ENTRIES
        } else {
            &ENTRIES
        }
    }
}

fn blank_page(open: PanelKind) -> Page {
    let tab = |(kind, name)| PageTab { name, is_open: kind == open };
    let tabs = [(PanelKind::Help, "  Help  "), (PanelKind::Menu, "  Menu  ")].map(tab).into();
    Page { anchor: Anchor::Top, tabs, columns: 1, ..Page::default() }
}

pub fn help_page(story: &impl Story, device: Device) -> Page {
    let lines = story.help(device);
    let name_width = lines.iter().map(|line| line.name.len()).max().unwrap_or(0) + NAME_GAP;
    let caption = |help: &KeyHelp| Caption::pair(help.name.as_bytes(), name_width, help.meaning);
    let items: Vec<_> = lines.iter().map(caption).collect();
    let hints = &[(Buttons::A, "Menu"), (Buttons::B, "Close")];
    Page { rows: items.len(), items, scrolls: true, hints, ..blank_page(PanelKind::Help) }
}

pub fn page(entries: &[(Entry, &str)], shows_ground: bool, is_usable: impl Fn(Entry) -> bool) -> Page {
    let caption = |&(entry, name)| {
        let name = if entry == Entry::Ground && shows_ground { "Hide the ground" } else { name };
        Caption::new(name, if is_usable(entry) { BLACK } else { LIGHT_GREY })
    };
    Page {
        items: entries.iter().map(caption).collect(),
        columns: COLUMNS,
        rows: entries.len().div_ceil(COLUMNS),
        hints: &[(Buttons::A, "Choose"), (Buttons::B, "Close")],
        ..blank_page(PanelKind::Menu)
    }
}
