//! Putting objects on the screen, and taking them off it.

use super::layers::Group;
use super::priority::TOP_PRIORITY;
use super::stage::Stage;
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::state::{Object, ObjectFlags, Sprite};
use crate::screen::rect::Rect;

/// The object number of `show.obj`'s sprite.
const PREVIEW_OBJECT: u8 = u8::MAX;

impl Object {
    pub(super) fn rect(&self) -> Rect {
        Rect::standing(self.position(), self.size())
    }

    /// Where it was last put on the screen.
    fn shown_rect(&self) -> Rect {
        let position = (self.previous_x.into(), self.previous_y.into());
        let size = (self.shown_width.into(), self.shown_height.into());
        Rect::standing(position, size)
    }

    fn remember_size(&mut self) {
        self.shown_width = self.width.get() as u8;
        self.shown_height = self.height.get() as u8;
    }

    /// If it has just had its turn to step, notes whether it got anywhere.
    fn note_progress(&mut self) {
        if self.step_countdown != self.step_time {
            return;
        }
        if self.x == self.previous_x && self.y == self.previous_y {
            self.set(ObjectFlags::STATIONARY);
        } else {
            self.remember_position();
            self.clear(ObjectFlags::STATIONARY);
        }
    }
}

impl Stage<'_> {
    pub(super) fn show_rect(&mut self, rect: Rect) {
        if self.scene.visible && !self.layers.is_unseen {
            self.display.show_picture(&self.layers.full.visual, rect, self.globals, self.rules.card);
        }
    }

    /// Shows the place where an object is and the place where it was.
    pub(super) fn show_object(&mut self, number: u8) {
        if self.scene.visible {
            let object = self.object_mut(number);
            let rect = object.rect().union(object.shown_rect());
            object.remember_size();
            self.show_rect(rect);
        }
    }

    /// Shows a list's sprites, and notes which of their objects have moved.
    pub(super) fn commit(&mut self, group: Group) {
        for at in 0..self.sprites(group).len() {
            let number = self.sprites(group)[at].object;
            self.show_object(number);
            self.object_mut(number).note_progress();
        }
    }

    pub(super) fn commit_all(&mut self) {
        self.commit(Group::Still);
        self.commit(Group::Updating);
    }

    /// `force.update`, which names one object but updates them all.
    pub fn force_update(&mut self) {
        self.redraw_all();
        self.commit_all();
    }

    pub fn draw(&mut self, number: u8) {
        if self.object(number).has(ObjectFlags::DRAWN) {
            return;
        }
        self.object_mut(number).set(ObjectFlags::UPDATING);
        self.place_number(number);
        let object = self.object_mut(number);
        object.remember_size();
        object.remember_position();
        object.set(ObjectFlags::DRAWN);
        object.clear(ObjectFlags::CEL_DELAY);
        self.redraw_updating();
        self.show_object(number);
    }

    pub fn erase(&mut self, number: u8) {
        let object = self.object_mut(number);
        if !object.has(ObjectFlags::DRAWN) {
            return;
        }
        object.clear(ObjectFlags::DRAWN);
        if object.has(ObjectFlags::UPDATING) {
            self.redraw_updating();
        } else {
            self.redraw_all();
        }
        self.show_object(number);
    }

    pub fn start_update(&mut self, number: u8) {
        if !self.object(number).has(ObjectFlags::UPDATING) {
            self.object_mut(number).set(ObjectFlags::UPDATING);
            self.redraw_all();
        }
    }

    pub fn stop_update(&mut self, number: u8) {
        if self.object(number).has(ObjectFlags::UPDATING) {
            self.object_mut(number).clear(ObjectFlags::UPDATING);
            self.redraw_all();
        }
    }

    pub fn unanimate_all(&mut self) {
        for object in self.objects.iter_mut() {
            object.clear(ObjectFlags::SHOWN);
        }
        self.redraw_all();
    }

    /// Puts a restored object, which is no longer marked as drawn, back as it was saved.
    pub fn reinstate(&mut self, number: u8, flags: ObjectFlags) {
        if flags.contains(ObjectFlags::SHOWN) {
            self.draw(number);
            self.restart_following(number);
            if flags.contains(ObjectFlags::UPDATING) {
                self.start_update(number);
            } else {
                self.stop_update(number);
            }
        }
        self.object_mut(number).replace_flags(flags);
    }

    /// `show.obj`'s cel goes in front of everything, at the bottom of the picture. It is a sprite
    /// until [`end_preview`](Self::end_preview).
    pub fn start_preview(&mut self, view: u8) {
        let Some(cel) = self.cel(view, 0, 0) else { return };
        let x = (WIDTH as i16 - 1 - i16::from(cel.width)) / 2;
        let y = HEIGHT as i16 - 1;
        let sprite = Sprite {
            object: PREVIEW_OBJECT,
            view,
            loop_number: 0,
            cel: 0,
            x: x.into(),
            y: y.into(),
            priority: TOP_PRIORITY,
        };
        if self.scene.updating.push(sprite) {
            let ink = self.ink(view, 0, 0);
            self.layers.full.draw_cel(&cel, &ink, sprite.position(), sprite.priority);
            self.show_rect(self.sprite_rect(&sprite));
        }
    }

    pub fn end_preview(&mut self) {
        if let Some(&sprite) = self.scene.updating.last()
            && sprite.object == PREVIEW_OBJECT
        {
            self.scene.updating.pop();
            self.rebuild_layers();
            self.show_rect(self.sprite_rect(&sprite));
        }
    }
}
