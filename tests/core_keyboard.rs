//! The keyboard, as each kind of frontend passes it to the built library.
#![cfg(not(any(feature = "zmachine", feature = "sci")))]
#![allow(unsafe_code)]

mod common;
mod frontend;

use std::cell::Cell;
use std::rc::Rc;

use agi_libretro::{Buttons, Modifiers};
use common::{ENTER, RIGHT};
use frontend::host::Callback;
use frontend::parlour::*;
use frontend::*;
use libretro_rs::sys::*;

const NONE: Modifiers = Modifiers::empty();
const LEFT_SHIFT: u16 = 304;
const LEFT_ALT: u16 = 308;

/// The line that these strokes enter. Each has a key's code, its character and its modifiers.
fn line_of(strokes: &[(u8, char, Modifiers)]) -> String {
    let core = Core::parlour();
    for &(code, character, modifiers) in strokes {
        core.call_back(true, code.into(), character, modifiers).run(1);
        core.call_back(false, code.into(), '\0', modifiers).run(1);
    }
    core.tap(ENTER).entered().concat()
}

/// Types with each key down for one call of `step`, and up for the next, where only polling sees it.
fn type_polled(core: &Core, port: u32, text: &str, step: impl Fn()) {
    for (code, down) in codes(text).flat_map(|code| [(code, true), (code, false)]) {
        core.hold(port, code, down);
        step();
    }
    for _ in 0..6 {
        step();
    }
}

#[test]
fn a_line_typed_between_two_frames_arrives_whole() {
    let core = Core::parlour();
    assert_eq!(
        core.command("look at the big old tree by the wall").entered(),
        ["look at the big old tree by the wall"]
    );
}

#[test]
fn overlapping_keys_arrive_in_order_and_once() {
    let core = Core::parlour();
    let keys = codes("ring the bel\n").collect::<Vec<_>>();
    core.key(keys[0], true);
    for pair in keys.windows(2) {
        core.key(pair[1], true).run(1).key(pair[0], false);
    }
    assert_eq!(core.run(6).entered(), ["ring the bel"]);
}

#[test]
fn azerty_types_its_own_characters_not_those_of_the_keys_positions() {
    let shift = Modifiers::SHIFT;
    let strokes =
        [(b'q', 'a', NONE), (b'w', 'z', NONE), (b';', 'm', NONE), (b'm', ',', NONE), (b'1', '1', shift)];
    assert_eq!(line_of(&strokes), "azm,1");
    assert_eq!(line_of(&[(b'2', 'é', NONE), (b'9', 'ç', NONE), (b'q', 'A', shift)]), "éçA");
}

#[test]
fn altgr_types_its_symbol_however_it_is_reported() {
    let alt = Modifiers::ALT;
    let both = Modifiers::ALT | Modifiers::CTRL;
    assert_eq!(line_of(&[(b'0', '@', NONE), (b'q', '@', alt), (b'3', '#', both), (b'e', '€', both)]), "@@#");
}

#[test]
fn alt_and_a_letter_is_the_games_shortcut_even_where_only_the_alt_key_says_so() {
    let core = Core::parlour();
    core.call_back(true, b'e'.into(), 'e', Modifiers::ALT).run(3).key(b'e'.into(), false);
    core.key(LEFT_ALT, true).tap(b'e'.into());
    assert_eq!(core.peek(ALT_ES), 2);
    // Alt-Tab takes the release to another window.
    assert_eq!(core.hold(0, LEFT_ALT, false).run(1).command("e").entered(), ["e"]);
}

#[test]
fn keys_with_character_zero_type_as_on_a_us_keyboard() {
    let strokes = [(b'h', NONE), (b'i', Modifiers::SHIFT), (b'1', Modifiers::SHIFT), (b'.', NONE)];
    assert_eq!(line_of(&strokes.map(|(code, modifiers)| (code, '\0', modifiers))), "hI!.");
}

