//! Hints: what is found, what is never offered, how it is told, and the panel that shows it.

#[path = "../common/mod.rs"]
mod common;

mod finding;
mod judging;
mod panel;
mod whole_games;

use agi_libretro::author::GameBuilder;
use agi_libretro::script::{FollowedHint, HintFollower};
use common::Player;

const WORDS: &str = "0: a, the, to\nlook\nget, take\ngive\nopen\neat\npull\nsing\njump\ndial\nswear\nprime\nswitch\n\
                     key\napple\nhorse\nlever\ndoor\ngold\npump\nsafe\ntp\nshow\nvar\nknock on gate\nlie down";

/// Ego starts at 80 100. Room 9 is death.
const MAIN: &str = r#"
    if (v0 == 0) {
        configure.screen(1, 23, 0); set.string(s0, ">"); v10 = 2; v7 = 100; set.key(0, 64, c1);
        position(o0, 80, 100); new.room(1);
    }
    if (isset(f5) && v0 != 9) {
        load.pic(v0); draw.pic(v0); load.view(0); animate.obj(o0); set.view(o0, 0); draw(o0); show.pic();
        status.line.on(); accept.input();
    }
    call.v(v0);
    EVERYWHERE
"#;
const DEATH: &str = r#"if (isset(f5)) { program.control(); print("You are dead."); }"#;
const TO_THE_RIGHT: &str = "if (v2 == 2) { new.room(2); }";
const TO_THE_LEFT: &str = "if (v2 == 4) { new.room(1); }";

/// Rooms from 1, and code for all of them.
fn world(rooms: &[&str], everywhere: &str) -> GameBuilder {
    let mut world = GameBuilder::new()
        .words(WORDS)
        .items("?\nKey\nApple = carried\nGold")
        .view(0, "box 6 20 4")
        .logic(0, MAIN.replace("EVERYWHERE", everywhere))
        .logic(9, DEATH);
    for (number, code) in (1..).zip(rooms) {
        world = world.logic(number, *code).picture(number, "color 2; fill 0,0");
    }
    world
}

fn start(world: GameBuilder, options: &[(&str, &str)]) -> Player {
    let mut player = Player::new(common::build(world), options);
    player.run(60);
    player
}

fn rooms(rooms: &[&str]) -> Player {
    start(world(rooms, ""), &[])
}

impl Player {
    /// Asks as the core's menu does, and does as it is told.
    fn follow_hint(&mut self) -> Option<FollowedHint> {
        let hint = HintFollower::new(&mut self.machine).follow(&mut self.machine, &mut || true)?;
        assert!(hint.has_worked, "{:?}", hint.steps);
        Some(hint)
    }

    /// All the steps of the next hint.
    fn told(&mut self) -> String {
        self.follow_hint().map_or_else(|| "nothing".into(), |hint| hint.steps.join(" "))
    }

    /// Follows hints until there are none, and gives what they said.
    fn follow_all(&mut self) -> String {
        let mut follower = HintFollower::new(&mut self.machine);
        let hints = std::iter::from_fn(|| follower.follow(&mut self.machine, &mut || true));
        hints
            .take(100)
            .inspect(|hint| assert!(hint.has_worked, "{:?}", hint.steps))
            .flat_map(|hint| hint.steps)
            .collect()
    }

    fn score(&mut self) -> u8 {
        self.var(3)
    }
}
