//! What a search may spend, and how it gives way.
//!
//! A search is an `async` function that nothing wakes: each poll does one [`SLICE`] of its work. Work is
//! counted and never timed, so the answer does not depend on the device. The unit is about a nanosecond of
//! the desktop in `docs/performance.md`.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

pub type Effort = u64;

pub const MILLISECOND: Effort = 1_000_000;
pub const SLICE: Effort = MILLISECOND / 4;

pub const FRAME: Effort = 20;
/// Besides the interpreter's own count of its work, at [`WORK`] for each unit.
pub const CYCLE: Effort = 500;
pub const WORK: Effort = 2;
pub const GLIMPSE: Effort = 1_000;
/// Of a whole state.
pub const COPY: Effort = 20_000;
/// Going over every cell of the picture once.
pub const SWEEP: Effort = 80_000;

#[derive(Default)]
pub struct Meter {
    pub spent: Effort,
    paid: Effort,
}

impl Meter {
    /// Gives way once for each slice that has been spent.
    pub fn pace(&mut self) -> impl Future<Output = ()> {
        std::future::poll_fn(|_| {
            if self.spent < self.paid + SLICE {
                return Poll::Ready(());
            }
            self.paid += SLICE;
            Poll::Pending
        })
    }
}

pub fn run_slice<Search: Future + ?Sized>(search: Pin<&mut Search>) -> Poll<Search::Output> {
    search.poll(&mut Context::from_waker(Waker::noop()))
}
