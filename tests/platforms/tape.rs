//! What the player in `player/` is told to do: a step to a line.

use std::fmt;

use agi_libretro::{Buttons, KeyEvent, Pointer};

use crate::content::Content;

/// Why a frontend takes and loads states, by libretro's numbers.
#[derive(Clone, Copy)]
pub enum Context {
    RunAhead = 1,
    Netplay = 3,
}

/// What a frame is busy with.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    Playing,
    EnteringRoom,
    Picking,
    FindingRoute,
    Saving,
    Restoring,
    Undoing,
}

#[derive(Clone)]
pub struct Frame {
    /// Counted from 1.
    pub number: usize,
    pub keys: Vec<KeyEvent>,
    pub buttons: Buttons,
    pub finger: Pointer,
    pub activity: Activity,
}

#[derive(Clone)]
pub enum Step {
    Option {
        key: String,
        value: String,
    },
    /// Which way of declaring options the frontend knows.
    OptionsVersion(u8),
    Context(Context),
    /// From here on, the callbacks do nothing.
    Quiet,
    OfferFileSystem,
    Start,
    LoadNothing,
    LoadPath(String),
    /// Hands over a file's bytes, and no path.
    LoadBytes(String),
    Cheat(&'static str),
    Reset,
    Frame(Frame),
    KeepState,
    /// Loads the state that was kept last.
    ReloadState,
    /// Writes that state, save RAM and system RAM into the report.
    ReportMemory,
    /// Takes over a host's state and save RAM, from two files.
    Join {
        state: &'static str,
        save_ram: &'static str,
    },
}

impl fmt::Display for Frame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for key in &self.keys {
            let character = key.character.map_or(0, u32::from);
            writeln!(out, "key {} {} {character} {}", key.code, u8::from(key.down), key.modifiers.bits())?;
        }
        let [x, y] = self.finger.position;
        let [is_touching, ..] = self.finger.buttons;
        write!(out, "frame {} {} {x} {y} {}", self.number, self.buttons.bits(), u8::from(is_touching))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Option { key, value } => write!(out, "option {key} {value}"),
            Self::OptionsVersion(version) => write!(out, "version-of-options {version}"),
            Self::Context(context) => write!(out, "context {}", *context as u8),
            Self::Quiet => write!(out, "quiet"),
            Self::OfferFileSystem => write!(out, "offer-file-system"),
            Self::Start => write!(out, "start"),
            Self::LoadNothing => write!(out, "load-nothing"),
            Self::LoadPath(path) => write!(out, "load-path {path}"),
            Self::LoadBytes(path) => write!(out, "load-bytes {path}"),
            Self::Cheat(code) => write!(out, "cheat {code}"),
            Self::Reset => write!(out, "reset"),
            Self::Frame(frame) => frame.fmt(out),
            Self::KeepState => write!(out, "keep-state"),
            Self::ReloadState => write!(out, "reload-state"),
            Self::ReportMemory => write!(out, "report-memory"),
            Self::Join { state, save_ram } => write!(out, "join {state} {save_ram}"),
        }
    }
}

/// Someone's play of a game.
pub struct Tape {
    pub content: Content,
    pub options: Vec<(String, String)>,
    pub frames: Vec<Frame>,
    /// System RAM after the last frame, in the library that the play was worked out with.
    pub last_ram: Vec<u8>,
}

impl Tape {
    /// The steps before the first frame.
    pub fn opening(&self, context: Context) -> Vec<Step> {
        let option = |(key, value)| Step::Option { key, value };
        let options = self.options.iter().cloned().map(option);
        let offer = self.content.needs_file_system.then_some(Step::OfferFileSystem);
        options.chain(offer).chain([Step::Context(context), Step::Start, self.content.load.clone()]).collect()
    }
}
