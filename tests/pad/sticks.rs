//! Calibration that lasts, dead zones, drift, and the right stick.

use agi_libretro::{Buttons, NoticeKind, Origin};

use crate::common::{self, Player};
use crate::{game, room, start};

const DRIFT: [i16; 2] = [12_000, 0];
const JOYSTICK: &str = "if (controller(c1)) { init.joy(); }";

impl Player {
    fn calibrate(&mut self, pad: usize, last: Buttons) -> &mut Self {
        use Buttons as B;
        for button in [B::SELECT, B::A, B::DOWN, B::DOWN, B::DOWN, B::RIGHT, B::A, B::empty(), last] {
            self.input.pads[pad].buttons = button;
            self.run(1).input.pads[pad].buttons = B::empty();
            self.run(1);
        }
        self
    }

    /// With one pad's stick there, and the other's absent.
    fn walks_with(&mut self, pad: usize, stick: [i16; 2]) -> bool {
        self.input.pads = Default::default();
        self.run(30).input.pads[pad].stick = stick;
        self.run(30).heading() != 0
    }
}

#[test]
fn calibration_takes_the_centre_and_dead_zone_that_walking_then_uses() {
    let mut player = start(game("set.key(10, 0, c1);", JOYSTICK, ""), &[]);
    player.input.pads[0].stick = [9000, 0];
    let before = player.pad("r2 a").machine.pixels().to_vec();
    assert!(player.shows("centre your"));
    player.input.pads[0].stick = [20_000, 0];
    assert!(player.run(5).machine.pixels() != before, "the view follows the stick");
    assert!(player.pad("a").shows("Let go of the stick"));
    player.input.pads[0].stick = [12_000, 0];
    player.run(1).pad("a");
    for (x, heading) in [(12_000, 0), (15_000, 0), (18_000, 3), (6000, 7), (0, 0)] {
        player.input.pads[0].stick = [x, 0];
        assert_eq!(player.run(13).heading(), heading, "at {x}");
    }
}

#[test]
fn calibration_shows_neither_at_start_up_nor_to_a_player_without_a_pad() {
    let builder = game("init.joy(); set.key(0, 59, c1);", JOYSTICK, "");
    let mut player = Player::new(common::build(builder), &[]);
    assert!(!player.pad("b").shows("centre"));
    assert!(!start(game("set.key(0, 59, c1);", JOYSTICK, ""), &[]).key(common::F1).run(12).shows("centre"));
}

#[test]
fn calibration_outlasts_a_reset_an_earlier_state_and_the_run_for_its_own_port() {
    let mut player = room("");
    let before = player.state();
    player.input.pads[1].stick = DRIFT;
    assert!(player.calibrate(1, Buttons::A).shows("is calibrated"));
    assert!(!player.walks_with(1, DRIFT) && player.walks_with(0, DRIFT));
    player.machine.reset(&common::settings(&[]));
    assert!(!player.walks_with(1, DRIFT));
    player.machine.load_state(&before, Origin::Player).unwrap();
    assert!(!player.walks_with(1, DRIFT));

    let mut next_run = Player::new(common::build(game("", "", "")), &[]);
    next_run.machine.save_ram().copy_from_slice(player.machine.save_ram());
    assert!(!next_run.walks_with(1, DRIFT) && next_run.walks_with(0, DRIFT));
    next_run.input.pads[0].stick = [0, -DRIFT[0]];
    next_run.calibrate(0, Buttons::A);
    assert!(!next_run.walks_with(1, DRIFT) && !next_run.walks_with(0, [0, -DRIFT[0]]));
    assert!(next_run.calibrate(1, Buttons::Y).walks_with(1, DRIFT), "Y forgets it");
}

#[test]
fn a_rollback_takes_a_calibration_back() {
    let mut player = room("");
    let before = player.state();
    player.input.pads[0].stick = DRIFT;
    player.calibrate(0, Buttons::A).machine.load_state(&before, Origin::Rollback).unwrap();
    assert!(player.state() == before && player.walks_with(0, DRIFT));
}

#[test]
fn the_option_sets_the_dead_zone() {
    for (option, still, walking) in [("auto", 9900, 10_100), ("10", 3200, 3400), ("50", 16_300, 16_500)] {
        let mut player = start(game("", "", ""), &[("agi_dead_zone", option)]);
        assert!(!player.walks_with(0, [still, 0]) && player.walks_with(0, [walking, 0]), "{option}");
    }
}

#[test]
fn no_drifting_stick_moves_a_list_and_a_push_still_does() {
    for drift in [11_000, 16_000, 25_000] {
        let mut player = start(game("", "", ""), &[("agi_dead_zone", "5")]);
        player.input.pads[0].stick = [0, drift];
        player.run(1).pad("select a");
        for tremor in (-1500..1500).step_by(25) {
            player.input.pads[0].stick = [0, drift + tremor];
            player.run(1);
        }
        player.input.pads[0].stick = [32_000, drift];
        assert_eq!(player.run(3).heard(NoticeKind::Selection)[1..], ["Undo", "Message log"], "{drift}");
    }
}

#[test]
fn nor_does_it_move_in_the_games_own_dialogs_or_count_as_a_player() {
    let mut player = room(r#"if (said("look")) { set(f13); status(); }"#);
    player.input.pads[1].stick = DRIFT;
    assert_eq!(player.command("look").run(20).key(common::ENTER).var(25), 1);
    assert!(player.heard(NoticeKind::Tip).is_empty());
}

const POLL: &str = "push.script(); if (v27 == 1) { v60++; } if (v27 == 2) { v61++; } v62 = v28; v63 = v29;";

#[test]
fn the_right_stick_moves_agi_mouses_pointer_while_the_d_pad_walks() {
    let mut player = start(game("", POLL, ""), &[("agi_mouse", "on")]);
    assert_eq!(player.pad("a").var(60), 0, "there is no pointer yet");
    player.input.pads[0].right_stick = [i16::MAX, 0];
    player.run(16).input.pads[0].right_stick = [0, -12_000];
    player.run(16).input.pads[0].right_stick = [0, 0];
    player.pad("a").pad("b").pad("right");
    assert_eq!(([60, 61, 62, 63].map(|var| player.var(var)), player.ego()), ([1, 1, 108, 96], (81, 100)));
}

#[test]
fn it_does_nothing_in_other_games() {
    let mut player = room("");
    let plain = player.machine.pixels().to_vec();
    player.input.pads[0].right_stick = [i16::MAX, 0];
    assert!(player.run(30).machine.pixels() == plain);
}
