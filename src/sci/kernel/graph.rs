//! `Graph`: lines and boxes. It takes y before x.

use super::flow::Flow;
use super::interpreter::{Interpreter, signed};
use crate::sci::graphics::area::Area;
use crate::sci::graphics::bands::Bands;
use crate::sci::graphics::planes::{Ink, PlaneSet};

const COLOUR_COUNT: u16 = 2;
const LINE: u16 = 4;
const SAVE: u16 = 7;
const RESTORE: u16 = 8;
const FILL_BACKGROUND: u16 = 9;
const FILL_FOREGROUND: u16 = 10;
const FILL: u16 = 11;
const SHOW: u16 = 12;
const REDRAW: u16 = 13;
const SET_BANDS: u16 = 14;

impl Interpreter<'_> {
    /// A colour, a priority and a control, from some argument on. One that is -1 or absent leaves its plane alone.
    fn ink(&mut self, first: u16) -> Ink {
        let values = [0, 1, 2].map(|place| self.optional(first + place).filter(|&value| signed(value) != -1));
        let planes = PlaneSet::all()
            .iter()
            .zip(values)
            .filter(|(_, value)| value.is_some())
            .map(|(plane, _)| plane)
            .collect();
        let [colour, priority, control] = values.map(|value| value.unwrap_or(0));
        Ink {
            planes,
            colours: [self.canvas().colour(colour); 2],
            priority: priority as u8,
            control: control as u8,
        }
    }

    pub(super) fn graph(&mut self) -> Flow {
        let [action, first, second] = self.arguments();
        let corners = self.area_argument(1);
        let area = corners.union(Area::new(corners.bottom, corners.right, corners.top, corners.left));
        let planes =
            self.optional(5).map_or(PlaneSet::VISUAL, |bits| PlaneSet::from_bits_truncate(bits as u8));
        let ink = self.ink(if action == LINE { 5 } else { 6 });
        let mut canvas = self.canvas();
        match action {
            COLOUR_COUNT => return (u16::from(canvas.white()) + 1).into(),
            LINE => canvas.line((corners.left, corners.top), (corners.right, corners.bottom), ink),
            SAVE => return canvas.save(area, planes, true).into(),
            RESTORE => {
                canvas.restore(first);
            }
            FILL_BACKGROUND => canvas.erase(area),
            FILL_FOREGROUND => canvas.paint(area, canvas.port().colour),
            FILL => canvas.fill(area, Ink { planes: planes & ink.planes, ..ink }),
            SHOW => canvas.show_plane(if canvas.game.is_sci0() { planes } else { PlaneSet::VISUAL }, area),
            REDRAW => canvas.redraw(canvas.port().on_screen(area)),
            SET_BANDS => self.data.bands = Bands::even(signed(first), signed(second)),
            _ => {}
        }
        Flow::Done
    }
}
