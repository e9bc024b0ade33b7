//! Each kind of thing that a player may have to do.

use crate::{TO_THE_LEFT, TO_THE_RIGHT, rooms, start, world};

pub const KEY_IN_CORNER: &str = r#"
    if (said("get", "key")) {
        if (posn(o0, 120, 140, 140, 160) && !isset(f50)) { set(f50); get(i1); v3 += 5; print("Taken."); }
        else { print("Not from here."); }
    }
"#;
/// Once f60 is set.
const REWARD: &str = "if (isset(f60) && !isset(f50)) { set(f50); v3 += 5; }";

fn is_solved(code: &str, words: &str) {
    let mut player = rooms(&[&format!("{code} {REWARD}")]);
    let told = player.told();
    assert!(told.contains(words), "{told}");
    assert_eq!(player.score(), 5, "{told}");
}

#[test]
fn a_hint_tells_whether_then_which_thing_then_the_command_and_its_place() {
    let mut player = rooms(&[KEY_IN_CORNER]);
    let steps = player.follow_hint().unwrap().steps;
    let command = "Stand at the mark, at the lower right, and type \"get key\".";
    assert_eq!(steps, ["There is something to do here.", "Think about \"key\".", command]);
    assert_eq!(player.score(), 5);
    assert_eq!(player.told(), "nothing");
}

