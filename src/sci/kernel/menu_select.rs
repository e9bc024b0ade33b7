//! `MenuSelect`: an event's shortcut, or the player in the open menus.

use zerocopy::FromZeros;

use super::flow::Flow;
use super::interpreter::Interpreter;
use super::menu_drawing::BAR;
use crate::sci::game::selectors::Selector;
use crate::sci::graphics::planes::PlaneSet;
use crate::sci::graphics::ports::MENUS;
use crate::sci::state::events::{DIRECTION, Event, KEY, MOUSE_DOWN, MOUSE_UP, SAID, key};
use crate::sci::state::menus::Item;

/// Its results, besides an item's id.
const NOT_OURS: u16 = 0xFFFF;
const NOTHING_CHOSEN: u16 = 0;

impl Interpreter<'_> {
    pub(super) fn select_from_menus(&mut self) -> Flow {
        let pauses = self.optional(1) != Some(0);
        if self.call.progress.step == 0 {
            let event = self.argument(0);
            let kind = self.get(event, Selector::Type);
            let opens = match kind {
                _ if self.get(event, Selector::Claimed) != 0 || self.data.menus.titles.is_empty() => {
                    return NOT_OURS.into();
                }
                KEY => self.get(event, Selector::Message) == key::ESCAPE,
                MOUSE_DOWN => self.number(event, Selector::Y) < BAR.bottom,
                _ => false,
            };
            let chosen = if opens { None } else { self.item_for(kind, self.get(event, Selector::Message)) };
            if opens || chosen.is_some() {
                self.set(event, Selector::Claimed, 1);
            }
            if !opens {
                return chosen.unwrap_or(NOT_OURS).into();
            }
            self.call.progress.step = 1;
            self.pause_for_menus(pauses, 1);
            self.open_menus(kind == MOUSE_DOWN);
        }
        let Some(chosen) = self.work_menus() else { return Flow::Waits };
        self.close_menus();
        self.pause_for_menus(pauses, -1);
        chosen.into()
    }

    fn item_for(&mut self, kind: u16, message: u16) -> Option<u16> {
        let message =
            u8::try_from(message).map_or(message, |character| character.to_ascii_uppercase().into());
        let items = self.data.menus.items;
        let found = items.iter().filter(|item| item.can_be_chosen()).find(|item| match kind {
            KEY => item.key == message && message != 0,
            SAID => self.said(item.spec.get()),
            _ => false,
        });
        found.map(|item| item.id.get())
    }

    fn pause_for_menus(&mut self, pauses: bool, change: i8) {
        if pauses {
            let playlist = &mut self.data.playlist;
            playlist.pauses = playlist.pauses.saturating_add_signed(2 * change);
            self.jukebox().arrange();
        }
    }

    fn open_menus(&mut self, follows_mouse: bool) {
        let under = self.canvas().in_port(MENUS, |canvas| canvas.save(BAR, PlaneSet::VISUAL, false));
        self.live.menu.zero();
        self.live.menu.under_bar.set(under);
        self.live.menu.follows_mouse = follows_mouse;
        self.show_menu_bar(true);
        if !follows_mouse {
            self.go_to_menu(1);
        }
    }

    fn close_menus(&mut self) {
        self.choose(0, 0);
        let under = self.live.menu.under_bar.get();
        self.canvas().in_port(MENUS, |canvas| {
            canvas.restore(under);
            canvas.show(BAR);
        });
        self.live.menu.zero();
    }

    fn item(&self, menu: u8, place: u8) -> Option<&Item> {
        self.data
            .menus
            .items_of(menu)
            .nth(usize::from(place).checked_sub(1)?)
            .filter(|item| item.can_be_chosen())
    }

    /// Either may be 0, for none.
    fn choose(&mut self, menu: u8, item: u8) {
        let before = self.live.menu;
        if (before.menu, before.item) == (menu, item) {
            return;
        }
        if before.menu != menu {
            if before.menu != 0 {
                self.lift_menu(before.menu);
            }
            if let Some(title) = self.data.menus.titles.get(usize::from(menu).wrapping_sub(1)) {
                self.notices.add_heading(&self.string(title.get()));
                self.drop_menu(menu);
            }
        } else if before.item != 0 {
            self.invert_and_show(self.item_area(menu, before.item));
        }
        if let Some(text) = self.item(menu, item).map(|item| self.string(item.text.get())) {
            self.invert_and_show(self.item_area(menu, item));
            self.notices.add_selection(&text);
        }
        self.live.menu.menu = menu;
        self.live.menu.item = item;
    }

    fn go_to_menu(&mut self, menu: u8) {
        self.choose(menu, self.neighbour(menu, 0, 1));
    }

    /// The next item that can be chosen, going one way. Above the first is none, and below the last is the same.
    fn neighbour(&self, menu: u8, item: u8, step: i8) -> u8 {
        let count = self.data.menus.items_of(menu).count();
        let mut places =
            std::iter::successors(item.checked_add_signed(step), |place| place.checked_add_signed(step))
                .take(count);
        places.find(|&place| self.item(menu, place).is_some()).unwrap_or(if step < 0 { 0 } else { item })
    }

    fn chosen(&self) -> u16 {
        self.item(self.live.menu.menu, self.live.menu.item).map_or(NOTHING_CHOSEN, |item| item.id.get())
    }

    /// `None` while they stay open.
    fn work_menus(&mut self) -> Option<u16> {
        while let Some(event) = self.live.events.take(u16::MAX) {
            if let Some(chosen) = self.obey_in_menus(event) {
                return Some(chosen);
            }
        }
        if self.live.menu.follows_mouse {
            self.point_in_menus(self.live.events.pointer());
        }
        None
    }

    fn obey_in_menus(&mut self, event: Event) -> Option<u16> {
        let menu = self.live.menu.menu;
        let item = self.live.menu.item;
        let count = self.data.menus.titles.len().max(1) as u8;
        // Sierra's ignores the mouse in menus that the keyboard has opened.
        let takes_clicks = !self.is_exact();
        let message = match event.kind.get() {
            KEY => event.message.get(),
            DIRECTION => *key::DIRECTIONS.get(usize::from(event.message))?,
            kind @ (MOUSE_DOWN | MOUSE_UP)
                if (kind == MOUSE_DOWN && takes_clicks) || self.live.menu.follows_mouse =>
            {
                let place = event.place.map(|axis| axis.get().into());
                self.point_in_menus(place);
                // A finger cannot well slide, so a tap on a title leaves its menu open.
                let stays = kind == MOUSE_DOWN
                    || (!self.is_exact() && BAR.contains(place[0], place[1]) && self.live.menu.menu != 0);
                self.live.menu.follows_mouse = kind == MOUSE_DOWN;
                return (!stays).then(|| self.chosen());
            }
            _ => return None,
        };
        match message {
            key::ESCAPE => return Some(NOTHING_CHOSEN),
            key::ENTER => return Some(self.chosen()),
            key::LEFT => self.go_to_menu(if menu <= 1 { count } else { menu - 1 }),
            key::RIGHT => self.go_to_menu(menu % count + 1),
            key::UP => self.choose(menu, self.neighbour(menu, item, -1)),
            key::DOWN => self.choose(menu, self.neighbour(menu, item, 1)),
            _ => {}
        }
        None
    }

    fn point_in_menus(&mut self, [x, y]: [i32; 2]) {
        if BAR.contains(x, y) {
            let title = self.title_areas().find(|(_, area)| (area.left..area.right).contains(&x));
            return self.choose(title.map_or(0, |(menu, _)| menu), 0);
        }
        let menu = self.live.menu.menu;
        let first = self.item_area(menu, 1);
        let place =
            (y - first.top).checked_div_euclid(first.height()).and_then(|row| u8::try_from(row + 1).ok());
        let item =
            place.filter(|&place| (first.left..first.right).contains(&x) && self.item(menu, place).is_some());
        self.choose(menu, item.unwrap_or(0));
    }
}
