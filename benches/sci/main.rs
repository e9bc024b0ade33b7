//! `make bench core=sci`: each figure of `docs/sci.md`, on the games and recordings in `AGI_CORPUS`.

#[allow(dead_code)]
#[path = "../../tests/sci/corpus.rs"]
mod corpus;
#[path = "../../tests/sci/monkey.rs"]
mod monkey;
#[path = "../common/scummvm_cost.rs"]
mod scummvm_cost;
#[path = "../common/table.rs"]
mod table;
#[allow(dead_code)]
#[path = "../../tests/sci/trace.rs"]
mod trace;

mod against_scummvm;
mod frames;
mod timing;

fn main() {
    let Some(folder) = corpus::folder() else { return };
    table::print_headings();
    // Debian's ScummVM 2.7 starts none of the others.
    against_scummvm::print("newyear", &folder);
    for game in corpus::GAMES {
        frames::print(game, &folder);
    }
}
