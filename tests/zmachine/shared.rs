//! A world for several players.

use std::collections::BTreeSet;

use agi_libretro::zmachine::inspect::SaveRam;
use agi_libretro::zmachine::{StoryFile, TextPlayer};
use agi_libretro::{Buttons, NoticeKind};

use crate::assembler::{assemble, cellar};
use crate::real::{self, Recording};
use crate::sofa::{ENTER, Sofa};
use crate::{assert_has, assert_lacks};

const SHARED: (&str, &str) = ("shared_world", "on");
const LEAVE: [Buttons; 4] = [Buttons::START, Buttons::UP, Buttons::RIGHT, Buttons::A];

fn two_in(story: &[u8], seed: &str) -> Sofa {
    let mut sofa = Sofa::with(story, &[SHARED, ("seed", seed)]);
    sofa.press_on(1, &[Buttons::START]);
    sofa
}

fn two_in_cellar() -> Sofa {
    two_in(&cellar(3), "1")
}

impl Sofa {
    /// The second player's commands, with semicolons between them. The result is the last reply.
    fn guest(&mut self, commands: &str) -> String {
        commands
            .split(';')
            .map(|command| self.thumbs(1).spell(command.trim()))
            .fold(String::new(), |_, reply| reply)
    }

    fn side(&self, seat: usize) -> String {
        self.machine.screen_text(seat)
    }

    fn status(&self, seat: usize) -> String {
        self.side(seat).lines().next().unwrap().into()
    }
}

#[test]
fn each_player_has_their_own_place_things_and_text() {
    for version in [3, 5] {
        let mut sofa = two_in(&cellar(version), "1");
        sofa.play("take lantern; north");
        assert_has!(sofa.guest("look"), "Kitchen");
        assert_lacks!(sofa.guest("inventory"), "lantern");
        assert_has!(sofa.say("inventory"), "lantern");
        assert_has!(sofa.status(0), "Garden");
        assert_has!(sofa.status(1), "Kitchen");
        assert_lacks!(sofa.side(1), "The house is to the south");
        // A room is new to each in turn.
        assert_has!(sofa.guest("north"), "The house is to the south");
    }
}

#[test]
fn players_see_each_other_come_go_and_act() {
    let mut sofa = two_in_cellar();
    assert_has!(sofa.side(0), "Player 2 has joined the story.");
    assert_has!(sofa.side(1), "Player 1 is here.");
    sofa.guest("take lantern; north; take candle; south");
    assert_has!(sofa.side(0), "Player 2: take lantern\nPlayer 2 goes north.\nPlayer 2 arrives.\n>");
    assert_has!(sofa.say("look"), "Player 2 is here, with the candle and the brass lantern.");
}

#[test]
fn a_thing_is_passed_by_the_picker_and_only_to_a_player_who_is_here() {
    let mut sofa = two_in_cellar();
    sofa.guest("take lantern");
    sofa.write("inven");
    let mut thumbs = sofa.thumbs(1);
    thumbs.pick("give lantern to player_1");
    assert!(thumbs.spelt.is_empty());
    assert_has!(sofa.say("tory"), "brass lantern");
    sofa.guest("north");
    assert_eq!(sofa.say("give lantern to player 2"), "Player 2 is not here.");
}

#[test]
fn a_lamp_lights_a_room_for_all_who_are_in_it() {
    let mut sofa = two_in_cellar();
    assert_has!(sofa.say("down"), "pitch black");
    sofa.guest("take lantern; down");
    assert_has!(sofa.say("look"), "It is damp here");
    sofa.guest("up");
    assert_has!(sofa.say("look"), "pitch black");
}

#[test]
fn a_timer_runs_for_whoever_set_it_off_and_a_watcher_for_everyone() {
    let mut sofa = two_in_cellar();
    sofa.guest("north; light candle");
    sofa.play("look; look; look; look");
    assert_lacks!(sofa.side(0), "gutters");
    assert_has!(sofa.guest("look; look"), "The candle gutters out.");
    assert_has!(sofa.guest("northeast"), "A wasp dives at you.");
    assert_has!(sofa.status(0), "Moves: 4");
}

#[test]
fn again_repeats_a_players_own_command() {
    let mut sofa = two_in_cellar();
    sofa.guest("inventory");
    sofa.say("look");
    assert_has!(sofa.guest("again; g"), "You carry");
}

