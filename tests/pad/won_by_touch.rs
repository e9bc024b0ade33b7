//! Games won by one who only looks at the screen and taps it.

use agi_libretro::inspect::Awaited;
use agi_libretro::{Game, NoticeKind};

use crate::common::{Player, corpus_game};

const SCORE: u8 = 3;
const PATIENCE: usize = 6000;
/// Longer than a cycle.
const STILL_FRAMES: usize = 30;

impl Player {
    fn close_boxes(&mut self) -> &mut Self {
        while self.machine.glance().awaited == Awaited::Reply {
            self.tap(160, 100);
        }
        self
    }

    fn until(&mut self, what: &str, is_so: impl Fn(&mut Self) -> bool) -> &mut Self {
        for _ in 0..PATIENCE {
            if is_so(self) {
                return self;
            }
            self.close_boxes().run(1);
        }
        panic!("no {what} in room {}:\n{}", self.var(0), self.machine.screen_text());
    }

    fn until_room(&mut self, room: u8) -> &mut Self {
        self.until(&format!("room {room}"), |player| player.var(0) == room).run(STILL_FRAMES)
    }

    fn until_score(&mut self, score: u8) -> &mut Self {
        self.until(&format!("score {score}"), |player| player.var(SCORE) == score)
    }

    fn until_in_control(&mut self) -> &mut Self {
        self.until("control", |player| {
            let glance = player.machine.glance();
            glance.can_walk && glance.can_type && glance.awaited == Awaited::Nothing
        })
    }

    /// By the picture's coordinates.
    fn go(&mut self, x: i32, y: i32) -> &mut Self {
        self.until_in_control().tap(2 * x, y + 8);
        self.until("rest", |player| (0..STILL_FRAMES).all(|_| player.run(1).heading() == 0))
    }

    /// Turns pages until one has the word.
    fn tap_word(&mut self, word: &str) -> &mut Self {
        const ITEMS_BELOW_TABS: usize = 4;
        for _ in 0..10 {
            let screen = self.machine.screen_text();
            let first_row = self.place_of("Recent").1 as usize / 8 + ITEMS_BELOW_TABS;
            for (row, line) in screen.lines().enumerate().skip(first_row) {
                if let Some(at) = format!("{line} ").find(&format!(" {word} ")) {
                    return self.tap(8 * line[..at].chars().count() as i32 + 12, 8 * row as i32 + 4);
                }
            }
            assert!(self.shows("►"), "no {word:?} in\n{screen}");
            self.tap_on("►");
        }
        panic!("no {word:?} on any page:\n{}", self.machine.screen_text());
    }

    fn pick(&mut self, command: &str) -> &mut Self {
        self.until_in_control().tap(100, 190);
        for word in command.split(' ') {
            self.tap_word(word);
        }
        if self.shows("Recent") {
            let (_, y) = self.place_of("Recent");
            self.tap(40, y + 20);
        }
        self.close_boxes()
    }

    fn has_only_touched(&self) -> bool {
        self.heard(NoticeKind::Tip).iter().all(|tip| tip.starts_with("Tap"))
            && self.heard(NoticeKind::Fault).is_empty()
    }
}

#[test]
fn the_built_in_game_is_won_by_touch() {
    let mut player = Player::new(Game::built_in().unwrap(), &[]);
    player.run(60).tap(160, 100).until_room(2).pick("read notice").go(61, 142).pick("get herring");
    player.go(150, 112).until_room(3).go(71, 105).until_room(4);
    player.go(79, 128).pick("talk keeper").tap_on("j  k").tap_on("o  p").tap_on("OK");
    player.pick("get matches").go(55, 128).pick("get lantern").pick("light lantern");
    player.go(80, 166).until_room(3).go(1, 140).until_room(2).go(1, 150).until_room(5);
    player.go(53, 132).pick("get oil").go(158, 140).until_room(2).go(150, 112).until_room(3);
    player.go(118, 146).pick("give herring").pick("get key").go(124, 128).pick("open door").until_room(6);
    player.go(107, 142).pick("fill lamp").pick("light lamp").pick("push lever");
    player.until("ending", |player| player.shows("THE END"));
    assert!(player.var(SCORE) == 50 && player.has_only_touched());
}

#[test]
fn the_professor_is_missing_is_won_by_touch() {
    let Some(game) = corpus_game("profen") else { return };
    let mut player = Player::new(game, &[("agi_random_seed", "1")]);
    player.until_room(1).tap(160, 100).until_room(8).go(1, 120).until_room(4);
    player.go(93, 81).pick("open door").go(35, 60).until_room(3).pick("look");
    for command in ["look bed", "look under bed", "look desk", "open drawer", "look amplifier", "look guitar"]
    {
        player.pick(command);
    }
    player.until_score(20).pick("get guitar").until_score(40).pick("look behind amplifier").until_score(42);
    player.go(88, 102).pick("open door").until_room(4).go(158, 120).until_room(8).go(158, 120).until_room(7);
    player.pick("look").go(53, 108).pick("talk").go(73, 98).pick("open door");
    player
        .go(137, 100)
        .pick("talk")
        .pick("give beer")
        .until_score(45)
        .go(73, 98)
        .pick("open door")
        .until_room(6);
    player
        .pick("look")
        .go(108, 104)
        .pick("open closet")
        .until_score(49)
        .go(115, 124)
        .pick("talk")
        .until_score(54);
    player.until_room(10).until("ending", |player| player.machine.glance().awaited == Awaited::Restart);
    assert!(player.var(SCORE) == 54 && player.has_only_touched());
}
