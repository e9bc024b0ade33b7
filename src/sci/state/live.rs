//! The rest of the interpreter's state: what is on the screen, what is running, and what is sounding.

use super::data::MessageName;
use super::desk::Desk;
use super::events::Events;
use super::menus::OpenMenu;
use super::rules::Rules;
use crate::flat::{List, U16, U32, flat, offsets};
use crate::sci::graphics::area::StoredArea;
use crate::sci::graphics::canvas::{MOST_VIEWS, Scene, Screen};
use crate::sci::graphics::planes::Planes;
use crate::sci::graphics::stash::StashIndex;
use crate::sci::parser::sentence::Sentence;
use crate::sci::sound::synth::Synth;
use crate::sci::vm::thread::Thread;
use crate::store::sections::{Need, Section, Sectioned, is_a, section};

/// In capitals, without a folder.
pub type FileName = List<u8, 24>;

flat! {
    pub enum Phase {
        /// The first frame is still to come.
        Unstarted = 0,
        Running = 1,
        Quit = 2,
        Faulted = 3,
    }

    pub struct Course {
        pub rules: Rules,
        pub phase: Phase,
        /// Frames in which the game has run.
        pub ticks: U32,
        /// The tick at which `Wait` last returned.
        pub last_wait: U32,
        pub seed: U32,
        /// What `GameIsRestarting` gives.
        pub restarting: U16,
        /// How far the picture is shaken, across and down.
        pub shake: [u8; 2],
        /// The pointer does not show during a shake.
        pub hides_pointer: bool,
    }

    /// A view in the `Animate` that is under way.
    pub struct CastMember {
        pub object: U16,
        /// It has changed in the planes, though it is not moving.
        pub must_show: bool,
    }

    pub struct Cast {
        pub members: List<CastMember, MOST_VIEWS>,
    }

    pub struct Caret {
        pub is_drawn: bool,
        /// On the screen.
        pub area: StoredArea,
        /// The tick at which it last changed.
        pub since: U32,
    }

    pub struct Parsed {
        /// The event that was given to `Parse`, or 0 if that failed.
        pub event: U16,
        pub sentence: Sentence,
    }

    pub struct OpenFile {
        pub name: FileName,
        pub position: U16,
        pub is_written: bool,
    }

    pub struct OpenFiles {
        /// A free one has no name.
        pub all: [OpenFile; 8],
        /// What files are being looked for, and the last that was found.
        pub pattern: FileName,
        pub found: FileName,
    }

    /// The line of speech that a mouth follows.
    pub struct Lips {
        pub line: MessageName,
        pub is_speech: bool,
        pub cues_taken: U16,
    }

    /// `MemorySegment`'s, which outlasts a restart and a restore.
    pub struct Keepsake {
        pub bytes: List<u8, 256>,
    }

    /// What the core's own controls need to know of the game.
    pub struct Doings {
        /// The control that was last given an event, and in which tick.
        pub focus: U16,
        pub focus_tick: U32,
        /// How many windows have been opened.
        pub windows: U16,
    }

    pub struct Live {
        pub course: Course,
        pub thread: Thread,
        pub planes: Planes,
        pub screen: Screen,
        pub scene: Scene,
        pub stash: StashIndex,
        pub cast: Cast,
        pub caret: Caret,
        pub menu: OpenMenu,
        pub events: Events,
        pub parsed: Parsed,
        pub files: OpenFiles,
        pub synth: Synth,
        pub lips: Lips,
        pub keepsake: Keepsake,
        pub doings: Doings,
        pub desk: Desk,
    }
}

offsets! {
    Course[24] {
        rules: 0, phase: 6, ticks: 7, last_wait: 11, seed: 15, restarting: 19, shake: 21, hides_pointer: 23,
    }
    CastMember[3] { object: 0, must_show: 2 }
    Cast[386] { members: 0 }
    Caret[13] { is_drawn: 0, area: 1, since: 9 }
    Parsed[159] { event: 0, sentence: 2 }
    OpenFile[29] { name: 0, position: 26, is_written: 28 }
    OpenFiles[284] { all: 0, pattern: 232, found: 258 }
    Lips[9] { line: 0, is_speech: 6, cues_taken: 7 }
    Keepsake[258] { bytes: 0 }
    Doings[8] { focus: 0, focus_tick: 2, windows: 6 }
}

impl Sectioned for Live {
    const SECTIONS: &[Section] = &[
        section!(b"CRSE", Live.course, Need::Required),
        section!(b"CALL", Live.thread, Need::Required),
        section!(b"PLAN", Live.planes, Need::Required),
        section!(b"SCRN", Live.screen, Need::Required),
        section!(b"SCEN", Live.scene, Need::Required),
        section!(b"BOXS", Live.stash, Need::Required),
        section!(b"CAST", Live.cast, Need::Required),
        section!(b"CART", Live.caret, Need::Required),
        section!(b"OMNU", Live.menu, Need::Required),
        section!(b"EVNT", Live.events, Need::Required),
        section!(b"SAID", Live.parsed, Need::Required),
        section!(b"FILE", Live.files, Need::Required),
        section!(b"SYNT", Live.synth, Need::Required),
        section!(b"LIPS", Live.lips, Need::Required),
        section!(b"KEEP", Live.keepsake, Need::Required),
        section!(b"DOIN", Live.doings, Need::Required),
        section!(b"DESK", Live.desk, Need::Resettable { is_understood: is_a::<Desk> }),
    ];
}
