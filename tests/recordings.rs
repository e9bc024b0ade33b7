//! The core against recordings of Sierra's interpreter, on every frame: variables, flags, items,
//! drawn objects, pixels, the speaker's tone and the chip's registers. Along the way it saves states, strays,
//! and loads them.

mod common;

use std::collections::BTreeMap;
use std::path::Path;

use agi_libretro::{Input, KeyEvent, Machine, Origin};
use common::recording::{Recording, corpus_recordings, display_recordings, recordings};
use common::{EGA, blocks, envelope_range, section, settings};
use libtest_mimic::{Arguments, Trial};

const FREE_MEMORY: usize = 8;
/// The chip was recorded on a PCjr, which the core does not claim to be.
const COMPUTER: usize = 20;
const SILENT: u8 = 15;

/// What the original showed, as of one frame.
struct Expected {
    ram: [u8; 0x220],
    pixels: Vec<u16>,
    size: (usize, usize),
    /// Each one's divisor and attenuation.
    voices: [(u16, u8); 4],
    objects: BTreeMap<usize, Vec<u8>>,
    tone: u32,
    tone_frames: usize,
    shaking: bool,
}

impl Expected {
    fn advance(&mut self, changes: &str) {
        self.shaking = false;
        self.tone_frames += 1;
        for line in changes.lines() {
            let mut words = line.split(' ');
            let kind = words.next().unwrap();
            if kind == "chip" {
                continue;
            }
            let number: usize = words.next().map_or(0, |word| word.parse().unwrap());
            let value = words.next().unwrap_or_default();
            let digits =
                |text: &str| text.chars().map(|digit| digit.to_digit(16).unwrap() as u8).collect::<Vec<_>>();
            match kind {
                "var" => self.ram[number] = value.parse().unwrap(),
                "item" => self.ram[0x120 + number] = value.parse().unwrap(),
                "flag" if value == "1" => self.ram[0x100 + number / 8] |= 0x80 >> (number % 8),
                "flag" => self.ram[0x100 + number / 8] &= !(0x80 >> (number % 8)),
                "object" => {
                    let record = digits(value).chunks(2).map(|pair| pair[0] << 4 | pair[1]).collect();
                    self.objects.insert(number, record);
                }
                "pixels" => {
                    let x: usize = value.parse().unwrap();
                    let colours = digits(words.next().unwrap());
                    let (width, _) = self.size;
                    let run = &mut self.pixels[number * width + x..];
                    for (pixel, colour) in run.iter_mut().zip(colours) {
                        *pixel = EGA[usize::from(colour)];
                    }
                }
                "tone" => {
                    self.tone = number as u32;
                    self.tone_frames = 0;
                }
                "size" => {
                    let height = value.parse().unwrap();
                    self.size = (number, height);
                    self.pixels = vec![0; number * height];
                }
                "voice" => {
                    self.voices[number] = (value.parse().unwrap(), words.next().unwrap().parse().unwrap())
                }
                "shaking" => self.shaking = true,
                _ => {}
            }
        }
    }

    fn check_memory(&mut self, ram: &[u8]) -> Result<(), String> {
        self.ram[FREE_MEMORY] = ram[FREE_MEMORY];
        if self.ram == ram {
            return Ok(());
        }
        let at = (0..ram.len()).find(|&at| ram[at] != self.ram[at]).unwrap();
        Err(format!("system RAM at {at:#x} is {}, not {}", ram[at], self.ram[at]))
    }

    fn check_pixels(&self, machine: &Machine) -> Result<(), String> {
        let pixels = machine.display_pixels();
        let (width, height) = machine.display_size();
        if (width, height) != self.size {
            return Err(format!("the screen is {width} by {height}"));
        }
        if self.shaking || self.pixels == pixels {
            return Ok(());
        }
        let at = (0..pixels.len()).find(|&at| pixels[at] != self.pixels[at]).unwrap();
        Err(format!("the screen differs from x {}, y {}", at % width, at / width))
    }

    /// A state's section of the synthesiser starts with the voices, in ten bytes each.
    fn check_voices(&self, state: &[u8]) -> Result<(), String> {
        let voices = section(state, b"SYNT").chunks(10);
        let found = voices.map(|voice| (u16::from_le_bytes([voice[0], voice[1]]), SILENT - voice[2]));
        let found: Vec<_> = found.take(self.voices.len()).collect();
        if found == self.voices {
            Ok(())
        } else {
            Err(format!("the voices are {found:?}, not {:?}", self.voices))
        }
    }

