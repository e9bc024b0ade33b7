//! What paint does to one pixel, and the character art that is made of such dabs.

use super::operands;

/// The colour that each becomes in brighter light, and in shadow.
const LIGHTER: [u8; 16] = [8, 9, 10, 11, 12, 13, 14, 15, 7, 11, 14, 15, 14, 15, 15, 15];
const DARKER: [u8; 16] = [0, 0, 8, 1, 0, 1, 4, 8, 0, 1, 2, 3, 4, 5, 6, 7];

/// What happens to one pixel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dab {
    Keep,
    Color(u8),
    Lighter,
    Darker,
}

impl Dab {
    /// Reads a part of a blend: a colour's number, `.`, `+` or `-`.
    pub fn parse(text: &str) -> Result<Self, String> {
        if let Ok(symbol) = text.parse()
            && let Some(dab) = Self::of_sign(symbol)
        {
            return Ok(dab);
        }
        operands::nibble(text).map(Self::Color)
    }

    /// Reads a pixel of a stamp: a hex digit, `.`, `+` or `-`.
    fn of_art(symbol: char) -> Option<Self> {
        match symbol.to_digit(16) {
            Some(color) => Some(Self::Color(color as u8)),
            None => Self::of_sign(symbol),
        }
    }

    fn of_sign(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Keep),
            '+' => Some(Self::Lighter),
            '-' => Some(Self::Darker),
            _ => None,
        }
    }

    /// What a pixel becomes. Light and shade do nothing to one that has no colour yet.
    pub fn over(self, under: u8) -> u8 {
        let shaded = |table: &[u8]| table.get(usize::from(under)).copied().unwrap_or(under);
        match self {
            Self::Keep => under,
            Self::Color(color) => color,
            Self::Lighter => shaded(&LIGHTER),
            Self::Darker => shaded(&DARKER),
        }
    }
}

/// A small piece of character art, as `stamp` defines it. Its rows may differ in length.
#[derive(Clone, Default)]
pub struct StampArt {
    pub rows: Vec<Vec<Dab>>,
}

impl StampArt {
    pub fn add_row(&mut self, row: &str) -> Result<(), String> {
        let mut dabs = Vec::new();
        for symbol in row.chars() {
            let Some(dab) = Dab::of_art(symbol) else {
                return Err(format!("`{symbol}` in `{row}` is not a hex digit, `.`, `+` or `-`"));
            };
            dabs.push(dab);
        }
        self.rows.push(dabs);
        Ok(())
    }

    pub fn width(&self) -> i32 {
        self.rows.iter().map(Vec::len).max().unwrap_or(0) as i32
    }
}
