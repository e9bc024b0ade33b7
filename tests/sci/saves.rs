//! Saving, restoring, restarting, autosaves and undo.

use agi_libretro::sci::Input;
use agi_libretro::{KeyEvent, NoticeKind};

use crate::assert_has;
use crate::sofa::{
    COMMANDS, RESTORES, SAVE_RESULT, SETTLED, Sofa, WAS_RESTARTED, game_of, open, ran, rgb565,
};
use crate::studio::Generation::{self, Sci0, Sci11};
use crate::studio::{GENERATIONS, PALETTE, Studio, media, parlour};

const F7: u16 = 288;
const THREE_SAVES: &str =
    r#"(SaveGame "g" 4 "first" "1") (SaveGame "g" 0 "second" "1") (SaveGame "g" 9 "third" "1")"#;
/// The names go to global 100, and their numbers to 2.
const LIST: &str = r#"(set g1 (GetSaveFiles "g" @g100 @g2))"#;

fn listed(sofa: &mut Sofa) -> Vec<(i16, String)> {
    sofa.play("wait 30");
    (0..sofa.global(1) as usize)
        .map(|place| (sofa.global(2 + place), sofa.string(100 + 18 * place)))
        .collect()
}

fn with_replay(generation: Generation, play: &str, replay: &str) -> Studio {
    let forever = "(while 1 (Wait 1))";
    let game = format!(
        "(class Object - ()) (object Test Object () (play {play} {forever}) (replay {replay} {forever}))"
    );
    Studio::new(generation, &[&game, "(object counter Object () (count (set l0 (+ l0 1))))"])
}

#[test]
fn a_save_comes_back_in_the_next_run_through_replay() {
    for generation in GENERATIONS {
        let mut sofa = Sofa::parlour(generation);
        sofa.play("click 50 60; key f5; click 200 100; key f7; expect x 50");
        assert_eq!(sofa.global(RESTORES), 1);
        let mut later = sofa.next_day(open(&parlour(generation)));
        later.play("wait 1; key esc").play(SETTLED).play("expect x 160; key f7; expect x 50");
    }
}

#[test]
fn the_catalogue_has_the_newest_first() {
    for generation in GENERATIONS {
        let code = format!(r#"{THREE_SAVES} (SaveGame "g" 0 "again" "1") {LIST}"#);
        let wanted =
            [(0, "again"), (9, "third"), (4, "first")].map(|(number, name)| (number, name.to_owned()));
        assert_eq!(listed(&mut ran(generation, "", &code)), wanted);
    }
}

#[test]
fn a_script_deletes_a_save_by_rewriting_the_catalogue() {
    let code = format!(
        r#"{THREE_SAVES} (set t0 (FileIO 0 (DeviceInfo 7 @g50 "g") 2))
        (set g9 4) (FileIO 3 t0 @g9 2) (FileIO 6 t0 "first\n") (set g9 0) (FileIO 3 t0 @g9 2) (FileIO 6 t0 "second\n")
        (set g9 -1) (FileIO 3 t0 @g9 2) (FileIO 1 t0) {LIST}"#
    );
    assert_eq!(listed(&mut ran(Sci11, "", &code)), [(0, "second".into()), (4, "first".into())]);
}

#[test]
fn a_save_of_another_version_is_refused_before_anything_changes() {
    let code = r#"(SaveGame "g" 0 "one" "1.0") (set g3 7) (set g1 (CheckSaveGame "g" 0 "1.1")) (set g2 (CheckSaveGame "g" 0 "1.0"))
        (RestoreGame "g" 0 "1.1") (RestoreGame "g" 5 "1.0") (set g4 1)"#;
    for generation in GENERATIONS {
        let mut sofa = ran(generation, "", code);
        assert_eq!(sofa.play("wait 10").globals(1), [0, 1, 7, 1]);
        assert_has!(sofa.told(NoticeKind::Warning), "another version of this game");
    }
}

#[test]
fn another_games_saves_are_not_listed_and_stay() {
    let saving = game_of(Sci0, "", &format!("{LIST} (if (not g1) (do {THREE_SAVES}))"));
    let mut other = Sofa::new(&saving).play("wait 10").next_day(open(&game_of(Sci0, "", LIST)));
    assert_eq!(listed(&mut other), []);
    assert_eq!(listed(&mut other.next_day(open(&saving))).len(), 3);
}

#[test]
fn a_damaged_save_is_not_restored() {
    let mut sofa = Sofa::parlour(Sci0);
    sofa.play("click 50 60; key f5; click 200 100");
    let ram = sofa.machine.save_ram();
    let name = ram.windows(14).position(|bytes| bytes == b"In the parlour").unwrap();
    ram[name + 200] ^= 1;
    let mut later = sofa.next_day(open(&parlour(Sci0)));
    later.play("wait 1; key esc").play(SETTLED).play("key f7; expect x 160");
    assert_eq!([RESTORES, SAVE_RESULT].map(|global| later.global(global)), [0, 0]);
}

#[test]
fn a_full_save_ram_says_so_and_keeps_what_it_has() {
    let noise = "(while (< g8 60) (set t0 (Memory 1 500)) (set t1 0)
        (while (< t1 500) (Memory 6 (+ t0 t1) (Random 0 32000)) (set t1 (+ t1 2))) (set g8 (+ g8 1)))";
    for (filling, room) in [("", 12..13), (noise, 3..6)] {
        let code = format!(
            r#"{filling} (while (SaveGame "g" g20 "some" "1") (set g20 (+ g20 1))) (set g21 (CheckFreeSpace ""))
            (set g22 (SaveGame "g" 0 "over" "1")) (set g1 (GetSaveFiles "g" (Memory 1 800) (Memory 1 50)))"#
        );
        let mut sofa = ran(Sci11, "", &code);
        let [saved, has_room, replaced] = sofa.play("wait 60").globals(20);
        assert!(room.contains(&saved), "{saved}");
        assert_eq!([has_room, replaced, sofa.global(1)], [0, 1, saved]);
        assert_has!(sofa.told(NoticeKind::Warning), "save RAM is full");
    }
}

