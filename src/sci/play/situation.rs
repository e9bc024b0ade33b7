//! What the game is doing, as far as the system scripts that all games share let that be seen.

use super::world::World;
use crate::sci::game::selectors::Selector;
use crate::sci::kernel::controls::{EDIT, LIST};
use crate::sci::state::live::Phase;
use crate::sci::vm::heap::Address;
use crate::sci::vm::memory::Memory;

/// What keys go to.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Room,
    Menus,
    /// A dialog with nothing to choose.
    Message,
    Edit,
    List,
    Button,
}

impl World {
    /// A dialog's loop gives its control every event, even one of no type.
    pub fn focus(&self) -> Focus {
        /// A loop may take a tick or two to come round.
        const LATELY: u32 = 3;
        let doings = &self.live.doings;
        let has_window = !self.data.ports.windows.is_empty();
        let is_polled = doings.focus_tick != 0
            && self.live.course.ticks.get().wrapping_sub(doings.focus_tick.get()) <= LATELY;
        match self.data.memory.get(&self.game, doings.focus.get(), Selector::Type) {
            _ if self.live.menu.under_bar != 0 => Focus::Menus,
            _ if !has_window || !is_polled => Focus::Room,
            0 => Focus::Message,
            EDIT => Focus::Edit,
            LIST => Focus::List,
            _ => Focus::Button,
        }
    }

    /// The row of the screen below the control that keys go to.
    pub fn focused_bottom(&self) -> i32 {
        let ports = &self.data.ports;
        let (_, top) = ports.get(ports.front()).origin();
        top + i32::from(
            self.data.memory.get(&self.game, self.live.doings.focus.get(), Selector::NsBottom) as i16
        )
    }

    pub fn focused_text(&self) -> &[u8] {
        let memory = &self.data.memory;
        memory.heap.string(memory.get(&self.game, self.live.doings.focus.get(), Selector::Text))
    }

    fn user_may(&self, permission: Selector) -> bool {
        self.live.course.phase == Phase::Running
            && self.data.memory.get(&self.game, self.data.memory.user(&self.game), permission) != 0
    }

    pub fn takes_commands(&self) -> bool {
        self.game.is_sci0() && self.user_may(Selector::CanInput)
    }

    /// The player can walk.
    pub fn has_control(&self) -> bool {
        self.user_may(Selector::Controls) && self.focus() == Focus::Room
    }

    /// Whether a pad's A is a mouse's button, and not Enter.
    pub fn pad_clicks(&self) -> bool {
        !self.game.is_sci0() || (self.live.desk.pad_points && self.focus() != Focus::Message)
    }

    /// The player is in control, and the main loop is between two cycles: the game itself could be saved now.
    pub fn is_at_rest(&self) -> bool {
        let memory = &self.data.memory;
        let calls = &self.live.thread.calls;
        let main_objects = [Memory::game_object(&self.game), memory.user(&self.game)];
        let is_of_main_loop = |object: Address| {
            main_objects.contains(&object) || memory.is_a(&self.game, object, self.game.landmarks.event_class)
        };
        self.user_may(Selector::Controls)
            && self.user_may(if self.game.is_sci0() { Selector::CanInput } else { Selector::Input })
            && self.data.ports.windows.is_empty()
            && self.live.menu.under_bar == 0
            && self.live.scene.is_stale == 0
            && self.room() == self.global(self.game.landmarks.next_room)
            && calls.split_last().is_some_and(|(last, callers)| {
                last.is_kernel
                    && callers.iter().all(|call| !call.is_kernel && is_of_main_loop(call.object.get()))
            })
    }
}
