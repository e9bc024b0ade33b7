//! Faults in real games that crashed the original or lean on its accidents. Each test names a game
//! that needs it, where one is known. Those of damaged files are in the loading tests.

mod common;

use agi_libretro::author::GameBuilder;
use agi_libretro::{NoticeKind, Origin};
use common::*;

/// Plays some frames, in which the game must not stop.
fn survives(game: GameBuilder) -> Player {
    let mut player = Player::exact(game);
    assert_eq!(player.run(3).heard(NoticeKind::Fault), [""; 0]);
    player
}

fn comfortable(game: GameBuilder) -> Player {
    Player::new(build(game), &[])
}

#[test]
fn a_loop_set_before_its_view_is_remembered_as_in_kings_quest_1() {
    let game =
        stage("set.loop(ego, 5); v40 = 0;", "if (v40 == 1) { set.view(ego, 1); } current.loop(ego, v41);");
    let mut player = survives(game.view(1, loops(6)));
    assert_eq!(player.colour(100, 100), 4, "the last loop shows meanwhile");
    assert_eq!((player.set_var(40, 1).run(1).var(41), player.colour(100, 100)), (5, 6));
}

#[test]
fn a_cel_past_the_last_is_the_last_as_in_kings_quest_3() {
    let game = stage("set.cel(ego, 9); current.cel(ego, v40);", "").view(0, "1 2 3");
    assert_eq!(survives(game).var(40), 2);
}

#[test]
fn a_loop_with_no_cels_is_not_chosen_as_in_kings_quest_1() {
    let view = [1, 1, 2, 0, 0, 10, 0, 9, 0, 0, 1, 3, 0, 1, 1, 0, 0x41, 0];
    let mut player = survives(stage("set.loop(ego, 1); current.loop(ego, v40);", "").view_bytes(0, view));
    assert_eq!((player.var(40), player.colour(100, 100)), (0, 4));
}

#[test]
fn a_view_that_was_never_loaded_is_loaded_as_in_larry() {
    let mut player = survives(stage("set.view(ego, 1);", "").view(1, "box 4 4 9"));
    assert_eq!(player.colour(100, 100), 9);
    let state = player.state();
    assert!(
        blocks(&state[envelope_range(&state)])[3].chunks(2).any(|pair| pair == [1, 1]),
        "a restore loads it too"
    );
}

#[test]
fn a_discarded_view_is_still_drawn() {
    assert_eq!(survives(stage("discard.view(0); ego_direction = 3;", "")).colour(2 * 56, 100), 1);
}

#[test]
fn objects_past_the_table_work_and_are_saved() {
    let object = "animate.obj(o255); set.view(o255, 0); position(o255, 10, 50); draw(o255);";
    let mut player =
        survives(stage(object, "if (v40 == 1) { v40 = 0; save.game(); erase(o255); restore.game(); }"));
    player.set_var(40, 1).run(1).key(ENTER).key(ENTER);
    assert_eq!(player.key(ESCAPE).colour(20, 50), 0);
    player.set_var(40, 1).run(1).key(ESCAPE);
    assert_eq!(player.key(ENTER).colour(20, 50), 1);
}

#[test]
fn items_past_the_table_read_zero_and_ignore_writes() {
    let game = stage("get(i200); v40 = 200; v41 = 9; get.room.v(v40, v41); if (has(i200)) { v42 = 1; }", "");
    let mut player = survives(game.items("Key"));
    assert_eq!((player.var(41), player.var(42), player.item_room(200)), (0, 0, 0));
}

#[test]
fn division_by_zero_and_an_empty_random_range_leave_the_variable() {
    assert_eq!(survives(stage("v40 = 7; v40 /= 0; v40 /= v41; random(5, 4, v40);", "")).var(40), 7);
}

