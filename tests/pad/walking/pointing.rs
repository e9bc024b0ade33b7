//! Walking to a click or a touch.

use agi_libretro::{Buttons, Origin};

use super::grounds::{TRIGGERED, WET, grounds, grounds_game, patch};
use crate::start;

const POCKET: &str = "priority 0; line 60,80 100,80 100,120 60,120";
/// A wall across the room at row 80.
const BACK_WALL: &str = "priority 0; line 0,80 159,80;";
/// The same with a doorway, whose trigger lies a little way in.
const DOORWAY: &str = "priority 0; line 0,80 30,80 30,74 44,74 44,80 159,80; priority 2; line 31,77 43,77";
const LEAVE_BY_EDGE: &str = "if (v2 > 0) { v62 = v2; new.room(2); }";

fn guard(x: u8, y: u8) -> String {
    format!("animate.obj(o1); set.view(o1, 0); position(o1, {x}, {y}); draw(o1);")
}

#[test]
fn ego_finds_a_way_out_of_a_pocket() {
    assert_eq!(grounds(POCKET, "", "").walk_to(130, 100).ego(), (127, 100));
}

#[test]
fn ego_goes_round_the_block_and_other_objects() {
    assert_eq!(grounds("", "block(90, 60, 110, 140);", "").walk_to(130, 100).ego(), (127, 100));
    assert_eq!(grounds("", &guard(100, 100), "").walk_to(130, 100).ego(), (127, 100));
}

#[test]
fn ego_passes_only_gaps_that_it_fits() {
    let wall = |gap_end: u8| format!("priority 0; line 0,90 19,90; line {gap_end},90 159,90");
    assert_eq!(grounds(&wall(26), "", "").walk_to(83, 70).ego(), (80, 70));
    assert_eq!(grounds(&wall(25), "", "").walk_to(83, 70).ego(), (80, 91));
}

#[test]
fn an_ego_whose_width_changes_as_it_walks_does_not_fidget_at_a_wall() {
    let builder = grounds_game("priority 0; line 100,60 100,140", "load.view(1); set.view(o0, 1);", "");
    let mut player = start(builder.view(1, "loop\nbox 8 20 4\nbox 8 20 4\nbox 5 20 4"), &[]);
    assert_eq!((player.click_cell(99, 100).run(90).ego(), player.heading()), ((92, 100), 0));
}

#[test]
fn a_long_stride_does_not_hop_over_a_wall() {
    let mut player = grounds(BACK_WALL, "v70 = 3; step.size(o0, v70);", "");
    assert_eq!(player.walk_to(83, 60).ego(), (80, 82));
}

#[test]
fn a_slow_ego_arrives() {
    let mut player = grounds(POCKET, "v70 = 3; step.time(o0, v70);", "");
    assert_eq!(player.walk_to(110, 100).ego(), (107, 100));
}

#[test]
fn a_route_with_more_turns_than_a_state_holds_is_walked_to_its_end() {
    let comb = |x: u8| {
        if x.is_multiple_of(16) { format!("line {x},91 {x},105; ") } else { format!("line {x},95 {x},109; ") }
    };
    let teeth: String = (16..152).step_by(8).map(comb).collect();
    let mut player = grounds(
        &format!("priority 0; line 0,90 159,90; line 0,110 159,110; {teeth}"),
        "reposition.to(o0, 5, 100);",
        "",
    );
    assert_eq!(player.walk_to(152, 100).ego(), (149, 100));
}

#[test]
fn ego_goes_a_long_way_round_water_and_triggers() {
    for lines in [patch(3, [95, 40, 115, 160]), patch(2, [100, 40, 100, 160])] {
        let mut player = grounds(&lines, "", "");
        assert_eq!(player.walk_to(130, 100).ego(), (127, 100));
        assert_eq!([WET, TRIGGERED].map(|var| player.var(var)), [0, 0]);
    }
}

#[test]
fn water_or_a_trigger_that_is_pointed_at_is_walked_onto() {
    let mut player = grounds(&patch(3, [95, 60, 125, 140]), "", "");
    assert!(player.walk_to(110, 100).ego() == (107, 100) && player.flag(0));
    assert!(grounds(&patch(2, [60, 120, 100, 120]), "", "").walk_to(83, 121).flag(3));
    assert_eq!(grounds(&patch(2, [100, 60, 100, 140]), "", "").walk_to(98, 100).var(TRIGGERED), 0);
}

#[test]
fn ego_stops_at_a_river_and_fords_it_when_told_again() {
    let mut player = grounds(&patch(3, [0, 110, 159, 120]), "", "");
    assert_eq!((player.walk_to(83, 140).ego(), player.var(WET)), ((80, 109), 0));
    assert_eq!(player.walk_to(83, 140).ego(), (80, 140));
}

