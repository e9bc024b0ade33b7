//! The games that the samples are of. A state hangs on every byte of its game, so each is kept as it
//! was compiled, and its source here only says what is in it.

use agi_libretro::Game;
use agi_libretro::author::GameBuilder;

use crate::common::stage;
use crate::common::tour::tour;
use crate::files::path;

#[derive(Clone, Copy, Debug)]
pub enum Subject {
    BuiltIn,
    Tour,
    TourV3,
    Joystick,
    Mouse,
    Palettes,
    Pictures256,
    Views256,
    Titled,
    Monitor,
}

/// Ego's place goes into variables, and saving and restoring have their usual keys.
fn small_game(once: &str, always: &str) -> GameBuilder {
    let once = format!("set.key(0, 63, c1); set.key(0, 65, c2); set.key(0, 59, c3); {once}");
    let always = format!(
        "get.posn(ego, v50, v51);
         if (controller(c1)) {{ save.game(); }}
         if (controller(c2)) {{ restore.game(); }}
         {always}"
    );
    stage(&once, &always)
}

/// An AGIPAL file in which every colour is its own.
fn palette(step: usize) -> Vec<u8> {
    (0..192).map(|at| (at * step % 64) as u8).collect()
}

impl Subject {
    pub fn file_name(self) -> String {
        format!("games/{self:?}.zip").to_lowercase()
    }

    /// `None` for the game that is in the core.
    pub fn source(self) -> Option<GameBuilder> {
        Some(match self {
            Self::BuiltIn => return None,
            Self::Tour => tour(),
            Self::TourV3 => tour().v3("T"),
            Self::Joystick => small_game("", "if (controller(c3)) { init.joy(); }"),
            Self::Mouse => small_game("", "push.script(); if (v27 == 1) { v40++; }"),
            Self::Palettes => small_game("shake.screen(101);", "if (controller(c3)) { shake.screen(102); }")
                .file("PAL.101", palette(5))
                .file("PAL.102", palette(11)),
            Self::Pictures256 => {
                let stripes: Vec<_> =
                    (0..160 * 168).map(|cell| (cell / 160 + cell % 160 / 20) as u8).collect();
                small_game("load.pic(v200); #bytes 0xAA 200\nshow.pic();", "").picture_bytes(1, stripes)
            }
            Self::Views256 => {
                let one_cel = [0x0F, 0xF0, 1, 0, 0, 7, 0, 1, 3, 0, 3, 1, 0x99, 40, 0x99, 48, 0];
                small_game("", "").view_bytes(0, one_cel)
            }
            Self::Monitor => small_game("v0 = 1;", "if (controller(c3)) { toggle.monitor(); }"),
            Self::Titled => {
                small_game("accept.input();", r#"if (said("about")) { print("Moon Quest"); }"#).words("about")
            }
        })
    }

    pub fn open(self) -> Game {
        match self {
            Self::BuiltIn => Game::built_in().unwrap(),
            _ => Game::open(path(&self.file_name())).unwrap(),
        }
    }
}
