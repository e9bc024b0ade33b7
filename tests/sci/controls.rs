//! The pad, the picker, the mouse and a finger.

use agi_libretro::NoticeKind;
use agi_libretro::sci::script::Hands;
use agi_libretro::sci::{Input, Machine};

use crate::assert_has;
use crate::sofa::{COMMANDS, SETTLED, Sofa, open};
use crate::studio::Generation::{Sci0, Sci11};
use crate::studio::{GENERATIONS, parlour};

#[test]
fn the_picker_offers_what_the_script_tests_for() {
    let mut sofa = Sofa::parlour(Sci0);
    let verbs = sofa.play("press x").panel();
    assert!(
        ["look", "take", "enter"].iter().all(|verb| verbs.contains(verb)) && !verbs.contains("lamp"),
        "{verbs}"
    );
    let nouns = sofa.play("press a").panel();
    assert!(nouns.contains("rug") && !nouns.contains("cellar"), "{nouns}");
    sofa.play("press a; expect text hides the cellar; expect box; press a; expect not box");
}

#[test]
fn a_purist_is_offered_only_the_dictionary() {
    let mut sofa = Sofa::of(open(&parlour(Sci0)), &[("sci_picker", "purist")]);
    let words = sofa.play(SETTLED).play("press x").panel();
    assert!(words.contains("cellar") && words.contains("lantern"), "{words}");
    sofa.hands = Hands::Gamepad;
    sofa.play("press b; type take lantern; expect score 1");
}

#[test]
fn a_word_that_the_game_lacks_goes_through_the_on_screen_keyboard() {
    let mut sofa = Sofa::parlour(Sci0);
    sofa.hands = Hands::Gamepad;
    sofa.play("type take xyzzy; expect text xyzzy");
    assert_eq!((sofa.told(NoticeKind::Command).as_str(), sofa.global(COMMANDS)), ("take xyzzy\n", 0));
}

#[test]
fn the_character_walks_while_a_direction_is_held() {
    Sofa::parlour(Sci0).play("hold right 20; wait 4; expect x 190; wait 20; expect x 190; expect y 100");
}

#[test]
fn the_right_stick_points_and_a_clicks() {
    for generation in GENERATIONS {
        let mut sofa = Sofa::parlour(generation);
        sofa.hands = Hands::Gamepad;
        sofa.play("click 40 170; expect x 40; expect y 160");
    }
}

#[test]
fn in_sci11_the_d_pad_points() {
    let mut sofa = Sofa::parlour(Sci11);
    let [x, y] = sofa.play("hold left 30").machine.pointer();
    assert!(x < 130 && y == 100, "{x} {y}");
    sofa.play(&format!("press a; expect x {x}"));
}

#[test]
fn a_finger_clicks_as_it_lifts_and_opens_the_menu_if_it_stays() {
    let mut touch = Input::default();
    touch.pointer.position = Machine::pointer_position([70, 60]);
    touch.pointer.buttons[0] = true;
    touch.pointer.is_finger = true;
    let mut sofa = Sofa::parlour(Sci0);
    for _ in 0..10 {
        sofa.frame(&touch);
    }
    sofa.play("expect x 160; wait 4; expect x 70; expect y 50");
    for _ in 0..60 {
        sofa.frame(&touch);
    }
    assert_has!(sofa.panel(), "Restart");
}

#[test]
fn the_log_has_commands_and_their_answers() {
    let log = Sofa::parlour(Sci0).play("type look rug; dismiss; press r").panel();
    assert!(log.contains(">look rug") && log.contains("It hides the cellar."), "{log}");
}