#[test]
fn a_line_that_cannot_be_gone_round_is_crossed() {
    for priority in [2, 3] {
        assert_eq!(grounds(&patch(priority, [0, 110, 159, 110]), "", "").walk_to(83, 140).ego(), (80, 140));
    }
}

#[test]
fn ground_that_the_game_keeps_ego_off_is_a_wall() {
    let mut player = grounds(&patch(3, [0, 110, 159, 167]), "", "object.on.land(o0);");
    assert_eq!(player.walk_to(43, 140).ego(), (40, 109));
}

#[test]
fn a_click_on_the_scenery_takes_ego_to_its_foot() {
    assert_eq!(grounds(BACK_WALL, "", "").walk_to(120, 50).ego(), (117, 81));
}

#[test]
fn a_click_anywhere_on_a_doors_picture_leads_through_it() {
    for (x, y) in [(37, 45), (31, 60), (44, 72), (37, 77)] {
        let mut player = grounds(DOORWAY, "", "if (isset(f3)) { new.room(2); }");
        assert_eq!(player.walk_to(x, y).var(0), 2, "{x} {y}");
    }
    assert_eq!(grounds(DOORWAY, "", "if (isset(f3)) { new.room(2); }").walk_to(70, 60).var(0), 1);
}

#[test]
fn a_click_at_an_edge_or_over_the_horizon_leaves_by_it() {
    for (x, y, edge) in [(100, 20, 1), (100, 62, 1), (157, 90, 2), (30, 165, 3), (2, 140, 4)] {
        let mut player = grounds(POCKET, "set.horizon(60);", LEAVE_BY_EDGE);
        assert_eq!((player.walk_to(x, y).var(0), player.var(62)), (2, edge));
    }
}

#[test]
fn a_click_above_a_passage_to_the_side_leaves_by_it() {
    assert_eq!(grounds(BACK_WALL, "", LEAVE_BY_EDGE).walk_to(150, 60).var(62), 2);
    assert_eq!(grounds(BACK_WALL, "", LEAVE_BY_EDGE).walk_to(150, 90).var(0), 1);
}

#[test]
fn ego_goes_round_something_that_steps_into_its_way() {
    let cut_in = "if (v50 == 90 && !isset(f60)) { set(f60); reposition.to(o1, 102, 100); }";
    assert_eq!(grounds("", &guard(10, 60), cut_in).walk_to(130, 100).ego(), (127, 100));
}

#[test]
fn ego_waits_a_while_for_someone_in_the_only_gap() {
    let wall = "priority 0; line 0,90 77,90; line 88,90 159,90";
    let steps_aside = "if (v52 == 30) { erase(o1); }";
    assert_eq!(grounds(wall, &guard(80, 90), steps_aside).walk_to(83, 70).ego(), (80, 70));
    assert_eq!(grounds(wall, &guard(80, 90), "").walk_to(83, 70).ego(), (80, 91));
}

#[test]
fn ego_arrives_against_a_wind_and_gives_up_at_a_wall_of_logic() {
    let wind =
        "v71++; if (v71 == 4 && v6 > 0) { v72 = 1; reposition(o0, v73, v72); } if (v71 == 4) { v71 = 0; }";
    assert_eq!(grounds("", "", wind).walk_to(130, 100).ego(), (127, 100));
    let wall = "if (v50 > 90) { v72 = 255; reposition(o0, v72, v73); }";
    assert_eq!(grounds("", "", wall).walk_to(130, 100).ego().0, 90);
}

#[test]
fn a_box_the_game_or_the_pad_ends_the_walk() {
    let mut player = grounds("", "", r#"if (v50 == 90 && !isset(f60)) { set(f60); print("Halt."); }"#);
    assert!(player.click_cell(130, 100).run(100).shows("Halt."));
    assert_eq!(player.pad("a").run(300).ego(), (91, 100));
    let mut player =
        grounds("", "", "if (v50 == 90 && !isset(f60)) { set(f60); move.obj(o0, 90, 110, 1, f61); }");
    assert_eq!(player.walk_to(130, 100).ego(), (90, 110));
    let mut player = grounds("", "", "");
    assert!(player.click_cell(130, 100).press(Buttons::UP).run(600).ego() < (90, 100));
}

#[test]
fn a_walk_goes_on_alike_from_a_state_taken_in_any_frame() {
    let wanderer = format!("{} wander(o1);", guard(50, 110));
    let [mut player, mut twin] = [0; 2].map(|_| start(grounds_game(POCKET, &wanderer, ""), &[]));
    player.click_cell(110, 100);
    twin.input = player.input.clone();
    for _ in 0..800 {
        twin.machine.load_state(&player.state(), Origin::Rollback).unwrap();
        assert!(twin.run(1).state() == player.run(1).state());
    }
    assert_eq!(player.ego(), (107, 100));
}
