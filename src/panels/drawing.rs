//! Drawing a page, in the style of a game's message boxes.

use super::legends::{Backing, Legend};
use super::page::{Caption, LEFT, WIDTH, ink};
use super::shown::ShownPage;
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
/// The pixels above and below the text of the chosen item, a tab or a button.
const PADDING: i32 = 2;
const BUTTON_MARGIN: i32 = 3;
/// Beside a preview's picture.
const DETAILS_COLUMN: usize = LEFT + 15;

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

/// All but the preview's picture, which a text adventure does not have.
pub fn draw_page(screen: &mut Screen, shown: &ShownPage, is_for_text: bool) {
    draw_frame(screen, cells(shown.top(), LEFT, shown.height(), WIDTH), PAGE_MARGIN);
    draw_rule(screen, shown.hint_row() - 1);
    if !shown.page.tabs.is_empty() {
        let bar_within_frame = cells(shown.top(), LEFT, 1, WIDTH).grown(6, 4).down(-2);
        screen.fill(bar_within_frame, LIGHT_GREY);
    }
    for legend in shown.legends() {
        draw_legend(screen, &legend);
    }
    if !shown.page.heading.is_empty() {
        draw_heading(screen, shown);
    }
    draw_items(screen, shown);
    let details = shown.preview.iter().flat_map(|preview| &preview.details);
    for (row, detail) in (shown.preview_row() + 1..).zip(details) {
        screen.write(row, if is_for_text { LEFT } else { DETAILS_COLUMN }, detail.as_bytes(), ink(BLACK));
    }
}

fn draw_legend(screen: &mut Screen, legend: &Legend) {
    let text = cells(legend.row, legend.column, 1, legend.text.len());
    match legend.backing {
        Backing::None => {}
        // The open tab is a part of the page below it.
        Backing::OpenTab => screen.fill(text.grown(0, PADDING), WHITE),
        Backing::Button => screen.fill(text.grown(BUTTON_MARGIN, PADDING), LIGHT_GREY),
    }
    screen.write(legend.row, legend.column, legend.text.as_bytes(), legend.style);
}

/// A heading that is too long shows its end.
fn draw_heading(screen: &mut Screen, shown: &ShownPage) {
    let row = shown.heading_row();
    let pager = shown.pager();
    let room = WIDTH - pager.len();
    draw_rule(screen, row + 1);
    screen.write(row, LEFT + room, &pager, ink(DARK_GREY));

    let runs = &shown.page.heading;
    let length: usize = runs.iter().map(|run| run.text.len()).sum();
    let heading = runs.iter().flat_map(|run| run.text.iter().map(|&glyph| Cell { glyph, ..ink(run.colour) }));
    for (column, cell) in (LEFT..).zip(heading.skip(length.saturating_sub(room))) {
        screen.put(row, column, cell);
    }
}

fn draw_items(screen: &mut Screen, shown: &ShownPage) {
    let page = &shown.page;
    let width = WIDTH / page.columns;
    let has_gaps = page.columns > 1 && width > KEY_WIDTH;
    let room = width - usize::from(has_gaps);
    for (place, item) in page.items.iter().skip(shown.first).take(page.grid().screenful()).enumerate() {
        let row = shown.first_row() + place / page.columns * page.pitch();
        let column = LEFT + place % page.columns * width;
        let chosen = !page.scrolls && shown.first + place == shown.cursor;
        if chosen {
            // Glyphs touch the left of their cells, and would run into the white.
            let text = cells(row, column, 1, room).grown(0, PADDING);
            screen.fill(Rect { x: text.x - 1, width: text.width + 1, ..text }, BLACK);
        }
        for at in 0..room {
            let (glyph, colour) = character_of(item, at, room);
            let lit = if item.colour == LIGHT_GREY { DARK_GREY } else { WHITE };
            let cell = if chosen { Cell::new(glyph, lit, BLACK) } else { Cell::new(glyph, colour, WHITE) };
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
