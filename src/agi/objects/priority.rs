//! The values of the priority plane: four kinds of control line, and then bands of depth.

use crate::agi::game::HEIGHT;
use crate::agi::graphics::picture::OPEN_GROUND;
use crate::agi::state::Scene;

/// Stops every object.
pub const BARRIER: u8 = 0;
/// Stops the objects that observe blocks.
pub const BLOCK: u8 = 1;
pub const TRIGGER: u8 = 2;
pub const WATER: u8 = 3;
/// An object of this priority passes over every control line.
pub const TOP_PRIORITY: u8 = 15;

/// The bands share the rows from the base to the bottom of the picture.
const BANDS: i32 = 10;
const FIRST_BAND: i32 = 5;
/// The base, and the rows of a band, unless `set.pri.base` changes them.
const USUAL_BASE: i32 = 48;
const USUAL_BAND_ROWS: i32 = 12;
const PICTURE_ROWS: i32 = HEIGHT as i32;

impl Scene {
    /// The priority of something whose baseline is on a row.
    pub fn priority_at(&self, row: i32) -> u8 {
        let row = row.clamp(0, PICTURE_ROWS - 1);
        let base = if self.rebased { i32::from(self.priority_base) } else { USUAL_BASE };
        if row < base {
            return OPEN_GROUND;
        }
        let band = if self.rebased {
            // Both sides of the division are scaled up, since a band is not a whole number of rows.
            let scaled_band_rows = (PICTURE_ROWS - base) * PICTURE_ROWS / BANDS;
            (row - base) * PICTURE_ROWS / scaled_band_rows
        } else {
            (row - base) / USUAL_BAND_ROWS
        };
        (FIRST_BAND + band).min(TOP_PRIORITY.into()) as u8
    }

    /// The row that sorts an object of fixed priority among the others.
    pub(super) fn row_of(&self, priority: u8) -> i32 {
        if !self.rebased {
            return USUAL_BASE + USUAL_BAND_ROWS * (i32::from(priority) - FIRST_BAND);
        }
        (0..PICTURE_ROWS).rev().find(|&row| self.priority_at(row) < priority).unwrap_or(-1)
    }
}
