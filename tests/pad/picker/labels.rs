//! The word that stands for a group.

use super::builder;
use crate::start;

fn suggested(room: &str, words: &str) -> Vec<String> {
    start(builder("", room, "", words), &[]).suggested()
}

#[test]
fn a_verb_gets_a_verbs_label_whatever_the_messages_say() {
    let room = r#"
        if (said("hole", "wall") || said("position", "key") || said("cast", "rope")) {
            print("The hole, the position and the cast. A hole in the cast's position.");
        }"#;
    let words = "hole, break, smash\npos, position, put\ncast, toss, push";
    assert_eq!(suggested(room, words), ["break wall", "push rope", "put key"]);
}

#[test]
fn of_two_plain_verbs_the_answer_chooses() {
    for verb in ["push", "pull"] {
        let room = format!(r#"if (said("push", "rope")) {{ print("You {verb} it."); }}"#);
        assert_eq!(suggested(&room, "pull, push"), [format!("{verb} rope")]);
    }
}

#[test]
fn one_group_has_a_label_as_a_verb_and_another_as_a_noun() {
    let room = r#"if (said("hole", "wall") || said("look", "hole")) { print("A hole."); }"#;
    assert_eq!(suggested(room, "hole, break"), ["look hole", "break wall"]);
}

#[test]
fn a_noun_gets_the_word_that_the_games_text_or_its_item_has() {
    let room = |name| format!(r#"if (said("look", "cask")) {{ print("The {name} is old."); }}"#);
    for name in ["cask", "barrel"] {
        assert_eq!(suggested(&room(name), "barrel, cask, tun"), [format!("look {name}")]);
    }
    let game = builder("", &room("cask"), "", "barrel, cask, tun").items("?\nTun of Rum = 1");
    assert_eq!(start(game, &[]).suggested(), ["look tun"]);
}

#[test]
fn a_noun_has_one_label_in_every_room_and_tab() {
    let room = |name, next| {
        format!(r#"if (said("look", "cask")) {{ print("The {name} is old."); new.room({next}); }}"#)
    };
    let game = builder("", &room("barrel", 2), "", "barrel, cask");
    let mut player = start(game.logic(2, room("cask", 3)).logic(3, room("cask", 1)), &[]);
    assert_eq!(player.pad("x a a").pad("a").pad("x a a").commands(), ["look cask", "look cask"]);
}

#[test]
fn a_translation_gets_its_own_verbs_and_not_its_templates() {
    let text = "Il faut regarder partout dans cette grande salle vide. ".repeat(12);
    let room = format!(r#"if (said("examine", "wall")) {{ print("{text}"); }}"#);
    assert_eq!(suggested(&room, "examine, regarder"), ["regarder wall"]);
}
