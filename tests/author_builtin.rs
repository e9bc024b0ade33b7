//! The built-in game, on and off the path of its walkthrough.

mod common;

use agi_libretro::script::Script;
use agi_libretro::{Game, NoticeKind};
use common::*;

const ROOM: u8 = 0;
const READ_NOTICE: u8 = 50;
const DEAD: u8 = 59;
const WON: u8 = 60;
const BEACH: u8 = 2;
const HEAD: u8 = 3;
const F9: u16 = F1 + 8;

trait Plays {
    fn walk(&mut self, arrow: u16, steps: usize) -> &mut Self;
    fn leave(&mut self, arrow: u16) -> &mut Self;
    fn say(&mut self, line: &str) -> &mut Self;
    fn last_message(&self) -> &str;
}

impl Plays for Player {
    fn walk(&mut self, arrow: u16, steps: usize) -> &mut Self {
        self.key(arrow).run(3 * steps - 2).key(arrow).run(4)
    }

    /// Walks into the next room, and stops there.
    fn leave(&mut self, arrow: u16) -> &mut Self {
        let room = self.var(ROOM);
        self.key(arrow);
        assert!((0..600).any(|_| self.run(1).var(ROOM) != room), "still in room {room}");
        self.key(arrow).run(6)
    }

    fn say(&mut self, line: &str) -> &mut Self {
        self.command(line).run(6)
    }

    fn last_message(&self) -> &str {
        self.heard(NoticeKind::Message).pop().unwrap_or_default()
    }
}

fn on_the_beach() -> Player {
    let mut player = Player::new(Game::built_in().unwrap(), &[]);
    player.run(30).key(ENTER).run(30);
    assert_eq!(player.var(ROOM), BEACH);
    player
}

fn on_the_head() -> Player {
    let mut player = on_the_beach();
    player.leave(RIGHT);
    assert_eq!(player.var(ROOM), HEAD);
    player
}

fn fall(player: &mut Player) {
    player.walk(RIGHT, 14).walk(UP, 34).run(90).dismiss(1);
    assert!(player.flag(DEAD) && player.shows("F7 restores"));
}

#[test]
fn the_walkthrough_wins_with_either_timing() {
    let script = Script::parse(include_bytes!("../src/agi/author/builtin/walkthrough.txt")).unwrap();
    for options in [&[][..], &[("agi_timing", "exact")]] {
        let mut player = Player::new(Game::built_in().unwrap(), options);
        script.play(&mut player.machine, |_, _| {}).unwrap();
        assert!(player.flag(WON));
    }
}

#[test]
fn the_first_lesson_stays_until_the_notice_is_read() {
    let mut player = on_the_beach();
    assert!(player.key(F1).run(6).shows("HOW TO PLAY"));
    assert!(player.dismiss(1).shows("READ NOTICE") && !player.flag(READ_NOTICE));
    assert!(player.say("read the notice").flag(READ_NOTICE) && !player.shows("READ NOTICE"));
}

#[test]
fn every_line_gets_one_answer() {
    let mut player = on_the_beach();
    for (line, answer) in [
        ("xyzzy", "Nobody here says \"xyzzy\""),
        ("get frob", "the word \"frob\""),
        ("boat", "look at boat"),
        ("look at the key", "You have no key"),
        ("get herring", "walk closer"),
        ("swim in the sea", "anchor"),
        ("hint", "READ NOTICE"),
    ] {
        let before = player.heard(NoticeKind::Message).len();
        assert!(player.say(line).dismiss(1).last_message().contains(answer), "{line}");
        assert_eq!(player.heard(NoticeKind::Message).len(), before + 1, "{line}");
    }
}

#[test]
fn the_cave_and_the_tower_are_shut_to_the_empty_handed() {
    let mut player = on_the_beach();
    assert!(player.walk(LEFT, 80).last_message().contains("need a light"));
    assert_eq!(player.dismiss(1).run(30).var(ROOM), BEACH);

    let mut player = on_the_head();
    assert!(player.walk(RIGHT, 114).say("get key").last_message().contains("has a price"));
    assert!(player.dismiss(1).walk(UP, 40).say("open door").last_message().contains("locked"));
}

#[test]
fn a_fall_is_mended_by_going_on_restoring_or_restarting() {
    let mut player = on_the_head();
    player.key(F5).run(6).dismiss(1).say("on the path").dismiss(1);
    fall(&mut player);
    assert!(!player.dismiss(1).flag(DEAD));
    fall(&mut player);
    assert!(!player.key(F7).run(6).dismiss(2).flag(DEAD));
    fall(&mut player);
    assert!(!player.key(F9).run(6).dismiss(1).flag(DEAD));
    assert_eq!(player.var(ROOM), BEACH);
}
