//! What a core is, whatever it plays: its input, its notices, its options, and the [`Engine`] that the
//! libretro exports drive.

pub mod direction;
pub mod hint;
pub mod input;
pub mod key_code;
pub mod lexicon;
pub mod notice;
pub mod options;
pub mod redraws;
pub mod story;
pub mod way;

use std::ffi::CStr;
use std::fmt::Display;

use input::{Buttons, Devices, HeldInput};
use notice::Notice;
use options::{OptionDefinition, Options};

use crate::files::location::Location;

/// What a frontend is told before any game is loaded.
pub struct Identity {
    pub name: &'static CStr,
    /// Of the files that it opens, joined by `|`.
    pub extensions: &'static CStr,
    /// Its own folder within the frontend's system folder.
    pub system_folder: &'static str,
    pub usual_geometry: Geometry,
    /// Of any picture, in pixels.
    pub max_width: usize,
    pub max_height: usize,
    pub frame_rate: u32,
    /// Stereo samples a second.
    pub sample_rate: u32,
    pub controls: ControlNames,
}

/// What the frontend shows of the controls.
pub struct ControlNames {
    pub buttons: &'static [(Buttons, &'static str)],
    /// The left stick's two axes, and the right one's.
    pub sticks: [[&'static str; 2]; 2],
    /// For a player who types on a keyboard that netplay does not carry.
    pub netplay_hint: &'static str,
}

/// What the player has asked to play.
pub enum Content<'a> {
    Nothing,
    Path(Location),
    /// From a frontend that passes bytes although the core asks for a path.
    Bytes(&'a [u8]),
}

/// A picture's size in pixels, and the shape in which it is to be shown.
#[derive(Clone, Copy, PartialEq)]
pub struct Geometry {
    pub width: usize,
    pub height: usize,
    pub aspect_ratio: f32,
}

/// A font that the player may put in the engine's system folder.
pub struct FontFile<E> {
    pub name: &'static str,
    /// In bytes. A file of any other size is not used.
    pub sizes: &'static [usize],
    pub set: fn(&mut E, &[u8]),
}

/// One frame's picture in RGB565, row by row.
#[derive(Clone, Copy)]
pub struct VideoFrame<'a> {
    pub pixels: &'a [u16],
    pub geometry: Geometry,
}

/// Why a state is being loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The player loaded it, or is rewinding. Saved games stay as they are.
    Player,
    /// Run-ahead or netplay is taking back frames, and with them any save that they made.
    Rollback,
}

/// Bits of one byte of system RAM, which a cheat holds at a value.
#[derive(Debug, PartialEq)]
pub struct Poke {
    pub address: usize,
    pub mask: u8,
    pub value: u8,
}

/// A game being played. It reads no file or global, and the same inputs give the same frames. Only the
/// frame in which a hint appears depends on the clock, and no state does.
pub trait Engine: Sized + 'static {
    const IDENTITY: Identity;
    /// Examples of what [`named_cheat`](Self::named_cheat) takes.
    const CHEAT_EXAMPLES: &str;
    const FONT_FILES: &[FontFile<Self>];

    type Settings: Options;
    type OpenError: Display;
    type StateError: Display;

    fn open(content: Content, settings: &Self::Settings) -> Result<Self, Self::OpenError>;

    /// Whether an option can change anything, given the others and the game, if one is open.
    fn option_applies(
        option: &OptionDefinition<Self::Settings>,
        settings: &Self::Settings,
        playing: Option<&Self>,
    ) -> bool;

    /// What had to be guessed in opening the content, which the player should know.
    fn warnings(&self) -> &[String];

    /// Takes the options that are in no state, and so are the player's own even under netplay.
    fn set_look(&mut self, settings: &Self::Settings);

    /// Starts the game again. `None` keeps the options that are in the state.
    fn restart(&mut self, settings: Option<&Self::Settings>);

    /// Plays one frame. `None` keeps the options that are in the state.
    fn play_frame(&mut self, devices: &Devices, settings: Option<&Self::Settings>);

    /// Frames since the start, paused ones too. Rollback tells frames apart by it.
    fn frame_number(&self) -> u32;

    /// Brings the picture up to the last frame, which is left out for frames that nobody sees. False if
    /// it is as it was.
    fn draw(&mut self) -> bool;

    fn video_frame(&self) -> VideoFrame<'_>;

    /// The last frame's, left and right in turn. Every frame has as many.
    fn samples(&self) -> &[i16];

    fn notices(&self) -> impl Iterator<Item = Notice<'_>>;

    /// What the state remembers as being down.
    fn held_input(&self) -> HeldInput;

    /// It never changes for a game.
    fn state_size(&self) -> usize;

    fn save_state(&mut self, out: &mut [u8]) -> Result<(), Self::StateError>;

    /// A state that is refused leaves the game as it was.
    fn load_state(&mut self, bytes: &[u8], origin: Origin) -> Result<(), Self::StateError>;

    /// For a state that was refused: if it is of another release of the game, asks the player whether to
    /// restore the save inside it. The result then says so, in place of the error.
    fn offer_save_in(&mut self, refused: &[u8]) -> Option<String>;

    /// The frontend keeps a pointer to this and to the save RAM, so neither ever moves.
    fn system_ram(&mut self) -> &mut [u8];

    fn save_ram(&mut self) -> &mut [u8];

    /// A cheat that names its target in the game's own terms.
    fn named_cheat(name: &str, value: u8) -> Option<Poke>;
}

impl Poke {
    pub fn byte(address: usize, value: u8) -> Self {
        Self { address, mask: u8::MAX, value }
    }
}
