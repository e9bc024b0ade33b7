//! Each difference between interpreter versions, checked on all ten. Those of sound are in `src/agi/sound`.

mod common;

use agi_libretro::author::GameBuilder;
use agi_libretro::{KeyEvent, NoticeKind, Version};
use common::*;

/// Asserts that `shows` holds from one version to another, and in no other.
fn holds_for(first: &str, last: &str, game: GameBuilder, shows: impl Fn(&mut Player) -> bool) {
    let range = Version::of_build(first).unwrap()..=Version::of_build(last).unwrap();
    for version in Version::ALL {
        let mut player = Player::version(game.clone(), version.name());
        assert_eq!(shows(player.run(1)), range.contains(&version), "under {}", version.name());
    }
}

const NEWEST: &str = "3.002.149";
const MENU: &str = r#"set.menu("File"); set.menu.item("Open", c1); submit.menu(); set(menu_allowed);"#;

#[test]
fn quit_takes_no_operand_and_asks_nothing_before_2_272() {
    holds_for("2.089", "2.230", stage("quit(0);", ""), |player| !player.heard(NoticeKind::Quit).is_empty());
}

#[test]
fn hide_mouse_takes_an_operand_only_in_3_002_086() {
    holds_for(
        "3.002.086",
        "3.002.086",
        stage("#bytes 0xB0 0x01\n#bytes 0x01 0x28 0x7F 0x7F 0x7F", ""),
        |player| player.var(40) == 1,
    );
}

#[test]
fn pens_draw_nothing_then_points_then_shapes() {
    let pens = |pen: u8, x: u8| stage("", "").picture_bytes(0, [0xF0, 4, 0xF9, pen, 0xFA, x, 20, 0xFF]);
    holds_for("2.411", NEWEST, pens(0x12, 20), |player| player.colour(40, 20) == 4);
    holds_for("2.440", NEWEST, pens(0x12, 20), |player| player.colour(42, 22) == 4);
    holds_for("2.440", "2.936", pens(0x01, 20), |player| player.colour(40, 19) == 4);
    holds_for("2.440", "2.936", pens(0x12, 159), |player| player.colour(0, 21) == 4);
}

#[test]
fn views_with_more_than_four_loops_turn_from_2_936_and_later_need_a_flag() {
    let game = |setup: &str| stage(setup, "ego_direction = 7; current.loop(ego, v40);").view(0, loops(5));
    holds_for("2.936", "3.002.086", game(""), |player| player.run(2).var(40) == 1);
    holds_for("2.936", NEWEST, game("set(f20);"), |player| player.run(2).var(40) == 1);
}

#[test]
fn early_objects_turn_without_waiting_for_their_step() {
    let game = stage("v41 = 9; step.time(ego, v41);", "ego_direction = 7; current.loop(ego, v40);");
    holds_for("2.089", "2.272", game, |player| player.run(2).var(40) == 1);
}

#[test]
fn only_2_230_packs_mirroring_into_the_loops_header() {
    let view = [1, 1, 2, 0, 0, 9, 0, 9, 0, 0xC1, 3, 0, 2, 1, 0, 0x41, 0x21, 0];
    let game = stage("set.loop(ego, 1); last.cel(ego, v40);", "").view_bytes(0, view);
    holds_for("2.230", "2.230", game, |player| {
        player.var(40) == 0 && (player.colour(100, 100), player.colour(102, 100)) == (2, 4)
    });
}

