//! A game in each of the forms in which a frontend can hand it over.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::disk::{self, Files};
use crate::tape::Step;

/// Not ASCII, because Windows takes paths in another encoding than libretro's.
const NAME: &str = "l'été à Київ";

#[derive(Clone, Copy, Debug)]
pub enum Packing {
    Zip,
    Folder,
    SevenZip,
    /// A zip in memory.
    Bytes,
}

/// The files that the player needs beside it, and the step that loads them.
#[derive(Clone)]
pub struct Content {
    pub files: Files,
    pub load: Step,
}

fn unzipped(zip: &Path) -> Files {
    let folder = tempfile::tempdir().unwrap();
    let status = Command::new("unzip").arg("-qjo").arg(zip).arg("-d").arg(folder.path()).status().unwrap();
    assert!(status.success(), "cannot unzip {}", zip.display());
    let read =
        |entry: fs::DirEntry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap());
    fs::read_dir(&folder).unwrap().map(Result::unwrap).map(read).collect()
}

impl Content {
    pub fn built_in() -> Self {
        Self { files: Files::new(), load: Step::LoadNothing }
    }

    pub fn file(name: &str, bytes: Vec<u8>) -> Self {
        Self { files: Files::from([(name.into(), bytes)]), load: Step::LoadPath(name.into()) }
    }

    pub fn repacked(zip: &Path, packing: Packing) -> Self {
        match packing {
            Packing::Zip => Self::file(&format!("{NAME}.zip"), fs::read(zip).unwrap()),
            Packing::SevenZip => Self::file(&format!("{NAME}.7z"), disk::seven_zip(&unzipped(zip), true)),
            Packing::Folder => {
                let files = disk::renamed(&unzipped(zip), |name| format!("{NAME}/{name}"));
                Self { files, load: Step::LoadPath(NAME.into()) }
            }
            Packing::Bytes => {
                let name = "game.zip";
                Self { load: Step::LoadBytes(name.into()), ..Self::file(name, fs::read(zip).unwrap()) }
            }
        }
    }
}
