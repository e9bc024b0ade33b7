//! How the cursor moves in every list.

use std::collections::VecDeque;
use std::iter::successors;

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

impl Grid {
    /// The items that show at once.
    pub fn screenful(self) -> usize {
        (self.columns * self.rows).max(1)
    }

    /// Where a button takes the cursor, if it is one that does. L2 and R2 turn the page.
    pub fn step(self, cursor: usize, button: Buttons) -> Option<usize> {
        let Self { count, columns, .. } = self;
        let cursor = cursor.min(count.checked_sub(1)?);
        let (row, column) = (cursor / columns, cursor % columns);
        let round = |at: usize, by: i32, size: usize| (at + size).wrapping_add_signed(by as isize) % size;
        let turn = |by| {
            let page = round(cursor / self.screenful(), by, count.div_ceil(self.screenful()));
            (page * self.screenful() + cursor % self.screenful()).min(count - 1)
        };
        Some(match (button, direction::step(button.direction())) {
            (Buttons::L2, _) => turn(-1),
            (Buttons::R2, _) => turn(1),
            (_, (0, 0)) => return None,
            (_, (by, 0)) if columns == 1 => turn(by),
            (_, (by, 0)) => row * columns + round(column, by, columns.min(count - row * columns)),
            (_, (_, by)) => round(row, by, (count - column).div_ceil(columns)) * columns + column,
        })
    }

    /// The fewest presses that take the cursor from one item to another.
    pub fn route(self, from: usize, to: usize, turn_pages: bool) -> Vec<Buttons> {
        let buttons = Buttons::D_PAD | if turn_pages { Buttons::L2 | Buttons::R2 } else { Buttons::empty() };
        let (mut came_by, mut queue) = (vec![None; self.count], VecDeque::from([from]));
        while let Some(at) = queue.pop_front().filter(|&at| at != to) {
            for (button, next) in buttons.iter().filter_map(|it| Some((it, self.step(at, it)?))) {
                if next != from && came_by[next].is_none() {
                    came_by[next] = Some((at, button));
                    queue.push_back(next);
                }
            }
        }
        let step_to = |at: usize| came_by.get(at).copied().flatten();
        let mut route: Vec<_> = successors(step_to(to), |&(at, _)| step_to(at)).map(|step| step.1).collect();
        route.reverse();
        route
    }
}
