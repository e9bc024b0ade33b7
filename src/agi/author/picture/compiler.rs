//! Carries out a picture's statements.

use std::collections::BTreeMap;

use super::canvas::{Brush, PixelValueSet, ShapeCanvas};
use super::commands::{Commands, PEN_SPRAY, PEN_SQUARE, PlaneValues, PointCommand};
use super::dab::{Dab, StampArt};
use super::geometry::{PicturePoint, StampFacing};
use super::ink::Ink;
use super::operands::{nibble, points};
use super::shapes::{self, ScatteredStamp};
use crate::agi::author::error::Error;
use crate::agi::author::includes::{Includes, SourceFile};
use crate::agi::author::source::{self, Passage};

const MAX_PEN_SIZE: u8 = 7;
const MAX_ROUGHNESS: i32 = 20;
const MAX_SCATTERED: i32 = 9999;

pub fn compile(file: &str, text: &str, includes: &Includes) -> Result<Vec<u8>, Error> {
    let mut compiler = PictureCompiler::default();
    compiler.read(SourceFile::of_resource(file, text), includes)?;
    compiler.canvas.flush(&mut compiler.commands);
    Ok(compiler.commands.finish())
}

#[derive(Default)]
struct PictureCompiler {
    commands: Commands,
    canvas: ShapeCanvas,
    brush: Brush,
    /// The pen that the source has chosen. It is selected only once `plot` needs it.
    pen: u8,
    roughness: i32,
    stamps: BTreeMap<String, StampArt>,
    open_stamp: Option<OpenStamp>,
}

/// A stamp whose rows are being read.
struct OpenStamp {
    name: String,
    art: StampArt,
}

impl PictureCompiler {
    fn read(&mut self, file: SourceFile, includes: &Includes) -> Result<(), Error> {
        for Passage { line, text } in source::statements(file.text) {
            let fail = |cause| Error::at(file.name, line, cause);
            if let Some(name) = text.strip_prefix("include ") {
                let included = file.include(name.trim().trim_matches('"'), includes).map_err(fail)?;
                self.read(included, includes)?;
            } else if let Some(stamp) = self.open_stamp.take() {
                self.continue_stamp(stamp, text).map_err(fail)?;
            } else {
                self.statement(text).map_err(fail)?;
            }
        }
        if let Some(stamp) = &self.open_stamp {
            return Err(Error::in_file(file.name, format!("the stamp `{}` has no `end`", stamp.name)));
        }
        Ok(())
    }

    fn continue_stamp(&mut self, mut stamp: OpenStamp, statement: &str) -> Result<(), String> {
        if statement == "end" {
            self.stamps.insert(stamp.name, stamp.art);
        } else {
            stamp.art.add_row(statement)?;
            self.open_stamp = Some(stamp);
        }
        Ok(())
    }

    fn statement(&mut self, statement: &str) -> Result<(), String> {
        let mut words = statement.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let command = words.next().unwrap_or(statement);
        let operands: &[&str] = &words.collect::<Vec<_>>();
        match (command, operands) {
            ("color", ["off"]) => self.brush.ink = None,
            ("color", _) => self.brush.ink = Some(Ink::parse(operands)?),
            ("tile", [name]) => self.brush.ink = Some(Ink::Tile(self.stamp_named(name)?)),
            ("priority", ["off"]) => self.brush.priority = None,
            ("priority", [priority]) => self.brush.priority = Some(nibble(priority)?),
            ("over", ["all"]) => self.brush.over = None,
            ("over", [_, ..]) => self.brush.over = Some(color_set(operands)?),
            ("rough", [amount]) => self.roughness = source::number(amount, 0..=MAX_ROUGHNESS)?,
            ("pen", [size, styles @ ..]) => self.pen = pen(size, styles)?,

            ("line", _) => self.sierra_command(PointCommand::Line, operands)?,
            ("fill", _) => self.sierra_command(PointCommand::Fill, operands)?,
            ("plot", _) => self.sierra_command(PointCommand::Plot, operands)?,
            ("bytes", _) => self.raw_bytes(operands)?,

            ("rect" | "ellipse" | "polygon" | "stroke", _) => self.shape(command, &points(operands)?)?,
            ("stamp", &[name]) => {
                self.open_stamp = Some(OpenStamp { name: name.into(), art: StampArt::default() })
            }
            ("put", [name, corners @ ..]) => self.put(name, corners, StampFacing::AsDrawn)?,
            ("flip", [name, corners @ ..]) => self.put(name, corners, StampFacing::Flipped)?,
            ("scatter", [name, count, area @ ..]) => self.scatter(name, count, area)?,
            _ => {
                return Err(format!("`{command}` with {} operands is not a picture command", operands.len()));
            }
        }
        Ok(())
    }

