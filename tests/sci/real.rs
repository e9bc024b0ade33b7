//! Real games, played as people would.

use agi_libretro::sci::script::{Hands, Moment, Script};
use agi_libretro::sci::{Game, Machine};
use agi_libretro::{Buttons, NoticeKind};

use crate::sofa::Sofa;
use crate::{assert_has, corpus};

const WALKTHROUGH: &[u8] = include_bytes!("walkthroughs/newyear.txt");
const INTO_THE_PARTY: &str = "wait 900; key enter; wait until text much nicer; dismiss; wait 60";
const INTO_TEMPLATE11: &str = "wait 400; key enter; wait until room 110; wait until control; wait 60";

fn win(game: Game, hands: Hands, mut observer: impl FnMut(Moment, &mut Machine)) {
    let script = Script::parse(WALKTHROUGH).unwrap();
    let mut machine = Machine::new(game, &script.settings);
    script.play(&mut machine, hands, &mut observer).unwrap();
    assert_eq!(machine.score(), (35, 35));
}

fn playing(name: &str, start: &str) -> Option<Sofa> {
    let mut sofa = Sofa::of(corpus::game(name)?, &[("sci_random_seed", "7")]);
    sofa.play(start);
    Some(sofa)
}

#[test]
fn new_years_mystery_is_won_by_its_script() {
    let Some(game) = corpus::game("newyear") else { return };
    win(game, Hands::Keyboard, |_, _| {});
}

#[test]
fn it_is_won_with_a_pad_alone_and_every_word_is_among_the_suggestions() {
    let Some(game) = corpus::game("newyear") else { return };
    win(game, Hands::Gamepad, |moment, _| {
        let Moment::Frame(input) = moment else { return };
        assert!(input.keys.is_empty() && input.pointer.buttons == [false; 3]);
        // These lead to the picker's other tabs, and to the on-screen keyboard.
        assert!(!input.pads[0].buttons.intersects(Buttons::R | Buttons::L2));
    });
}

#[test]
fn its_own_dialogs_save_and_restore_and_its_autosave_continues() {
    let Some(mut sofa) = playing("newyear", INTO_THE_PARTY) else { return };
    sofa.play("walk 120 150; key f5; type by the door; wait 60; walk 170 170; wait 600");
    let mut later = sofa.next_day(corpus::game("newyear").unwrap());
    assert_has!(later.play("wait 5").panel(), "by the door");
    later.play("press a; wait 90; expect room 10; expect score 1; expect x > 160");
    later
        .play("key f7; wait 30; key enter; wait 90; expect x < 125; type look piano; expect text nice piano");
    later.play("dismiss; key f9; key enter; wait until room 1; expect score 0");
}

#[test]
fn sci11s_own_dialogs_save_delete_and_restore() {
    let Some(mut sofa) = playing("template11", INTO_TEMPLATE11) else { return };
    sofa.play("click 60 150; wait 300; key f5; type west; wait 60; click 260 150; wait 400; key f5; type east; wait 60");
    sofa.play("key f7; wait 30; click 243 90; wait 30; expect text delete; key tab; key enter; wait 60");
    sofa.notices.clear();
    sofa.play("key esc; wait 30; key f7; wait 30");
    assert!(!sofa.told(NoticeKind::Selection).contains("east"), "{:?}", sofa.notices);
    sofa.play("key enter; wait 60; expect x 60");
}

#[test]
fn undo_works_in_a_game_of_each_generation() {
    let Some(mut sofa) = playing("newyear", INTO_THE_PARTY) else { return };
    sofa.play("walk 80 150; type talk to man; wait until room 9; wait until text slipping; dismiss; wait 30; press l");
    assert_has!(sofa.panel(), "Before \"talk to man\"");
    sofa.play("press down; press a; wait 90; expect room 10; expect score 1; walk 140 150");
    let mut sofa = playing("template11", INTO_TEMPLATE11).unwrap();
    sofa.play("click 60 150; wait 300; click 260 150; wait 400; press l; press a; wait 60; expect x 60; expect control");
}

#[test]
fn a_game_with_its_globals_elsewhere_has_its_character_and_what_it_carries() {
    let start =
        "wait 600; key enter; wait 200; key esc; wait 200; type ann; wait until text veteran; key enter";
    let Some(mut sofa) = playing("betrayed1", start) else { return };
    sofa.play("wait 200; dismiss; expect room 18; walk 140 130");
    assert_has!(sofa.play("press x; press r").panel(), "kit");
}
