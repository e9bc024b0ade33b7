//! Gathers the files of a folder of sources.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use agi_libretro::Game;
use agi_libretro::author::project::{Project, ReadyFile, Text};
use agi_libretro::inspect::Kind;

use super::findings::{Findings, and_others};
use super::listing::{children, dos_name, is_directory_file};
use super::names::{self, Role, SourceFolder};
use super::texts::{DiskIncludes, RESOURCE_IDS, read_file, read_text};
use super::winagi::{GLOBALS, WinAgiProject};
use crate::failure::{About, CommandResult, FailureCode};
use crate::previews::PreviewChecksums;

/// How many folders down files are looked at, as in `src/logics`.
const MAX_DEPTH: usize = 2;

#[derive(Default)]
pub struct Sources {
    pub project: Project,
    /// Of the files that the project holds.
    pub paths: Vec<PathBuf>,
    /// The names that a WinAGI project gives its resources.
    pub resource_ids: Option<Text>,
    /// Files that look like sources and have no role. They may yet be included.
    doubtful: Vec<PathBuf>,
}

impl Sources {
    pub fn gather(folder: &Path, findings: &mut Findings) -> CommandResult<Self> {
        if folder.is_file() {
            let why = "this is a file. Name a folder of sources, such as `agi extract --raw` writes";
            return Err(FailureCode::File.about(folder, why));
        }
        let top = children(folder).about(folder)?;
        let names: Vec<_> = top.iter().map(|path| dos_name(path)).collect();
        let project_file = top.iter().find(|path| dos_name(path).ends_with(".WAG"));
        let winagi = project_file.map(|path| WinAgiProject::read(path, findings)).unwrap_or_default();
        let mut search = SourceSearch { winagi, ..SourceSearch::default() };
        search.look_at(&top, SourceFolder::Top, MAX_DEPTH)?;

        let mut sources = Self { doubtful: search.doubtful, ..Self::default() };
        sources.project.name = folder.display().to_string();
        for (role, paths) in &search.roles {
            sources.add(role, paths, findings);
        }
        if let Some(path) = project_file {
            sources.resource_ids = Some(search.winagi.resource_ids(path));
            sources.count_words_as_winagi(&search.winagi);
            sources.include_in_every_logic(RESOURCE_IDS);
            if names.contains(&GLOBALS.to_uppercase()) {
                sources.include_in_every_logic(GLOBALS);
            }
        }
        if names.iter().any(|name| is_directory_file(name, &names)) {
            sources.fill_from_game(folder).map_err(|cause| FailureCode::File.about(folder, cause))?;
        }
        sources.check_previews(folder, &search.roles, findings);
        Ok(sources)
    }

    /// AGI Studio and WinAGI keep pictures, views and sounds nowhere but in the game itself.
    fn fill_from_game(&mut self, folder: &Path) -> Result<(), String> {
        if self.project.texts().next().is_none() && self.project.ready_resources.is_empty() {
            return Err("this is a game with no sources. `agi extract --raw` writes them".into());
        }
        let game = Game::open(folder).map_err(|error| format!("its game is unusable: {}", error.reason()))?;
        self.project.fill_from(&game);
        Ok(())
    }

    fn add(&mut self, role: &Role, paths: &[PathBuf], findings: &mut Findings) {
        let [path, rivals @ ..] = paths else { return };
        if matches!(role, Role::Preview(..)) {
            return;
        }
        for rival in rivals {
            findings.error(rival, format!("{} stands for the same thing: keep one of them", path.display()));
        }
        self.paths.push(path.clone());
        if let Err(cause) = self.read(role, path) {
            findings.error(path, cause);
            // An empty source stands in, so that this one mistake gives one error.
            if let &Role::Source(kind, number) = role {
                self.project.sources.insert((kind, number), Text::of_unicode(path.display().to_string(), ""));
            }
        }
    }

    fn read(&mut self, role: &Role, path: &Path) -> Result<(), String> {
        let project = &mut self.project;
        let ready = || read_file(path).map(|bytes| ReadyFile { name: path.display().to_string(), bytes });
        match *role {
            Role::Source(kind, number) => _ = project.sources.insert((kind, number), read_text(path)?),
            Role::Binary(kind, number) => _ = project.ready_resources.insert((kind, number), ready()?),
            Role::Ready(ref name) => _ = project.ready_files.insert(name.clone(), ready()?),
            Role::Words => project.words = Some(read_text(path)?),
            Role::Items => project.items = Some(read_text(path)?),
            Role::Settings => project.settings.push(read_text(path)?),
            Role::Preview(..) => {}
        }
        Ok(())
    }

