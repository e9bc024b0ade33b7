//! Putting objects into the picture and onto the screen.
//!
//! As in the original there are two lists of sprites, the still and the updating. Each is drawn
//! again only at certain commands, and games can see when: in ego's hidden flag, in what a closing
//! box uncovers, and in what other objects stand on.

use zerocopy::FromZeros;

use super::placement::{Ground, TOP_PRIORITY};
use super::{EGO, Stage};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::graphics::display::WHOLE_PICTURE;
use crate::agi::save::replay::Addition;
use crate::agi::state::{Object, ObjectFlags, Planes, Sprite, flag};
use crate::flat::List;
use crate::screen::rect::Rect;

type Sprites = List<Sprite, 256>;

#[derive(Clone, Copy, PartialEq)]
enum Group {
    Still,
    Updating,
}

impl Object {
    fn sprite(&self, number: u8) -> Sprite {
        let Self { view, loop_number, cel, x, y, priority, .. } = *self;
        Sprite { object: number, view, loop_number, cel, x, y, priority: priority & 15 }
    }

    fn rect(&self) -> Rect {
        Rect::standing(self.position(), self.size())
    }

    fn remember_size(&mut self) {
        (self.shown_width, self.shown_height) = (self.width.get() as u8, self.height.get() as u8);
    }
}

impl Sprite {
    fn position(&self) -> (i32, i32) {
        (self.x.into(), self.y.into())
    }
}