    fn check_objects(&self, state: &[u8]) -> Result<(), String> {
        let table = blocks(&state[envelope_range(state)])[1];
        for (number, record) in self.objects.iter().filter(|(_, record)| record[37] & 1 != 0) {
            if table[number * 43..][..43] != *record {
                return Err(format!(
                    "object {number} is {:02x?}, not {record:02x?}",
                    &table[number * 43..][..43]
                ));
            }
        }
        Ok(())
    }

    /// Judges the second and later frames of a note, by counting the wave's edges.
    fn check_tone(&self, samples: &[i16]) -> Result<(), String> {
        let left: Vec<_> = samples.iter().step_by(2).collect();
        let edges = left.windows(2).filter(|pair| (*pair[0] < 0) != (*pair[1] < 0)).count() as f64;
        let hertz = 1_193_182.0 / f64::from(self.tone);
        let right = match self.tone {
            0 => samples.iter().all(|&sample| sample == 0),
            _ => hertz > 10_000.0 || (edges - hertz / 30.0).abs() < 1.5,
        };
        if right || self.tone_frames == 0 {
            Ok(())
        } else {
            Err(format!("{edges} edges sound, not tone {}", self.tone))
        }
    }
}

/// What run-ahead does between two frames.
fn stray(machine: &mut Machine, state: &mut [u8], code: u16) -> Result<(), String> {
    machine.save_state(state).unwrap();
    let mut input = Input::default();
    input.keys.extend([KeyEvent::new(code, true), KeyEvent::new(code, false)]);
    for _ in 0..4 {
        machine.frame(&input);
    }
    machine.load_state(state, Origin::Rollback).map_err(|error| error.to_string())
}

fn replay(recording: &Recording) -> Result<(), String> {
    let trace = recording.read();
    let sound = trace.optional_header("sound");
    let display = trace.optional_header("display").unwrap_or("ega");
    let hardware = vec![("agi_sound", sound.unwrap_or("pc_speaker")), ("agi_display", display)];
    let options = [trace.options(), hardware].concat();
    let mut machine = Machine::new(trace.game(), &settings(&options));
    machine.set_font(include_bytes!("probes/font.bin"));
    let pixels = vec![0; Machine::WIDTH * Machine::HEIGHT];
    let mut expected = Expected {
        ram: [0; 0x220],
        pixels,
        size: (Machine::WIDTH, Machine::HEIGHT),
        voices: [(0, SILENT); 4],
        objects: BTreeMap::new(),
        tone: 0,
        tone_frames: 0,
        shaking: false,
    };
    let mut state = vec![0; machine.state_size()];
    // The recordings of this version have no tones.
    let has_tones = trace.header("profile") != "2.936" && sound.is_none();
    for frame in trace.frames() {
        expected.advance(frame.changes);
        machine.frame(&frame.input);
        let mut check = || {
            if sound.is_some() {
                expected.ram[COMPUTER] = machine.system_ram()[COMPUTER];
            } else {
                expected.check_pixels(&machine)?;
            }
            expected.check_memory(machine.system_ram())?;
            if has_tones {
                expected.check_tone(machine.samples())?;
            }
            if !frame.changes.is_empty() {
                machine.save_state(&mut state).unwrap();
                expected.check_objects(&state)?;
                if sound.is_some() {
                    expected.check_voices(&state)?;
                }
            }
            if frame.number % 23 == 0 {
                stray(&mut machine, &mut state, [13, 27, 97, 273, 275][frame.number % 5])?;
            }
            Ok(())
        };
        check().map_err(|problem: String| format!("frame {}: {problem}", frame.number))?;
    }
    Ok(())
}

fn main() {
    let probes = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/probes");
    let mut all = recordings(&probes, &probes);
    assert_eq!(all.len(), 10, "the probes are missing");
    let corpus = common::corpus();
    all.extend(corpus.iter().flat_map(|corpus| corpus_recordings(corpus)));
    all.extend(display_recordings(&probes, corpus.as_deref()));
    let trial = |recording: Recording| {
        Trial::test(format!("{} is exact", recording.name), move || Ok(replay(&recording)?))
    };
    libtest_mimic::run(&Arguments::from_args(), all.into_iter().map(trial).collect()).exit();
}
