//! Players who come and go, and whose turn it can be.

use zerocopy::FromZeros;

use super::world::{World, name_of};
use crate::engine::notice::NoticeKind;
use crate::zmachine::party::body::Body;
use crate::zmachine::party::members::{SEATS, Seat};
use crate::zmachine::trial::Follower;
use crate::zmachine::vm::Wait;
use crate::zmachine::words::replies;

/// In instructions. A story that needs more has not been found to be one that can be shared.
const WORK_OF_LOOK: i32 = 1_000_000;
const INVITATION: &str = "[This world is shared. Another player joins by pressing a button on their pad.]";

impl World {
    /// Whether the active player can be parked. While the story asks them for a key or a slot, or has ended,
    /// the others wait.
    pub fn can_switch(&self) -> bool {
        let reply = || self.windows[self.party.active()].lower.reply();
        let can_park =
            self.lore.sharing(&self.vm).is_ok_and(|sharing| Body::can_hold(&self.vm, &sharing.survey));
        can_park && self.state.turn.is_concluded && !replies::is_ending(&reply())
    }

    pub(super) fn switch_to(&mut self, seat: Seat) {
        if self.party.is_shared()
            && self.can_switch()
            && let Ok(sharing) = self.lore.sharing(&self.vm)
        {
            self.party.switch_to(seat, &mut self.vm, &sharing.survey);
        }
    }

    pub fn sit_down(&mut self, seat: Seat) {
        self.state.seated[seat] = true;
        self.desks[seat].zero();
        self.windows[seat].reset();
    }

    /// The last player stays.
    pub fn stand_up(&mut self, seat: Seat) {
        if self.seated().iter().any(|&other| other != seat) {
            self.state.seated[seat] = false;
            self.desks[seat].zero();
        }
    }

    /// Brings the players in the story into line with those who are seated, one in a frame.
    pub(super) fn seat_players(&mut self) {
        if !self.shares_world() && self.state.seated != [true, false, false, false] {
            (1..SEATS).for_each(|seat| self.desks[seat].zero());
            self.state.seated = [true, false, false, false];
        }
        self.tell_of_sharing();
        let active = self.party.active();
        let seated = self.state.seated;
        let waiting = (0..SEATS).find(|&seat| seated[seat] && !self.party.has(seat));
        let leaving = self.party.members().find(|&seat| !seated[seat]);
        if !seated[active] && (waiting.is_some() || self.holds_up_others()) {
            self.take_over(waiting.or(self.seated().first().copied()).unwrap_or(0));
        } else if let Some(seat) = leaving.filter(|_| self.can_switch()) {
            self.let_go(seat);
        } else if let Some(seat) = waiting.filter(|_| self.can_switch()) {
            self.take_in(seat);
        }
    }

    /// Whether the story waits for something that only the active player can give.
    fn holds_up_others(&self) -> bool {
        let has_stopped =
            self.state.turn.is_concluded || matches!(self.vm.wait(), Wait::Save | Wait::Restore);
        has_stopped && self.vm.wait() != Wait::Nothing && !self.can_switch()
    }

    fn tell_of_sharing(&mut self) {
        let is_at_prompt = self.vm.wait() == Wait::Line && self.state.turn.is_concluded;
        if !self.state.rules.shares_world || self.state.has_told_of_sharing || !is_at_prompt {
            return;
        }
        self.state.has_told_of_sharing = true;
        match self.lore.sharing(&self.vm).err() {
            None if self.seated().len() == 1 => self.tell(self.party.active(), INVITATION),
            None => {}
            Some(why) => {
                let text = format!("This story cannot be shared: {why}. All pads play the one adventurer.");
                self.tell(self.party.active(), &format!("[{text}]"));
                self.notify(NoticeKind::Warning, &text);
            }
        }
    }

    /// For an adventurer whose own player is not here, as after restoring their save.
    fn take_over(&mut self, seat: Seat) {
        let [old, new] = self
            .windows
            .get_disjoint_mut([self.party.active(), seat])
            .map_or([None, None], |both| both.map(Some));
        if let (Some(old), Some(new)) = (old, new) {
            new.unpack_top(&old.pack_top());
            new.lower.drop_bare_prompt();
            new.lower.end_paragraph(new.setup.pen);
            new.begin_reply();
            new.lower.put_back(&old.lower.read(old.lower.marks.reply.into()).collect::<Vec<_>>());
        }
        self.party.hand_over(seat);
    }

    fn let_go(&mut self, seat: Seat) {
        let Ok(sharing) = self.lore.sharing(&self.vm) else { return };
        let has_things = !self.party.things_of(seat, &self.vm.memory, &sharing.survey).is_empty();
        self.party.leave(seat, &mut self.vm, &sharing.survey);
        let things = if has_things { " Their things lie where they stood." } else { "" };
        self.tell_others(seat, &format!("{} has left the story.{things}", name_of(seat)));
    }

    /// Not in the middle of the story's opening questions.
    fn take_in(&mut self, seat: Seat) {
        let Ok(sharing) = self.lore.sharing(&self.vm) else { return };
        let survey = &sharing.survey;
        if !self.party.is_shared() && !survey.is_at_parsers_prompt(&self.vm) {
            return;
        }
        self.party.join(seat, &sharing.newcomer, &mut self.vm, survey);
        self.state.bearings = survey.bearings;
        self.windows[seat].remark(&format!("[You are {}.]", name_of(seat)));
        self.tell_others(seat, &format!("{} has joined the story.", name_of(seat)));

        // A copy shows them where they are, so that joining takes no turn.
        self.windows[seat].begin_reply();
        self.copy.copy_from(&self.vm);
        self.copy.give_line(self.lore.vocabulary.look);
        Follower::default().follow(&mut self.copy, &mut { WORK_OF_LOOK }, &mut self.windows[seat]);
        self.state.turn.zero();
        self.state.turn.is_look = true;
    }
}
