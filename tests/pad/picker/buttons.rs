//! Working the picker, and what reaches the game.

use agi_libretro::picking::effort;
use agi_libretro::{Buttons, Game, NoticeKind, Settings, count_presses};

use crate::common::{self, ENTER, ESCAPE, RIGHT};
use crate::{game, room, start};

const ROOM: &str = r#"
    if (said("look", "oak")) { print("A fine tree."); }
    if (said("look", "guard")) { v60++; }
    if (said("look")) { v61++; }
    if (said("give", "key", "guard")) { v62++; }
"#;

#[test]
fn it_offers_verbs_and_then_only_what_can_follow() {
    let mut player = start(game("", ROOM, r#"if (said("jump")) { v63++; }"#), &[]);
    assert_eq!(player.pad("x").offered(), ["look", "give", "jump"]);
    assert_eq!(player.pad("a").offered(), ["guard", "tree", "◄┘", "Enter"]);
    assert_eq!(player.pad("b right a").offered(), ["key", "◄┘", "Enter"]);
}

#[test]
fn a_command_goes_as_soon_as_nothing_can_follow() {
    let mut player = room(ROOM);
    player.pad("x right a a a");
    assert_eq!((player.var(62), player.commands()), (1, vec!["give key guard"]));
    assert!(!player.shows("Recent"));
}

#[test]
fn y_start_and_the_last_choice_each_enter_a_command_that_could_go_on() {
    let mut player = room(ROOM);
    player.pad("x y").pad("x a start").pad("x a left a");
    assert_eq!((player.var(61), player.commands()), (3, vec!["look"; 3]));
}

#[test]
fn recent_commands_are_one_press_away_newest_first() {
    let mut player = room(ROOM);
    player.command("look").run(12).command("jump").run(12).command("look").run(12);
    assert_eq!(player.pad("x l").offered(), ["look", "jump"]);
    assert_eq!(player.pad("down a").commands().last(), Some(&"jump"));
}

#[test]
fn every_word_of_the_dictionary_can_be_reached() {
    let words: Vec<_> = (0..60).map(|it| format!("{}{}x", ["ab", "ac", "b", "7"][it % 4], it / 4)).collect();
    let tests: String = words.iter().map(|word| format!("if (said(\"{word}\")) {{ v60++; }}\n")).collect();
    let builder = game("", &tests, "").words(words.join("\n"));
    let tally = count_presses(common::build(builder), &common::settings(&[("agi_word_picker", "purist")]));
    assert_eq!((tally.presses.len(), tally.failed), (60, vec![]));
}

#[test]
fn a_word_that_no_test_names_is_in_the_dictionarys_tab() {
    let mut player = room(ROOM);
    assert!(player.pad("x a r r").offered().starts_with(&["a".into(), "c".into(), "d".into()]));
    assert_eq!(player.pad("down left left a y").commands(), ["look xyzzy"]);
}

#[test]
fn the_purists_picker_looks_the_same_whatever_the_room_understands() {
    let screens = [ROOM, r#"if (said("xyzzy")) { v60++; }"#].map(|code| {
        let mut player = start(game("", code, ""), &[("agi_word_picker", "purist")]);
        ["x", "a", "r", "a", "l"].map(|button| player.pad(button).machine.pixels().to_vec())
    });
    assert!(screens[0] == screens[1]);
}

#[test]
fn two_words_stay_two_where_together_they_are_a_phrase() {
    let mut player = room(r#"if (said("oil", "can")) { v60++; }"#);
    assert_eq!(player.pad("x a a").var(60), 1);
}

#[test]
fn a_command_too_long_for_the_line_goes_in_shorter_synonyms() {
    let long = ["extraordinarily", "incomprehensible", "thingamajiggery"];
    let code = format!(
        r#"if (said("x", "y", "z")) {{ v60++; }} if (isset(f200)) {{ print("{}"); }}"#,
        long.join(" ")
    );
    let words = format!("x, {}\ny, {}\nz, {}", long[0], long[1], long[2]);
    let mut player = start(game("", &code, "").words(words), &[]);
    assert_eq!(player.pad("x").offered(), [long[0][..10].to_owned() + "·"]);
    assert_eq!(player.pad("a a a").var(60), 1);
}

#[test]
fn a_command_arrives_whole_past_mapped_letters_and_leaves_typed_text_alone() {
    let mut player =
        start(game("set.key(111, 0, c1); set.key(13, 0, c2);", ROOM, "if (controller(c1)) { v64++; }"), &[]);
    player.text("get").run(6).pad("x a a");
    assert_eq!((player.var(60), player.var(64)), (1, 0));
    assert!(player.shows(">get"));
}

#[test]
fn a_command_picked_over_a_box_closes_it_and_waits_for_the_next_ones() {
    let mut player = room(r#"if (said("look")) { v60++; print("One."); print("Two."); }"#);
    assert!(player.pad("x a").pad("x a").shows("Two."));
    assert_eq!(player.pad("a").var(60), 2);
}

#[test]
fn with_input_off_it_says_so() {
    let mut player = room(r#"if (said("jump")) { print("Hup."); prevent.input(); }"#);
    assert!(player.pad("x a").pad("x a").shows("takes no commands"));
    assert!(!player.run(130).shows("takes no commands"));
    assert!(player.pad("x").shows("takes no commands"));
    assert_eq!(player.commands().len(), 1);
}

#[test]
fn the_game_pauses_in_silence_and_its_screen_is_untouched() {
    let builder = game("", &format!("{ROOM} if (isset(f5)) {{ load.sound(1); sound(1, f60); }}"), "");
    let mut player = start(builder.sound(1, "unit 600\nvoice 0\na4:1"), &[]);
    let picture = player.machine.pixels().to_vec();
    let sounds = |it: &[i16]| it.iter().any(|&sample| sample != 0);
    assert!(sounds(player.machine.samples()));
    let cycles = player.pad("x").var(52);
    assert_eq!(player.run(100).var(52), cycles);
    assert!(!sounds(player.machine.samples()));
    assert!(player.pad("b").var(52) > cycles && sounds(player.machine.samples()));
    assert!(player.machine.pixels() == picture);
}

#[test]
fn a_second_player_walks_on_while_the_first_picks() {
    let mut player = room(ROOM);
    player.input.pads[1].buttons = Buttons::RIGHT;
    let (x, _) = player.run(1).pad("x a down up").ego();
    assert!(player.run(60).ego().0 >= x + 9 && player.shows(">look"));
    assert_eq!((player.pad("a").var(60), player.heading()), (1, 3));
}

#[test]
fn a_held_direction_repeats_after_a_moment() {
    let mut player = room(ROOM);
    assert!(player.pad("x").hold(Buttons::RIGHT, 15).shows(">give"));
    assert!(player.run(5).shows(">look"));
}

#[test]
fn a_keyboard_can_work_it_and_typing_closes_it() {
    let mut player = room(ROOM);
    assert!(player.pad("x").key(RIGHT).key(ENTER).shows(">give key"));
    assert!(!player.key(ESCAPE).run(12).shows("give"));
    assert_eq!(player.pad("x").command("jump").run(12).heard(NoticeKind::Command), ["jump"]);
}

#[test]
fn presses_are_counted_from_opening_to_confirming() {
    // X A Right A; X A A; X Y; X Right A A A.
    assert_eq!(count_presses(common::build(game("", ROOM, "")), &Settings::default()).presses, [4, 3, 2, 5]);
    let tally = count_presses(Game::built_in().unwrap(), &Settings::default());
    assert!(tally.failed.is_empty() && tally.impossible == 0 && tally.presses.len() > 50);
}

#[test]
fn the_heading_shows_the_sentence_as_it_grows() {
    let mut player = room(ROOM);
    assert!(player.pad("x right").shows(">give"));
    assert!(player.pad("a").shows(">give key"));
    assert!(player.pad("a").shows(">give key guard ◄┘"));
}

#[test]
fn a_person_reads_each_page_up_to_their_word_and_spells_one_that_is_not_suggested() {
    let words: Vec<_> = (0..14).map(|number| format!("w{number:02}")).collect();
    let tests: String =
        words.iter().map(|word| format!(r#"if (said("look", "{word}")) {{ v60++; }}"#)).collect();
    let mut player = start(game("", &tests, "").words(format!("look\nxyzzy\n{}", words.join("\n"))), &[]);
    let [listed, spelt] = ["look w13", "look xyzzy"].map(|line| effort(&mut player.machine, line).unwrap());
    assert_eq!(listed.presses, [Buttons::X, Buttons::A, Buttons::R2, Buttons::RIGHT, Buttons::Y]);
    // The verb, fourteen nouns and Enter.
    assert_eq!((listed.items_read, listed.is_suggested), (16, true));
    assert!(!spelt.is_suggested && spelt.presses.len() > listed.presses.len() && spelt.items_read > 16);
}
