//! The hint in the core's menu.

use agi_libretro::{Buttons, NoticeKind, Origin};

use crate::common::{Player, state_of};
use crate::finding::KEY_IN_CORNER;
use crate::{rooms, start, world};

/// It counts cycles in v52.
fn room() -> Player {
    rooms(&[&format!("{KEY_IN_CORNER} v52++;")])
}

impl Player {
    /// It is the menu's last entry.
    fn ask(&mut self) -> &mut Self {
        for button in [Buttons::SELECT, Buttons::A, Buttons::UP, Buttons::RIGHT, Buttons::A] {
            self.press(button);
        }
        self
    }

    fn is_searching(&self) -> bool {
        self.machine.screen_text().contains("Searching")
    }

    fn await_answer(&mut self) -> String {
        for _ in 0..10_000 {
            if !self.run(1).is_searching() {
                break;
            }
        }
        self.machine.screen_text()
    }
}

#[test]
fn each_step_is_shown_and_told_only_on_request_while_the_game_stands_still() {
    let mut player = room();
    let cycles = player.ask().var(52);
    let first = player.await_answer();
    assert!(first.contains("something to do here") && !first.contains("key"), "{first}");
    let second = player.press(Buttons::A).machine.screen_text();
    assert!(second.contains("Think about \"key\"") && !second.contains("get key"), "{second}");
    assert!(player.press(Buttons::A).machine.screen_text().contains("Hint 3 of 3"));
    assert!(player.heard(NoticeKind::Selection).last().unwrap().contains("type \"get key\""));
    assert!(player.press(Buttons::LEFT).machine.screen_text().contains("Hint 2 of 3"));
    assert_eq!(player.var(52), cycles);
    assert!(player.press(Buttons::B).run(12).var(52) > cycles);
}

#[test]
fn the_mark_is_where_ego_must_stand() {
    let mut player = room();
    let grass = player.machine.pixels()[0x8000];
    player.ask().await_answer();
    let on_mark = |player: &Player| player.machine.pixels()[158 * 320 + 2 * 133];
    assert_eq!(on_mark(&player), grass);
    player.press(Buttons::A).press(Buttons::A);
    assert_ne!(on_mark(&player), grass);
}

#[test]
fn finding_nothing_says_only_that() {
    let text = rooms(&[""]).ask().await_answer();
    assert!(text.contains("Nothing found.") && !text.contains("Hint 1"), "{text}");
}

/// Its twelve switches make thousands of moments, and lead nowhere.
fn long_search() -> Player {
    let switch = |number: u8| {
        let (left, flag) = (12 * number, 60 + number);
        format!(r#"if (posn(o0, {left}, 40, {}, 167) && said("switch")) {{ toggle(f{flag}); }}"#, left + 11)
    };
    let all_on: Vec<_> = (60..72).map(|flag| format!("isset(f{flag})")).collect();
    let code =
        (0..12).map(switch).collect::<String>() + &format!("if ({}) {{ new.room(9); }}", all_on.join(" && "));
    rooms(&[&code])
}

#[test]
fn a_search_shows_its_progress_and_can_be_cancelled() {
    let mut player = long_search();
    let early = player.ask().machine.screen_text();
    // On a busy machine a frame may hold only one slice of the search.
    let has_moved = (0..1000).any(|_| player.run(1).machine.screen_text() != early);
    assert!(has_moved && player.is_searching(), "{early}");
    assert!(!player.press(Buttons::B).is_searching());
}

#[test]
fn a_peer_whose_search_is_behind_has_the_same_state() {
    let mut host = room();
    host.ask().await_answer();
    let mut peer = room();
    peer.machine.load_state(&state_of(&mut host.machine), Origin::Rollback).unwrap();
    for player in [&mut host, &mut peer] {
        player.input.pads[0].buttons = Buttons::A;
        player.run(1).input.pads[0].buttons = Buttons::empty();
    }
    assert!(peer.is_searching() && !host.is_searching());
    assert!(state_of(&mut host.machine) == state_of(&mut peer.machine));
    assert_eq!(peer.await_answer(), host.await_answer());
}

#[test]
fn a_state_of_another_moment_gets_its_own_answer() {
    let mut player = room();
    player.ask().await_answer();
    let asked_before = state_of(&mut player.machine);
    player.press(Buttons::B).told();
    assert!(player.ask().await_answer().contains("Nothing found."));
    player.machine.load_state(&asked_before, Origin::Player).unwrap();
    assert!(player.run(1).await_answer().contains("something to do here"));
}

#[test]
fn with_the_option_off_the_menu_gives_no_hint() {
    let mut player = start(world(&[KEY_IN_CORNER], ""), &[("agi_hints", "off")]);
    let text = player.ask().await_answer();
    assert!(text.contains("Message log") && !text.contains("something to do"), "{text}");
}
