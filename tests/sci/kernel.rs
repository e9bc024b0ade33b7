//! Kernel calls, above all those that no recording reaches. What is expected follows from the documents.

use agi_libretro::NoticeKind;

use crate::assert_has;
use crate::sofa::{Sofa, game_of, open, ran, rgb565};
use crate::studio::Generation::{Sci0, Sci11};
use crate::studio::media::{self, GLYPH_WIDTH};
use crate::studio::{GENERATIONS, MESSAGE, PALETTE, Studio, TEXT, words};

const ACTOR: &str = "(class Actor -
    (x 50 y 140 z 0 view 0 loop 0 cel 0 priority 0 signal 0 underBits 0 xStep 3 yStep 2 heading 180 mover 0
     illegalBits -32768 nsTop 0 nsLeft 0 nsBottom 0 nsRight 0 lsTop 0 lsLeft 0 lsBottom 0 lsRight 0
     brTop 0 brLeft 0 brBottom 0 brRight 0)
    (doit) (canBeHere (BaseSetter self) (CanBeHere self 0)))
    (object actor Actor ())";

#[test]
fn strings_are_formatted_copied_and_read() {
    let code = r#"
        (Format @g50 "%d|%u|%x|%c|%-3d|%3d|%03d|%s|%s|%%" -2 -2 255 65 7 7 7 "near" 4 1)
        (StrCpy @g100 "parlour") (StrCpy @g100 "HAR" -3) (StrCat @g100 "!")
        (set g1 (StrLen @g100)) (set g2 (< (StrCmp "a" "b") 0)) (set g3 (StrCmp "abc" "abd" 2))
        (set g4 (ReadNumber " -12x")) (set g5 (ReadNumber "$1f")) (set g6 (StrAt @g100 3 98))
        (GetFarText 4 0 @g120)"#;
    for generation in GENERATIONS {
        let mut sofa = Sofa::new(&game_of(generation, "", code).with(TEXT, 4, b"first\0far\0"));
        assert_eq!(sofa.play("wait 1").globals(1), [8, 1, 0, -12, 31, 108]);
        assert_eq!(
            [50, 100, 120].map(|at| sofa.string(at)),
            ["-2|65534|ff|A|7  |  7|007|near|far|%", "HARbour!", "first"]
        );
    }
}

#[test]
fn lists_keep_their_order() {
    let code = "
        (set g9 (NewList)) (set g1 (EmptyList g9))
        (AddToEnd g9 (NewNode 2 20)) (AddToFront g9 (NewNode 1 10)) (AddToEnd g9 (NewNode 5 50))
        (AddAfter g9 (FindKey g9 20) (NewNode 3 30)) (set g2 (DeleteKey g9 50)) (set g3 (DeleteKey g9 50))
        (set t0 (LastNode g9))
        (while t0 (set g4 (+ (* 10 g4) (NodeValue t0))) (set t0 (PrevNode t0)))";
    for generation in GENERATIONS {
        assert_eq!(ran(generation, "", code).globals(1), [1, 1, 0, 321]);
    }
}

#[test]
fn sorting_asks_a_script_for_each_rank_even_across_frames() {
    let declarations = "(class Set - (elements 0 size 0)) (object from Set ()) (object to Set ())
        (object judge Object () (doit (Wait 1) (- 0 p1)))";
    let code = "
        (send from elements (set g9 (NewList)))
        (AddToEnd g9 (NewNode 2)) (AddToEnd g9 (NewNode 3)) (AddToEnd g9 (NewNode 1))
        (Sort from to judge) (set g1 (send to size))
        (set t0 (FirstNode (send to elements)))
        (while t0 (set g2 (+ (* 10 g2) (NodeValue t0))) (set t0 (NextNode t0)))";
    assert_eq!(ran(Sci11, declarations, code).play("wait 3").globals(1), [3, 321]);
}

#[test]
fn text_wraps_at_spaces_and_a_long_word_overhangs() {
    let width = 5 * GLYPH_WIDTH;
    let code = format!(
        r#"(TextSize @g1 "ab cd efg" 0 {width}) (TextSize @g5 "abcdefghijkl" 0 {width}) (TextSize @g9 "ab\nc" 0)"#
    );
    assert_eq!(ran(Sci0, "", &code).globals(1), [0, 0, 16, 30, 0, 0, 16, 30, 0, 0, 16, 12]);
}

#[test]
fn backspace_at_the_start_of_a_line_deletes_forwards() {
    let mut sofa = Sofa::parlour(Sci0);
    sofa.play("text xlook; key home; key backspace; key end; key left; key delete; text k; key enter");
    assert_eq!(sofa.told(NoticeKind::Command), "look\n");
}

