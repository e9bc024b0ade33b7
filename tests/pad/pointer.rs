//! The mouse and the touch screen, and AGI Mouse's pointer on a pad.

use agi_libretro::Buttons;

use crate::{game, room, start};

#[test]
fn ego_walks_to_a_click_and_stops_there() {
    let mut player = room("");
    assert_eq!((player.click(200, 98).run(200).ego(), player.heading()), ((97, 90), 0));
}

#[test]
fn the_amigas_logic_can_move_the_goal_of_a_click_and_see_ego_walk_there() {
    let walking = "v53 = 0; if (in.motion.using.mouse()) { v53 = 1; }";
    let mut player = start(game("#bytes 0xB6 0xF6 5\n", walking, ""), &[]);
    assert_eq!([player.var(53), player.click(200, 98).run(20).var(53)], [0, 1]);
    assert_eq!((player.run(200).ego(), player.var(53)), ((87, 95), 0));
}

#[test]
fn a_first_touch_in_the_very_middle_counts() {
    let mut player = room("");
    player.input.pointer.buttons[0] = true;
    player.run(2).input.pointer.buttons[0] = false;
    assert_eq!(player.run(200).ego(), (77, 92));
}

#[test]
fn a_click_at_an_edge_leaves_by_it() {
    let mut player = start(game("", "if (v2 == 2) { new.room(2); }", "").logic(2, ""), &[]);
    assert_eq!((player.click(318, 108).run(600).var(0), player.heading()), (2, 0));
}

#[test]
fn a_wall_or_the_game_ends_the_walk() {
    let mut player = room("block(85, 0, 159, 167);");
    assert_eq!((player.click(300, 108).run(100).ego(), player.heading()), ((85, 100), 0));
    let mut player = room("if (v50 == 84) { stop.motion(o0); }");
    assert_eq!(player.click(300, 108).run(200).ego(), (84, 100));
    let mut player = start(game("", "", ""), &[("agi_point_to_walk", "off")]);
    assert_eq!(player.click(300, 108).run(100).ego(), (80, 100));
}

#[test]
fn the_pointer_shows_once_it_has_moved_and_then_goes_away() {
    let mut player = room("");
    let plain = player.machine.pixels().to_vec();
    assert!(player.point(30, 30).machine.pixels() == plain);
    assert_eq!(player.point(40, 40).colour(42, 44), 15);
    assert!(player.run(250).machine.pixels() == plain);
}

#[test]
fn a_finger_alone_picks_a_command_and_closes_its_box() {
    let mut player =
        room(r#"if (said("look", "guard")) { v60++; } if (said("look", "oak")) { print("Old oak."); }"#);
    assert!(player.click(100, 188).click_on("A-Z").shows("a   c   d"));
    player.click_on("Words").click_on("look").click_on("oak");
    assert_eq!(player.commands(), ["look oak"]);
    assert!(player.shows("Old oak") && !player.click(10, 10).shows("Old oak"));
}

#[test]
fn the_arrows_beside_the_page_number_turn_the_page() {
    let words: Vec<_> = (10..50).map(|number| format!("verb{number}")).collect();
    let tests: String = words.iter().map(|word| format!("if (said(\"{word}\")) {{ v60++; }}\n")).collect();
    let mut player = start(game("", &tests, "").words(words.join("\n")), &[]);
    let first_page = player.pad("x").offered();
    assert_eq!(player.click_on("►").offered()[0], words[first_page.len()]);
    assert_eq!(player.point(0, 0).click_on("◄ 2").offered()[0], first_page[0]);
}

#[test]
fn clicks_choose_in_the_menu_the_inventory_and_the_slots() {
    let setup = r#"set.key(27, 0, c9); set(f14); set(f13); set.menu("File"); set.menu.item("Quit", c1);
                   set.menu("Game"); set.menu.item("Save  ", c2); set.menu.item("Things", c3); submit.menu();"#;
    let actions = "if (controller(c9)) { menu.input(); } if (controller(c1)) { quit(0); }
                   if (controller(c2)) { save.game(); restore.game(); } if (controller(c3)) { status(); }";
    let mut player = start(game(setup, "", actions), &[]);
    assert_eq!(player.click(9, 3).run(6).click_on("Game").click_on("Things").click_on("Oil").var(25), 2);

    player.click(9, 3).run(6).click_on("File").click_on("Quit");
    assert!(player.click(10, 190).shows("ENTER to quit"), "a stray click answers nothing");
    assert!(!player.click_on("keep playing").shows("ENTER to"));

    player.click(9, 3).run(6).click_on("Game").click_on("Save").click_on(" 5 -").click_on("ENTER to save");
    assert!(player.shows("Restore which") && player.shows(" 5 - Room 1"));
}

const POLL: &str = "push.script(); if (v27 == 1) { v60++; } if (v27 == 2) { v61++; } v62 = v28; v63 = v29;";
const MOUSE: &[(&str, &str)] = &[("agi_mouse", "on")];

#[test]
fn a_game_that_uses_agi_mouse_gets_the_clicks_and_ego_stays() {
    let mut player = start(game("", POLL, ""), MOUSE);
    player.click(200, 50).run(60);
    assert_eq!(([60, 62, 63].map(|var| player.var(var)), player.ego()), ([1, 100, 50], (80, 100)));
}

#[test]
fn a_pad_moves_and_clicks_agi_mouses_pointer_until_it_is_taken_back() {
    let mut player = start(game("", POLL, ""), MOUSE);
    player.pad("r2 a").hold(Buttons::RIGHT | Buttons::UP, 10).hold(Buttons::empty(), 1).pad("a").pad("b");
    assert_eq!(([60, 61, 62, 63].map(|var| player.var(var)), player.ego()), ([1, 1, 85, 90], (80, 100)));
    assert_eq!(player.pad("r2 a").pad("right").run(6).ego(), (81, 100));
    assert_eq!(player.var(60), 1);
}

#[test]
fn the_press_that_closes_a_box_is_no_click() {
    let mut player = start(game("", &format!(r#"{POLL} if (v27 == 1) {{ print("Click."); }}"#), ""), MOUSE);
    assert!(player.pad("r2 a").pad("a").shows("Click."));
    assert_eq!(player.hold(Buttons::A, 30).hold(Buttons::empty(), 12).var(60), 1);
    assert!(!player.shows("Click."));
}
