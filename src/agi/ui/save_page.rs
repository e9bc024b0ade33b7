//! What the save and restore dialogs show: a page of the list, and below it the chosen save's picture,
//! room, score and time played.

use super::save_list::{ROWS_ON_PAGE, Row, SaveList};
use super::sheet::{KeyNames, LEFT, WIDTH, draw_button, draw_rule, draw_sheet, ink, top_of};
use super::text::WHITE_ON_BLACK;
use crate::agi::game::{self, HEIGHT};
use crate::agi::save::envelope::LONGEST_DESCRIPTION;
use crate::agi::save::summary::Summary;
use crate::agi::state::{Dialog, Modal, key};
use crate::engine::direction;
use crate::engine::story::{DialogList, DialogRow, Preview};
use crate::screen::cells::{Cell, Screen};
use crate::screen::colour::{BLACK, DARK_GREY, LIGHT_GREY, RED, WHITE};
use crate::screen::rect::{CELL_HEIGHT, CELL_WIDTH, Rect};
use crate::screen::thumbnail::Thumbnail;
use crate::store::kept::{Catalogue, Kept, KeptKind, KeptName, Kinship};

/// The heading and its rule.
const HEADING_ROWS: usize = 2;
/// Between the list and the footing.
const DETAIL_ROWS: usize = 8;
/// The picture starts this far down in the first of those rows.
const PICTURE_DEPTH: usize = 4;
const DETAILS_COLUMN: usize = LEFT + 15;
/// Counted in the rows of details.
const UP_ROW: usize = 1;
const DOWN_ROW: usize = 3;
const DELETE_ROW: usize = 6;
/// With these a finger looks at each save's picture, without choosing it.
const ARROWS_COLUMN: usize = LEFT + WIDTH - 2;
/// After the arrow, the slot's number and its mark.
const DESCRIPTION_COLUMN: usize = LEFT + 6;
/// The pager ends the heading's row, and its last columns turn forwards.
const PAGER_WIDTH: usize = 8;
const FORWARD_COLUMNS: usize = 4;

const SAVE_HEADING: &str = "Save the game in which slot?";
const RESTORE_HEADING: &str = "Restore which game?";
const FREE_SLOT: &str = "This slot is free.";

/// Glyphs.
const ARROW: char = '\x1A';
const UP: char = '\x1E';
const DOWN: char = '\x1F';
const BACK: char = '\x11';
const FORWARD: char = '\x10';

/// What lies under the pointer.
pub enum SaveSpot {
    Row(KeptName),
    /// With the direction key that does the same.
    Arrow(u8),
    Key(u16),
}

/// What a dialog asks, and what Enter and Escape do there.
struct Wording {
    heading: &'static str,
    yes: &'static str,
    no: &'static str,
}

fn doubt(kinship: Kinship) -> &'static str {
    match kinship {
        Kinship::SameRelease => "",
        Kinship::OtherRelease => "* Another release",
        Kinship::Doubtful => "? Maybe another game",
    }
}

pub struct SavePage<'a> {
    dialog: Dialog,
    catalogue: &'a Catalogue,
    list: SaveList<'a>,
    /// The place in the list of the page's first row.
    first: usize,
    /// Rows on the screen.
    top: usize,
    details_row: usize,
}

impl<'a> SavePage<'a> {
    /// `None` unless one of these dialogs is open.
    pub fn new(dialog: &Dialog, catalogue: &'a Catalogue) -> Option<Self> {
        if !dialog.modal.lists_saves() {
            return None;
        }
        let list = SaveList::new(dialog, catalogue);
        let first = list.chosen.unwrap_or(0) / ROWS_ON_PAGE * ROWS_ON_PAGE;
        let above_details = HEADING_ROWS + list.rows.len().min(ROWS_ON_PAGE);
        let top = top_of(above_details + DETAIL_ROWS + 1);
        Some(Self { dialog: *dialog, catalogue, list, first, top, details_row: top + above_details })
    }

    fn footing_row(&self) -> usize {
        self.details_row + DETAIL_ROWS
    }

    /// On the screen.
    pub fn chosen_row(&self) -> usize {
        self.top + HEADING_ROWS + self.list.chosen.unwrap_or(0) % ROWS_ON_PAGE
    }