#[test]
fn a_missing_message_is_empty() {
    let player = survives(stage(r#"display(1, 0, m9); display(2, 0, "a%m77b%g0c");"#, ""));
    assert_eq!(player.machine.screen_text().trim(), "abc");
}

#[test]
fn a_missing_sound_sets_its_flag() {
    let mut player = survives(stage("load.sound(9); sound(9, f40);", ""));
    assert!(player.flag(40) && player.heard(NoticeKind::Log)[0].contains("sound 9"));
}

#[test]
fn an_object_with_nowhere_to_stand_stays() {
    let mut player =
        survives(stage("object.on.water(ego); reposition.to(ego, 200, 60); get.posn(ego, v40, v41);", ""));
    assert_eq!((player.var(40), player.var(41)), (156, 60));
}

#[test]
fn a_picture_without_an_end_stops_at_its_last_byte() {
    assert_eq!(survives(stage("", "").picture_bytes(0, [0xF0, 2, 0xF8, 0, 0, 5])).colour(300, 5), 2);
}

#[test]
fn sprites_and_their_refreshes_are_clipped_as_in_mother_goose() {
    let game = |x, y| {
        stage(&format!("position(ego, {x}, {y}); stop.update(ego); force.update(ego); show.pic();"), "")
    };
    let player = survives(game(158, 2));
    assert_eq!((player.colour(319, 0), player.colour(0, 1)), (1, 0));
    let player = survives(game(20, 170));
    assert_eq!((player.colour(40, 167), player.colour(40, 168)), (1, 0));
    survives(game(255, 255));
}

#[test]
fn a_maze_fills_without_recursion_as_in_the_lost_chapter() {
    let walls = (0..83).flat_map(|row| [0xF6, row % 2, 2 * row + 1, 158 + row % 2, 2 * row + 1]);
    let picture: Vec<_> = [0xF0, 0].into_iter().chain(walls).chain([0xF0, 3, 0xF8, 0, 0, 0xFF]).collect();
    assert_eq!(survives(stage("", "").picture_bytes(0, picture)).colour(200, 167), 3);
}

#[test]
fn zeroing_the_seconds_starts_a_whole_second_as_in_mother_goose() {
    let frames_to_next_second = |mut player: Player| {
        player.run(40).set_var(40, 1);
        (1..).find(|_| player.run(1).var(11) == 1).unwrap()
    };
    let game = stage("", "if (v40 == 1) { v40 = 0; seconds = 0; }");
    assert!((58..=62).contains(&frames_to_next_second(comfortable(game.clone()))));
    assert_eq!(frames_to_next_second(Player::exact(game)), 20);
}

#[test]
fn memory_stays_plentiful_and_the_speed_test_is_answered_as_in_gold_rush() {
    let source =
        |id: &str| format!(r#"if (room == 0) {{ set.game.id("{id}"); free_memory = 0; new.room(1); }}"#);
    let game = |id| GameBuilder::new().logic(0, source(id)).logic(1, "").v3(id);
    let after_start = |mut player: Player| [8, 165, 167].map(|var| player.run(1).var(var));
    assert_eq!(after_start(comfortable(game("GR"))), [180, 20, 40]);
    assert_eq!(after_start(comfortable(game("MH"))), [180, 0, 0]);
    assert_eq!(after_start(Player::exact(game("GR"))), [180, 0, 0]);
}

#[test]
fn a_logic_without_a_return_ends_at_its_end_as_in_the_christmas_card() {
    assert_eq!(survives(stage("", "call(1); v41++;").logic_bytes(1, [2, 0, 1, 40, 9, 9, 9])).var(41), 3);
}

#[test]
fn a_menu_that_was_never_built_does_not_open_as_in_donald_duck() {
    assert_eq!(survives(stage("set(menu_allowed);", "menu.input(); v40++;")).var(40), 3);
}

#[test]
fn text_over_the_status_line_stays_until_the_score_changes_as_in_kings_quest_3() {
    let mut player = survives(stage(
        r#"configure.screen(1, 22, 0); status.line.on(); display(0, 20, "0:00:01");"#,
        "score = v40;",
    ));
    assert!(player.shows("0:00:01"));
    assert!(!player.set_var(40, 1).run(1).shows("0:00:01") && player.shows("Score:1"));
}

#[test]
fn the_previous_room_is_whatever_v0_held_as_in_kings_quest_2() {
    assert_eq!(survives(stage("room = 77; new.room(1);", "").logic(1, "")).var(1), 77);
}

#[test]
fn reposition_takes_signed_distances_as_in_space_quest_1() {
    let mut player = survives(stage(
        "v40 = -10; v41 = -120; ignore.horizon(ego); reposition(ego, v40, v41); get.posn(ego, v42, v43);",
        "",
    ));
    assert!((35..=45).contains(&player.var(42)) && player.var(43) == 5);
}

#[test]
fn words_filed_among_digits_are_found_as_in_space_quest_0() {
    let entry = |text: &str, group: u8| {
        let mut bytes: Vec<_> = [0].into_iter().chain(text.bytes().map(|byte| byte ^ 0x7F)).collect();
        *bytes.last_mut().unwrap() |= 0x80;
        [bytes, vec![0, group]].concat()
    };
    let words = [vec![0, 52], vec![0; 50], entry("1st", 5), entry("apple", 6), vec![0]].concat();
    let game =
        stage("accept.input();", "if (said(6)) { v40++; } if (said(5)) { v41++; }").file("WORDS.TOK", words);
    assert_eq!(survives(game.clone()).command("apple").var(40), 1);
    assert_eq!(survives(game.clone()).command("1st").var(41), 0, "the original cannot look it up");
    assert_eq!(comfortable(game).run(1).command("1st").var(41), 1);
}

#[test]
fn a_restore_inside_calls_abandons_them_all_as_in_sergueis_destiny() {
    let game = stage("save.game();", "if (restored) { v42++; } if (v40 == 1) { call(1); v41++; }");
    let mut player = Player::exact(game.logic(1, "call(2); v41++;").logic(2, "restore.game(); v41++;"));
    player.run(1).key(ENTER).key(ENTER).set_var(40, 1).run(1).key(ENTER).run(3);
    assert_eq!([40, 41, 42].map(|var| player.var(var)), [0, 0, 1]);
}

#[test]
fn objects_can_be_drawn_before_any_picture_as_in_nicks_quest() {
    let source = "if (new_room) { animate.obj(ego); set.view(ego, 0); position(ego, 50, 100); draw(ego); get.posn(ego, v40, v41); }";
    let mut player = survives(stage("", "").logic(0, source));
    assert_eq!((player.var(40), player.var(41), player.flag(1)), (50, 100, false));
}

#[test]
fn reversed_and_overlong_clears_stay_on_the_screen_as_in_residence_44_and_agent_06() {
    let cleared = |rows: &str| {
        let player = survives(stage(&format!("clear.lines({rows}, 15);"), ""));
        (0..25).filter(|row| player.colour(0, row * 8) == 15).collect::<Vec<_>>()
    };
    assert_eq!(cleared("24, 0"), [24]);
    assert_eq!(cleared("22, 150"), [22, 23, 24]);
}

#[test]
fn a_carried_question_mark_is_hidden_as_in_beyond_the_titanic_2() {
    let game = stage("status();", "").items("? = carried; Key = carried");
    assert!(Player::exact(game.clone()).run(1).shows("?"));
    let mut player = comfortable(game);
    assert!(player.run(1).shows("Key") && !player.shows("?"));
}

#[test]
fn a_full_replay_log_grows_so_that_saves_still_restore() {
    let additions: String = (0..40).map(|x| format!("add.to.pic(0, 1, 0, {}, 20, 15, 4);", 4 * x)).collect();
    let mut player = Player::exact(stage(
        &format!("{additions} save.game(); draw.pic(v0); show.pic(); restore.game();"),
        "",
    ));
    assert_eq!(player.run(1).key(ENTER).key(ENTER).colour(318, 20), 0);
    assert_eq!(player.key(ENTER).colour(318, 20), 2);
}

#[test]
fn a_message_too_long_for_the_original_is_shown_in_a_wider_box() {
    let mut player = Player::exact(stage(&format!(r#"print("{}last");"#, "word ".repeat(125)), ""));
    assert!(player.run(1).shows("last"));
}

#[test]
fn a_message_that_includes_itself_ends() {
    let game = stage("#message 1 \"%m1%m1\"\n#message 2 \"a%m2\"\ndisplay(1, 0, m1); display(2, 0, m2);", "");
    assert_eq!(survives(game).machine.screen_text().trim(), "a".repeat(21));
}

#[test]
fn a_missing_resource_names_itself_and_offers_to_restore_or_restart() {
    let game = stage(
        "if (!restarted) { save.game(); }",
        "v41++; if (v40 == 1) { v42 = 9; load.pic(v42); v43 = 1; }",
    );
    let mut player = Player::exact(game);
    player.run(1).key(ENTER).key(ENTER).set_var(40, 1).run(5);
    assert_eq!(player.heard(NoticeKind::Fault), ["The game cannot go on: picture 9 is not in this game."]);
    assert!(player.shows("picture 9") && player.var(43) == 0);
    let stopped = player.state();
    assert!(player.key(ENTER).key(ESCAPE).shows("picture 9"), "a cancelled restore comes back to the fault");
    assert_eq!(player.key(ENTER).key(ENTER).var(41), 2);
    player.machine.load_state(&stopped, Origin::Player).unwrap();
    assert_eq!(player.key(ESCAPE).run(8).var(41), 10);
}

#[test]
fn bad_bytecode_and_endless_recursion_stop_the_game_with_a_message() {
    for (source, cause) in
        [("#bytes 0xE0", "logic 1 holds a bad instruction"), ("call(1);", "calls to logic 1 nest too deeply")]
    {
        let mut player = Player::exact(stage("call(1);", "").logic(1, source));
        assert!(player.run(1).heard(NoticeKind::Fault)[0].contains(cause) && player.shows("ESC to restart"));
    }
}

#[test]
fn a_close_up_that_the_game_never_had_does_not_end_it() {
    let mut player = comfortable(stage("show.obj(220); v40 = 1;", ""));
    assert!(player.run(1).heard(NoticeKind::Message)[0].contains("view 220"));
    assert_eq!(player.key(ENTER).var(40), 1);
}

#[test]
fn a_string_past_the_table_can_be_read_back_as_in_country_of_origin() {
    assert!(survives(stage(r#"set.string(s66, "glad"); display(1, 0, "<%s66%s67>");"#, "")).shows("<glad>"));
}
