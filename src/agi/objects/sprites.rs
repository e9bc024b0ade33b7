//! Putting objects into the picture.
//!
//! As in the original there are two lists of sprites, the still and the updating. Each is drawn
//! again only at certain commands, and games can see when: in ego's hidden flag, in what a closing
//! box uncovers, and in what other objects stand on.

use zerocopy::FromZeros;

use super::cost;
use super::layers::Group;
use super::stage::{EGO, Stage};
use crate::agi::game::Game;
use crate::agi::graphics::display::WHOLE_PICTURE;
use crate::agi::state::{Object, ObjectFlags, Rules, Sprite, flag};
use crate::flat::List;
use crate::screen::rect::Rect;

impl Object {
    fn sprite(&self, number: u8) -> Sprite {
        let Self { view, loop_number, cel, x, y, priority, .. } = *self;
        Sprite { object: number, view, loop_number, cel, x, y, priority: priority & 0x0F }
    }

    fn group(&self) -> Group {
        if self.has(ObjectFlags::UPDATING) { Group::Updating } else { Group::Still }
    }
}

impl Sprite {
    /// Where it lies in the picture.
    pub fn rect(&self, game: &Game, rules: &Rules) -> Rect {
        let view = game.view(self.view, rules.view_format());
        let cel = view.and_then(|view| view.nearest_cel(self.loop_number, self.cel));
        Rect::standing(self.position(), cel.map_or((0, 0), |cel| cel.size()))
    }

    pub(super) fn position(&self) -> (i32, i32) {
        (self.x.into(), self.y.into())
    }
}

impl Stage<'_> {
    pub(super) fn sprites(&self, group: Group) -> &List<Sprite, 256> {
        match group {
            Group::Still => &self.scene.still,
            Group::Updating => &self.scene.updating,
        }
    }

    pub(super) fn sprite_rect(&self, sprite: &Sprite) -> Rect {
        sprite.rect(self.game, self.rules)
    }

    /// Draws every object into the picture as it is now. The screen does not change.
    pub fn redraw_all(&mut self) {
        self.end_relaying(Group::Still);
        let still_changed = self.relist(Group::Still);
        let updating_changed = self.relist(Group::Updating);
        if still_changed {
            self.paint_both();
        } else if updating_changed {
            self.paint(Group::Updating);
        }
        self.report_ego(Group::Still);
        self.report_ego(Group::Updating);
    }

    pub(super) fn redraw_updating(&mut self) {
        self.end_relaying(Group::Updating);
        if self.relist(Group::Updating) {
            self.paint(Group::Updating);
        }
        self.report_ego(Group::Updating);
    }

    /// Makes the layers from the scene alone, as after a state is loaded.
    pub fn rebuild_layers(&mut self) {
        self.layers.still.copy_from(&self.scene.background, WHOLE_PICTURE);
        self.paint_both();
    }

    /// Drops both lists without erasing them, as a new room does: the sprites stay in the picture.
    pub fn abandon_sprites(&mut self) {
        self.catch_up();
        for group in [Group::Still, Group::Updating] {
            for at in 0..self.sprites(group).len() {
                let rect = self.sprite_rect(&self.sprites(group)[at]);
                self.scene.background.copy_from(&self.layers.full, rect);
                self.layers.still.copy_from(&self.layers.full, rect);
            }
        }
        self.scene.still.clear();
        self.scene.updating.clear();
        self.scene.relaid.zero();
        self.layers.ego_shows = [None; 2];
    }

    /// Brings a list up to date with its objects, taking the old sprites out of the picture.
    /// False if it is the same as before.
    fn relist(&mut self, group: Group) -> bool {
        let mut buffer = [0; 256];
        let order = self.drawing_order(group, &mut buffer);
        self.layers.work += cost::sprite_list(self.scene.last_object);

        let wanted = order.iter().map(|&number| self.object(number).sprite(number));
        if wanted.eq(self.sprites(group).iter().copied()) {
            return false;
        }
        self.unpaint(group);
        let list = match group {
            Group::Still => &mut self.scene.still,
            Group::Updating => &mut self.scene.updating,
        };
        list.assign(order.iter().map(|&number| self.objects[usize::from(number)].sprite(number)));
        true
    }

    /// The numbers of a group's objects, from the back to the front.
    fn drawing_order<'b>(&self, group: Group, buffer: &'b mut [u8; 256]) -> &'b [u8] {
        let mut count = 0;
        for (number, object) in (0..=u8::MAX).zip(self.in_use()) {
            if object.has(ObjectFlags::SHOWN) && object.group() == group {
                buffer[count] = number;
                count += 1;
            }
        }
        let order = &mut buffer[..count];
        if group == Group::Updating || self.rules.profile().sorts_still_objects {
            order.sort_unstable_by_key(|&number| (self.sorting_row(self.object(number)), number));
        }
        order
    }

    fn sorting_row(&self, object: &Object) -> i32 {
        if object.has(ObjectFlags::FIXED_PRIORITY) {
            self.scene.row_of(object.priority)
        } else {
            object.y.into()
        }
    }

    /// Puts back what lies under a list's sprites.
    fn unpaint(&mut self, group: Group) {
        for at in 0..self.sprites(group).len() {
            let rect = self.sprite_rect(&self.sprites(group)[at]);
            if group == Group::Still {
                self.layers.still.copy_from(&self.scene.background, rect);
            }
            if !self.layers.is_unseen {
                self.layers.full.copy_from(&self.layers.still, rect);
            }
        }
    }

    /// Draws a list into its layer, which must be clear of it.
    fn paint(&mut self, group: Group) {
        self.layers.ego_shows[group as usize] = None;
        self.layers.is_full_stale = self.layers.is_unseen;
        let is_put_off = self.layers.is_unseen && group == Group::Updating;
        for at in 0..self.sprites(group).len() {
            let sprite = self.sprites(group)[at];
            let Some(cel) = self.cel(sprite.view, sprite.loop_number, sprite.cel) else { continue };
            self.layers.work += cost::sprite(&cel);
            if is_put_off {
                continue;
            }
            let ink = self.ink(sprite.view, sprite.loop_number, sprite.cel);
            let layer = match group {
                Group::Still => &mut self.layers.still,
                Group::Updating => &mut self.layers.full,
            };
            let shows = layer.draw_cel(&cel, &ink, sprite.position(), sprite.priority);
            if sprite.object == EGO {
                self.layers.ego_shows[group as usize] = Some(shows);
            }
        }
        if self.scene.relaid.still {
            self.keep_relaid(group);
        }
    }

    /// Draws the still sprites, and the updating ones over them.
    fn paint_both(&mut self) {
        self.paint(Group::Still);
        if !self.layers.is_unseen {
            self.layers.full.copy_from(&self.layers.still, WHOLE_PICTURE);
        }
        self.layers.work += cost::COPY_LAYER;
        self.paint(Group::Updating);
    }

    /// Does the drawing that has been put off while the layers are unseen. It has been charged already.
    pub(super) fn catch_up(&mut self) {
        if !self.layers.is_full_stale {
            return;
        }
        let charged = self.layers.work;
        self.layers.is_unseen = false;
        self.layers.full.copy_from(&self.layers.still, WHOLE_PICTURE);
        self.paint(Group::Updating);
        self.layers.is_unseen = true;
        self.layers.work = charged;
    }

    fn report_ego(&mut self, group: Group) {
        if let Some(shows) = self.layers.ego_shows[group as usize] {
            self.memory.flags.put(flag::EGO_HIDDEN, !shows);
        }
    }
}
