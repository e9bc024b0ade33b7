//! What a player's keys do while the story does not take them itself: paging, and editing the line.

use super::desk::Dialog;
use super::editor::Key;
use super::world::World;
use crate::zmachine::party::members::Seat;
use crate::zmachine::vm::{Wait, zscii};

impl World {
    /// As many as can be taken now. The rest wait for the story.
    pub(super) fn take_keys(&mut self, seat: Seat) {
        while let Some(key) = self.desks[seat].next_key() {
            if !self.take_key(seat, key) {
                break;
            }
            self.desks[seat].keys.pop_front();
        }
    }

    fn take_key(&mut self, seat: Seat, key: Key) -> bool {
        let wait = self.wait_of(seat);
        if self.windows[seat].has_more() {
            // A player who starts on a command has read enough, and can still scroll back.
            let starts_command =
                wait == Wait::Line && matches!(key, Key::Character(character) if character != ' ');
            if !starts_command {
                self.windows[seat].turn_page();
                return true;
            }
            self.windows[seat].mark_read();
        }
        match wait {
            Wait::Line if self.desks[seat].entered == 0 => self.edit(seat, key),
            Wait::Quit | Wait::Fault => self.desks[seat].dialog = Dialog::Ended,
            _ => return false,
        }
        true
    }

    fn edit(&mut self, seat: Seat, key: Key) {
        let is_asked = seat == self.party.active() && self.vm.wait() == Wait::Line;
        let room = if is_asked { self.vm.line_room() } else { usize::MAX };
        let desk = &mut self.desks[seat];
        match key {
            Key::Named(code) if code == zscii::NEWLINE || self.vm.ends_line(code) => desk.entered = code,
            Key::Named(zscii::UP) => self.recall(seat, 1),
            Key::Named(zscii::DOWN) => self.recall(seat, -1),
            _ => desk.editor.press(key, room),
        }
    }

    /// The transcript is the history.
    fn recall(&mut self, seat: Seat, step: i8) {
        let commands = self.windows[seat].lower.commands();
        let editor = &mut self.desks[seat].editor;
        let Some(depth) =
            editor.recalled.checked_add_signed(step).filter(|&depth| usize::from(depth) <= commands.len())
        else {
            return;
        };
        editor.recalled = depth;
        editor.set(usize::from(depth).checked_sub(1).map_or("", |place| &commands[place]));
    }
}
