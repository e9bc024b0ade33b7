//! Rooms with control lines in them, and watching ego walk there.

use agi_libretro::author::GameBuilder;

use crate::common::Player;
use crate::{game, start};

/// These count the cycles that ego has spent in water, and on a trigger.
pub const WET: u8 = 60;
pub const TRIGGERED: u8 = 61;

/// A room with lines in its picture, code for entering it, and code for each cycle. Room 2 is empty.
pub fn grounds_game(lines: &str, once: &str, always: &str) -> GameBuilder {
    let room = format!(
        "if (isset(f5)) {{ load.pic(v0); draw.pic(v0); show.pic(); {once} }}
         if (isset(f0)) {{ v{WET}++; }}
         if (isset(f3)) {{ v{TRIGGERED}++; }}
         {always}"
    );
    game("", &room, "").picture(1, format!("color 2; {lines}")).logic(2, "")
}

pub fn grounds(lines: &str, once: &str, always: &str) -> Player {
    start(grounds_game(lines, once, always), &[])
}

/// A filled rectangle of one priority.
pub fn patch(priority: u8, [left, top, right, bottom]: [u8; 4]) -> String {
    let rows: String = (top..=bottom).map(|y| format!("line {left},{y} {right},{y}; ")).collect();
    format!("priority {priority}; {rows}")
}

impl Player {
    /// Clicks a cell of the picture. Ego is six cells wide, so it should end three to the left.
    pub fn click_cell(&mut self, x: i32, y: i32) -> &mut Self {
        self.click(2 * x, y + 8)
    }

    /// Clicks, and waits for longer than any walk takes.
    pub fn walk_to(&mut self, x: i32, y: i32) -> &mut Self {
        self.click_cell(x, y).run(3000);
        assert_eq!(self.heading(), 0, "ego is still walking");
        self
    }
}
