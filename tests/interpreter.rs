//! Rules of the original that its specification omits or gets wrong, and the commands that no
//! recording reaches.

mod common;

use agi_libretro::author::GameBuilder;
use agi_libretro::{KeyEvent, NoticeKind};
use common::*;

fn after(once: &str) -> Player {
    play(stage(once, ""))
}

fn play(game: GameBuilder) -> Player {
    let mut player = Player::exact(game);
    player.run(1);
    player
}

fn lines(player: &Player) -> Vec<String> {
    player.machine.screen_text().lines().filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

#[test]
fn any_trigger_cell_counts_and_water_needs_every_cell() {
    let flags = |ground: &str| {
        let mut player = play(stage("", "").picture(0, ground));
        (player.flag(3), player.flag(0))
    };
    assert_eq!(flags("priority 2; line 50,100 50,100"), (true, false));
    assert_eq!(flags("priority 3; line 51,100 53,100"), (false, false));
    assert_eq!(flags("priority 3; line 50,100 53,100"), (false, true));
}

#[test]
fn ego_is_hidden_when_none_of_it_shows() {
    let hidden =
        |rows: &str| play(stage("", "").picture(0, format!("priority 14; rect 40,{rows} 60,100"))).flag(1);
    assert_eq!((hidden("95"), hidden("96")), (true, false));
}

#[test]
fn add_to_pic_outlines_its_margin_and_leaves_barriers_under_it() {
    let stops_at = |addition: &str, ground: &str| {
        let game =
            stage(&format!("{addition} ego_direction = 3;"), "get.posn(ego, v40, v41);").picture(0, ground);
        play(game).run(40).var(40)
    };
    assert_eq!(stops_at("add.to.pic(0, 0, 0, 70, 102, 0, 0);", ""), 66);
    assert_eq!(stops_at("add.to.pic(0, 0, 0, 70, 102, 0, 4);", ""), 90);
    assert_eq!(stops_at("add.to.pic(0, 0, 0, 70, 102, 15, 4);", "priority 0; line 71,90 71,110"), 67);
}

#[test]
fn sprites_stay_in_the_picture_until_a_new_room_draws_its_own() {
    assert_eq!(play(stage("new.room(1);", "show.pic();").logic(1, "")).run(2).colour(100, 100), 1);
}

#[test]
fn end_of_loop_and_move_obj_share_a_byte() {
    let mut player = play(stage("end.of.loop(ego, f40); move.obj(ego, 60, 100, 1, f41);", "").view(0, "1 2"));
    assert_eq!((player.run(5).flag(40), player.flag(60)), (false, true));
}

#[test]
fn keys_after_a_line_still_act_in_its_cycle() {
    let mut player = after("accept.input();");
    player.input.keys.extend([120, ENTER, RIGHT, 113].map(|code| KeyEvent::new(code, true)));
    assert_eq!((player.run(1).flag(2), player.var(6), player.var(19)), (true, 3, b'q'));
}

#[test]
fn a_view_with_no_description_shows_its_header() {
    let game = stage("show.obj(0);", "").view_bytes(0, [65, 66, 1, 0, 0, 7, 0, 1, 3, 0, 1, 1, 0, 0x41, 0]);
    assert_eq!(play(game.clone()).heard(NoticeKind::Message), ["AB☺"]);
    assert_eq!(Player::new(build(game), &[]).run(1).heard(NoticeKind::Message), [""]);
}

#[test]
fn the_inventory_opened_from_text_mode_has_a_black_screen_and_heading() {
    let heading_paper = |once: &str| after(once).colour(11 * 8 + 7, 7);
    assert_eq!((heading_paper("status();"), heading_paper("text.screen(); status();")), (15, 0));
}

#[test]
fn a_long_inventory_turns_its_page() {
    let items: String = (0..60).map(|item| format!("thing{item} = carried\n")).collect();
    let mut player = play(stage("set(inventory_selects); status();", "").items(items));
    assert!(player.shows("thing43") && !player.shows("thing44"));
    for _ in 0..22 {
        player.key(DOWN);
    }
    assert!(player.shows("thing59") && !player.shows("thing43"));
    assert_eq!(player.key(ENTER).var(25), 44);
}

#[test]
fn messages_expand_their_codes() {
    let once = r#"#message 1 "one %s1"
        v40 = 1; set.string(s1, "Get  the, KEY"); parse(s1);
        display(0, 0, "%v40|3 %m1 %g1"); display(1, 0, "%w2 %o40 %q\\%v1");"#;
    let player = play(stage(once, "").words("0: the; get; key").items("?; Lamp"));
    assert_eq!(lines(&player), ["001 one Get  the, KEY one Get  the, KEY", "KEY Lamp %v1"]);
}

#[test]
fn a_word_moves_down_when_its_line_would_reach_the_width() {
    let player = after(r#"print.at("aaaa bbbbb cc  dddddddddddd", 1, 2, 10);"#);
    assert_eq!(lines(&player), ["  aaaa", "  bbbbb cc", "  dddddddddd", "  dd"]);
}

#[test]
fn the_longest_phrase_wins_and_an_unknown_word_fits_the_wildcard() {
    let tests = r#"if (said("pick up", "key")) { v40++; } if (said("pick", "anyword")) { v41++; } v42 += unknown_word;"#;
    let mut player = play(stage("accept.input();", tests).words("pick; pick up; key"));
    player.command("pick up a key").command("pick upper");
    assert_eq!([40, 41, 42].map(|var| player.var(var)), [1, 1, 2]);
}

#[test]
fn a_shake_moves_the_screen_four_pixels_and_takes_32_frames_a_count() {
    let mut player = after("shake.screen(2); v40 = 1;");
    let jolts = (0..63).filter(|_| player.run(1).colour(111, 104) == 1).count();
    assert_eq!((jolts, player.var(40), player.run(1).var(40)), (31, 0, 1));
}

#[test]
fn the_priority_screen_shows_depths_until_enter() {
    let mut player = play(stage("show.pri.screen();", "").picture(0, "priority 12; line 0,0 9,0"));
    assert_eq!([(0, 0), (0, 1), (100, 100)].map(|(x, y)| player.text("x").colour(x, y)), [12, 4, 9]);
    assert_eq!(player.key(ENTER).colour(0, 0), 15);
}

#[test]
fn obj_status_describes_an_object() {
    let report = "Object 0:\nx: 50  xsize: 4\ny: 100  ysize: 6\npri: 9\nstepsize: 1";
    assert_eq!(after("obj.status.v(v40);").heard(NoticeKind::Message), [report]);
}

#[test]
fn log_gives_the_room_the_line_and_the_message_as_text() {
    let mut player = play(stage("accept.input();", r#"if (line_entered) { log("saw %v200\x1B[2J"); }"#));
    assert_eq!(player.command("hi").heard(NoticeKind::Log), ["Room 0, input \"hi\": saw 1←[2J"]);
}

#[test]
fn the_trace_window_steps_through_commands_when_it_is_allowed() {
    let traced = "trace.info(0, 2, 3); trace.on(); v40 = 5; if (v40 == 5) { v41 = v40; } v42 = 1;";
    assert_eq!(after(traced).var(42), 1);
    let mut player = after(&format!("set(trace_allowed); {traced}"));
    assert_eq!(
        lines(player.text(" ")),
        ["  0: assignn(v40=0,5)", "  0: equaln(v40=5,5) :T", "  0: assignv(v41=0,v40=5)"]
    );
    assert_eq!((player.var(41), player.key(ESCAPE).var(42), lines(&player).len()), (0, 1, 0));
}

#[test]
fn commands_for_other_hardware_take_their_operands_and_do_nothing() {
    let others =
        "toggle.monitor(); init.disk(); init.joy(); set.upper.left(1, 1); discard.sound(1); hide.mouse();
                  show.mouse(); fence.mouse(1, 1, 1, 1); mouse.posn(v1, v1); adj.ego.move.to.x.y();";
    let mut with = after(&format!("{others} v40 = 1;"));
    let mut without = after("v40 = 1;");
    assert!(
        with.machine.system_ram() == without.machine.system_ram()
            && with.machine.pixels() == without.machine.pixels()
    );
}

#[test]
fn push_and_pop_script_and_the_recording_flag_keep_steps_out_of_saves() {
    let mut player = after(
        "push.script(); load.sound(1); pop.script(); set(replay_off); load.sound(2); reset(replay_off); load.sound(3);",
    );
    let state = player.state();
    let blocks = blocks(&state[envelope_range(&state)]);
    assert_eq!((blocks[0][0x141], &blocks[3][..8]), (4, &[2, 0, 4, 0, 1, 0, 3, 3][..]));
}

#[test]
fn set_pri_base_moves_the_priority_bands() {
    let priority = |y: u8| {
        after(&format!("set.pri.base(100); reposition.to(ego, 50, {y}); get.priority(ego, v40);")).var(40)
    };
    assert_eq!([99, 100, 134, 167].map(priority), [4, 5, 10, 14]);
}

#[test]
fn a_menu_label_wraps_at_the_edge_and_submitting_again_selects_the_first_item() {
    let menus = format!(
        r#"set.menu("{}"); set.menu.item("A", c1); set.menu("Wrapping"); set.menu.item("B", c2);"#,
        "x".repeat(34)
    );
    let always = "if (v40 == 1) { v40 = 0; submit.menu(); } menu.input(); if (controller(c1)) { v41++; }";
    let mut player =
        play(stage(&format!("{menus} submit.menu(); set(menu_allowed);"), always).picture_bytes(0, [0xFF]));
    assert!(!player.run(1).shows("ping"), "the first menu's box covers it");
    assert!(player.key(RIGHT).shows("Wrap\nping"));
    assert_eq!(player.set_var(40, 1).key(ESCAPE).key(ENTER).var(41), 1);
}
