//! The instructions, on stories of a few lines.

use agi_libretro::zmachine::{Need, StoryFile, TextPlayer};

use crate::assembler::{assemble, cellar};
use crate::assert_has;

/// What a story prints for some lines, and what it needs after them.
pub fn play(story: &[u8], lines: &[&str]) -> (String, Need) {
    let mut player = TextPlayer::new(StoryFile::from_bytes(story).unwrap(), 7);
    let mut lines = lines.iter();
    loop {
        match (player.advance(), lines.as_slice()) {
            (Need::Nothing, _) => {}
            (Need::Line | Need::Key, [_, ..]) => player.answer(lines.next().unwrap()),
            (need, _) => return (player.take_text(), need),
        }
    }
}

/// `show X` prints a number and a space, and a semicolon with a space before it is not needed between lines.
fn expanded(source: &str) -> String {
    let line = |line: &str| match line.trim().strip_prefix("show ") {
        Some(value) => format!("print_num {value}\nprint \" \""),
        None => line.into(),
    };
    format!(
        ".global a 0\n.global b 0\n.routine main\n{}",
        source.split(['\n', '|']).map(line).collect::<Vec<_>>().join("\n")
    )
}

fn printed(version: u8, source: &str) -> String {
    let (text, need) = play(&assemble(version, &expanded(source)), &[]);
    assert_eq!(need, Need::Quit, "after {text:?}");
    text.trim_end().into()
}

#[test]
fn every_version_but_the_sixth_plays_the_same_adventure() {
    for version in [1, 2, 3, 4, 5, 7, 8] {
        let (text, need) =
            play(&cellar(version), &["Take Lantern", "down", "take screwdrivers", "inventory", "quit"]);
        assert_has!(text, "CELLAR\n\nKitchen\nA door leads north");
        assert_has!(text, ">Cellar\nIt is damp here.");
        assert_has!(text, "You carry:\n  A screwdriver\n  A brass lantern\n");
        assert_eq!(need, Need::Quit, "version {version}");
    }
}

#[test]
fn numbers_are_sixteen_bits_with_a_sign() {
    let source = "add 32767 1 -> a | show a | div -7 2 -> a | show a | mod -7 2 -> a | show a | div -32768 -1 -> a | show a
        mul 300 300 -> a | show a | log_shift -2 -1 -> a | show a | art_shift -2 -1 -> a | show a | art_shift 1 15 -> a | show a | quit";
    assert_eq!(printed(5, source), "-32768 -3 -1 -32768 24464 32767 -1 -32768");
}

#[test]
fn operands_are_taken_off_the_stack_from_the_left() {
    assert_eq!(printed(3, "push 1 | push 10 | sub sp sp -> sp | show sp | quit"), "9");
}

#[test]
fn an_instruction_that_names_the_stack_changes_its_top_in_place() {
    let source = "push 1 | push 2 | inc &sp | load &sp -> a | show a | store &sp 7 | push 9 | pull &sp | show sp | show sp | quit";
    assert_eq!(printed(5, source), "3 9 1");
}

#[test]
fn a_variable_can_be_named_by_the_value_of_another() {
    let source = "store &a &b | store a 5 | inc a | push &b | inc_chk sp 6 ?over | quit | over: | load a -> sp | show sp | quit";
    assert_eq!(printed(5, source), "7");
}

#[test]
fn a_loops_end_runs_the_same_when_it_is_entered_in_its_middle() {
    let source = ".routine main i\njump test\nagain:\nprint_num i\ninc &i\ntest:\njg i 2 ?out\njump again\nout:\n\
        inc &i\njg i i ?wrong\nprint_num i\nwrong:\nquit";
    assert_eq!(play(&assemble(5, source), &[]), ("0124".into(), Need::Quit));
}

#[test]
fn code_that_the_story_rewrites_runs_as_it_is_now() {
    // A routine of no locals that returns a small number, and lies where the objects would: at 64, or packed at 16.
    let source = "storeb 64 1 155 | storeb 64 2 5 | call 16 -> a | show a | storeb 64 2 6 | call 16 -> a | show a | quit";
    assert_eq!(printed(5, source), "5 6");
}

#[test]
fn a_routine_gets_up_to_seven_arguments_and_can_count_them() {
    let source = "call_vs2 last 1 2 3 4 5 6 7 -> a | show a | call last 1 -> a | show a | call 0 1 -> a | show a | quit
        .routine last p q r s t u v w | check_arg_count 7 ?all | sub w 1 -> sp | ret sp | all: | add v w -> sp | ret sp";
    assert_eq!(printed(5, source), "7 -1 0");
}

#[test]
fn a_throw_returns_from_the_routine_that_caught() {
    let source = "call outer -> a | show a | quit
        .routine outer | catch -> b | call_vn inner | ret 1
        .routine inner | push 3 | throw 42 b";
    assert_eq!(printed(5, source), "42");
}

