//! What shapes are painted with: colours, dithered blends, light and shade, and tiles.

use super::shapes::{Point, hash};
use super::{points, source};

/// The colour that each becomes in brighter light, and in shadow.
const LIGHTER: [u8; 16] = [8, 9, 10, 11, 12, 13, 14, 15, 7, 11, 14, 15, 14, 15, 15, 15];
const DARKER: [u8; 16] = [0, 0, 8, 1, 0, 1, 4, 8, 0, 1, 2, 3, 4, 5, 6, 7];
const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// The far end of a blend, which starts at 0.
const FULL: i32 = 256;

/// What happens to one pixel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dab {
    Keep,
    Color(u8),
    Lighter,
    Darker,
}

impl Dab {
    fn symbol(symbol: &str) -> Option<Self> {
        match symbol {
            "." => Some(Self::Keep),
            "+" => Some(Self::Lighter),
            "-" => Some(Self::Darker),
            _ => None,
        }
    }

    /// The new colour, if the pixel is touched.
    pub fn over(self, under: u8) -> Option<u8> {
        match self {
            Self::Keep => None,
            Self::Color(color) => Some(color),
            Self::Lighter => LIGHTER.get(usize::from(under)).copied(),
            Self::Darker => DARKER.get(usize::from(under)).copied(),
        }
    }
}

/// A small piece of character art.
#[derive(Clone, Default)]
pub struct Stamp {
    pub rows: Vec<Vec<Dab>>,
}

impl Stamp {
    pub fn add_row(&mut self, row: &str) -> Result<(), String> {
        let dab = |symbol: char| {
            let color = symbol.to_digit(16).map(|color| Dab::Color(color as u8));
            let dab = color.or_else(|| Dab::symbol(symbol.encode_utf8(&mut [0; 4])));
            dab.ok_or_else(|| format!("`{symbol}` in `{row}` is not a hex digit, `.`, `+` or `-`"))
        };
        self.rows.push(row.chars().map(dab).collect::<Result<_, _>>()?);
        Ok(())
    }
}

/// How far along its blend each pixel is.
pub enum Field {
    Even(i32),
    Linear { from: Point, to: Point },
    Radial { centre: Point, radii: Point },
}

impl Field {
    fn at(&self, x: i32, y: i32) -> i32 {
        match *self {
            Self::Even(amount) => amount,
            Self::Linear { from, to } => {
                // Pixels are twice as wide as they are tall.
                let (dx, dy) = (2 * (to.0 - from.0), to.1 - from.1);
                let along = i64::from(2 * (x - from.0) * dx + (y - from.1) * dy);
                (along * i64::from(FULL) / i64::from(dx * dx + dy * dy).max(1)) as i32
            }
            Self::Radial { centre, radii } => {
                let scaled =
                    |offset: i32, radius: i32| (offset * FULL / radius.max(1)).clamp(-FULL, FULL).pow(2);
                (scaled(x - centre.0, radii.0) + scaled(y - centre.1, radii.1)).isqrt()
            }
        }
    }
}

/// The pattern in which two neighbours of a blend are mixed.
pub enum Grain {
    Ordered,
    Speckled,
    Streaked,
}

pub enum Ink {
    Blend { dabs: Vec<Dab>, field: Field, grain: Grain },
    Tile(Stamp),
}

impl Ink {
    /// Reads the operands of `color`, such as `1/9/11 from 0,0 0,80 streaked`.
    pub fn parse(operands: &[&str]) -> Result<Self, String> {
        let (grain, operands) = match operands {
            [rest @ .., "speckled"] => (Grain::Speckled, rest),
            [rest @ .., "streaked"] => (Grain::Streaked, rest),
            _ => (Grain::Ordered, operands),
        };
        let (dabs, field) = operands.split_first().ok_or("`color` needs a colour")?;
        let dab = |text| {
            Dab::symbol(text).map_or_else(|| source::number(text, 0..=15).map(|n| Dab::Color(n as u8)), Ok)
        };
        let dabs = dabs.split('/').map(dab).collect::<Result<_, _>>()?;
        let field = match field {
            [] => Field::Even(FULL / 2),
            [percent] => Field::Even(source::number(percent.trim_end_matches('%'), 0..=100)? * FULL / 100),
            [kind, place @ ..] => match (*kind, &points(place)?[..]) {
                ("from", &[from, to]) => Field::Linear { from, to },
                ("around", &[centre, radii]) => Field::Radial { centre, radii },
                _ => return Err("a blend takes a percentage, `from X,Y X,Y` or `around X,Y RX,RY`".into()),
            },
        };
        Ok(Self::Blend { dabs, field, grain })
    }

    pub fn plain(&self) -> Option<u8> {
        match self {
            Self::Blend { dabs, .. } => {
                if let [Dab::Color(color)] = dabs[..] {
                    Some(color)
                } else {
                    None
                }
            }
            Self::Tile(_) => None,
        }
    }

    /// The dab for a pixel inside the picture.
    pub fn at(&self, x: i32, y: i32) -> Dab {
        match self {
            Self::Tile(stamp) => {
                let row = &stamp.rows[y as usize % stamp.rows.len()];
                row[x as usize % row.len()]
            }
            Self::Blend { dabs, .. } if dabs.len() == 1 => dabs[0],
            Self::Blend { dabs, field, grain } => {
                let threshold = match grain {
                    Grain::Ordered => BAYER[y as usize % 4][x as usize % 4] * 16 + 8,
                    Grain::Speckled => hash(x, y) % FULL,
                    Grain::Streaked => hash((x + hash(0, y) % 6) / 6, y) % FULL,
                };
                let position = field.at(x, y).clamp(0, FULL) as usize * (dabs.len() - 1);
                dabs[(position + threshold as usize) / FULL as usize]
            }
        }
    }
}
