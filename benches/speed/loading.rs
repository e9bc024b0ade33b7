//! What it costs to get from a game's files to its first frame.

use std::path::{Path, PathBuf};

use crate::clock::{least, microseconds};
use crate::core::Core;
use crate::heap::peak_of;
use crate::table::Row;

pub const MIB: f64 = (1 << 20) as f64;
const PASSES: usize = 5;

struct StartUp<'a> {
    game: &'a Path,
    milliseconds: f64,
    heap_mib: f64,
}

/// With no path, of the built-in game.
pub fn milliseconds_to_start(core: &Core, game: Option<&Path>) -> f64 {
    let times = (0..PASSES).map(|_| microseconds(|| core.load(game, &[]).run()));
    least(times) / 1000.0
}

fn start_up<'a>(core: &Core, game: &'a Path) -> StartUp<'a> {
    let heap = peak_of(|| Core::linked().load(Some(game), &[]).run());
    StartUp { game, milliseconds: milliseconds_to_start(core, Some(game)), heap_mib: heap as f64 / MIB }
}

fn print_start(what: &str, milliseconds: f64, baseline: String) {
    let measured = format!("{milliseconds:.1} ms");
    Row { what, measured, baseline, goal: "25 ms", is_met: milliseconds <= 25.0 }.print();
}

pub fn measure(core: &Core, games: &[PathBuf]) {
    let costs: Vec<_> = games.iter().map(|game| start_up(core, game)).collect();
    let slowest = costs.iter().max_by(|one, other| one.milliseconds.total_cmp(&other.milliseconds)).unwrap();
    let largest = costs.iter().max_by(|one, other| one.heap_mib.total_cmp(&other.heap_mib)).unwrap();
    let the_most = |cost: &StartUp| {
        let name = cost.game.file_name().unwrap().display();
        format!("the most of {} games: {name}", games.len())
    };

    print_start("zip to first frame", slowest.milliseconds, the_most(slowest));
    let built_in = milliseconds_to_start(core, None);
    print_start("built-in game to first frame", built_in, "compiled from source".into());
    let heap = Row {
        what: "peak heap",
        measured: format!("{:.1} MiB", largest.heap_mib),
        baseline: the_most(largest),
        goal: "16 MiB",
        is_met: largest.heap_mib <= 16.0,
    };
    heap.print();
}
