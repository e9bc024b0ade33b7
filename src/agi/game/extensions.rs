//! The fan extensions, and how a game's own logic and resources give them away.

use super::opcodes::Action;
use super::view::MANY_COLOURS_MARK;
use super::{Game, HEIGHT, Kind, WIDTH};

bitflags::bitflags! {
    /// The patches that fans made to Sierra's interpreter.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Extensions: u8 {
        const MOUSE = 1;
        const PALETTES = 2;
        const PICTURES_256 = 4;
        const VIEWS_256 = 8;
    }
}

impl Extensions {
    /// The names that their authors gave them.
    pub fn labels(self) -> impl Iterator<Item = &'static str> {
        let all = Self::all().iter().zip(["AGI Mouse", "AGIPAL", "AGI256", "AGI256-2"]);
        all.filter(move |(extension, _)| self.contains(*extension)).map(|(_, label)| label)
    }

    pub(super) fn of(game: &Game) -> Self {
        let raw_pictures = game.resources(Kind::Picture).any(|(_, bytes)| is_raw_picture(bytes));
        let many_colours = game.resources(Kind::View).any(|(_, bytes)| bytes.starts_with(&MANY_COLOURS_MARK));
        let mut found = Self::empty();
        found.set(Self::MOUSE, game.survey.polls_mouse());
        found.set(Self::PALETTES, game.survey.asks_for_palettes);
        found.set(Self::PICTURES_256, raw_pictures && game.survey.uses(Action::SetSimple));
        found.set(Self::VIEWS_256, many_colours);
        found
    }
}

/// Whether a picture has the size of AGI256's, which hold a byte for each cell and perhaps an end mark.
pub(crate) fn is_raw_picture(bytes: &[u8]) -> bool {
    (WIDTH * HEIGHT..WIDTH * HEIGHT + 8).contains(&bytes.len())
}