#[test]
fn a_dead_key_types_nothing_until_its_letter() {
    assert_eq!(line_of(&[(b't', 't', NONE), (b'[', '\0', NONE), (b'e', 'ê', NONE)]), "tê");
}

#[test]
fn a_character_that_follows_its_key_as_a_second_event_is_typed_once() {
    let core = Core::parlour();
    for (code, character) in [(b'q', 'a'), (b';', 'm'), (b'e', 'é')] {
        core.call_back(true, code.into(), '\0', NONE).call_back(true, 0, character, NONE).run(1);
    }
    // An on-screen keyboard has no codes at all, and its letter is not the arrow's.
    core.key(RIGHT, true).call_back(true, 0, 'x', NONE);
    assert_eq!(core.tap(ENTER).entered(), ["améx"]);
}

#[test]
fn a_held_letter_repeats_and_a_held_arrow_keeps_ego_walking() {
    let core = Core::parlour();
    for _ in 0..4 {
        assert_eq!(core.key(b'z'.into(), true).key(RIGHT, true).run(3).peek(DIRECTION), 3);
    }
    assert_eq!(core.key(RIGHT, false).tap(RIGHT).peek(DIRECTION), 0);
    assert_eq!(core.tap(ENTER).entered(), ["zzzz"]);
}

/// Types a key each time that the core makes a kind of callback.
fn type_from_inside(core: &Core, place: Callback, text: &'static str) {
    let keyboard = core.host().keyboard.unwrap();
    let next = Cell::new(0);
    core.host().hook = Some(Rc::new(move |callback| {
        if callback == place
            && let Some(code) = codes(text).nth(next.get())
        {
            next.set(next.get() + 1);
            for down in [true, false] {
                // SAFETY: the library is calling this hook, so it is loaded, and its callback takes no pointer.
                unsafe { keyboard(down, code.into(), code.into(), 0) };
            }
        }
    }));
}

#[test]
fn the_callback_may_come_from_inside_any_of_a_frames_callbacks() {
    for place in [Callback::Poll, Callback::Input, Callback::Environment, Callback::Video, Callback::Audio] {
        let core = Core::parlour();
        type_from_inside(&core, place, "ring bell\n");
        assert_eq!(core.run(20).entered(), ["ring bell"]);
    }
}

#[test]
fn a_frontend_that_only_polls_can_type_a_key_every_two_frames() {
    for refused in [vec![], vec![RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK]] {
        let core = Core::with(|host| host.refused = refused).playing(game());
        type_polled(core.hold(0, LEFT_SHIFT, true), 0, "r1", || _ = core.run(1));
        type_polled(core.hold(0, LEFT_SHIFT, false), 0, " the bell, 2.\n", || _ = core.run(1));
        assert_eq!(core.entered(), ["R! the bell, 2."]);
    }
}

#[test]
fn the_first_key_is_typed_once_when_polling_sees_it_before_the_callback() {
    let core = Core::parlour();
    core.hold(0, b'o'.into(), true).run(1).key(b'o'.into(), true).run(1).key(b'o'.into(), false);
    assert_eq!(core.command("ops").entered(), ["oops"]);
}

#[test]
fn retroarchs_default_binds_count_as_keys_and_not_also_as_buttons() {
    let binds = [Buttons::Y, Buttons::X, Buttons::B, Buttons::A, Buttons::L, Buttons::R, Buttons::START];
    // Without Game Focus a bound key skips the callback, which other keys may have used already.
    for (earlier, also_called_back) in [("", false), ("b", false), ("b", true)] {
        let core = Core::parlour();
        core.type_at_once(earlier);
        for (code, button) in codes("aszxqw\n").zip(binds) {
            for down in [true, false] {
                core.host().pads[0] = if down { button.bits() } else { 0 };
                if also_called_back { core.key(code, down) } else { core.hold(0, code, down) }.run(4);
            }
        }
        assert_eq!(core.entered(), [format!("{earlier}aszxqw")]);
        assert_eq!([LINES, TABS, ESCAPES].map(|var| core.peek(var)), [1, 0, 0]);
    }
}

