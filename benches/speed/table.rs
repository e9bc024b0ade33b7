//! The table that is printed.

use crate::compared::Compared;

/// What is allowed for the clock's noise, where two times should be the same.
pub const WITHIN_A_TENTH: f64 = 1.1;

pub struct Row<'a> {
    pub what: &'a str,
    pub measured: String,
    pub baseline: String,
    pub goal: &'a str,
    pub is_met: bool,
}

fn print_line(what: &str, measured: &str, baseline: &str, goal: &str, verdict: &str) {
    let line = format!("{what:<34}{measured:>12}   {baseline:<46}{goal:<16}{verdict}");
    println!("{}", line.trim_end());
}

impl Row<'_> {
    pub fn print(self) {
        let verdict = if self.is_met { "met" } else { "MISSED" };
        print_line(self.what, &self.measured, &self.baseline, self.goal, verdict);
    }
}

pub fn print_headings() {
    print_line("", "measured", "baseline", "goal", "");
}

/// A remark on the row above.
pub fn print_note(note: &str) {
    print_line("", "", note, "", "");
}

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
