//! What the player sees and types.

use agi_libretro::{Buttons, KeyEvent, Modifiers, NoticeKind};

use crate::assembler::{assemble, cellar};
use crate::sofa::{BACKSPACE, DOWN, ENTER, ESCAPE, LEFT, PAGE_UP, Sofa, UP};
use crate::{assert_has, assert_lacks};

const WIDTH: usize = 640;

fn story(lines: &str) -> Vec<u8> {
    assemble(
        5,
        &format!(".global a 0\n.global n 0\n.bytes t 40 41*0\n.routine main\n{}", lines.replace('|', "\n")),
    )
}

fn showing(lines: &str) -> Sofa {
    Sofa::with(&story(lines), &[])
}

const FIFTY_LINES: &str = "more: | inc &n | print \"line \" | print_num n | new_line | jl n 50 ?more";

#[test]
fn text_wraps_between_words_and_again_when_its_size_changes() {
    let words = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen";
    let mut sofa = showing(&format!("print \"{words}\" | read_char 1 -> a"));
    assert!(sofa.screen().starts_with(
        "one two three four five six seven eight nine ten eleven twelve\nthirteen fourteen fifteen\n"
    ));
    assert!(
        sofa.set("text_size", "huge")
            .screen()
            .starts_with("one two three four five six seven eight\nnine ten")
    );
    assert_eq!(sofa.machine.system_ram()[0x21], 41);
    assert!(sofa.set("text_size", "small").screen().contains("fourteen\nfifteen"));
}

#[test]
fn a_long_reply_waits_at_more_and_no_line_is_lost() {
    let mut sofa = showing(&format!("{FIFTY_LINES} | print \">\" | read t 0 -> a | quit"));
    assert!(sofa.screen().starts_with("line 1\n") && sofa.screen().ends_with("line 20\n"));
    assert!(sofa.write(" ").screen().starts_with("line 20\n"));
    assert!(sofa.press(&[Buttons::A]).screen().ends_with("line 50\n>\n"));
    assert!(!sofa.machine.has_more(0));
}

#[test]
fn a_key_for_more_is_not_the_storys_and_an_erasure_waits_for_it() {
    let mut sofa = showing(&format!(
        "{FIFTY_LINES} | erase_window 0 | print \"new\" | read_char 1 -> a | print_num a | quit"
    ));
    assert_has!(sofa.write("x").screen(), "line 39");
    assert_eq!(sofa.write("y").screen().trim(), "new");
    assert_has!(sofa.write("z").screen(), "new122");
}

#[test]
fn a_story_that_prints_without_end_waits_for_the_reader() {
    let mut sofa = showing("more: | inc &n | print_num n | new_line | jump more");
    assert!(sofa.run(600).screen().starts_with("1\n2\n"));
}

#[test]
fn typing_at_more_loses_no_letter() {
    let mut sofa = showing(&format!("{FIFTY_LINES} | print \">\" | read t 0 -> a | quit"));
    assert!(sofa.write("look").screen().ends_with(">look\n"));
}

#[test]
fn the_player_scrolls_back_past_an_erasure_and_any_typing_comes_back() {
    let mut sofa = showing("print \"old^\" | erase_window 0 | print \"new>\" | read t 0 -> a | quit");
    assert_lacks!(sofa.screen(), "old");
    assert!(sofa.key(PAGE_UP).screen().starts_with("old\nnew>"));
    assert!(sofa.write("a").screen().starts_with("new>a"));
    assert_has!(sofa.press(&[Buttons::R]).screen(), "old");
    assert_lacks!(sofa.press(&[Buttons::B]).screen(), "old");
}

#[test]
fn a_line_is_edited_and_earlier_ones_come_back() {
    let mut sofa = Sofa::cellar(3);
    let line = |sofa: &Sofa| sofa.screen().trim_end().lines().last().unwrap().to_owned();
    sofa.play("look; inventory; look");
    assert_eq!(line(sofa.write("tke rugg").key(BACKSPACE)), ">tke rug");
    let mut word_left = KeyEvent::new(LEFT, true);
    word_left.modifiers = Modifiers::CTRL;
    sofa.input.keys.extend([word_left; 2]);
    assert_eq!(line(sofa.key(275).write("a")), ">take rug");
    assert_eq!(line(sofa.key(UP)), ">look");
    assert_eq!(line(sofa.key(UP).key(UP)), ">inventory");
    assert_eq!(line(sofa.key(DOWN)), ">look");
    assert_eq!(line(sofa.key(ESCAPE)), ">");
}

#[test]
fn commands_typed_ahead_are_played_one_in_a_frame() {
    let mut sofa = Sofa::cellar(3);
    let key =
        |character| if character == ';' { KeyEvent::new(ENTER, true) } else { KeyEvent::typed(character) };
    sofa.input.keys.extend("north;south;take lantern;".chars().map(key));
    assert_eq!(sofa.run(1).noticed(NoticeKind::Command), ["north"]);
    assert_eq!(sofa.run(2).noticed(NoticeKind::Command), ["north", "south", "take lantern"]);
}

#[test]
fn nothing_moves_on_a_screen_that_waits() {
    let mut sofa = Sofa::cellar(3);
    let first = sofa.pixels().to_vec();
    assert!((0..200).all(|_| sofa.pixels() == first));
    assert!(sofa.write("a").pixels() != first);
    assert!(sofa.key(BACKSPACE).pixels() == first);
}

