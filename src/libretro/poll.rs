//! Making one frame's input of the frontend's devices, so that each press counts once, even across
//! loaded states and frames that are taken back.

use super::ffi::Frontend;
use super::keys::{self, Heard};
use super::pointer::PointerReader;
use super::ports;
use crate::engine::input::{Buttons, Devices, HeldInput, KeyEvent, PAD_PORTS, Pad, Pointer};
use crate::engine::key_code::{self, KeySet};

/// RetroArch's default keys for player 1. Without Game Focus they arrive as keys and as buttons.
const BOUND_KEYS: [(u16, Buttons); 12] = [
    (key_code::UP, Buttons::UP),
    (key_code::DOWN, Buttons::DOWN),
    (key_code::LEFT, Buttons::LEFT),
    (key_code::RIGHT, Buttons::RIGHT),
    (key_code::ENTER, Buttons::START),
    (key_code::RIGHT_SHIFT, Buttons::SELECT),
    (b'x' as u16, Buttons::A),
    (b'z' as u16, Buttons::B),
    (b's' as u16, Buttons::X),
    (b'a' as u16, Buttons::Y),
    (b'q' as u16, Buttons::L),
    (b'w' as u16, Buttons::R),
];

/// Where keys come from.
#[derive(Clone, Copy, PartialEq)]
pub enum KeySource {
    CallbackAndPolling,
    /// The callback is not trusted, because it reaches only one of the machines that must stay in step.
    PollingOnly,
}

/// A state that the player loaded.
#[derive(Clone, Copy)]
struct LastLoad {
    frame: u32,
    frames_since: u32,
}

/// An event of the callback's, and the frame that took it.
struct TakenKey {
    frame: u32,
    event: KeyEvent,
    /// The frontend cannot know which frame took it, and so could not give it again.
    came_mid_frame: bool,
}

#[derive(Default)]
pub struct Poller {
    events: Vec<KeyEvent>,
    polled_keys: KeySet,
    pads: [Pad; PAD_PORTS],
    pointer: Pointer,
    pointer_reader: PointerReader,
    /// The callback, when it was not trusted, has had a key that polling did not show.
    lost_a_key: bool,
    button_masks: bool,
    /// The keys that are down and that polling, not the callback, has reported.
    held: KeySet,
    /// What was held through a state's load. It counts again once it has been released.
    stale: HeldInput,
    last_load: Option<LastLoad>,
    /// The callback's latest events, and those that came back because their frame was undone.
    taken: Vec<TakenKey>,
    returned: Vec<TakenKey>,
    /// As [`TakenKey::came_mid_frame`], for this frame's events.
    came_mid_frame: bool,
}

/// A character that came with no code is taken for its US key: Windows passes those of bound keys too.
fn likely_code(key: &KeyEvent) -> u16 {
    match key.character {
        Some(character) if key.code == key_code::UNKNOWN && character.is_ascii() => {
            character.to_ascii_lowercase() as u16
        }
        _ => key.code,
    }
}

impl Poller {
    pub fn new(frontend: &Frontend) -> Self {
        keys::start();
        Self {
            events: Vec::with_capacity(keys::MAX_EVENTS),
            button_masks: frontend.gives_button_masks(),
            taken: Vec::with_capacity(2 * keys::MAX_EVENTS),
            returned: Vec::with_capacity(keys::MAX_EVENTS),
            ..Self::default()
        }
    }

