//! Replaying a recording of Sierra's interpreter.

use std::collections::BTreeMap;

use agi_libretro::sci::{Game, Input, Machine, Settings, Version};
use agi_libretro::{KeyEvent, Pointer};

const EGA: [u32; 16] = [
    0x000000, 0x00002A, 0x002A00, 0x002A2A, 0x2A0000, 0x2A002A, 0x2A1500, 0x2A2A2A, 0x151515, 0x15153F,
    0x153F15, 0x153F3F, 0x3F1515, 0x3F153F, 0x3F3F15, 0x3F3F3F,
];

pub struct Trace<'a> {
    pub header: BTreeMap<&'a str, &'a str>,
    /// Each frame's lines, as their first words and the rest.
    pub frames: Vec<Vec<(&'a str, &'a str)>>,
}

/// A recording as far as it has been played.
pub struct Replay {
    pub machine: Machine,
    pub input: Input,
    version: Version,
    indices: Vec<u8>,
    colours: [u16; 256],
    pub screen: Vec<u16>,
    pub calls: Vec<u8>,
}

pub fn hex(digits: &str) -> Vec<u8> {
    (0..digits.len()).step_by(2).map(|at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap()).collect()
}

/// From six bits a channel.
fn rgb565(colour: u32) -> u16 {
    let [_, red, green, blue] = colour.to_be_bytes().map(u16::from);
    (red >> 1) << 11 | green << 5 | blue >> 1
}

/// At the middle of a pixel.
pub fn pointer_at(x: i32, y: i32, buttons: [bool; 3]) -> Pointer {
    let mut pointer = Pointer::default();
    pointer.position = Machine::pointer_position([x, y]);
    pointer.buttons = buttons;
    pointer
}

impl<'a> Trace<'a> {
    pub fn parse(text: &'a str) -> Self {
        let mut trace = Self { header: BTreeMap::new(), frames: Vec::new() };
        for (kind, rest) in text.split('\n').filter_map(|line| line.split_once(' ')) {
            match trace.frames.last_mut() {
                _ if kind == "@" => trace.frames.resize(rest.parse().unwrap(), Vec::new()),
                Some(lines) => lines.push((kind, rest)),
                None => drop(trace.header.insert(kind, rest)),
            }
        }
        trace.frames.resize(trace.header["frames"].parse().unwrap(), Vec::new());
        trace
    }

    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.set("sci_timing", "exact").unwrap();
        settings.set("sci_sound", self.header["sound"]).unwrap();
        settings.set("sci_random_seed", self.header["seed"]).unwrap();
        settings
    }
}

impl Replay {
    pub fn new(game: Game, settings: &Settings) -> Self {
        let version = game.facts().version;
        Self {
            machine: Machine::new(game, settings),
            input: Input { pointer: pointer_at(160, 100, [false; 3]), ..Input::default() },
            version,
            indices: vec![0; 64_000],
            colours: std::array::from_fn(|at| {
                EGA.get(at).filter(|_| version == Version::Sci0).map_or(0, |&it| rgb565(it))
            }),
            screen: vec![0; 64_000],
            calls: Vec::new(),
        }
    }

    /// Sets the input and what is expected, for the next frame.
    pub fn read(&mut self, lines: &[(&str, &str)]) {
        self.input.keys.retain(|key| key.down);
        self.input.keys.iter_mut().for_each(|key| key.down = false);
        self.calls.clear();
        let mut has_changed = false;
        for &(kind, rest) in lines {
            let words: Vec<_> = rest.split(' ').collect();
            let number = |place: usize| words[place].parse::<i32>().unwrap();
            match kind {
                "key" => self.input.keys.push(KeyEvent::new(number(0) as u16, true)),
                "pointer" => {
                    self.input.pointer =
                        pointer_at(number(0), number(1), [number(2) & 1 != 0, number(2) & 2 != 0, false])
                }
                "global" => self.machine.system_ram()[2 * number(0) as usize..][..2]
                    .copy_from_slice(&(number(1) as u16).to_le_bytes()),
                "calls" => self.calls = hex(rest),
                "colour" => {
                    self.colours[number(0) as usize] = rgb565(u32::from_str_radix(words[1], 16).unwrap())
                }
                "pixels" => {
                    let digits = words[2].chars().map(|digit| digit.to_digit(16).unwrap() as u8);
                    let run = if self.version == Version::Sci0 { digits.collect() } else { hex(words[2]) };
                    self.indices[(320 * number(0) + number(1)) as usize..][..run.len()].copy_from_slice(&run);
                }
                _ => {}
            }
            has_changed |= matches!(kind, "colour" | "pixels");
        }
        if has_changed {
            self.screen = self.indices.iter().map(|&index| self.colours[usize::from(index)]).collect();
        }
    }

    /// Plays that frame, and says how it differs.
    pub fn play(&mut self) -> Result<(), String> {
        self.machine.frame(&self.input);
        let calls = self.machine.kernel_calls();
        if calls != self.calls {
            let first = calls.iter().zip(&self.calls).take_while(|(one, other)| one == other).count();
            let names = |calls: &[u8]| {
                let near = calls.iter().skip(first.saturating_sub(6)).take(12);
                near.map(|&number| self.version.kernel_name(number).unwrap()).collect::<Vec<_>>().join(" ")
            };
            return Err(format!(
                "call {first} differs:\n  {}\n  and not\n  {}",
                names(calls),
                names(&self.calls)
            ));
        }
        if self.machine.pixels() == self.screen {
            return Ok(());
        }
        let wrong: Vec<_> = (0..64_000).filter(|&at| self.machine.pixels()[at] != self.screen[at]).collect();
        let columns = wrong.iter().map(|at| at % 320);
        let [left, right] = [columns.clone().min(), columns.max()].map(Option::unwrap);
        Err(format!(
            "{} pixels differ in x {left}..{right}, y {}..{}",
            wrong.len(),
            wrong[0] / 320,
            wrong[wrong.len() - 1] / 320
        ))
    }
}
