//! The keyboard and the gamepad, with and without run-ahead.

use agi_libretro::Buttons;

use crate::display::Display;
use crate::frontend::parlour::*;
use crate::program::{INSTALLED, RetroArch, Setup};
use crate::rig::{pause, scenarios, wait_until};

/// The flag that "read notice" sets in the built-in game.
const READ_NOTICE: usize = 50;
const FLAGS_IN_RAM: usize = 0x100;

#[derive(PartialEq)]
enum Instances {
    One,
    Two,
}

fn has_read_notice(retroarch: &RetroArch) -> bool {
    let byte = retroarch.ram()[FLAGS_IN_RAM + READ_NOTICE / 8];
    byte & (0x80 >> (READ_NOTICE % 8)) != 0
}

fn running_ahead(instances: Instances) -> RetroArch {
    let setup = Setup::new().set("run_ahead_enabled", true).set("run_ahead_frames", 2);
    setup.set("run_ahead_secondary_instance", instances == Instances::Two).parlour()
}

/// The line has been entered once, and a save then leaves one record.
fn assert_rung_and_saved_once(mut retroarch: RetroArch) {
    retroarch.expect(&[(RINGS, 1)]).dialog("F5", "Return Return").expect(&[(RINGS, 1), (LINES, 1)]);
    assert_eq!(retroarch.quit_and_count_saves(), 1);
    assert_eq!(retroarch.entered(), ["ring the bell"]);
    assert!(!retroarch.log().contains("Run-Ahead"), "RetroArch gave up on run-ahead");
}

scenarios! {
    fn a_command_typed_at_12_ms_a_key_sets_its_flag() {
        let retroarch = Setup::new().start(None);
        retroarch.expect(&[(ROOM, 1)]).keys("Return").expect(&[(ROOM, 2)]).await_polls(6);
        assert!(!has_read_notice(&retroarch));
        retroarch.display.enter("read the notice", 12);
        wait_until("the flag", || has_read_notice(&retroarch));
        assert_eq!(retroarch.entered(), ["read the notice"]);
    }

    fn a_french_keyboard_types_its_own_letters_and_symbols() {
        let setup = Setup::new();
        let display = Display::start();
        display.run("setxkbmap", &["fr"]);
        let game = setup.home.game(game());
        let retroarch = setup.start_on(display, Some(&game));
        retroarch.await_cycles(2);
        let keys = "key --delay 30 a z m comma 1 eacute at dead_circumflex e Return";
        retroarch.display.run("xdotool", &keys.split(' ').collect::<Vec<_>>());
        // Whether RetroArch adds the dead key's accent depends on its version and the locale.
        assert_eq!(retroarch.expect(&[(LINES, 1)]).entered().concat().replace('ê', "e"), "azm,1é@e");
    }

    fn ego_walks_on_while_an_arrow_repeats() {
        let retroarch = Setup::new().parlour();
        retroarch.display.key("Right", true);
        retroarch.expect(&[(DIRECTION, 3)]);
        wait_until("ego to cross the room", || {
            let ram = retroarch.ram();
            assert!(ram[DIRECTION] == 3 || ram[EGO_X] > 130, "ego stopped at {}", ram[EGO_X]);
            ram[EGO_X] > 130
        });
    }

    fn without_game_focus_keys_that_are_also_buttons_count_once() {
        let retroarch = Setup::new().set("input_auto_game_focus", 0).parlour();
        retroarch.spell("wax").expect(&[(LINES, 1)]).spell("cabs").expect(&[(LINES, 2), (ESCAPES, 0), (TABS, 0)]);
        assert_eq!(retroarch.entered(), ["wax", "cabs"]);
    }

    fn the_gamepad_walks() {
        let retroarch = Setup::new().parlour();
        retroarch.button(Buttons::LEFT, true);
        retroarch.expect(&[(DIRECTION, 7)]).button(Buttons::LEFT, false);
        assert!(retroarch.expect(&[(DIRECTION, 0)]).ram()[EGO_X] < 80);
    }

    fn the_gamepad_enters_a_command_with_the_word_picker() {
        let setup = Setup::new();
        let game = setup.home.game(bell_only());
        let retroarch = setup.start(Some(&game));
        retroarch.await_cycles(2);
        assert_eq!(retroarch.press(&PICK_THE_BELL).expect(&[(RINGS, 1), (LINES, 1)]).entered(), ["ring bell"]);
    }

    fn run_ahead_in_one_instance_takes_fast_typing_once_and_whole() {
        let retroarch = running_ahead(Instances::One);
        retroarch.display.enter("ring the bell", 12);
        assert_rung_and_saved_once(retroarch);
    }

    fn preemptive_frames_take_typing_once_and_whole_while_a_pad_is_busy() {
        // RetroArch has had them since 1.15, and an older one ignores the setting.
        let setup = Setup::new().set("preemptive_frames_enable", true).set("run_ahead_frames", 2);
        let retroarch = setup.parlour();
        // Each change of a pad has the last frames played again. R3 means nothing to this game.
        std::thread::scope(|scope| {
            let typing = scope.spawn(|| retroarch.display.enter("ring the bell", 60));
            while !typing.is_finished() {
                for down in [true, false] {
                    retroarch.button(Buttons::R3, down);
                    pause(20);
                }
            }
        });
        assert_rung_and_saved_once(retroarch);
    }

    fn under_the_sdl_driver_shift_shifts_and_the_keypad_walks() {
        let mut setup = Setup::new().set("input_driver", "sdl2").set("video_driver", "sdl2");
        // One that was unpacked, and not installed, has no SDL that works.
        setup.program = INSTALLED.into();
        let retroarch = setup.parlour();
        retroarch.keys("shift+b shift+slash shift+1 Return").expect(&[(LINES, 1)]);
        assert_eq!(retroarch.keys("KP_Right").expect(&[(DIRECTION, 3)]).entered(), ["B?!"]);
    }

    fn run_ahead_in_two_instances_takes_polled_typing_once_and_whole() {
        let retroarch = running_ahead(Instances::Two);
        retroarch.spell("ring the bell");
        assert_rung_and_saved_once(retroarch);
    }

    fn f12_opens_the_menu_that_undoes_a_command_under_both_kinds_of_run_ahead() {
        for instances in [Instances::One, Instances::Two] {
            let retroarch = running_ahead(instances);
            retroarch.spell("ring the bell").expect(&[(RINGS, 1)]);
            for key in ["F12", "Return", "Return"] {
                retroarch.keys(key).await_polls(6);
            }
            retroarch.expect(&[(RINGS, 0)]).spell("ring the bell").expect(&[(RINGS, 1)]);
        }
    }

    fn measure_the_typing_speed_that_polling_takes() {
        const LINE: &str = "look at the tall tree";
        let retroarch = running_ahead(Instances::Two);
        for milliseconds in [12, 20, 30, 40, 50, 60, 80] {
            let before = retroarch.entered().len();
            for _ in 0..10 {
                retroarch.display.enter(LINE, milliseconds);
                retroarch.keys("Return");
            }
            let whole = retroarch.entered()[before..].iter().filter(|line| *line == LINE).count();
            eprintln!("{milliseconds} ms a key: {whole} of 10 lines arrived whole");
        }
        assert!(retroarch.entered().iter().any(|line| line == LINE));
    }
}
