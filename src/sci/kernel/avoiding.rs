//! `DoAvoider`, by which the first SCI0 games walk an actor round what is in its way.

use super::cast::Signal;
use super::flow::Flow;
use super::interpreter::Interpreter;
use crate::engine::direction;
use crate::sci::game::selectors::Selector::*;
use crate::sci::vm::heap::Address;

const MOVED: u8 = 1;
const ASKED: u8 = 2;
/// What it keeps: how many headings it has tried, and where the actor stood.
const TRIES: usize = 0;
const FIRST_X: usize = 1;
const FIRST_Y: usize = 2;

const NO_HEADING: i32 = -1;
const EIGHTH: i32 = 45;

impl Interpreter<'_> {
    /// The mover takes its step. If that is blocked, the actor takes one in the nearest direction that is free,
    /// turning the way that the avoider's `heading` says. The result is that direction.
    pub(super) fn avoid(&mut self, avoider: Address) -> Flow {
        let client = self.get(avoider, Client);
        let mover = self.get(client, Mover);
        match self.call.progress.step {
            0 if self.is_object(mover) => {
                self.call.progress.step = MOVED;
                return Flow::sends(mover, Doit);
            }
            MOVED if self.is_object(mover) && self.signal(client).contains(Signal::BLOCKED) => {
                if self.number(avoider, Heading).abs() != EIGHTH {
                    let turn = if self.random(0, 1) == 0 { EIGHTH } else { -EIGHTH };
                    self.set_number(avoider, Heading, turn);
                }
                self.call.progress.keep(FIRST_X, self.get(client, X));
                self.call.progress.keep(FIRST_Y, self.get(client, Y));
            }
            ASKED if self.live.thread.accumulator != 0 => {
                return (EIGHTH * self.eighths_tried(avoider)).into();
            }
            ASKED => self.call.progress.keep(TRIES, self.call.progress.get(TRIES).saturating_add(1)),
            _ => {
                self.set_number(avoider, Heading, NO_HEADING);
                return NO_HEADING.into();
            }
        }

        let has_tried_all = self.call.progress.get(TRIES) >= direction::LAST.into();
        let way =
            if has_tried_all { direction::NONE } else { direction::UP + self.eighths_tried(avoider) as u8 };
        let (across, down) = direction::step(way);
        let [x, y] = [FIRST_X, FIRST_Y].map(|place| i32::from(self.call.progress.get(place)));
        self.set_number(client, X, x + across * self.number(client, XStep));
        self.set_number(client, Y, y + down * self.number(client, YStep));
        self.call.progress.step = ASKED;
        if has_tried_all { NO_HEADING.into() } else { Flow::sends(client, CanBeHere) }
    }

    /// The direction that is being tried, in eighths of a turn from up.
    fn eighths_tried(&self, avoider: Address) -> i32 {
        let turned = i32::from(self.call.progress.get(TRIES)) * self.number(avoider, Heading).signum();
        (self.number(self.get(avoider, Client), Heading) / EIGHTH + turned).rem_euclid(direction::LAST.into())
    }
}
