//! AGI's pictures and screens, on their way to PNG files.

use agi_libretro::Machine;
use agi_libretro::inspect::{self, Image};

use crate::canvas::{RgbaCanvas, TRANSPARENT, opaque};

/// A cell of a picture or a cel is this many of the screen's pixels wide.
pub const PIXELS_PER_CELL: usize = 2;

impl RgbaCanvas {
    /// Transparent, and measured in cells. It has one at least, since a PNG cannot be empty.
    pub fn of_cells(width: usize, height: usize) -> Self {
        let width = PIXELS_PER_CELL * width.max(1);
        Self { width, pixels: vec![TRANSPARENT; width * height.max(1)] }
    }

    pub fn of_image(image: &Image) -> Self {
        let mut canvas = Self::of_cells(image.width, image.height);
        canvas.draw(image, 0, 0);
        canvas
    }

    /// With all the dots of its display.
    pub fn of_screen(machine: &Machine) -> Self {
        let (width, _) = machine.display_size();
        Self { width, ..Self::of_frame(machine.display_pixels()) }
    }

    /// `left` is in cells.
    pub fn draw(&mut self, image: &Image, left: usize, top: usize) {
        for (index, cell) in image.cells.iter().enumerate() {
            let Some(colour) = *cell else { continue };
            let x = PIXELS_PER_CELL * (left + index % image.width);
            let y = top + index / image.width;
            let first = y * self.width + x;
            self.pixels[first..first + PIXELS_PER_CELL].fill(opaque(inspect::colour(colour)));
        }
    }
}
