//! Writes the files of one logic, picture, view or sound.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use agi_libretro::author::project::{RecompileCheck, with_russian_letters};
use agi_libretro::inspect::{self, Kind, Picture, View};
use agi_libretro::{Game, Machine, Settings, author};
use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::arguments::ExtractArguments;
use super::sheet::CelSheet;
use crate::canvas::RgbaCanvas;
use crate::failure::CommandResult;
use crate::files;
use crate::media::PIXELS_PER_CELL;
use crate::recording::Recording;
use crate::{previews, terminal};

/// A damaged sound can last for days.
const MAX_SOUND_MINUTES: usize = 10;
const MAX_SAMPLES: usize = MAX_SOUND_MINUTES * 60 * Machine::SAMPLE_RATE as usize;
/// A damaged view can hold 65,025 cels.
const MAX_SHEET_CELLS: usize = 4_000_000;

pub struct ChosenResource<'a> {
    pub kind: Kind,
    pub number: u8,
    pub bytes: &'a [u8],
}

pub struct Extraction<'a> {
    pub game: &'a Game,
    pub recompile: RecompileCheck<'a>,
    pub settings: Settings,
    pub arguments: &'a ExtractArguments,
    pub folder: &'a Path,
    pub bar: &'a ProgressBar,
}

/// A resource's entry in the index, which names each of its files.
struct ResourceEntry<'a> {
    folder: &'a Path,
    /// How its files' names start, such as `views/3`.
    stem: String,
    json: Value,
}

impl ResourceEntry<'_> {
    /// Notes a file under `key`, and gives its path.
    fn add_file(&mut self, key: &str, ending: &str) -> PathBuf {
        let name = format!("{}{ending}", self.stem);
        let path = self.folder.join(&name);
        self.json[key] = name.into();
        path
    }
}

impl Extraction<'_> {
    /// Writes one resource's files. The result is its entry in the index.
    pub fn write(&self, resource: &ChosenResource) -> CommandResult<Value> {
        let ChosenResource { kind, number, bytes } = *resource;
        terminal::step(self.bar, format_args!("{} {number}", kind.name()));
        let stem = format!("{}s/{number}", kind.name());
        let mut entry = ResourceEntry { folder: self.folder, stem, json: json!({ "number": number }) };
        if self.arguments.raw {
            files::write(&entry.add_file("raw", ".bin"), bytes)?;
        }
        match kind {
            Kind::Logic => self.logic(number, &mut entry)?,
            _ if self.arguments.no_media => {}
            Kind::Picture => self.picture(number, &mut entry)?,
            Kind::View => self.view(number, &mut entry)?,
            Kind::Sound => self.sound(number, &mut entry)?,
        }
        if self.arguments.raw {
            previews::note_checksums(self.folder, &mut entry.json)?;
        }
        Ok(entry.json)
    }

    fn logic(&self, number: u8, entry: &mut ResourceEntry) -> CommandResult {
        let source = author::disassemble(self.game, number).unwrap_or_default();
        let source = with_russian_letters(self.game, source);
        // A source wins over its .bin, so one that would change the logic must not pass for a source.
        if self.arguments.raw && !self.recompile.passes(number, &source) {
            let stem = &entry.stem;
            self.warn(format_args!("{stem}.lst is only for reading: it would not compile to the same logic"));
            return files::write(&entry.add_file("file", ".lst"), source);
        }
        files::write(&entry.add_file("file", ".lgc"), source)
    }

    fn picture(&self, number: u8, entry: &mut ResourceEntry) -> CommandResult {
        let Some(picture) = Picture::of(self.game, number, &self.settings) else { return Ok(()) };
        RgbaCanvas::of_image(&picture.visual).save(&entry.add_file("file", ".png"))?;
        if let Some(priority) = &picture.priority {
            RgbaCanvas::of_image(priority).save(&entry.add_file("priority", "-priority.png"))?;
        }
        Ok(())
    }

    fn view(&self, number: u8, entry: &mut ResourceEntry) -> CommandResult {
        let Some(view) = View::of(self.game, number, &self.settings) else { return Ok(()) };
        entry.json["description"] = view.description().into();
        let stem = &entry.stem;
        let sheet = CelSheet::of(view);
        if sheet.width * sheet.height > MAX_SHEET_CELLS {
            let size = format!("{} by {}", PIXELS_PER_CELL * sheet.width, sheet.height);
            self.warn(format_args!("{stem}.png is not written: it would be {size} pixels"));
            return Ok(());
        }

        let mut canvas = sheet.blank_canvas();
        for (loop_number, row) in (0..=u8::MAX).zip(&sheet.loops) {
            for (cel_number, place) in (0..=u8::MAX).zip(row) {
                let Some(image) = view.cel(loop_number, cel_number) else { continue };
                canvas.draw(&image, place.left, place.top);
                if self.arguments.cels {
                    let path = self.folder.join(format!("{stem}/{loop_number}-{cel_number}.png"));
                    RgbaCanvas::of_image(&image).save(&path)?;
                }
            }
        }
        entry.json["loops"] = sheet.json();
        canvas.save(&entry.add_file("file", ".png"))
    }

    fn sound(&self, number: u8, entry: &mut ResourceEntry) -> CommandResult {
        let mut samples = inspect::sound(self.game, number, &self.settings);
        let mut kept: Vec<_> = samples.by_ref().take(MAX_SAMPLES).collect();
        if samples.next().is_some() {
            self.warn(format_args!(
                "sound {number} is cut off: it lasts more than {MAX_SOUND_MINUTES} minutes"
            ));
            let last_audible = kept.iter().rposition(|&sample| sample != 0);
            kept.truncate(last_audible.map_or(0, |index| index + 1));
        }
        let mut recording = Recording::start(&entry.add_file("file", ".wav"))?;
        recording.add(kept)?;
        recording.finish()
    }

    fn warn(&self, text: impl Display) {
        self.bar.suspend(|| terminal::warn(text));
    }
}
