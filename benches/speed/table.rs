//! Rows of the table that compare one time with another.

#[path = "../common/table.rs"]
mod rows;

pub use rows::{Row, print_headings, print_note};

use crate::compared::Compared;

/// What is allowed for the clock's noise, where two times should be the same.
pub const WITHIN_A_TENTH: f64 = 1.1;

/// A time beside the release's. Without the release there is no row.
pub fn print_against_release(what: &str, time: &Compared<f64>) {
    let Some(release) = time.release else { return };
    let ratio = time.today / release;
    let row = Row {
        what,
        measured: format!("{:.2} us", time.today),
        baseline: format!("{ratio:.2} times the release's {release:.2} us"),
        goal: "within a tenth",
        is_met: ratio <= WITHIN_A_TENTH,
    };
    row.print();
}

/// A time beside that of copying some bytes.
pub fn print_against_copy(what: &str, time: f64, bytes: usize, copy_time: f64) {
    let copies = time / copy_time;
    let row = Row {
        what,
        measured: format!("{time:.2} us"),
        baseline: format!("{copies:.2} copies of {bytes} bytes ({copy_time:.2} us)"),
        goal: "3 copies",
        is_met: copies <= 3.0,
    };
    row.print();
}
