//! IFF, the container of Blorb and Quetzal files: a `FORM` of some type, which holds chunks.

pub type ChunkId = [u8; 4];

const FORM: &[u8; 4] = b"FORM";
/// An ID and a length.
const HEAD_SIZE: usize = 8;

pub struct Chunk<'a> {
    pub id: ChunkId,
    /// As much of it as the file has.
    pub body: &'a [u8],
    pub is_whole: bool,
}

/// Takes the first chunk off some bytes.
fn split_chunk<'a>(bytes: &mut &'a [u8]) -> Option<Chunk<'a>> {
    let (&id, rest) = bytes.split_first_chunk()?;
    let (&length, rest) = rest.split_first_chunk()?;
    let length = u32::from_be_bytes(length) as usize;
    let (body, rest) = rest.split_at(length.min(rest.len()));
    let padding = length % 2;
    *bytes = rest.get(padding..).unwrap_or_default();
    Some(Chunk { id, body, is_whole: body.len() == length })
}

/// `None` unless the bytes start as a form of this type does. Whatever follows the form is left out.
pub fn chunks<'a>(mut bytes: &'a [u8], kind: &ChunkId) -> Option<impl Iterator<Item = Chunk<'a>> + Clone> {
    let form = split_chunk(&mut bytes).filter(|form| form.id == *FORM)?;
    let mut unread = form.body.strip_prefix(kind)?;
    Some(std::iter::from_fn(move || split_chunk(&mut unread)))
}

/// A form with no chunks yet.
pub fn form(kind: &ChunkId) -> Vec<u8> {
    [*FORM, (kind.len() as u32).to_be_bytes(), *kind].concat()
}

pub fn add_chunk(form: &mut Vec<u8>, id: &ChunkId, body: &[u8]) {
    form.extend(id);
    form.extend((body.len() as u32).to_be_bytes());
    form.extend(body);
    form.resize(form.len().next_multiple_of(2), 0);
    let length = (form.len() - HEAD_SIZE) as u32;
    form[FORM.len()..HEAD_SIZE].copy_from_slice(&length.to_be_bytes());
}