#[test]
fn a_polled_key_held_through_a_states_load_is_not_typed_again() {
    let core = Core::parlour();
    let state = core.state(PLAYER);
    core.hold(0, b'x'.into(), true)
        .run(3)
        .load_state(&state, PLAYER)
        .run(3)
        .hold(0, b'x'.into(), false)
        .run(1);
    type_polled(&core, 0, "ox\n", || _ = core.run(1));
    assert_eq!(core.entered(), ["ox"]);
}

#[test]
fn run_ahead_takes_each_key_once_even_from_inside_a_frame_that_it_takes_back() {
    // With three frames in each round, the keys fall in the real frame and in both of the others.
    for place in [Callback::Poll, Callback::Video] {
        let core = Core::parlour();
        type_from_inside(&core, place, "ring bell\n");
        assert_eq!([RINGS, LINES].map(|var| core.run_ahead(12).peek(var)), [1, 1]);
    }
}

#[test]
fn keys_given_between_frames_go_with_the_frames_that_are_taken_back() {
    let core = Core::parlour();
    let state = core.type_at_once("ring").run(3).state(RUN_AHEAD);
    let expected = core.run(6).state(RUN_AHEAD);
    core.load_state(&state, RUN_AHEAD);
    core.type_at_once("x\n").run(2).load_state(&state, RUN_AHEAD);
    assert!(core.run(6).state(RUN_AHEAD) == expected);
}

#[test]
fn a_second_instance_and_netplay_take_keys_only_by_polling() {
    for context in [SECOND_INSTANCE, NETPLAY] {
        let core = Core::parlour();
        core.command("ring bell").state(context);
        core.call_back(true, b'x'.into(), 'x', NONE);
        type_polled(&core, 0, "read sign\n", || _ = core.run(1).state(context));
        assert_eq!(core.entered(), ["ring bell", "read sign"]);
    }
}

#[test]
fn a_shared_keyboard_types_on_any_port_and_is_never_read_as_a_pad() {
    for port in 0..3 {
        let core = Core::parlour();
        core.plug(port, RETRO_DEVICE_KEYBOARD | 1 << RETRO_DEVICE_TYPE_SHIFT);
        type_polled(&core, port, "ring bell\n", || _ = core.run(1).state(NETPLAY));
        assert_eq!(core.peek(RINGS), 1);
        assert!(!core.host().read.contains(&(port, RETRO_DEVICE_JOYPAD)));
    }
}

#[test]
fn a_netplay_guest_without_game_focus_does_not_press_start_with_enter() {
    let core = Core::parlour();
    core.plug(2, RETRO_DEVICE_KEYBOARD);
    type_polled(&core, 2, "ring bell", || _ = core.run(1).state(NETPLAY));
    core.hold(2, ENTER, true).press(1, Buttons::START);
    assert_eq!([core.peek(RINGS), core.peek(ESCAPES)], [1, 0]);
}

#[test]
fn typing_under_netplay_with_no_keyboard_port_is_explained_once() {
    for (device, hints) in [(RETRO_DEVICE_JOYPAD, 1), (RETRO_DEVICE_KEYBOARD, 0)] {
        let core = Core::parlour();
        core.plug(2, device);
        core.state(NETPLAY);
        let messages = core.command("ring").command("bell").host().messages.clone();
        assert_eq!(messages.iter().filter(|message| message.contains("Under netplay")).count(), hints);
    }
}

#[test]
fn the_callback_is_trusted_again_once_netplay_is_over() {
    let core = Core::parlour();
    core.state(NETPLAY);
    assert_eq!(core.command("ring bell").peek(RINGS), 0);
    assert_eq!(core.run(600).command("ring bell").peek(RINGS), 1);
}