    fn sierra_command(&mut self, command: PointCommand, operands: &[&str]) -> Result<(), String> {
        let color = match self.brush.ink {
            None => None,
            Some(Ink::Solid(Dab::Color(color))) => Some(color),
            Some(_) => return Err("this command needs a plain colour".into()),
        };
        let points = points(operands)?;
        if let Some(PicturePoint { x, y }) = points.iter().find(|point| !point.is_inside()) {
            return Err(format!("{x},{y} is outside the picture, which ends at 159,167"));
        }
        self.canvas.flush(&mut self.commands);
        self.commands.select(PlaneValues { color, priority: self.brush.priority });
        if command == PointCommand::Plot {
            self.commands.select_pen(self.pen);
        }
        self.commands.draw(command, &points);
        Ok(())
    }

    fn raw_bytes(&mut self, operands: &[&str]) -> Result<(), String> {
        self.canvas.flush(&mut self.commands);
        for operand in operands {
            self.commands.raw_byte(source::byte(operand, 0..=255)?);
        }
        Ok(())
    }

    fn shape(&mut self, shape: &str, points: &[PicturePoint]) -> Result<(), String> {
        let count = points.len();
        let spans = match (shape, points) {
            ("rect", &[corner, opposite]) => shapes::rect(corner, opposite),
            ("ellipse", &[centre, radii]) if radii.x >= 0 && radii.y >= 0 => {
                shapes::ellipse(centre, radii, self.roughness)
            }
            ("polygon", _) if count >= 3 => shapes::polygon(points, self.roughness),
            ("stroke", _) => shapes::stroke(points, self.roughness),
            _ => return Err(format!("`{shape}` cannot be drawn from these {count} pairs of numbers")),
        };
        for span in spans {
            self.canvas.span(&self.brush, span);
        }
        Ok(())
    }

    fn put(&mut self, name: &str, corners: &[&str], facing: StampFacing) -> Result<(), String> {
        let stamp = self.stamp_named(name)?;
        for corner in points(corners)? {
            self.canvas.stamp(&self.brush, &stamp, corner, facing);
        }
        Ok(())
    }

    fn scatter(&mut self, name: &str, count: &str, area: &[&str]) -> Result<(), String> {
        let stamp = self.stamp_named(name)?;
        let count = source::number(count, 1..=MAX_SCATTERED)?;
        let [from, to] = points(area)?[..] else { return Err("`scatter` needs two corners".into()) };
        for ScatteredStamp { corner, facing } in shapes::scatter(from, to, count) {
            self.canvas.stamp(&self.brush, &stamp, corner, facing);
        }
        Ok(())
    }

    fn stamp_named(&self, name: &str) -> Result<StampArt, String> {
        match self.stamps.get(name) {
            Some(stamp) if !stamp.rows.is_empty() => Ok(stamp.clone()),
            _ => Err(format!("there is no stamp `{name}`")),
        }
    }
}

fn color_set(operands: &[&str]) -> Result<PixelValueSet, String> {
    let mut colors = PixelValueSet::default();
    for operand in operands {
        colors.insert(nibble(operand)?);
    }
    Ok(colors)
}

fn pen(size: &str, styles: &[&str]) -> Result<u8, String> {
    let mut pen = source::byte(size, 0..=MAX_PEN_SIZE)?;
    for &style in styles {
        match style {
            "square" => pen |= PEN_SQUARE,
            "spray" => pen |= PEN_SPRAY,
            _ => return Err(format!("a pen can be `square` or `spray`, not `{style}`")),
        }
    }
    Ok(pen)
}
