//! Lays out a view's cels on one sheet: a row for each loop, its cels standing on one baseline.

use agi_libretro::inspect::View;
use serde_json::{Value, json};

use crate::canvas::RgbaCanvas;
use crate::media::PIXELS_PER_CELL;

/// The gaps that follow each cel and each row, which look alike since a cell is two pixels wide.
const GAP_ACROSS: usize = 1;
const GAP_DOWN: usize = 2;

/// All is measured in cells.
#[derive(Default)]
pub struct CelSheet {
    /// With the gap after the last cel, which the image leaves out.
    pub width: usize,
    /// With the gap after the last row, likewise.
    pub height: usize,
    pub loops: Vec<Vec<SheetCel>>,
}

/// Where a cel lies on the sheet.
pub struct SheetCel {
    pub left: usize,
    pub top: usize,
    width: usize,
    height: usize,
}

impl CelSheet {
    pub fn of(view: View) -> Self {
        let mut sheet = Self::default();
        for (loop_number, cel_count) in (0..=u8::MAX).zip(view.loops()) {
            sheet.add_row(view, loop_number, cel_count);
        }
        sheet
    }

    fn add_row(&mut self, view: View, loop_number: u8, cel_count: u8) {
        let mut row = Vec::new();
        let mut left = 0;
        for cel_number in 0..cel_count {
            let (width, height) = view.cel_size(loop_number, cel_number).unwrap_or_default();
            row.push(SheetCel { left, top: 0, width, height });
            left += width + GAP_ACROSS;
        }
        let tallest = row.iter().map(|cel| cel.height).max().unwrap_or(0);
        let baseline = self.height + tallest;
        for cel in &mut row {
            cel.top = baseline - cel.height;
        }
        self.loops.push(row);
        self.width = self.width.max(left);
        self.height = baseline + GAP_DOWN;
    }

    pub fn blank_canvas(&self) -> RgbaCanvas {
        RgbaCanvas::of_cells(self.width.saturating_sub(GAP_ACROSS), self.height.saturating_sub(GAP_DOWN))
    }

    /// Each cel's place in pixels, loop by loop.
    pub fn json(&self) -> Value {
        let row = |cels: &Vec<SheetCel>| cels.iter().map(SheetCel::json).collect::<Value>();
        self.loops.iter().map(row).collect()
    }
}

impl SheetCel {
    fn json(&self) -> Value {
        json!({
            "x": PIXELS_PER_CELL * self.left,
            "y": self.top,
            "width": PIXELS_PER_CELL * self.width,
            "height": self.height,
        })
    }
}
