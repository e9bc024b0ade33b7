//! Starting afresh: the game, the game again, or a room.

use zerocopy::FromZeros;

use super::interpreter::{Flow, Interpreter};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::graphics::picture::OPEN_GROUND;
use crate::agi::objects::{EGO, cost, edge};
use crate::agi::save::envelope;
use crate::agi::save::replay::Step;
use crate::agi::state::{Card, DEFAULT_HORIZON, ObjectFlags, Rules, SoundDevice, flag, var};
use crate::screen::colour::{BLACK, WHITE};

/// What a game finds until it sets its own.
const DEFAULT_PICTURE_ROW: u8 = 0;
const DEFAULT_STATUS_ROW: u8 = 21;
const DEFAULT_INPUT_ROW: u8 = 23;
const DEFAULT_INPUT_LIMIT: u8 = 41;
const DEFAULT_REPLAY_PAIRS: u16 = 50;
/// What a save holds in its reserved word.
const RESERVED_WORD: u16 = 15;

/// The values of the hardware variables: an IBM PC, its monitor, and plenty of memory.
const IBM_PC: u8 = 0;
const COMPOSITE: u8 = 0;
const RGB: u8 = 1;
const MONOCHROME: u8 = 2;
const EGA: u8 = 3;
const FREE_PAGES: u8 = 180;

