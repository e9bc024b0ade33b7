//! The keyboard callback's events, queued outside the state until a frame takes them.

use std::sync::{Mutex, MutexGuard, PoisonError};

use libretro_rs::sys::retro_mod_RETROKMOD_NUMLOCK;

use super::key_driver::{KeyDriver, RawKey};
use crate::engine::input::{KeyEvent, Modifiers};
use crate::engine::key_code::{self, KeySet};

/// More than any typist makes in a frame; the rest pile up only while the frontend is paused.
pub const MAX_EVENTS: usize = 256;
const NUM_LOCK: u16 = retro_mod_RETROKMOD_NUMLOCK as u16;

#[derive(Default)]
struct KeyQueue {
    keys: Vec<RawKey>,
    driver: KeyDriver,
    down: KeySet,
    /// Those of them that polling has shown down too. It lags behind the callback, or knows no keys at all.
    confirmed: KeySet,
    last_press: Option<RawKey>,
    /// Whether the callback has ever been called.
    heard: bool,
    /// One of the events came at a moment that the frontend did not choose.
    mid_frame: bool,
}

/// What the callback has had since the last frame.
#[derive(Clone, Copy, PartialEq)]
pub enum Heard {
    /// It has never been called.
    Never,
    /// Nothing, or what the frontend gave to this frame on purpose.
    BetweenFrames,
    /// Events that came inside `retro_run`, or from another thread.
    MidFrame,
}

/// The callback may come inside `retro_run`, so this has a lock of its own.
static QUEUE: Mutex<Option<KeyQueue>> = Mutex::new(None);

fn queue() -> MutexGuard<'static, Option<KeyQueue>> {
    QUEUE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl KeyQueue {
    fn receive(&mut self, event: KeyEvent, num_lock: bool) {
        self.heard = true;
        if let KeyEvent { code: key_code::UNKNOWN, down: true, character: Some(character), .. } = event
            && self.give_to_its_key(character)
        {
            return;
        }
        let repeated = event.down && self.down.get(event.code);
        if !repeated && event.code != key_code::UNKNOWN {
            self.down.put(event.code, event.down);
            self.confirmed.put(event.code, false);
        }
        let mut key = RawKey { event, num_lock, held: Modifiers::held(|code| self.down.get(code)) };
        self.driver.examine(&mut key);
        if event.down {
            self.last_press = Some(key);
        }
        // A repeat of a direction key would stop the player's character again.
        let walks = self.driver.event_for(&key).is_some_and(|event| event.direction().is_some());
        if !(repeated && walks) && self.keys.len() < MAX_EVENTS {
            self.keys.push(key);
        }
    }

    /// For a character that came with no code. False if it is to be typed by itself.
    fn give_to_its_key(&mut self, character: char) -> bool {
        if self.driver == KeyDriver::CodesAsCharacters {
            return false;
        }
        if let Some(key) = self.keys.iter_mut().find(|key| key.lacks_character()) {
            key.event.character = Some(character);
        } else if self.driver == KeyDriver::CharactersApart {
            // Enter and the like have acted as keys.
            return character.is_control();
        } else if !self.last_press.is_some_and(|key| self.was_typed_without_character(&key)) {
            return false;
        }
        self.driver = KeyDriver::CharactersApart;
        true
    }

    fn was_typed_without_character(&self, key: &RawKey) -> bool {
        key.lacks_character() && self.down.get(key.event.code) && !self.driver.is_silent(key)
    }

    /// Makes up the release of a key that went up while another window had the keyboard.
    fn compare_with_polling(&mut self, polled: KeySet) {
        for code in self.confirmed.difference(&polled).numbers() {
            self.receive(KeyEvent::new(code as u16, false), false);
        }
        self.confirmed = self.down.intersection(&polled);
    }

    /// Empties the queue into `out`. A modifier key counts only if polling shows it too.
    fn take(&mut self, out: &mut Vec<KeyEvent>, polled_modifiers: Modifiers) -> Heard {
        for key in self.keys.drain(..) {
            if let Some(event) = self.driver.event_for(&key) {
                out.push(KeyEvent { modifiers: event.modifiers | (key.held & polled_modifiers), ..event });
            }
        }
        match std::mem::take(&mut self.mid_frame) {
            true => Heard::MidFrame,
            false if self.heard => Heard::BetweenFrames,
            false => Heard::Never,
        }
    }
}

pub fn start() {
    *queue() = Some(KeyQueue { keys: Vec::with_capacity(MAX_EVENTS), ..KeyQueue::default() });
}

pub fn receive(down: bool, code: u32, character: u32, modifiers: u16, mid_frame: bool) {
    let Ok(code) = u16::try_from(code) else { return };
    let character = char::from_u32(character).filter(|&character| character != '\0');
    let num_lock = modifiers & NUM_LOCK != 0;
    let modifiers = Modifiers::from_bits_truncate(modifiers);
    if let Some(queue) = &mut *queue() {
        queue.mid_frame |= mid_frame;
        queue.receive(KeyEvent { code, down, character, modifiers }, num_lock);
    }
}

/// The keys that the callback has reported down, and not yet up.
pub fn down() -> KeySet {
    queue().as_ref().map_or_else(KeySet::default, |queue| queue.down)
}

/// Moves the queued events to the empty `out`. `is_down` polls a key.
pub fn drain(out: &mut Vec<KeyEvent>, is_down: impl Fn(u16) -> bool) -> Heard {
    // Polling may call the callback, so it is done while the lock is free.
    let mut polled = KeySet::default();
    for code in down().numbers() {
        polled.put(code, is_down(code as u16));
    }
    let Some(queue) = &mut *queue() else { return Heard::Never };
    queue.compare_with_polling(polled);
    queue.take(out, Modifiers::held(|code| polled.get(code)))
}