#[test]
fn keys_that_wait_are_dropped_by_a_restore() {
    for generation in GENERATIONS {
        let mut sofa = Sofa::parlour(generation);
        let mut input = Input { keys: vec![KeyEvent::new(F7, true); 3], ..Input::default() };
        let version = sofa.play("key f5").machine.game().facts().version;
        let mut replays = 0;
        for _ in 0..60 {
            let calls = sofa.frame(&std::mem::take(&mut input)).machine.kernel_calls();
            replays +=
                calls.iter().filter(|&&call| version.kernel_name(call).unwrap() == "RestoreGame").count();
        }
        assert_eq!(replays, 1);
    }
}

#[test]
fn a_restore_brings_back_the_scripts_in_use_with_their_variables() {
    let play = r#"(send (ScriptID 1) count) (SaveGame "g" 0 "a" "1") (send (ScriptID 1) count) (DisposeScript 1) (RestoreGame "g" 0 "1")"#;
    for generation in GENERATIONS {
        let studio = with_replay(generation, play, "(set g1 (send (ScriptID 1) count))");
        assert_eq!(Sofa::new(&studio).play("wait 5").global(1), 2);
    }
}

#[test]
fn a_restore_goes_on_with_a_palette_that_was_varying() {
    let show = "(DrawPic 1 100) (Animate 0)";
    let play = format!(
        r#"{show} (PalVary 0 5 2) (Wait 60) (SaveGame "g" 0 "a" "1") (PalVary 3) (Palette 1 999 2) (Wait 200) (RestoreGame "g" 0 "1")"#
    );
    let studio = with_replay(Sci11, &play, &format!("{show} (set g1 (PalVary 2))"));
    let mut sofa = Sofa::new(&studio.with(PALETTE, 5, media::palette(2, &[[0, 40, 128]])));
    let step = sofa.play("wait until g1 > 0; expect g1 >= 30; expect g1 <= 32").global(1) as u8;
    assert_eq!(sofa.pixel(9, 99), rgb565([0, 168 - 2 * step, 2 * step]));
    assert_eq!(sofa.play("wait 70").pixel(9, 99), rgb565([0, 40, 128]));
}

#[test]
fn a_restore_goes_on_with_the_tune_that_was_playing() {
    for generation in GENERATIONS {
        let mut sofa = Sofa::parlour(generation);
        let mut later = sofa.play("key f2; key f5").next_day(open(&parlour(generation)));
        assert_eq!(later.play("wait 1; key esc").play(SETTLED).pitch(), 0);
        // The note sounds for half of each round.
        let pitch = later.play("key f7; wait 60").play("wait 240").pitch();
        assert!((200..240).contains(&pitch), "{pitch}");
    }
}

#[test]
fn a_restart_frees_the_heap_ends_a_variation_and_sets_the_flag() {
    let code =
        "(set g1 (GameIsRestarting)) (set g2 (MemoryInfo 1)) (set g3 (PalVary 2)) (DrawPic 1 100) (Animate 0)
        (if (not g1) (do (Memory 1 30000) (PalVary 0 5 0) (set g4 1) (Wait 10) (RestartGame)))";
    let mut sofa = Sofa::new(&game_of(Sci11, "", code).with(PALETTE, 5, media::palette(2, &[[0, 40, 128]])));
    let free = sofa.play("wait 5").global(2);
    assert_eq!(sofa.pixel(9, 99), rgb565([0, 40, 128]));
    assert_eq!(sofa.play("wait 10").globals(1), [1, free, 0, 0]);
    assert_eq!(sofa.pixel(9, 99), rgb565([0, 168, 0]));
}

#[test]
fn the_cores_own_restart_asks_first() {
    let mut sofa = Sofa::parlour(Sci0);
    let asked = sofa.play("type take lamp; press select; press a; press up; press right; press a").panel();
    assert_has!(asked, "Start the game again?");
    assert_eq!(sofa.play("press down; press a; expect score 0").global(WAS_RESTARTED), 1);
}

#[test]
fn the_next_run_offers_to_continue_from_the_autosave() {
    let mut sofa = Sofa::parlour(Sci0);
    sofa.play("type take lamp; type enter cellar; wait 60");
    let mut later = sofa.next_day(open(&parlour(Sci0)));
    assert_has!(later.play("wait 5").panel(), "Continue: Autosave");
    later.play("press a; expect room 2; expect score 1");
    sofa.next_day(open(&parlour(Sci0))).play("wait 5; press down; press a; expect room 1; expect score 0");
}

#[test]
fn with_autosave_off_nothing_is_kept() {
    let mut sofa = Sofa::of(open(&parlour(Sci0)), &[("sci_autosave", "off")]);
    sofa.play(SETTLED).play("type enter cellar; wait 700");
    assert_eq!(sofa.next_day(open(&parlour(Sci0))).play("wait 5").panel(), "");
}

#[test]
fn undo_goes_back_before_a_command_or_a_click() {
    let mut sofa = Sofa::parlour(Sci0);
    assert_has!(
        sofa.play("type take lamp; type take lantern; expect score 2; press l").panel(),
        "Before \"take lantern\""
    );
    sofa.play("press a; expect score 1; press l; press a; expect score 0");
    assert_eq!(sofa.global(COMMANDS), 0);
    Sofa::parlour(Sci11).play("click 50 60; click 90 60; press l; press a; expect x 50");
}
