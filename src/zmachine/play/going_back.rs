//! Saving, restoring, undoing and restarting.

use zerocopy::FromZeros;

use super::desk::Dialog;
use super::proceedings::{Autosaving, Turn};
use super::world::{Arrival, World, name_of};
use crate::engine::notice::NoticeKind;
use crate::store::kept::KeptName;
use crate::zmachine::keep::moment::{self, Standing};
use crate::zmachine::party::members::{Party, SEATS, Seat};
use crate::zmachine::vm::quetzal::{self, BadSave, Saved};
use crate::zmachine::vm::{Saving, Wait};

/// Of the text that a save shows, and that Continue prints again.
const RECAP_SIZE: usize = 700;
/// After so many turns in one room, the autosave is kept and a new one begun.
const MOST_RENEWALS: u8 = 20;

impl World {
    /// To another interpreter, a save of several players is one in which the others have left.
    fn encode(&mut self, recap_size: usize) -> Vec<u8> {
        let mut save = match self.party.is_shared().then(|| self.lore.sharing(&self.vm)) {
            Some(Ok(sharing)) if self.vm.wait() == Wait::Save => {
                self.copy.copy_from(&self.vm);
                self.party.disband(&mut self.copy, &sharing.survey);
                quetzal::encode(&self.copy)
            }
            _ => quetzal::encode(&self.vm),
        };
        let active = self.party.active();
        let standing = Standing {
            request: self.vm.registers.position.request,
            bearings: self.state.bearings,
            active: active as u8,
        };
        moment::add_label(&mut save, &self.windows[active].headline());
        moment::add_standing(&mut save, &standing);
        for seat in self.party.members() {
            moment::add_screen(&mut save, seat, &self.windows[seat], recap_size);
        }
        if self.party.is_shared() {
            moment::add_party(&mut save, &self.party);
        }
        save
    }

    pub(super) fn keep_moment(&mut self, seat: Seat, command: &str) {
        if !self.vm.is_interrupted() {
            let save = self.encode(0);
            self.history.add(Some(seat), command, &save, self.slots.room_for_undo());
        }
    }

    /// The story's own undo would take the world back under the other players, so with them it finds nothing.
    pub(super) fn keep_storys_point(&mut self) {
        let is_kept = self.party.is_shared()
            || (!self.vm.is_interrupted()
                && self.history.add(None, "", &quetzal::encode(&self.vm), self.slots.room_for_undo()));
        self.vm.finish_saving(if is_kept { Saving::Saved } else { Saving::Failed });
    }

    pub(super) fn go_back_to_storys_point(&mut self) {
        let save = if self.party.is_shared() { None } else { self.history.take_storys() };
        let saved = save.and_then(|save| Saved::decode(&self.vm, &save).ok());
        saved.iter().for_each(|saved| saved.restore(&mut self.vm));
        self.state.turn.is_command &= saved.is_none();
        self.vm.finish_saving(if saved.is_some() { Saving::Restored } else { Saving::Failed });
    }

    /// For the story's `save` instruction. `None` is no slot, because the player has thought better of it.
    pub fn finish_save(&mut self, slot: Option<KeptName>) {
        if self.vm.wait() != Wait::Save {
            return;
        }
        let save = self.encode(RECAP_SIZE);
        let result = slot.map(|slot| self.slots.save(slot, &save));
        if let Some(Err(full)) = &result {
            let complaint = format!("Not saved: {full}. Delete a saved game, or save over one.");
            self.windows[self.party.active()].remark(&format!("[{complaint}]"));
            self.notify(NoticeKind::Warning, &complaint);
        }
        self.vm.finish_saving(if result == Some(Ok(())) { Saving::Saved } else { Saving::Failed });
    }

    /// True if this frame has made one.
    pub(super) fn autosave_if_due(&mut self) -> bool {
        let Autosaving { countdown, latest, room, renewals } = self.state.autosaving;
        self.state.autosaving.countdown = countdown.saturating_sub(1);
        if countdown != 1 || self.vm.is_interrupted() {
            return false;
        }
        let here = self.room_of(self.party.host()).unwrap_or(0);
        let own =
            self.slots.catalogue().autosaves().find(|kept| latest == kept.sequence).map(|kept| kept.name);
        let replaced = own.filter(|_| room == here && renewals < MOST_RENEWALS);
        let save = self.encode(RECAP_SIZE);
        let sequence =
            self.slots.autosave(&save, replaced).inspect_err(|why| log::warn!("no autosave was made: {why}"));
        let renewals = if replaced.is_some() { renewals + 1 } else { 0 };
        self.state.autosaving =
            Autosaving { countdown: 0, latest: sequence.unwrap_or(0).into(), room: here.into(), renewals };
        true
    }

