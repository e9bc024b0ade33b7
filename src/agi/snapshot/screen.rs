//! A state holds the screen as it would be without the updating sprites.
//!
//! Most of what changes in a frame is those sprites moving, and the scene's list says that in a few
//! bytes. What does not change costs a frontend's rewind buffer nothing.

use std::mem::offset_of;

use crate::agi::game::{Game, WIDTH};
use crate::agi::graphics::display::WHOLE_PICTURE;
use crate::agi::objects::Layers;
use crate::agi::state::{Card, Display, Globals, Rules, Scene, State};
use crate::screen::cells::SCREEN_HEIGHT;
use crate::screen::rect::Rect;

/// Pixels are taken in runs of this many, which a processor does at once.
const RUN: usize = 16;
const RUNS_IN_ROW: usize = WIDTH / RUN;
/// A larger sprite stays in the screen. It is mostly scenery that stands still, and would only slow saving.
const LARGEST_SPRITE: i32 = 1024;

type PixelRun = [u8; RUN];

/// Exchanges a sprite's colour with the one beneath it. Doing that twice changes nothing, whatever the
/// pixel is, and a mark of text stays as it is.
fn exchanged(pixel: u8, sprite: u8, beneath: u8) -> u8 {
    let is_either = (pixel == sprite) | (pixel == beneath);
    let change = if is_either { sprite ^ beneath } else { 0 };
    pixel ^ change
}

fn exchanged_run(mut pixels: PixelRun, sprites: PixelRun, beneath: PixelRun) -> PixelRun {
    for at in 0..RUN {
        pixels[at] = exchanged(pixels[at], sprites[at], beneath[at]);
    }
    pixels
}

/// What says where the sprites lie, and what they hide.
struct SpriteSetting<'a> {
    game: &'a Game,
    rules: &'a Rules,
    globals: &'a Globals,
    scene: &'a Scene,
    layers: &'a Layers,
}

impl SpriteSetting<'_> {
    /// `out` starts as a copy of `pixels`, and gets them with the sprites taken out or put back.
    fn exchange_sprites(&self, pixels: &[u8], out: &mut [u8]) {
        let top = (self.globals.picture_top() as usize).min(SCREEN_HEIGHT);
        let on_screen =
            Rect { height: WHOLE_PICTURE.height.min((SCREEN_HEIGHT - top) as i32), ..WHOLE_PICTURE };
        let (out, _) = out[top * WIDTH..].as_chunks_mut();
        let (pixels, _) = pixels[top * WIDTH..].as_chunks();
        let (sprites, _) = self.layers.full.visual.as_chunks();
        let (beneath, _) = self.layers.still.visual.as_chunks();
        let rects = self.scene.updating.iter().map(|sprite| sprite.rect(self.game, self.rules));
        for rect in rects.filter(|rect| rect.width * rect.height <= LARGEST_SPRITE) {
            let (rows, columns) = rect.within(on_screen);
            for run_in_row in columns.start / RUN..columns.end.div_ceil(RUN) {
                for row in rows.clone() {
                    let run = row * RUNS_IN_ROW + run_in_row;
                    out[run] = exchanged_run(pixels[run], sprites[run], beneath[run]);
                }
            }
        }
    }
}

/// In the display's section of a state that is being written.
pub fn take_sprites_out(game: &Game, state: &State, layers: &Layers, section: &mut [u8]) {
    let State { rules, globals, scene, display, .. } = state;
    // On other cards the screen's pixels are not the picture's cells.
    if rules.card != Card::Ega {
        return;
    }
    let out = &mut section[offset_of!(Display, screen.pixels)..];
    SpriteSetting { game, rules, globals, scene, layers }
        .exchange_sprites(display.screen.pixels.as_flattened(), out);
    section[offset_of!(Display, lacks_sprites)] = true.into();
}

/// In a state that has been loaded, once its layers have been made.
pub fn put_sprites_back(game: &Game, state: &mut State, layers: &Layers) {
    let State { rules, globals, scene, display, .. } = state;
    if display.lacks_sprites {
        display.lacks_sprites = false;
        let stored = display.screen.pixels;
        let out = display.screen.pixels.as_flattened_mut();
        SpriteSetting { game, rules, globals, scene, layers }.exchange_sprites(stored.as_flattened(), out);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screen::cells::TEXT;

    #[test]
    fn every_pixel_comes_back_and_only_text_reads_as_text() {
        for (sprite, beneath) in [(4, 0), (0, 15), (7, 7), (254, 1)] {
            assert_eq!(exchanged(sprite, sprite, beneath), beneath);
            for pixel in 0..=u8::MAX {
                let stored = exchanged(pixel, sprite, beneath);
                assert_eq!(exchanged(stored, sprite, beneath), pixel);
                assert_eq!(stored == TEXT, pixel == TEXT);
            }
        }
    }
}