    /// In the logics that a WinAGI project lists, the first word of a typed line is `w1`.
    fn count_words_as_winagi(&mut self, winagi: &WinAgiProject) {
        for source in self.project.sources.values_mut() {
            if winagi.role(&dos_name(Path::new(&source.name))).is_some() {
                source.text.insert_str(0, "#firstword 1 ");
            }
        }
    }

    fn include_in_every_logic(&mut self, name: &str) {
        let logics = self.project.sources.range_mut((Kind::Logic, 0)..=(Kind::Logic, u8::MAX));
        for (_, logic) in logics {
            // It shares the first line, so that every line keeps its number.
            logic.text.insert_str(0, &format!("#include \"{name}\" "));
        }
    }

    /// A PNG or a WAV is not compiled, which matters if it is all that there is, or has been edited.
    fn check_previews(&self, folder: &Path, roles: &Roles, findings: &mut Findings) {
        let checksums = PreviewChecksums::in_folder(folder);
        let mut alone = BTreeMap::<Kind, Vec<_>>::new();
        for (role, paths) in roles {
            let &Role::Preview(kind, number) = role else { continue };
            let Some(used) = self.project.file_of((kind, number)) else {
                // A picture's priorities come before the picture itself.
                alone.entry(kind).or_default().extend(paths.last().map(|path| (number, path)));
                continue;
            };
            for path in paths.iter().filter(|path| checksums.was_edited(path)) {
                findings.warn(path, format!("it was edited, but is not compiled: the game gets {used}"));
            }
        }
        for (kind, previews) in alone {
            let [(number, path), others @ ..] = previews.as_slice() else { continue };
            let format = if kind == Kind::Sound { "WAV" } else { "PNG" };
            let cause = format!(
                "a {format} is not compiled, and {} has nothing else{}. Run `agi extract --raw` for \
                 {number}.bin, write {number}.{}, or remove the {format}",
                kind.label(*number),
                and_others(others.len()),
                names::source_extension(kind),
            );
            findings.error(path, cause);
        }
    }

    pub fn report_unused(&self, includes: &DiskIncludes, findings: &mut Findings) {
        for path in self.doubtful.iter().filter(|path| !includes.has_read(path)) {
            let cause = "it is passed over: nothing includes it, and its name is not like logics/3.lgc, \
                         views/3-cat.view or words.txt, with a number up to 255";
            findings.warn(path, cause);
        }
    }
}

/// The top folder of some sources, and those in it from which sources are read.
pub fn folders(top: &Path) -> impl Iterator<Item = PathBuf> {
    let holds_sources = |path: &PathBuf| SourceFolder::Top.child(&dos_name(path)) != SourceFolder::Other;
    children(top).unwrap_or_default().into_iter().filter(holds_sources).chain([top.into()])
}

type Roles = BTreeMap<Role, Vec<PathBuf>>;

#[derive(Default)]
struct SourceSearch {
    winagi: WinAgiProject,
    roles: Roles,
    doubtful: Vec<PathBuf>,
}

impl SourceSearch {
    fn look_at(&mut self, paths: &[PathBuf], folder: SourceFolder, depth_left: usize) -> CommandResult {
        for path in paths {
            let name = dos_name(path);
            if name.starts_with('.') || name == "__MACOSX" {
                continue;
            }
            if path.is_dir() {
                if depth_left > 0 {
                    self.look_into(path, folder.child(&name), depth_left - 1)?;
                }
            } else if let Some(role) = self.role(folder, &name) {
                self.roles.entry(role).or_default().push(path.clone());
            } else if names::looks_like_source(folder, &name) {
                self.doubtful.push(path.clone());
            }
        }
        Ok(())
    }

    fn role(&self, folder: SourceFolder, name: &str) -> Option<Role> {
        let named_by_project = self.winagi.role(name).filter(|_| folder != SourceFolder::Other);
        named_by_project.or_else(|| names::role(folder, name))
    }

    fn look_into(&mut self, path: &Path, folder: SourceFolder, depth_left: usize) -> CommandResult {
        let paths = match children(path) {
            Err(_) if folder == SourceFolder::Other => return Ok(()),
            result => result.about(path)?,
        };
        self.look_at(&paths, folder, depth_left)
    }
}
