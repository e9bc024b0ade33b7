//! The keyboard callback's events, queued outside the state until a frame takes them.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::engine::input::{KeyEvent, Modifiers};
use crate::engine::key_code::{self, KeySet};

/// More than any typist makes in a frame; the rest pile up only while the frontend is paused.
pub const MAX_EVENTS: usize = 256;

struct QueuedKey {
    event: KeyEvent,
    /// The modifier keys that the callback itself had reported down.
    held: Modifiers,
}

#[derive(Default)]
struct KeyQueue {
    keys: Vec<QueuedKey>,
    down: KeySet,
    /// Whether the callback has ever been called, and ever with a character.
    heard: bool,
    gives_characters: bool,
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
    fn receive(&mut self, event: KeyEvent) {
        let repeated = event.down && self.down.get(event.code);
        self.down.put(event.code, event.down);
        self.heard = true;
        self.gives_characters |= event.character.is_some();

        // Some frontends send a key and then, with no code, the character that it typed.
        if event.code == key_code::UNKNOWN
            && event.down
            && let Some(QueuedKey { event: last, .. }) = self.keys.last_mut()
            && last.down
            && last.character.is_none()
            && last.code < key_code::UP
        {
            last.character = event.character;
            return;
        }
        // A repeat of a direction key would stop the player's character again.
        let repeats_direction = repeated && event.direction().is_some();
        if !repeats_direction && self.keys.len() < MAX_EVENTS {
            let held = Modifiers::held(|key| self.down.get(key));
            self.keys.push(QueuedKey { event, held });
        }
    }

    /// Where characters come at all, a punctuation key without one is a dead key, such as an accent.
    fn is_dead_key(&self, event: &KeyEvent) -> bool {
        let is_punctuation = u8::try_from(event.code).is_ok_and(|code| code.is_ascii_punctuation());
        self.gives_characters
            && is_punctuation
            && event.character.is_none()
            && !event.modifiers.contains(Modifiers::ALT)
    }

    /// Empties the queue into `out`, and each event's held modifiers into `held`.
    fn take(&mut self, out: &mut Vec<KeyEvent>, held: &mut [Modifiers; MAX_EVENTS]) -> Heard {
        if !self.heard {
            return Heard::Never;
        }
        let live_keys = self.keys.iter().filter(|key| !self.is_dead_key(&key.event));
        for (key, held) in live_keys.zip(held) {
            out.push(key.event);
            *held = key.held;
        }
        self.keys.clear();
        let heard = if self.mid_frame { Heard::MidFrame } else { Heard::BetweenFrames };
        self.mid_frame = false;
        heard
    }
}

pub fn start() {
    *queue() = Some(KeyQueue { keys: Vec::with_capacity(MAX_EVENTS), ..KeyQueue::default() });
}

pub fn receive(down: bool, code: u32, character: u32, modifiers: u16, mid_frame: bool) {
    let Ok(code) = u16::try_from(code) else { return };
    let character = char::from_u32(character).filter(|&character| character != '\0');
    let modifiers = Modifiers::from_bits_truncate(modifiers);
    if let Some(queue) = &mut *queue() {
        queue.mid_frame |= mid_frame;
        queue.receive(KeyEvent { code, down, character, modifiers });
    }
}

/// Whether the callback has reported a key down, and not yet up.
pub fn is_down(code: u16) -> bool {
    queue().as_ref().is_some_and(|queue| queue.down.get(code))
}

/// Moves the queued events to the empty `out`.
/// `is_down` polls a key, which guards against a release that went to another window.
pub fn drain(out: &mut Vec<KeyEvent>, is_down: impl Fn(u16) -> bool) -> Heard {
    let mut held = [Modifiers::empty(); MAX_EVENTS];
    let heard = queue().as_mut().map_or(Heard::Never, |queue| queue.take(out, &mut held));
    // Polling may call the callback, so it waits until the lock is free.
    for (event, held) in out.iter_mut().zip(held) {
        if !held.is_empty() {
            event.modifiers |= held & Modifiers::held(&is_down);
        }
    }
    heard
}
