//! Reading members of a zip, without holding the whole of it in memory.

use std::cell::RefCell;
use std::io::{self, Read, Seek, SeekFrom};

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress, inflate_flags};
use rawzip::{CompressionMethod, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder, ZipLocator};

use super::source::{MAX_ENTRIES, decode_name};
use crate::agi::game::error::Cause;

/// The largest zip that is opened, in MiB.
const MAX_ARCHIVE_MIB: usize = 2048;
/// Room for the longest directory record: three 16-bit lengths and a header.
const RECORD_BUFFER: usize = 3 * 65_536 + 64;

trait Stream: Read + Seek {}
impl<T: Read + Seek> Stream for T {}

struct Reader(RefCell<Box<dyn Stream>>);

impl ReaderAt for Reader {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let mut stream = self.0.borrow_mut();
        stream.seek(SeekFrom::Start(offset))?;
        stream.read(buffer)
    }
}

pub struct Zip(ZipArchive<Reader>);

pub struct Member {
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    encrypted: bool,
    crc: u32,
}

impl Member {
    pub fn size(&self) -> u64 {
        self.place.uncompressed_size_hint()
    }
}

fn damaged(error: impl ToString) -> Cause {
    Cause::DamagedZip(error.to_string())
}

impl Zip {
    pub fn open(mut stream: impl Read + Seek + 'static) -> Result<Self, Cause> {
        let length = stream.seek(SeekFrom::End(0))?;
        if length > (MAX_ARCHIVE_MIB as u64) << 20 {
            return Err(Cause::TooLarge(MAX_ARCHIVE_MIB, "MiB"));
        }
        let reader = Reader(RefCell::new(Box::new(stream)));
        let archive = ZipLocator::new().locate_in_reader(reader, &mut vec![0; RECORD_BUFFER], length);
        archive.map(Self).map_err(|_| damaged("it has no directory"))
    }

    /// Every file, with its path.
    pub fn members(&self) -> Result<Vec<(String, Member)>, Cause> {
        let mut buffer = vec![0; RECORD_BUFFER];
        let mut records = self.0.entries(&mut buffer);
        let mut members = Vec::new();
        for _ in 0..=MAX_ENTRIES {
            let Some(record) = records.next_entry().map_err(damaged)? else { return Ok(members) };
            let path = record.file_path();
            // No system that the games came from has longer paths, and this bounds the list's size.
            if !record.is_dir() && path.as_ref().len() <= 1024 {
                let member = Member {
                    place: record.wayfinder(),
                    method: record.compression_method(),
                    encrypted: record.flags().is_encrypted(),
                    crc: record.crc32(),
                };
                members.push((decode_name(path.as_ref()), member));
            }
        }
        Err(Cause::TooLarge(MAX_ENTRIES, "files"))
    }

    /// The first `limit` bytes of a member. No more than that is ever expanded.
    pub fn read(&self, member: &Member, name: &str, limit: usize) -> Result<Vec<u8>, Cause> {
        if member.encrypted {
            return Err(Cause::Encrypted(name.into()));
        }
        let bad = || Cause::Checksum(name.into());
        let wanted = member.size().min(limit as u64) as usize;
        let entry = self.0.get_entry(member.place).map_err(|_| bad())?;
        // Deflate never doubles its input.
        let most = member.place.compressed_size_hint().min(2 * wanted as u64 + 1024);
        let mut stored = Vec::with_capacity(most as usize);
        entry
            .reader()
            .take(most)
            .read_to_end(&mut stored)
            .map_err(|error| Cause::Unreadable(name.into(), error))?;
        let mut bytes = match member.method {
            CompressionMethod::STORE => stored,
            CompressionMethod::DEFLATE => inflate(&stored, wanted),
            other => return Err(Cause::ZipMethod(name.into(), other.as_u16())),
        };
        bytes.truncate(wanted);
        let whole = member.size() <= limit as u64;
        if bytes.len() < wanted || whole && crc32fast::hash(&bytes) != member.crc {
            return Err(bad());
        }
        Ok(bytes)
    }
}

/// Up to `length` bytes; fewer where the stream is bad.
fn inflate(stored: &[u8], length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    let flags = inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let (status, _, written) = decompress(&mut DecompressorOxide::new(), stored, &mut bytes, 0, flags);
    bytes.truncate(if status == TINFLStatus::Failed { 0 } else { written });
    bytes
}
