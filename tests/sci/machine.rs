//! The script machine.

use agi_libretro::NoticeKind;

use crate::assert_has;
use crate::sofa::{Sofa, game_of, ran};
use crate::studio::{GENERATIONS, Studio};

#[test]
fn arithmetic_is_of_sixteen_bits() {
    let cases = [
        ("(+ 32767 1)", -32768),
        ("(- 3 5)", -2),
        ("(* 300 300)", 24464),
        ("(/ -7 2)", -3),
        ("(/ 7 0)", 0),
        ("(/ -32768 -1)", -32768),
        ("(mod -7 3)", 2),
        ("(mod 7 0)", 0),
        ("(>> -2 1)", 32767),
        ("(<< 1 16)", 0),
        ("(< -1 1)", 1),
        ("(u< -1 1)", 0),
        ("(^ 6 (| 1 (& 7 2)))", 5),
    ];
    for generation in GENERATIONS {
        for (expression, value) in cases {
            assert_eq!(
                ran(generation, "", &format!("(set g1 {expression})")).global(1),
                value,
                "{expression}"
            );
        }
    }
}

#[test]
fn a_message_finds_the_nearest_method_and_passes_on_the_rest() {
    let declarations = "
        (class Base - (size 1) (sum (+ (* 10 p0) (+ p1 (+ p2 p3)))) (twice (* 2 (send self size))))
        (class Middle Base (size 4) (sum (super sum 100 &rest)))
        (object leaf Middle (size 7))";
    for generation in GENERATIONS {
        let code = "(set g1 (send leaf sum 1 2)) (set g2 (send leaf twice)) (set g3 (send Middle twice))";
        assert_eq!(ran(generation, declarations, code).globals(1), [133, 14, 8]);
    }
}

#[test]
fn a_clone_has_its_own_properties_and_gives_its_memory_back() {
    let code = "
        (set g5 (MemoryInfo 1))
        (set g9 (Clone Event)) (send g9 x 5)
        (set g1 (send g9 x)) (set g2 (send Event x)) (set g3 (IsObject g9))
        (DisposeClone g9) (set g4 (IsObject g9))
        (while (< g6 5000) (DisposeClone (Clone Event)) (set g6 (+ g6 1)))
        (set g5 (- g5 (MemoryInfo 1)))";
    for generation in GENERATIONS {
        assert_eq!(ran(generation, "", code).globals(1), [5, 0, 1, 0, 0, 5000]);
    }
}

#[test]
fn a_script_that_is_loaded_again_starts_afresh() {
    let main = "(class Object - ()) (object Test Object () (play
        (send (ScriptID 1) count) (set g1 (send (ScriptID 1) count))
        (DisposeScript 1) (set g2 (send (ScriptID 1) count)) (set g3 (ScriptID 1 9)) (Wait 9)))";
    let other = "(object counter Object () (count (set l0 (+ l0 1))))";
    for generation in GENERATIONS {
        assert_eq!(Sofa::new(&Studio::new(generation, &[main, other])).play("wait 2").globals(1), [2, 1, 0]);
    }
}

#[test]
fn a_script_that_never_waits_is_spread_over_frames() {
    for generation in GENERATIONS {
        let mut sofa = ran(
            generation,
            "",
            "(while (< g1 100) (set g2 (+ g2 1)) (if (== g2 10000) (do (set g2 0) (set g1 (+ g1 1)))))",
        );
        assert!((1..100).contains(&sofa.global(1)));
        sofa.play("wait until g1 100");
    }
}

#[test]
fn a_message_to_nothing_is_dropped() {
    for generation in GENERATIONS {
        assert_eq!(ran(generation, "", "(set g1 (+ 5 (send 0 dispose 1 2)))").global(1), 5);
    }
}

#[test]
fn a_fault_names_its_cause_and_offers_a_way_on() {
    let faults = [
        ("(send 5 x)", "no object"),
        ("(send event flavour)", "does not know selector"),
        ("(bytes 76)", "opcode 0x4c"),
        ("(bytes 57 0 67 250 0)", "kernel call 0xfa"),
        ("(ScriptID 77)", "script 77 is missing"),
        ("(send self play)", "the stack is full"),
        ("(while 1 (Clone Event))", "the heap is full"),
    ];
    for generation in GENERATIONS {
        for (code, cause) in faults {
            let sofa = ran(generation, "", code);
            assert_has!(sofa.told(NoticeKind::Fault), cause);
            assert_has!(sofa.panel(), "Restart");
        }
    }
}

#[test]
fn the_game_quits_when_its_first_method_returns() {
    for generation in GENERATIONS {
        let mut sofa = Sofa::new(&game_of(generation, "", "(Wait 5) (bytes 72)"));
        sofa.play("wait 4; expect not quit; wait 1; expect quit; wait 5");
        assert_eq!(sofa.told(NoticeKind::Quit), "\n");
    }
}
