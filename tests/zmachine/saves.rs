//! Slots, autosaves, Continue, undo and faults.

use agi_libretro::zmachine::inspect::SaveRam;
use agi_libretro::zmachine::{StoryFile, TextPlayer};
use agi_libretro::{Buttons, NoticeKind};

use crate::assembler::{assemble, cellar};
use crate::real;
use crate::sofa::{DOWN, ENTER, ESCAPE, F12, Sofa};
use crate::{assert_has, assert_lacks};

impl Sofa {
    /// In the list that is open, by the text of its row.
    pub fn choose(&mut self, text: &str) -> &mut Self {
        for _ in 0..20 {
            self.notices.clear();
            if self.key(DOWN).noticed(NoticeKind::Selection).concat().starts_with(text)
                || self.panel().contains(&format!(" {text}")) && self.notices.is_empty()
            {
                return self.key(ENTER);
            }
        }
        panic!("{text} is not in:\n{}", self.panel());
    }

    pub fn slots(&mut self) -> Vec<(u8, String)> {
        let ram = SaveRam::new(self.machine.save_ram().to_vec()).unwrap();
        ram.saves().iter().map(|save| (save.slot, save.description())).collect()
    }
}

#[test]
fn a_game_is_saved_in_a_slot_and_restored_in_a_later_run() {
    for version in [1, 3, 4, 5, 8] {
        let mut sofa = Sofa::cellar(version);
        sofa.play("take lantern; north; save");
        assert_has!(sofa.key(ENTER).told(), "Ok.");
        assert!(matches!(&sofa.slots()[..], [(1, description)] if description.starts_with("Garden")));

        let mut later = sofa.next_run(&cellar(version), &[]);
        later.play("down; restore");
        later.choose("1 Garden");
        assert_has!(later.say("inventory"), "lantern");
        assert!(later.screen().starts_with("Garden"));
    }
}

#[test]
fn restore_offers_the_players_latest_save_before_any_autosave() {
    let mut sofa = Sofa::cellar(3);
    sofa.play("north; save");
    sofa.key(ENTER).say("northeast");
    sofa.run(120).say("restore");
    assert_has!(sofa.panel(), "Auto Orchard");
    assert!(sofa.key(ENTER).screen().starts_with("Garden"));
}

#[test]
fn a_pad_saves_and_restores_from_the_menu() {
    let mut sofa = Sofa::cellar(3);
    sofa.press(&[Buttons::UP, Buttons::A, Buttons::START, Buttons::A, Buttons::A, Buttons::DOWN, Buttons::A]);
    sofa.press(&[Buttons::START, Buttons::RIGHT, Buttons::A]).choose("1 Garden");
    assert!(sofa.screen().starts_with("Garden"));
}

#[test]
fn a_save_or_a_restore_that_is_cancelled_fails() {
    let mut sofa = Sofa::cellar(5);
    for command in ["save", "restore"] {
        sofa.say(command);
        assert_has!(sofa.key(ESCAPE).told(), "Failed.");
    }
    assert_eq!(sofa.slots(), []);
}

#[test]
fn replacing_and_deleting_a_save_each_ask_first() {
    let mut sofa = Sofa::cellar(3);
    sofa.say("save");
    sofa.key(ENTER).play("north; save");
    sofa.choose("1 Kitchen").key(ENTER);
    assert_eq!(sofa.slots(), [(1, "Kitchen, 0/0".into())]);
    sofa.choose("1 Kitchen").choose("Replace");
    assert_eq!(sofa.slots(), [(1, "Garden, 0/1".into())]);
    sofa.say("save");
    sofa.press(&[Buttons::UP, Buttons::Y]).choose("Delete");
    assert_eq!(sofa.slots(), []);
}

#[test]
fn continue_goes_on_from_the_last_command_with_the_rooms_text() {
    for version in [3, 5] {
        let mut sofa = Sofa::cellar(version);
        sofa.play("north; take candle");
        let mut later = sofa.run(15).next_run(&cellar(version), &[]);
        assert_has!(later.panel(), "Continue: Garden");
        assert_has!(later.press(&[Buttons::A]).screen(), "The house is to the south");
        assert!(later.screen().starts_with("Garden") && later.screen().trim_end().ends_with("Taken.\n\n>"));
        assert_has!(later.say("inventory"), "candle");
    }
}

#[test]
fn the_offer_to_continue_takes_no_typed_letter_and_a_mere_start_keeps_the_autosave() {
    let mut sofa = Sofa::cellar(3);
    sofa.say("north");
    let mut later = sofa.run(15).next_run(&cellar(3), &[]);
    assert!(later.run(600).machine.save_ram() == sofa.machine.save_ram());
    assert_has!(later.say("look"), "Kitchen");
}

#[test]
fn the_last_three_rooms_have_autosaves_and_a_death_has_none() {
    let mut sofa = Sofa::cellar(3);
    for command in ["down", "up", "look", "north", "northeast", "south", "east"] {
        sofa.say(command);
        sofa.run(15);
    }
    sofa.say("restore");
    let panel = sofa.panel();
    let rows: Vec<_> = panel.lines().filter_map(|line| line.trim().strip_prefix("Auto ")).collect();
    assert_eq!(rows, ["Garden, 0/6", "Orchard, 0/5", "Garden, 0/4"]);
}

