//! What becomes a room of the map, and what an exit.

use agi_libretro::{Buttons, Origin};

use super::{A_WHILE, OPEN_MAP, begin, explore, room_logic, world};
use crate::common::ENTER;

const GREEN: u8 = 2;
const MAGENTA: u8 = 5;
const BROWN: u8 = 6;
const DEATH: &str = "program.control(); v6 = 0;";

/// It takes ego over for five cycles, and then goes to a room.
fn scene_before(room: u8) -> String {
    format!("program.control(); v6 = 0; v72++; if (v72 == 5) {{ v72 = 0; new.room({room}); }}")
}

#[test]
fn rooms_are_joined_by_the_edges_taken_and_the_others_are_untried() {
    let mut player = explore(&[("N3 E2", ""), ("S3 W1", ""), ("", "")]);
    assert_eq!(player.map(), ["Room 1, you are here. Untried: north, east."]);
    assert_eq!(
        player.cross("E").map(),
        [
            "Room 1. East to Room 2. Untried: north.",
            "Room 2, you are here. Came in from: west. Untried: south."
        ]
    );
    assert_eq!(player.cross("W").map()[1], "Room 2. West to Room 1. Untried: south.");
}

#[test]
fn doors_one_way_exits_loops_and_two_ways_to_one_room_are_all_told() {
    let mut player = explore(&[("N2 E2 W1", ""), ("", "")]);
    assert_eq!(
        player.cross("W E").go_in(1).cross("N").map(),
        ["Room 1. North to Room 2, east to Room 2, west back here.", "Room 2, you are here. Door to Room 1."]
    );
    assert_eq!(explore(&[("S2", ""), ("", "")]).cross("S").map()[0], "Room 1. South to Room 2 (one way).");
}

#[test]
fn a_maze_that_is_one_room_has_a_place_for_each_picture() {
    let maze = "if (isset(f5)) { v73 = 2; v73 += v74; load.pic(v73); draw.pic(v73); show.pic(); }
                if (v2 == 2) { v74 = 1; new.room(1); } if (v2 == 4) { v74 = 0; new.room(1); }";
    assert_eq!(
        explore(&[("", maze), ("", ""), ("", "")]).cross("E W").map(),
        ["Room 1, you are here. East to Room 1. Untried: west.", "Room 1. West to Room 1. Untried: east."]
    );
}

#[test]
fn a_cut_scene_joins_the_rooms_on_either_side() {
    assert_eq!(
        explore(&[("E2", ""), ("", &scene_before(3)), ("W1", "")]).cross("E").run(A_WHILE).map(),
        ["Room 1. East to Room 3.", "Room 3, you are here. Came in from: west."]
    );
}

#[test]
fn a_close_up_is_no_room_and_no_exit() {
    for hiding in ["erase(o0);", "set.view(o0, 1);", "text.screen();"] {
        let close_up = format!("if (isset(f5)) {{ load.view(1); {hiding} }} if (v70 != 0) {{ graphics(); }}");
        let mut player = begin(world(&[("", "graphics();"), ("", &close_up)]).view(1, "loop\ncel\n.\n"));
        let rooms = player.go_in(2).run(600).go_in(1).map();
        assert_eq!(rooms, ["Room 1, you are here. No exit is known."], "{hiding}");
    }
}

#[test]
fn stepping_into_a_room_and_straight_out_again_makes_no_loop() {
    let mut player = explore(&[("E2", ""), ("W1", "")]);
    while player.hold(Buttons::RIGHT, 1).var(0) == 1 {}
    assert_eq!(player.cross("W").map(), ["Room 1, you are here. East to Room 2.", "Room 2. West to Room 1."]);
}

#[test]
fn a_death_is_no_room_and_its_edge_counts_as_tried() {
    let mut player = explore(&[("E2", ""), ("", DEATH)]);
    assert_eq!(player.cross("E").map(), ["Room 1, you were here. Untried: east."]);
    assert_eq!(player.pad("l a").run(A_WHILE).map(), ["Room 1, you are here. Led to no room: east."]);
}

