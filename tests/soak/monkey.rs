//! A player with no plan, who knows the game's words.

use std::collections::VecDeque;

use agi_libretro::author::word_list;
use agi_libretro::{Buttons, Game, Input, KeyEvent, Modifiers};

use crate::common::{DOWN, ENTER, ESCAPE, F1, F5, F7, LEFT, RIGHT, TAB, UP};
use crate::sources::Sources;

const ARROWS: [u16; 4] = [UP, DOWN, RIGHT, LEFT];
/// Home, End, Page Up and Page Down.
const DIAGONALS: [u16; 4] = [278, 279, 280, 281];
const D_PAD: [Buttons; 4] = [Buttons::UP, Buttons::DOWN, Buttons::LEFT, Buttons::RIGHT];
const LEFT_BUTTON: usize = 0;
const RIGHT_BUTTON: usize = 1;
/// Long enough for the game to have acted on a key.
const PAUSE: usize = 8;

#[derive(Clone, Copy)]
pub enum Devices {
    KeyboardAndMouse,
    WithPads,
}

pub struct Monkey {
    random: u64,
    devices: Devices,
    words: Vec<String>,
    /// By logic: the lines that its `said` tests accept.
    lines: Vec<Vec<String>>,
    /// The input of the frames to come.
    plan: VecDeque<Input>,
    input: Input,
}

impl Monkey {
    pub fn new(game: &Game, sources: &Sources, seed: u64, devices: Devices) -> Self {
        let groups = word_list(game);
        let groups = groups.lines().filter_map(|line| line.split_once(": "));
        let words = groups.flat_map(|(_, synonyms)| synonyms.split(", "));
        Self {
            random: seed,
            devices,
            words: words.map(str::to_owned).collect(),
            lines: sources.said_lines(),
            plan: VecDeque::new(),
            input: Input::default(),
        }
    }

    pub fn next_input(&mut self, room: u8) -> &Input {
        while self.plan.is_empty() {
            self.decide(room);
        }
        self.input = self.plan.pop_front().unwrap();
        &self.input
    }

    /// Most boxes are dismissed at once, or the ten minutes would pass in them.
    pub fn sees_box(&mut self) {
        if self.below(10) != 0 {
            self.plan.push_front(self.frame(&[KeyEvent::new(ENTER, true), KeyEvent::new(ENTER, false)]));
        }
    }

    /// Knuth's MMIX generator, whose high bits are the good ones.
    fn below(&mut self, limit: usize) -> usize {
        self.random =
            self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.random >> 33) as usize % limit.max(1)
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn any_button(&mut self) -> Buttons {
        Buttons::from_bits_retain(1 << self.below(16))
    }

    /// Anywhere in libretro's range for a pointer.
    fn any_coordinate(&mut self) -> i16 {
        (self.below(65_535) as i32 - 32_767) as i16
    }

    fn decide(&mut self, room: u8) {
        // Each arm's width is its weight, and the pads have those from 100 on.
        let weights = match self.devices {
            Devices::KeyboardAndMouse => 100,
            Devices::WithPads => 180,
        };
        match self.below(weights) {
            0..16 => self.walk(&ARROWS, 500),
            16..22 => self.walk(&DIAGONALS, 150),
            22..46 => self.say_from(room.into()),
            46..54 => self.say_from_any_logic(),
            54..59 => self.babble(),
            59..62 => self.enter_number(),
            62..70 => self.press(&[ENTER]),
            70..74 => self.choose_from(ESCAPE),
            74..76 => self.choose_from(TAB),
            76..78 => self.press(&[F5, ENTER, b's'.into(), ENTER]),
            78..80 => self.press(&[F7, ENTER]),
            80..83 => self.press_function_key(),
            83..90 => self.enter_one_key(),
            90..100 => self.click(),
            100..130 => self.walk_with_pad(),
            130..160 => self.use_panel(Buttons::X),
            _ => {
                let button = self.any_button();
                self.use_panel(button);
            }
        }
    }

    /// A frame with some keys, and with the pointer where it is.
    fn frame(&self, keys: &[KeyEvent]) -> Input {
        let mut input = Input::default();
        input.keys = keys.to_vec();
        input.pointer.position = self.input.pointer.position;
        input
    }

    fn plan_key(&mut self, code: u16, modifiers: Modifiers, down: bool) {
        let mut key = KeyEvent::new(code, down);
        key.modifiers = modifiers;
        self.plan.push_back(self.frame(&[key]));
    }