#[test]
fn the_status_line_shows_the_place_and_the_score_or_the_time() {
    let mut sofa = Sofa::cellar(3);
    sofa.play("take lantern; north");
    assert!(sofa.screen().starts_with(&format!("Garden{}Score: 1  Moves: 2\n", " ".repeat(38))));
    let mut timed = cellar(3);
    timed[1] |= 2;
    assert_has!(Sofa::with(&timed, &[]).screen(), "12:00 am\n");
}

#[test]
fn the_upper_window_is_a_grid_and_a_quotation_stays_until_the_next_input() {
    let mut sofa = showing(
        "print \"below^\" | split_window 4 | set_window 1 | print \"top\" | set_cursor 3 5 | print \"quoted\" | get_cursor t
        set_window 0 | split_window 1 | loadw t 1 -> a | print_num a | read_char 1 -> a | read_char 1 -> a",
    );
    assert!(sofa.screen().starts_with("top\n\n    quoted\nbelow\n11\n"));
    assert!(sofa.write(" ").screen().starts_with("top\nbelow\n"));
}

#[test]
fn styles_colours_and_other_alphabets_each_look_different() {
    let pixels_of =
        |lines: &str| showing(&format!("{lines} | read_char 1 -> a")).pixels()[..22 * WIDTH].to_vec();
    let mut looks: Vec<_> = [
        "print \"a\"",
        "set_text_style 1 | print \"a\"",
        "set_text_style 2 | print \"a\"",
        "set_text_style 4 | print \"a\"",
        "set_text_style 2 | set_text_style 4 | print \"a\"",
        "set_colour 3 1 | print \"a\"",
        "set_true_colour 31744 -2 | print \"a\"",
        "set_font 3 -> a | print \"a\"",
        "set_font 3 -> a | print \"&\"",
        "print \"?\"",
        "print_char 155",
        "print_unicode 955",
        "print_unicode 1046",
    ]
    .map(pixels_of)
    .into();
    let count = looks.len();
    looks.sort();
    looks.dedup();
    assert_eq!(looks.len(), count);
}

#[test]
fn each_group_of_font_3_starts_where_the_standard_has_it() {
    let printing: String = "!&(/6GKOWZ\\az{~\r".bytes().map(|code| format!("print_char {code} | ")).collect();
    let sofa = showing(&format!("set_font 3 -> a | {printing}print_char 33 | read_char 1 -> a"));
    assert_has!(sofa.screen(), "←─│┌█ ▔ █╳↑ᚪᛟ↑?\n←");
}

#[test]
fn an_erased_window_takes_the_storys_colour() {
    const WHITE: u16 = 0xFFFF;
    let mut sofa = showing("set_colour 2 9 | erase_window -1 | read_char 1 -> a");
    assert!(sofa.pixels()[..450 * WIDTH].iter().all(|&pixel| pixel == WHITE));
}

#[test]
fn a_timer_runs_while_the_player_types_and_can_end_the_input() {
    let mut sofa = showing(
        "print \">\" | read t 0 5 tick -> a | print \" ended by \" | print_num a | loadb t 1 -> a | print \" with \" | print_num a | quit
        .routine tick | inc &n | je n 3 ?rtrue | rfalse",
    );
    assert!(sofa.write("abc").run(70).screen().starts_with(">abc\n"));
    assert_has!(sofa.run(20).screen(), ">abc ended by 0 with 3");
}

#[test]
fn a_timer_stands_still_under_a_panel() {
    let mut sofa = showing("read_char 1 5 tick -> a | print \"late\" | quit | .routine tick | rtrue");
    assert_lacks!(sofa.press(&[Buttons::START]).run(100).screen(), "late");
    assert_has!(sofa.press(&[Buttons::B]).run(30).screen(), "late");
}

#[test]
fn a_function_key_that_the_story_asks_for_ends_the_line_which_then_comes_back() {
    let mut sofa = showing(
        ".bytes keys 133 0 | .header 46 keys | print \">\" | read t 0 -> a | read t 0 -> n | print_num a | loadb t 1 -> a | print_num a | quit",
    );
    sofa.write("ab").key(283).key(282).key(BACKSPACE);
    assert_has!(sofa.say("cd"), "1333");
    assert!(sofa.screen().starts_with(">acd\n"));
}

#[test]
fn a_pad_gives_a_story_that_wants_keys_its_arrows_enter_escape_and_space() {
    let mut sofa = showing("more: | read_char 1 -> a | print_num a | print \" \" | jump more");
    sofa.press(&[Buttons::UP, Buttons::RIGHT, Buttons::A, Buttons::B, Buttons::Y, Buttons::X, Buttons::A]);
    assert!(sofa.screen().starts_with("129 132 13 27 32 103\n"));
}

#[test]
fn the_two_bleeps_differ_and_end() {
    let mut sofa = showing("more: | read_char 1 -> a | sub a 48 -> a | sound_effect a | jump more");
    let [high, low] = ["1", "2"].map(|key| sofa.write(key).machine.samples().to_vec());
    let crossings =
        |samples: &[i16]| samples.windows(2).filter(|pair| (pair[0] < 0) != (pair[1] < 0)).count();
    assert!(crossings(&high) > crossings(&low) && crossings(&low) > 0);
    assert_eq!(sofa.run(10).machine.samples(), [0; 1470]);
}

#[test]
fn a_transcript_goes_to_the_log() {
    let mut sofa = showing("print \"before\" | output_stream 2 | print \"during\" | read t 0 -> a | quit");
    sofa.write("typed").key(ENTER);
    assert_eq!(sofa.noticed(NoticeKind::Log), ["during", "typed"]);
}
