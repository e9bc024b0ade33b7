//! Hints for any game, found by playing copies of it. `docs/hints.md` has the method.

mod advising;
mod digest;
mod effort;
mod following;
mod gain;
mod oracle;
mod play;
mod scoring;
mod search;
mod study;
mod trimming;
mod vetting;
mod wording;

pub use following::Follower;
pub use oracle::{Oracle, Question};
pub use play::{Press, TimedPress};
pub use scoring::Scoring;

fn debug(tree: &search::Tree, end: usize, verdict: vetting::Verdict, signs: [bool; 5]) {
    if std::env::var_os("HD").is_some() {
        eprintln!(
            "   {verdict:?} ret/left/surv/riv/cost {:?} at {}ms: {}",
            signs.map(u8::from),
            tree.spent() / 1000000,
            describe(tree, end)
        );
    }
}
fn describe(tree: &search::Tree, end: usize) -> String {
    use play::moves::Deed;
    let mut text = format!("r{}", tree[0].room());
    for id in tree.route(end) {
        let n = &tree[id];
        let m = &n.last_move;
        let deed = match &m.deed {
            Deed::Say(l) | Deed::Answer(l) => format!("'{}'", String::from_utf8_lossy(l)),
            Deed::Nothing => "walk".into(),
            Deed::Push => format!("d{}", m.direction),
            Deed::Key(k) => format!("key{k}"),
            Deed::Menu(k) => format!("menu{k}"),
            Deed::Choose(k) => format!("item{k}"),
            Deed::Click { x, y, button } => format!("click{x},{y},{button:?}"),
            Deed::Wait { frames } => format!("wait{frames}"),
        };
        text += &format!(
            " {deed}{}>r{}{}{}",
            m.spot.map_or(String::new(), |s| format!("@{},{}", s.x, s.y)),
            n.room(),
            if n.stance == play::Stance::Walks { String::new() } else { format!("({:?})", n.stance) },
            n.award.map_or(String::new(), |a| format!("+{}", a.points))
        );
    }
    text
}

fn debug_end(tree: &search::Tree, advice: Option<&advising::Advice>) {
    if std::env::var_os("HD").is_none() {
        return;
    }
    let ms = tree.sandbox.meter.spent / 1000000;
    if std::env::var("HR").ok() == Some(tree[0].room().to_string()) {
        for id in tree.ids().take(9000) {
            eprintln!("  T{id} {}", describe(tree, id));
        }
    }
    if let Some(advice) = advice {
        eprintln!(
            "{} {ms}ms {:?} {}",
            tree[advice.end].memory[3],
            advice.prospect.verdict,
            describe(tree, advice.end)
        );
    } else {
        let mut rooms = vec![0; 256];
        for id in tree.ids() {
            rooms[tree[id].room() as usize] += 1;
        }
        eprintln!(
            "NONE after {ms}ms n{} full {}: {:?}",
            tree.ids().end,
            tree.is_full(),
            rooms.iter().enumerate().filter(|it| *it.1 > 0).collect::<Vec<_>>()
        );
        if std::env::var_os("HT").is_some() {
            for id in tree.ids().take(9000) {
                eprintln!("  {id} @{},{} {}", tree[id].position.x, tree[id].position.y, describe(tree, id));
            }
        }
    }
}
