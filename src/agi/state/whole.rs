//! The state as a whole: its parts, the sections that hold them, and the values that they may have.

use super::controls::Controls;
use super::cycle::{Cycle, Loaded, TICKS_PER_SECOND};
use super::dialog::{Dialog, Events, InputLine, Menus, Sentence, Trace};
use super::memory::{Globals, Memory};
use super::object::{MAX_OBJECTS, Object, Scene};
use super::reading::Reading;
use super::rules::Rules;
use super::saving::{Autosaving, Restoring};
use super::screen::Display;
use super::sound::Sound;
use crate::agi::game::{Extensions, Game};
use crate::flat::flat;
use crate::store::sections::Need::{Optional, Required};
use crate::store::sections::{Section, Sectioned, Tag, section};

pub const DISPLAY_TAG: Tag = *b"DISP";

flat! {
    pub(crate) struct State {
        pub rules: Rules,
        pub memory: Memory,
        pub globals: Globals,
        pub cycle: Cycle,
        pub events: Events,
        pub line: InputLine,
        pub sentence: Sentence,
        pub dialog: Dialog,
        pub sound: Sound,
        pub objects: [Object; MAX_OBJECTS],
        pub loaded: Loaded,
        pub menus: Menus,
        pub trace: Trace,
        pub scene: Scene,
        pub display: Display,
        pub controls: Controls,
        pub reading: Reading,
        pub restoring: Restoring,
        pub autosaving: Autosaving,
    }
}

impl Sectioned for State {
    const SECTIONS: &[Section] = &[
        section!(b"RULE", State.rules, Required),
        section!(b"MEMO", State.memory, Required),
        section!(b"GLOB", State.globals, Required),
        section!(b"CYCL", State.cycle, Required),
        section!(b"EVNT", State.events, Required),
        section!(b"LINE", State.line, Required),
        section!(b"SENT", State.sentence, Required),
        section!(b"DLOG", State.dialog, Required),
        section!(b"SEQU", State.sound.sequencer, Required),
        section!(b"SYNT", State.sound.synth, Required),
        section!(b"OBJS", State.objects, Required),
        section!(b"LOAD", State.loaded, Required),
        section!(b"MENU", State.menus, Required),
        section!(b"TRAC", State.trace, Required),
        section!(b"SCEN", State.scene, Required),
        section!(b"DISP", State.display, Required),
        section!(b"KEYS", State.controls.keyboard, Optional),
        section!(b"JOYS", State.controls.double_clicks, Optional),
        section!(b"WALK", State.controls.walk, Optional),
        section!(b"MOUS", State.controls.mouse, Optional),
        section!(b"ARRI", State.controls.arrival, Optional),
        section!(b"READ", State.reading, Optional),
        section!(b"REST", State.restoring, Optional),
        section!(b"AUTO", State.autosaving, Optional),
    ];
}

impl State {
    /// Names the first part that holds a value which play cannot reach. Enums and truth values have
    /// been checked already, as the bytes became a `State`.
    pub fn check(&self, game: &Game) -> Result<(), &'static str> {
        let Self { cycle, line, sentence, scene, .. } = self;
        let parts = [
            ("the options", Extensions::from_bits(self.rules.extensions).is_some()),
            ("the interpreter's settings", self.globals.is_valid()),
            ("the call stack", cycle.has_calls_of(game)),
            ("the cycle", cycle.has_calls_for_its_phase()),
            ("the clock", cycle.subsecond < TICKS_PER_SECOND),
            ("the event queue", self.events.is_valid()),
            (
                "the typed text",
                line.text.is_valid() && line.previous.is_valid() && cycle.automatic_save.is_valid(),
            ),
            ("the offered command", line.offered.is_valid()),
            ("the parsed words", sentence.text.is_valid() && sentence.words.is_valid()),
            ("the sound", self.sound.is_valid()),
            ("the screen objects", self.objects.iter().all(Object::is_valid)),
            ("the loaded resources", self.loaded.is_valid(game)),
            ("the dialog", self.dialog.is_valid()),
            ("the menus", self.menus.is_valid()),
            ("the trace window", self.trace.lines.is_valid()),
            ("the sprites", scene.still.is_valid() && scene.updating.is_valid()),
            ("the patterns", scene.relaid.sheltered.is_valid()),
            ("the controls", self.controls.is_valid()),
        ];
        match parts.into_iter().find(|&(_, is_valid)| !is_valid) {
            Some((part, _)) => Err(part),
            None => Ok(()),
        }
    }
}
