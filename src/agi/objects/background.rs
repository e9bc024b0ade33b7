//! Changing the picture under the sprites: `draw.pic`, `overlay.pic` and `add.to.pic`.

use zerocopy::FromZeros;

use super::cost;
use super::placement::Ground;
use super::priority::{TOP_PRIORITY, WATER};
use super::stage::Stage;
use crate::agi::graphics::display::WHOLE_PICTURE;
use crate::agi::save::replay::Addition;
use crate::agi::state::{Object, ObjectFlags, flag};
use crate::screen::rect::Rect;

/// How a picture goes into the background.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PictureMode {
    /// `draw.pic`.
    Replace,
    /// `overlay.pic`.
    Overlay,
    /// AGI256: the resource holds a colour for each cell, and no commands.
    RawColours,
}

impl Stage<'_> {
    /// The picture stays unseen until `show.pic`.
    pub fn draw_picture(&mut self, picture: &[u8], mode: PictureMode) {
        if mode == PictureMode::Overlay {
            self.prepare_overlay();
        }
        let background = &mut self.scene.background;
        if mode == PictureMode::Replace {
            background.clear();
        }
        if mode == PictureMode::RawColours {
            background.draw_raw(picture);
        } else {
            background.draw(picture, self.rules.profile().pens, self.rules.card, &mut self.layers.fills);
        }
        self.follow_background(WHOLE_PICTURE);
        self.layers.work += cost::picture(picture);
        if mode == PictureMode::Overlay {
            self.commit_all();
        }
        self.scene.visible = false;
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
        self.catch_up();
        self.place(&mut object, Ground::Full);

        let margin = addition.priorities >> 4;
        let priority = match addition.priorities & 0x0F {
            0 => self.scene.priority_at(object.y.into()),
            given => given,
        };
        let ink = self.ink(object.view, object.loop_number, object.cel);
        let shows = self.scene.background.draw_cel(&cel, &ink, object.position(), priority);
        self.memory.flags.put(flag::EGO_HIDDEN, !shows);
        self.layers.work += cost::cel(&cel);
        // A margin is one of the four control lines. Any higher number asks for none.
        if margin <= WATER {
            self.draw_margin(object.position(), cel.size(), margin);
        }
        self.follow_background(object.rect());
        self.show_rect(object.rect().union(asked));
    }

    /// Boxes the foot of a cel with a control line, as far up as its baseline's band reaches.
    fn draw_margin(&mut self, (x, baseline): (i32, i32), (width, height): (i32, i32), control: u8) {
        let band = self.scene.priority_at(baseline);
        let rows_in_band =
            (0..=baseline).rev().take_while(|&row| self.scene.priority_at(row) == band).count();
        let foot = Rect::standing((x, baseline), (width, height.min(rows_in_band as i32)));
        self.scene.background.outline(foot, control);
    }

    /// Brings the layers up to date after part of the background has changed.
    fn follow_background(&mut self, changed: Rect) {
        self.layers.still.copy_from(&self.scene.background, changed);
        if self.scene.still.is_empty() && self.scene.updating.is_empty() {
            self.layers.full.copy_from(&self.scene.background, changed);
        } else {
            self.rebuild_layers();
        }
        self.redraw_all();
    }
}
