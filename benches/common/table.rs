//! The table of figures and goals that a benchmark prints.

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
