//! Dropping the commands that would get only the game's general refusal.

use super::{builder, play};
use crate::start;

const REFUSALS: &str = r#"
    if (said("look", "anyword")) { print("You see nothing."); }
    if (isset(f2) && !isset(f4)) { print("You cannot do that."); }"#;

#[test]
fn a_command_is_dropped_while_it_would_only_be_refused() {
    let room = r#"
        if (isset(f60)) { if (said("climb", "rope") || said("look", "rope")) { v60++; } }
        if (said("look", "door")) { if (isset(f60)) { print("Open."); } else { reset(f4); } }
        if (said("look", "wall")) { set(f60); }"#;
    let mut player = play(room, REFUSALS);
    assert_eq!(player.suggested(), ["look wall"]);
    assert_eq!(player.pad("x a a").suggested(), ["look door", "look rope", "look wall", "climb rope"]);
}

#[test]
fn a_command_that_gets_its_own_answer_stays_though_it_fails() {
    let room =
        r#"if (said("climb", "rope")) { if (isset(f60)) { v3++; } else { print("It is not tied."); } }"#;
    assert_eq!(play(room, REFUSALS).suggested(), ["look", "climb rope"]);
}

#[test]
fn a_command_that_works_from_elsewhere_in_the_room_stays() {
    let rooms = [
        r#"if (posn(o0, 0, 0, 9, 9) && CLIMB"#,
        r#"if (isset(f0) && CLIMB"#,
        r#"if (isset(f3) && CLIMB"#,
        r#"distance(o0, o1, v70); if (v70 < 9 && CLIMB"#,
        r#"v70 = v50; if (v70 < 9 && CLIMB"#,
        r#"if (isset(f60)) { set(f61); } if (obj.in.box(o0, 0, 0, 9, 9)) { set(f60); } if (isset(f61) && CLIMB"#,
        r#"if (posn(o0, 9, 9, 159, 159)) { return(); } if (CLIMB"#,
        r#"if (posn(o0, 9, 9, 159, 159)) { v70 = 1; } else if (CLIMB"#,
        r#"if (said("climb", "rope")) { if (posn(o0, 0, 0, 9, 9)) { v3++; } else { reset(f4); } }"#,
        r#"if (posn(o0, 0, 0, 9, 9)) { call(2); }"#,
    ];
    let climb = r#"said("climb", "rope")) { v3++; }"#;
    for room in rooms {
        let game = builder("", &room.replace("CLIMB", climb), REFUSALS, "").logic(2, format!("if ({climb}"));
        assert_eq!(start(game, &[]).suggested(), ["look", "climb rope"], "{room}");
    }
}

#[test]
fn an_answer_that_the_room_means_for_one_noun_stays_though_any_other_gets_it_too() {
    let room = r#"
        if (said("talk", "guard") || said("talk", "anyword")) { print("He nods."); }
        if (said("throw", "anyword")) { print("Not indoors."); }
        if (said("give", "anyword")) { set(f60); }"#;
    assert_eq!(
        play(room, REFUSALS).suggested(),
        ["look", "talk guard", "give guard", "give key", "give oil"]
    );
}

#[test]
fn an_answer_that_the_whole_game_gives_for_every_missing_item_is_a_refusal() {
    let look = |thing| format!(r#"if (said("look", "{thing}")) {{ print("You do not have it."); }}"#);
    let everywhere =
        ["crown", "rope", "wall"].map(look).concat() + r#"if (said("look", "door")) { print("Oak."); }"#;
    let room = r#"if (isset(f5)) { display(2, 0, "A crown, a rope, a door"); }"#;
    assert_eq!(play(room, &everywhere).suggested(), ["look door"]);
}

#[test]
fn over_a_box_the_trials_start_from_the_end_of_its_cycle() {
    let room = r#"
        if (isset(f60) && said("climb", "rope")) { v60++; }
        if (!isset(f60) && said("throw", "rope")) { print("Up it goes."); print("It holds."); set(f60); }"#;
    let mut player = play(room, "");
    assert!(player.pad("x a a").shows("Up it goes."));
    assert_eq!(player.suggested(), ["climb rope"]);
}

#[test]
fn trials_change_neither_the_game_nor_its_saves() {
    let room = r#"
        if (said("jump")) { v3 += 9; drop("Key"); erase(o0); new.room(2); }
        if (said("dance")) { set.string(s1, "Auto"); set.simple(s1); save.game(); }
        if (said("sing")) { quit(1); }"#;
    let mut player = start(builder("", room, "", "").logic(2, ""), &[]);
    let state = player.state();
    let saves = player.machine.save_ram().to_vec();
    assert_eq!(player.suggested(), ["dance", "jump", "sing"]);
    assert!(player.state() == state && player.machine.save_ram() == saves);
}

#[test]
fn commands_that_never_end_use_up_the_budget_and_stay() {
    let words: Vec<_> =
        ('a'..='j').flat_map(|first| ('a'..='t').map(move |last| format!("w{first}{last}"))).collect();
    let test = |word| format!(r#"if (said("look", "{word}")) {{ goto(busy); }}"#);
    let room = words.iter().map(test).collect::<String>()
        + "return(); busy: addn(v60, 1); if (v60 == 0) { addn(v61, 1); } goto(busy);";
    assert_eq!(start(builder("", &room, "", &words.join("\n")), &[]).suggested().len(), words.len());
}
