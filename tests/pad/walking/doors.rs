//! Doors and cliffs that only the logic tells apart.

use super::grounds::{grounds, patch};

const DOOR_BY_POSITION: &str = "if (posn(o0, 100, 81, 104, 83)) { new.room(2); }";
const FALL: &str = "set(f60); set.view(o0, 0); program.control(); v6 = 0;";

#[test]
fn a_door_that_is_only_a_test_of_position_is_entered_when_pointed_at_and_else_avoided() {
    let room = || grounds("priority 0; line 0,80 159,80", "reposition.to(o0, 80, 81);", DOOR_BY_POSITION);
    for (x, y) in [(105, 50), (111, 60), (105, 86)] {
        assert_eq!(room().walk_to(x, y).var(0), 2, "{x} {y}");
    }
    let mut player = room();
    assert_eq!((player.walk_to(133, 81).ego(), player.var(0)), ((130, 81), 1));
}

#[test]
fn a_place_that_needs_a_command_or_a_flag_is_no_door() {
    for condition in [r#"said("jump")"#, "isset(f60)"] {
        let always = format!("if ({condition}) {{ if (posn(o0, 90, 90, 110, 110)) {{ new.room(2); }} }}");
        let mut player = grounds("", "", &always);
        assert_eq!(player.click_cell(133, 100).run(120).ego().1, 100);
    }
}

#[test]
fn a_doors_picture_leads_in_though_there_is_floor_behind_the_house() {
    let house = patch(9, [90, 60, 130, 95]) + "priority 0; line 90,96 130,96; priority 2; line 105,97 115,97";
    let room = || grounds(&house, "", "if (isset(f3)) { new.room(2); }");
    assert_eq!(room().walk_to(110, 75).var(0), 2);
    assert_eq!(room().walk_to(110, 50).ego(), (107, 50));
}

#[test]
fn what_lies_outside_a_rooms_outline_is_scenery() {
    let outline =
        "priority 0; line 70,130 40,130 40,80 120,80 120,130 90,130; priority 2; line 71,130 89,130";
    let room = || grounds(outline, "", "if (isset(f3)) { new.room(2); }");
    let mut player = room();
    assert_eq!((player.walk_to(63, 50).ego(), player.var(0)), ((60, 81), 1));
    assert_eq!(room().walk_to(83, 150).var(0), 2);
}

#[test]
fn ego_goes_straight_into_a_door_that_asks_for_its_direction() {
    let lines = "priority 0; line 0,80 159,80; priority 2; line 95,81 110,81";
    for y in [60, 83] {
        let mut player = grounds(lines, "", "if (isset(f3) && v6 == 1) { new.room(2); }");
        assert_eq!(player.walk_to(102, y).var(0), 2);
    }
}

#[test]
fn ego_stops_at_a_cliff_and_goes_over_only_when_told_again() {
    for (lines, test) in [("priority 2; line 0,120 159,120", "isset(f3)"), ("", "posn(o0, 0, 120, 159, 167)")]
    {
        let mut player = grounds(lines, "", &format!("if ({test}) {{ {FALL} }}"));
        assert_eq!((player.walk_to(83, 150).ego(), player.flag(60)), ((80, 119), false));
        assert!(player.click_cell(83, 150).run(60).flag(60));
    }
}