#[test]
fn the_room_and_the_score_are_found_where_a_template_has_moved_them() {
    let script = "(class Game - () (newRoom (set g40 g41) (set g41 p1) (set g43 p1)) (changeScore (set g50 (+ g50 p1))))
        (object Test Game () (play (set g51 9) (send self newRoom 7) (send self changeScore 2) (Wait 9)))";
    let mut sofa = Sofa::new(&Studio::new(Sci0, &[script]));
    assert_eq!(sofa.play("wait 1; expect room 7").machine.score(), (2, 9));
}

#[test]
fn a_box_is_filled_saved_and_put_back() {
    let code = "(DrawPic 1 100) (Animate 0) (set g1 (Graph 7 20 20 40 40 1))
        (Graph 11 20 20 40 40 1 4) (Graph 4 30 0 30 100 1 -1 -1) (Graph 12 0 0 100 200 1)
        (Wait 10) (Graph 8 g1) (Graph 12 0 0 100 200 1)";
    let [blue, green, red] = [[0, 0, 170], [0, 170, 0], [170, 0, 0]].map(rgb565);
    for generation in GENERATIONS {
        let mut sofa = ran(generation, "", &format!("(SetPort 0) (SetPort 0 0 190 320 10 0) {code}"));
        let top = (0..200).find(|&y| sofa.pixel(25, y) == red).unwrap();
        let look = |sofa: &Sofa| {
            [(25, top), (25, top + 10), (60, top + 10), (60, top)].map(|(x, y)| sofa.pixel(x, y))
        };
        assert_eq!(look(&sofa), [red, blue, blue, green]);
        assert_eq!(look(sofa.play("wait 10")), [green, green, blue, green]);
    }
}

#[test]
fn a_view_added_to_the_picture_stays_and_blocks_the_way() {
    let code =
        "(DrawPic 1 100) (set g9 (NewList)) (AddToEnd g9 (NewNode actor actor)) (AddToPic g9) (Animate 0)
        (set g1 (OnControl 4 50 140)) (set g2 (OnControl 4 50 100))";
    for generation in GENERATIONS {
        let mut sofa = ran(generation, ACTOR, code);
        assert_eq!((sofa.globals(1), sofa.pixel(50, 145)), ([i16::MIN, 1], rgb565([170, 0, 0])));
    }
}

#[test]
fn a_transition_takes_time_and_a_shake_moves_the_picture() {
    let green = rgb565([0, 170, 0]);
    let mut sofa = ran(Sci0, "", "(DrawPic 1 3) (Animate 0) (set g1 1) (ShakeScreen 2) (set g1 2)");
    sofa.play("wait 17");
    assert_eq!([100, 300].map(|x| sofa.pixel(x, 100) == green), [true, false]);
    assert_ne!(sofa.play("wait until g1 1").pixel(300, 12), green);
    assert_eq!(sofa.play("wait until g1 2").pixel(300, 12), green);
}

#[test]
fn an_avoider_turns_aside_from_a_wall() {
    let declarations = format!(
        "{ACTOR} (class Avoider - (client 0 heading 45)) (object avoider Avoider ())
         (object mover Object () (doit (send actor signal 1024)))"
    );
    let code = "(DrawPic 1 100) (send actor y 149) (send actor mover mover) (send avoider client actor)
        (set g1 (DoAvoider avoider)) (set g2 (send actor x)) (set g3 (send actor y))";
    assert_eq!(ran(Sci0, &declarations, code).globals(1), [270, 47, 149]);
}

#[test]
fn a_jump_comes_down_near_its_goal() {
    for (across, down) in [(100, 0), (-60, 20), (40, -50)] {
        let code = format!(
            "(SetJump actor {across} {down} 3) (set g1 (send actor xStep)) (set g2 (send actor yStep))"
        );
        let [x_step, y_step] = ran(Sci0, ACTOR, &code).globals(1).map(f32::from);
        let steps = across as f32 / x_step;
        let fall = y_step * steps + 1.5 * steps * steps;
        assert!(
            y_step < 0.0 && (fall - down as f32).abs() < 0.4 * (across as f32).abs(),
            "{x_step} {y_step} {fall}"
        );
    }
}

#[test]
fn a_menu_item_is_chosen_by_keys_by_a_click_by_its_shortcut_or_by_words() {
    let code = r#"(AddMenu "File" "Save`#5:--! :Off:Quit`^q") (AddMenu "Do" "Look") (SetMenu 259 112 0) (SetMenu 513 109 'look')
        (while 1
          (if (GetEvent 32767 event)
            (do (if (== (send event message) 108) (do (send event type 128) (Parse "look" event)))
                (send event claimed 0) (set t0 (MenuSelect event)) (if (!= t0 -1) (set g1 t0)))))"#;
    let choices = [
        ("key esc; key down; key enter", 0x104),
        ("key f5", 0x101),
        ("key ctrl+q", 0x104),
        ("key l", 0x201),
        ("click 36 4; click 45 14", 0x201),
        ("press start; press right; press a", 0x201),
        ("key f5; key esc; key esc", 0),
    ];
    for (script, item) in choices {
        assert_eq!(ran(Sci0, "", code).play(script).global(1), item, "{script}");
    }
}

