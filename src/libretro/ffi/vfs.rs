//! The frontend's virtual file system. On Android nothing else can open the player's files.
//!
//! libretro has a frontend keep this table and its functions valid until it unloads the core.

use std::ffi::{CString, OsString, c_int};
use std::io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;
use std::ptr::{NonNull, null_mut};

use libretro_rs::sys::*;

use super::frontend::{Frontend, c_str};
use crate::files::archive::Stream;
use crate::files::path::path_from_bytes;
use crate::files::system::{FileSystem, Names, Node};

/// The first that can list a folder.
const VERSION: u32 = 3;

pub fn connect(frontend: &Frontend) {
    let mut offer = retro_vfs_interface_info { required_interface_version: VERSION, iface: null_mut() };
    // SAFETY: the command fills in a `retro_vfs_interface_info`.
    let is_offered = unsafe { frontend.ask(RETRO_ENVIRONMENT_GET_VFS_INTERFACE, &mut offer) };
    if is_offered && offer.required_interface_version >= VERSION {
        // SAFETY: it is null, or the frontend's lasting table, which in this version is a whole one.
        Frontend::shared().vfs = unsafe { offer.iface.as_ref() };
    }
}

/// The interface tells no cause.
fn failure() -> io::Error {
    io::Error::other("the frontend could not read it")
}

fn c_path(path: &Path) -> io::Result<CString> {
    Ok(CString::new(path.as_os_str().as_encoded_bytes())?)
}

/// A size, a place or a count, which is negative after a failure.
fn checked(result: i64) -> io::Result<u64> {
    u64::try_from(result).map_err(|_| failure())
}

impl FileSystem for retro_vfs_interface {
    fn node(&self, path: &Path) -> io::Result<Node> {
        let stat = self.stat.ok_or_else(failure)?;
        let mut size = -1;
        // SAFETY: the path is a C string, and both it and `size` outlive the call.
        let flags = unsafe { stat(c_path(path)?.as_ptr(), &mut size) }.cast_unsigned();
        if flags & RETRO_VFS_STAT_IS_VALID == 0 {
            Err(ErrorKind::NotFound.into())
        } else if flags & RETRO_VFS_STAT_IS_DIRECTORY != 0 {
            Ok(Node::Folder)
        } else if flags & RETRO_VFS_STAT_IS_CHARACTER_SPECIAL != 0 {
            Ok(Node::Special)
        } else {
            // It has only 32 bits, so a file of 2 GiB comes out negative.
            Ok(Node::File { size: size.cast_unsigned().into() })
        }
    }

    fn names(&self, folder: &Path) -> io::Result<Names> {
        let open = self.opendir.ok_or_else(failure)?;
        let include_hidden = true;
        // SAFETY: the path is a C string that outlives the call.
        let handle = unsafe { open(c_path(folder)?.as_ptr(), include_hidden) };
        let listing = Listing { vfs: *self, handle: NonNull::new(handle).ok_or_else(failure)? };
        Ok(Box::new(listing.filter(|name| name != "." && name != "..")))
    }

    fn open(&self, file: &Path) -> io::Result<Box<dyn Stream>> {
        // RetroArch takes a pipe for an empty file, and opening one would wait for ever.
        if self.node(file)? == (Node::File { size: 0 }) {
            return Ok(Box::new(Cursor::new(Vec::new())));
        }
        let open = self.open.ok_or_else(failure)?;
        let path = c_path(file)?;
        // SAFETY: the path is a C string that outlives the call.
        let handle =
            unsafe { open(path.as_ptr(), RETRO_VFS_FILE_ACCESS_READ, RETRO_VFS_FILE_ACCESS_HINT_NONE) };
        Ok(Box::new(VfsFile { vfs: *self, handle: NonNull::new(handle).ok_or_else(failure)?, position: 0 }))
    }
}

/// A folder that is open until this is dropped.
struct Listing {
    vfs: retro_vfs_interface,
    handle: NonNull<retro_vfs_dir_handle>,
}

impl Iterator for Listing {
    type Item = OsString;

    fn next(&mut self) -> Option<OsString> {
        // SAFETY: the handle is open.
        let has_more = unsafe { self.vfs.readdir?(self.handle.as_ptr()) };
        if !has_more {
            return None;
        }
        // SAFETY: the handle is at an entry. Its name is null or a C string, which is copied at once.
        let name = unsafe { c_str(self.vfs.dirent_get_name?(self.handle.as_ptr())) }?;
        Some(path_from_bytes(name.to_bytes()).into())
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        if let Some(close) = self.vfs.closedir {
            // SAFETY: the handle is open, and is not used again.
            unsafe { close(self.handle.as_ptr()) };
        }
    }
}

/// A file that is open until this is dropped.
struct VfsFile {
    vfs: retro_vfs_interface,
    handle: NonNull<retro_vfs_file_handle>,
    /// Counted here, because RetroArch's `seek` answers 0 where the header promises the position.
    position: u64,
}

// SAFETY: the handle has one owner. The 7z reader asks for `Send`, but the core starts no thread.
unsafe impl Send for VfsFile {}

impl VfsFile {
    fn size(&self) -> io::Result<u64> {
        let size = self.vfs.size.ok_or_else(failure)?;
        // SAFETY: the handle is open.
        checked(unsafe { size(self.handle.as_ptr()) })
    }
}

impl Read for VfsFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.vfs.read.ok_or_else(failure)?;
        let room = buffer.len() as u64;
        // SAFETY: the handle is open, and the frontend writes at most `room` bytes.
        let count =
            checked(unsafe { read(self.handle.as_ptr(), buffer.as_mut_ptr().cast(), room) })?.min(room);
        self.position += count;
        Ok(count as usize)
    }
}

impl Seek for VfsFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(step) => self.position.checked_add_signed(step),
            SeekFrom::End(step) => self.size()?.checked_add_signed(step),
        };
        let offset =
            position.and_then(|position| i64::try_from(position).ok()).ok_or(ErrorKind::InvalidInput)?;
        let seek = self.vfs.seek.ok_or_else(failure)?;
        // SAFETY: the handle is open.
        checked(unsafe { seek(self.handle.as_ptr(), offset, RETRO_VFS_SEEK_POSITION_START as c_int) })?;
        self.position = offset.cast_unsigned();
        Ok(self.position)
    }
}

impl Drop for VfsFile {
    fn drop(&mut self) {
        if let Some(close) = self.vfs.close {
            // SAFETY: the handle is open, and is not used again.
            unsafe { close(self.handle.as_ptr()) };
        }
    }
}