    /// Puts a save in place of the story and of every player, with a remark to each. After an error nothing has changed.
    fn load(&mut self, save: &[u8], remark: impl Fn(Seat) -> String) -> Result<(), BadSave> {
        let mut saved = Saved::decode(&self.vm, save)?;
        let standing = moment::standing(save);
        let is_at_prompt = standing.is_some_and(|standing| standing.request.wait == Wait::Line);
        if let Some(standing) = standing {
            saved.position.request = if is_at_prompt { standing.request } else { saved.position.request };
            self.state.bearings = standing.bearings;
        }
        saved.restore(&mut self.vm);
        let saver = standing.map_or(0, |standing| standing.active.into());
        self.restore_party(save, is_at_prompt);
        for seat in 0..SEATS {
            let screen_of = if self.party.is_shared() { seat } else { saver };
            self.restore_screen(save, seat, screen_of, &remark(seat), is_at_prompt);
        }
        self.resume_streams();
        self.state.has_begun = true;
        if !is_at_prompt {
            self.vm.finish_saving(Saving::Restored);
        }
        for seat in self.party.members().filter(|&seat| seat != self.party.active()).collect::<Vec<_>>() {
            self.arrivals.extend(self.glimpse(seat).map(|glimpse| Arrival { seat, glimpse, way: None }));
        }
        Ok(())
    }

    /// Goes back to before the active player's command. The other players' screens stay as they are.
    pub(super) fn take_back(&mut self, save: &[u8], remark: &str) -> bool {
        let (Ok(mut saved), Some(standing)) = (Saved::decode(&self.vm, save), moment::standing(save)) else {
            return false;
        };
        let seat = self.party.active();
        let unread = self.windows[seat].lower.marks.unread;
        saved.position.request = standing.request;
        saved.restore(&mut self.vm);
        self.restore_party(save, true);
        self.restore_screen(save, seat, seat, remark, true);
        let marks = &mut self.windows[seat].lower.marks;
        marks.unread = marks.unread.min(unread);
        self.resume_streams();
        self.notify(NoticeKind::Message, remark);
        true
    }

    /// A fault may have come while text went elsewhere.
    fn resume_streams(&mut self) {
        let streams = &mut self.vm.registers.streams;
        streams.tables.clear();
        streams.is_screen_off = false;
        streams.is_in_upper_window = self.windows[self.party.active()].setup.is_in_upper;
        self.state.turn = Turn::new_zeroed();
    }

    fn restore_party(&mut self, save: &[u8], is_at_prompt: bool) {
        *self.party = Party::alone(self.seated().first().copied().unwrap_or(0));
        if let Some(party) = moment::party(save, &self.vm)
            && let Ok(sharing) = self.lore.sharing(&self.vm)
        {
            *self.party = party;
            if !is_at_prompt {
                self.party.reunite(&mut self.vm, &sharing.survey);
            }
        }
    }

    fn restore_screen(&mut self, save: &[u8], seat: Seat, screen_of: Seat, remark: &str, is_at_prompt: bool) {
        let desk = &mut self.desks[seat];
        desk.entered = 0;
        desk.keys.clear();
        desk.dialog = Dialog::None;
        desk.scroll.set(0);
        desk.scouting.zero();
        if !self.state.seated[seat] && !self.party.has(seat) {
            return;
        }
        let window = &mut self.windows[seat];
        let screen = moment::screen(save, screen_of).filter(|_| self.party.has(seat));
        window.setup.is_in_upper = false;
        if let Some(screen) = &screen {
            window.unpack_top(screen.top);
        }
        window.lower.drop_bare_prompt();
        window.mark_read();
        if !remark.is_empty() {
            window.remark(remark);
        }
        window.begin_reply();
        window.lower.marks.arrival = window.lower.marks.reply;
        if let Some(screen) = screen.filter(|_| is_at_prompt || seat != self.party.active()) {
            window.lower.push('\n', window.setup.pen);
            window.lower.put_back(&screen.recap.read(0).collect::<Vec<_>>());
        }
    }

    /// For a player who has chosen a slot or an autosave, whether or not the story has asked.
    pub fn restore(&mut self, by: Seat, name: KeptName) {
        let save = self.slots.catalogue().get(name).map(|kept| kept.body.to_vec()).unwrap_or_default();
        let description = moment::description(&save);
        let remark = |seat| match seat == by {
            true => format!("[Restored: {description}]"),
            false => format!("[{} has restored a saved game.]", name_of(by)),
        };
        if let Err(why) = self.load(&save, remark) {
            self.tell(by, &format!("[Not restored: {why}.]"));
            self.give_up_restoring(by);
        }
    }

    pub fn give_up_restoring(&mut self, seat: Seat) {
        if seat == self.party.active() && self.vm.wait() == Wait::Restore {
            self.vm.finish_saving(Saving::Failed);
        }
    }

    /// To before one of the commands, counted from the latest. All players go back together.
    pub fn undo(&mut self, by: Seat, depth: usize) {
        let Some(point) = self.history.moments().get(depth).copied() else {
            self.tell(by, "[There is nothing to undo.]");
            return;
        };
        let command = point.command.to_owned();
        let save = self.history.take_from(point.start);
        let remark = |seat| match seat == by {
            true => format!("[Back to before \"{command}\".]"),
            false => format!("[{} goes back to before \"{command}\".]", name_of(by)),
        };
        if self.load(&save, remark).is_ok() {
            self.notify(NoticeKind::Message, &remark(by));
        }
    }

    /// Guests come in again at the story's first prompt.
    pub fn restart(&mut self) {
        self.vm.restart();
        *self.party = Party::alone(self.seated().first().copied().unwrap_or(0));
        self.state.turn = Turn::new_zeroed();
        self.desks.zero();
        for window in &mut self.windows {
            window.reset();
            window.begin_reply();
        }
    }
}