#[test]
fn a_guests_death_is_taken_back_and_the_hosts_stands() {
    let mut sofa = two_in_cellar();
    assert_has!(sofa.guest("north; east"), "You have died");
    assert_has!(sofa.side(1), "*** You have died ***\n[The story must go on");
    sofa.say("look");
    assert_has!(sofa.status(0), "Score: 0");
    sofa.play("north; east");
    assert_has!(sofa.status(0), "Score: -10");
}

#[test]
fn a_guest_can_neither_end_nor_break_the_story() {
    let mut sofa = two_in_cellar();
    sofa.say("north");
    assert_has!(sofa.guest("restart"), "Only Player 1 can restart");
    assert_has!(sofa.guest("crash"), "divided by zero");
    sofa.guest("quit");
    assert_has!(sofa.side(0), "Player 2 has left the story.");
    assert_has!(sofa.say("look"), "Garden");
}

#[test]
fn undo_takes_everyone_back() {
    let mut sofa = two_in_cellar();
    sofa.guest("take lantern");
    sofa.say("north");
    sofa.guest("undo");
    assert_has!(sofa.side(0), "[Player 2 goes back to before \"north\".]");
    assert_has!(sofa.say("look"), "Player 2 is here, with the brass lantern.");
}

#[test]
fn four_join_and_any_can_leave_and_the_screen_follows() {
    let mut sofa = two_in_cellar();
    sofa.pixels();
    assert_eq!(sofa.machine.display_size(), (1280, 720));
    sofa.press_on(2, &[Buttons::A]).press_on(3, &[Buttons::B]).pixels();
    assert_eq!(sofa.machine.display_size(), (1280, 960));
    sofa.play("take lantern; north");
    sofa.press(&LEAVE).press_on(1, &LEAVE).press_on(2, &LEAVE).pixels();
    assert_eq!(sofa.machine.display_size(), (640, 480));
    assert_has!(sofa.thumbs(3).pick("north"), "A brass lantern");
    sofa.press_on(3, &LEAVE).press_on(3, &[Buttons::B]).write("x");
    assert_has!(sofa.side(0), "Garden");
    assert_has!(sofa.side(0), "Player 4 is here.");
}

#[test]
fn one_side_can_fill_the_screen_without_changing_the_state() {
    let [mut all, mut one] = [(); 2].map(|()| two_in_cellar());
    all.set("sides", "all").pixels();
    one.set("sides", "2").pixels();
    assert_eq!(one.machine.display_size(), (640, 720));
    assert!(all.state() == one.state());
}

#[test]
fn turning_the_option_off_leaves_the_guests_things_behind() {
    let mut sofa = two_in_cellar();
    sofa.guest("take lantern");
    sofa.set("shared_world", "off").run(2);
    assert_has!(sofa.say("look"), "A brass lantern");
    assert_has!(sofa.thumbs(2).sofa.press_on(2, &[Buttons::UP, Buttons::A]).screen(), "Garden");
}

#[test]
fn a_save_holds_every_player_and_is_whole_for_one_alone() {
    let story = cellar(3);
    let mut sofa = two_in(&story, "1");
    sofa.guest("take lantern; north");
    sofa.say("save");
    sofa.key(ENTER).guest("drop lantern; south");
    sofa.say("restore");
    sofa.press(&[Buttons::A]);
    assert_has!(sofa.guest("inventory"), "lantern");
    assert_has!(sofa.status(1), "Garden");

    let save = SaveRam::new(sofa.machine.save_ram().to_vec()).unwrap().saves().remove(0);
    let mut elsewhere = TextPlayer::new(StoryFile::from_bytes(&story).unwrap(), 0);
    elsewhere.restore(Some(&save.bytes)).unwrap();
    elsewhere.advance();
    elsewhere.answer("north");
    elsewhere.advance();
    assert_has!(elsewhere.take_text(), "A brass lantern");
}

#[test]
fn a_guest_who_has_not_come_back_leaves_their_things_in_a_continued_story() {
    let story = cellar(3);
    let mut sofa = two_in(&story, "1");
    sofa.say("north");
    sofa.guest("take lantern");
    let mut alone = sofa.run(20).next_run(&story, &[]);
    alone.key(ENTER).run(2);
    assert_has!(alone.say("look"), "Garden");
    assert_has!(alone.say("south"), "A brass lantern");
}

#[test]
fn a_story_that_cannot_be_shared_says_so_and_all_pads_play_the_one_adventurer() {
    let story = assemble(
        3,
        ".bytes t 20 20*0\n.routine main\nask:\nprint \"^>\"\nread t 0\nprint \"Heard.\"\njump ask",
    );
    let mut sofa = Sofa::with(&story, &[SHARED]);
    assert_has!(sofa.noticed(NoticeKind::Warning).concat(), "This story cannot be shared: no way out");
    assert_has!(sofa.press_on(3, &[Buttons::UP, Buttons::A]).screen(), ">north\nHeard.");
}

