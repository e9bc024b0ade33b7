//! Drawing a page, in the style of a game's message boxes.

use super::page::{Caption, LEFT, Page, WIDTH, ink};
use crate::screen::cells::{Cell, Screen};
use crate::screen::colour::{BLACK, DARK_GREY, LIGHT_GREY, RED, WHITE};
use crate::screen::rect::Rect;

/// Ends an item that is too long.
const ELLIPSIS: u8 = 0xFA;
/// It reaches the screen's edges, so that no slivers of the game's text show around a page.
const PAGE_MARGIN: i32 = 8;
/// How far down in its row a rule lies.
const RULE_DEPTH: i32 = 3;
/// Items this narrow are keys, and need no gap between them.
const KEY_WIDTH: usize = 3;

/// Some text cells, in pixels.
pub fn cells(row: usize, column: usize, rows: usize, columns: usize) -> Rect {
    Rect::text(row as i32, column as i32, rows as i32, columns as i32)
}

pub fn draw_frame(screen: &mut Screen, text: Rect, margin: i32) {
    screen.framed_box(text.grown(margin, margin), WHITE, RED);
}

fn draw_rule(screen: &mut Screen, row: usize) {
    let rule = Rect { height: 1, ..cells(row, LEFT, 1, WIDTH).down(RULE_DEPTH) };
    screen.fill(rule, LIGHT_GREY);
}

pub fn draw_page(screen: &mut Screen, page: &Page, cursor: usize) {
    draw_frame(screen, cells(page.top(), LEFT, page.height(), WIDTH), PAGE_MARGIN);
    draw_rule(screen, page.first_row() + page.rows);
    if !page.tabs.is_empty() {
        let bar_within_frame = cells(page.top(), LEFT, 1, WIDTH).grown(6, 4).down(-2);
        screen.fill(bar_within_frame, LIGHT_GREY);
    }
    if !page.heading.is_empty() {
        draw_rule(screen, page.first_row() - 1);
    }
    for legend in page.legends() {
        if legend.is_open_tab {
            // The open tab is a part of the page below it.
            screen.fill(cells(legend.row, legend.column, 1, legend.text.len()).grown(0, 2), WHITE);
        }
        screen.write(legend.row, legend.column, legend.text.as_bytes(), legend.style);
    }
    draw_heading(screen, page, cursor);
    draw_items(screen, page, cursor);
}

/// A heading that is too long shows its end.
fn draw_heading(screen: &mut Screen, page: &Page, cursor: usize) {
    let row = page.heading_row();
    let pager = page.pager(cursor);
    let room = WIDTH - pager.len();
    screen.write(row, LEFT + room, &pager, ink(DARK_GREY));

    let length: usize = page.heading.iter().map(|run| run.text.len()).sum();
    let heading =
        page.heading.iter().flat_map(|run| run.text.iter().map(|&glyph| Cell { glyph, ..ink(run.colour) }));
    for (column, cell) in (LEFT..).zip(heading.skip(length.saturating_sub(room))) {
        screen.put(row, column, cell);
    }
}

fn draw_items(screen: &mut Screen, page: &Page, cursor: usize) {
    let first = page.first_shown(cursor);
    let width = WIDTH / page.columns;
    let has_gaps = page.columns > 1 && width > KEY_WIDTH;
    let room = width - usize::from(has_gaps);
    for (place, item) in page.items.iter().skip(first).take(page.grid().screenful()).enumerate() {
        let row = page.first_row() + place / page.columns;
        let column = LEFT + place % page.columns * width;
        let chosen = !page.scrolls && first + place == page.clamp(cursor);
        if chosen {
            // Glyphs touch the left of their cells, and would run into the white.
            let first_cell = cells(row, column, 1, 1);
            screen.fill(Rect { x: first_cell.x - 1, width: 1, ..first_cell }, BLACK);
        }
        for at in 0..room {
            let (glyph, colour) = character_of(item, at, room);
            let cell = if chosen { Cell::new(glyph, WHITE, BLACK) } else { Cell::new(glyph, colour, WHITE) };
            screen.put(row, column + at, cell);
        }
    }
}

/// The glyph and its colour.
fn character_of(item: &Caption, at: usize, room: usize) -> (u8, u8) {
    let is_cut = at + 1 == room && item.text.len() > room;
    let glyph = if is_cut { ELLIPSIS } else { item.text.get(at).copied().unwrap_or(b' ') };
    let colour = if at < item.marked { RED } else { item.colour };
    (glyph, colour)
}
