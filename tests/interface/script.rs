//! The `script` module.

use std::error::Error;
use std::fmt::{Debug, Display};

use agi_libretro::script::{Moment, Script, ScriptError};
use agi_libretro::{Input, Machine, Settings};

use crate::{AutoTraits, sample_game};

implements!(Script: AutoTraits + Debug);
implements!(ScriptError: AutoTraits + Debug + Display + Error);
implements!(Moment<'_>: AutoTraits + Clone + Copy + Debug);

const _: fn(&[u8]) -> Result<Script, ScriptError> = Script::parse;
const _: fn(&Script) -> &Settings = Script::settings;

const fn takes_observer<Observer: FnMut(Moment<'_>, &mut Machine)>() {
    let _: fn(&Script, &mut Machine, Observer) -> Result<(), ScriptError> = Script::play;
    let _: fn(&Script, &mut Machine, Observer) -> Result<(), ScriptError> = Script::play_with_gamepad;
}

const _: () = takes_observer::<fn(Moment, &mut Machine)>();
const _: () = takes_observer::<&mut dyn FnMut(Moment, &mut Machine)>();

const _: fn(&ScriptError) -> usize = ScriptError::line;

const _: fn(&'static Input) -> Moment<'static> = Moment::Frame;
const _: fn(&'static str) -> Moment<'static> = Moment::Screenshot;
// Its lifetime can be shortened.
const _: for<'a> fn(&'a Moment<'static>) -> Moment<'a> = |moment| *moment;

#[test]
fn an_observer_is_told_of_frames_and_screenshots() {
    let script = Script::parse(b"wait 3\nscreenshot hall").unwrap();
    let mut machine = Machine::new(sample_game(), script.settings());
    let mut frames: Vec<Input> = Vec::new();
    let mut screenshots: Vec<String> = Vec::new();
    let observer = |moment: Moment, _: &mut Machine| match moment {
        Moment::Frame(input) => frames.push(input.clone()),
        Moment::Screenshot(name) => screenshots.push(name.into()),
        _ => {}
    };
    script.play(&mut machine, observer).unwrap();
    assert_eq!(frames.len(), 3);
    assert_eq!(screenshots, ["hall"]);
}

#[test]
fn an_error_gives_the_line_that_cannot_be_read_or_is_not_so() {
    let unreadable = Script::parse(b"wait 1\nnonsense").unwrap_err();
    assert_eq!(unreadable.line(), 2);
    assert!(unreadable.to_string().starts_with("line 2: "));

    let script = Script::parse(b"wait 30\nexpect room 7\nexpect room 8").unwrap();
    let mut machine = Machine::new(sample_game(), script.settings());
    let untrue = script.play_with_gamepad(&mut machine, |_, _| {}).unwrap_err();
    assert_eq!(untrue.line(), 3);
}
