//! The command line of `agi extract`, and what it asks for.

use std::path::PathBuf;

use agi_libretro::inspect::Kind;
use clap::ValueEnum;

use crate::content::{GAME_HELP, OptionOverrides};

/// Write a game's pictures and views as PNG, sounds as WAV, and logic, words and items as text
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  agi extract kq1.zip -o kq1-source
  agi extract kq1.zip -o kq1-source --raw   so that `agi build` can put it together again
  agi extract kq1.zip -o music --only sounds --option agi_sound=pc_speaker
  agi extract kq1.zip -o ego --only views --number 0 --cels

Writes:
  logics/N.lgc                             source
  pictures/N.png, pictures/N-priority.png  320x168
  views/N.png                              a row of cels for each loop
  sounds/N.wav                             mono, 44,100 Hz
  words.txt, items.txt                     as `agi build` reads them
  settings.txt                             the interpreter, the container and OBJECT's limit
  index.json                               words, items, views' descriptions, where each cel lies")]
pub struct ExtractArguments {
    #[arg(help = GAME_HELP)]
    pub game: PathBuf,
    /// The folder to write into [default: the game's name and `-extracted`]
    #[arg(short, long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Only these parts, with commas between them
    #[arg(long, value_name = "PARTS", value_delimiter = ',', ignore_case = true)]
    only: Vec<Part>,
    /// Only the resources with these numbers, with commas between them
    #[arg(long, value_name = "N", value_delimiter = ',')]
    pub number: Vec<u8>,
    /// Also write each cel by itself, as views/N/LOOP-CEL.png
    #[arg(long)]
    pub cels: bool,
    /// Also write each resource's own bytes as N.bin, and all else that `agi build` needs
    #[arg(long)]
    pub raw: bool,
    /// With --raw, write no PNG or WAV, which takes far less time and room
    #[arg(long, requires = "raw", conflicts_with = "cels")]
    pub no_media: bool,
    /// Write into a folder that is not empty, replacing files of the same names
    #[arg(short, long)]
    pub force: bool,
    /// Print index.json in place of the summary
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub options: OptionOverrides,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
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

impl ExtractArguments {
    pub fn wants(&self, part: Part) -> bool {
        if !self.only.is_empty() {
            return self.only.contains(&part);
        }
        match part {
            Part::Logics | Part::Pictures | Part::Views | Part::Sounds => true,
            // The lists have no numbers, so `--number` leaves them out.
            Part::Words | Part::Items => self.number.is_empty(),
        }
    }

    pub fn wants_kind(&self, kind: Kind) -> bool {
        self.wants(match kind {
            Kind::Logic => Part::Logics,
            Kind::Picture => Part::Pictures,
            Kind::View => Part::Views,
            Kind::Sound => Part::Sounds,
        })
    }

    /// What belongs to the whole game goes with the whole of its logic.
    pub fn wants_settings(&self) -> bool {
        self.wants(Part::Logics) && self.number.is_empty()
    }

    pub fn wants_number(&self, number: u8) -> bool {
        self.number.is_empty() || self.number.contains(&number)
    }

    pub fn folder(&self) -> PathBuf {
        if let Some(out) = &self.out {
            return out.clone();
        }
        let mut name = self.game.file_stem().unwrap_or("game".as_ref()).to_owned();
        name.push("-extracted");
        name.into()
    }
}
