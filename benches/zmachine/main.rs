//! `make bench core=zmachine`: each figure of `docs/zmachine.md`, on the recordings in `AGI_CORPUS`.

#[allow(dead_code)]
#[path = "../../tests/zmachine/real.rs"]
mod real;
#[path = "../common/table.rs"]
mod table;

mod against_frotz;
mod frames;

use real::Recording;

const RECORDINGS: [(&str, &str); 4] = [
    ("Zork I", "zork1-walkthrough"),
    ("Anchorhead", "anchorhead-walkthrough"),
    ("Lost Pig", "lostpig-walkthrough"),
    ("Bronze", "bronze.zblorb-explore"),
];

fn main() {
    let open = |&(title, name): &(&'static str, &str)| Some((title, Recording::named(name)?));
    let Some(recordings) = RECORDINGS.iter().map(open).collect::<Option<Vec<_>>>() else { return };
    table::print_headings();
    for (title, recording) in &recordings {
        against_frotz::print(title, recording);
    }
    for (title, recording) in &recordings {
        frames::print(title, recording);
    }
}