#[test]
fn a_title_is_no_room_and_going_back_to_it_makes_no_exit() {
    let title = "prevent.input(); if (v19 == 13) { new.room(2); }";
    let mut player = explore(&[("", title), ("E3", ""), ("", "")]);
    assert_eq!(player.run(600).map(), ["No room is on the map yet."]);
    player.key(ENTER).run(A_WHILE).cross("E").go_in(1).key(ENTER).run(A_WHILE);
    assert_eq!(player.map()[1], "Room 3. No exit is known.");
}

#[test]
fn a_restore_an_undo_a_restart_a_reset_and_a_loaded_state_make_no_exit() {
    let saving = r#"if (said("get")) { save.game(); } if (said("give")) { restore.game(); }"#;
    for way_back in ["restore", "undo", "restart", "reset", "state"] {
        let mut player = explore(&[("E2", saving), ("", saving)]);
        let state = player.command("get").run(12).key(ENTER).key(ENTER).run(12).state();
        player.cross("E");
        match way_back {
            "restore" => drop(player.command("give").run(12).key(ENTER)),
            "undo" => drop(player.pad("l down a")),
            "restart" => drop(player.command("die").run(12).key(ENTER)),
            "reset" => player.machine.reset(&crate::common::settings(&[])),
            _ => player.machine.load_state(&state, Origin::Player).unwrap(),
        }
        assert_eq!(
            player.run(2 * A_WHILE).map(),
            ["Room 1, you are here. East to Room 2 (one way).", "Room 2. No exit is known."],
            "{way_back}"
        );
    }
}

#[test]
fn an_untried_edge_is_one_that_ego_can_reach_and_that_leads_somewhere() {
    let code = r#"if (v2 == 1) { print("Too steep."); }
                  if (v2 == 3) { move.obj(o0, 80, 167, 1, f60); } if (isset(f60)) { new.room(2); }"#;
    let walled = world(&[("E2 W2", code), ("", "")]).picture(1, "priority 0; line 30,0 30,167");
    assert_eq!(begin(walled).map(), ["Room 1, you are here. Untried: east, south."]);

    let table = "v80 = 2; if (v2 == 1) { new.room.v(v80); } if (v2 == 2) { new.room.v(v81); }
                 if (v0 == 2 && v2 == 3) { new.room(1); }";
    assert_eq!(explore(&[("", table), ("", "")]).map(), ["Room 1, you are here. Untried: north."]);
}

#[test]
fn a_picture_shows_no_more_than_the_player_has_seen() {
    // Room 2's picture is green.
    let hidings = [
        ("add.to.pic(1, 0, 0, 0, 167, 4, 4);", MAGENTA),
        (
            "animate.obj(o1); set.view(o1, 1); ignore.horizon(o1); position(o1, 0, 167); set.priority(o1, 4); draw(o1);",
            MAGENTA,
        ),
        ("v73 = 6; load.pic(v73); draw.pic(v73); show.pic();", BROWN),
        ("clear.lines(1, 21, 0);", 0),
    ];
    for (hiding, colour) in hidings {
        let room = room_logic("", &format!("if (isset(f5)) {{ load.view(1); {hiding} }}"));
        let game = world(&[("", ""), ("", "")])
            .logic(2, room)
            .view(1, "box 160 168 5")
            .picture(6, "color 6; fill 0,0");
        let mut player = begin(game);
        player.go_in(2).go_in(1).pad(OPEN_MAP);
        assert!(
            player.shows("2 seen") && player.count(GREEN) == 0 && player.count(colour) > 1000,
            "{hiding}"
        );
    }
    assert!(explore(&[("", ""), ("", "")]).go_in(2).pad(OPEN_MAP).count(GREEN) > 1000);
}