#[test]
fn said_has_no_rest_of_line_in_2_089() {
    let game = stage(r#"set.string(s1, "get red key"); parse(s1); if (said("get", "rol")) { v40 = 1; }"#, "");
    holds_for("2.230", NEWEST, game.words("get; red; key"), |player| player.var(40) == 1);
}

#[test]
fn parse_takes_six_strings_before_2_411() {
    let game = stage(r#"set.string(s6, "get"); parse(s6); if (said("get")) { v40 = 1; }"#, "");
    holds_for("2.411", NEWEST, game.words("get"), |player| player.var(40) == 1);
}

#[test]
fn only_3_002_149_maps_more_than_39_keys() {
    let maps: String = (1..=40).map(|key| format!("set.key({}, 0, c{key});", 57 + key)).collect();
    holds_for(NEWEST, NEWEST, stage(&maps, "if (controller(c40)) { v40 = 1; }"), |player| {
        player.text("a").var(40) == 1
    });
}

#[test]
fn menus_exist_from_2_411() {
    holds_for("2.411", NEWEST, stage(&format!("{MENU} menu.input();"), ""), |player| {
        player.run(1).shows("Open")
    });
}

#[test]
fn version_3_can_keep_the_menu_shut_and_opens_it_once_allowed() {
    let game = stage(&format!("{MENU} allow.menu(0); menu.input();"), "if (v40 == 1) { allow.menu(1); }");
    holds_for("3.002.086", NEWEST, game, |player| {
        !player.run(3).shows("Open") && player.set_var(40, 1).run(2).shows("Open")
    });
}

#[test]
fn the_inventory_selects_from_2_411() {
    let game = stage("get(i1); set(inventory_selects); status();", "").items("?; Key");
    holds_for("2.411", NEWEST, game, |player| player.key(ENTER).var(25) == 1);
}

#[test]
fn still_objects_are_drawn_by_number_in_2_089() {
    let other =
        "animate.obj(o1); set.view(o1, 0); set.loop(o1, 1); ignore.objs(o1); position(o1, 50, 98); draw(o1);";
    let game = stage(&format!("{other} stop.update(ego); stop.update(o1); show.pic();"), "");
    holds_for("2.089", "2.089", game, |player| player.colour(100, 97) == 2);
}

#[test]
fn position_takes_a_drawn_object_from_its_old_place_only_in_2_089() {
    holds_for("2.089", "2.089", stage("position(ego, 90, 100);", ""), |player| player.colour(100, 100) == 0);
}

#[test]
fn stop_motion_leaves_a_move_running_before_2_272() {
    let game = stage("move.obj(ego, 55, 100, 1, f40); stop.motion(ego);", "");
    holds_for("2.089", "2.230", game, |player| player.run(10).flag(40));
}

#[test]
fn move_obj_aims_at_once_from_2_411() {
    holds_for("2.411", NEWEST, stage("move.obj(ego, 50, 100, 1, f40);", ""), |player| player.flag(40));
}

#[test]
fn distance_wraps_before_2_411() {
    let other = "animate.obj(o1); set.view(o1, 0); position(o1, 150, 167); draw(o1); position(ego, 0, 17);";
    let game = stage(&format!("{other} distance(ego, o1, v40);"), "");
    holds_for("2.089", "2.272", game.clone(), |player| player.var(40) == 44);
    holds_for("2.411", NEWEST, game, |player| player.var(40) == 254);
}

#[test]
fn landing_on_column_0_touches_the_edge_only_in_3_002_086() {
    holds_for("3.002.086", "3.002.086", stage("position(ego, 1, 100); ego_direction = 7;", ""), |player| {
        player.var(2) == 4
    });
}

#[test]
fn show_pic_clears_the_box_flag_from_2_411() {
    holds_for("2.411", NEWEST, stage("set(leave_window); show.pic();", ""), |player| !player.flag(15));
}

#[test]
fn restart_always_asks_in_2_411() {
    let game = stage("if (!restarted) { set(restart_unprompted); restart.game(); }", "");
    holds_for("2.411", "2.411", game, |player| player.shows("Press ENTER to restart"));
}

#[test]
fn a_cancelled_restart_leaves_a_hidden_cursor_hidden_in_version_3() {
    let game = stage(r#"set.cursor.char("_"); restart.game();"#, "");
    holds_for("3.002.086", NEWEST, game, |player| !player.key(ESCAPE).shows("_"));
}

fn stops_on_release(player: &mut Player) -> bool {
    player.input.keys.push(KeyEvent::new(RIGHT, true));
    assert_eq!(player.run(3).var(6), 3);
    player.input.keys.push(KeyEvent::new(RIGHT, false));
    player.run(1).var(6) == 0
}

#[test]
fn hold_key_stops_ego_on_release_until_release_key() {
    holds_for("2.089", NEWEST, stage("hold.key();", ""), stops_on_release);
    holds_for("2.089", NEWEST, stage("hold.key(); release.key();", ""), |player| !stops_on_release(player));
}

#[test]
fn hold_key_counts_and_wraps_before_3_002_102() {
    holds_for(
        "3.002.102",
        NEWEST,
        stage("again: hold.key(); v40 += 1; if (v40 != 0) { goto(again); }", ""),
        stops_on_release,
    );
}

#[test]
fn open_dialogue_widens_the_input_line_except_in_3_002_149() {
    let game =
        stage(&format!(r#"set.string(prompt, "{}"); accept.input(); open.dialogue();"#, ">".repeat(38)), "");
    holds_for("2.089", "3.002.102", game, |player| player.text("abcdef").shows("cdef"));
}

#[test]
fn show_mem_counts_logic_0_from_2_917() {
    holds_for("2.917", NEWEST, stage("show.mem();", ""), |player| player.shows("rm.0, etc.:"));
}

#[test]
fn each_version_names_itself_and_writes_its_own_blocks() {
    let first_blocks = [0x3DB, 0x3DB, 0x3DB, 0x5DF, 0x5DF, 0x5E1, 0x5E1, 0x5E1, 0x5E4, 0x404];
    for (version, first_block) in Version::ALL.into_iter().zip(first_blocks) {
        let game =
            stage(r#"set.horizon(77); set.string(s1, "mark"); configure.screen(0, 22, 24); version();"#, "");
        let mut player = Player::version(game.items("Key"), version.name());
        assert!(player.run(1).shows(&format!("Version {}", version.name())));
        let state = player.state();
        let blocks = blocks(&state[envelope_range(&state)]);
        let oldest = version == Version::V2_089;
        let early = version <= Version::V2_272;
        let v3 = version >= Version::V3_086;
        assert_eq!((blocks.len(), blocks[0].len()), (if oldest { 4 } else { 5 }, first_block));
        assert_eq!(blocks[1].len(), 43 * if oldest { 16 } else { 17 });
        assert_eq!(blocks[2].ends_with(b"Key\0"), !v3, "version 3 hides the items");
        let horizon = if early { 0x12D } else { 0x12B };
        let strings = if early { 0x1E7 } else { 0x20B };
        let input_row = match version {
            Version::V3_149 => 0x3F3,
            _ if early => 0x3CF,
            _ => 0x5D3,
        };
        assert_eq!(
            (blocks[0][horizon], &blocks[0][strings + 40..][..5], blocks[0][input_row]),
            (77, &b"mark\0"[..], 22)
        );
    }
}

#[test]
fn builds_without_a_row_take_their_familys() {
    let builds = [
        ("2.425", "2.440"),
        ("2.439", "2.440"),
        ("2.903", "2.917"),
        ("2.915", "2.917"),
        ("3.002.098", "3.002.102"),
        ("3.002.107", "3.002.102"),
    ];
    for (build, family) in builds {
        assert_eq!(Version::of_build(build).map(Version::name), Some(family));
    }
    assert!(["", "2", "1.000", "2.9", "4.000.000"].iter().all(|build| Version::of_build(build).is_none()));
}

#[test]
fn the_versions_text_lies_past_the_strings_where_flag_quest_looks_for_it() {
    let game = || stage(r#"display(1, 0, "<%s55|%s56|%s57>");"#, "");
    holds_for("2.411", "2.411", game(), |player| player.shows("<ersion 2.411||>"));
    holds_for("2.440", "2.440", game(), |player| player.shows("<ersion 2.440||>"));
    holds_for("2.917", "2.917", game(), |player| player.shows("<|.917|>"));
    holds_for("2.936", "2.936", game(), |player| player.shows("<|ersion 2.936|>"));
    let compares = stage(r#"set.string(s1, ".917"); if (compare.strings(s1, s56)) { v40 = 1; }"#, "");
    holds_for("2.917", "2.917", compares, |player| player.var(40) == 1);
}

#[test]
fn the_versions_text_is_that_of_the_games_own_build_until_the_game_writes_over_it() {
    let game = stage(r#"display(1, 0, "<%s56>"); set.string(s56, "mine"); display(2, 0, "<%s56>");"#, "");
    let game = game.file("AGIDATA.OVL", "Version 2.915");
    holds_for("2.917", "2.917", game.clone(), |player| player.shows("<.915>"));
    holds_for("2.089", NEWEST, game, |player| player.shows("<mine>"));
}
