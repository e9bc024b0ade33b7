//! The picker, the compass, the map and a finger.

use agi_libretro::Buttons;

use crate::assembler::{assemble, cellar};
use crate::real::{self, Recording};
use crate::sofa::Sofa;
use crate::{assert_has, assert_lacks};

const MAP: [Buttons; 3] = [Buttons::START, Buttons::DOWN, Buttons::A];

impl Sofa {
    /// What the picker suggests after some words.
    fn offered_after(&mut self, words: &[&str]) -> Vec<String> {
        let mut thumbs = self.thumbs(0);
        thumbs.press(&[Buttons::X]).sofa.run(50);
        for word in words {
            thumbs.find(word);
            thumbs.press(&[Buttons::A]);
        }
        let mut offered = thumbs.offered();
        thumbs.press(&[Buttons::X]);
        offered.retain(|word| !word.ends_with("Enter"));
        offered
    }
}

#[test]
fn each_of_twelve_directions_is_two_presses() {
    let mut sofa = Sofa::cellar(3);
    for way in "north east south west up down in out northeast northwest southeast southwest".split(' ') {
        sofa.presses = 0;
        sofa.thumbs(0).pick(way);
        assert_eq!(sofa.noticed(agi_libretro::NoticeKind::Command), [way]);
        assert_eq!(sofa.presses, 2);
    }
}

#[test]
fn a_held_or_rolled_direction_goes_nowhere_until_it_is_confirmed() {
    let mut sofa = Sofa::cellar(3);
    sofa.say("north");
    for held in [Buttons::UP, Buttons::UP | Buttons::RIGHT] {
        sofa.input.pads[0].buttons = held;
        assert_has!(sofa.run(120).panel(), "NE");
    }
    sofa.input.pads[0].buttons = Buttons::empty();
    assert_has!(sofa.run(1).press(&[Buttons::A]).screen(), ">northeast\nOrchard");
    assert_eq!(sofa.press(&[Buttons::DOWN, Buttons::B]).panel(), "");
}

#[test]
fn the_stick_points_the_compass_in_eight_ways() {
    let mut sofa = Sofa::cellar(3);
    sofa.input.pads[0].stick = [20_000, -20_000];
    sofa.run(90).input.pads[0].stick = [0, 0];
    assert_has!(sofa.run(1).press(&[Buttons::A]).screen(), ">northeast\n");
    assert_eq!(sofa.screen().matches('>').count(), 2);
}

#[test]
fn verbs_come_from_the_grammar_and_a_magic_word_is_left_to_the_dictionary() {
    let mut sofa = Sofa::cellar(3);
    assert_eq!(
        sofa.offered_after(&[]),
        ["take", "look", "drop", "inventory", "move", "light", "save", "restore"]
    );
    assert_eq!(sofa.offered_after(&["move", "rug"]), ["with"]);
    let mut thumbs = sofa.thumbs(0);
    thumbs.pick("xyzzy");
    assert_eq!(thumbs.spelt, ["xyzzy"]);
}

#[test]
fn a_hidden_thing_is_not_offered_until_the_story_has_named_it() {
    for version in [3, 5] {
        let mut sofa = Sofa::cellar(version);
        assert_eq!(sofa.offered_after(&["take"]), ["rug", "lantern", "all"]);
        sofa.thumbs(0).pick("move rug");
        assert_eq!(sofa.offered_after(&["take"]), ["key", "rug", "lantern", "all"]);
        sofa.thumbs(0).pick("down");
        assert_eq!(sofa.offered_after(&["take"]), ["all"]);
    }
}

#[test]
fn what_is_carried_comes_first_for_a_verb_that_wants_it_and_is_spelt_whole() {
    let mut sofa = Sofa::cellar(3);
    sofa.play("take lantern; down; take screwdriver; up");
    assert_eq!(sofa.offered_after(&["drop"]), ["screwdriver", "lantern", "rug"]);
    assert_eq!(sofa.offered_after(&["take"])[0], "rug");
}

#[test]
fn a_word_with_a_hyphen_is_spelt_whole() {
    let Some(story) = real::story("anchorhead.z8") else { return };
    let mut sofa = Sofa::with(&story, &[("text_size", "small")]);
    let things = sofa.press(&[Buttons::Y; 5]).offered_after(&["examine"]);
    assert!(things.contains(&"cul-de-sac".into()), "{things:?}");
}

#[test]
fn asking_a_copy_what_is_here_takes_no_turn() {
    let mut sofa = Sofa::cellar(3);
    let before = sofa.machine.system_ram().to_vec();
    sofa.offered_after(&["take"]);
    assert!(sofa.machine.system_ram() == before);
}

#[test]
fn without_a_grammar_the_dictionary_remains_and_without_that_the_keyboard() {
    let reader = ".bytes t 20 20*0\n.routine main\nprint \">\"\nread t 0\nquit";
    let mut sofa = Sofa::with(&assemble(3, &format!(".word plugh\n{reader}")), &[]);
    let panel = sofa.press(&[Buttons::X]).panel();
    assert_has!(panel, "plugh");
    assert_lacks!(panel, "Words");
    assert_has!(Sofa::with(&assemble(3, reader), &[]).press(&[Buttons::X]).panel(), "q  w  e  r");
    assert_lacks!(Sofa::with(&cellar(3), &[("picker", "purist")]).press(&[Buttons::X]).panel(), "Words");
}

