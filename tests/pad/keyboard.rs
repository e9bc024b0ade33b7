//! The on-screen keyboard.

use agi_libretro::script::Script;

use crate::common::ENTER;
use crate::room;

const KEYS: &str = "q  w  e  r  t  y";
const ASK: &str = r#"if (said("look")) { get.string(s1, "Name: ", 22, 0, 30); print("Hello, %s1!"); }"#;

#[test]
fn it_opens_by_itself_for_a_name_and_leaves_the_question_in_view() {
    let mut player = room(ASK);
    assert!(player.pad("x a").shows(KEYS) && player.shows("Name:"));
    assert!(player.pad("x a x x x right a y a a b start").shows("Hello, Gh h!"));
    assert!(!player.shows(KEYS));
}

#[test]
fn a_number_gets_digits_and_each_of_two_questions_its_keyboard() {
    let mut player = room(r#"if (said("look")) { get.num("A: ", v60); get.num("B: ", v61); }"#);
    assert!(!player.pad("x a").shows(KEYS));
    player.pad("a right a start").pad("left left left a b right right right a start");
    assert_eq!((player.var(60), player.var(61)), (12, 1));
}

#[test]
fn a_keyboard_player_never_sees_it_and_a_key_puts_it_away() {
    assert!(!room(ASK).pad("b").command("look").run(12).shows(KEYS));
    let mut player = room(ASK);
    assert!(!player.pad("x a").text("Al").shows(KEYS));
    assert!(player.key(ENTER).shows("Hello, Al!"));
}

#[test]
fn it_opens_for_a_script_that_waits_for_a_letter_but_not_for_any_key() {
    let waiting = |then: &str| {
        room(&format!(r#"if (said("look")) {{ v19 = 0; wait: if (!have.key()) {{ goto(wait); }} {then} }}"#))
    };
    let mut player = waiting("if (v19 == 121) { v60 = 1; }");
    assert_eq!(player.pad("x a").pad("up right a").var(60), 1);
    assert!(!player.shows(KEYS));
    assert!(!waiting("v60 = 1;").pad("x a").shows(KEYS));
}

#[test]
fn it_opens_for_a_question_that_follows_a_wait_for_any_key() {
    let mut player = room(r#"wait: if (!have.key()) { goto(wait); } get.string(s1, "Name: ", 22, 0, 30);"#);
    assert!(!player.pad("up").shows(KEYS) && player.pad("a").shows(KEYS));
}

#[test]
fn it_types_on_the_input_line_and_in_a_saves_description() {
    let mut player = room(r#"if (said("look")) { save.game(); restore.game(); }"#);
    assert_eq!(player.pad("l2 a a start").commands(), ["gg"]);
    assert!(player.pad("x a").pad("a l2 a right a start").shows("1 - gh"));
}

#[test]
fn it_has_every_printable_ascii_character() {
    let all: Vec<u8> = (b'!'..=b'~').collect();
    for part in all.chunks(32).map(|part| str::from_utf8(part).unwrap()) {
        let mut player = room("");
        for character in part.chars() {
            let script = Script::parse(format!("text \"{character}\"").as_bytes()).unwrap();
            script.play_with_gamepad(&mut player.machine, |_, _| {}).unwrap();
        }
        assert!(player.run(6).shows(part), "{}", player.machine.screen_text());
    }
}
