//! The plays that are put on tape.

use std::ops::Range;

use agi_libretro::Game;
use agi_libretro::inspect::Awaited;

use crate::common::recording::Recording;
use crate::content::{Content, Packing};
use crate::recorder::Recorder;
use crate::tape::{Activity, Tape};

const WALKTHROUGH: &str = include_str!("../../src/agi/author/builtin/walkthrough.txt");

const SAVE: &str = "key f5; wait 20; press a; wait 10; press a; wait 20";
const RESTORE: &str = "key f7; wait 20; press a; wait 20";
const UNDO: &str = "press l; wait 10; press a; wait 20";

fn built_in() -> Recorder {
    Recorder::new(Game::built_in().unwrap(), Content::built_in(), &[])
}

pub fn won_by_keyboard() -> Tape {
    let mut recorder = built_in();
    recorder.play(WALKTHROUGH);
    recorder.finish()
}

/// With a save, a restore and an undo after the first item is taken.
pub fn won_by_gamepad() -> Tape {
    let mut recorder = built_in();
    recorder.has_gamepad = true;
    let (beach, rest) = WALKTHROUGH.split_at(WALKTHROUGH.find("type get herring").unwrap());
    let take = "type get herring; dismiss; expect has herring";
    let is_back = "expect not has herring";
    recorder.play(beach);
    recorder.play_as(Activity::Saving, SAVE);
    recorder.play(take);
    recorder.play_as(Activity::Restoring, RESTORE);
    recorder.play(is_back);
    recorder.play(take);
    recorder.play_as(Activity::Undoing, UNDO);
    recorder.play(is_back);
    recorder.play(rest);
    recorder.finish()
}

/// The first rooms, with a finger: the picker, and routes round what stands in the way.
pub fn begun_by_touch() -> Tape {
    let mut recorder = built_in();
    recorder.play("wait 60; touch 160 100; wait until room 2; wait 30; dismiss");
    recorder.play("touch 100 190; wait 20");
    recorder.touch("read");
    recorder.touch("notice");
    recorder.play("wait until f50; dismiss");
    for (target, arrival) in [("122 150", "x < 62"), ("300 120", "room 3"), ("142 113", "room 4")] {
        recorder.play_as(Activity::FindingRoute, &format!("touch {target}; wait 20"));
        recorder.play(&format!("wait until {arrival}; wait 60; dismiss"));
    }
    recorder.finish()
}

/// A hint with a mark, read to its last step. Also the frames in which a slow platform may still be searching.
pub fn hinted() -> (Tape, Range<usize>) {
    let mut recorder = built_in();
    recorder.play("wait 60; press a; wait until room 2; type read notice; dismiss; press select");
    let asked = recorder.frame_count();
    recorder.play("press a; press up; press right; press a; wait 900");
    let answered = recorder.frame_count();
    recorder.play("press a 2; wait 20");
    assert!(recorder.machine.screen_text().contains("Stand at the mark"));
    recorder.play("press b; wait 20");
    (recorder.finish(), asked..answered + 1)
}

fn is_in_control(recorder: &Recorder) -> bool {
    let glance = recorder.machine.glance();
    glance.can_walk && glance.can_type && glance.awaited == Awaited::Nothing
}

/// What a player with no keyboard might try in any game, as far as this one lets them.
fn run_errands(recorder: &mut Recorder) {
    let errands = [
        (Activity::Playing, "press x; wait 20; press a; wait 20; press b 2; wait 10"),
        (Activity::Saving, SAVE),
        (Activity::FindingRoute, "touch 10 170; wait 60; touch 310 60; wait 60; press b"),
        (Activity::Restoring, RESTORE),
        (Activity::Undoing, UNDO),
    ];
    for (activity, script) in errands {
        if is_in_control(recorder) {
            recorder.play_as(activity, script);
        }
    }
}

/// The keys of a recording of Sierra's interpreter, and then the errands.
pub fn replayed(recording: &Recording, packing: Packing, sound: &str) -> Tape {
    let trace = recording.read();
    let options = [trace.options(), vec![("agi_sound", sound)]].concat();
    let mut content = Content::repacked(&trace.game_path(), packing);
    content.files.insert("system/agi/font.bin".into(), include_bytes!("../probes/font.bin").into());
    let mut recorder = Recorder::new(trace.game(), content, &options);
    for frame in trace.frames() {
        recorder.frame(&frame.input);
    }
    run_errands(&mut recorder);
    recorder.finish()
}