#[test]
fn the_map_has_the_rooms_and_exits_that_were_taken_and_outlasts_undo_and_the_run() {
    for version in [3, 5] {
        let mut sofa = Sofa::cellar(version);
        sofa.play("north; west; northeast; undo");
        let map = sofa.next_run(&cellar(version), &[]).press(&[Buttons::B]).press(&MAP).panel();
        assert_has!(map, "3 seen");
        let map = sofa.press(&MAP).panel();
        assert_has!(map, "Garden, you are here");
        let words = map.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_has!(words, "North-east to Orchard");
        assert_has!(words, "Untried: east. Led to no room: west.");
    }
}

#[test]
fn a_finger_goes_picks_and_scrolls() {
    let mut sofa = Sofa::cellar(3);
    sofa.touch(60, 470).lift().touch(190, 360).lift();
    assert_has!(sofa.screen(), ">north\nGarden");
    sofa.touch(300, 100).lift().touch(60, 328).lift().touch(60, 328).lift();
    assert_has!(sofa.screen(), ">take candle\nTaken.");
    sofa.play("look; look; look; look; look; look");
    assert_lacks!(sofa.screen(), "CELLAR");
    assert_has!(sofa.touch(300, 20).touch(300, 430).lift().screen(), "CELLAR");
    assert_has!(sofa.touch(300, 100).lift().touch(600, 470).lift().panel(), "Restore");
}

/// The walkthrough's words, and those that the picker has for the same things.
const SAME_WORDS: [(&str, &str); 18] = [
    ("get out of boat", "disembark boat"),
    ("get ", "take "),
    ("douse", "extinguish"),
    ("kill", "attack"),
    ("press", "push"),
    ("trapdoor", "door"),
    ("lamp", "lantern"),
    ("pile", "plastic"),
    ("bag in", "coins in"),
    ("take bag", "take coins"),
    ("light match", "light matchbook"),
    ("with match", "with matchbook"),
    ("read prayer", "read book"),
    ("enter boat", "board boat"),
    ("pot", "gold"),
    ("trunk", "jewels"),
    ("take map", "take parchment"),
    ("examine map", "examine parchment"),
];

#[test]
fn zork_is_won_with_a_pad_alone() {
    let Some(recording) = Recording::named("zork1-walkthrough") else { return };
    let mut sofa = Sofa::with(&recording.story, &[("seed", recording.seed())]);
    let mut thumbs = sofa.thumbs(0);
    for exchange in recording.answers() {
        let command = SAME_WORDS
            .iter()
            .fold(exchange.input.to_lowercase(), |command, (from, to)| command.replace(from, to));
        let mut reply = thumbs.pick(&command);
        if reply.starts_with("Which ") {
            // The question takes no turn, and the picker has its answers.
            let named = exchange.input.to_lowercase();
            let offered = thumbs.press(&[Buttons::X]).offered();
            reply = thumbs.press(&[Buttons::X]).pick(
                offered.iter().find(|word| named.contains(*word) && !command.ends_with(*word)).unwrap(),
            );
        }
        assert_has!(exchange.reply, reply.lines().last().unwrap_or_default());
    }
    let commands = recording.answers().len();
    assert!(thumbs.sofa.presses < commands * 11 / 2, "{} presses for {commands}", thumbs.sofa.presses);
    assert!(thumbs.spelt.len() < commands / 10, "{:?}", thumbs.spelt);
    assert_has!(sofa.told(), "350 (total of 350");
}

#[test]
fn in_zork_the_trap_door_and_the_leaflet_stay_hidden_and_questions_get_their_answers() {
    let Some(story) = real::story("zork1.z3") else { return };
    let mut sofa = Sofa::with(&story, &[("seed", "1")]);
    assert_eq!(sofa.offered_after(&["open"]), ["mailbox", "house", "door", "up"]);
    sofa.play("n; n");
    assert!(!sofa.offered_after(&["take"]).contains(&"egg".into()));
    sofa.say("n");
    assert!(!sofa.offered_after(&["open"]).iter().any(|word| word.starts_with("grat")));
    sofa.play("s; s; e; open window; w");
    let things = sofa.offered_after(&["take"]);
    assert!(things.contains(&"bottle".into()) && !things.contains(&"contains".into()), "{things:?}");
    sofa.say("restart");
    assert_eq!(sofa.offered_after(&[])[..2], ["yes", "no"]);
}

#[test]
fn the_picker_has_verbs_and_things_for_every_kind_of_grammar() {
    for (name, opening, thing) in [
        ("advent-zilf.z3", "no; east", "lamp"),
        ("advent.z5", "east", "lamp"),
        ("advent-puny.z5", "no; east", "lamp"),
        ("balances.z5", "look", "furniture"),
        ("craverly-zilf.z4", "look", "bed"),
    ] {
        let Some(story) = real::story(name) else { return };
        let mut sofa = Sofa::with(&story, &[]);
        sofa.play(opening);
        let things = sofa.offered_after(&["examine"]);
        assert!(things.contains(&thing.into()), "{name}: {things:?}");
    }
}
