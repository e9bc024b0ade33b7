//! The ways in which frontends' keyboard drivers pass characters. None says which is its own, so that is
//! learnt from its events.

use crate::engine::input::{KeyEvent, Modifiers};
use crate::engine::key_code;

/// An event as the callback had it.
#[derive(Clone, Copy)]
pub struct RawKey {
    pub event: KeyEvent,
    pub num_lock: bool,
    /// The modifier keys that the callback itself had reported down.
    pub held: Modifiers,
}

/// How a driver says what a key types. A key that comes with no character is read as a US keyboard's.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum KeyDriver {
    /// No key has had a character yet.
    #[default]
    NoCharacters,
    /// X11 and macOS: each key has its character, in the player's layout.
    CharactersWithKeys,
    /// Windows: the key has none, and an event with no code follows, perhaps in the next frame.
    CharactersApart,
    /// SDL and Android: the key's code stands in for its character, whatever is held with it.
    CodesAsCharacters,
}

impl RawKey {
    fn holds(&self, modifiers: Modifiers) -> bool {
        (self.event.modifiers | self.held).intersects(modifiers)
    }

    fn has_code_as_character(&self) -> bool {
        self.event.character.map(u32::from) == Some(self.event.code.into())
    }

    fn is_ascii(&self, kind: fn(&u8) -> bool) -> bool {
        u8::try_from(self.event.code).is_ok_and(|code| kind(&code))
    }

    /// Whether any layout would give the key another character than its code, or none. That is not so of a
    /// digit with Shift, which on a French keyboard types the digit.
    fn cannot_type_its_code(&self) -> bool {
        let modifiers = self.event.modifiers;
        let is_capital = modifiers == Modifiers::SHIFT || modifiers == Modifiers::CAPS_LOCK;
        self.event.code >= key_code::KEYPAD_0 || (is_capital && self.is_ascii(u8::is_ascii_lowercase))
    }

    /// What Num Lock makes a key of the keypad type.
    fn keypad_digit(&self) -> Option<char> {
        let place = self.event.code.checked_sub(key_code::KEYPAD_0)?;
        char::from_digit(place.into(), 10).filter(|_| self.num_lock && !self.holds(Modifiers::SHIFT))
    }

    /// Whether it is the press of a key that has a character, and came without it.
    pub fn lacks_character(&self) -> bool {
        let KeyEvent { code, down, character, .. } = self.event;
        let has_none =
            matches!(code, key_code::UNKNOWN | key_code::PAUSE | key_code::DELETE | key_code::UP..);
        down && character.is_none() && !has_none
    }
}

impl KeyDriver {
    /// Learns from an event, and takes from it a character that is none.
    pub fn examine(&mut self, key: &mut RawKey) {
        if key.event.code == key_code::UNKNOWN || key.event.character.is_none() {
            return;
        }
        if key.has_code_as_character() && (*self == Self::CodesAsCharacters || key.cannot_type_its_code()) {
            *self = Self::CodesAsCharacters;
            key.event.character = None;
        } else if *self == Self::NoCharacters {
            *self = Self::CharactersWithKeys;
        }
    }

    /// Whether a key types nothing: it is a dead key, such as an accent, or its character is yet to come.
    pub fn is_silent(self, key: &RawKey) -> bool {
        if !key.lacks_character() || key.holds(Modifiers::ALT) {
            return false;
        }
        match self {
            Self::NoCharacters | Self::CodesAsCharacters => false,
            Self::CharactersWithKeys => key.is_ascii(u8::is_ascii_punctuation),
            Self::CharactersApart => {
                let is_text = key.is_ascii(|code| !code.is_ascii_control()) || key.keypad_digit().is_some();
                is_text && !key.holds(Modifiers::CTRL)
            }
        }
    }

    /// The event that an engine gets for a key, if any.
    pub fn event_for(self, key: &RawKey) -> Option<KeyEvent> {
        let character = key.event.character.or(key.keypad_digit());
        (!self.is_silent(key)).then_some(KeyEvent { character, ..key.event })
    }
}
