//! What saving a state costs, and loading one.

use std::path::Path;

use crate::clock::{REPEAT_PASSES, copy_time, least, mean_of_repeats};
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

pub fn measure(cores: &Compared<Core>, game: &Path) {
    let sessions = cores.map(|core| under_way(core, game));
    let size = sessions.today.blank_state().len();
    let copy = copy_time(size);
    let saving = sessions.in_turn(REPEAT_PASSES, saving_time);
    let loading = sessions.in_turn(REPEAT_PASSES, loading_time);
    for (what, passes) in [("state, saving", saving), ("state, loading", loading)] {
        let time = passes.map(|times| least(times.iter().copied()));
        print_against_copy(what, time.today, size, copy);
        print_against_release(what, &time);
    }

    let allocations = count_allocations(game);
    let row = Row {
        what: "allocations in either",
        measured: allocations.to_string(),
        baseline: String::new(),
        goal: "0",
        is_met: allocations == 0,
    };
    row.print();
}