impl Stage<'_> {
    fn sprites(&self, group: Group) -> &Sprites {
        if group == Group::Still { &self.scene.still } else { &self.scene.updating }
    }

    /// Brings a list up to date with its objects, taking the old sprites out of the picture.
    /// False if it is the same as before.
    fn relist(&mut self, group: Group) -> bool {
        let (mut order, mut count) = ([0; 256], 0);
        for (number, object) in (0..=255).zip(self.in_use()) {
            if object.has(ObjectFlags::SHOWN)
                && object.has(ObjectFlags::UPDATING) == (group == Group::Updating)
            {
                order[count] = number;
                count += 1;
            }
        }
        let order = &mut order[..count];
        if group == Group::Updating || self.rules.profile().sorts_still_objects {
            order.sort_unstable_by_key(|&number: &u8| {
                let object = &self.objects[usize::from(number)];
                let fixed = object.has(ObjectFlags::FIXED_PRIORITY);
                (if fixed { self.scene.row_of(object.priority) } else { object.y.into() }, number)
            });
        }
        self.layers.work += 8 + u32::from(self.scene.last_object);
        let sprites = order.iter().map(|&number| self.objects[usize::from(number)].sprite(number));
        if sprites.clone().eq(self.sprites(group).iter().copied()) {
            return false;
        }
        for at in 0..self.sprites(group).len() {
            let rect = self.sprite_rect(&self.sprites(group)[at]);
            if group == Group::Still {
                self.layers.still.copy_from(&self.scene.background, rect);
            }
            self.layers.full.copy_from(&self.layers.still, rect);
        }
        if group == Group::Still { &mut self.scene.still } else { &mut self.scene.updating }.assign(sprites);
        true
    }

    fn sprite_rect(&self, sprite: &Sprite) -> Rect {
        let cel = self.cel(sprite.view, sprite.loop_number, sprite.cel);
        Rect::standing(sprite.position(), cel.map_or((0, 0), |cel| cel.size()))
    }

    /// Draws a list into its layer, which must be clear of it.
    fn paint(&mut self, group: Group) {
        self.layers.ego_shows[group as usize] = None;
        for at in 0..self.sprites(group).len() {
            let sprite = self.sprites(group)[at];
            let Some(cel) = self.cel(sprite.view, sprite.loop_number, sprite.cel) else { continue };
            let planes = if group == Group::Still { &mut self.layers.still } else { &mut self.layers.full };
            let shows = planes.draw_cel(&cel, sprite.position(), sprite.priority);
            self.layers.work += 8 + u32::from(cel.width) * u32::from(cel.height);
            if sprite.object == EGO {
                self.layers.ego_shows[group as usize] = Some(shows);
            }
        }
    }

    /// Draws the still sprites, and the updating ones over them.
    fn paint_both(&mut self) {
        self.paint(Group::Still);
        self.layers.full.copy_from(&self.layers.still, WHOLE_PICTURE);
        self.layers.work += 1000;
        self.paint(Group::Updating);
    }

    fn report_ego(&mut self, group: Group) {
        if let Some(shows) = self.layers.ego_shows[group as usize] {
            self.memory.flags.put(flag::EGO_HIDDEN, !shows);
        }
    }

    /// Makes the layers from the scene alone, as after a state is loaded.
    pub fn rebuild_layers(&mut self) {
        self.layers.still.copy_from(&self.scene.background, WHOLE_PICTURE);
        self.paint_both();
    }

    pub(super) fn redraw_updating(&mut self) {
        if self.relist(Group::Updating) {
            self.paint(Group::Updating);
        }
        self.report_ego(Group::Updating);
    }

    /// Draws every object into the picture as it is now. The screen does not change.
    pub fn redraw_all(&mut self) {
        match (self.relist(Group::Still), self.relist(Group::Updating)) {
            (true, _) => self.paint_both(),
            (false, true) => self.paint(Group::Updating),
            (false, false) => {}
        }
        self.report_ego(Group::Still);
        self.report_ego(Group::Updating);
    }

    /// Changes part of the background, under the sprites.
    fn change_background(&mut self, rect: Rect, change: impl FnOnce(&mut Self)) {
        change(self);
        self.layers.still.copy_from(&self.scene.background, rect);
        if self.scene.still.is_empty() && self.scene.updating.is_empty() {
            self.layers.full.copy_from(&self.scene.background, rect);
        } else {
            self.rebuild_layers();
        }
        self.redraw_all();
    }

    /// `draw.pic`, or with `clear` false `overlay.pic`. It stays unseen until `show.pic`.
    pub fn draw_picture(&mut self, picture: &[u8], clear: bool, raw: bool) {
        self.change_background(WHOLE_PICTURE, |stage| {
            let background: &mut Planes = &mut stage.scene.background;
            if clear {
                background.clear();
            }
            if raw {
                background.draw_raw(picture);
            } else {
                background.draw(picture, stage.rules.profile().pens, &mut stage.layers.fills);
            }
        });
        self.layers.work += 30_000 + 20 * picture.len() as u32;
        if !clear && !raw {
            self.commit_all();
        }
        self.scene.visible = false;
    }

    /// Drops both lists without erasing them, as a new room does: the sprites stay in the picture.
    pub fn abandon_sprites(&mut self) {
        for group in [Group::Still, Group::Updating] {
            for at in 0..self.sprites(group).len() {
                let rect = self.sprite_rect(&self.sprites(group)[at]);
                self.scene.background.copy_from(&self.layers.full, rect);
                self.layers.still.copy_from(&self.layers.full, rect);
            }
        }
        self.scene.still.clear();
        self.scene.updating.clear();
        self.layers.ego_shows = [None; 2];
    }

    fn show_rect(&mut self, rect: Rect) {
        if self.scene.visible {
            self.display.show_picture(&self.layers.full.visual, rect, self.globals);
        }
    }

    /// Shows the place where an object is and the place where it was.
    pub(super) fn show_object(&mut self, number: u8) {
        if self.scene.visible {
            let object = self.object(number);
            let before = (object.previous_x.into(), object.previous_y.into());
            let rect = object
                .rect()
                .union(Rect::standing(before, (object.shown_width.into(), object.shown_height.into())));
            object.remember_size();
            self.show_rect(rect);
        }
    }

    fn commit(&mut self, group: Group) {
        for at in 0..self.sprites(group).len() {
            let number = self.sprites(group)[at].object;
            self.show_object(number);
            let object = self.object(number);
            if object.step_countdown != object.step_time {
                continue;
            }
            if (object.x, object.y) == (object.previous_x, object.previous_y) {
                object.set(ObjectFlags::STATIONARY);
            } else {
                object.remember_position();
                object.clear(ObjectFlags::STATIONARY);
            }
        }
    }

    pub(super) fn commit_updating(&mut self) {
        self.commit(Group::Updating);
    }

    /// Shows every sprite, and notes which objects have moved.
    pub fn commit_all(&mut self) {
        self.commit(Group::Still);
        self.commit(Group::Updating);
    }

    pub fn draw(&mut self, number: u8) {
        if self.object(number).has(ObjectFlags::DRAWN) {
            return;
        }
        self.object(number).set(ObjectFlags::UPDATING);
        self.place_number(number);
        let object = self.object(number);
        object.remember_size();
        object.remember_position();
        object.set(ObjectFlags::DRAWN);
        object.clear(ObjectFlags::CEL_DELAY);
        self.redraw_updating();
        self.show_object(number);
    }

    pub fn erase(&mut self, number: u8) {
        let object = self.object(number);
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

    /// `start.update` and `stop.update`.
    pub fn set_updating(&mut self, number: u8, updating: bool) {
        let object = self.object(number);
        if object.has(ObjectFlags::UPDATING) != updating {
            object.replace_flags(object.flags() ^ ObjectFlags::UPDATING);
            self.redraw_all();
        }
    }

    pub fn unanimate_all(&mut self) {
        self.objects.iter_mut().for_each(|object| object.clear(ObjectFlags::SHOWN));
        self.redraw_all();
    }

    /// Puts a restored object, whose flags have been cleared, back as it was saved.
    pub fn reinstate(&mut self, number: u8, flags: ObjectFlags) {
        if flags.contains(ObjectFlags::SHOWN) {
            self.draw(number);
            self.restart_following(number);
            self.set_updating(number, flags.contains(ObjectFlags::UPDATING));
        }
        self.object(number).replace_flags(flags);
    }

    /// The original uses a spare object with ego's number, so this changes ego's three flags.
    pub fn add_to_picture(&mut self, addition: Addition) {
        let mut object = Object::new_zeroed();
        self.choose_view(&mut object, addition.view);
        self.choose_loop(&mut object, addition.loop_number);
        self.choose_cel(&mut object, addition.cel);
        let Some(cel) = self.cel(object.view, object.loop_number, object.cel) else { return };
        object.set_position((addition.x.into(), addition.y.into()));
        let asked = object.rect();
        object.priority = TOP_PRIORITY;
        object.replace_flags(
            ObjectFlags::FIXED_PRIORITY | ObjectFlags::IGNORES_HORIZON | ObjectFlags::IGNORES_OBJECTS,
        );
        self.place(&mut object, Ground::Full);

        let (baseline, margin) = (object.position().1, addition.priorities >> 4);
        let band = self.scene.priority_at(baseline);
        let priority = Some(addition.priorities & 15).filter(|&priority| priority != 0).unwrap_or(band);
        self.change_background(object.rect(), |stage| {
            let shows = stage.scene.background.draw_cel(&cel, object.position(), priority);
            stage.memory.flags.put(flag::EGO_HIDDEN, !shows);
            stage.layers.work += u32::from(cel.width) * u32::from(cel.height);
            if margin < 4 {
                let rows =
                    (0..=baseline).rev().take_while(|&row| stage.scene.priority_at(row) == band).count();
                let size = (cel.size().0, cel.size().1.min(rows as i32));
                stage.scene.background.outline(Rect::standing(object.position(), size), margin);
            }
        });
        self.show_rect(object.rect().union(asked));
    }

    /// `show.obj`'s cel goes in front of everything, at the bottom of the picture. It is a sprite
    /// until [`end_preview`](Self::end_preview).
    pub fn start_preview(&mut self, view: u8) {
        let Some(cel) = self.cel(view, 0, 0) else { return };
        let (x, y) = (((WIDTH as i16 - 1 - i16::from(cel.width)) / 2).into(), (HEIGHT as i16 - 1).into());
        let sprite = Sprite { object: u8::MAX, view, loop_number: 0, cel: 0, x, y, priority: TOP_PRIORITY };
        if self.scene.updating.push(sprite) {
            self.layers.full.draw_cel(&cel, sprite.position(), sprite.priority);
            self.show_rect(self.sprite_rect(&sprite));
        }
    }

    pub fn end_preview(&mut self) {
        if let Some(&sprite) = self.scene.updating.last().filter(|sprite| sprite.object == u8::MAX) {
            self.scene.updating.pop();
            self.rebuild_layers();
            self.show_rect(self.sprite_rect(&sprite));
        }
    }
}
