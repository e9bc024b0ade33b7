//! Pictures, and views outside the cast.

use super::interpreter::{Interpreter, NOW_SEEN, signed};
use crate::sci::game::Kind;
use crate::sci::game::globals::ROOM_OBJECT;
use crate::sci::game::selectors::Selector;
use crate::sci::game::view::Cel;
use crate::sci::graphics::area::Area;
use crate::sci::graphics::canvas::Sprite;
use crate::sci::graphics::cels::{self, FULL_SCALE, OVER_ALL};
use crate::sci::graphics::picture::{Manner, Picture};
use crate::sci::graphics::ports::PICTURE_PORT;
use crate::sci::state::data::Backdrop;
use crate::sci::vm::heap::Address;

/// The bits of a view's `scaleSignal`.
const IS_SCALED: u16 = 1;
const SCALES_ITSELF: u16 = 2;

/// A script's number, of which -1 is over all.
pub fn priority(number: u16) -> u8 {
    u8::try_from(number).unwrap_or(OVER_ALL)
}

impl<'a> Interpreter<'a> {
    pub(super) fn draw_picture(&mut self) {
        const MIRRORED: u16 = 0x4000;
        const PIXELS_PER_UNIT: usize = 4;
        let number = self.argument(0);
        let style = self.optional(1).unwrap_or(self.live.scene.transition.get());
        let port = self.data.ports.get(PICTURE_PORT);
        let manner = Manner {
            area: port.clip(port.bounds.get()),
            clears: self.optional(2) != Some(0),
            is_mirrored: style & MIRRORED != 0 && !self.game.is_sci0(),
            palette: self.optional(3).unwrap_or(0),
        };
        let picture =
            Picture { version: self.game.version, bytes: self.game.resource(Kind::Picture, number) };
        if picture.bytes.is_empty() {
            self.warn(&format!("Picture {number} is missing or damaged."));
        }
        if manner.clears {
            self.data.backdrop = Backdrop { picture: number.into(), palette: manner.palette.into() };
        }
        if let Some(bands) = picture.bands() {
            self.data.bands = bands;
        }

        let mut canvas = self.canvas();
        canvas.scene.transition.set(style);
        if canvas.ports.windows.is_empty() {
            canvas.scene.is_stale.set(1);
        }
        if let Some(colours) = picture.colours() {
            canvas.take_colours(colours);
        }
        canvas.lift_windows();
        let pixels = picture.draw(canvas.planes, manner);
        canvas.lower_windows();
        canvas.charge(pixels / PIXELS_PER_UNIT);
    }

    pub(super) fn picture_is_stale(&mut self) -> u16 {
        let before = self.live.scene.is_stale.get();
        self.live.scene.is_stale.set(self.optional(0).unwrap_or(before));
        before
    }

    /// With a second argument, it gives a priority's first row.
    pub(super) fn priority_of_row(&self) -> i32 {
        let bands = &self.data.bands;
        match (self.argument(0), self.optional(1)) {
            (1, Some(priority)) => bands.first_row(signed(priority)),
            (y, _) => bands.priority(signed(y)).into(),
        }
    }

    pub(super) fn loop_count(&self) -> u16 {
        self.game.view(self.get(self.argument(0), Selector::View)).loop_count() as u16
    }

    pub(super) fn cel_count(&self) -> u16 {
        let object = self.argument(0);
        self.game.view(self.get(object, Selector::View)).cel_count(self.get(object, Selector::Loop)) as u16
    }

    pub(super) fn cel_of_arguments(&self) -> Cel<'a> {
        self.game.view(self.argument(0)).cel(self.argument(1), self.optional(2).unwrap_or(0))
    }

    pub(super) fn cel_of(&self, object: Address) -> Cel<'a> {
        let view = self.game.view(self.get(object, Selector::View));
        view.cel(self.get(object, Selector::Loop), self.get(object, Selector::Cel))
    }

    pub(super) fn is_clear(&mut self) -> bool {
        let cel = self.cel_of_arguments();
        let [.., y, x] = self.arguments::<5>().map(signed);
        cel.unpack(self.scratch);
        self.charge(self.scratch.len() / 4);
        let place = y.min(cel.height - 1).max(0) * cel.width + x.min(cel.width - 1).max(0);
        self.scratch.get(place as usize).is_none_or(|&colour| colour == cel.clear)
    }

    /// With its top left at some place in the current port, and shown unless the picture is still to be.
    pub(super) fn show_cel(&mut self, [view, loop_number, cel]: [u16; 3], x: i32, y: i32, priority: u8) {
        let Cel { width, height, .. } = self.game.view(view).cel(loop_number, cel);
        let area = Area::at(x, y, width, height);
        let mut canvas = self.canvas();
        canvas.draw(&Sprite {
            view: view.into(),
            loop_number: loop_number.into(),
            cel: cel.into(),
            area: area.into(),
            priority,
        });
        if canvas.scene.is_stale == 0 {
            canvas.show(area);
        }
    }

    pub(super) fn draw_cel(&mut self) {
        let [.., x, y] = self.arguments::<5>().map(signed);
        self.show_cel(self.arguments(), x, y, self.optional(5).map_or(OVER_ALL, priority));
    }

    pub(super) fn take_colours_of_view(&mut self, view: u16) {
        if let Some(colours) = self.game.view(view).colours() {
            self.canvas().take_colours(colours);
        }
    }

    /// Across and down. A view that scales itself is as large as its `maxScale` at the bottom of the picture, and
    /// shrinks to nothing at the room's vanishing point.
    fn scale_of(&mut self, object: Address, cel: &Cel) -> [i32; 2] {
        let how = if self.game.is_sci0() { 0 } else { self.get(object, Selector::ScaleSignal) };
        if how & IS_SCALED == 0 {
            return [FULL_SCALE; 2];
        }
        if how & SCALES_ITSELF != 0 {
            let horizon = self.number(self.data.memory.global(self.game, ROOM_OBJECT), Selector::VanishingY);
            let depth = i64::from(self.data.ports.get(PICTURE_PORT).bounds.get().bottom - horizon);
            let nearness = i64::from(self.number(object, Selector::Y) - horizon).max(1);
            let tallest = i64::from(self.number(object, Selector::MaxScale) * cel.height / FULL_SCALE);
            let height = (tallest * nearness).checked_div(depth).unwrap_or(0);
            let scale = (height * i64::from(FULL_SCALE)).checked_div(cel.height.into()).unwrap_or(0);
            self.set(object, Selector::ScaleX, scale as u16);
            self.set(object, Selector::ScaleY, scale as u16);
        }
        [Selector::ScaleX, Selector::ScaleY].map(|axis| self.number(object, axis).max(0))
    }

    /// The box of a view's cel.
    pub(super) fn standing(&mut self, object: Address) -> Area {
        let cel = self.cel_of(object);
        let scale = self.scale_of(object, &cel);
        cels::standing(
            &cel,
            [Selector::X, Selector::Y, Selector::Z].map(|axis| self.number(object, axis)),
            scale,
        )
    }

    pub(super) fn set_now_seen(&mut self, object: Address) {
        let area = self.standing(object);
        self.set_area(object, NOW_SEEN, area);
    }

    pub(super) fn sprite_of(&self, object: Address, area: Area) -> Sprite {
        Sprite {
            view: self.get(object, Selector::View).into(),
            loop_number: self.get(object, Selector::Loop).into(),
            cel: self.get(object, Selector::Cel).into(),
            area: area.into(),
            priority: priority(self.get(object, Selector::Priority)),
        }
    }
}
