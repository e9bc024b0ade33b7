//! The games that are played.

use std::error::Error;
use std::path::PathBuf;

use agi_libretro::Game;

use crate::common::corpus;
use crate::files::Files;

pub enum Subject {
    BuiltIn,
    Zip(PathBuf),
}

impl Subject {
    /// The built-in game, and then the corpus's.
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::BuiltIn];
        if let Some(corpus) = corpus() {
            let entries = corpus.join("games").read_dir().expect("AGI_CORPUS has a folder of games");
            let mut zips: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
            zips.retain(|path| path.extension().is_some_and(|extension| extension == "zip"));
            assert!(!zips.is_empty(), "AGI_CORPUS holds no games");
            zips.sort();
            all.extend(zips.into_iter().map(Self::Zip));
        }
        all
    }

    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn => "the built-in game".into(),
            Self::Zip(path) => path.file_stem().unwrap().to_string_lossy().into_owned(),
        }
    }

    pub fn open(&self) -> Result<Game, Box<dyn Error>> {
        match self {
            Self::BuiltIn => Ok(Game::built_in()?),
            Self::Zip(path) => Ok(Game::open(path)?),
        }
    }

    /// `None` for the built-in game, which may lack nothing.
    pub fn files(&self) -> Option<Files> {
        match self {
            Self::BuiltIn => None,
            Self::Zip(path) => Some(Files::unzip(path)),
        }
    }
}
