//! One frame of the controls: what comes before the interpreter's turn, and what comes after it.

use super::events::send;
use super::live::LiveGame;
use super::{autosave, buttons, continuing, joystick, keyboard, pointer, save_dialogs, undo, walking};
use crate::agi::logic::PortraitCache;
use crate::agi::state::{Event, EventKind, SIERRA_QUEUE, State};
use crate::engine::input::{Devices, PADS};
use crate::engine::story::Story;
use crate::flat::boxed;
use crate::panels::pad::Press;
use crate::panels::{Panels, Toast};
use crate::screen::cells::Screen;

/// What the player has before them: the game, and the panels over it.
pub struct Seat<'a> {
    pub live: LiveGame<'a>,
    pub panels: &'a mut Panels,
    pub overlay: &'a mut Overlay,
}

/// A copy of the game's screen, with whatever lies over it.
pub struct Overlay {
    screen: Box<Screen>,
    in_use: bool,
    portraits: PortraitCache,
}

impl Default for Overlay {
    fn default() -> Self {
        Self { screen: boxed(), in_use: false, portraits: PortraitCache::default() }
    }
}

impl Overlay {
    /// Until the next frame.
    pub fn hide(&mut self) {
        self.in_use = false;
    }

    /// What the player sees.
    pub fn over<'a>(&'a self, state: &'a State) -> &'a Screen {
        if self.in_use { &self.screen } else { &state.display.screen }
    }
}

impl Seat<'_> {
    /// Acts on one frame's input. False if the game is paused.
    pub fn take_input(&mut self, devices: &Devices) -> bool {
        if self.live.frame() == 0 {
            autosave::begin(&mut self.live.interpreter);
        }
        self.take_keys(devices);
        let pads_pointed = buttons::pads_point(self.live.state(), self.panels);
        let presses = self.take_buttons(devices);
        pointer::update(&mut self.live, self.panels, devices, pads_pointed);
        self.panels.watch_sticks(&devices.pads);

        let frame = self.live.frame();
        if self.panels.pause_game(frame) {
            // Rollback tells frames apart by their numbers.
            self.live.state_mut().cycle.frame.set(frame.wrapping_add(1));
            return false;
        }
        let held = self.walking_direction(devices);
        let repeats = presses.iter().any(|press| !press.arrows.is_empty());
        walking::update(&mut self.live.interpreter, held, repeats);
        joystick::count_down(self.live.state_mut());
        self.deliver_command();
        undo::keep_points(&mut self.live, self.panels);
        autosave::keep(&mut self.live.interpreter);
        true
    }

    fn take_keys(&mut self, devices: &Devices) {
        let charset = self.live.interpreter.game.charset;
        let held = &mut self.live.state_mut().controls.keyboard.held;
        let before = std::mem::replace(held, devices.polled_keys);
        for key in devices.key_events(before) {
            if key.down && self.panels.take_key(&mut self.live, &key) {
                continue;
            }
            if key.down && key.code == continuing::KEY {
                continuing::accept(&mut self.live, self.panels);
            }
            let state = self.live.state_mut();
            if let Some(event) = keyboard::translate(&key, charset, state) {
                self.panels.gamepads_mut().note_keyboard();
                if state.events.len() < SIERRA_QUEUE || !state.rules.exact() {
                    send(state, event);
                }
            }
        }
    }

    fn take_buttons(&mut self, devices: &Devices) -> [Press; PADS] {
        let frame = self.live.frame();
        let presses = self.panels.gamepads_mut().read(&devices.pads, frame);
        for (pad, press) in (0..).zip(presses) {
            for button in press.buttons() {
                if self.panels.take_pad(pad, frame) {
                    self.panels.press(&mut self.live, button);
                } else {
                    buttons::press(&mut self.live, self.panels, pad, button);
                }
            }
        }
        presses
    }

    /// Of the pads that are not working a panel or the pointer.
    fn walking_direction(&self, devices: &Devices) -> u8 {
        let pads_point = buttons::pads_point(self.live.state(), self.panels);
        let walks = |&pad: &usize| !pads_point && !self.panels.take_pad(pad as u8, self.live.frame());
        let held =
            (0..PADS).filter(walks).map(|pad| self.panels.gamepads().pads[pad].direction(&devices.pads[pad]));
        walking::combined(held)
    }

    /// Offers a picked command until a cycle takes it: a box or a new room empties the queue.
    fn deliver_command(&mut self) {
        let state = self.live.state_mut();
        if state.line.offered.is_empty() || !state.is_between_cycles() || state.has_queued(EventKind::Command)
        {
            return;
        }
        if state.globals.input_on.is_on() {
            send(state, Event::new(EventKind::Command, 0));
        } else {
            state.line.offered.clear();
            self.panels.say(Toast::NoInput);
        }
    }

    /// Notes what the game did in this frame, and draws whatever lies over it.
    pub fn finish_frame(&mut self) {
        self.follow_game();
        self.draw();
    }

    /// Opens and closes the panels that the game's doings call for.
    fn follow_game(&mut self) {
        self.panels.note(self.live.interpreter.notices);
        self.live.follow_words();
        if self.live.take_news_of_restore() {
            self.panels.forget_undo_points();
        }
        if self.panels.note_room(self.live.room()) {
            let controls = &mut self.live.state_mut().controls;
            controls.arrival.steady = 0;
            walking::enter_room(&mut controls.walk);
        }
        pointer::offer_to_pad(self.live.state_mut(), self.panels);
        self.panels.follow_question(&self.live);
        let cycle = &mut self.live.state_mut().cycle;
        if cycle.calibration_asked {
            cycle.calibration_asked = false;
            self.panels.ask_for_calibration(cycle.frame.get());
        }
    }

    fn draw(&mut self) {
        let overlay = &mut *self.overlay;
        let mouse = self.live.state().controls.mouse;
        let has_save_dialog = self.live.state().dialog.modal.is_drawn_over_game();
        let offers_to_continue = continuing::is_shown(self.live.state(), self.panels);
        overlay.in_use =
            self.panels.show_anything() || mouse.shown > 0 || has_save_dialog || offers_to_continue;
        if overlay.in_use {
            *overlay.screen = self.live.state().display.screen;
            if has_save_dialog {
                save_dialogs::draw(
                    &mut self.live.interpreter,
                    self.panels,
                    &mut overlay.portraits,
                    &mut overlay.screen,
                );
            }
            if offers_to_continue {
                continuing::draw(&self.live, &mut overlay.screen);
            }
            self.panels.draw(&mut self.live, &mut overlay.screen);
            pointer::draw(&mut overlay.screen, &mouse);
        }
    }
}
