//! The keyboard callback's events, queued outside the state until a frame takes them.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::engine::input::{KeyEvent, Modifiers};
use crate::engine::key_code::{self, KeySet};

/// More than any typist makes in a frame; the rest pile up only while the frontend is paused.
pub const MAX_EVENTS: usize = 256;

#[derive(Default)]
struct Queue {
    /// Each with the modifier keys that the callback itself had reported down.
    events: Vec<(KeyEvent, Modifiers)>,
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
static QUEUE: Mutex<Option<Queue>> = Mutex::new(None);

fn queue() -> MutexGuard<'static, Option<Queue>> {
    QUEUE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn start() {
    *queue() = Some(Queue { events: Vec::with_capacity(MAX_EVENTS), ..Queue::default() });
}

pub fn receive(down: bool, code: u32, character: u32, modifiers: u16, mid_frame: bool) {
    let (Some(queue), Ok(code)) = (&mut *queue(), u16::try_from(code)) else { return };
    let character = char::from_u32(character).filter(|&character| character != '\0');
    let event = KeyEvent { code, down, character, modifiers: Modifiers::from_bits_truncate(modifiers) };
    let repeated = down && queue.down.get(code);
    queue.down.put(code, down);
    queue.heard = true;
    queue.mid_frame |= mid_frame;
    queue.gives_characters |= character.is_some();

    // Some frontends send a key and then, with no code, the character that it typed.
    if let (0, true, Some((last, _))) = (code, down, queue.events.last_mut())
        && last.down
        && last.character.is_none()
        && last.code < key_code::UP
    {
        last.character = character;
    } else if !(repeated && event.direction().is_some()) && queue.events.len() < MAX_EVENTS {
        // A repeat of a direction key would stop ego again.
        queue.events.push((event, Modifiers::held(|key| queue.down.get(key))));
    }
}

/// Whether the callback has reported a key down, and not yet up.
pub fn is_down(code: u16) -> bool {
    queue().as_ref().is_some_and(|queue| queue.down.get(code))
}

/// Moves the queued events to the empty `out`.
/// `is_down` polls a key, which guards against a release that went to another window.
pub fn drain(out: &mut Vec<KeyEvent>, is_down: impl Fn(u16) -> bool) -> Heard {
    let mut extra = [Modifiers::empty(); MAX_EVENTS];
    let heard = queue().as_mut().filter(|queue| queue.heard).map_or(Heard::Never, |queue| {
        // Where characters come at all, a punctuation key without one is a dead key, such as an accent.
        let punctuation =
            |event: &KeyEvent| u8::try_from(event.code).is_ok_and(|code| code.is_ascii_punctuation());
        let dead = |event: &KeyEvent| {
            queue.gives_characters
                && event.character.is_none()
                && punctuation(event)
                && !event.modifiers.contains(Modifiers::ALT)
        };
        for ((event, held), extra) in queue.events.iter().filter(|(event, _)| !dead(event)).zip(&mut extra) {
            out.push(*event);
            *extra = *held;
        }
        queue.events.clear();
        if std::mem::take(&mut queue.mid_frame) { Heard::MidFrame } else { Heard::BetweenFrames }
    });
    for (event, held) in out.iter_mut().zip(extra).filter(|(_, held)| !held.is_empty()) {
        event.modifiers |= held & Modifiers::held(&is_down);
    }
    heard
}
