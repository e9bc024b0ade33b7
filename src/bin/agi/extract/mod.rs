//! `agi extract`: a game's resources as files that other programs open.

use std::fs;
use std::path::{Path, PathBuf};

use agi_libretro::inspect::{self, Kind, Picture, Report, View};
use agi_libretro::{Game, Machine, Settings, author};
use clap::ValueEnum;
use indicatif::ProgressBar;
use serde_json::{Value, json};

use crate::content::{self, GAME_HELP, Options};
use crate::failure::{About, Code, Outcome};
use crate::files;
use crate::media::{Canvas, Recording};
use crate::terminal::{self, counted, json_text, say, say_json};

/// A damaged sound can last for days, and a damaged view can hold 65,025 cels.
const MAX_SOUND_MINUTES: usize = 10;
const MAX_SHEET_CELLS: usize = 4_000_000;

/// Write a game's pictures and views as PNG, sounds as WAV, and logic, words and items as text
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  agi extract kq1.zip -o kq1-source
  agi extract kq1.zip -o music --only sounds --option agi_sound=pc_speaker
  agi extract kq1.zip -o ego --only views --number 0 --cels

Writes:
  logics/N.lgc                             source
  pictures/N.png, pictures/N-priority.png  320x168
  views/N.png                              a row of cels for each loop
  sounds/N.wav                             mono, 44,100 Hz
  words.txt, items.txt                     as the game builder reads them
  index.json                               words, items, views' descriptions, where each cel lies")]
pub struct Arguments {
    #[arg(help = GAME_HELP)]
    game: PathBuf,
    /// The folder to write into [default: the game's name and `-extracted`]
    #[arg(short, long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Only these parts, with commas between them
    #[arg(long, value_name = "PARTS", value_delimiter = ',', ignore_case = true)]
    only: Vec<Part>,
    /// Only the resources with these numbers, with commas between them
    #[arg(long, value_name = "N", value_delimiter = ',')]
    number: Vec<u8>,
    /// Also write each cel by itself, as views/N/LOOP-CEL.png
    #[arg(long)]
    cels: bool,
    /// Also write each resource's own bytes, expanded, as N.bin
    #[arg(long)]
    raw: bool,
    /// Write into a folder that is not empty, replacing files of the same names
    #[arg(short, long)]
    force: bool,
    /// Print index.json in place of the summary
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    #[value(alias = "logic")]
    Logics,
    #[value(alias = "picture")]
    Pictures,
    #[value(alias = "view")]
    Views,
    #[value(alias = "sound")]
    Sounds,
    Words,
    Items,
}

impl Arguments {
    fn wants(&self, part: Part) -> bool {
        self.only.contains(&part)
            || self.only.is_empty() && (self.number.is_empty() || !matches!(part, Part::Words | Part::Items))
    }

    fn folder(&self) -> PathBuf {
        self.out.clone().unwrap_or_else(|| {
            let mut name = self.game.file_stem().unwrap_or("game".as_ref()).to_owned();
            name.push("-extracted");
            name.into()
        })
    }
}

struct Extraction<'a> {
    game: &'a Game,
    settings: Settings,
    arguments: &'a Arguments,
    folder: &'a Path,
    bar: ProgressBar,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (game, folder) = (&content::open(&arguments.game)?, &arguments.folder());
    let parts = Kind::ALL.into_iter().zip([Part::Logics, Part::Pictures, Part::Views, Part::Sounds]);
    let kinds: Vec<_> = parts.filter_map(|(kind, part)| arguments.wants(part).then_some(kind)).collect();
    let chosen = |kind| {
        inspect::resources(game, kind)
            .filter(|(number, _)| arguments.number.is_empty() || arguments.number.contains(number))
    };
    let all = || kinds.iter().flat_map(|&kind| chosen(kind));
    if let Some(number) = arguments.number.iter().find(|&&wanted| all().all(|(number, _)| number != wanted)) {
        return Err(Code::File
            .about(&arguments.game, format_args!("has no such readable resource with number {number}")));
    }
    if !arguments.force && fs::read_dir(folder).is_ok_and(|mut children| children.next().is_some()) {
        return Err(Code::Overwrite
            .about(folder, "the folder is not empty. Name another with --out, or give --force"));
    }
    fs::create_dir_all(folder).about(folder)?;

    let settings = arguments.options.over(Settings::default())?;
    let job = Extraction { game, settings, arguments, folder, bar: terminal::progress(all().count()) };
    let (mut index, mut summary) = (json!({}), Vec::new());
    let mut note = |noun: &str, entries: Vec<Value>| {
        summary.push(counted(entries.len(), noun));
        index[format!("{noun}s")] = entries.into();
    };
    for &kind in &kinds {
        note(
            kind.name(),
            chosen(kind).map(|(number, bytes)| job.resource(kind, number, bytes)).collect::<Outcome<_>>()?,
        );
    }
    job.bar.finish_and_clear();
    if arguments.wants(Part::Words) {
        files::write(&folder.join("words.txt"), word_list(game))?;
        note(
            "word",
            inspect::words(game).map(|(word, group)| json!({ "word": word, "group": group })).collect(),
        );
    }
    if arguments.wants(Part::Items) {
        files::write(&folder.join("items.txt"), author::item_list(game))?;
        note(
            "item",
            inspect::items(game).map(|(name, room)| json!({ "name": name, "room": room })).collect(),
        );
    }
    files::write(&folder.join("index.json"), json_text(&index) + "\n")?;

    match Report::of(game).problems.len() {
        0 => {}
        count => {
            terminal::warn(format_args!("the game has {}; `agi info` says more", counted(count, "problem")))
        }
    }
    if arguments.json {
        say_json(&index)
    } else {
        say(format_args!("Wrote {} to {}", summary.join(", "), folder.display()))
    }
}

