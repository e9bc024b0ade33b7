//! Drawing cels.

use super::area::{Area, SCREEN, WIDTH};
use super::canvas::{Canvas, Sprite};
use super::planes::{PRIORITY_BITS, PlaneSet};
use super::ports::PICTURE_PORT;
use crate::sci::game::view::Cel;

/// A scale of this is a cel's own size.
pub const FULL_SCALE: i32 = 128;
/// For [`Sprite::priority`].
pub const OVER_ALL: u8 = u8::MAX;

/// Where a cel lies if its view stands at some place, at some scale across and down.
pub fn standing(cel: &Cel, [x, y, z]: [i32; 3], [across, down]: [i32; 2]) -> Area {
    let scaled = |length: i32, scale: i32| (length * scale) >> FULL_SCALE.ilog2();
    let width = scaled(cel.width, across);
    let height = scaled(cel.height, down);
    let left = x + scaled(cel.x_shift, across) - width / 2;
    let bottom = y + scaled(cel.y_shift, down) - z + 1;
    Area::at(left, bottom - height, width, height)
}

fn draw_row(source: &[u8], clear: u8, visual: &mut [u8], depth: &mut [u8], priority: u8) {
    if priority > PRIORITY_BITS {
        for (pixel, &colour) in visual.iter_mut().zip(source) {
            *pixel = if colour == clear { *pixel } else { colour };
        }
        return;
    }
    for ((pixel, depth), &colour) in visual.iter_mut().zip(depth).zip(source) {
        let is_drawn = (colour != clear) & (*depth & PRIORITY_BITS <= priority);
        *pixel = if is_drawn { colour } else { *pixel };
        *depth = if is_drawn { *depth & !PRIORITY_BITS | priority } else { *depth };
    }
}

/// Which of a cel's own rows or columns shows at some place, when it is scaled to another length. The steps are
/// in 16 bits of fraction. They go from the first to the last, and in a mirrored cel from what was its last.
fn nearest(place: i32, length: i32, own_length: i32, is_mirrored: bool) -> usize {
    const ONE: i64 = 1 << 16;
    let last = i64::from(own_length - 1);
    let step = (last * ONE).checked_div((length - 1).into()).unwrap_or(0);
    let start = if step < ONE / 2 { ONE / 2 } else { step % ONE };
    let travelled = step * i64::from(place);
    let found =
        if is_mirrored { last - (last * ONE + start - travelled) / ONE } else { (start + travelled) / ONE };
    found.clamp(0, last) as usize
}

impl Canvas<'_> {
    pub fn draw(&mut self, sprite: &Sprite) {
        const PIXELS_PER_UNIT: i32 = 4;
        let view = self.game.view(sprite.view.get());
        let cel = view.cel(sprite.loop_number.get(), sprite.cel.get());
        if let Some(colours) = view.colours() {
            self.take_colours(colours);
        }
        let whole = self.port().on_screen(sprite.area.get());
        let shown = self.port().clip(sprite.area.get()).within(SCREEN);
        if shown.is_empty() || cel.width * cel.height == 0 {
            return;
        }
        self.charge(((cel.width * cel.height + shown.size() as i32) / PIXELS_PER_UNIT) as usize);
        cel.unpack(self.scratch);

        let columns = shown.left - whole.left..shown.right - whole.left;
        let mut scaled = [0; WIDTH];
        for (y, row) in (shown.top - whole.top..).zip(shown.rows()) {
            let source = &self.scratch[nearest(y, whole.height(), cel.height, false) * cel.width as usize..];
            let source = if whole.width() == cel.width {
                &source[columns.start as usize..columns.end as usize]
            } else {
                for (pixel, x) in scaled.iter_mut().zip(columns.clone()) {
                    *pixel = source[nearest(x, whole.width(), cel.width, cel.is_mirrored)];
                }
                &scaled
            };
            draw_row(
                source,
                cel.clear,
                &mut self.planes.visual[row.clone()],
                &mut self.planes.depth[row],
                sprite.priority,
            );
        }
    }

    /// Shows a box of the screen with the moving views in it, and takes them out of the planes again.
    pub fn redraw(&mut self, area: Area) {
        let sprites = self.scene.sprites;
        self.in_port(PICTURE_PORT, |canvas| {
            let mut saved = Vec::new();
            for sprite in sprites.iter() {
                saved.push(canvas.save(sprite.area.get(), PlaneSet::VISUAL | PlaneSet::PRIORITY, false));
                canvas.draw(sprite);
            }
            canvas.show_on_screen(PlaneSet::VISUAL, area);
            for handle in saved.into_iter().rev() {
                canvas.restore(handle);
            }
        });
    }
}
