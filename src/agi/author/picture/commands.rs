//! Writes Sierra's picture commands, leaving out those that would change no setting.

use super::geometry::{PicturePoint, hash};

const COLOR: u8 = 0xF0;
const COLOR_OFF: u8 = 0xF1;
const PRIORITY: u8 = 0xF2;
const PRIORITY_OFF: u8 = 0xF3;
/// A path of right angles, whose first stretch is horizontal.
const ACROSS_FIRST: u8 = 0xF5;
const PEN: u8 = 0xF9;
const END: u8 = 0xFF;
/// Any byte from here up is taken for a command.
const FIRST_COMMAND: u8 = COLOR;

/// A pen is its size, with any of the styles.
pub const PEN_ONE_PIXEL: u8 = 0;
pub const PEN_SQUARE: u8 = 0x10;
pub const PEN_SPRAY: u8 = 0x20;

/// The commands that take a list of points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PointCommand {
    Line = 0xF6,
    Fill = 0xF8,
    Plot = 0xFA,
}

/// What drawing writes to each plane, where `None` leaves it alone.
#[derive(Clone, Copy, Default)]
pub struct PlaneValues {
    pub color: Option<u8>,
    pub priority: Option<u8>,
}

/// The commands so far, and the settings that they leave the interpreter with.
#[derive(Default)]
pub struct Commands {
    bytes: Vec<u8>,
    selected: PlaneValues,
    pen: u8,
}

impl Commands {
    pub fn select(&mut self, wanted: PlaneValues) {
        if wanted.color != self.selected.color {
            match wanted.color {
                Some(color) => self.bytes.extend([COLOR, color]),
                None => self.bytes.push(COLOR_OFF),
            }
        }
        if wanted.priority != self.selected.priority {
            match wanted.priority {
                Some(priority) => self.bytes.extend([PRIORITY, priority]),
                None => self.bytes.push(PRIORITY_OFF),
            }
        }
        self.selected = wanted;
    }

    pub fn select_pen(&mut self, pen: u8) {
        if pen != self.pen {
            self.bytes.extend([PEN, pen]);
            self.pen = pen;
        }
    }

    /// The points must be inside the picture.
    pub fn draw(&mut self, command: PointCommand, points: &[PicturePoint]) {
        let sprays = command == PointCommand::Plot && self.pen & PEN_SPRAY != 0;
        self.bytes.push(command as u8);
        for &PicturePoint { x, y } in points {
            if sprays {
                let texture = hash(x, y) % i32::from(FIRST_COMMAND);
                self.bytes.push(texture as u8);
            }
            self.bytes.extend([x as u8, y as u8]);
        }
    }

    pub fn horizontal_line(&mut self, y: u8, left: u8, right: u8) {
        self.bytes.extend([ACROSS_FIRST, left, y, right]);
    }

    /// Adds a byte as it is. Whatever it selects goes unnoticed.
    pub fn raw_byte(&mut self, byte: u8) {
        self.bytes.push(byte);
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.push(END);
        self.bytes
    }
}