    fn wait(&mut self, frames: usize) {
        self.plan.extend(vec![self.frame(&[]); frames]);
    }

    fn hold(&mut self, code: u16, modifiers: Modifiers, frames: usize) {
        self.plan_key(code, modifiers, true);
        self.wait(frames);
        self.plan_key(code, modifiers, false);
    }

    fn press(&mut self, codes: &[u16]) {
        for &code in codes {
            self.hold(code, Modifiers::empty(), PAUSE);
        }
    }

    fn press_function_key(&mut self) {
        let key = F1 + self.below(10) as u16;
        self.press(&[key]);
    }

    fn enter_one_key(&mut self) {
        let key = self.one_of(b"abcdefghijklmnopqrstuvwxyz0123456789    yn+-\x08").into();
        let none = Modifiers::empty();
        let modifiers = self.one_of(&[none, none, none, Modifiers::SHIFT, Modifiers::CTRL, Modifiers::ALT]);
        self.hold(key, modifiers, PAUSE);
        self.press(&[ENTER]);
    }

    fn walk(&mut self, keys: &[u16], longest: usize) {
        let key = self.one_of(keys);
        let frames = self.below(longest);
        self.hold(key, Modifiers::empty(), frames);
    }

    fn enter(&mut self, line: &str) {
        for character in line.chars() {
            self.plan.push_back(self.frame(&[KeyEvent::typed(character)]));
        }
        self.press(&[ENTER]);
    }

    fn say_from(&mut self, logic: usize) {
        let place = self.below(self.lines[logic].len());
        match self.lines[logic].get(place).cloned() {
            Some(line) => self.enter(&line),
            None => self.babble(),
        }
    }

    fn say_from_any_logic(&mut self) {
        let logics: Vec<_> = (0..self.lines.len()).filter(|&logic| !self.lines[logic].is_empty()).collect();
        let logic = if logics.is_empty() { 0 } else { self.one_of(&logics) };
        self.say_from(logic);
    }

    fn babble(&mut self) {
        let count = 1 + self.below(3);
        let mut words = Vec::new();
        for _ in 0..count {
            let place = self.below(self.words.len());
            words.extend(self.words.get(place).cloned());
        }
        self.enter(&words.join(" "));
    }

    fn enter_number(&mut self) {
        let limit = self.one_of(&[4, 120]);
        let number = self.below(limit);
        self.enter(&number.to_string());
    }

    /// Opens the menu or the inventory, moves about in it, and leaves.
    fn choose_from(&mut self, opener: u16) {
        self.press(&[opener]);
        for _ in 0..self.below(7) {
            let arrow = self.one_of(&ARROWS);
            self.press(&[arrow]);
        }
        let reply = self.one_of(&[ENTER, ENTER, ESCAPE]);
        self.press(&[reply]);
    }

    fn hold_buttons(&mut self, pad: usize, buttons: Buttons, frames: usize) {
        let mut held = self.frame(&[]);
        held.pads[pad].buttons = buttons;
        self.plan.extend(vec![held; frames]);
        self.wait(1);
    }

    fn walk_with_pad(&mut self) {
        let way = self.one_of(&D_PAD) | self.one_of(&D_PAD);
        let frames = self.below(300);
        self.hold_buttons(0, way, frames);
    }

    /// Presses a button, then others in whatever it opened, and leaves that. Seldom is it the second pad.
    fn use_panel(&mut self, opener: Buttons) {
        let pad = usize::from(self.below(200) == 0);
        self.hold_buttons(pad, opener, 1);
        for _ in 0..self.below(12) {
            let choices = [self.one_of(&D_PAD), Buttons::A, self.any_button()];
            let button = self.one_of(&choices);
            self.hold_buttons(pad, button, 1);
        }
        for _ in 0..3 {
            self.hold_buttons(pad, Buttons::B, 1);
        }
    }

    fn click(&mut self) {
        self.input.pointer.position = [self.any_coordinate(), self.any_coordinate()];
        let mut pressed = self.frame(&[]);
        let button = self.one_of(&[LEFT_BUTTON, LEFT_BUTTON, LEFT_BUTTON, RIGHT_BUTTON]);
        pressed.pointer.buttons[button] = true;
        pressed.pointer.is_finger = self.below(2) == 0;
        self.plan.extend(vec![pressed.clone(); PAUSE]);
        if self.below(4) == 0 {
            // A drag.
            pressed.pointer.position[1] = self.any_coordinate();
            self.plan.extend(vec![pressed; PAUSE]);
        }
        self.wait(PAUSE);
    }
}