/// The builder's list, with the words that it cannot hold, such as a translation's, as comments.
fn word_list(game: &Game) -> String {
    let list = author::word_list(game);
    let listed =
        list.lines().filter_map(|line| line.split_once(": ")).flat_map(|(_, words)| words.split(", "));
    let listed: std::collections::HashSet<_> = listed.collect();
    let others = inspect::words(game).filter(|(word, _)| !listed.contains(word.as_str()));
    let others: String = others.map(|(word, group)| format!("// {group}: {word}\n")).collect();
    list + &others
}

impl Extraction<'_> {
    /// Writes one resource's files. The result is its entry in the index.
    fn resource(&self, kind: Kind, number: u8, bytes: &[u8]) -> Outcome<Value> {
        terminal::step(&self.bar, format_args!("{} {number}", kind.name()));
        let name = |ending: &str| format!("{}s/{number}{ending}", kind.name());
        let mut entry = json!({ "number": number });
        if self.arguments.raw {
            files::write(&self.place(&mut entry, "raw", name(".bin")), bytes)?;
        }
        match kind {
            Kind::Logic => {
                let source = author::disassemble(self.game, number).unwrap_or_default();
                files::write(&self.place(&mut entry, "file", name(".lgc")), source)?;
            }
            Kind::Picture => {
                if let Some(Picture { visual, priority, .. }) = Picture::of(self.game, number, &self.settings)
                {
                    Canvas::of_image(&visual).save(&self.place(&mut entry, "file", name(".png")))?;
                    if let Some(priority) = priority {
                        Canvas::of_image(&priority).save(&self.place(
                            &mut entry,
                            "priority",
                            name("-priority.png"),
                        ))?;
                    }
                }
            }
            Kind::View => {
                if let Some(view) = View::of(self.game, number, &self.settings) {
                    self.view(view, &name(""), &mut entry)?;
                }
            }
            Kind::Sound => self.sound(number, &self.place(&mut entry, "file", name(".wav")))?,
        }
        Ok(entry)
    }

    /// A file's path, once it is noted in an entry of the index.
    fn place(&self, entry: &mut Value, key: &str, name: String) -> PathBuf {
        let path = self.folder.join(&name);
        entry[key] = name.into();
        path
    }

    fn warn(&self, text: std::fmt::Arguments) {
        self.bar.suspend(|| terminal::warn(text));
    }

    /// A sheet with a row for each loop, its cels standing on one baseline.
    fn view(&self, view: View, stem: &str, entry: &mut Value) -> Outcome {
        entry["description"] = view.description().into();
        let sizes = |(number, cels): (u8, u8)| {
            (0..cels).map(|cel| view.cel_size(number, cel).unwrap_or_default()).collect()
        };
        let loops: Vec<Vec<_>> = (0..=u8::MAX).zip(view.loops()).map(sizes).collect();
        let row_height =
            |cels: &Vec<(usize, usize)>| cels.iter().map(|&(_, height)| height).max().unwrap_or(0);
        let width = loops.iter().map(|cels| cels.iter().map(|(width, _)| width + 1).sum()).max().unwrap_or(0);
        let height: usize = loops.iter().map(|cels| row_height(cels) + 2).sum();
        if width * height > MAX_SHEET_CELLS {
            self.warn(format_args!(
                "{stem}.png is not written: it would be {} by {height} pixels",
                2 * width
            ));
            return Ok(());
        }

        let mut sheet = Canvas::of_cells(width.saturating_sub(1), height.saturating_sub(2));
        let (mut places, mut top) = (Vec::new(), 0);
        for (number, cels) in (0..=u8::MAX).zip(&loops) {
            let (mut row, mut left, bottom) = (Vec::new(), 0, top + row_height(cels));
            for (cel, &(width, height)) in (0..=u8::MAX).zip(cels) {
                if let Some(image) = view.cel(number, cel) {
                    sheet.draw(&image, left, bottom - height);
                    if self.arguments.cels {
                        Canvas::of_image(&image)
                            .save(&self.folder.join(format!("{stem}/{number}-{cel}.png")))?;
                    }
                }
                row.push(
                    json!({ "x": 2 * left, "y": bottom - height, "width": 2 * width, "height": height }),
                );
                left += width + 1;
            }
            places.push(row);
            top = bottom + 2;
        }
        entry["loops"] = places.into();
        sheet.save(&self.place(entry, "file", format!("{stem}.png")))
    }

    fn sound(&self, number: u8, path: &Path) -> Outcome {
        let mut samples = inspect::sound(self.game, number, &self.settings);
        let mut kept: Vec<_> =
            samples.by_ref().take(MAX_SOUND_MINUTES * 60 * Machine::SAMPLE_RATE as usize).collect();
        if samples.next().is_some() {
            self.warn(format_args!(
                "sound {number} is cut off: it lasts more than {MAX_SOUND_MINUTES} minutes"
            ));
            kept.truncate(kept.iter().rposition(|&sample| sample != 0).unwrap_or(0));
        }
        let mut recording = Recording::start(path)?;
        recording.add(kept.into_iter())?;
        recording.finish()
    }
}
