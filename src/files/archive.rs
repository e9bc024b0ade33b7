//! Reading members of a zip, without holding the whole of it in memory.

use std::cell::RefCell;
use std::io::{self, Read, Seek, SeekFrom};

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress, inflate_flags};
use rawzip::{CompressionMethod, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder, ZipLocator};

use super::error::FileError;
use super::limits::{MAX_ENTRIES, MAX_MEMBER_PATH, MAX_ZIP_MIB, MIB};
use super::name::decode_name;

/// Room for the longest directory record: three 16-bit lengths and a header.
const RECORD_BUFFER: usize = 3 * 65_536 + 64;
/// Room for the code tables that start a deflated stream.
const DEFLATE_OVERHEAD: u64 = 1024;

trait Stream: Read + Seek {}
impl<T: Read + Seek> Stream for T {}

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
}

/// What a zip's directory says of one file.
pub struct Member {
    wayfinder: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    encrypted: bool,
    crc: u32,
}

impl Member {
    /// Once it is expanded.
    pub fn size(&self) -> u64 {
        self.wayfinder.uncompressed_size_hint()
    }
}

fn damaged(why: impl ToString) -> FileError {
    FileError::DamagedZip { why: why.to_string() }
}

impl Zip {
    pub fn open(mut stream: impl Read + Seek + 'static) -> Result<Self, FileError> {
        let length = stream.seek(SeekFrom::End(0))?;
        if length > MAX_ZIP_MIB as u64 * MIB as u64 {
            return Err(FileError::TooLarge { limit: MAX_ZIP_MIB, unit: "MiB" });
        }
        let reader = StreamReader { stream: RefCell::new(Box::new(stream)) };
        let mut buffer = vec![0; RECORD_BUFFER];
        match ZipLocator::new().locate_in_reader(reader, &mut buffer, length) {
            Ok(archive) => Ok(Self { archive }),
            Err(_) => Err(damaged("it has no directory")),
        }
    }

    /// Every file, with its path.
    pub fn members(&self) -> Result<Vec<(String, Member)>, FileError> {
        let mut buffer = vec![0; RECORD_BUFFER];
        let mut records = self.archive.entries(&mut buffer);
        let mut members = Vec::new();
        let mut seen = 0;
        while let Some(record) = records.next_entry().map_err(damaged)? {
            seen += 1;
            if seen > MAX_ENTRIES {
                return Err(FileError::too_many_files());
            }
            let path = record.file_path();
            if record.is_dir() || path.as_ref().len() > MAX_MEMBER_PATH {
                continue;
            }
            let member = Member {
                wayfinder: record.wayfinder(),
                method: record.compression_method(),
                encrypted: record.flags().is_encrypted(),
                crc: record.crc32(),
            };
            members.push((decode_name(path.as_ref()), member));
        }
        Ok(members)
    }

    /// The first `limit` bytes of a member. No more than that is ever expanded.
    pub fn read(&self, member: &Member, name: &str, limit: usize) -> Result<Vec<u8>, FileError> {
        if member.encrypted {
            return Err(FileError::Encrypted { name: name.into() });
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
            return Err(FileError::Checksum { name: name.into() });
        }
        Ok(bytes)
    }

    /// Enough of a member, as it is stored, to give `wanted` bytes.
    fn read_stored(&self, member: &Member, name: &str, wanted: usize) -> Result<Vec<u8>, FileError> {
        let Ok(entry) = self.archive.get_entry(member.wayfinder) else {
            return Err(FileError::Checksum { name: name.into() });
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