impl Interpreter<'_> {
    /// Puts the state as it is before a game's first frame.
    pub fn boot(&mut self, rules: Rules) {
        let state = &mut *self.state;
        state.zero();
        state.rules = rules;
        state.scene.background.priority.fill(OPEN_GROUND);
        state.loaded.logics.push(0);
        state.line.cursor_hidden = true;
        let globals = &mut state.globals;
        globals.lay_out_screen(DEFAULT_PICTURE_ROW, DEFAULT_INPUT_ROW, DEFAULT_STATUS_ROW);
        globals.reserved.set(RESERVED_WORD);
        globals.replay_capacity.set(DEFAULT_REPLAY_PAIRS);
        globals.menu_gate.set(true);
        self.ui().set_colours(WHITE, BLACK);
        self.ui().clear_screen();
        self.stage().rebuild_layers();
        self.reset_game();
        self.set_flag(flag::SOUND_ON);
    }

    /// Boots a game that has quit. The controls stay as they are.
    pub(super) fn play_again(&mut self) {
        let controls = self.state.controls;
        self.boot(self.state.rules);
        self.state.controls = controls;
    }

    /// Menus, key maps, strings and the screen's layout survive: King's Quest I never sets them up again.
    pub(super) fn restart(&mut self) {
        self.ui().empty_line();
        let sound_on = self.is_set(flag::SOUND_ON);
        self.reset_game();
        self.set_flag(flag::RESTARTED);
        self.state.memory.flags.put(flag::SOUND_ON, sound_on);
        self.state.globals.ticks.set(0);
        self.clear_fault();
        self.state.menus.enable_all();
        self.charge(cost::RESTART);
        self.load_trace_logic();
        self.reenter();
    }

    /// What starting and restarting share.
    fn reset_game(&mut self) {
        self.stage().abandon_sprites();
        let state = &mut *self.state;
        state.memory.zero();
        for (room, first_room) in state.memory.item_rooms.iter_mut().zip(self.game.items.rooms()) {
            *room = first_room;
        }
        state.objects.zero();
        for (number, object) in (0..=u8::MAX).zip(&mut state.objects) {
            object.number = number;
        }
        state.scene.last_object = envelope::last_table_object(self.game, state.rules.profile());
        state.loaded.reset();
        state.cycle.controllers.clear();
        state.globals.player_control.set(true);
        state.globals.blocking.set(false);
        self.set_var(var::INPUT_LIMIT, DEFAULT_INPUT_LIMIT);
        self.set_flag(flag::NEW_ROOM);
        self.report_hardware();
    }

    fn monitor(&self) -> u8 {
        match self.state.rules.card {
            Card::Ega => EGA,
            Card::Cga if self.state.display.is_composite => COMPOSITE,
            Card::Cga => RGB,
            Card::Hercules => MONOCHROME,
        }
    }

    pub(super) fn report_hardware(&mut self) {
        let has_chip = self.state.rules.sound == SoundDevice::ThreeVoice;
        let monitor = self.monitor();
        let memory = &mut self.state.memory;
        memory[var::COMPUTER] = IBM_PC;
        memory[var::MONITOR] = monitor;
        memory[var::FREE_PAGES] = FREE_PAGES;
        memory[var::VOICES] = if has_chip { 3 } else { 1 };
        memory.flags.put(flag::HAS_NOISE, has_chip);
    }

    /// Takes on other options in the middle of a game. The interpreter version stays.
    pub fn change_rules(&mut self, rules: Rules) {
        let old = self.state.rules;
        let rules = Rules { version: old.version, ..rules };
        if rules == old {
            return;
        }
        if rules.card != old.card {
            self.change_card(rules.card);
        }
        self.state.rules = rules;
        if rules.sound != old.sound {
            self.stop_sound();
            self.report_hardware();
        }
        self.stage().rebuild_layers();
    }

    #[inline(never)]
    fn change_card(&mut self, card: Card) {
        let picture_is_shown = self.state.scene.visible;
        let screen = self.ui().lift_screen(card, picture_is_shown);
        self.state.rules.card = card;
        self.stage().forget_patterns();
        self.stage().rebuild_layers();
        self.ui().lay_screen(&screen);
        self.set_var(var::MONITOR, self.monitor());
    }

    pub(super) fn new_room(&mut self, room: u8) -> Flow {
        self.leave_room();
        self.set_var(var::PREVIOUS_ROOM, self.var(var::ROOM));
        self.set_var(var::ROOM, room);
        self.set_var(var::EGO_VIEW, self.object(EGO).view);
        self.set_var(var::FREE_PAGES, FREE_PAGES);
        self.bring_ego_in();
        self.set_flag(flag::NEW_ROOM);
        self.note_room(room);
        self.charge(cost::NEW_ROOM);
        if self.perform(Step::LoadLogic(room)) == Flow::Next {
            self.load_trace_logic();
            self.ui().draw_status_line();
            self.ui().draw_input_line();
            self.reenter();
        }
        Flow::Changed
    }

    /// Forgets whatever belonged to the room: its sound, events, resources, objects and limits.
    fn leave_room(&mut self) {
        self.stop_sound();
        self.stage().abandon_sprites();
        self.forget_unread_text();
        let state = &mut *self.state;
        state.events.clear();
        state.cycle.controllers.clear();
        state.controls.mouse.forget_button();
        state.loaded.reset();
        for object in &mut state.objects {
            object.clear(ObjectFlags::SHOWN);
            object.set(ObjectFlags::UPDATING);
            object.step_size = 1;
            object.step_time = 1;
            object.step_countdown = 1;
            object.cycle_time = 1;
            object.cycle_countdown = 1;
        }
        let globals = &mut state.globals;
        globals.replay_length.set(0);
        globals.horizon.set(DEFAULT_HORIZON);
        globals.player_control.set(true);
        globals.blocking.set(false);
    }

    /// If ego left by an edge, it comes in by the opposite one.
    fn bring_ego_in(&mut self) {
        let left_by = self.var(var::EGO_EDGE);
        self.set_var(var::EGO_EDGE, edge::NONE);
        let ego = self.object_mut(EGO);
        match left_by {
            edge::TOP => ego.y.set(HEIGHT as i16 - 1),
            edge::RIGHT => ego.x.set(0),
            edge::BOTTOM => ego.y.set(DEFAULT_HORIZON as i16 + 1),
            edge::LEFT => ego.x = WIDTH as i16 - ego.width,
            _ => {}
        }
    }

    fn load_trace_logic(&mut self) {
        let logic = self.state.trace.logic;
        if logic != 0 && self.game.logic(logic).is_some() {
            self.load_logic(logic);
        }
    }
}
