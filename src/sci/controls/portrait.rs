//! A save's room as a small picture, in the colours that panels have.

use crate::flat::boxed;
use crate::sci::game::{Game, Kind};
use crate::sci::graphics::area::{PICTURE, WIDTH};
use crate::sci::graphics::picture::{Manner, Picture};
use crate::sci::graphics::planes::Planes;
use crate::sci::state::data::Backdrop;
use crate::screen::cells::SCREEN_WIDTH;
use crate::screen::palette::rgb;
use crate::screen::thumbnail::Thumbnail;

/// Of the picture that a panel has room for a third of.
const HEIGHT: usize = 168;
/// VGA's own colours, without the spare blacks after them.
const PANEL_COLOURS: std::ops::Range<u8> = 0..248;

pub fn portrait(game: &Game, backdrop: Backdrop) -> Option<Thumbnail> {
    let picture =
        Picture { version: game.version, bytes: game.resources.get(Kind::Picture, backdrop.picture.get())? };
    let mut planes: Box<Planes> = boxed();
    picture.draw(
        &mut planes,
        Manner { area: PICTURE, clears: true, is_mirrored: false, palette: backdrop.palette.get() },
    );

    let mut colours: [u8; 256] = std::array::from_fn(|number| if game.is_sci0() { number as u8 } else { 0 });
    let panel_colours: Vec<_> = PANEL_COLOURS.map(|number| (number, rgb(number, None))).collect();
    for (number, wanted) in picture.colours().into_iter().flat_map(|colours| colours.used()) {
        let distance = |own: [u8; 3]| -> u32 {
            own.into_iter().zip(wanted).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
        };
        colours[usize::from(number)] =
            panel_colours.iter().min_by_key(|&&(_, own)| distance(own)).map_or(0, |&(it, _)| it);
    }
    let pixel = |place: usize| {
        let y = PICTURE.top as usize + place / SCREEN_WIDTH * PICTURE.height() as usize / HEIGHT;
        colours[usize::from(planes.visual[y * WIDTH + place % SCREEN_WIDTH * 2])]
    };
    Some(Thumbnail::of(&(0..SCREEN_WIDTH * HEIGHT).map(pixel).collect::<Vec<_>>(), SCREEN_WIDTH))
}
