//! Pictures, views and sounds, drawn and played as the interpreter would.

use zerocopy::FromZeros;

use crate::agi::game::{Extensions, Game, HEIGHT, Kind, WIDTH, is_raw_picture, view};
use crate::agi::graphics::picture::FillQueue;
use crate::agi::settings::Settings;
use crate::agi::sound::SAMPLES_PER_FRAME;
use crate::agi::state::{Card, Memory, Planes, Sound, flag};
use crate::flat::boxed;
use crate::screen::palette;

/// Cells of colour, each twice as wide as it is tall.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Image {
    /// In cells.
    pub width: usize,
    /// In rows.
    pub height: usize,
    /// Row by row, a number for [`colour`] or `None` where it is transparent.
    pub cells: Vec<Option<u8>>,
}

impl Image {
    /// From a byte for each cell of a picture.
    fn of_plane(plane: &[u8]) -> Self {
        let cells = plane[..WIDTH * HEIGHT].iter().copied().map(Some).collect();
        Self { width: WIDTH, height: HEIGHT, cells }
    }
}

/// The red, green and blue of one of the 256 colours. The first sixteen are EGA's.
pub fn colour(number: u8) -> [u8; 3] {
    palette::rgb(number, None)
}

/// A picture, drawn on a cleared screen.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Picture {
    /// What the player sees.
    pub visual: Image,
    /// Priorities and control lines. AGI256's pictures have none.
    pub priority: Option<Image>,
}

impl Picture {
    /// `None` if the game has no such picture.
    pub fn of(game: &Game, number: u8, settings: &Settings) -> Option<Self> {
        let bytes = game.resource(Kind::Picture, number)?;
        let rules = settings.rules(game);
        if rules.has(Extensions::PICTURES_256) && is_raw_picture(bytes) {
            return Some(Self { visual: Image::of_plane(bytes), priority: None });
        }
        let mut planes = boxed::<Planes>();
        planes.clear();
        planes.draw(bytes, rules.profile().pens, Card::Ega, &mut FillQueue::default());
        let visual = Image::of_plane(&planes.visual);
        let priority = Image::of_plane(&planes.priority);
        Some(Self { visual, priority: Some(priority) })
    }
}

/// A view's loops of cels.
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Game,
    view: view::ViewResource<'a>,
}

impl<'a> View<'a> {
    /// `None` if the game has no such view.
    pub fn of(game: &'a Game, number: u8, settings: &Settings) -> Option<Self> {
        let view = game.view(number, settings.rules(game).view_format())?;
        Some(Self { game, view })
    }

    /// The text that `show.obj` prints, or nothing.
    pub fn description(&self) -> String {
        self.game.charset.chars(self.view.description()).collect()
    }

    /// How many cels each loop has.
    pub fn loops(&self) -> Vec<u8> {
        (0..self.view.loop_count()).map(|number| self.view.cel_count(number)).collect()
    }

    /// A cel's width and height, without drawing it.
    pub fn cel_size(&self, loop_number: u8, cel: u8) -> Option<(usize, usize)> {
        self.view.cel(loop_number, cel).map(|cel| (cel.width.into(), cel.height.into()))
    }

    /// A cel, mirrored if its loop is.
    pub fn cel(&self, loop_number: u8, cel: u8) -> Option<Image> {
        let cel = self.view.cel(loop_number, cel)?;
        let width = usize::from(cel.width);
        let height = usize::from(cel.height);
        let mut cells = vec![None; width * height];
        cel.for_each_run(|row, column, length, colour| {
            cells[row * width + column..][..length].fill(Some(colour));
        });
        Some(Image { width, height, cells })
    }
}

/// A sound's mono samples, at [`Machine::SAMPLE_RATE`](crate::agi::machine::Machine::SAMPLE_RATE), until it ends.
/// A damaged one may last for days.
pub fn sound<'a>(game: &'a Game, number: u8, settings: &Settings) -> impl Iterator<Item = i16> + use<'a> {
    /// Any flag would do but the one that turns sound on, since no logic reads it.
    const DONE_FLAG: u8 = u8::MAX;
    let rules = settings.rules(game);
    let mut memory = Memory::new_zeroed();
    memory.flags.set(flag::SOUND_ON);
    let mut sound = Sound::new_zeroed();
    sound.start(game, number, DONE_FLAG, &mut memory);
    let next_frame = move || {
        if !sound.sequencer.playing {
            return None;
        }
        let volume_inverted = false;
        sound.tick(game, &rules, &mut memory, volume_inverted);
        let mut samples = [[0; 2]; SAMPLES_PER_FRAME];
        sound.render(game, &rules, &mut samples);
        Some(samples.map(|[left, _right]| left))
    };
    std::iter::from_fn(next_frame).flatten()
}