    pub fn chosen_save(&self) -> Option<Kept<'a>> {
        self.list.chosen_save()
    }

    pub fn picture_area(&self) -> Rect {
        let y = self.details_row * CELL_HEIGHT + PICTURE_DEPTH;
        Thumbnail::area((LEFT * CELL_WIDTH) as i32, y as i32, game::WIDTH, HEIGHT)
    }

    fn is_question(&self) -> bool {
        matches!(self.dialog.modal, Modal::ConfirmRestore | Modal::ConfirmDelete | Modal::ConfirmDeleteInSave)
    }

    fn may_be_strangers(&self) -> bool {
        self.chosen_save().is_some_and(|kept| self.catalogue.may_be_strangers(&kept))
    }

    pub fn can_move(&self) -> bool {
        matches!(self.dialog.modal, Modal::SaveSlots | Modal::RestoreSlots)
    }

    fn can_delete(&self) -> bool {
        self.can_move() && self.chosen_save().is_some()
    }

    fn wording(&self) -> Wording {
        let (heading, yes, no) = match self.dialog.modal {
            Modal::SaveSlots => (SAVE_HEADING, "to choose", "to cancel"),
            Modal::SaveDescription => {
                let yes = if self.chosen_save().is_some() { "to replace" } else { "to save" };
                ("Keep this description, or type one.", yes, "to go back")
            }
            Modal::ConfirmRestore => ("Is this save from this game?", "if it is", "to go back"),
            _ if self.is_question() && self.may_be_strangers() => {
                ("Hide it, as another game's save?", "to hide it", "to keep it")
            }
            _ if self.is_question() => ("Delete this saved game?", "to delete", "to keep it"),
            _ if self.list.chosen.is_none() => {
                ("There are no saved games of yours.", "to close", "to cancel")
            }
            _ => (RESTORE_HEADING, "to restore", "to cancel"),
        };
        Wording { heading, yes, no }
    }

    /// Where the second half of the footing starts, whatever the keys are called.
    fn escape_column(&self) -> usize {
        LEFT + KeyNames::KEYBOARD.enter.len() + " , ".len() + self.wording().yes.len()
    }

    fn has_pager(&self) -> bool {
        self.dialog.modal == Modal::RestoreSlots && self.list.pages() > 1 && self.list.chosen.is_some()
    }

    /// For a panel that shows it in this page's place.
    pub fn as_list(&self) -> DialogList {
        let as_row = |row: &Row| {
            let name = row.name()?;
            let mark = if name.kind == KeptKind::Autosave { "Auto".into() } else { row.mark() };
            let mut preview = Preview { save: Vec::new(), details: vec![FREE_SLOT.into()] };
            if let Row::Save(kept) = row {
                preview = Summary::preview(kept.body);
                preview.details.push(doubt(kept.kinship).into());
            }
            let text = [mark.as_bytes(), b" ", row.description()].concat();
            Some(DialogRow { text, is_enabled: true, preview: Some(preview) })
        };
        let above_chosen = &self.list.rows[..self.list.chosen.unwrap_or(0)];
        DialogList {
            number: self.dialog.modal as u8,
            heading: if self.dialog.is_for_saving() { SAVE_HEADING } else { RESTORE_HEADING },
            rows: self.list.rows.iter().filter_map(as_row).collect(),
            chosen: above_chosen.iter().filter_map(Row::name).count(),
            is_question: false,
        }
    }

    /// All but the picture.
    pub fn draw(&self, screen: &mut Screen, keys: &KeyNames) {
        let Wording { heading, yes, no } = self.wording();
        draw_sheet(screen, self.top, self.footing_row() + 1 - self.top);
        self.draw_heading(screen, heading);
        for (place, row) in self.list.rows.iter().enumerate().skip(self.first).take(ROWS_ON_PAGE) {
            self.draw_row(
                screen,
                self.top + HEADING_ROWS + place - self.first,
                row,
                Some(place) == self.list.chosen,
            );
        }
        screen.fill(self.picture_area(), LIGHT_GREY);
        self.draw_details(screen, keys);
        if self.can_move() {
            for (row, arrow) in [(UP_ROW, UP), (DOWN_ROW, DOWN)] {
                screen.write(self.details_row + row, ARROWS_COLUMN, &[arrow as u8], ink(DARK_GREY));
            }
        }
        self.draw_footing(screen, keys, [yes, no]);
    }

    fn draw_footing(&self, screen: &mut Screen, keys: &KeyNames, [yes, no]: [&str; 2]) {
        if keys.enter.is_empty() {
            for (column, answer) in [(LEFT, yes), (self.escape_column(), no)] {
                // Without its "to" or its "if".
                let (_, deed) = answer.split_once(' ').unwrap_or_default();
                draw_button(screen, self.footing_row(), column + 1, deed);
            }
            return;
        }
        // A shorter name leaves a gap, which parts the two by itself.
        let comma = if keys.enter == KeyNames::KEYBOARD.enter { "," } else { "" };
        let yes = format!("{} {yes}{comma}", keys.enter);
        let no = format!("{} {no}", keys.escape);
        screen.write(self.footing_row(), LEFT, yes.as_bytes(), ink(BLACK));
        screen.write(self.footing_row(), self.escape_column(), no.as_bytes(), ink(BLACK));
    }

    fn draw_heading(&self, screen: &mut Screen, heading: &str) {
        if self.is_question() {
            screen.fill(Rect::text(self.top as i32, LEFT as i32, 1, WIDTH as i32).grown(2, 3), RED);
            screen.write(self.top, LEFT, heading.as_bytes(), Cell::new(b' ', WHITE, RED));
            return;
        }
        screen.write(self.top, LEFT, heading.as_bytes(), ink(BLACK));
        draw_rule(screen, self.top + 1);
        if self.has_pager() {
            let pager = format!("{BACK} {}/{} {FORWARD}", self.first / ROWS_ON_PAGE + 1, self.list.pages());
            screen.write(self.top, LEFT + WIDTH - pager.len(), pager.as_bytes(), ink(DARK_GREY));
        }
    }

    fn draw_row(&self, screen: &mut Screen, at: usize, row: &Row, is_chosen: bool) {
        if let Row::Heading(heading) = row {
            return screen.write(at, LEFT, heading.as_bytes(), ink(RED));
        }
        let arrow = if is_chosen { ARROW } else { ' ' };
        screen.write(at, LEFT, format!("{arrow}{}", row.mark()).as_bytes(), ink(BLACK));

        if is_chosen && self.dialog.modal == Modal::SaveDescription {
            let mut field = [&self.dialog.text[..], b"_"].concat();
            field.resize(LONGEST_DESCRIPTION, b' ');
            screen.write(at, DESCRIPTION_COLUMN, &field, WHITE_ON_BLACK);
        } else {
            screen.write(at, DESCRIPTION_COLUMN, row.description(), ink(BLACK));
        }
    }

    fn draw_details(&self, screen: &mut Screen, keys: &KeyNames) {
        let mut write = |row: usize, text: &str, colour| {
            screen.write(self.details_row + row, DETAILS_COLUMN, text.as_bytes(), ink(colour));
        };
        let Some(kept) = self.chosen_save() else {
            let text = if self.list.chosen.is_some() { FREE_SLOT } else { "Pick an autosave" };
            return write(1, text, DARK_GREY);
        };
        for (row, line) in (1..).zip(Summary::of_save(kept.body).lines()) {
            write(row, &line, BLACK);
        }
        write(4, doubt(kept.kinship), RED);
        if self.can_delete() {
            let deed = if self.may_be_strangers() { "hide" } else { "delete" };
            write(DELETE_ROW, &format!("{} to {deed}", keys.delete), DARK_GREY);
        }
    }

    /// Keys and arrows reach a little beyond their text, for a finger.
    pub fn spot(&self, row: usize, column: usize) -> Option<SaveSpot> {
        let list_rows = self.top + HEADING_ROWS..self.details_row;
        if row < list_rows.start {
            self.spot_in_heading(row, column)
        } else if list_rows.contains(&row) {
            let name = self.list.rows.get(self.first + row - list_rows.start)?.name()?;
            Some(SaveSpot::Row(name))
        } else if row < self.footing_row() {
            self.spot_in_details(row - self.details_row, column)
        } else {
            let key = if column < self.escape_column() { key::ENTER } else { key::ESCAPE };
            (row <= self.footing_row() + 1).then_some(SaveSpot::Key(key))
        }
    }

    fn spot_in_heading(&self, row: usize, column: usize) -> Option<SaveSpot> {
        let from_right = (LEFT + WIDTH).saturating_sub(column + 1);
        let way = if from_right < FORWARD_COLUMNS { direction::RIGHT } else { direction::LEFT };
        (row + 1 >= self.top && self.has_pager() && from_right < PAGER_WIDTH).then_some(SaveSpot::Arrow(way))
    }

    fn spot_in_details(&self, row: usize, column: usize) -> Option<SaveSpot> {
        if row.abs_diff(DELETE_ROW) <= 1 {
            (column >= DETAILS_COLUMN && self.can_delete()).then_some(SaveSpot::Key(key::DELETE))
        } else {
            let way = if row <= UP_ROW { direction::UP } else { direction::DOWN };
            (column + 2 >= ARROWS_COLUMN).then_some(SaveSpot::Arrow(way))
        }
    }
}
