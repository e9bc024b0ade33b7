//! PNG and WAV files.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use agi_libretro::Machine;
use agi_libretro::inspect::{self, Image};

use crate::failure::{About, Code, Outcome};
use crate::files;

/// Screen pixels, as red, green, blue and alpha.
pub struct Canvas {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

impl Canvas {
    /// Transparent, and measured in cells of two pixels.
    pub fn of_cells(width: usize, height: usize) -> Self {
        let width = 2 * width.max(1);
        Self { width, pixels: vec![[0; 4]; width * height.max(1)] }
    }

    pub fn of_image(image: &Image) -> Self {
        let mut canvas = Self::of_cells(image.width, image.height);
        canvas.draw(image, 0, 0);
        canvas
    }

    pub fn of_screen(machine: &Machine) -> Self {
        // The standard colours get back the low bits that RGB565 dropped.
        let packed = |[red, green, blue]: [u16; 3]| (red >> 3) << 11 | (green >> 2) << 5 | blue >> 3;
        let standard = (0..=u8::MAX).rev().map(inspect::colour).map(|rgb| (packed(rgb.map(u16::from)), rgb));
        let standard: HashMap<_, _> = standard.collect();
        let unpack = |&pixel: &u16| {
            let level = |shift: u16, most: u16| ((pixel >> shift & most) * 255 / most) as u8;
            let [red, green, blue] =
                standard.get(&pixel).copied().unwrap_or([level(11, 31), level(5, 63), level(0, 31)]);
            [red, green, blue, u8::MAX]
        };
        Self { width: Machine::WIDTH, pixels: machine.pixels().iter().map(unpack).collect() }
    }

    pub fn draw(&mut self, image: &Image, left: usize, top: usize) {
        for (place, cell) in image.cells.iter().enumerate() {
            if let Some([red, green, blue]) = cell.map(inspect::colour) {
                let at = (top + place / image.width) * self.width + 2 * (left + place % image.width);
                self.pixels[at..at + 2].fill([red, green, blue, u8::MAX]);
            }
        }
    }

    pub fn save(&self, path: &Path) -> Outcome {
        let mut file = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut file, self.width as u32, (self.pixels.len() / self.width) as u32);
        encoder.set_color(png::ColorType::Rgba);
        let encode = |mut writer: png::Writer<_>| {
            writer.write_image_data(self.pixels.as_flattened())?;
            writer.finish()
        };
        encoder.write_header().and_then(encode).about(path)?;
        files::write(path, file)
    }
}

/// A mono WAV file that is being written.
pub struct Recording {
    writer: hound::WavWriter<BufWriter<File>>,
    path: PathBuf,
}

impl Recording {
    pub fn start(path: &Path) -> Outcome<Self> {
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: Machine::SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        fs::create_dir_all(files::folder_of(path)).about(path)?;
        Ok(Self { writer: hound::WavWriter::create(path, format).about(path)?, path: path.into() })
    }

    pub fn add(&mut self, mut samples: impl Iterator<Item = i16>) -> Outcome {
        // The format counts its bytes in 32 bits.
        const MAX_HOURS: u32 = 12;
        if self.writer.len() > MAX_HOURS * 3600 * Machine::SAMPLE_RATE {
            return Err(Code::File.about(&self.path, format_args!("a WAV file holds only {MAX_HOURS} hours")));
        }
        samples.try_for_each(|sample| self.writer.write_sample(sample)).about(&self.path)
    }

    pub fn finish(self) -> Outcome {
        self.writer.finalize().about(&self.path)
    }
}
