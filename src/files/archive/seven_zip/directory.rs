//! What a 7z's header says, checked before any of it is believed.

use std::iter::repeat_n;

use zesven::codec::lzma::decode_lzma2_dict_size;
use zesven::codec::method;
use zesven::format::parser::{ArchiveHeader, read_archive_header};
use zesven::format::streams::Coder;
use zesven::{Error, ResourceLimits};

use crate::files::archive::stream::{Stream, measure};
use crate::files::error::{ArchiveFormat, FileError};
use crate::files::limits::{MAX_7Z_MIB, MAX_ENTRIES, MAX_MEMBER_PATH, MIB};
use crate::files::name::{DosPath, decode_name};

const FORMAT: ArchiveFormat = ArchiveFormat::SevenZip;
/// Room for the names of [`MAX_ENTRIES`] files.
const MAX_HEADER_SIZE: u64 = 8 * MIB as u64;

pub struct Entry {
    pub path: String,
    /// As in [`DosPath::folder`].
    pub folder: String,
    pub size: u64,
    pub crc: Option<u32>,
    /// An empty file has none.
    pub place: Option<PlaceInBlock>,
}

/// Files are joined into blocks, each of which is packed as a whole.
#[derive(Clone, Copy)]
pub struct PlaceInBlock {
    pub block: usize,
    /// How many files come before it there, and how many bytes.
    pub position: usize,
    pub offset: u64,
}

fn damaged(why: &str) -> FileError {
    FileError::DamagedArchive { format: FORMAT, why: why.into() }
}

pub fn read_header(stream: &mut Box<dyn Stream>) -> Result<ArchiveHeader, FileError> {
    let length = measure(stream, MAX_7Z_MIB)?;
    let limits = ResourceLimits::default().max_entries(MAX_ENTRIES).max_header_bytes(MAX_HEADER_SIZE);
    let (_, header) = read_archive_header(stream, Some(limits)).map_err(|error| match error {
        Error::UnsupportedMethod { method_id } if method_id.to_le_bytes().starts_with(method::AES) => {
            FileError::Encrypted { name: "its list of files".into(), format: FORMAT }
        }
        Error::ResourceLimitExceeded(_) => FileError::too_many_files(),
        _ => damaged("its list of files cannot be read"),
    })?;
    // A block is read whole, into as much memory as the header asks for.
    if let Some(packed) = &header.pack_info {
        let end = packed.pack_sizes.iter().fold(packed.pack_pos, |end, &size| end.saturating_add(size));
        if end > length {
            return Err(damaged("its data runs past its end"));
        }
    }
    Ok(header)
}

/// Every file. Those of one block are in its order.
pub fn entries(header: &ArchiveHeader) -> Result<Vec<Entry>, FileError> {
    let counts = header.substreams_info.iter().flat_map(|streams| &streams.num_unpack_streams_in_folders);
    let mut blocks =
        counts.enumerate().flat_map(|(block, &count)| repeat_n(block, count as usize).enumerate());
    let mut entries = Vec::new();
    let mut end = 0;
    for file in header.entries() {
        let mut place = None;
        if file.has_stream {
            let (position, block) = blocks.next().ok_or_else(|| damaged("a file has no data"))?;
            let offset = if position == 0 { 0 } else { end };
            end = file.size.saturating_add(offset);
            place = Some(PlaceInBlock { block, position, offset });
        }
        if !file.is_directory && !file.is_anti && file.name.len() <= MAX_MEMBER_PATH {
            let path = decode_name(file.name.as_bytes());
            let folder = DosPath::parse(&path).folder;
            entries.push(Entry { path, folder, size: file.size, crc: file.crc, place });
        }
    }
    Ok(entries)
}

/// Whether a block can be expanded, and in how much memory. Errors blame the file called `name`.
pub fn check_block(header: &ArchiveHeader, block: usize, name: &str) -> Result<(), FileError> {
    let coders = &header.folders().get(block).ok_or_else(|| damaged("a file has no data"))?.coders;
    if coders.iter().any(|coder| coder.method_id == method::AES) {
        return Err(FileError::Encrypted { name: name.into(), format: FORMAT });
    }
    if let Some(coder) = coders.iter().find(|coder| !is_supported(coder)) {
        return Err(FileError::SevenZipMethod { name: name.into(), method: method::name(&coder.method_id) });
    }
    if coders.iter().map(dictionary_size).sum::<u64>() > (MAX_7Z_MIB * MIB) as u64 {
        return Err(FileError::TooLarge { limit: MAX_7Z_MIB, unit: "MiB of memory to unpack it" });
    }
    Ok(())
}

fn is_supported(coder: &Coder) -> bool {
    let id = coder.method_id.as_slice();
    let is_known = [method::COPY, method::LZMA, method::LZMA2].contains(&id) || method::is_filter(id);
    is_known && coder.num_in_streams == 1
}

fn dictionary_size(coder: &Coder) -> u64 {
    match (coder.method_id.as_slice(), coder.properties.as_deref().unwrap_or_default()) {
        (method::LZMA, [_modes, size @ ..]) => {
            size.first_chunk().map_or(0, |&size| u32::from_le_bytes(size)).into()
        }
        (method::LZMA2, &[size, ..]) => decode_lzma2_dict_size(size).unwrap_or(0).into(),
        _ => 0,
    }
}
