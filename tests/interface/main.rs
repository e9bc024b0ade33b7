//! Every public Rust item of release 1.0.0, used so that this stops compiling if one is removed,
//! moved or changed. Items that are `#[doc(hidden)]` are outside the promise.
//!
//! Released lines are never edited: if one fails, the library has broken its promise. New public
//! items are added when a release is made. No helper is shared with other tests, which may change.

use std::panic::{RefUnwindSafe, UnwindSafe};

use agi_libretro::Game;
use agi_libretro::author::GameBuilder;

/// Compiles only if the type has the traits.
macro_rules! implements {
    ($subject:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            check::<$subject>();
        };
    };
}

mod author;
mod flags;
mod game;
mod input;
mod inspect;
mod machine;
mod script;

/// All of the stable auto traits.
trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

const LOGIC: &str = r#"
    if (v0 == 0) { set.game.id("PIN"); set.key(0, 63, c1); new.room(7); }
    if (new_room) { score = 5; accept.input(); display(2, 0, "Hello"); }
    if (controller(c1)) { save.game(); }
"#;

/// A game with every kind of resource. It starts in room 7 with 5 points, and F5 saves.
fn sample_builder() -> GameBuilder {
    GameBuilder::new()
        .logic(0, LOGIC)
        .logic(7, "return();")
        .picture(1, "color 4; line 0,0 9,0")
        .view(2, "description \"A lamp.\"\nloop\n1.2\n345")
        .sound(3, "voice 0; a4:6")
        .words("20: look")
        .items("lamp = 3")
}

fn game_from(builder: GameBuilder) -> Game {
    Game::from_files(builder.build().unwrap()).unwrap()
}

fn sample_game() -> Game {
    game_from(sample_builder())
}