#[test]
fn the_thing_is_named_even_where_the_dictionary_holds_the_whole_command() {
    is_solved(r#"if (said("knock on gate")) { set(f60); }"#, r#"Think about "gate". Type "knock on gate"."#);
    is_solved(r#"if (said("lie down")) { set(f60); }"#, r#"names no thing. Type "lie down"."#);
}

#[test]
fn a_hint_leads_to_another_room_even_one_that_has_been_seen() {
    let mut player = rooms(&[&format!("{TO_THE_RIGHT} {KEY_IN_CORNER}"), TO_THE_LEFT]);
    player.key(crate::common::RIGHT).run(700);
    assert_eq!(player.var(0), 2);
    let steps = player.follow_hint().unwrap().steps;
    assert_eq!(steps[..3], ["There is something to do in another room.", "Go left.", "Think about \"key\"."]);
    assert_eq!(player.score(), 5);
}

#[test]
fn an_item_a_lasting_change_and_an_unseen_room_are_progress_without_points() {
    assert!(rooms(&[r#"if (said("get", "key")) { get(i1); }"#]).told().contains("get key"));
    let lever = r#"if (said("pull", "lever")) { set(f60); } if (isset(f60) && isset(f61)) { new.room(2); }"#;
    assert!(rooms(&[lever]).told().contains("pull lever"));
    assert_eq!(rooms(&[TO_THE_RIGHT, TO_THE_LEFT]).told(), "The way on leads to another room. Go right.");
}

#[test]
fn a_count_that_decides_nothing_is_no_progress() {
    let swearing =
        r#"if (said("swear")) { v60++; set(f60); if (v60 > 2 && isset(f60)) { print("Stop that."); } }"#;
    assert_eq!(rooms(&[swearing]).told(), "nothing");
}

#[test]
fn a_command_that_works_the_third_time_is_given_three_times() {
    let told = "Type \"prime pump\". Then type \"prime pump\". Then type \"prime pump\".";
    is_solved(r#"if (said("prime", "pump")) { v60++; } if (v60 == 3) { set(f60); }"#, told);
}

#[test]
fn a_password_and_a_number_are_answered() {
    let password = r#"
        if (said("open", "safe")) {
            set.string(s2, "swordfish"); get.string(s1, "Word? ", 22, 0, 20);
            if (compare.strings(s1, s2)) { set(f60); }
        }"#;
    is_solved(password, "answer \"swordfish\"");
    is_solved(
        r#"if (said("dial")) { get.num("Number? ", v60); if (v60 == 173) { set(f60); } }"#,
        "answer \"173\"",
    );
}

#[test]
fn a_key_a_place_and_a_wait_are_found() {
    is_solved("if (controller(c1)) { set(f60); }", "Press F6.");
    is_solved("if (posn(o0, 10, 50, 14, 52)) { set(f60); }", "Walk to the mark, at the upper left.");
    is_solved("if (v60 < 250) { v60++; } if (v60 == 200) { set(f60); }", "Wait until");
}

#[test]
fn a_distance_from_something_that_moves_is_closed() {
    let horse = r#"
        if (isset(f5)) { animate.obj(o1); set.view(o1, 0); position(o1, 10, 150); draw(o1); wander(o1); }
        if (said("get", "horse")) { distance(o0, o1, v60); if (v60 < 15) { set(f60); } }"#;
    is_solved(horse, "type \"get horse\"");
}

#[test]
fn a_command_that_needs_a_run_up_is_given_on_the_move() {
    let leap = r#"if (said("jump") && posn(o0, 100, 90, 120, 120) && v6 == 3) { set(f60); }"#;
    is_solved(leap, "Walk right at the mark, at the right, and type \"jump\" as you go.");
}

/// The search's copies draw sprites only where logic can tell.
#[test]
fn what_depends_on_sprites_being_drawn_is_foreseen() {
    let hiding = r#"
        if (said("sing") && posn(o0, 120, 140, 140, 160)) { set(f61); }
        if (isset(f61) && isset(f1)) { set(f60); }"#;
    let hedge = "color 2; fill 0,0; priority 15; rect 110,110 159,167";
    // Ego's sprite covers the pond, so that a thing of the land may be put there.
    let placing = r#"
        if (said("sing")) {
            animate.obj(o1); set.view(o1, 0); ignore.objs(o1); object.on.land(o1); position(o1, 80, 90); draw(o1);
            get.posn(o1, v61, v62); erase(o1); set(f61);
        }
        if (isset(f61) && v61 == 80 && v62 == 90) { set(f60); }"#;
    let pond = "color 2; fill 0,0; color 1; priority 3; rect 70,85 100,95";
    for (code, picture) in [(hiding, hedge), (placing, pond)] {
        let mut player = start(world(&[&format!("{code} {REWARD}")], "").picture(1, picture), &[]);
        let told = player.told();
        assert!(told.contains("\"sing\"") && !told.contains("Then"), "{told}");
        assert_eq!(player.score(), 5, "{told}");
    }
}

#[test]
fn a_scene_is_sat_through_and_its_boxes_are_closed() {
    let scene = r#"
        if (said("sing")) { prevent.input(); program.control(); move.obj(o0, 10, 100, 1, f61); }
        if (isset(f61)) {
            reset(f61); print("Applause."); print("More applause.");
            again: if (!have.key()) { goto(again); }
            accept.input(); set(f60);
        }"#;
    is_solved(scene, "Type \"sing\".");
}

#[test]
fn the_way_to_a_place_goes_round_a_death() {
    let pit = "if (posn(o0, 100, 60, 110, 160)) { new.room(9); }";
    let mut player = rooms(&[&format!("{pit} {KEY_IN_CORNER}")]);
    player.told();
    assert_eq!((player.var(0), player.score()), (1, 5));
}

#[test]
fn what_a_route_does_not_need_is_not_told() {
    let knobs = r#"
        if (said("pull", "lever")) { set(f61); } if (said("prime", "pump")) { set(f62); }
        if (isset(f61) && isset(f63)) { new.room(9); }"#;
    let far = format!("{TO_THE_LEFT} if (isset(f62) && said(\"sing\")) {{ set(f60); }} {REWARD}");
    let told = rooms(&[&format!("{knobs} {TO_THE_RIGHT}"), &far]).told();
    assert!(told.ends_with("Type \"prime pump\". Then go right. Then type \"sing\"."), "{told}");
    assert!(!told.contains("lever"), "{told}");
}

#[test]
fn hints_work_under_exact_timing_on_each_display_and_with_held_keys() {
    let room = format!("hold.key(); {KEY_IN_CORNER}");
    for option in [("agi_timing", "exact"), ("agi_display", "cga"), ("agi_display", "hercules")] {
        let mut player = start(world(&[&room], ""), &[option]);
        player.text("loo").told();
        assert_eq!(player.score(), 5, "{option:?}");
    }
}