    /// What the last [`poll`](Self::poll) found.
    pub fn devices(&self) -> Devices<'_> {
        Devices { keys: &self.events, polled_keys: self.polled_keys, pads: self.pads, pointer: self.pointer }
    }

    /// `frame` is the number of the last that was played.
    pub fn poll(&mut self, frontend: &Frontend, source: KeySource, frame: u32) {
        frontend.poll_input();
        if let Some(load) = &mut self.last_load {
            load.frames_since = load.frames_since.saturating_add(1);
        }
        self.read_pads(frontend);
        self.pointer = self.pointer_reader.read(frontend, frame);
        self.read_keys(frontend, source);

        for (code, button) in BOUND_KEYS {
            if self.held.get(code) {
                for pad in &mut self.pads {
                    pad.buttons -= button;
                }
            }
        }
        self.stale.keys = self.stale.keys.intersection(&self.held);
        self.polled_keys = self.held.difference(&self.stale.keys);
    }

    fn read_pads(&mut self, frontend: &Frontend) {
        for (port, stale) in self.stale.buttons.iter_mut().enumerate() {
            let mut pad = ports::read_pad(frontend, port as u32, self.button_masks);
            *stale &= pad.buttons;
            pad.buttons -= *stale;
            self.pads[port] = pad;
        }
    }

    fn read_keys(&mut self, frontend: &Frontend, source: KeySource) {
        self.events.clear();
        let heard = keys::drain(&mut self.events, |code| ports::key_is_down(frontend, code));
        self.came_mid_frame = heard == Heard::MidFrame;
        if heard != Heard::Never && source == KeySource::CallbackAndPolling {
            self.share_keys_with_callback(frontend);
            self.type_returned_keys(frontend);
        } else {
            self.held = ports::read_keyboards(frontend);
            self.lost_a_key |= self.events.iter().any(|key| key.down) && self.held.is_empty();
            self.events.clear();
            self.returned.clear();
        }
    }

    /// A frontend that goes on unseen after a rollback is catching up by itself, as RetroArch's preemptive
    /// frames do, and gives no key again. One that shows the next frame replays or drops those that it placed.
    fn type_returned_keys(&mut self, frontend: &Frontend) {
        if self.returned.is_empty() {
            return;
        }
        if frontend.wants().video {
            self.returned.retain(|key| key.came_mid_frame);
        }
        self.came_mid_frame |= !self.returned.is_empty();
        self.events.splice(..0, self.returned.drain(..).map(|key| key.event));
    }

    /// Each press belongs to whichever saw it first: the callback, or polling, which is left with
    /// the key that it already held and with the bound keys that skip the callback.
    fn share_keys_with_callback(&mut self, frontend: &Frontend) {
        self.events.retain(|key| {
            let code = likely_code(key);
            let polled = self.held.get(code);
            self.held.put(code, polled && key.down);
            !polled
        });
        for code in self.held.numbers() {
            self.held.put(code, ports::key_is_down(frontend, code as u16));
        }
        let pad = &mut self.pads[0];
        for (code, button) in BOUND_KEYS {
            if !pad.buttons.contains(button) || self.held.get(code) {
                continue;
            }
            let polled = ports::key_is_down(frontend, code);
            let just_pressed = self.events.iter().any(|key| likely_code(key) == code && key.down);
            if just_pressed || (polled && keys::down().get(code)) {
                self.stale.buttons[0] |= button;
                pad.buttons -= button;
            } else {
                self.held.put(code, polled);
            }
        }
    }

    /// Whether the player is typing on a keyboard that netplay does not carry.
    pub fn needs_keyboard_port(&self) -> bool {
        self.lost_a_key && !ports::any_has_keyboard()
    }

    /// Notes that the frame with this number has been played with the last input.
    pub fn remember_keys(&mut self, frame: u32) {
        self.taken.retain(|taken| taken.frame <= frame);
        let came_mid_frame = self.came_mid_frame;
        self.taken.extend(self.events.iter().map(|&event| TakenKey { frame, event, came_mid_frame }));
        let excess = self.taken.len().saturating_sub(keys::MAX_EVENTS);
        self.taken.drain(..excess);
    }

    /// The frames after this one never happened, so their keys are yet to be typed.
    pub fn roll_back(&mut self, frame: u32) {
        let first_undone = self.taken.partition_point(|taken| taken.frame <= frame);
        self.returned.splice(..0, self.taken.drain(first_undone..));
    }

    /// Netplay peers must agree on their input, and only this one knows what it was ignoring or has seen of a mouse.
    pub fn ignore_nothing(&mut self) {
        self.stale = HeldInput::default();
        self.pointer_reader = PointerReader::default();
    }

    /// After the player loads a state, the keys that they are still holding must not look like new presses.
    /// While they rewind, nor must the buttons, one of which may be rewinding; a direction walks on.
    pub fn ignore_held(&mut self, loaded: HeldInput, frame: u32) {
        self.pointer_reader.forget_touch();
        for code in self.polled_keys.difference(&loaded.keys).numbers() {
            self.stale.keys.set(code);
        }
        let rewinding = self.last_load.is_some_and(|last| frame < last.frame && last.frames_since == 1);
        self.last_load = Some(LastLoad { frame, frames_since: 0 });
        if rewinding {
            for (port, stale) in self.stale.buttons.iter_mut().enumerate() {
                *stale |= self.pads[port].buttons - Buttons::D_PAD - loaded.buttons[port];
            }
        }
    }
}
