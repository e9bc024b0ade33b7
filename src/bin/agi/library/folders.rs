//! Where RetroArch keeps things, by its `retroarch.cfg` or by default.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

use crate::failure::{CommandResult, FailureCode};
use crate::files::{self, folder_of, real_path};
use crate::terminal;

/// The `.info` file's `database`, which names the playlist and the folder of thumbnails.
pub const DATABASE: &str = "Sierra - AGI";
/// The core's `library_name`, which names its folder where saves are sorted.
pub const CORE_NAME: &str = "AGI";
const CORE_FILES: [&str; 4] =
    ["agi_libretro.so", "agi_libretro.dll", "agi_libretro.dylib", "agi_libretro_android.so"];
const SETTINGS_FILE: &str = "retroarch.cfg";
const LAUNCHERS_FOLDER: &str = "agi-library";

pub struct Folders {
    pub playlist: PathBuf,
    /// It holds `Named_Titles` and the others.
    pub thumbnails: PathBuf,
    pub launchers: PathBuf,
    pub saves: PathBuf,
    /// The core's file, if it is installed.
    pub core: Option<PathBuf>,
    saves_lie_with_content: bool,
    saves_go_by_content: bool,
    saves_go_by_core: bool,
}

impl Folders {
    /// Refuses any that would be written and lies in the `collection`.
    pub fn find(out: &Path, collection: &Path) -> CommandResult<Self> {
        let root = real_path(out)?;
        if root.to_str().is_none() {
            return Err(FailureCode::Usage.about(out, "its path is not UTF-8, so a playlist cannot hold it"));
        }
        let settings = Settings::read(&root)?;
        let saves = settings.folder("savefile_directory", "saves");
        let cores = settings.folder("libretro_directory", "cores");
        let folders = Self {
            playlist: settings.folder("playlist_directory", "playlists").join(format!("{DATABASE}.lpl")),
            thumbnails: settings.folder("thumbnails_directory", "thumbnails").join(DATABASE),
            launchers: root.join(LAUNCHERS_FOLDER),
            core: CORE_FILES.map(|name| cores.join(name)).into_iter().find(|core| core.is_file()),
            saves_lie_with_content: settings.switch("savefiles_in_content_dir").unwrap_or(false),
            saves_go_by_content: settings.switch("sort_savefiles_by_content_enable").unwrap_or(false),
            // The default differs between versions of RetroArch.
            saves_go_by_core: settings
                .switch("sort_savefiles_enable")
                .unwrap_or(saves.join(CORE_NAME).is_dir()),
            saves,
        };
        for written in [&root, &folders.playlist, &folders.thumbnails, &folders.launchers] {
            if lies_in(written, collection)? {
                let cause = format!("it lies in {}, where nothing is written", collection.display());
                return Err(FailureCode::Usage.about(written, cause));
            }
        }
        Ok(folders)
    }

    /// The `.srm` that RetroArch uses for a file that it opens, whose `name` is without its extension.
    pub fn save_file(&self, content: &Path, name: &str) -> PathBuf {
        let content_folder = folder_of(content);
        let mut path = if self.saves_lie_with_content { content_folder.into() } else { self.saves.clone() };
        if self.saves_go_by_content {
            path.extend(content_folder.file_name());
        }
        if self.saves_go_by_core {
            path.push(CORE_NAME);
        }
        path.join(format!("{name}.srm"))
    }
}

/// `folder` is a [`real_path`].
pub fn lies_in(path: &Path, folder: &Path) -> CommandResult<bool> {
    Ok(real_path(path)?.starts_with(folder))
}

/// The lines of `retroarch.cfg`, such as `savefile_directory = "~/saves"`.
struct Settings<'a> {
    root: &'a Path,
    values: BTreeMap<String, String>,
}

impl<'a> Settings<'a> {
    fn read(root: &'a Path) -> CommandResult<Self> {
        let path = root.join(SETTINGS_FILE);
        let file = if path.is_file() { files::read(&path)? } else { Vec::new() };
        let mut values = BTreeMap::new();
        for line in String::from_utf8_lossy(&file).trim_start_matches('\u{FEFF}').lines() {
            let Some((key, value)) = line.split_once('=') else { continue };
            let value = match value.trim().strip_prefix('"') {
                Some(quoted) => quoted.split('"').next(),
                None => value.split_whitespace().next(),
            };
            // Of two lines with one key, RetroArch takes the first.
            values.entry(key.trim().into()).or_insert_with(|| value.unwrap_or_default().into());
        }
        Ok(Self { root, values })
    }

    fn switch(&self, key: &str) -> Option<bool> {
        self.values.get(key).map(|value| value == "true" || value == "1")
    }

    /// A folder elsewhere counts only if it exists: the settings may be those of another machine.
    fn folder(&self, key: &str, usual_name: &str) -> PathBuf {
        let usual = self.root.join(usual_name);
        let Some(value) = self.values.get(key).filter(|value| !matches!(value.as_str(), "" | "default"))
        else {
            return usual;
        };
        let folder = self.expanded(value);
        if folder.is_dir() || folder.starts_with(self.root) {
            return folder;
        }
        let settings = self.root.join(SETTINGS_FILE);
        terminal::warn(format_args!(
            "{}: {key} {value} is not there, so {usual_name} is used",
            settings.display()
        ));
        usual
    }

    /// `~` is the home folder, and `:` is the program's, which is where its settings are if it is portable.
    fn expanded(&self, value: &str) -> PathBuf {
        let (start, rest) = match value.split_at_checked(1) {
            Some(("~", rest)) => (env::home_dir().unwrap_or_default(), rest),
            Some((":", rest)) => (self.root.into(), rest),
            // A drive of Windows is no part of this folder on any other system.
            _ if value.contains(":\\") => return value.into(),
            _ => return self.root.join(value),
        };
        let mut folder = start;
        folder.extend(rest.split(['/', '\\']).filter(|part| !part.is_empty()));
        folder
    }
}
