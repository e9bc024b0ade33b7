//! Actions on what a script keeps in memory: variables, flags and the rooms of items.

use crate::agi::logic::interpreter::Interpreter;

impl Interpreter<'_> {
    #[inline]
    pub(super) fn assign_number(&mut self, var: u8, value: u8) {
        self.set_var(var, value);
        self.note_assignment(var, value);
    }

    #[inline]
    pub(super) fn add(&mut self, var: u8, value: u8) {
        self.set_var(var, self.var(var).wrapping_add(value));
    }

    #[inline]
    pub(super) fn subtract(&mut self, var: u8, value: u8) {
        self.set_var(var, self.var(var).wrapping_sub(value));
    }

    #[inline]
    pub(super) fn multiply(&mut self, var: u8, value: u8) {
        self.set_var(var, self.var(var).wrapping_mul(value));
    }

    /// Dividing by zero leaves the variable as it is.
    #[inline]
    pub(super) fn divide(&mut self, var: u8, value: u8) {
        if let Some(quotient) = self.var(var).checked_div(value) {
            self.set_var(var, quotient);
        }
    }

    /// The original crashed when `low` was one more than `high`; the variable then keeps its value.
    pub(super) fn random(&mut self, low: u8, high: u8, var: u8) {
        let draw = self.state.cycle.draw_random(self.state.rules.seed.get());
        let choices = (u16::from(high) + 1).wrapping_sub(low.into());
        if let Some(offset) = u16::from(draw).checked_rem(choices) {
            self.set_var(var, low.wrapping_add(offset as u8));
        }
    }

    #[inline]
    pub(super) fn toggle_flag(&mut self, flag: u8) {
        let was_set = self.is_set(flag);
        self.state.memory.flags.put(flag, !was_set);
    }

    /// Items past the table stay in room 0.
    pub(super) fn put_item(&mut self, item: u8, room: u8) {
        if usize::from(item) < self.game.items.count() {
            self.state.memory.item_rooms[usize::from(item)] = room;
        }
    }
}
