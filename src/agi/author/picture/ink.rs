//! What shapes are painted with: a single dab, a dithered blend of several, or a tile.

use super::dab::{Dab, StampArt};
use super::geometry::{PicturePoint, hash};
use super::operands::points;
use crate::agi::author::source;

/// The far end of a blend, which starts at 0.
const FULL: i32 = 256;

/// The order in which the pixels of a square turn from one dab to the next.
const BAYER: [[i32; BAYER_SIZE]; BAYER_SIZE] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
const BAYER_SIZE: usize = 4;
const BAYER_STEP: i32 = FULL / (BAYER_SIZE * BAYER_SIZE) as i32;
const STREAK_LENGTH: i32 = 6;

/// Pixels are twice as wide as they are tall.
const PIXEL_WIDTH: i32 = 2;

pub enum Ink {
    Solid(Dab),
    Blend { dabs: Vec<Dab>, field: Field, grain: Grain },
    Tile(StampArt),
}

impl Ink {
    /// Reads the operands of `color`, such as `1/9/11 from 0,0 0,80 streaked`.
    pub fn parse(mut operands: &[&str]) -> Result<Self, String> {
        let mut grain = Grain::Ordered;
        if let [rest @ .., last] = operands
            && let Some(named) = Grain::named(last)
        {
            grain = named;
            operands = rest;
        }
        let [dabs, field @ ..] = operands else { return Err("`color` needs a colour".into()) };
        let dabs: Vec<_> = dabs.split('/').map(Dab::parse).collect::<Result<_, _>>()?;
        let field = Field::parse(field)?;
        match dabs[..] {
            [dab] => Ok(Self::Solid(dab)),
            _ => Ok(Self::Blend { dabs, field, grain }),
        }
    }

    /// The dab for a pixel inside the picture.
    pub fn at(&self, pixel: PicturePoint) -> Dab {
        match self {
            Self::Solid(dab) => *dab,
            Self::Blend { dabs, field, grain } => {
                let along = field.at(pixel).clamp(0, FULL) as usize;
                // The whole `FULL`s in it choose a dab, and the rest is the chance of the next.
                let position = along * (dabs.len() - 1);
                dabs[(position + grain.threshold(pixel) as usize) / FULL as usize]
            }
            Self::Tile(stamp) => {
                let row = &stamp.rows[pixel.y as usize % stamp.rows.len()];
                row[pixel.x as usize % row.len()]
            }
        }
    }
}

/// How far along its blend each pixel is.
pub enum Field {
    Even(i32),
    Linear { from: PicturePoint, to: PicturePoint },
    Radial { centre: PicturePoint, radii: PicturePoint },
}

impl Field {
    fn parse(operands: &[&str]) -> Result<Self, String> {
        match operands {
            [] => Ok(Self::Even(FULL / 2)),
            [percent] => {
                let percent = source::number(percent.trim_end_matches('%'), 0..=100)?;
                Ok(Self::Even(percent * FULL / 100))
            }
            [kind, place @ ..] => match (*kind, points(place)?.as_slice()) {
                ("from", &[from, to]) => Ok(Self::Linear { from, to }),
                ("around", &[centre, radii]) => Ok(Self::Radial { centre, radii }),
                _ => Err("a blend takes a percentage, `from X,Y X,Y` or `around X,Y RX,RY`".into()),
            },
        }
    }

    fn at(&self, pixel: PicturePoint) -> i32 {
        match *self {
            Self::Even(amount) => amount,
            Self::Linear { from, to } => {
                let dx = PIXEL_WIDTH * (to.x - from.x);
                let dy = to.y - from.y;
                let projection = PIXEL_WIDTH * (pixel.x - from.x) * dx + (pixel.y - from.y) * dy;
                let length_squared = (dx * dx + dy * dy).max(1);
                (i64::from(projection) * i64::from(FULL) / i64::from(length_squared)) as i32
            }
            Self::Radial { centre, radii } => {
                let across = part_of_radius(pixel.x - centre.x, radii.x);
                let down = part_of_radius(pixel.y - centre.y, radii.y);
                (across.pow(2) + down.pow(2)).isqrt()
            }
        }
    }
}

fn part_of_radius(offset: i32, radius: i32) -> i32 {
    (offset * FULL / radius.max(1)).clamp(-FULL, FULL)
}

/// The pattern in which two neighbours of a blend are mixed.
pub enum Grain {
    Ordered,
    Speckled,
    Streaked,
}

impl Grain {
    fn named(name: &str) -> Option<Self> {
        match name {
            "speckled" => Some(Self::Speckled),
            "streaked" => Some(Self::Streaked),
            _ => None,
        }
    }

    /// How readily a pixel takes the further of two dabs, from 0 to just under [`FULL`].
    fn threshold(&self, PicturePoint { x, y }: PicturePoint) -> i32 {
        match self {
            Self::Ordered => {
                let rank = BAYER[y as usize % BAYER_SIZE][x as usize % BAYER_SIZE];
                rank * BAYER_STEP + BAYER_STEP / 2
            }
            Self::Speckled => hash(x, y) % FULL,
            Self::Streaked => {
                let row_shift = hash(0, y) % STREAK_LENGTH;
                let streak = (x + row_shift) / STREAK_LENGTH;
                hash(streak, y) % FULL
            }
        }
    }
}
