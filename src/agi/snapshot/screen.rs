//! A state holds the screen as its difference from the picture, sprites included.
//!
//! Most of what changes in a frame is sprites moving on the screen, and the scene's lists say that in a
//! few bytes. What does not change costs a frontend's rewind buffer nothing.

use std::mem::offset_of;

use zerocopy::IntoBytes;

use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::state::{Display, Planes, State};
use crate::screen::cells::SCREEN_HEIGHT;

/// Exchanges 0 with the picture's colour, so doing it twice changes nothing. Marks of text stay as they are.
fn relative(pixel: u8, picture: u8) -> u8 {
    let exchanged = pixel == 0 || pixel == picture;
    if exchanged { pixel ^ picture } else { pixel }
}

/// The pixels that lie over the picture, counted from the screen's first.
fn over_picture(state: &State) -> std::ops::Range<usize> {
    let top = (state.globals.picture_top() as usize).min(SCREEN_HEIGHT);
    let bottom = (top + HEIGHT).min(SCREEN_HEIGHT);
    top * WIDTH..bottom * WIDTH
}

/// Fills the display's section.
pub fn write_display(state: &State, picture: &Planes, out: &mut [u8]) {
    const _: () = assert!(offset_of!(Display, screen.pixels) == 0);
    let display = state.display.as_bytes();
    let over = over_picture(state);
    out[..over.start].copy_from_slice(&display[..over.start]);
    out[over.end..].copy_from_slice(&display[over.end..]);
    out[offset_of!(Display, is_relative)] = true.into();
    for ((out, &pixel), &picture) in out[over.clone()].iter_mut().zip(&display[over]).zip(&picture.visual) {
        *out = relative(pixel, picture);
    }
}

/// Gives a loaded state its own pixels back, once its picture has been put together.
pub fn resolve_screen(state: &mut State, picture: &Planes) {
    if std::mem::take(&mut state.display.is_relative) {
        let over = over_picture(state);
        let pixels = &mut state.display.screen.pixels.as_flattened_mut()[over];
        for (pixel, &picture) in pixels.iter_mut().zip(&picture.visual) {
            *pixel = relative(*pixel, picture);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screen::cells::TEXT;

    #[test]
    fn every_pixel_comes_back_and_only_text_reads_as_text() {
        for picture in 0..TEXT {
            assert_eq!(relative(picture, picture), 0);
            for pixel in 0..=u8::MAX {
                let stored = relative(pixel, picture);
                assert_eq!(relative(stored, picture), pixel);
                assert_eq!(stored == TEXT, pixel == TEXT);
            }
        }
    }
}
