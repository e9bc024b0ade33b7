//! One frame of the controls: what comes before the interpreter's turn, and what comes after it.

use super::events::send;
use super::live::LiveGame;
use super::overlay::Overlay;
use super::{
    autosave, buttons, continuing, joystick, keyboard, mapping, pad_pointer, pointer, typing, undo, walking,
};
use crate::agi::state::{Event, EventKind, SIERRA_QUEUE};
use crate::engine::input::{Devices, KeyEvent, PADS};
use crate::engine::story::Story;
use crate::panels::pad::Press;
use crate::panels::{MENU_KEY, Panels, Toast};

/// What the player has before them: the game, and the panels over it.
pub struct Seat<'a> {
    pub live: LiveGame<'a>,
    pub panels: &'a mut Panels,
    pub overlay: &'a mut Overlay,
}

impl Seat<'_> {
    /// Acts on one frame's input. False if the game is paused.
    pub fn take_input(&mut self, devices: &Devices) -> bool {
        if self.live.frame() == 0 {
            autosave::begin(&mut self.live.interpreter);
        }
        self.take_keys(devices);
        let pads_pointed = pad_pointer::pads_click(self.live.state(), self.panels);
        let presses = self.take_buttons(devices);
        pad_pointer::update(self.live.state_mut(), self.panels, devices.first_pads(), &presses);
        pointer::update(&mut self.live, self.panels, devices, pads_pointed);

        let frame = self.live.frame();
        if self.panels.pause_game(frame) {
            // Rollback tells frames apart by their numbers.
            self.live.state_mut().cycle.frame.set(frame.wrapping_add(1));
            return false;
        }
        let held = self.walking_direction(&presses);
        let repeats = presses.iter().any(|press| !press.arrows.is_empty());
        walking::update(&mut self.live.interpreter, held, repeats);
        joystick::count_down(self.live.state_mut());
        self.deliver_command();
        typing::follow(&mut self.live, self.panels);
        undo::keep_points(&mut self.live, self.panels);
        autosave::keep(&mut self.live.interpreter);
        true
    }

    fn take_keys(&mut self, devices: &Devices) {
        let charset = self.live.interpreter.game.charset;
        let held = &mut self.live.state_mut().controls.keyboard.held;
        let before = std::mem::replace(held, devices.polled_keys);
        for key in devices.key_events(before) {
            if key.down && self.core_takes_key(&key) {
                continue;
            }
            let state = self.live.state_mut();
            if let Some(event) = keyboard::translate(&key, charset, state) {
                self.panels.note_keyboard();
                if state.events.len() < SIERRA_QUEUE || !state.rules.exact() {
                    send(state, event);
                }
            }
        }
    }

    fn core_takes_key(&mut self, key: &KeyEvent) -> bool {
        let continues = key.code == MENU_KEY && continuing::has_key(self.live.state());
        (continues && continuing::accept(&mut self.live, self.panels))
            || self.panels.take_key(&mut self.live, key)
            || typing::take_key(&mut self.live, self.panels, key)
    }

    fn take_buttons(&mut self, devices: &Devices) -> [Press; PADS] {
        let frame = self.live.frame();
        let presses = self.panels.read_pads(&self.live, devices.first_pads());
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
    fn walking_direction(&self, presses: &[Press; PADS]) -> u8 {
        let pads_point = pad_pointer::d_pad_points(self.live.state(), self.panels);
        let walks = |&pad: &usize| !pads_point && !self.panels.take_pad(pad as u8, self.live.frame());
        walking::combined((0..PADS).filter(walks).map(|pad| presses[pad].direction))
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
        self.overlay.draw(&mut self.live, self.panels);
    }

    /// Opens and closes the panels that the game's doings call for.
    fn follow_game(&mut self) {
        self.panels.note(self.live.interpreter.notices);
        self.live.follow_words();
        if self.live.take_news_of_restore() {
            self.panels.forget_undo_points();
            self.panels.lose_trail(&mut self.live);
        }
        mapping::follow(&mut self.live, self.panels);
        if self.panels.note_room(self.live.room()) {
            let controls = &mut self.live.state_mut().controls;
            controls.arrival.steady = 0;
            walking::enter_room(&mut controls.walk);
        }
        pad_pointer::offer(self.live.state_mut(), self.panels);
        self.panels.follow_story(&mut self.live);
        let cycle = &mut self.live.state_mut().cycle;
        if cycle.calibration_asked {
            cycle.calibration_asked = false;
            self.panels.ask_for_calibration(cycle.frame.get());
        }
    }
}
