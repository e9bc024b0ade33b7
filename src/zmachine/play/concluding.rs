//! What the core does as the story stops for a player: finding them on the map, and making an autosave due.

use zerocopy::FromZeros;

use super::proceedings::Turn;
use super::world::{Arrival, Glimpse, World};
use crate::engine::notice::NoticeKind;
use crate::engine::way::{Way, Ways};
use crate::zmachine::bearings::Bearings;
use crate::zmachine::keep::moment;
use crate::zmachine::vm::Wait;
use crate::zmachine::vm::quetzal::Saved;
use crate::zmachine::words::replies;

/// Of waiting, so that the frame of a reply need not hold an autosave too.
const FRAMES_BEFORE_AUTOSAVE: u8 = 10;

impl World {
    /// Once for each input.
    pub(super) fn conclude(&mut self) {
        if self.state.turn.is_concluded {
            return;
        }
        let seat = self.party.active();
        let reply = self.windows[seat].lower.reply();
        let is_fatal = replies::has_banner(&reply) || replies::is_ending(&reply);
        if (is_fatal || self.has_ended()) && self.take_back_guests_turn() {
            return;
        }
        self.state.turn.is_concluded = true;
        let said = replies::without_prompt(&reply).trim();
        if !said.is_empty() {
            self.notify(NoticeKind::Message, said);
        }
        match self.vm.wait() {
            Wait::Line => self.come_to_prompt(is_fatal, replies::is_question(&reply)),
            Wait::Fault => self.end_with(&self.vm.fault_report(), Some(NoticeKind::Fault)),
            Wait::Quit => self.end_with("The story has ended.", None),
            _ => {}
        }
    }

    fn end_with(&mut self, report: &str, notice: Option<NoticeKind>) {
        for seat in self.party.members() {
            self.windows[seat].remark(&format!("[{report}]"));
            // What was typed ahead was not meant for the list that comes next.
            self.desks[seat].keys.clear();
            self.desks[seat].entered = 0;
        }
        self.notify(notice.unwrap_or(NoticeKind::Message), report);
    }

    fn come_to_prompt(&mut self, is_fatal: bool, is_question: bool) {
        let seat = self.party.active();
        let turn = std::mem::replace(&mut self.state.turn, Turn { is_concluded: true, ..Turn::new_zeroed() });
        self.take_up_line_so_far();
        if turn.way != Way::Door && !is_fatal {
            self.take_bearings();
        }
        for desk in &mut self.desks {
            desk.scouting.slices = 0;
            desk.scouting.is_done = false;
        }
        if self.room_of(seat).unwrap_or(0) != turn.room.get()
            || turn.way != Way::Door && self.room_of(seat).is_none()
        {
            let marks = &mut self.windows[seat].lower.marks;
            marks.arrival = marks.reply;
        }
        if let Some(glimpse) = self.glimpse(seat).filter(|_| !is_fatal) {
            self.arrivals.push(Arrival { seat, glimpse, way: turn.is_command.then_some(turn.way) });
        }
        self.follow_company(&turn);
        let is_safe = turn.is_command && !is_fatal && !is_question;
        self.state.autosaving.countdown = if is_safe { FRAMES_BEFORE_AUTOSAVE } else { 0 };
    }

    /// What the story has typed for the player becomes theirs to edit.
    fn take_up_line_so_far(&mut self) {
        let seat = self.party.active();
        let so_far = self.vm.line_so_far();
        if so_far.is_empty() {
            return;
        }
        let lower = &mut self.windows[seat].lower;
        let prompt = lower.prompt();
        if let Some(start) = prompt.len().checked_sub(so_far.chars().count())
            && prompt[start..]
                .iter()
                .flat_map(|written| written.character.to_lowercase())
                .eq(so_far.to_lowercase().chars())
        {
            lower.cut(prompt[start].at);
        }
        if self.desks[seat].entered == 0 {
            self.desks[seat].editor.set(&so_far);
        }
    }

    /// After every move, since some stories change who the player is.
    fn take_bearings(&mut self) {
        let Some(before) =
            self.history.latest_moment().map(|point| point.save).filter(|_| !self.party.is_shared())
        else {
            return;
        };
        let Ok(saved) = Saved::decode(&self.vm, before) else { return };
        self.copy.memory.dynamic_mut().copy_from_slice(saved.memory());
        let Some(bearings) = Bearings::find(&self.copy.memory, &self.vm.memory) else { return };
        let was_lost = self.state.bearings.room(&self.copy.memory).is_none();
        self.state.bearings = bearings;
        if let Some(room) = bearings.room(&self.copy.memory).filter(|_| was_lost) {
            let name = moment::headline(before).into_iter().next().unwrap_or_else(|| self.vm.name_of(room));
            let glimpse = Glimpse { room, name, ways: Ways::default() };
            self.arrivals.push(Arrival { seat: self.party.active(), glimpse, way: None });
        }
    }
}
