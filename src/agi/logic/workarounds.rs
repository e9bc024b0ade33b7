//! Allowances for games that counted on a slow PC or misread the manual. Exact timing turns them off.

use super::interpreter::Interpreter;
use crate::agi::game::opcodes::Action;
use crate::agi::state::var;

/// The attenuations that silence the chip, and that leave it as loud as it can be.
const QUIETEST: u8 = 15;
const LOUDEST: u8 = 0;
/// Variables and their values: what Gold Rush's speed test finds on a PC that runs "fastest" at
/// forty cycles a second.
const GOLD_RUSH_SPEED: [(u8, u8); 2] = [(165, 20), (167, 40)];
/// Text counts as unread in the cycle that wrote it, and in the next.
const UNREAD_CYCLES: u8 = 2;

impl Interpreter<'_> {
    /// Called when a script assigns a number to a variable.
    pub(super) fn note_assignment(&mut self, var: u8, value: u8) {
        let cycle = &mut self.state.cycle;
        match var {
            // Mother Goose zeroes the seconds and times its songs by them.
            var::SECONDS if !self.state.rules.exact() => cycle.subsecond = 0,
            // AGI Studio's template starts with this, meaning the loudest.
            var::ATTENUATION if value == QUIETEST && !cycle.has_sounded => cycle.volume_inverted = true,
            // Nobody muted a game this way, since the PC speaker ignored it: the author knew better.
            var::ATTENUATION if value == LOUDEST => cycle.volume_inverted = false,
            _ => {}
        }
    }

    /// Called as the game enters a room.
    pub(super) fn note_room(&mut self, room: u8) {
        if room == 1 && self.is_gold_rush() && !self.state.rules.exact() {
            for (var, value) in GOLD_RUSH_SPEED {
                self.set_var(var, value);
            }
        }
    }

    /// It was made for version 3, whatever a computer calls its files.
    fn is_gold_rush(&self) -> bool {
        self.game.id() == "GR" && (self.game.layout.version() == 3 || self.state.rules.version.major() == 3)
    }

    /// Called when text appears that nothing waits for. The top row holds clocks and titles.
    pub(super) fn note_unread_text(&mut self, row: u8) {
        if row == 0 || self.state.rules.exact() {
            return;
        }
        let in_picture = self.state.globals.is_picture_row(row.into());
        let cycle = &mut self.state.cycle;
        let earlier_in_picture = cycle.unread_cycles > 0 && cycle.unread_in_picture;
        cycle.unread_in_picture = in_picture || earlier_in_picture;
        cycle.unread_cycles = UNREAD_CYCLES;
    }

    /// Called when a box opens that nothing waits for. It counts as text in the picture's first or
    /// second row, and never in the screen's top row.
    pub(super) fn note_unread_box(&mut self) {
        let picture_row = self.state.globals.picture_row.get() as u8;
        self.note_unread_text(picture_row | 1);
    }

    /// Called when the player has had time to read the screen, or its text is gone.
    pub(super) fn forget_unread_text(&mut self) {
        self.state.cycle.unread_cycles = 0;
    }

    /// Whether an action would sweep away text from this cycle or the last. The openings of Space
    /// Quest I and II count on the disk being slow enough to read it.
    pub(super) fn hides_unread_text(&self, action: Action, operands: &[u8]) -> bool {
        let cycle = &self.state.cycle;
        if cycle.unread_cycles == 0 {
            return false;
        }
        let present_room = self.var(var::ROOM);
        let present_picture = self.state.globals.picture.get() as u8;
        match (action, operands) {
            (Action::NewRoom, &[room]) => room != present_room,
            (Action::NewRoomV, &[room]) => self.var(room) != present_room,
            (Action::DrawPic, &[picture]) => cycle.unread_in_picture && self.var(picture) != present_picture,
            _ => false,
        }
    }
}
