//! The pictures of saves and of the map's rooms, which a spare interpreter draws.

use zerocopy::IntoBytes;

use super::interpreter::{Flow, Interpreter};
use super::watch::Watch;
use crate::agi::game::{Extensions, Game, WIDTH};
use crate::agi::objects::Layers;
use crate::agi::save::replay::Step;
use crate::agi::state::{Card, Rules, State};
use crate::engine::notice::Notices;
use crate::flat::boxed;
use crate::screen::palette::Palette;
use crate::screen::thumbnail::{Thumbnail, ThumbnailCache};

/// At the prices of a script's work: a few large pictures.
const MOST_FOR_STEPS: u32 = 600_000;

/// The colours that AGIPAL has put in place of EGA's, if any.
pub fn palette_of<'a>(game: &'a Game, state: &State) -> Option<&'a Palette> {
    let applies = state.rules.has(Extensions::PALETTES) && state.rules.card == Card::Ega;
    game.palette(state.globals.palette.get()).filter(|_| applies)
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
        self.draw_in_spare(&mut |spare| {
            spare.restore(save).ok()?;
            spare.rebuild_room();
            Some(())
        })
    }

    /// What some steps draw, under a palette of AGIPAL's. `None` if the game lacks what they need.
    pub fn picture_of_steps(
        &mut self,
        palette: u8,
        steps: &mut dyn Iterator<Item = Step>,
    ) -> Option<Thumbnail> {
        self.draw_in_spare(&mut |spare| {
            spare.state.globals.palette.set(palette.into());
            while let Some(step) = steps.next().filter(|_| spare.layers.work < MOST_FOR_STEPS) {
                if spare.perform(step) != Flow::Next {
                    return None;
                }
            }
            Some(())
        })
    }

    fn draw_in_spare(&mut self, draw: &mut dyn FnMut(&mut Interpreter) -> Option<()>) -> Option<Thumbnail> {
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
        spare.boot(Rules { card: Card::Ega, ..self.state.rules });
        draw(&mut spare)?;
        let mut thumbnail = Thumbnail::of(&layers.full.visual, WIDTH);
        thumbnail.change_palette(palette_of(self.game, &state), palette_of(self.game, self.state));
        Some(thumbnail)
    }
}
