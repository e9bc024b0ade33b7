//! Blorb files, which wrap a story with its pictures and its title.

use super::error::Unplayable;
use super::iff::{self, ChunkId};

const BLORB: &ChunkId = b"IFRS";
const STORY: ChunkId = *b"ZCOD";
const GLULX_STORY: ChunkId = *b"GLUL";
const METADATA: ChunkId = *b"IFmd";
const PICTURES: [ChunkId; 2] = [*b"PNG ", *b"JPEG"];
/// XML's own, with the one last that could make another.
const ENTITIES: [(&str, &str); 5] =
    [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")];

pub struct Blorb<'a> {
    pub story: &'a [u8],
    pub title: Option<String>,
    pub has_picture: bool,
}

fn title_in(metadata: &[u8]) -> Option<String> {
    let metadata = String::from_utf8_lossy(metadata);
    let (_, rest) = metadata.split_once("<title>")?;
    let (title, _) = rest.split_once("</title>")?;
    let title = ENTITIES.iter().fold(title.to_owned(), |title, (entity, text)| title.replace(entity, text));
    Some(title.trim().replace(char::is_control, " ")).filter(|title| !title.is_empty())
}

/// `None` for any other kind of file.
pub fn read(bytes: &[u8]) -> Option<Result<Blorb<'_>, Unplayable>> {
    let chunks = iff::chunks(bytes, BLORB)?;
    let find = |id: ChunkId| chunks.clone().find(|chunk| chunk.id == id).map(|chunk| chunk.body);
    Some(match find(STORY) {
        Some(story) => Ok(Blorb {
            story,
            title: find(METADATA).and_then(title_in),
            has_picture: PICTURES.into_iter().any(|id| find(id).is_some()),
        }),
        None if find(GLULX_STORY).is_some() => Err(Unplayable::Glulx),
        None if chunks.clone().all(|chunk| chunk.is_whole) => Err(Unplayable::BlorbWithoutStory),
        None => Err(Unplayable::Damaged("its Blorb ends before the story")),
    })
}
