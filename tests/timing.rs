//! When cycles run, when a script gives up the frame, and what comfortable timing changes.

mod common;

use agi_libretro::author::GameBuilder;
use agi_libretro::{KeyEvent, Origin};
use common::*;

fn comfortable(game: GameBuilder) -> Player {
    Player::new(build(game), &[])
}

/// Frames until a variable has a value.
fn frames_until(player: &mut Player, var: u8, value: u8) -> usize {
    (1..1000).find(|_| player.run(1).var(var) == value).expect("it never happened")
}

#[test]
fn a_cycle_takes_as_many_twentieths_as_the_delay() {
    for (delay, cycles) in [(1, 20), (2, 10), (4, 5)] {
        let game = stage(&format!("cycle_delay = {delay};"), "v40++;");
        assert_eq!(Player::exact(game.clone()).run(60).var(40), 1 + cycles);
        assert_eq!(comfortable(game).run(60).var(40), 1 + cycles);
    }
}

#[test]
fn fastest_is_a_cycle_a_frame_when_exact_and_forty_a_second_otherwise() {
    assert_eq!(Player::exact(stage("", "v40++;")).run(60).var(40), 60);
    assert_eq!(comfortable(stage("", "v40++;")).run(60).var(40), 40);
}

#[test]
fn a_long_loop_that_ends_by_itself_ends_within_the_frame() {
    let game =
        stage("again: v40 += 1; if (v40 == 0) { v41 += 1; } if (v41 < 255) { goto(again); } v42 = 1;", "");
    assert_eq!(Player::exact(game).run(1).var(42), 1);
}

#[test]
fn the_same_delay_loop_called_twice_is_not_taken_for_waiting() {
    let delay = "v40 = 0; again: v40++; if (v40 < 3) { goto(again); }";
    assert_eq!(
        Player::exact(stage("call(1); call(1); call(1); v42 = 1;", "").logic(1, delay)).run(1).var(42),
        1
    );
}

#[test]
fn loops_wait_for_a_key_the_clock_and_a_sound() {
    let waits = |test: &str| {
        let source = format!("sound(0, f40); again: if (!({test})) {{ goto(again); }} v42 = 1;");
        Player::exact(stage(&source, "").sound(0, "voice 0; c5:30"))
    };
    assert_eq!(frames_until(&mut waits("seconds == 2"), 42, 1), 120);
    assert_eq!(frames_until(&mut waits("f40"), 42, 1), 32);
    let mut player = waits("have.key()");
    assert_eq!(player.run(100).var(42), 0);
    assert_eq!(player.text("x").var(42), 1);
}

#[test]
fn endless_scripts_leave_frames_and_states_working() {
    let bodies = [
        "",
        "random(0, 9, v40);",
        "draw.pic(v0); random(0, 9, v40);",
        "new.room(0);",
        "shake.screen(0);",
        "set(f16); restart.game();",
    ];
    for body in bodies {
        let mut player = Player::exact(stage("", &format!("again: {body} goto(again);")));
        let start = player.run(2).state();
        let end = player.run(60).state();
        player.machine.load_state(&start, Origin::Player).unwrap();
        assert!(start != end && player.run(60).state() == end, "{body}");
    }
}

