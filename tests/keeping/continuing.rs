use agi_libretro::Buttons;

use crate::common::*;
use crate::quest::*;

const OFFER: &str = "Continue? Room 4, score 6";

fn last_run() -> Vec<u8> {
    playing(quest(1), &[]).visit(3).set_var(SCORE, 6).visit(4).ram()
}

#[test]
fn a_keyboard_a_pad_and_a_finger_can_each_continue() {
    let ways: [fn(&mut Player) -> &mut Player; 4] = [
        |player| player.run(600).tap(F12).tap(UP).tap(UP).tap(ENTER),
        |player| player.tap(F12),
        |player| player.press(Buttons::L),
        |player| player.touch_text("Continue?"),
    ];
    for way in ways {
        let mut player = at_title(quest(1), &last_run());
        assert!(player.shows(OFFER));
        way(&mut player).run(3);
        assert_eq!((player.var(ROOM), player.var(SCORE), player.colour(160, 100)), (4, 6, 4));
        assert!(!player.shows("Continue?"));
        assert_eq!(player.command("win").run(3).tap(F12).var(SCORE), 7, "it is offered once");
    }
}

#[test]
fn the_offer_changes_nothing_in_the_game_and_goes_after_ten_seconds() {
    let mut offered = at_title(quest(1), &last_run());
    let mut plain = at_title(quest(1), &[]);
    assert!(!plain.shows("Continue?"));
    for player in [&mut offered, &mut plain] {
        player.press(Buttons::A).run(9).command("win").touch(200, 150).run(60);
    }
    assert!(offered.shows(OFFER) && offered.var(SCORE) == 1);
    assert!(offered.machine.system_ram() == plain.machine.system_ram());
    assert!(offered.run(600).machine.pixels() == plain.run(600).machine.pixels());
    assert!(offered.press(Buttons::L).shows("Undo"), "L is undo's again");
}

#[test]
fn exact_timing_draws_nothing_and_the_key_still_works() {
    let exact = [("agi_timing", "exact")];
    let mut offered = load(build(quest(1)), &last_run(), &exact);
    let mut plain = load(build(quest(1)), &[], &exact);
    assert!(offered.run(30).machine.pixels() == plain.run(30).machine.pixels());
    assert_eq!(offered.touch(160, 12).var(ROOM), 2, "a touch is the game's");
    assert_eq!(offered.tap(F12).var(ROOM), 4);
}

#[test]
fn a_save_that_the_player_made_after_the_last_autosave_is_where_the_run_ended() {
    let ram = playing(quest(1), &[]).visit(3).save(20).ram();
    assert_eq!(at_title(quest(1), &ram).tap(F12).var(SCORE), 20);
}

#[test]
fn ego_stands_still_though_it_was_walking() {
    let ram = playing(quest(1), &[]).enter(3).enter(4).set_var(40, 5).run(5).key(LEFT).run(SETTLING).ram();
    let mut player = at_title(quest(1), &ram);
    let x = player.tap(F12).var(50);
    assert!(x < 60 && player.run(60).var(50) == x);
}

#[test]
fn a_reset_offers_it_again() {
    let mut player = playing(quest(1), &[]);
    player.set_var(SCORE, 6).visit(4).machine.reset(&settings(&[]));
    assert!(player.run(3).shows(OFFER));
}
