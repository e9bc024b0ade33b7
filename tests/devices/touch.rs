//! Fingers and mouse buttons as RetroArch reports them.

use libretro_rs::sys::*;

use crate::frontend::parlour::*;
use crate::frontend::*;

const IS_OFFSCREEN: u32 = 15;
const LEFT: u32 = RETRO_DEVICE_ID_MOUSE_LEFT;
const RIGHT: u32 = RETRO_DEVICE_ID_MOUSE_RIGHT;
const MIDDLE: u32 = RETRO_DEVICE_ID_MOUSE_MIDDLE;
const MOTION: [[u32; 4]; 2] = [
    [0, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_X],
    [0, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_Y],
];
/// On the floor, left and right of ego.
const WEST: Spot = Spot { x: -16_000, y: 8_000, is_offscreen: false };
const EAST: Spot = Spot { x: 16_000, y: 8_000, is_offscreen: false };
/// The black bar on the right, from RetroArch 1.20, and in some drivers before it.
const BARS: [Spot; 2] = [
    Spot { x: i16::MAX, y: 8_000, is_offscreen: true },
    Spot { x: i16::MIN, y: i16::MIN, is_offscreen: false },
];
/// Where Android's pointer lies while no finger is down, and that of RetroArch 1.14 in the black bars.
const NOWHERE: Spot = Spot { x: 0, y: 0, is_offscreen: false };
const EGO_START: u8 = 80;
const EGO_WEST: u8 = 37;
/// AGI Mouse's variable for the button.
const BUTTON: usize = 27;

#[derive(Clone, Copy)]
struct Spot {
    x: i16,
    y: i16,
    is_offscreen: bool,
}

/// Reports a pointer that rests at a spot, with no button down.
fn hover(core: &Core, spot: Spot) -> &Core {
    fingers(core, &[spot]).host().axes.remove(&[0, RETRO_DEVICE_POINTER, 0, RETRO_DEVICE_ID_POINTER_PRESSED]);
    core
}

/// Reports these fingers and nothing else.
fn fingers<'a>(core: &'a Core, spots: &[Spot]) -> &'a Core {
    let axes = &mut core.host().axes;
    axes.clear();
    for (index, spot) in (0..).zip(spots) {
        let values = [
            (RETRO_DEVICE_ID_POINTER_X, spot.x),
            (RETRO_DEVICE_ID_POINTER_Y, spot.y),
            (RETRO_DEVICE_ID_POINTER_PRESSED, 1),
            (IS_OFFSCREEN, spot.is_offscreen.into()),
        ];
        axes.extend(values.map(|(id, value)| ([0, RETRO_DEVICE_POINTER, index, id], value)));
    }
    core
}

/// Adds a mouse button to the report.
fn with_button(core: &Core, button: u32) -> &Core {
    core.host().axes.insert([0, RETRO_DEVICE_MOUSE, 0, button], 1);
    core
}

fn tap(core: &Core, spot: Spot) -> &Core {
    fingers(core, &[spot]).run(4);
    hover(core, NOWHERE)
}

/// A click whose button also arrives as so many touches.
fn click(core: &Core, spot: Spot, button: u32, touches: usize) -> &Core {
    hover(core, spot).run(2);
    if touches > 0 {
        fingers(core, &vec![spot; touches]);
    }
    with_button(core, button).run(4);
    hover(core, spot).run(4)
}

fn with_agi_mouse() -> Core {
    let core = Core::new();
    core.set_option("agi_mouse", "on");
    core.playing(with_rooms("push.script(); if (v27 == 1) { v120 = 1; }"))
}

#[test]
fn androids_echo_of_a_tap_does_not_close_a_second_box() {
    let two_boxes =
        r#"if (said("read", "sign")) { v102 = 1; print("One."); v102 = 2; print("Two."); v102 = 3; }"#;
    for run in [Core::run, Core::run_ahead] {
        let core = Core::new().playing(with_rooms(two_boxes));
        run(tap(core.command("read sign"), WEST), 12);
        run(with_button(&core, LEFT), 1);
        assert_eq!(run(hover(&core, NOWHERE), 12).peek(SIGN), 2);
        assert_eq!(tap(&core, WEST).run(6).peek(SIGN), 3, "a second tap counts");
    }
}

#[test]
fn a_mouse_works_again_soon_after_a_finger() {
    let core = Core::parlour();
    tap(&core, EAST).run(40);
    assert_eq!(click(&core, WEST, LEFT, 0).run(400).peek(EGO_X), EGO_WEST);
}

