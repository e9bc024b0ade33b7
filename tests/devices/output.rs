//! Pictures that are repeated, and frames that the frontend does not want.

use agi_libretro::Buttons;

use crate::common::RIGHT;
use crate::frontend::host::{AUDIO_ON, VIDEO_ON};
use crate::frontend::parlour::*;
use crate::frontend::*;

fn pictures_in(core: &Core, frames: usize) -> usize {
    core.host().pictures = 0;
    core.run(frames).host().pictures
}

#[test]
fn a_still_picture_is_sent_four_times_a_second_where_the_frontend_can_repeat_it() {
    assert_eq!(pictures_in(&Core::parlour(), 60), 4);
    assert_eq!(pictures_in(&Core::with(|host| host.can_repeat = false).playing(game()), 60), 60);
}

#[test]
fn a_frontend_that_repeats_shows_what_one_that_cannot_shows() {
    let shaking = || with_rooms(r#"if (said("ring", "bell")) { shake.screen(2); print("Bong."); }"#);
    let cores = [true, false].map(|can| Core::with(|host| host.can_repeat = can).playing(shaking()));
    let steps: [&dyn Fn(&Core); 5] = [
        &|core| _ = core.key(RIGHT, true),
        &|core| _ = core.type_at_once("ring bell\n"),
        &|core| core.host().pads[0] = Buttons::SELECT.bits(),
        &|core| _ = core.reset(),
        &|core| _ = core.load_state(&Core::new().playing(shaking()).command("x").state(PLAYER), PLAYER),
    ];
    for step in steps {
        cores.iter().for_each(step);
        for _ in 0..70 {
            assert!(cores[0].run(1).host().pixels == cores[1].run(1).host().pixels);
        }
    }
}

#[test]
fn what_changed_unseen_is_shown_in_the_next_frame_that_is_seen() {
    let core = Core::parlour();
    let expected = Core::parlour().type_at_once("read sign\n").run(13).host().pixels.clone();
    assert!(core.type_at_once("read sign\n").run_unseen(12).run(1).host().pixels == expected);
}

#[test]
fn nothing_is_repeated_while_two_instances_share_the_screen() {
    let core = Core::parlour();
    core.state(SECOND_INSTANCE);
    assert_eq!(pictures_in(&core, 20), 20);
}

#[test]
fn video_and_audio_that_are_off_are_not_sent_and_change_no_state_or_later_frame() {
    for (enabled, can_repeat) in [(0, true), (0, false), (VIDEO_ON, true), (AUDIO_ON, true)] {
        let cores = [Core::new(), Core::with(|host| host.can_repeat = can_repeat)];
        let [usual, skipping] = &cores;
        skipping.host().enabled = enabled;
        for core in &cores {
            core.load_built_in();
            core.run(100);
        }
        assert_eq!(skipping.host().shapes.len(), 1, "every frame has one call for its picture");
        assert_eq!(skipping.host().samples.is_empty(), enabled & AUDIO_ON == 0);
        assert!(skipping.state(PLAYER) == usual.state(PLAYER));
        skipping.host().enabled = VIDEO_ON | AUDIO_ON;
        let [usual, skipping] = cores.each_ref().map(|core| core.run(1).host());
        assert!(usual.pixels == skipping.pixels && usual.samples == skipping.samples);
        assert!(usual.samples.iter().any(|&sample| sample != 0));
    }
}