#[test]
fn undo_works_in_every_version_and_for_many_commands() {
    for version in [1, 3, 5] {
        let mut sofa = Sofa::cellar(version);
        sofa.play("take lantern; north; take candle");
        assert_eq!(sofa.say("undo"), "[Back to before \"take candle\".]");
        sofa.press(&[Buttons::L]).choose("take lantern");
        assert!(sofa.screen().starts_with("Kitchen"));
        assert_has!(sofa.say("undo"), "There is nothing to undo");
        assert_lacks!(sofa.say("inventory"), "lantern");
    }
}

#[test]
fn a_story_that_has_its_own_undo_keeps_it() {
    let source = ".word undo\n.global n 0\n.bytes t 20 21*0\n.bytes p 2 9*0\n.routine main
        ask:\nprint_num n\nprint \">\"\nstoreb t 1 0\nread t p -> sp\nloadw p 1 -> sp\njz sp ?count\nrestore_undo -> sp\njump ask
        count:\nsave_undo -> sp\nje sp 2 ?ask\ninc &n\njump ask";
    let mut sofa = Sofa::with(&assemble(5, source), &[]);
    assert_eq!(sofa.play("a; b; c; undo; undo"), "1");
    assert!(!sofa.press(&[Buttons::L]).panel().contains(" b\n"));
}

#[test]
fn a_fault_says_where_and_offers_undo_and_restore() {
    let mut sofa = Sofa::cellar(3);
    sofa.play("north; crash");
    assert_has!(sofa.screen(), "[The story divided by zero at address $");
    assert_has!(sofa.noticed(NoticeKind::Fault).concat(), "divided by zero");
    assert_has!(sofa.key(ENTER).panel(), "Restore a saved game");
    assert_has!(sofa.key(ENTER).key(ENTER).say("look"), "Garden");
}

#[test]
fn a_story_that_loops_for_ever_leaves_the_menu_working() {
    let source = ".bytes t 20 20*0\n.routine main\nprint \"ready>\"\nread t 0\nspin:\njump spin";
    let mut sofa = Sofa::with(&assemble(3, source), &[]);
    sofa.write("go").input.keys.push(agi_libretro::KeyEvent::new(ENTER, true));
    assert!(sofa.run(3).machine.is_busy());
    sofa.key(F12).key(DOWN).key(275).key(ENTER).key(ENTER);
    assert!(!sofa.machine.is_busy() && sofa.screen().trim_end().ends_with("ready>"));
}

#[test]
fn the_core_closes_only_when_the_player_has_read_the_end_and_says_so() {
    let mut sofa = Sofa::cellar(3);
    sofa.say("quit");
    assert!(sofa.key(ENTER).noticed(NoticeKind::Quit).is_empty());
    assert_eq!(sofa.choose("Close").noticed(NoticeKind::Quit).len(), 1);
}

#[test]
fn a_save_that_the_pool_has_no_room_for_is_refused_and_the_others_stay() {
    let source = ".global n 0\n.global at 0\n.bytes t 20 21*0\n.bytes noise 20000*0\n.routine main
        ask:\nstore &n 0\nfill:\nrandom 255 -> at\nstoreb noise n at\ninc_chk &n 19999 ?~fill
        print \">\"\nstoreb t 1 0\nread t 0 -> n\nsave -> n\nprint_num n\njump ask";
    let mut sofa = Sofa::with(&assemble(5, source), &[]);
    let results: Vec<_> = (0..6).map(|_| [sofa.say("x"), sofa.key(ENTER).told()].concat()).collect();
    assert_eq!(results, ["1", "1", "1", "1", "0", "0"]);
    assert_has!(sofa.noticed(NoticeKind::Warning).concat(), "Not saved: the save RAM is full");
    assert_eq!(sofa.slots().len(), 4);
    assert_has!(sofa.say("undo"), "Back to before");
}

#[test]
fn saves_move_to_and_from_frotz() {
    for (name, story) in [("zork1", "zork1.z3"), ("advent", "advent.z5"), ("lostpig", "lostpig.zblorb")] {
        let Some(story) = real::story(story) else { return };
        let file = StoryFile::from_bytes(&story).unwrap();
        let frotz = std::fs::read(real::folder().unwrap().join(format!("saves/{name}.qzl"))).unwrap();
        let look_after = |save: &[u8]| {
            let mut player = TextPlayer::new(file.clone(), 0);
            player.restore(Some(save)).unwrap();
            while player.advance() != agi_libretro::zmachine::Need::Line {}
            player.take_text();
            player.answer("inventory");
            while player.advance() != agi_libretro::zmachine::Need::Line {}
            player.take_text()
        };
        let mut ram = SaveRam::new(Vec::new()).unwrap();
        ram.put(&file, 5, &frotz).unwrap();
        let mut sofa = Sofa::unstarted(&story, &[]);
        sofa.machine.save_ram().copy_from_slice(ram.bytes());
        sofa.settle().key(ENTER).say("save");
        sofa.key(ENTER);
        let ours = SaveRam::new(sofa.machine.save_ram().to_vec()).unwrap().saves().remove(0);
        assert_eq!((ours.slot, look_after(&ours.bytes)), (1, look_after(&frotz)));
    }
}
