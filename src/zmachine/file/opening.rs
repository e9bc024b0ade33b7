//! Finding the story in what a player opens: a file, an archive, a member of one, or a folder.

use std::io::Cursor;
use std::path::Path;

use super::error::{OpenError, Unplayable};
use super::story_file::StoryFile;
use crate::files::archive::{self, SIGNATURE_SIZE};
use crate::files::error::{ArchiveFormat, FileError};
use crate::files::limits::MIB;
use crate::files::location::Location;
use crate::files::name::{extension, spelling};
use crate::files::path::{PathTarget, resolve};
use crate::files::source::{ListedFile, Source};

/// A Blorb may have its pictures and sounds before its story.
const LARGEST_FILE: usize = 64 * MIB;
/// In an archive or a folder, only files with these are looked into. Glulx's are there to be refused.
pub const STORY_EXTENSIONS: [&str; 15] =
    ["Z1", "Z2", "Z3", "Z4", "Z5", "Z6", "Z7", "Z8", "ZBLORB", "ZLB", "BLORB", "BLB", "DAT", "ULX", "GBLORB"];
const MOST_CANDIDATES: usize = 16;
const MOST_NAMED: usize = 4;

/// The refusal of a file that gives a sister core's game away.
fn other_engine(name: &str) -> Option<Unplayable> {
    match name {
        "WORDS.TOK" => Some(Unplayable::Agi),
        "RESOURCE.MAP" => Some(Unplayable::Sci),
        _ => None,
    }
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn read_listed(source: &Source, file: &ListedFile) -> Result<StoryFile, Unplayable> {
    StoryFile::parse(&source.read(file, LARGEST_FILE)?, stem(&file.spelling))
}

/// The one story among some files. Copies of it, such as a bare one beside its Blorb, do not count.
fn only_story(source: &Source) -> Result<StoryFile, Unplayable> {
    let candidates = source.files.iter().filter(|file| STORY_EXTENSIONS.contains(&extension(&file.name)));
    let mut stories: Vec<(StoryFile, &str)> = Vec::new();
    let mut refusal = None;
    for file in candidates.take(MOST_CANDIDATES) {
        match read_listed(source, file) {
            Ok(story) if stories.iter().any(|(other, _)| other.hash == story.hash) => {}
            Ok(story) => stories.push((story, &file.spelling)),
            Err(Unplayable::NotAStory | Unplayable::BlorbWithoutStory) => {}
            Err(cause) => refusal = refusal.or(Some(cause)),
        }
    }
    if stories.len() > 1 {
        let names: Vec<_> = stories.iter().take(MOST_NAMED).map(|&(_, name)| name).collect();
        let more = if stories.len() > MOST_NAMED { " and more" } else { "" };
        return Err(Unplayable::SeveralStories(names.join(", ") + more));
    }
    let nothing =
        source.files.iter().find_map(|file| other_engine(&file.name)).unwrap_or(Unplayable::NoStoryInside);
    stories.pop().map(|(story, _)| story).ok_or(refusal.unwrap_or(nothing))
}

fn open_file(file: &Location) -> Result<StoryFile, Unplayable> {
    let opened = file.open(SIGNATURE_SIZE).map_err(FileError::from)?;
    if opened.head.is_empty() {
        return Err(FileError::Empty.into());
    }
    if let Some(format) = archive::format_of(&opened.head) {
        return only_story(&Source::archive(opened.stream, format)?);
    }
    let name = spelling(&file.path);
    if let Some(refusal) = other_engine(&name.to_ascii_uppercase()) {
        return Err(refusal);
    }
    StoryFile::parse(&file.open(LARGEST_FILE).map_err(FileError::from)?.head, stem(&name))
}

fn open_member(archive: &Location, member: String) -> Result<StoryFile, Unplayable> {
    let stream = archive.open(0).map_err(FileError::from)?.stream;
    let source = Source::archive(stream, ArchiveFormat::Zip)?;
    let Some(file) = source.file_at(&member) else { return Err(FileError::Missing { name: member }.into()) };
    match read_listed(&source, file) {
        // A frontend that lists an archive may have chosen its first file, whatever that is.
        Err(Unplayable::NotAStory | Unplayable::BlorbWithoutStory) => only_story(&source),
        result => result,
    }
}

fn open_any(location: &Location) -> Result<StoryFile, Unplayable> {
    match resolve(location)? {
        PathTarget::File(file) => open_file(&file),
        PathTarget::Member { archive, member } => open_member(&archive, member),
        PathTarget::Folder => only_story(&Source::folder(location)?),
    }
}

impl StoryFile {
    /// Opens a story that is bare, in a Blorb, or in a zip, a 7z or a folder.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        Self::open_at(&Location::on_disk(path))
    }

    pub(crate) fn open_at(location: &Location) -> Result<Self, OpenError> {
        open_any(location).map_err(|cause| OpenError { path: location.path.clone(), cause })
    }

    /// The same from a file's bytes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, OpenError> {
        let story = match archive::format_of(bytes) {
            Some(format) => Source::archive(Box::new(Cursor::new(bytes.to_vec())), format)
                .map_err(Unplayable::from)
                .and_then(|source| only_story(&source)),
            None => Self::parse(bytes, ""),
        };
        story.map_err(|cause| OpenError { path: "the content".into(), cause })
    }
}
