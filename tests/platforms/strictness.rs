//! The comparison fails when it should.

use crate::player::Player;
use crate::plays;
use crate::report::Report;
use crate::scenario::played;
use crate::tape::{Context, Step};

const FRAMES_OF_TITLE: usize = 50;

fn difference(got: &[u8], expected: &[u8]) -> Option<String> {
    Report::parse(got).must_equal(&Report::parse(expected)).err()
}

pub fn any_change_to_a_report_is_found() {
    let report = b"frame 1: picture 1\nbytes 3 state\na\ncframe 2: picture 2\n";
    assert_eq!(difference(report, report), None);
    let changes: [(&[u8], &str); 3] = [
        (b"frame 1: picture 1\nbytes 3 state\na\nCframe 2: picture 2\n", "differs from byte 2"),
        (b"frame 1: picture 1\nbytes 3 state\na\ncframe 2: picture 3\n", "picture 3"),
        (b"frame 1: picture 1\nbytes 3 state\na\nc", "2 entries, not 3"),
    ];
    for (changed, cause) in changes {
        let found = difference(changed, report).unwrap();
        assert!(found.starts_with("after frame 1:") && found.contains(cause), "{found}");
    }
}

/// The same keys with other random numbers, which the title does not show: only the state differs.
pub fn another_seed_is_found(reference: &Player, other: &Player) -> Result<(), String> {
    let mut tape = plays::won_by_keyboard();
    tape.frames.truncate(FRAMES_OF_TITLE);
    let scenario = played(tape, Context::RunAhead);
    let with_seed = |player: &Player, seed: &str| {
        let option = Step::Option { key: "agi_random_seed".into(), value: seed.into() };
        player.play(&scenario.files, &[vec![option], scenario.steps.clone()].concat()).report
    };
    let expected = with_seed(reference, "1");
    with_seed(other, "1").must_equal(&expected)?;
    match with_seed(other, "2").must_equal(&expected) {
        Err(found) if found.contains("state\" differs from byte") => Ok(()),
        outcome => Err(format!("the comparison gave {outcome:?}")),
    }
}
