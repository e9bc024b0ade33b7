//! What is printed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::count::{Call, Kind};
use crate::tape::Activity;

const GAMES_SHOWN: usize = 10;
const FUNCTIONS_OF_A_CALL: usize = 4;
const FUNCTIONS_IN_ALL: usize = 15;

fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Frame(Activity::Playing) => "Ordinary play",
        Kind::Frame(Activity::EnteringRoom) => "Entering a room",
        Kind::Frame(Activity::Picking) => "In the picker",
        Kind::Frame(Activity::FindingRoute) => "After a touch to walk",
        Kind::Frame(Activity::Saving) => "Saving a game",
        Kind::Frame(Activity::Restoring) => "Restoring a game",
        Kind::Frame(Activity::Undoing) => "Undoing",
        Kind::FrameAfterLoading => "After loading a state",
        Kind::SavingState => "retro_serialize",
        Kind::LoadingState => "retro_unserialize",
    }
}

fn is_frame(call: &Call) -> bool {
    !matches!(call.kind, Kind::SavingState | Kind::LoadingState)
}

/// The calls come costliest first, here and below.
fn print_row(what: &str, calls: &[&Call]) {
    let exceeded_by_one_in = |share: usize| calls[calls.len() / share].instructions;
    let [median, percentile] = [2, 100].map(exceeded_by_one_in);
    let mean = calls.iter().map(|call| call.instructions).sum::<u64>() / calls.len() as u64;
    let worst = calls[0].instructions;
    println!("{what:<24}{:>9}{mean:>10}{median:>10}{percentile:>11}{worst:>11}", calls.len());
}

fn print_functions(by_function: &BTreeMap<&str, u64>, how_many: usize) {
    let total: u64 = by_function.values().sum();
    let mut functions: Vec<_> = by_function.iter().collect();
    functions.sort_by_key(|&(_, &instructions)| Reverse(instructions));
    for (function, instructions) in functions.into_iter().take(how_many) {
        println!("{:>8}% {function}", 100 * instructions / total);
    }
}

fn print_call(call: &Call) {
    println!("{}: {} in frame {} of {}", name(call.kind), call.instructions, call.frame, call.game);
    print_functions(&call.by_function, FUNCTIONS_OF_A_CALL);
}

fn print_costliest_hundredth(frames: &[&Call]) {
    let mut totals = BTreeMap::new();
    for (&function, instructions) in frames[..frames.len() / 100].iter().flat_map(|call| &call.by_function) {
        *totals.entry(function).or_default() += instructions;
    }
    print_functions(&totals, FUNCTIONS_IN_ALL);
}

pub fn print(mut calls: Vec<Call>) {
    calls.sort_by_key(|call| (Reverse(call.instructions), call.game, call.frame));
    let frames: Vec<_> = calls.iter().filter(|call| is_frame(call)).collect();
    let mut by_kind = BTreeMap::<_, Vec<_>>::new();
    for call in &calls {
        by_kind.entry(call.kind).or_default().push(call);
    }

    println!(
        "{:<24}{:>9}{:>10}{:>10}{:>11}{:>11}",
        "Instructions on armv7", "calls", "mean", "median", "99th", "worst"
    );
    print_row("Every frame", &frames);
    for (&kind, calls) in &by_kind {
        print_row(name(kind), calls);
    }

    println!("\nThe worst of each kind");
    for calls in by_kind.values() {
        print_call(calls[0]);
    }

    println!("\nThe games with the worst frames");
    let mut seen = BTreeSet::new();
    for call in frames.iter().filter(|call| seen.insert(call.game)).take(GAMES_SHOWN) {
        print_call(call);
    }

    println!("\nThe costliest hundredth of the frames");
    print_costliest_hundredth(&frames);
}
