//! A hint, step by step.
//!
//! The state holds only that one has been asked for, and how often the player has pressed for more. The
//! search may be further on for one netplay peer than for another, so its text is drawn in a box of its
//! own, which no press or touch depends on.

use super::drawing::{cells, draw_frame};
use super::page::{Anchor, LEFT, Page, WIDTH, ink};
use crate::engine::hint::{HintProgress, HintStep};
use crate::engine::input::Buttons;
use crate::engine::notice::NoticeKind;
use crate::engine::story::Story;
use crate::screen::cells::Screen;
use crate::screen::colour::{BLACK, RED, WHITE};
use crate::screen::rect::{CELL_HEIGHT, Rect};
use crate::screen::wrap;

/// The box's first row, or its last if it would hide the mark there.
const TOP_ROW: usize = 2;
const BOTTOM_ROW: usize = 20;
const MOST_LINES: usize = 6;
const MARGIN: i32 = 6;
/// The mark is a cross, and stays clear of the buttons below.
const MARK_REACH: i32 = 3;
const LOWEST_MARK: i32 = 170;
const BAR_FULL: u8 = 0xDB;
const BAR_EMPTY: u8 = 0xB0;

/// What is known outside the state.
#[derive(Default)]
pub struct HintView {
    pub progress: HintProgress,
    /// What a narrator was last given.
    told: Vec<u8>,
}

/// Only the buttons.
pub fn page() -> Page {
    let hints = &[(Buttons::A, "Tell more"), (Buttons::B, "Close")];
    Page { anchor: Anchor::Bottom, columns: 1, scrolls: true, hints, ..Page::default() }
}

fn draw_mark(screen: &mut Screen, [x, y]: [i32; 2]) {
    let y = y.min(LOWEST_MARK);
    let across = Rect::new(x - MARK_REACH, y, 2 * MARK_REACH + 1, 2);
    let down = Rect::new(x, y - 2 * MARK_REACH + 1, 1, 4 * MARK_REACH);
    for arm in [across, down] {
        screen.fill(Rect::new(arm.x - 1, arm.y - 1, arm.width + 2, arm.height + 2), BLACK);
    }
    for arm in [across, down] {
        screen.fill(arm, WHITE);
    }
}

fn draw_box(screen: &mut Screen, title: &str, text: &[u8], mark: Option<[i32; 2]>) {
    let lines: Vec<_> = wrap::lines(text, WIDTH).take(MOST_LINES).collect();
    let height = lines.len() + 2;
    let lower_edge = ((TOP_ROW + height + 2) * CELL_HEIGHT) as i32;
    let top = if mark.is_some_and(|[_, y]| y < lower_edge) { BOTTOM_ROW + 1 - height } else { TOP_ROW };
    draw_frame(screen, cells(top, LEFT, height, WIDTH), MARGIN);
    screen.write(top, LEFT, title.as_bytes(), ink(RED));
    for (row, line) in (top + 2..).zip(lines) {
        screen.write(row, LEFT, line, ink(BLACK));
    }
    if let Some(mark) = mark {
        draw_mark(screen, mark);
    }
}

/// How often the player has pressed for more, after a button. The last step is followed by the first.
pub fn turn(presses: u16, button: Buttons) -> u16 {
    match button {
        Buttons::A | Buttons::RIGHT | Buttons::DOWN => presses.saturating_add(1),
        Buttons::LEFT | Buttons::UP => presses.saturating_sub(1),
        _ => presses,
    }
}

impl HintView {
    pub fn draw(&mut self, story: &mut impl Story, screen: &mut Screen, presses: usize) {
        let Self { progress, told } = self;
        let spoken: &[u8] = match progress {
            HintProgress::Searching { percent } => {
                let mut bar = vec![BAR_FULL; WIDTH * usize::from(*percent) / 100];
                bar.resize(WIDTH, BAR_EMPTY);
                draw_box(screen, "Searching for a hint", &bar, None);
                b"Searching for a hint"
            }
            HintProgress::Found(steps) if steps.is_empty() => {
                let text = b"Nothing found.";
                draw_box(screen, "Hint", text, None);
                text
            }
            HintProgress::Found(steps) => {
                let place = presses % steps.len();
                let HintStep { text, mark } = &steps[place];
                draw_box(screen, &format!("Hint {} of {}", place + 1, steps.len()), text, *mark);
                text
            }
        };
        if told != spoken {
            *told = spoken.to_vec();
            story.tell(NoticeKind::Selection, spoken);
        }
    }
}
