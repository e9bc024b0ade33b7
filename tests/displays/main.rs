//! The CGA and the Hercules card, where no recording reaches. `tests/recordings.rs` has the rest.

#[path = "../common/mod.rs"]
mod common;

mod changing;
mod looks;
mod pointing;
mod rules;
mod typing;

use agi_libretro::author::GameBuilder;
use common::*;

const DISPLAYS: [&str; 3] = ["ega", "cga", "hercules"];
const MONITOR: u8 = 26;
const WHITE: u16 = EGA[15];

fn on(display: &str, builder: GameBuilder, options: &[(&str, &str)]) -> Player {
    let options = [&[("agi_display", display), ("agi_random_seed", "1")], options].concat();
    let mut player = Player::new(build(builder), &options);
    player.run(10);
    player
}

fn exactly_on(display: &str, builder: GameBuilder) -> Player {
    on(display, builder, &[("agi_timing", "exact")])
}

impl Player {
    /// In RGB565, at the display's own size.
    fn dot(&self, x: usize, y: usize) -> u16 {
        let (width, _) = self.machine.display_size();
        self.machine.display_pixels()[y * width + x]
    }

    /// From the next frame on.
    fn choose(&mut self, display: &str) -> &mut Self {
        self.input.settings = Some(settings(&[("agi_display", display), ("agi_random_seed", "1")]));
        self
    }
}
