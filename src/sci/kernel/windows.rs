//! Windows, ports, and text that is written straight into one.

use super::flow::Flow;
use super::interpreter::{Interpreter, signed};
use crate::engine::notice::{NoticeKind, TextPlace};
use crate::flat::{I16, U16};
use crate::sci::graphics::area::Area;
use crate::sci::graphics::planes::PlaneSet;
use crate::sci::graphics::ports::Ports;
use crate::sci::graphics::text::{Alignment, Pen, Reader};
use crate::sci::graphics::windows::{Style, Window};

/// How `Display` is to write its text.
struct Layout {
    place: [i32; 2],
    alignment: Alignment,
    pen: Pen,
    background: Option<u8>,
    width: i32,
    saves: bool,
    /// It only puts back what an earlier call saved.
    restored: Option<u16>,
    is_shown: bool,
}

impl Interpreter<'_> {
    pub(super) fn new_window(&mut self) -> u16 {
        let has_extent = !self.game.is_sci0();
        let first = if has_extent { 8 } else { 4 };
        let [title, style, priority, colour, background] =
            [0, 1, 2, 3, 4].map(|place| self.optional(first + place));
        let title = self.string(title.unwrap_or(0));
        let codes = self.data.codes;
        let inside = self.area_argument(0);
        let extent = Some(self.area_argument(4)).filter(|&extent| has_extent && extent != Area::default());
        self.live.doings.windows.set(self.live.doings.windows.get().wrapping_add(1));
        self.live.caret.is_drawn = false;
        let mut canvas = self.canvas();
        let window = Window {
            inside,
            extent,
            title: Reader::new(canvas.game, &codes, &title, Pen::plain(0, canvas.white())),
            style: Style::from_bits_truncate(style.unwrap_or(0)),
            priority: priority.and_then(|priority| u8::try_from(priority).ok()),
            colour: canvas.colour(colour.unwrap_or(0)),
            background: canvas.colour(background.unwrap_or(u16::MAX)),
        };
        canvas.open_window(window).map_or(0, Ports::handle)
    }

    pub(super) fn dispose_window(&mut self) {
        let redraws = self.game.is_sci0() || self.optional(1).is_none_or(|only_erases| only_erases == 0);
        if let Some(window) = Ports::named(self.argument(0)) {
            self.canvas().close_window(window, redraws);
        }
    }

    pub(super) fn port_handle(&self) -> u16 {
        Ports::handle(self.data.ports.current)
    }

    /// With more arguments, it gives the picture another box and origin.
    pub(super) fn set_port(&mut self) {
        if self.count() >= 4 {
            let [top, left] = [4, 5].map(|place| self.optional(place).map_or(0, signed));
            self.data.ports.place_picture(self.area_argument(0), left, top);
        } else if let Some(port) = Ports::named(self.argument(0)) {
            self.data.ports.current = port;
        }
    }

    pub(super) fn set_text_colours(&mut self) {
        self.data.codes.colours.assign(self.rest(0).into_iter().map(|colour| colour as u8));
    }

    pub(super) fn set_text_fonts(&mut self) {
        self.data.codes.fonts.assign(self.rest(0).into_iter().map(U16::new));
    }

    /// The width and the height, as [`Reader::size`] gives them.
    pub(super) fn measure(&mut self, text: &[u8], font: u16, limit: i32) -> (i32, i32) {
        const COST_OF_A_CHARACTER: usize = 4;
        self.charge(COST_OF_A_CHARACTER * text.len());
        Reader::new(self.game, &self.data.codes, text, Pen::plain(font, 0)).size(limit)
    }

    /// In the current port. The result is where it ends.
    pub(super) fn write(&mut self, text: &[u8], pen: Pen, area: Area, alignment: Alignment) -> (i32, i32) {
        let codes = self.data.codes;
        let reader = Reader::new(self.game, &codes, text, pen);
        self.canvas().write(reader, area, alignment)
    }

    pub(super) fn write_line(&mut self, text: &[u8], pen: Pen, x: i32, y: i32) {
        let codes = self.data.codes;
        let reader = Reader::new(self.game, &codes, text, pen);
        self.canvas().write_line(reader, x, y, i16::MAX.into());
    }

    /// Without its codes.
    pub(super) fn plain_text(&self, text: &[u8]) -> Vec<u8> {
        Reader::new(self.game, &self.data.codes, text, Pen::plain(0, 0)).collect()
    }

    pub(super) fn text_size(&mut self) {
        let [target, text, font] = self.arguments();
        let (width, height) = self.measure(&self.string(text), font, self.optional(3).map_or(0, signed));
        self.heap_mut().set_elements(target, Area::at(0, 0, width, height).words());
    }

    fn layout(&mut self, arguments: &mut dyn Iterator<Item = u16>) -> Layout {
        let canvas = self.canvas();
        let mut layout = Layout {
            place: canvas.port().pen.map(|axis| axis.get().into()),
            alignment: Alignment::Left,
            pen: Pen::plain(0, 0),
            background: None,
            width: -1,
            saves: false,
            restored: None,
            is_shown: true,
        };
        while let Some(setting) = arguments.next() {
            let mut next = || arguments.next().unwrap_or(0);
            match setting {
                100 => layout.place = [signed(next()), signed(next())],
                101 => layout.alignment = Alignment::numbered(next()),
                102 => layout.pen.colour = canvas.colour(next()),
                103 => {
                    layout.background =
                        Some(next()).filter(|&it| signed(it) != -1).map(|it| canvas.colour(it))
                }
                104 => layout.pen.is_grey = next() != 0,
                105 => layout.pen.font = next(),
                106 => layout.width = signed(next()),
                107 => layout.saves = true,
                108 => layout.restored = Some(next()),
                121 => layout.is_shown = false,
                _ => {}
            }
        }
        layout
    }

    pub(super) fn display(&mut self) -> Flow {
        let mut arguments = self.rest(0).into_iter();
        let text = self.text_from(&mut arguments);
        let layout = self.layout(&mut arguments);
        if let Some(handle) = layout.restored {
            let mut canvas = self.canvas();
            if let Some(area) = canvas.restore(handle) {
                canvas.redraw(area);
            }
            return Flow::Done;
        }

        let (width, height) = self.measure(&text, layout.pen.font, layout.width);
        let [x, y] = layout.place;
        let area = Area::at(x, y, width, height);
        let mut canvas = self.canvas();
        let under = layout.saves.then(|| canvas.save(area, PlaneSet::VISUAL, true));
        if let Some(background) = layout.background {
            canvas.paint(area, background);
        }
        let (x, y) = self.write(&text, layout.pen, area, layout.alignment);
        let mut canvas = self.canvas();
        canvas.ports.get_mut(canvas.ports.current).pen = [x, y].map(|axis| I16::new(axis as i16));
        if layout.is_shown && canvas.scene.is_stale == 0 {
            canvas.show(area);
        }
        self.tell_of_text(&text, area);
        under.map_or(Flow::Done, Flow::Gives)
    }

    fn tell_of_text(&mut self, text: &[u8], area: Area) {
        const CELL: i32 = 8;
        let text = self.plain_text(text);
        let area = self.data.ports.port().on_screen(area);
        let row = (area.top / CELL) as u8;
        let column = (area.left / CELL) as u8;
        let is_redrawn = self.notices.redraws.note(row, column, text.iter().copied());
        if text.iter().any(u8::is_ascii_alphanumeric) {
            self.notices.add_written(TextPlace { row, column, is_redrawn }, text.into_iter());
        }
    }

    pub(super) fn tell(&mut self, kind: NoticeKind, text: &[u8]) {
        let text = self.plain_text(text);
        if text.iter().any(u8::is_ascii_graphic) {
            self.notices.add(kind, text);
        }
    }
}
