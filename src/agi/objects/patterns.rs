//! The patterns that cels have on the CGA and the Hercules card, and when they lose them.

use zerocopy::FromZeros;

use super::cost;
use super::layers::Group;
use super::stage::Stage;
use crate::agi::graphics::cel::CelInk;
use crate::agi::graphics::recolouring::Recolouring;
use crate::agi::state::Card;
use crate::screen::cga;
use crate::screen::colour::WHITE;
use crate::screen::rect::Rect;

impl Stage<'_> {
    #[inline]
    pub(super) fn ink(&mut self, view: u8, loop_number: u8, cel: u8) -> CelInk {
        match self.rules.card {
            Card::Ega => CelInk::Plain,
            Card::Cga => self.cga_ink(view, loop_number, cel),
            Card::Hercules => CelInk::Hercules,
        }
    }

    fn cga_ink(&mut self, view: u8, loop_number: u8, cel: u8) -> CelInk {
        let Some(view) = self.view(view) else { return CelInk::Plain };
        let recolouring = Recolouring::of(&view, loop_number, cel, self.display.is_composite);
        self.layers.work += cost::recolouring(recolouring.steps);
        CelInk::Cga(recolouring)
    }

    /// Before `overlay.pic`. The Hercules card lays out everything again, and the CGA's fills spread over
    /// whatever looks white.
    pub(super) fn prepare_overlay(&mut self) {
        match self.rules.card {
            Card::Ega => {}
            Card::Cga => {
                for cell in &mut self.scene.background.visual {
                    if cga::bits(*cell, self.display.is_composite) == Some(WHITE) {
                        *cell = WHITE;
                    }
                }
            }
            Card::Hercules => self.scene.background.drop_marks(&|_, _| false),
        }
    }

    /// For `show.pri.screen`, after which the Hercules card has everything in the picture's patterns. What the
    /// sprites cover has been put aside, and keeps its own.
    pub fn relay_patterns(&mut self) {
        if self.rules.card != Card::Hercules {
            return;
        }
        let sprites = self.scene.updating.iter().chain(self.scene.still.iter());
        let covered: Vec<_> = sprites.map(|sprite| self.sprite_rect(sprite)).collect();
        self.scene.background.drop_marks(&|x, y| covered.iter().any(|rect| rect.contains(x, y)));
        let relaid = &mut self.scene.relaid;
        relaid.sheltered.assign(covered[..self.scene.updating.len()].iter().map(|&rect| rect.into()));
        relaid.still = true;
        relaid.updating = true;
        self.rebuild_layers();
    }

    /// Takes the patterns out of a layer that has just been painted, if its sprites have lost them.
    #[cold]
    pub(super) fn keep_relaid(&mut self, group: Group) {
        let relaid = &self.scene.relaid;
        let is_sheltered = |x, y| relaid.sheltered.iter().any(|&area| Rect::from(area).contains(x, y));
        match group {
            Group::Still => self.layers.still.drop_marks(&is_sheltered),
            Group::Updating if relaid.updating => self.layers.full.drop_marks(&|_, _| false),
            Group::Updating => {}
        }
    }

    /// A list of sprites is about to be drawn, the updating ones in any case, and has its patterns back.
    #[inline]
    pub(super) fn end_relaying(&mut self, group: Group) {
        let relaid = &mut self.scene.relaid;
        if relaid.still && group == Group::Still {
            relaid.zero();
            self.rebuild_layers();
        } else if relaid.updating {
            relaid.updating = false;
            self.rebuild_layers();
        }
    }

    /// For another card, to which the old one's marks mean nothing.
    pub fn forget_patterns(&mut self) {
        self.scene.background.drop_marks(&|_, _| false);
        self.scene.relaid.zero();
    }
}