#[test]
fn object_zero_and_objects_past_the_end_of_memory_have_nothing_and_never_change() {
    let source = ".object box \"box\" 0 5=9 | set_attr 0 1 | insert_obj 0 box | insert_obj box 0 | remove_obj 30000 | put_prop 0 5 1
        get_child box -> a ?stop | get_prop 0 5 -> a | show a | get_parent 30000 -> a | show a | get_prop box 5 -> a | show a
        test_attr 0 1 ?stop | print_obj 0 | print \"end\" | stop: | quit";
    assert_eq!(printed(5, source), "0 0 9 end");
}

#[test]
fn text_goes_only_to_the_innermost_table_and_not_at_all_while_the_screen_is_off() {
    let source = ".bytes outer 20*0 | .bytes inner 20*0 | output_stream 3 outer | print \"ab\" | output_stream 3 inner | print \"x^\"
        output_stream -3 | print \"c\" | output_stream -3 | output_stream -1 | print \"hidden\" | output_stream 1
        loadw outer 0 -> a | show a | loadb inner 3 -> a | show a | add outer 2 -> a | print_table a 3 | quit";
    assert_eq!(printed(5, source), "3 13 abc");
}

#[test]
fn tables_are_copied_either_way_and_searched() {
    let source = ".bytes t 97 98 99 100 101 | add t 1 -> a | copy_table t a 3 | print_table t 5 | copy_table a t 4 | print_table t 5
        copy_table t a -4 | print_table t 5 | storeb t 3 120 | scan_table 120 t 5 1 -> a ?found | quit
        found: | sub a t -> a | show a | quit";
    assert_eq!(printed(5, source), "aabceabceeaaaaa3");
}

#[test]
fn random_numbers_are_those_of_frotz() {
    let source = "random 32767 -> a | show a | random 32767 -> a | show a | random -2 -> a | random 9 -> a | show a | random 9 -> a | show a
        random 9 -> a | show a | random 0 -> a | random 32767 -> a | show a | quit";
    assert_eq!(printed(3, source), "2425 31605 1 2 1 2425");
}

#[test]
fn a_story_can_bring_its_own_characters_but_no_commands_for_a_terminal() {
    let source = ".words extension 3 0 0 extras | .bytes extras 2 4 22 0 27 | .header 54 extension
        print_char 155 | print_char 156 | print_char 7 | print_unicode 955 | print_unicode 27 | print_unicode 8238 | quit";
    assert_eq!(printed(5, source), "Ж??λ??");
    assert_eq!(printed(5, "print_char 155 | print_char 223 | quit"), "ä¿");
}

#[test]
fn undo_has_many_levels() {
    let source = "store &a 1 | save_undo -> b | show a | show b | je b 2 ?end | store &a 2 | save_undo -> b | show a | show b
        store &a 3 | restore_undo -> b | end: | restore_undo -> b | show b | quit";
    assert_eq!(printed(5, source), "1 1 2 1 2 2 1 2 0");
}

#[test]
fn a_line_too_long_for_its_buffer_is_cut() {
    let story = assemble(
        4,
        &expanded(".bytes t 4 4*0 7 | read t 0 | loadb t 5 -> a | show a | loadb t 4 -> a | show a | quit"),
    );
    assert_eq!(play(&story, &["abcdefgh"]).0, "7 0 ");
}

#[test]
fn each_fault_says_what_the_story_did_and_where() {
    for (source, deed) in [
        ("div 1 0 -> a", "divided by zero"),
        ("pull &a", "took a value from an empty stack"),
        ("again: | push 1 | jump again", "overflowed its stack"),
        ("call deep -> a | .routine deep | call deep -> a", "overflowed its stack"),
        ("storew 60000 0 1", "wrote to memory that cannot change"),
        ("rtrue", "returned from its main routine"),
        ("0 0 0", "came to an instruction that does not exist"),
        ("throw 1 5", "threw to a routine that had ended"),
        (".object box \"box\" 0 | put_prop box 5 1", "used a property that the object lacks"),
        ("storeb 64 0 16 | call 16 -> a", "called something that is no routine"),
        ("print_paddr 30000", "printed a text that has no end"),
        (".bytes t 9*0 | again: | output_stream 3 t | jump again", "printed to more than 16 tables at once"),
    ] {
        let (_, need) = play(&assemble(5, &expanded(source)), &[]);
        let Need::Fault(report) = need else { panic!("{source}: {need:?}") };
        assert_has!(report, &format!("The story {deed} at address $"));
    }
    let story = assemble(5, &expanded("nop | div 1 0 -> a"));
    let address = u16::from_be_bytes([story[6], story[7]]) + 1;
    assert_eq!(
        play(&story, &[]).1,
        Need::Fault(format!("The story divided by zero at address ${address:X}."))
    );
}
