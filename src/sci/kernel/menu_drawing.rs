//! Drawing the status line, the menu bar and an open menu.

use super::interpreter::Interpreter;
use crate::sci::graphics::area::{Area, BAR_HEIGHT, SCREEN};
use crate::sci::graphics::planes::PlaneSet;
use crate::sci::graphics::ports::MENUS;
use crate::sci::graphics::text::Pen;

pub const BAR: Area = Area { bottom: BAR_HEIGHT, ..SCREEN };
/// Without the black line under it.
const BAR_INSIDE: Area = Area { bottom: BAR_HEIGHT - 1, ..BAR };
const FIRST_TITLE: i32 = 8;
/// Between a menu's outline and its texts, and what it adds to their widths in all.
const LEFT_MARGIN: i32 = 8;
const RIGHT_MARGIN: i32 = 5;
const EXTRA_WIDTH: i32 = 22;

impl Interpreter<'_> {
    pub(super) fn in_menu_port<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.data.ports.current, MENUS);
        let result = draw(self);
        self.data.ports.current = before;
        result
    }

    fn draw_bar(&mut self, text: &[u8], x: i32, colour: u8, background: u8) {
        self.in_menu_port(|this| {
            this.canvas().paint(BAR, 0);
            this.canvas().paint(BAR_INSIDE, background);
            this.write_line(text, Pen::plain(0, colour), x, 1);
            this.canvas().show(BAR);
        });
    }

    pub(super) fn draw_status(&mut self) {
        let text = self.argument(0);
        let [colour, background] = [1, 2].map(|place| self.optional(place).filter(|_| !self.game.is_sci0()));
        let white = self.canvas().white();
        if text != 0 {
            self.draw_bar(
                &self.string(text),
                0,
                colour.unwrap_or(0) as u8,
                background.map_or(white, |it| it as u8),
            );
        }
    }

    pub(super) fn show_menu_bar(&mut self, is_shown: bool) {
        let titles =
            self.data.menus.titles.iter().filter(|_| is_shown).flat_map(|title| self.string(title.get()));
        let titles: Vec<_> = titles.collect();
        let background = if is_shown { self.canvas().white() } else { 0 };
        self.draw_bar(&titles, FIRST_TITLE, 0, background);
    }

    /// Each with its menu's number.
    pub(super) fn title_areas(&self) -> impl Iterator<Item = (u8, Area)> {
        let widths = self
            .data
            .menus
            .titles
            .iter()
            .map(|title| self.game.font(0).width_of(self.heap().string(title.get())));
        let areas = widths.scan(FIRST_TITLE, |left, width| {
            *left += width;
            Some(Area { left: *left - width, right: *left, ..BAR_INSIDE })
        });
        (1..).zip(areas)
    }

    fn title_area(&self, menu: u8) -> Area {
        self.title_areas().find(|&(number, _)| number == menu).map(|(_, area)| area).unwrap_or_default()
    }

    /// With its outline.
    fn menu_area(&self, menu: u8) -> Area {
        let font = self.game.font(0);
        let items = self.data.menus.items_of(menu);
        let texts = items.clone().map(|item| font.width_of(self.heap().string(item.text.get())));
        let shortcuts = items.clone().map(|item| font.width_of(&item.shortcut()));
        let width = texts.max().unwrap_or(0) + shortcuts.max().unwrap_or(0) + EXTRA_WIDTH;
        let left = (self.title_area(menu).left - 1).min(SCREEN.right - width).max(0);
        Area::at(left, BAR_INSIDE.bottom, width, items.count() as i32 * font.line_height() + 2)
    }

    /// From 1.
    pub(super) fn item_area(&self, menu: u8, item: u8) -> Area {
        let inside = self.menu_area(menu).grown(-1);
        let height = self.game.font(0).line_height();
        Area::at(inside.left, inside.top + (i32::from(item) - 1) * height, inside.width(), height)
    }

    pub(super) fn invert_and_show(&mut self, area: Area) {
        self.canvas().in_port(MENUS, |canvas| {
            canvas.invert(area);
            canvas.show(area);
        });
    }

    pub(super) fn drop_menu(&mut self, menu: u8) {
        self.invert_and_show(self.title_area(menu));
        let area = self.menu_area(menu);
        self.in_menu_port(|this| {
            let mut canvas = this.canvas();
            let under = canvas.save(area, PlaneSet::VISUAL, false);
            canvas.paint(area, canvas.white());
            canvas.outline(area, 0);
            this.live.menu.under_menu.set(under);
            for place in 1..=this.data.menus.items_of(menu).count() as u8 {
                this.draw_item(menu, place);
            }
            this.canvas().show(area);
        });
    }

    fn draw_item(&mut self, menu: u8, place: u8) {
        let Some(&item) = self.data.menus.items_of(menu).nth(usize::from(place) - 1) else { return };
        let row = self.item_area(menu, place);
        let pen = Pen { is_grey: !item.is_enabled, ..Pen::plain(0, 0) };
        if item.is_separator {
            let dash = self.game.font(0).width_of(b"-");
            let count = (row.width() + 2).min(SCREEN.right).checked_div(dash).unwrap_or(0);
            return self.write_line(
                &b"-".repeat(count.max(0) as usize),
                Pen { is_grey: true, ..pen },
                row.left,
                row.top,
            );
        }
        let shortcut = item.shortcut();
        self.write_line(&self.string(item.text.get()), pen, row.left + LEFT_MARGIN, row.top);
        self.write_line(
            &shortcut,
            pen,
            row.right - RIGHT_MARGIN - self.game.font(0).width_of(&shortcut),
            row.top,
        );
    }

    pub(super) fn lift_menu(&mut self, menu: u8) {
        let under = self.live.menu.under_menu.get();
        let mut canvas = self.canvas();
        if let Some(area) = canvas.restore(under) {
            canvas.redraw(area);
        }
        self.invert_and_show(self.title_area(menu));
    }
}
