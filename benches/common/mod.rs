//! The corpus and the walkthroughs, for the measures that play them.

use std::path::{Path, PathBuf};

use agi_libretro::Game;

const BUILT_IN: &str = include_str!("../../src/agi/author/builtin/walkthrough.txt");

pub struct Walkthrough {
    pub name: String,
    /// `None` for the built-in game.
    game: Option<PathBuf>,
    pub script: String,
}

/// The folder of zipped games.
pub fn games() -> Result<PathBuf, String> {
    let corpus = std::env::var_os("AGI_CORPUS").filter(|folder| !folder.is_empty());
    let corpus =
        corpus.ok_or("AGI_CORPUS is not set. Set it to a folder whose games/ holds zipped AGI games")?;
    Ok(PathBuf::from(corpus).join("games"))
}

/// In the order of their names.
pub fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, String> {
    let entries = folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension)));
    files.sort();
    Ok(files)
}

pub fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The built-in game's, and those of the tests, which are named for their games.
pub fn walkthroughs(games: &Path) -> Result<Vec<Walkthrough>, String> {
    let mut walkthroughs = vec![Walkthrough { name: "built-in".into(), game: None, script: BUILT_IN.into() }];
    for path in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/walkthroughs"), "txt")? {
        let name = name_of(&path);
        let script =
            std::fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        walkthroughs.push(Walkthrough { game: Some(games.join(format!("{name}.zip"))), name, script });
    }
    Ok(walkthroughs)
}

impl Walkthrough {
    pub fn game(&self) -> Result<Game, String> {
        self.game.as_ref().map_or_else(Game::built_in, Game::open).map_err(|error| error.to_string())
    }
}
