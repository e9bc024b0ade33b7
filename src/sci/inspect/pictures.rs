//! Pictures and cels as bitmaps.

use crate::flat::boxed;
use crate::sci::game::colours::Colours;
use crate::sci::game::{Game, Kind};
use crate::sci::graphics::area::{PICTURE, WIDTH};
use crate::sci::graphics::picture::{Manner, Picture};
use crate::sci::graphics::planes::{PlaneSet, Planes};
use crate::sci::state::data::SYSTEM_PALETTE;
use crate::screen::palette::rgb;

/// Pixels, as numbers of colours.
pub struct Bitmap {
    /// In pixels.
    pub width: usize,
    /// Row by row.
    pub pixels: Vec<u8>,
    /// Red, green and blue for each number.
    pub colours: Vec<[u8; 3]>,
    /// The number that is not drawn.
    pub clear: Option<u8>,
}

/// A picture as it is drawn afresh.
pub struct PicturePlanes {
    /// What the player sees.
    pub visual: Bitmap,
    /// What lies in front of what.
    pub priority: Bitmap,
    /// Where actors may walk.
    pub control: Bitmap,
}

fn ega() -> Vec<[u8; 3]> {
    (0..=u8::MAX).map(|number| rgb(number, None)).collect()
}

impl Game {
    fn colours_with(&self, own: Option<Colours>) -> Vec<[u8; 3]> {
        let mut colours = ega();
        if !self.is_sci0() {
            colours[usize::from(u8::MAX)] = [u8::MAX; 3];
            let system = Colours(self.resource(Kind::Palette, SYSTEM_PALETTE));
            for (number, rgb) in [system].into_iter().chain(own).flat_map(Colours::used) {
                colours[usize::from(number)] = rgb;
            }
        }
        colours
    }

    /// A picture's three planes.
    pub fn draw_picture(&self, number: u16) -> PicturePlanes {
        let picture = Picture { version: self.version, bytes: self.resource(Kind::Picture, number) };
        let mut planes: Box<Planes> = boxed();
        picture.draw(&mut planes, Manner { area: PICTURE, clears: true, is_mirrored: false, palette: 0 });
        let bitmap = |plane, colours| {
            let pixels = PICTURE.rows().flatten().map(|place| planes.value(plane, place)).collect();
            Bitmap { width: WIDTH, pixels, colours, clear: None }
        };
        PicturePlanes {
            visual: bitmap(PlaneSet::VISUAL, self.colours_with(picture.colours())),
            priority: bitmap(PlaneSet::PRIORITY, ega()),
            control: bitmap(PlaneSet::CONTROL, ega()),
        }
    }

    /// For each loop of a view, its count of cels.
    pub fn cel_counts(&self, view: u16) -> Vec<usize> {
        let view = self.view(view);
        (0..view.loop_count() as u16).map(|number| view.cel_count(number)).collect()
    }

    /// One cel of a view.
    pub fn draw_cel(&self, view: u16, loop_number: u16, cel: u16) -> Bitmap {
        let view = self.view(view);
        let cel = view.cel(loop_number, cel);
        let mut pixels = Vec::new();
        cel.unpack(&mut pixels);
        Bitmap {
            width: cel.width as usize,
            pixels,
            colours: self.colours_with(view.colours()),
            clear: Some(cel.clear),
        }
    }
}
