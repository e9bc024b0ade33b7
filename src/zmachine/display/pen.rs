//! Styles and colours.

use crate::flat::{U16, offsets, plain};
use crate::zmachine::vm::zscii;

// The bits of a style, as the Standard has them, and one of the core's own.
pub const REVERSE: u8 = 1;
pub const BOLD: u8 = 2;
pub const ITALIC: u8 = 4;
/// What the player typed. It has the bit of fixed pitch, which all text has.
pub const TYPED: u8 = 8;
/// What the core says, and not the story.
pub const ASIDE: u8 = 16;

/// Colours from 2 to 12 are the Standard's.
pub const DEFAULT_COLOUR: u8 = 0;
pub const LAST_NAMED_COLOUR: u8 = 12;
/// From here up, colours count through so many levels of red, green and blue.
pub const FIRST_MIXED_COLOUR: u8 = 16;
pub const LEVELS: u8 = 6;

plain! {
    #[derive(Default, PartialEq)]
    pub struct Pen {
        pub style: u8,
        pub ink: u8,
        pub paper: u8,
    }

    /// All zero is a blank.
    #[derive(Default, PartialEq)]
    pub struct Letter {
        code: U16,
        pub pen: Pen,
    }
}

offsets! {
    Pen[3] { style: 0, ink: 1, paper: 2 }
    Letter[5] { code: 0, pen: 2 }
}

fn named(colour: u16, before: u8) -> u8 {
    match u8::try_from(colour) {
        Ok(1) => DEFAULT_COLOUR,
        Ok(named @ 2..=LAST_NAMED_COLOUR) => named,
        _ => before,
    }
}

/// The nearest to five bits each of blue, green and red.
fn mixed(colour: i16, before: u8) -> u8 {
    const FULL: i16 = 31;
    let level = |shift: u8| ((((colour >> shift) & FULL) * i16::from(LEVELS - 1) + FULL / 2) / FULL) as u8;
    match colour {
        -1 => DEFAULT_COLOUR,
        ..0 => before,
        _ => FIRST_MIXED_COLOUR + (level(0) * LEVELS + level(5)) * LEVELS + level(10),
    }
}

impl Pen {
    pub fn styled(self, style: u8) -> Self {
        Self { style, ..self }
    }

    pub fn has(self, style: u8) -> bool {
        self.style & style != 0
    }

    /// Styles add up until the story asks for none.
    pub fn add_style(&mut self, style: u8) {
        self.style = if style == 0 { 0 } else { self.style | (style & (REVERSE | BOLD | ITALIC)) };
    }

    pub fn set_colours(&mut self, ink: u16, paper: u16) {
        self.ink = named(ink, self.ink);
        self.paper = named(paper, self.paper);
    }

    pub fn set_true_colours(&mut self, ink: i16, paper: i16) {
        self.ink = mixed(ink, self.ink);
        self.paper = mixed(paper, self.paper);
    }
}

impl Letter {
    pub fn new(character: char, pen: Pen) -> Self {
        let code = if character == ' ' { 0 } else { u16::try_from(character).unwrap_or(b'?'.into()) };
        Self { code: code.into(), pen }
    }

    pub fn blank(paper: u8) -> Self {
        Self::new(' ', Pen { paper, ..Pen::default() })
    }

    pub fn is_space(self) -> bool {
        self.code == 0
    }

    pub fn character(self) -> char {
        if self.is_space() { ' ' } else { zscii::printable(self.code.get()) }
    }
}

/// Without the spaces at its end.
pub fn text_of(letters: &[Letter]) -> String {
    let text: String = letters.iter().map(|letter| letter.character()).collect();
    text.trim_end().into()
}
