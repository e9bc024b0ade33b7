//! Writes Sierra's picture commands, leaving out those that would change no setting.

use super::geometry::{PicturePoint, hash};
use crate::agi::game::picture::command;

/// A pen is its size, with any of the styles.
pub const PEN_ONE_PIXEL: u8 = 0;
pub const PEN_SQUARE: u8 = 0x10;
pub const PEN_SPRAY: u8 = 0x20;

/// The commands that take a list of points.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum PointCommand {
    Line = command::ABSOLUTE_LINES,
    Fill = command::FILL,
    Plot = command::PLOT_PEN,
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
    /// The last raw byte, if it was a command: the next is its first argument.
    raw_command: Option<u8>,
}

impl Commands {
    pub fn select(&mut self, wanted: PlaneValues) {
        if wanted.color != self.selected.color {
            match wanted.color {
                Some(color) => self.bytes.extend([command::VISUAL_ON, color]),
                None => self.bytes.push(command::VISUAL_OFF),
            }
        }
        if wanted.priority != self.selected.priority {
            match wanted.priority {
                Some(priority) => self.bytes.extend([command::PRIORITY_ON, priority]),
                None => self.bytes.push(command::PRIORITY_OFF),
            }
        }
        self.selected = wanted;
    }

    pub fn select_pen(&mut self, pen: u8) {
        if pen != self.pen {
            self.bytes.extend([command::SET_PEN, pen]);
            self.pen = pen;
        }
    }

    /// The points must be inside the picture.
    pub fn draw(&mut self, command: PointCommand, points: &[PicturePoint]) {
        let sprays = command == PointCommand::Plot && self.pen & PEN_SPRAY != 0;
        self.bytes.push(command as u8);
        for &PicturePoint { x, y } in points {
            if sprays {
                let texture = hash(x, y) % i32::from(command::FIRST);
                self.bytes.push(texture as u8);
            }
            self.bytes.extend([x as u8, y as u8]);
        }
    }

    pub fn horizontal_line(&mut self, y: u8, left: u8, right: u8) {
        self.bytes.extend([command::X_CORNERS, left, y, right]);
    }

    /// Adds a byte as it is, and notes what it selects.
    pub fn raw_byte(&mut self, byte: u8) {
        self.bytes.push(byte);
        match (self.raw_command.take(), byte) {
            (Some(command::VISUAL_ON), color) => self.selected.color = Some(color),
            (Some(command::PRIORITY_ON), priority) => self.selected.priority = Some(priority),
            (Some(command::SET_PEN), pen) => self.pen = pen,
            (_, command::VISUAL_OFF) => self.selected.color = None,
            (_, command::PRIORITY_OFF) => self.selected.priority = None,
            (_, command::FIRST..) => self.raw_command = Some(byte),
            _ => {}
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.push(command::END);
        self.bytes
    }
}