#[test]
fn each_mouse_button_does_the_same_when_it_arrives_as_touches_too() {
    let outcomes = [(LEFT, 1), (RIGHT, 2), (MIDDLE, 3)].map(|(button, touches)| {
        let [alone, doubled] =
            [0, touches].map(|touches| click(&Core::parlour(), WEST, button, touches).state(PLAYER));
        assert!(alone == doubled, "button {button}");
        alone
    });
    assert!(outcomes[1] != outcomes[2] && outcomes[0] != outcomes[1]);
}

#[test]
fn a_press_in_the_black_bars_does_nothing_even_if_it_slides_onto_the_picture() {
    for bar in BARS {
        let core = Core::parlour();
        let before = core.host().pixels.clone();
        hover(&core, EAST).run(2);
        hover(&core, WEST).run(2);
        click(&core, bar, LEFT, 0);
        click(&core, bar, LEFT, 1);
        hover(fingers(&core, &[bar, bar]).run(4), bar).run(4);
        assert!(core.host().pixels == before, "a screen opened, or the arrow stayed");
        tap(&core, bar).run(4);
        fingers(&core, &[bar]).run(4);
        assert_eq!(tap(&core, WEST).run(60).peek(EGO_X), EGO_START);
    }
}

#[test]
fn a_click_with_no_position_is_beside_the_picture_only_if_the_position_has_followed_the_mouse() {
    for (resting_place, walks) in [(EAST, false), (NOWHERE, true)] {
        let core = Core::parlour();
        hover(&core, resting_place).host().axes.extend(MOTION.map(|axis| (axis, 60)));
        click(core.run(2), NOWHERE, LEFT, 0);
        assert_eq!(core.run(60).peek(EGO_X) != EGO_START, walks);
    }
}

#[test]
fn the_buttons_that_are_not_aimed_work_beside_the_picture() {
    assert_eq!(click(&Core::parlour(), BARS[0], MIDDLE, 3).peek(TABS), 1);
}

#[test]
fn a_thumb_that_rests_beside_the_picture_is_no_second_finger() {
    let [bar, _] = BARS;
    for reports in [[&[bar][..], &[bar, WEST], &[bar]], [&[WEST], &[WEST, bar], &[WEST]]] {
        let core = Core::parlour();
        for spots in reports {
            fingers(&core, spots).run(4);
        }
        assert_eq!(hover(&core, NOWHERE).run(400).peek(EGO_X), EGO_WEST);
    }
}

#[test]
fn two_fingers_that_land_and_lift_apart_open_the_picker() {
    let [together, apart] = [0, 2].map(|gap| {
        let core = Core::parlour();
        fingers(&core, &[WEST]).run(gap);
        fingers(&core, &[WEST, EAST]).run(6);
        fingers(&core, &[EAST]).run(gap);
        hover(&core, NOWHERE).run(30).host().pixels.clone()
    });
    assert!(together == apart && together != Core::parlour().host().pixels);
}

#[test]
fn for_agi_mouse_the_last_of_two_fingers_is_no_left_click_and_nor_is_an_echo() {
    const HAS_SEEN_LEFT: usize = 120;
    let core = with_agi_mouse();
    assert_eq!(fingers(&core, &[WEST, EAST]).run(6).peek(BUTTON), 2);
    fingers(&core, &[EAST]).run(6);
    with_button(hover(&core, NOWHERE).run(12), LEFT).run(1);
    assert_eq!(hover(&core, NOWHERE).run(6).peek(HAS_SEEN_LEFT), 0);
    assert_eq!(tap(&core, WEST).run(6).peek(HAS_SEEN_LEFT), 1);
}

#[test]
fn what_one_netplay_peer_has_seen_of_a_mouse_or_a_finger_stays_out_of_the_state() {
    let histories: [fn(&Core) -> &Core; 3] =
        [|core| core, |core| hover(core, EAST).run(2), |core| fingers(core, &[BARS[0], WEST, EAST]).run(2)];
    let shared = Core::parlour().state(NETPLAY);
    let [plain, others @ ..] = histories.map(|history| {
        let core = Core::parlour();
        // Netplay reports no pointer at all.
        hover(history(&core), NOWHERE).load_state(&shared, NETPLAY).run(3).state(NETPLAY)
    });
    assert!(others.iter().all(|state| *state == plain));
}
