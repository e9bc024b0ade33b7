//! How the cursor moves in every list.

use std::collections::VecDeque;

use crate::engine::direction;
use crate::engine::input::Buttons;

/// Items in rows. A cursor that leaves by one side comes in by the other.
#[derive(Clone, Copy, Default)]
pub struct Grid {
    pub count: usize,
    pub columns: usize,
    /// How many rows show at once.
    pub rows: usize,
}

/// How a search first came to an item.
#[derive(Clone, Copy)]
struct Reached {
    from: usize,
    by: Buttons,
}

/// One step along a ring of some size.
fn step_round(place: usize, step: i32, size: usize) -> usize {
    (place + size).wrapping_add_signed(step as isize) % size
}

impl Grid {
    /// The items that show at once.
    pub fn screenful(self) -> usize {
        (self.columns * self.rows).max(1)
    }

    fn turn_page(self, cursor: usize, step: i32) -> usize {
        let screenful = self.screenful();
        let page = step_round(cursor / screenful, step, self.count.div_ceil(screenful));
        (page * screenful + cursor % screenful).min(self.count - 1)
    }

    fn step_across(self, cursor: usize, step: i32) -> usize {
        let row_start = cursor / self.columns * self.columns;
        let row_length = self.columns.min(self.count - row_start);
        row_start + step_round(cursor - row_start, step, row_length)
    }

    fn step_down(self, cursor: usize, step: i32) -> usize {
        let column = cursor % self.columns;
        let column_length = (self.count - column).div_ceil(self.columns);
        step_round(cursor / self.columns, step, column_length) * self.columns + column
    }

    /// Where a button takes the cursor, if it is one that does. L2 and R2 turn the page.
    pub fn step(self, cursor: usize, button: Buttons) -> Option<usize> {
        let last = self.count.checked_sub(1)?;
        let cursor = cursor.min(last);
        let (across, down) = direction::step(button.direction());
        match button {
            Buttons::L2 => Some(self.turn_page(cursor, -1)),
            Buttons::R2 => Some(self.turn_page(cursor, 1)),
            _ if down != 0 => Some(self.step_down(cursor, down)),
            _ if across == 0 => None,
            _ if self.columns == 1 => Some(self.turn_page(cursor, across)),
            _ => Some(self.step_across(cursor, across)),
        }
    }

    /// The fewest presses of some buttons that take the cursor from one item to another.
    pub fn route(self, from: usize, to: usize, buttons: Buttons) -> Vec<Buttons> {
        let mut reached: Vec<Option<Reached>> = vec![None; self.count];
        let mut queue = VecDeque::from([from]);
        while let Some(item) = queue.pop_front()
            && item != to
        {
            for button in buttons {
                if let Some(next) = self.step(item, button)
                    && next != from
                    && reached[next].is_none()
                {
                    reached[next] = Some(Reached { from: item, by: button });
                    queue.push_back(next);
                }
            }
        }

        let mut route = Vec::new();
        let mut item = to;
        while let Some(&Some(Reached { from, by })) = reached.get(item) {
            route.push(by);
            item = from;
        }
        route.reverse();
        route
    }
}
