//! Everything that changes as a game is played, in one flat struct.
//!
//! Each of its parts is a section of a save state, and may gain fields only at its end. `docs/states.md`
//! has the rules.

mod controls;
mod cycle;
mod dialog;
mod memory;
mod object;
mod rules;
mod screen;
mod sound;

pub(crate) use controls::*;
pub(crate) use cycle::*;
pub(crate) use dialog::*;
pub(crate) use memory::*;
pub(crate) use object::*;
pub(crate) use rules::*;

pub(crate) use screen::*;
pub(crate) use sound::*;

use crate::agi::game::{Extensions, Game};
use crate::flat::{List, flat};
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
        pub objects: [Object; 256],
        pub loaded: Loaded,
        pub menus: Menus,
        pub trace: Trace,
        pub scene: Scene,
        pub display: Display,
        pub controls: Controls,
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
    ];
}

impl State {
    /// Names the first part that holds a value which play cannot reach. Enums and truth values have
    /// been checked already, as the bytes became a `State`.
    pub fn check(&self, game: &Game) -> Result<(), &'static str> {
        let Self { cycle, dialog, loaded, menus, scene, .. } = self;
        let call = |call: &Call| game.logic(call.logic).is_some();
        let families = [&loaded.logics, &loaded.pictures, &loaded.views, &loaded.sounds];
        let lines = [&self.line.text, &self.line.previous];
        let parts = [
            ("the options", Extensions::from_bits(self.rules.extensions).is_some()),
            ("the interpreter's settings", self.globals.is_valid()),
            ("the call stack", cycle.calls.is_valid() && cycle.calls.iter().all(call)),
            ("the cycle", cycle.calls.is_empty() != (cycle.phase == Phase::Logic)),
            ("the clock", cycle.subsecond < 20),
            ("the event queue", self.events.is_valid()),
            ("the typed text", lines.into_iter().all(List::is_valid) && cycle.automatic_save.is_valid()),
            ("the offered command", self.line.offered.is_valid()),
            ("the parsed words", self.sentence.text.is_valid() && self.sentence.words.is_valid()),
            ("the sound", self.sound.is_valid()),
            ("the screen objects", self.objects.iter().all(Object::is_valid)),
            ("the loaded resources", families.into_iter().all(List::is_valid) && loaded.has_logics_of(game)),
            ("the dialog", dialog.is_valid()),
            ("the menus", menus.is_valid()),
            ("the trace window", self.trace.lines.is_valid()),
            ("the sprites", scene.still.is_valid() && scene.updating.is_valid()),
            ("the controls", self.controls.is_valid()),
        ];
        parts.into_iter().find(|(_, valid)| !valid).map_or(Ok(()), |(part, _)| Err(part))
    }
}
