//! How a game's directories and volumes are named, which is also how a game is recognised.

use super::kind::Kind;
use super::words::WORDS_FILE;
use crate::files::folder::Folder;

/// The Amiga's combined directory, which has no prefix.
const AMIGA_DIRECTORY: &str = "DIRS";
/// The most volumes whose names are looked at in one folder.
const MAX_VOLUME_NAMES: usize = 64;

/// How a game's files are named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ContainerLayout {
    /// Version 2: four directories, and `VOL.n`.
    Split,
    /// Version 3: one directory. On the Amiga and the Macintosh the volumes have no prefix.
    Combined { directory: String, volume_prefix: String },
}

/// The name of one of version 2's four directories.
pub fn split_directory_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Logic => "LOGDIR",
        Kind::Picture => "PICDIR",
        Kind::View => "VIEWDIR",
        Kind::Sound => "SNDDIR",
    }
}

/// The game's prefix, if a file is named as a combined directory is.
fn combined_directory_prefix(name: &str) -> Option<&str> {
    if name == AMIGA_DIRECTORY {
        return Some("");
    }
    if name.contains('.') || Kind::ALL.map(split_directory_name).contains(&name) {
        return None;
    }
    name.strip_suffix("DIR")
}

/// The game's prefix, if a file is named as a volume is.
fn volume_prefix(name: &str) -> Option<&str> {
    let (prefix, _number) = name.split_once("VOL.")?;
    Some(prefix)
}

impl ContainerLayout {
    /// The games in one folder. Combined directories with volumes of their own prefix come first, and
    /// then split directories. A combined directory without such volumes counts only if it is alone.
    pub fn find(folder: &Folder) -> Vec<Self> {
        let volume_prefixes: Vec<_> =
            folder.names().filter_map(volume_prefix).take(MAX_VOLUME_NAMES).collect();
        let has_bare_volumes = volume_prefixes.contains(&"");
        let has_split_directories = folder.has(split_directory_name(Kind::Logic));

        let mut with_own_volumes = Vec::new();
        let mut last_resort = None;
        for name in folder.names() {
            let Some(prefix) = combined_directory_prefix(name) else { continue };
            let volumes_are_taken = prefix.is_empty() && has_split_directories;
            if volume_prefixes.contains(&prefix) && !volumes_are_taken {
                with_own_volumes.push(Self::combined(name, prefix));
            } else if last_resort.is_none() {
                last_resort = Some(Self::combined(name, if has_bare_volumes { "" } else { prefix }));
            }
        }

        if !with_own_volumes.is_empty() {
            // A LOGDIR without volumes is only a leftover.
            with_own_volumes.extend((has_split_directories && has_bare_volumes).then_some(Self::Split));
            return with_own_volumes;
        }
        if has_split_directories {
            return vec![Self::Split];
        }
        // A name that ends in DIR is not enough by itself to make a game.
        match last_resort {
            Some(layout) if has_bare_volumes || folder.has(WORDS_FILE) => vec![layout],
            _ => Vec::new(),
        }
    }

    fn combined(directory: &str, volume_prefix: &str) -> Self {
        Self::Combined { directory: directory.into(), volume_prefix: volume_prefix.into() }
    }

    /// The major version of the interpreters that name files so.
    pub fn version(&self) -> u8 {
        match self {
            Self::Split => 2,
            Self::Combined { .. } => 3,
        }
    }

    /// The combined directory, or the first of the split ones.
    pub fn directory_name(&self) -> &str {
        match self {
            Self::Split => split_directory_name(Kind::Logic),
            Self::Combined { directory, .. } => directory,
        }
    }

    pub fn volume_name(&self, number: u8) -> String {
        match self {
            Self::Split => format!("VOL.{number}"),
            Self::Combined { volume_prefix, .. } => format!("{volume_prefix}VOL.{number}"),
        }
    }

    /// The letters before `DIR`, such as `KQ4`.
    pub fn prefix(&self) -> &str {
        match self {
            Self::Split => "",
            Self::Combined { directory, .. } => directory.strip_suffix("DIR").unwrap_or_default(),
        }
    }

    /// Whether a file's name ties it to this game and no other in the folder.
    pub fn owns(&self, name: &str) -> bool {
        match self {
            Self::Split => {
                Kind::ALL.map(split_directory_name).contains(&name) || volume_prefix(name) == Some("")
            }
            Self::Combined { directory, volume_prefix: own } => {
                name == directory || volume_prefix(name) == Some(own)
            }
        }
    }

    pub fn is_amiga(&self) -> bool {
        self.directory_name() == AMIGA_DIRECTORY
    }
}
