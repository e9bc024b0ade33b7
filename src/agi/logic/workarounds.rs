//! Allowances for games that counted on a slow PC or misread the manual. Exact timing turns them off.

use super::Interpreter;
use crate::agi::game::opcodes::Action;
use crate::agi::graphics::display::WHOLE_PICTURE;
use crate::agi::state::var;

/// The attenuation that silences the chip.
const QUIETEST: u8 = 15;
/// What Gold Rush's speed test finds on a PC that runs "fastest" at forty cycles a second.
const GOLD_RUSH_SPEED: [(u8, u8); 2] = [(165, 20), (167, 40)];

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
            var::ATTENUATION if value == 0 => cycle.volume_inverted = false,
            _ => {}
        }
    }

    pub(super) fn note_room(&mut self, room: u8) {
        if room == 1
            && self.game.id() == "GR"
            && !self.game.layout.prefix().is_empty()
            && !self.state.rules.exact()
        {
            GOLD_RUSH_SPEED.into_iter().for_each(|(var, value)| self.state.memory[var] = value);
        }
    }

    /// Called when text appears that nothing waits for. The top row holds clocks and titles.
    pub(super) fn note_unread_text(&mut self, row: u8) {
        let state = &mut *self.state;
        if row != 0 && !state.rules.exact() {
            let in_picture =
                (0..WHOLE_PICTURE.height).contains(&(8 * i32::from(row) - state.globals.picture_top()));
            state.cycle.unread_in_picture =
                in_picture || state.cycle.unread_in_picture && state.cycle.unread_cycles > 0;
            state.cycle.unread_cycles = 2;
        }
    }

    /// Whether an action would sweep away text from this cycle or the last. The openings of Space
    /// Quest I and II count on the disk being slow enough to read it.
    pub(super) fn hides_unread_text(&self, action: Action, operands: &[u8]) -> bool {
        let state = &*self.state;
        let (memory, picture) = (&state.memory, state.globals.picture.get() as u8);
        state.cycle.unread_cycles > 0
            && match action {
                Action::NewRoom => operands[0] != memory[var::ROOM],
                Action::NewRoomV => memory[operands[0]] != memory[var::ROOM],
                Action::DrawPic => state.cycle.unread_in_picture && memory[operands[0]] != picture,
                _ => false,
            }
    }
}
