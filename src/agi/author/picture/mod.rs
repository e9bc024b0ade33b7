//! Compiles drawing commands into a picture resource.
//!
//! Sierra's own commands pass straight through. Shapes are painted on a canvas first, so that they
//! can overlap and light one another, and only what shows in the end becomes lines and dots.

mod canvas;
mod ink;
mod shapes;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{Error, Includes, MAX_INCLUDE_DEPTH, source};
use canvas::{Brush, Canvas};
use ink::{Ink, Stamp};
use shapes::Point;

const WIDTH: i32 = 160;
const HEIGHT: i32 = 168;
/// Shapes may hang over the edges.
const COORDINATES: RangeInclusive<i32> = -999..=999;

const COLOR: u8 = 0xF0;
const COLOR_OFF: u8 = 0xF1;
const PRIORITY: u8 = 0xF2;
const PRIORITY_OFF: u8 = 0xF3;
const ACROSS_FIRST: u8 = 0xF5;
const LINE: u8 = 0xF6;
const FILL: u8 = 0xF8;
const PEN: u8 = 0xF9;
const PLOT: u8 = 0xFA;
const END: u8 = 0xFF;

const PEN_SQUARE: u8 = 0x10;
const PEN_SPRAY: u8 = 0x20;

/// The commands so far, and the settings that they leave the interpreter with.
#[derive(Default)]
struct Commands {
    bytes: Vec<u8>,
    color: Option<u8>,
    priority: Option<u8>,
    pen: u8,
}

impl Commands {
    fn select(&mut self, color: Option<u8>, priority: Option<u8>) {
        let planes = [
            (&mut self.color, color, COLOR, COLOR_OFF),
            (&mut self.priority, priority, PRIORITY, PRIORITY_OFF),
        ];
        for (current, wanted, on, off) in planes {
            match wanted {
                _ if *current == wanted => {}
                Some(value) => self.bytes.extend([on, value]),
                None => self.bytes.push(off),
            }
            *current = wanted;
        }
    }

    fn select_pen(&mut self, pen: u8) {
        if std::mem::replace(&mut self.pen, pen) != pen {
            self.bytes.extend([PEN, pen]);
        }
    }
}

#[derive(Default)]
struct Painter {
    commands: Commands,
    canvas: Canvas,
    brush: Brush,
    pen: u8,
    roughness: i32,
    stamps: BTreeMap<String, Stamp>,
    /// The stamp whose rows are being read.
    open_stamp: Option<(String, Stamp)>,
}

pub fn compile(file: &str, text: &str, includes: &Includes) -> Result<Vec<u8>, Error> {
    let mut painter = Painter::default();
    painter.read(file, text, includes, 0)?;
    painter.canvas.flush(&mut painter.commands);
    painter.commands.bytes.push(END);
    Ok(painter.commands.bytes)
}

impl Painter {
    fn read(&mut self, file: &str, text: &str, includes: &Includes, depth: usize) -> Result<(), Error> {
        for (line, statement) in source::statements(text) {
            let fail = |cause| Error::at(file, line, cause);
            if let Some(name) = statement.strip_prefix("include ").map(|name| name.trim().trim_matches('"')) {
                let text =
                    includes.get(name).ok_or_else(|| fail(format!("there is no \"{name}\" to include")))?;
                if depth == MAX_INCLUDE_DEPTH {
                    return Err(fail(format!("\"{name}\" is included too deeply")));
                }
                self.read(name, text, includes, depth + 1)?;
            } else if let Some((name, mut stamp)) = self.open_stamp.take() {
                if statement == "end" {
                    self.stamps.insert(name, stamp);
                } else {
                    stamp.add_row(statement).map_err(fail)?;
                    self.open_stamp = Some((name, stamp));
                }
            } else {
                let mut words = statement.split([' ', '\t', ',']).filter(|word| !word.is_empty());
                let command = words.next().unwrap_or(statement);
                self.command(command, &words.collect::<Vec<_>>()).map_err(fail)?;
            }
        }
        match &self.open_stamp {
            Some((name, _)) => Err(Error::in_file(file, format!("the stamp `{name}` has no `end`"))),
            None => Ok(()),
        }
    }

