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
    /// These two are read through the frontend's file system.
    FrontendZip,
    FrontendFolder,
}

/// The files that the player needs beside it, and the step that loads them.
#[derive(Clone)]
pub struct Content {
    pub files: Files,
    pub load: Step,
    pub needs_file_system: bool,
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
    fn new(files: Files, load: Step) -> Self {
        Self { files, load, needs_file_system: false }
    }

    pub fn built_in() -> Self {
        Self::new(Files::new(), Step::LoadNothing)
    }

    pub fn file(name: &str, bytes: Vec<u8>) -> Self {
        Self::new(Files::from([(name.into(), bytes)]), Step::LoadPath(name.into()))
    }

    fn folder(name: &str, files: &Files) -> Self {
        Self::new(disk::renamed(files, |file| format!("{name}/{file}")), Step::LoadPath(name.into()))
    }

    fn in_file_system(self, name: &str) -> Self {
        Self { load: Step::LoadPath(format!("saf://{name}")), needs_file_system: true, ..self }
    }

    pub fn repacked(zip: &Path, packing: Packing) -> Self {
        let as_zip = |name: &str| Self::file(name, fs::read(zip).unwrap());
        match packing {
            Packing::Zip => as_zip(&format!("{NAME}.zip")),
            Packing::SevenZip => Self::file(&format!("{NAME}.7z"), disk::seven_zip(&unzipped(zip), true)),
            Packing::Folder => Self::folder(NAME, &unzipped(zip)),
            Packing::Bytes => Self { load: Step::LoadBytes("game.zip".into()), ..as_zip("game.zip") },
            Packing::FrontendZip => as_zip("game.zip").in_file_system("game.zip"),
            Packing::FrontendFolder => Self::folder("game", &unzipped(zip)).in_file_system("game"),
        }
    }
}
