//! Keys as each of RetroArch's drivers sends them.

use agi_libretro::{Buttons, Modifiers};

use crate::common::{ENTER, LEFT, RIGHT};
use crate::frontend::parlour::*;
use crate::frontend::*;

const NONE: Modifiers = Modifiers::empty();
const SHIFT: Modifiers = Modifiers::SHIFT;
const CAPS_LOCK: Modifiers = Modifiers::CAPS_LOCK;
const NUM_LOCK: Modifiers = Modifiers::from_bits_retain(0x10);
const KEYPAD_6: u16 = 262;
const LEFT_SHIFT: u16 = 304;

/// SDL and Android pass a key's code as its character, as it goes down and as it comes up.
fn sdl(core: &Core, code: u16, modifiers: Modifiers) {
    let character = char::from_u32(code.into()).unwrap();
    for down in [true, false] {
        core.hold(0, code, down).call_back(down, code, character, modifiers).run(3);
    }
}

/// Windows passes a key with no character, and `frames` later any character with no key.
fn windows(core: &Core, code: u16, character: Option<char>, modifiers: Modifiers, frames: usize) {
    core.hold(0, code, true).call_back(true, code, '\0', modifiers).run(frames);
    if let Some(character) = character {
        core.call_back(true, 0, character, modifiers);
    }
    core.run(3).hold(0, code, false).call_back(false, code, '\0', modifiers).run(3);
}

#[test]
fn where_the_code_stands_for_the_character_the_core_applies_shift_and_caps_lock() {
    let core = Core::parlour();
    sdl(&core, b'['.into(), NONE);
    sdl(&core, LEFT_SHIFT, SHIFT);
    let strokes =
        [(b'1', SHIFT), (b'/', SHIFT), (b'b', SHIFT), (b'.', NONE), (b'c', CAPS_LOCK), (b'1', CAPS_LOCK)];
    for (code, modifiers) in strokes {
        sdl(&core, code.into(), modifiers);
    }
    sdl(&core, b'd'.into(), SHIFT | CAPS_LOCK);
    sdl(&core, ENTER, NONE);
    assert_eq!(core.entered(), ["[!?B.C1d"]);
}

#[test]
fn a_capital_gives_such_a_driver_away_even_if_shift_itself_is_not_reported() {
    let core = Core::parlour();
    for code in codes("b1\n") {
        sdl(&core, code, SHIFT);
    }
    assert_eq!(core.entered(), ["B!"]);
}

#[test]
fn the_keypad_walks_and_with_num_lock_types_under_every_driver() {
    let drivers: [fn(&Core, Modifiers); 3] = [
        |core, modifiers| sdl(core, KEYPAD_6, modifiers),
        |core, modifiers| windows(core, KEYPAD_6, None, modifiers, 0),
        |core, modifiers| windows(core, KEYPAD_6, (modifiers == NUM_LOCK).then_some('6'), modifiers, 1),
    ];
    for press in drivers {
        let core = Core::parlour();
        press(&core, NUM_LOCK);
        press(&core, NUM_LOCK);
        assert_eq!((core.peek(DIRECTION), core.tap(ENTER).entered().concat().as_str()), (0, "66"));
        press(&core, NONE);
        assert_eq!(core.peek(DIRECTION), 3);
    }
}

#[test]
fn windows_types_each_character_once_whether_it_comes_with_its_key_or_a_frame_later() {
    for frames in [0, 1] {
        let core = Core::parlour();
        // A French keyboard: a, then a dead accent and its e, m, and AltGr for @.
        let alt_gr = Modifiers::CTRL | Modifiers::ALT;
        windows(&core, b'l'.into(), Some('l'), NONE, frames);
        windows(&core, b'q'.into(), Some('a'), NONE, frames);
        windows(&core, b'['.into(), None, NONE, frames);
        windows(&core, b'e'.into(), Some('ê'), NONE, frames);
        windows(&core, b';'.into(), Some('m'), NONE, frames);
        windows(&core, b'0'.into(), Some('@'), alt_gr, frames);
        windows(&core, b'x'.into(), Some('x'), NONE, frames);
        windows(&core, 8, Some('\x08'), NONE, frames);
        windows(&core, ENTER, Some('\r'), NONE, frames);
        assert_eq!(core.entered(), ["laêm@"]);
        windows(&core, 27, Some('\x1B'), NONE, frames);
        windows(&core, b'e'.into(), None, Modifiers::ALT, frames);
        assert_eq!([LINES, ESCAPES, ALT_ES].map(|var| core.peek(var)), [1, 1, 1]);
    }
}

#[test]
fn characters_that_trail_several_keys_keep_their_order() {
    let core = Core::parlour();
    for code in codes("qw\n") {
        core.call_back(true, code, '\0', NONE).call_back(false, code, '\0', NONE);
    }
    for character in "az\r".chars() {
        core.call_back(true, 0, character, NONE);
    }
    assert_eq!(core.run(6).entered(), ["az"]);
}

#[test]
fn without_game_focus_a_bound_keys_character_is_not_typed_beside_the_key() {
    for frames in [0, 1] {
        let core = Core::parlour();
        windows(&core, b'o'.into(), Some('o'), NONE, 0);
        core.host().pads[0] = Buttons::A.bits();
        core.hold(0, b'x'.into(), true).run(frames).call_back(true, 0, 'x', NONE).run(3);
        core.host().pads[0] = 0;
        assert_eq!(core.hold(0, b'x'.into(), false).run(3).tap(ENTER).entered(), ["ox"]);
    }
}

#[test]
fn a_release_that_went_to_another_window_is_made_up() {
    let core = Core::parlour();
    assert_eq!(core.key(LEFT, true).run(6).hold(0, LEFT, false).run(6).peek(DIRECTION), 7);
    assert_eq!(core.tap(LEFT).peek(DIRECTION), 0);

    let holding = Core::new().playing(with_rooms("hold.key();").v3("XX"));
    assert_eq!(holding.key(RIGHT, true).run(6).peek(DIRECTION), 3);
    assert_eq!(holding.hold(0, RIGHT, false).run(6).peek(DIRECTION), 0);
}

#[test]
fn a_key_that_polling_shows_late_or_never_is_still_held() {
    for is_polled in [true, false] {
        let core = Core::parlour();
        core.call_back(true, RIGHT, '\0', NONE).run(1).hold(0, RIGHT, is_polled);
        for _ in 0..3 {
            assert_eq!(core.run(3).call_back(true, RIGHT, '\0', NONE).run(3).peek(DIRECTION), 3);
        }
    }
}

#[test]
fn preemptive_frames_lose_no_key_and_type_none_twice() {
    const AHEAD: usize = 2;
    // Input changes, and so frames are played again, in every frame or in every second or third.
    for period in 1..=3 {
        let core = Core::parlour();
        let mut states = vec![core.state(RUN_AHEAD), core.run(1).state(RUN_AHEAD)];
        core.run(1);
        let mut strokes = codes("ring the bell\n").flat_map(|code| [(code, true), (code, false)]);
        for frame in 0..40 {
            if let Some((code, down)) = strokes.next() {
                core.key(code, down);
            }
            if frame % period == 0 {
                core.load_state(&states[0], RUN_AHEAD);
                for state in &mut states[..AHEAD] {
                    *state = core.state(RUN_AHEAD);
                    core.run_unseen(1);
                }
            }
            states.remove(0);
            states.push(core.state(RUN_AHEAD));
            core.run(1);
        }
        assert_eq!([core.peek(RINGS), core.peek(LINES)], [1, 1]);
        assert_eq!(core.entered(), ["ring the bell"]);
    }
}
