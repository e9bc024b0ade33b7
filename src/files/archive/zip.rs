//! Reading members of a zip, without holding the whole of it in memory.

use std::cell::RefCell;
use std::io::{self, Read, Seek, SeekFrom};

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress, inflate_flags};
use rawzip::{CompressionMethod, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder, ZipLocator};

use super::stream::{Stream, measure};
use crate::files::error::{ArchiveFormat, FileError};
use crate::files::limits::{MAX_ENTRIES, MAX_MEMBER_PATH, MAX_ZIP_MIB};
use crate::files::name::decode_name;

const FORMAT: ArchiveFormat = ArchiveFormat::Zip;
/// Room for the longest directory record: three 16-bit lengths and a header.
const RECORD_BUFFER: usize = 3 * 65_536 + 64;
/// Room for the code tables that start a deflated stream.
const DEFLATE_OVERHEAD: u64 = 1024;

/// A stream that is read at any offset, as `rawzip` asks.
struct StreamReader {
    stream: RefCell<Box<dyn Stream>>,
}

impl ReaderAt for StreamReader {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let mut stream = self.stream.borrow_mut();
        stream.seek(SeekFrom::Start(offset))?;
        stream.read(buffer)
    }
}

pub struct Zip {
    archive: ZipArchive<StreamReader>,
    records: Vec<Record>,
}

/// What a zip's directory says of one file.
struct Record {
    path: String,
    wayfinder: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    encrypted: bool,
    crc: u32,
}

impl Record {
    /// Once it is expanded.
    fn size(&self) -> u64 {
        self.wayfinder.uncompressed_size_hint()
    }
}

fn damaged(why: impl ToString) -> FileError {
    FileError::DamagedArchive { format: FORMAT, why: why.to_string() }
}

/// Every file in a zip's directory.
fn read_records(archive: &ZipArchive<StreamReader>, buffer: &mut [u8]) -> Result<Vec<Record>, FileError> {
    let mut entries = archive.entries(buffer);
    let mut records = Vec::new();
    let mut seen = 0;
    while let Some(entry) = entries.next_entry().map_err(damaged)? {
        seen += 1;
        if seen > MAX_ENTRIES {
            return Err(FileError::too_many_files());
        }
        let path = entry.file_path();
        if entry.is_dir() || path.as_ref().len() > MAX_MEMBER_PATH {
            continue;
        }
        records.push(Record {
            path: decode_name(path.as_ref()),
            wayfinder: entry.wayfinder(),
            method: entry.compression_method(),
            encrypted: entry.flags().is_encrypted(),
            crc: entry.crc32(),
        });
    }
    Ok(records)
}

impl Zip {
    pub fn open(mut stream: Box<dyn Stream>) -> Result<Self, FileError> {
        let length = measure(&mut stream, MAX_ZIP_MIB)?;
        let reader = StreamReader { stream: RefCell::new(stream) };
        let mut buffer = vec![0; RECORD_BUFFER];
        let Ok(archive) = ZipLocator::new().locate_in_reader(reader, &mut buffer, length) else {
            return Err(damaged("it has no directory"));
        };
        let records = read_records(&archive, &mut buffer)?;
        Ok(Self { archive, records })
    }

    /// Of every file, in the order of their numbers.
    pub fn paths_and_sizes(&self) -> impl Iterator<Item = (&str, u64)> {
        self.records.iter().map(|record| (record.path.as_str(), record.size()))
    }

    /// The first `limit` bytes of a member. No more than that is ever expanded.
    pub fn read(&self, number: usize, name: &str, limit: usize) -> Result<Vec<u8>, FileError> {
        let member = &self.records[number];
        if member.encrypted {
            return Err(FileError::Encrypted { name: name.into(), format: FORMAT });
        }
        let wanted = member.size().min(limit as u64) as usize;
        let stored = self.read_stored(member, name, wanted)?;
        let mut bytes = match member.method {
            CompressionMethod::STORE => stored,
            CompressionMethod::DEFLATE => inflate(&stored, wanted),
            other => return Err(FileError::ZipMethod { name: name.into(), method: other.as_u16() }),
        };
        bytes.truncate(wanted);

        // The checksum can speak only for a member that was read to its end.
        let is_whole = member.size() <= limit as u64;
        if bytes.len() < wanted || (is_whole && crc32fast::hash(&bytes) != member.crc) {
            return Err(FileError::Checksum { name: name.into(), format: FORMAT });
        }
        Ok(bytes)
    }

    /// Enough of a member, as it is stored, to give `wanted` bytes.
    fn read_stored(&self, member: &Record, name: &str, wanted: usize) -> Result<Vec<u8>, FileError> {
        let Ok(entry) = self.archive.get_entry(member.wayfinder) else {
            return Err(FileError::Checksum { name: name.into(), format: FORMAT });
        };
        // Deflate never doubles its input.
        let enough = 2 * wanted as u64 + DEFLATE_OVERHEAD;
        let length = member.wayfinder.compressed_size_hint().min(enough);
        let mut stored = Vec::with_capacity(length as usize);
        match entry.reader().take(length).read_to_end(&mut stored) {
            Ok(_) => Ok(stored),
            Err(error) => Err(FileError::Unreadable { name: name.into(), error }),
        }
    }
}

/// Up to `length` bytes; fewer where the stream is bad.
fn inflate(stored: &[u8], length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    let flags = inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let (status, _, written) = decompress(&mut DecompressorOxide::new(), stored, &mut bytes, 0, flags);
    if status == TINFLStatus::Failed {
        return Vec::new();
    }
    bytes.truncate(written);
    bytes
}
