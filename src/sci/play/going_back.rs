//! Undo points and autosaves, which are saved games that the core makes by itself.

use super::world::World;
use crate::engine::notice::NoticeKind;
use crate::sci::keep::save::{self, Label};
use crate::sci::kernel::Milestone;
use crate::sci::state::desk::Dialog;
use crate::sci::state::live::Phase;
use crate::store::kept::{Kept, KeptName};

/// Between two autosaves in one room.
const AUTOSAVE_FRAMES: u32 = 10 * 60;
/// There is one player, who is the first.
const SEAT: Option<usize> = Some(0);

impl World {
    /// The interpreter's share of a frame, and the saving that follows from it.
    pub fn advance(&mut self) {
        let was_running = self.live.course.phase != Phase::Faulted;
        self.interpreter().play();
        if was_running && self.live.course.phase == Phase::Faulted {
            self.live.desk.dialog = Dialog::Stopped;
        }
        let is_busy = !self.report.milestones.is_empty();
        for milestone in std::mem::take(&mut self.report.milestones) {
            match milestone {
                Milestone::Command { line, save } => {
                    self.add_point(&format!("Before \"{}\"", line.escape_ascii()), &save)
                }
                Milestone::Restored | Milestone::Restarted => self.leave_the_past(),
            }
        }
        if !is_busy && self.report.has_work_left && self.is_at_rest() {
            self.save_at_rest();
        }
    }

    pub fn save(&self) -> Vec<u8> {
        save::write(&self.game, &self.data, Label::unnamed())
    }

    fn add_point(&mut self, description: &str, save: &[u8]) {
        self.history.add(SEAT, description, save, self.slots.room_for_undo());
    }

    /// For a game without a parser, before the click is sent.
    pub fn keep_point_before_click(&mut self) {
        if !self.game.is_sci0() && self.is_at_rest() {
            self.add_point("Before a click", &self.save());
        }
    }

    fn save_at_rest(&mut self) {
        let frame = self.frame();
        let room = self.room().wrapping_add(1);
        let desk = &mut self.live.desk;
        let is_new_room = std::mem::replace(&mut desk.entered_room, room.into()) != room;
        let is_due = is_new_room || frame.wrapping_sub(desk.autosave_frame.get()) >= AUTOSAVE_FRAMES;
        let autosaves = is_due && desk.has_played && !self.live.course.rules.never_autosaves;
        if is_new_room {
            desk.autosave.set(0);
        } else if !autosaves {
            return;
        }
        let save = self.save();
        if is_new_room {
            self.add_point("Entering this room", &save);
        }
        if autosaves {
            self.autosave(&save);
        }
    }

    /// Each room has one, so that the others are from the rooms before.
    fn autosave(&mut self, save: &[u8]) {
        let desk = &mut self.live.desk;
        let is_replaced = |kept: &Kept| kept.sequence == desk.autosave.get();
        let replaced = self.slots.catalogue().autosaves().find(is_replaced).map(|kept| kept.name);
        desk.autosave.set(self.slots.autosave(save, replaced).unwrap_or(0));
        desk.autosave_frame = desk.frame;
        desk.has_played = false;
    }

    /// Undo points belong to the play that has been replaced.
    fn leave_the_past(&mut self) {
        self.history.bytes.clear();
        let desk = &mut self.live.desk;
        desk.entered_room.set(0);
        desk.has_played = false;
        desk.walking = 0;
    }

    /// Saves and autosaves, the latest first.
    pub fn restorable(&self) -> Vec<Kept<'_>> {
        let mut saves: Vec<_> =
            self.slots.catalogue().iter().filter(|kept| kept.name.kind.can_be_restored()).collect();
        saves.sort_by_key(|kept| kept.age);
        saves
    }

    pub fn restore(&mut self, name: KeptName) {
        let save = self.slots.catalogue().get(name).map(|kept| kept.body.to_vec());
        if save.is_some_and(|save| self.interpreter().restore(&save)) {
            self.leave_the_past();
        }
    }

    /// To the point that so many others come after, which are forgotten with it.
    pub fn undo(&mut self, depth: usize) {
        let moments = self.history.moments();
        let Some(point) = moments.get(depth) else { return };
        let start = point.start;
        let save = point.save.to_vec();
        if self.interpreter().restore(&save) {
            self.history.take_from(start);
            let room = self.room();
            let latest = self.history.latest_moment().and_then(|point| Label::of(point.save));
            let has_entry = latest.is_some_and(|label| label.room == room);
            self.live.desk.entered_room.set(if has_entry { room.wrapping_add(1) } else { 0 });
            self.live.desk.walking = 0;
            self.notices.add(NoticeKind::Selection, *b"Undone.");
        }
    }

    pub fn restart(&mut self) {
        self.interpreter().restart();
        self.report.milestones.clear();
        self.leave_the_past();
    }
}