#[test]
fn the_clock_runs_in_a_box_and_stops_in_a_pause() {
    assert_eq!(Player::exact(stage(r#"print("Hm.");"#, "")).run(180).var(11), 3);
    assert_eq!(Player::exact(stage("pause();", "")).run(180).var(11), 0);
}

fn leaving(text: &str, then: &str) -> GameBuilder {
    let always = format!("v40++; if (v40 == 5) {{ {text} }} {then}");
    stage("", &always).logic(1, "").picture_bytes(1, plain_picture(2))
}

#[test]
fn text_that_a_new_room_or_picture_would_sweep_away_stays_for_two_seconds() {
    let text = r#"display(5, 5, "Meanwhile");"#;
    let box_text = r#"set(leave_window); print("Meanwhile");"#;
    let room = "new.room(1);";
    let picture = "v41 = 1; draw.pic(v41); show.pic();";
    for (text, cycle, change) in [(text, 5, room), (text, 6, room), (box_text, 5, room), (text, 5, picture)] {
        let game = leaving(text, &format!("if (v40 == {cycle}) {{ {change} }}"));
        assert_eq!(frames_until(&mut Player::exact(game.clone()), 40, 8), 8 - usize::from(change == room));
        let mut player = comfortable(game);
        assert!(player.run(120).shows("Meanwhile") && player.var(0) == 0 && player.var(40) == cycle);
        assert!(frames_until(&mut player, 40, 8) < 20);
    }
}

#[test]
fn enter_ends_the_wait_for_reading() {
    let mut player = comfortable(leaving(r#"display(5, 5, "Meanwhile"); new.room(1);"#, ""));
    assert_eq!(player.run(20).key(ENTER).var(0), 1);
}

#[test]
fn nothing_waits_for_old_text_the_top_row_the_same_room_or_text_that_stays() {
    let cases = [
        (r#"display(5, 5, "Old");"#, "if (v40 == 7) { new.room(1); }"),
        (r#"display(0, 5, "12:00"); new.room(1);"#, ""),
        (r#"display(5, 5, "Voodoo Girl"); new.room(0);"#, ""),
        (r#"display(5, 5, "Same"); draw.pic(v0);"#, ""),
        (r#"display(5, 5, "Fuel: %v40"); new.room(1);"#, ""),
        (r#"display(23, 5, "Caption"); v41 = 1; draw.pic(v41);"#, ""),
        ("", r#"display(5, 5, "Always"); if (v40 == 5) { new.room(1); }"#),
    ];
    for (text, then) in cases {
        assert!(frames_until(&mut comfortable(leaving(text, then)), 40, 9) < 20, "{text} {then}");
    }
}

#[test]
fn a_game_that_starts_by_setting_15_for_loudest_is_heard() {
    let loudness =
        |mut player: Player| player.run(5).machine.samples().iter().map(|sample| sample.abs()).max().unwrap();
    let game = |before: &str, after: &str| {
        stage(&format!("{before} sound(0, f40); {after}"), "").sound(0, "voice 0; attenuation 0; c5:60")
    };
    let full = loudness(comfortable(game("", "")));
    assert!(full > 4000);
    assert_eq!(loudness(comfortable(game("attenuation = 15;", ""))), full);
    assert_eq!(loudness(comfortable(game("attenuation = 15;", "attenuation = 0;"))), full);
    assert!((1..full).contains(&loudness(comfortable(game("attenuation = 15;", "attenuation -= 5;")))));
    assert_eq!(loudness(comfortable(game("", "attenuation = 15;"))), 0, "muting later still mutes");
    assert_eq!(loudness(Player::exact(game("attenuation = 15;", ""))), 0);
}

#[test]
fn two_lines_typed_within_one_cycle_both_arrive_unless_timing_is_exact() {
    let game = stage(
        "accept.input(); cycle_delay = 4;",
        r#"if (said("one")) { v40++; } if (said("two")) { v41++; }"#,
    )
    .words("one; two");
    for (mut player, heard) in [(comfortable(game.clone()), [1, 1]), (Player::exact(game), [0, 1])] {
        player.run(1).input.keys.extend("one\rtwo\r".bytes().map(|code| KeyEvent::new(code.into(), true)));
        assert_eq!([40, 41].map(|var| player.run(30).var(var)), heard);
    }
}

#[test]
fn a_seed_gives_sierras_sequence_and_without_one_keys_stir_it() {
    let game = || {
        build(stage(
            "",
            "if (key_pressed > 0) { random(0, 255, v40); random(0, 255, v41); random(10, 12, v42); }",
        ))
    };
    let draws = |options: &[(&str, &str)], wait| {
        let mut player = Player::new(game(), options);
        player.run(wait).text("a").run(1);
        [40, 41, 42].map(|var| player.var(var))
    };
    // From 1, the state goes 0x7C4E, 0x2B77 and 0xB6CC.
    assert_eq!(
        [5, 50].map(|wait| draws(&[("agi_random_seed", "1")], wait)),
        [[0x32, 0x5C, 10 + 0x7A % 3]; 2]
    );
    assert_ne!(draws(&[], 5), draws(&[], 50));
}
