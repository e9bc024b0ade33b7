//! Rules of the cards that the recordings leave out.

use agi_libretro::Origin;

use crate::*;

/// Where the top left corner of a white picture lies in each frame of a shake, or would lie.
fn shaken(display: &str, frames: usize) -> Vec<(i32, i32)> {
    let game = stage("erase(ego);", "if (v40 == 1) { v40 = 0; shake.screen(1); }");
    let mut player = exactly_on(display, game.picture(0, "color 0; line 20,20 20,20"));
    let spot = |player: &Player| {
        let (width, _) = player.machine.display_size();
        let lit = player.dot(150, 100);
        let mut dots = (10..60).flat_map(|y| (20..width / 2).map(move |x| (x, y)));
        dots.find(|&(x, y)| x > 30 && player.dot(x, y) != lit && player.dot(x - 1, y) == lit).unwrap()
    };
    // The shake then starts with a tick of the timer.
    let (x, y) = spot(player.run(1));
    player.set_var(40, 1);
    (0..frames)
        .map(|_| spot(player.run(1)))
        .map(|at| (at.0 as i32 - x as i32, at.1 as i32 - y as i32))
        .collect()
}

#[test]
fn the_cga_shakes_to_each_corner_for_a_tick() {
    let corners = [(-8, -2), (8, -2), (-8, 2), (8, 2), (0, 0), (0, 0)];
    assert_eq!(shaken("cga", 18), corners.map(|corner| [corner; 3]).concat());
}

#[test]
fn the_hercules_card_shakes_in_four_frames_of_eight() {
    assert_eq!(shaken("hercules", 32), [[(8, 8); 4], [(0, 0); 4]].concat().repeat(4));
}

#[test]
fn the_composite_mode_outlasts_a_restart_which_reports_it() {
    let always = "v0 = 1; if (v40 == 1) { v40 = 0; toggle.monitor(); v41++; } if (v40 == 2) { set(f16); restart.game(); }";
    let mut player = exactly_on("cga", stage("", always));
    assert_eq!((player.set_var(40, 1).run(1).var(41), player.var(MONITOR)), (1, 1));
    assert_eq!((player.set_var(40, 2).run(2).var(MONITOR), player.machine.display_size()), (0, (640, 200)));
}

#[test]
fn a_state_can_be_taken_while_toggle_monitor_draws_a_long_room() {
    let draws = "script.size(255); again: draw.pic(v201); v40++; if (v40 < 200) { goto(again); }";
    let game = || stage(draws, "v0 = 1; if (v41 == 1) { v41 = 2; toggle.monitor(); v41 = 3; }");
    let mut player = exactly_on("cga", game());
    assert_eq!(player.run(200).set_var(41, 1).run(1).var(41), 2);
    let mut other = exactly_on("cga", game());
    other.machine.load_state(&player.state(), Origin::Rollback).unwrap();
    assert_eq!(other.run(200).var(41), 3);
    assert!(other.state() == player.run(200).state());
}

#[test]
fn a_fill_spreads_over_a_cels_yellow_on_the_cga_where_it_looks_white() {
    let once = "add.to.pic(1, 0, 0, 10, 50, 4, 4); load.pic(v200); overlay.pic(v200); show.pic();";
    let game = stage(once, "").picture(0, "color 0; line 0,0 0,0").picture(1, "color 4; fill 80,80");
    let game = game.view(1, "box 8 8 14");
    assert_eq!(exactly_on("ega", game.clone()).colour(24, 47), 14);
    assert_eq!(exactly_on("cga", game).colour(24, 47), 4);
}

#[test]
fn overlay_pic_lays_an_added_cel_out_again_on_the_hercules_card() {
    let game =
        stage("add.to.pic(1, 0, 0, 11, 50, 4, 4);", "if (v40 == 1) { overlay.pic(v200); show.pic(); }");
    let mut player = exactly_on("hercules", game.picture(1, "color 0; line 0,0 0,0").view(1, "box 8 8 6"));
    let dots = |player: &Player| [0, 1, 2, 3].map(|x| u8::from(player.dot(84 + x, 100) == WHITE));
    assert_eq!(dots(&player), [0, 1, 0, 0]);
    assert_eq!(dots(player.set_var(40, 1).run(1)), [0, 0, 0, 1]);
}

#[test]
fn the_picture_and_boxes_can_be_drawn_on_the_hercules_cards_text_screen() {
    let game = stage(r#"text.screen(); show.pic(); print("Boxed");"#, "");
    let player = exactly_on("hercules", game.picture_bytes(0, plain_picture(15)));
    assert_eq!((player.dot(40, 0), player.dot(296, 160)), (WHITE, 0));
}
