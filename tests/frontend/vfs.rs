//! A virtual file system like Android's: it knows only paths that start with `saf://tree`, which no disk has.
//! Like RetroArch's, it lists `.` and `..`, answers a seek with 0, and takes a pipe for an empty file.

use std::cell::{Cell, RefCell};
use std::ffi::{CString, c_char, c_int, c_uint, c_void};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::ptr::null_mut;

use libretro_rs::sys::*;

use super::host::text;

pub const TREE: &str = "saf://tree";
/// A read gives no more than this, as one from a slow provider may.
const LONGEST_READ: usize = 1000;

thread_local! {
    static ROOT: RefCell<PathBuf> = RefCell::default();
    /// Files and folders that have been opened and not closed.
    pub static OPEN_HANDLES: Cell<isize> = const { Cell::new(0) };
    /// Every read fails, as when a card has been pulled out.
    pub static READS_FAIL: Cell<bool> = const { Cell::new(false) };
}

pub static INTERFACE: retro_vfs_interface = retro_vfs_interface {
    get_path: None,
    open: Some(open),
    close: Some(close),
    size: Some(size),
    tell: None,
    seek: Some(seek),
    read: Some(read),
    write: None,
    flush: None,
    remove: None,
    rename: None,
    truncate: None,
    stat: Some(stat),
    mkdir: None,
    opendir: Some(open_folder),
    readdir: Some(next_name),
    dirent_get_name: Some(name),
    dirent_is_dir: None,
    closedir: Some(close_folder),
};

struct Listing {
    names: std::vec::IntoIter<CString>,
    current: Option<CString>,
}

/// Makes the tree a folder of the disk, for this thread.
pub fn mount(folder: &Path) {
    ROOT.set(folder.into());
}

fn on_disk(path: *const c_char) -> Option<PathBuf> {
    let path = text(path);
    let relative = path.strip_prefix(TREE)?.trim_start_matches('/');
    Some(ROOT.with_borrow(|root| root.join(relative)))
}

fn into_handle<T, Handle>(opened: Option<T>) -> *mut Handle {
    let Some(opened) = opened else { return null_mut() };
    OPEN_HANDLES.set(OPEN_HANDLES.get() + 1);
    Box::into_raw(Box::new(opened)).cast()
}

/// # Safety
/// The handle must be from [`into_handle`] for this type, and not be used again.
unsafe fn release<T, Handle>(handle: *mut Handle) -> c_int {
    OPEN_HANDLES.set(OPEN_HANDLES.get() - 1);
    // SAFETY: the caller has promised that it is such a box.
    drop(unsafe { Box::from_raw(handle.cast::<T>()) });
    0
}

fn with_file<T>(handle: *mut retro_vfs_file_handle, body: impl FnOnce(&mut File) -> T) -> T {
    // SAFETY: the core passes only handles that `open` gave it and that it has not closed.
    body(unsafe { &mut *handle.cast() })
}

fn with_listing<T>(handle: *mut retro_vfs_dir_handle, body: impl FnOnce(&mut Listing) -> T) -> T {
    // SAFETY: likewise, from `open_folder`.
    body(unsafe { &mut *handle.cast() })
}

extern "C" fn stat(path: *const c_char, size: *mut i32) -> c_int {
    let Some(metadata) = on_disk(path).and_then(|path| path.metadata().ok()) else { return 0 };
    // SAFETY: the core always gives room for the size.
    unsafe { size.write(metadata.len() as i32) };
    let folder = if metadata.is_dir() { RETRO_VFS_STAT_IS_DIRECTORY } else { 0 };
    (RETRO_VFS_STAT_IS_VALID | folder) as c_int
}

extern "C" fn open(path: *const c_char, mode: c_uint, _hints: c_uint) -> *mut retro_vfs_file_handle {
    assert_eq!(mode, RETRO_VFS_FILE_ACCESS_READ);
    let path = on_disk(path).filter(|path| !path.is_dir());
    into_handle(path.and_then(|path| File::open(path).ok()))
}

extern "C" fn close(handle: *mut retro_vfs_file_handle) -> c_int {
    // SAFETY: the core closes a file once.
    unsafe { release::<File, _>(handle) }
}

extern "C" fn size(handle: *mut retro_vfs_file_handle) -> i64 {
    with_file(handle, |file| file.metadata().unwrap().len() as i64)
}

extern "C" fn seek(handle: *mut retro_vfs_file_handle, offset: i64, origin: c_int) -> i64 {
    assert_eq!(origin, RETRO_VFS_SEEK_POSITION_START as c_int);
    with_file(handle, |file| file.seek(SeekFrom::Start(offset as u64)).map_or(-1, |_| 0))
}

extern "C" fn read(handle: *mut retro_vfs_file_handle, out: *mut c_void, room: u64) -> i64 {
    if READS_FAIL.get() {
        return -1;
    }
    // SAFETY: the core lends `room` bytes.
    let out = unsafe { std::slice::from_raw_parts_mut(out.cast(), LONGEST_READ.min(room as usize)) };
    with_file(handle, |file| file.read(out).unwrap() as i64)
}

extern "C" fn open_folder(path: *const c_char, _include_hidden: bool) -> *mut retro_vfs_dir_handle {
    let listing = on_disk(path).and_then(|path| path.read_dir().ok()).map(|children| {
        let mut names = vec![c".".into(), c"..".into()];
        names.extend(children.map(|child| super::c_path(child.unwrap().file_name().as_ref())));
        Listing { names: names.into_iter(), current: None }
    });
    into_handle(listing)
}

extern "C" fn next_name(handle: *mut retro_vfs_dir_handle) -> bool {
    with_listing(handle, |listing| {
        listing.current = listing.names.next();
        listing.current.is_some()
    })
}

extern "C" fn name(handle: *mut retro_vfs_dir_handle) -> *const c_char {
    with_listing(handle, |listing| listing.current.as_ref().unwrap().as_ptr())
}

extern "C" fn close_folder(handle: *mut retro_vfs_dir_handle) -> c_int {
    // SAFETY: the core closes a folder once.
    unsafe { release::<Listing, _>(handle) }
}
