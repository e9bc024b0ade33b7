//! A save's picture, which is drawn by restoring it in a spare interpreter.

use zerocopy::IntoBytes;

use super::interpreter::Interpreter;
use super::watch::Watch;
use crate::agi::game::{Extensions, Game, WIDTH};
use crate::agi::objects::Layers;
use crate::agi::state::State;
use crate::engine::notice::Notices;
use crate::flat::boxed;
use crate::screen::palette::Palette;
use crate::screen::thumbnail::{Thumbnail, ThumbnailCache};

/// The colours that AGIPAL has put in place of EGA's, if any.
pub fn palette_of<'a>(game: &'a Game, state: &State) -> Option<&'a Palette> {
    game.palette(state.globals.palette.get()).filter(|_| state.rules.has(Extensions::PALETTES))
}

impl Interpreter<'_> {
    /// In colours that are right under the live game's palette.
    pub fn portrait<'c>(&mut self, save: &[u8], cache: &'c mut ThumbnailCache) -> Option<&'c Thumbnail> {
        let rules = self.state.rules;
        let palette = self.state.globals.palette;
        cache.get(&[save, rules.as_bytes(), palette.as_bytes()], || self.draw_portrait(save)).as_ref()
    }

    /// A room that needs more than a frame's budget shows as far as it got.
    fn draw_portrait(&mut self, save: &[u8]) -> Option<Thumbnail> {
        let mut state: Box<State> = boxed();
        let mut layers = Layers::default();
        let mut spare = Interpreter {
            game: self.game,
            state: &mut state,
            layers: &mut layers,
            slots: self.slots,
            notices: &mut Notices::new(self.game.charset),
            watch: &mut Watch::default(),
        };
        spare.boot(self.state.rules);
        spare.restore(save).ok()?;
        spare.rebuild_room();
        let mut thumbnail = Thumbnail::of(&layers.full.visual, WIDTH);
        thumbnail.change_palette(palette_of(self.game, &state), palette_of(self.game, self.state));
        Some(thumbnail)
    }
}
