//! One of the game's own dialogs as a panel: for a finger, since the game's rows are too close together, and
//! for a text adventure, which draws none.

use super::page::{Anchor, Caption, Page};
use crate::engine::input::Buttons;
use crate::engine::story::{DialogList, DialogRow};
use crate::screen::colour::{BLACK, LIGHT_GREY};

const MOST_ROWS: usize = 9;
const MOST_ROWS_ABOVE_PICTURE: usize = 6;
/// What fits into one of two columns.
const NARROW: usize = 17;

/// `can_delete` is for a list with pictures.
pub fn page(list: &DialogList, is_for_text: bool, can_delete: bool) -> Page {
    let caption = |row: &DialogRow| Caption::new(&row.text, if row.is_enabled { BLACK } else { LIGHT_GREY });
    let items: Vec<_> = list.rows.iter().map(caption).collect();
    let has_pictures = list.rows.iter().any(|row| row.preview.is_some());
    let is_narrow = !is_for_text && items.iter().all(|item| item.text.len() <= NARROW);
    let columns = if is_narrow && !has_pictures && items.len() > MOST_ROWS { 2 } else { 1 };
    let most_rows = if has_pictures { MOST_ROWS_ABOVE_PICTURE } else { MOST_ROWS };
    let hints: &[_] = if has_pictures && can_delete {
        &[(Buttons::A, "Choose"), (Buttons::B, "Cancel"), (Buttons::Y, "Delete")]
    } else if list.is_question {
        &[]
    } else {
        &[(Buttons::B, "Cancel")]
    };
    let rows = items.len().div_ceil(columns).min(most_rows);
    // A question lies over its box, and a menu over the game's own.
    let anchor = match list.is_question {
        _ if is_for_text => Anchor::Bottom,
        true => Anchor::Middle,
        false => Anchor::Top,
    };
    Page { anchor, items, columns, rows, hints, ..Page::titled(list.heading) }
}
