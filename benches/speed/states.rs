//! What saving a state costs, and loading one.

use std::path::{Path, PathBuf};

use crate::clock::{REPEAT_PASSES, copy_time, least, mean_of_repeats, median};
use crate::compared::Compared;
use crate::core::{Core, Session};
use crate::heap::allocations_in;
use crate::table::{Row, print_against_copy, print_against_release};

const FRAMES_BEFORE: usize = 300;

fn under_way<'a>(core: &'a Core, game: &Path) -> Session<'a> {
    let session = core.load(Some(game), &[]);
    for _ in 0..FRAMES_BEFORE {
        session.run();
    }
    session
}

fn saving_time(session: &Session) -> f64 {
    let mut state = session.blank_state();
    mean_of_repeats(|| session.save(&mut state))
}

fn loading_time(session: &Session) -> f64 {
    let mut state = session.blank_state();
    session.save(&mut state);
    mean_of_repeats(|| session.restore(&state))
}

fn count_allocations(game: &Path) -> usize {
    let core = Core::linked();
    let session = under_way(&core, game);
    let mut state = session.blank_state();
    allocations_in(|| {
        session.save(&mut state);
        session.restore(&state);
        // This one also does what the loading left for later.
        session.save(&mut state);
    })
}

/// Of each game's least time. Where a buffer happens to lie can make one game's copying far slower.
fn median_game(cores: &Compared<Core>, games: &[PathBuf], time: fn(&Session) -> f64) -> Compared<f64> {
    let mut times = cores.map(|_| Vec::new());
    for game in games {
        let sessions = cores.map(|core| under_way(core, game));
        let passes = sessions.in_turn(REPEAT_PASSES, time);
        times.append(passes.map(|times| vec![least(times.iter().copied())]));
    }
    times.map(|times| median(times.clone()))
}

pub fn measure(cores: &Compared<Core>, games: &[PathBuf]) {
    let sizes = games.iter().map(|game| cores.today.load(Some(game), &[]).blank_state().len() as f64);
    let size = median(sizes.collect()) as usize;
    let copy = copy_time(size);
    let saving = median_game(cores, games, saving_time);
    let loading = median_game(cores, games, loading_time);
    for (what, time) in [("state, saving", saving), ("state, loading", loading)] {
        print_against_copy(what, time.today, size, copy);
        print_against_release(what, &time);
    }

    let allocations: usize = games.iter().map(|game| count_allocations(game)).sum();
    let row = Row {
        what: "allocations in either",
        measured: allocations.to_string(),
        baseline: String::new(),
        goal: "0",
        is_met: allocations == 0,
    };
    row.print();
}