/// The first player follows the walkthrough, and after each command the second tries a direction.
fn with_a_wanderer(name: &str, mut dice: u32) -> Option<(Sofa, BTreeSet<String>)> {
    const WAYS: [&str; 10] = ["n", "e", "s", "w", "ne", "nw", "se", "sw", "u", "d"];
    const MOST_WAITS: usize = 80;
    let recording = Recording::named(&format!("{name}-walkthrough"))?;
    let mut sofa = two_in(&recording.story, recording.seed());
    let mut rooms = BTreeSet::new();
    for (number, exchange) in recording.answers().iter().enumerate() {
        dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let way = WAYS[(dice >> 16) as usize % WAYS.len()];
        let mut reply = sofa.say(&exchange.input);
        // Zork III's hooded figure comes by chance, so the first blow at it waits until it is there.
        for _ in (0..MOST_WAITS).filter(|_| exchange.reply.contains("the hooded figure comes in low")) {
            if reply.contains("can't see any") || reply.contains("don't have") {
                reply = sofa.play(&format!("wait; {}", exchange.input));
            }
        }
        if number + 1 < recording.answers().len() {
            sofa.thumbs(1).pick(way);
            rooms.insert(sofa.status(1).split("  ").next().unwrap().to_owned());
        }
    }
    Some((sofa, rooms))
}

#[test]
fn each_zork_is_won_while_a_second_player_wanders() {
    for (name, score) in
        [("zork1", "350 (total of 350"), ("zork2", "400 (total of 400"), ("zork3", "7 of a possible 7")]
    {
        for dice in 0..2 {
            let Some((sofa, rooms)) = with_a_wanderer(name, dice) else { return };
            assert_has!(sofa.told(), score);
            assert!(rooms.len() >= 5, "{name}: {rooms:?}");
        }
    }
}

#[test]
fn zork_iii_gives_its_full_score_though_the_wanderer_gets_to_its_events_first() {
    for dice in [4, 6, 13] {
        let Some((sofa, _)) = with_a_wanderer("zork3", dice) else { return };
        assert_has!(sofa.status(0), "Score: 7");
    }
}

#[test]
fn the_man_on_the_cliff_waits_for_a_player_who_stays_and_the_ledge_is_new_to_each() {
    let Some(story) = real::story("zork3.z3") else { return };
    let mut sofa = two_in(&story, "1");
    sofa.play("take lamp; turn on lamp");
    for way in ["s", "w", "w"] {
        sofa.say(way);
        sofa.guest(way);
    }
    assert_has!(sofa.guest("d"), "rock-strewn ledge");
    sofa.guest("n; n; n; n; n; n; d");
    assert_has!(sofa.say("d"), "rock-strewn ledge");
    assert!((0..5).any(|_| sofa.say("wait").contains("a man appears")));
}

#[test]
fn in_zork_the_troll_fights_a_guest_and_the_river_carries_one() {
    let Some(recording) = Recording::named("zork1-walkthrough") else { return };
    let mut sofa = two_in(&recording.story, "12");
    sofa.guest(
        "n; e; open window; w; w; take lamp; take sword; move rug; open trap door; d; turn on lamp; n",
    );
    assert!((0..10).any(|_| sofa.guest("look").contains("troll's") || sofa.told().contains("The axe")));
    assert_has!(sofa.say("diagnose"), "perfect health");

    let mut sofa = Sofa::with(&recording.story, &[SHARED, ("seed", "12")]);
    recording
        .answers()
        .iter()
        .take_while(|it| it.input != "Enter boat")
        .for_each(|it| drop(sofa.say(&it.input)));
    sofa.press_on(1, &[Buttons::A]).guest("enter boat; launch");
    assert!((0..4).any(|_| sofa.guest("wait").contains("carries you downstream")));
    assert_lacks!(sofa.say("look"), "Frigid River,");
    assert_has!(sofa.status(1), "Frigid River");
}

#[test]
fn in_zork_a_pronoun_and_half_a_command_stay_each_players_own() {
    let Some(story) = real::story("zork1.z3") else { return };
    let mut sofa = two_in(&story, "1");
    sofa.guest("n; e; examine window");
    assert_has!(sofa.say("examine"), "What do you want to examine?");
    assert_has!(sofa.guest("open it"), "you open the window");
    assert_has!(sofa.say("mailbox"), "The small mailbox is closed.");
}