#[test]
fn what_a_game_writes_is_there_in_its_next_run() {
    let code = r#"(set t0 (FOpen "c:\memo.txt" 0)) (FPuts t0 "one\n") (FClose t0)
        (set t0 (FOpen "MEMO.TXT" 1)) (while (FGets @g50 20 t0) (set g1 (+ g1 1))) (FClose t0)
        (set g2 (FOpen "absent" 1))"#;
    let studio = game_of(Sci0, "", code).with_file("memo.txt", "zero\r\n");
    let mut sofa = Sofa::new(&studio);
    assert_eq!(sofa.play("wait 1").globals(1), [2, -1]);
    assert_eq!(sofa.next_day(open(&studio)).play("wait 1").global(1), 3);
}

#[test]
fn files_are_sought_in_found_renamed_and_deleted() {
    let code = r#"(set t0 (FileIO 0 "a.dat" 2)) (FileIO 3 t0 "abcdef" 6) (FileIO 1 t0)
        (set t0 (FileIO 0 "a.dat" 1)) (FileIO 7 t0 -2 2) (set g1 (FileIO 2 t0 @g50 9)) (FileIO 1 t0)
        (FileIO 11 "a.dat" "b.dat") (set g2 (FileIO 10 "a.dat"))
        (set g3 (FileIO 8 "*.dat" @g60 0)) (set g4 (FileIO 9 @g70)) (set g5 (FileIO 9 @g80))
        (FileIO 4 "b.dat") (set g6 (FileIO 10 "b.dat"))"#;
    let mut sofa = Sofa::new(&game_of(Sci11, "", code).with_file("c.dat", "x"));
    assert_eq!(sofa.play("wait 1").globals(1), [2, 0, 1, 1, 0, 0]);
    assert_eq!([50, 60, 70].map(|at| sofa.string(at)), ["ef", "B.DAT", "C.DAT"]);
}

#[test]
fn a_message_follows_references_and_drops_directions() {
    let texts = b"(SIGHS) One\0Two\\21\0Three\0";
    let record = |subject: [u8; 4], text: u16, noun: u8| {
        [&subject[..], &[9], &words(&[54 + text]), &[noun, 0, 0, 0]].concat()
    };
    let records = [
        record([1, 0, 0, 1], 0, 0),
        record([1, 0, 0, 2], 0, 2),
        record([1, 0, 0, 3], 19, 0),
        record([2, 0, 0, 1], 12, 0),
    ];
    let resource = [&words(&[4000, 0, 0, 0, 4]), &records.concat(), &texts[..]].concat();
    let code =
        "(set g1 (Message 0 7 1 0 0 1 @g50)) (Message 1 @g60) (Message 1 @g70) (set g2 (Message 1 @g80))
        (set g3 (Message 2 7 1 0 0 1))";
    let mut sofa = Sofa::new(&game_of(Sci11, "", code).with(MESSAGE, 7, resource));
    assert_eq!(sofa.play("wait 1").globals(1), [9, 0, 4]);
    assert_eq!([50, 60, 70].map(|at| sofa.string(at)), ["One", "Two!", "Three"]);
}

#[test]
fn colours_vary_over_time_and_back() {
    let code = "(DrawPic 1 100) (Animate 0) (PalVary 0 5 1) (Wait 100) (set g1 (PalVary 2)) (PalVary 1 1)";
    let mut sofa = Sofa::new(&game_of(Sci11, "", code).with(PALETTE, 5, media::palette(2, &[[0, 40, 128]])));
    let colours = ["wait 32", "wait 60", "wait 80"].map(|wait| sofa.play(wait).pixel(100, 100));
    assert_eq!(colours, [[0, 104, 64], [0, 40, 128], [0, 168, 0]].map(rgb565));
    assert_eq!(sofa.global(1), 64);
}

#[test]
fn colours_cycle_and_dim() {
    let code = "(DrawPic 1 100) (Animate 0) (while (< (GetTime) 15) (Palette 6 2 5 10) (Wait 1)) (Palette 4 0 255 50)";
    let mut sofa = ran(Sci11, "", code);
    let colours = ["wait 5", "wait 5", "wait 5"].map(|wait| sofa.play(wait).pixel(100, 100));
    assert_eq!(colours, [[0, 168, 0], [0, 168, 168], [0, 84, 84]].map(rgb565));
}

#[test]
fn a_film_is_left_out_with_a_word_to_the_player() {
    let mut sofa = ran(Sci11, "", r#"(ShowMovie "intro.seq" 10) (set g1 1)"#);
    assert_has!(sofa.told(NoticeKind::Warning), "movie was left out");
    assert_eq!(sofa.global(1), 1);
}
