//! Players at a machine, with a keyboard, four pads and a finger.

use agi_libretro::zmachine::{Input, Machine, Settings, StoryFile};
use agi_libretro::{Buttons, KeyEvent, NoticeKind, Origin};

use crate::assembler;

pub const ENTER: u16 = 13;
pub const ESCAPE: u16 = 27;
pub const BACKSPACE: u16 = 8;
pub const UP: u16 = 273;
pub const DOWN: u16 = 274;
pub const LEFT: u16 = 276;
pub const PAGE_UP: u16 = 280;
pub const F12: u16 = 293;

pub struct Sofa {
    pub machine: Machine,
    pub settings: Settings,
    pub input: Input,
    /// Every notice since it was last cleared.
    pub notices: Vec<(NoticeKind, String)>,
    /// The buttons that have been pressed.
    pub presses: usize,
}

impl Sofa {
    /// Before its first frame. Options are given without their `zmachine_`.
    pub fn unstarted(story: &[u8], options: &[(&str, &str)]) -> Self {
        let mut settings = Settings::default();
        for (key, value) in options {
            settings.set(&format!("zmachine_{key}"), value).unwrap();
        }
        let machine = Machine::new(StoryFile::from_bytes(story).unwrap(), &settings);
        Self { machine, settings, input: Input::default(), notices: Vec::new(), presses: 0 }
    }

    pub fn with(story: &[u8], options: &[(&str, &str)]) -> Self {
        let mut sofa = Self::unstarted(story, options);
        sofa.settle();
        sofa
    }

    pub fn cellar(version: u8) -> Self {
        Self::with(&assembler::cellar(version), &[])
    }

    /// Another run, with this one's save RAM.
    pub fn next_run(&mut self, story: &[u8], options: &[(&str, &str)]) -> Self {
        let mut next = Self::unstarted(story, options);
        next.machine.save_ram().copy_from_slice(self.machine.save_ram());
        next.settle();
        next
    }

    pub fn set(&mut self, key: &str, value: &str) -> &mut Self {
        self.settings.set(&format!("zmachine_{key}"), value).unwrap();
        self.input.settings = Some(self.settings);
        self.settle()
    }

    pub fn run(&mut self, frames: usize) -> &mut Self {
        for _ in 0..frames {
            self.machine.unseen_frame(&self.input);
            self.input.keys.clear();
            self.notices.extend(self.machine.notices().map(|notice| (notice.kind, notice.to_string())));
        }
        self
    }

    /// Until the story has nothing more to do, or for a second.
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..60 {
            if !self.run(1).machine.is_busy() {
                break;
            }
        }
        self.run(2)
    }

    pub fn key(&mut self, code: u16) -> &mut Self {
        self.input.keys.extend([KeyEvent::new(code, true), KeyEvent::new(code, false)]);
        self.settle()
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        self.input.keys.extend(text.chars().map(KeyEvent::typed));
        self.settle()
    }

    /// Types a command, and gives the story's reply.
    pub fn say(&mut self, command: &str) -> String {
        self.notices.clear();
        self.input.keys.extend(command.chars().map(KeyEvent::typed));
        self.key(ENTER).told()
    }

    /// Commands with semicolons between them. The result is the last reply.
    pub fn play(&mut self, commands: &str) -> String {
        commands.split(';').map(|command| self.say(command.trim())).fold(String::new(), |_, reply| reply)
    }

    /// What the story and the core have said since the notices were cleared.
    pub fn told(&self) -> String {
        self.noticed(NoticeKind::Message).join("\n")
    }

    pub fn noticed(&self, kind: NoticeKind) -> Vec<&str> {
        self.notices.iter().filter(|(its_kind, _)| *its_kind == kind).map(|(_, text)| text.as_str()).collect()
    }

    pub fn press_on(&mut self, pad: usize, buttons: &[Buttons]) -> &mut Self {
        for &button in buttons {
            self.presses += 1;
            self.input.pads[pad].buttons = button;
            self.run(1).input.pads[pad].buttons = Buttons::empty();
            self.settle();
        }
        self
    }

    pub fn press(&mut self, buttons: &[Buttons]) -> &mut Self {
        self.press_on(0, buttons)
    }

    /// A finger comes down on a pixel of the frame, or moves there.
    pub fn touch(&mut self, x: usize, y: usize) -> &mut Self {
        let (width, height) = self.machine.display_size();
        self.input.pointer.position =
            [(x, width), (y, height)].map(|(at, size)| ((at * 0x1_0000 + 0x8000) / size) as i16 ^ i16::MIN);
        self.input.pointer.buttons[0] = true;
        self.input.pointer.is_finger = true;
        self.run(2)
    }

    pub fn lift(&mut self) -> &mut Self {
        self.input.pointer.buttons[0] = false;
        self.settle()
    }

    pub fn screen(&self) -> String {
        self.machine.screen_text(0)
    }

    /// Empty if none is open.
    pub fn panel(&self) -> String {
        self.machine.panel_text(0).unwrap_or_default()
    }

    /// Plays a frame that is drawn.
    pub fn pixels(&mut self) -> &[u16] {
        self.machine.frame(&self.input);
        self.machine.pixels()
    }

    pub fn state(&mut self) -> Vec<u8> {
        let mut state = vec![0xEE; self.machine.state_size()];
        self.machine.save_state(&mut state).unwrap();
        state
    }

    pub fn load(&mut self, state: &[u8], origin: Origin) -> &mut Self {
        self.machine.load_state(state, origin).unwrap();
        self
    }
}

macro_rules! assert_has {
    ($text:expr, $part:expr) => {{
        let text = &$text;
        assert!(text.contains($part), "{:?} is not in:\n{text}", $part);
    }};
}

macro_rules! assert_lacks {
    ($text:expr, $part:expr) => {{
        let text = &$text;
        assert!(!text.contains($part), "{:?} is in:\n{text}", $part);
    }};
}

pub(crate) use {assert_has, assert_lacks};
