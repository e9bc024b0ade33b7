//! `Input`, its parts and `Settings`. No literal can build these, so callers assign to their fields.

use std::error::Error;
use std::fmt::{Debug, Display};

use agi_libretro::{Buttons, Input, KeyEvent, Modifiers, Pad, Pointer, SettingError, Settings};

use crate::AutoTraits;

implements!(Input: AutoTraits + Clone + Debug + Default);
implements!(KeyEvent: AutoTraits + Clone + Copy + Debug + Default + PartialEq + Eq);
implements!(Pad: AutoTraits + Clone + Copy + Debug + Default + PartialEq + Eq);
implements!(Pointer: AutoTraits + Clone + Copy + Debug + Default + PartialEq + Eq);
implements!(Settings: AutoTraits + Clone + Copy + Debug + Default + PartialEq);
implements!(SettingError: AutoTraits + Debug + Display + Error);

const _: fn(Input) -> Vec<KeyEvent> = |Input { keys, .. }| keys;
const _: fn(Input) -> [Pad; 2] = |Input { pads, .. }| pads;
const _: fn(Input) -> Pointer = |Input { pointer, .. }| pointer;
const _: fn(Input) -> Option<Settings> = |Input { settings, .. }| settings;

const _: fn(KeyEvent) -> u16 = |KeyEvent { code, .. }| code;
const _: fn(KeyEvent) -> bool = |KeyEvent { down, .. }| down;
const _: fn(KeyEvent) -> Option<char> = |KeyEvent { character, .. }| character;
const _: fn(KeyEvent) -> Modifiers = |KeyEvent { modifiers, .. }| modifiers;
const _: fn(u16, bool) -> KeyEvent = KeyEvent::new;
const _: fn(char) -> KeyEvent = KeyEvent::typed;

const _: fn(Pad) -> Buttons = |Pad { buttons, .. }| buttons;
const _: fn(Pad) -> [i16; 2] = |Pad { stick, .. }| stick;

const _: fn(Pointer) -> [i16; 2] = |Pointer { position, .. }| position;
const _: fn(Pointer) -> [i16; 2] = |Pointer { motion, .. }| motion;
const _: fn(Pointer) -> [bool; 3] = |Pointer { buttons, .. }| buttons;

const _: fn(&mut Settings, &str, &str) -> Result<(), SettingError> = Settings::set;

#[test]
fn the_default_input_touches_nothing() {
    let input = Input::default();
    assert_eq!(input.keys, []);
    assert_eq!(input.pads, [Pad::default(); 2]);
    assert_eq!(input.pads[0].buttons, Buttons::empty());
    assert_eq!(input.pads[0].stick, [0, 0]);
    assert_eq!(input.pointer.position, [0, 0]);
    assert_eq!(input.pointer.motion, [0, 0]);
    assert_eq!(input.pointer.buttons, [false; 3]);
    assert_eq!(input.settings, None);
}

#[test]
fn a_key_is_made_from_its_code_or_its_character() {
    let released = KeyEvent::new(273, false);
    assert_eq!(released.code, 273);
    assert!(!released.down);
    assert_eq!(released.character, None);
    assert_eq!(released.modifiers, Modifiers::empty());

    let typed = KeyEvent::typed('é');
    assert!(typed.down);
    assert_eq!(typed.character, Some('é'));
}

#[test]
fn settings_take_core_options_and_refuse_others() {
    let mut settings = Settings::default();
    settings.set("agi_random_seed", "7").unwrap();
    assert_ne!(settings, Settings::default());

    let error = settings.set("agi_nonsense", "on").unwrap_err();
    assert!(error.to_string().contains("agi_nonsense"), "{error}");
}