    fn command(&mut self, command: &str, operands: &[&str]) -> Result<(), String> {
        match (command, operands) {
            ("color", ["off"]) => self.brush.ink = None,
            ("color", _) => self.brush.ink = Some(Ink::parse(operands)?),
            ("tile", [name]) => self.brush.ink = Some(Ink::Tile(self.stamp(name)?)),
            ("priority", ["off"]) => self.brush.priority = None,
            ("priority", [value]) => self.brush.priority = Some(source::number(value, 0..=15)? as u8),
            ("over", ["all"]) => self.brush.over = None,
            ("over", [_, ..]) => {
                self.brush.over =
                    Some(numbers(operands, 0..=15)?.iter().fold(0, |set, color| set | 1 << color));
            }
            ("rough", [amount]) => self.roughness = source::number(amount, 0..=20)?,
            ("pen", [size, styles @ ..]) => self.pen = pen(size, styles)?,
            ("line", _) => self.sierra(LINE, operands)?,
            ("fill", _) => self.sierra(FILL, operands)?,
            ("plot", _) => self.sierra(PLOT, operands)?,
            ("bytes", _) => {
                self.canvas.flush(&mut self.commands);
                self.commands.bytes.extend(numbers(operands, 0..=255)?.iter().map(|&byte| byte as u8));
            }
            ("rect" | "ellipse" | "polygon" | "stroke", _) => self.shape(command, &points(operands)?)?,
            ("stamp", [name]) => self.open_stamp = Some(((*name).into(), Stamp::default())),
            ("put" | "flip", [name, places @ ..]) => {
                let stamp = self.stamp(name)?;
                for place in points(places)? {
                    self.canvas.stamp(&self.brush, &stamp, place, command == "flip");
                }
            }
            ("scatter", [name, count, area @ ..]) => {
                let (stamp, count) = (self.stamp(name)?, source::number(count, 1..=9999)?);
                let [from, to] = points(area)?[..] else { return Err("`scatter` needs two corners".into()) };
                for (place, flipped) in shapes::scatter(from, to, count) {
                    self.canvas.stamp(&self.brush, &stamp, place, flipped);
                }
            }
            _ => {
                return Err(format!("`{command}` with {} operands is not a picture command", operands.len()));
            }
        }
        Ok(())
    }

    fn stamp(&self, name: &str) -> Result<Stamp, String> {
        let stamp = self.stamps.get(name).filter(|stamp| !stamp.rows.is_empty());
        stamp.cloned().ok_or_else(|| format!("there is no stamp `{name}`"))
    }

    fn shape(&mut self, shape: &str, points: &[Point]) -> Result<(), String> {
        let mut paint = |y, left, right| self.canvas.span(&self.brush, y, left, right);
        match (shape, points) {
            ("rect", &[a, b]) => {
                (a.1.min(b.1)..=a.1.max(b.1)).for_each(|y| paint(y, a.0.min(b.0), a.0.max(b.0)))
            }
            ("ellipse", &[centre, radii @ (0.., 0..)]) => {
                shapes::ellipse(centre, radii, self.roughness, paint)
            }
            ("polygon", [first, _, _, ..]) => {
                shapes::polygon(&shapes::roughen(&[points, &[*first]].concat(), self.roughness), paint);
            }
            ("stroke", [_, ..]) => shapes::stroke(&shapes::roughen(points, self.roughness), paint),
            _ => {
                return Err(format!(
                    "`{shape}` cannot be drawn from these {} pairs of numbers",
                    points.len()
                ));
            }
        }
        Ok(())
    }

    /// One of Sierra's own commands, with its points.
    fn sierra(&mut self, command: u8, operands: &[&str]) -> Result<(), String> {
        let color = self.brush.ink.as_ref().map(|ink| ink.plain().ok_or("this command needs a plain colour"));
        self.canvas.flush(&mut self.commands);
        self.commands.select(color.transpose()?, self.brush.priority);
        if command == PLOT {
            self.commands.select_pen(self.pen);
        }
        self.commands.bytes.push(command);
        for (x, y) in points(operands)? {
            if !(0..WIDTH).contains(&x) || !(0..HEIGHT).contains(&y) {
                return Err(format!("{x},{y} is outside the picture, which ends at 159,167"));
            }
            if command == PLOT && self.pen & PEN_SPRAY != 0 {
                self.commands.bytes.push((shapes::hash(x, y) % i32::from(COLOR)) as u8);
            }
            self.commands.bytes.extend([x as u8, y as u8]);
        }
        Ok(())
    }
}

fn pen(size: &str, styles: &[&str]) -> Result<u8, String> {
    styles.iter().try_fold(source::number(size, 0..=7)? as u8, |pen, style| match *style {
        "square" => Ok(pen | PEN_SQUARE),
        "spray" => Ok(pen | PEN_SPRAY),
        _ => Err(format!("a pen can be `square` or `spray`, not `{style}`")),
    })
}

fn numbers(operands: &[&str], range: RangeInclusive<i32>) -> Result<Vec<i32>, String> {
    operands.iter().map(|operand| source::number(operand, range.clone())).collect()
}

fn points(operands: &[&str]) -> Result<Vec<Point>, String> {
    if operands.is_empty() || operands.len() % 2 == 1 {
        return Err("expected points, each an x and a y".into());
    }
    Ok(numbers(operands, COORDINATES)?.chunks(2).map(|pair| (pair[0], pair[1])).collect())
}
