//! Files. A game reads those of its folder, and what it writes lives in save RAM. All folders are one.

use std::borrow::Cow;

use super::flow::Flow;
use super::interpreter::{Interpreter, signed};
use crate::sci::game::bytes;
use crate::sci::keep::disk::Disk;
use crate::sci::keep::slots;
use crate::sci::state::live::{FileName, OpenFile};
use crate::sci::vm::heap::Address;

const FAILED: u16 = 0xFFFF;
/// DOS has those before it for itself.
const FIRST_HANDLE: u16 = 6;
/// The ways to open a file.
const APPEND: u16 = 0;
const READ: u16 = 1;
/// A game's name comes before both, and a save's number after the second.
pub const CATALOGUE_ENDING: &str = "SG.DIR";
pub const SAVE_ENDING: &str = "SG.";
const COST: usize = 500;

fn is_catalogue(name: &[u8]) -> bool {
    name.ends_with(CATALOGUE_ENDING.as_bytes())
}

fn number_of_save(name: &[u8]) -> Option<u16> {
    let (_, digits) = str::from_utf8(name).ok()?.rsplit_once(SAVE_ENDING)?;
    digits.parse().ok()
}

/// With `*` and `?`, as DOS has them.
fn is_match(pattern: &[u8], name: &[u8]) -> bool {
    let parts = |name: &[u8]| {
        let dot = name.iter().position(|&character| character == b'.').unwrap_or(name.len());
        [name[..dot].to_vec(), bytes::tail(name, dot + 1).to_vec()]
    };
    parts(pattern).into_iter().zip(parts(name)).all(|(pattern, name)| {
        let length =
            pattern.iter().position(|&character| character == b'*').unwrap_or(pattern.len().max(name.len()));
        (0..length).all(|place| [b'?', bytes::byte(&name, place)].contains(&bytes::byte(&pattern, place)))
    })
}

impl Interpreter<'_> {
    fn disk(&mut self) -> &mut Disk {
        self.charge(COST);
        let (_, now) = self.disks.get_or_insert_with(|| {
            let kept = Disk::read(self.slots);
            (kept.clone(), kept)
        });
        now
    }

    /// At the end of a frame, so that a state holds all that has been written.
    pub(super) fn keep_files(&mut self) {
        if let Some((kept, now)) = self.disks.take()
            && kept != now
            && now.keep(self.slots).is_err()
        {
            self.warn("Save RAM is full, so a file that the game wrote is lost. Delete a saved game.");
        }
    }

    fn file_name(&self, address: Address) -> FileName {
        let path = self.heap().string(address);
        let mut name = FileName::new();
        let last_part = path.rsplit(|character| b"\\/:".contains(character)).next().unwrap_or_default();
        name.extend(last_part.to_ascii_uppercase());
        name
    }

    fn contents(&mut self, name: &[u8]) -> Option<Cow<'_, [u8]>> {
        let in_folder = str::from_utf8(name).ok().and_then(|name| self.game.data_files.get(name));
        let has_saves = is_catalogue(name) && !slots::listed(self.slots).is_empty();
        let catalogue = has_saves.then(|| slots::catalogue_file(self.slots).into());
        self.disk().files.get(name).or(in_folder).map(Cow::from).or(catalogue)
    }

    fn file_of(&mut self, handle: u16) -> Option<&mut OpenFile> {
        let place = usize::from(handle.wrapping_sub(FIRST_HANDLE));
        self.live.files.all.get_mut(place).filter(|file| !file.name.is_empty())
    }

    pub(super) fn open_file(&mut self, path: Address, mode: u16) -> u16 {
        let name = self.file_name(path);
        let old = self.contents(&name).map(Cow::into_owned);
        let is_written = mode != READ && (mode != APPEND || !is_catalogue(&name));
        let kept = if mode == APPEND { old.clone().unwrap_or_default() } else { Vec::new() };
        let is_open =
            !name.is_empty() && if is_written { self.disk().create(&name, &kept) } else { old.is_some() };
        if !is_open {
            return FAILED;
        }
        // Scripts forget to close files, so the last place is taken again.
        let files = &mut self.live.files.all;
        let place = files.iter().position(|file| file.name.is_empty()).unwrap_or(files.len() - 1);
        let position = if is_written { kept.len() as u16 } else { 0 };
        files[place] = OpenFile { name, position: position.into(), is_written };
        FIRST_HANDLE + place as u16
    }

    /// A script deletes a save by writing the catalogue without it.
    pub(super) fn close_file(&mut self, handle: u16) -> bool {
        let Some(file) = self.file_of(handle) else { return false };
        let name = std::mem::replace(&mut file.name, FileName::new());
        if file.is_written
            && is_catalogue(&name)
            && let Some(written) = self.disk().files.remove(&name[..])
            && let Some(numbers) = slots::numbers_in_catalogue(&written)
        {
            self.delete_saves(|number| !numbers.contains(&number));
        }
        true
    }

    fn delete_saves(&mut self, is_doomed: impl Fn(u16) -> bool) {
        let listed = slots::listed(self.slots).into_iter().filter(|(label, _)| is_doomed(label.number.get()));
        for slot in listed.map(|(_, kept)| kept.name).collect::<Vec<_>>() {
            self.slots.delete(slot);
        }
    }

    /// The result is how many bytes there was room for.
    pub(super) fn write_file(&mut self, handle: u16, bytes: &[u8]) -> u16 {
        let Some(&mut file) = self.file_of(handle).filter(|file| file.is_written) else { return 0 };
        let count = self.disk().write(&file.name, file.position.into(), bytes) as u16;
        self.move_in_file(handle, count);
        count
    }

    fn move_in_file(&mut self, handle: u16, count: u16) {
        if let Some(file) = self.file_of(handle) {
            file.position.set(file.position.get().saturating_add(count));
        }
    }

    /// Without moving on.
    fn unread(&mut self, handle: u16, most: usize) -> Vec<u8> {
        let Some(&mut file) = self.file_of(handle) else { return Vec::new() };
        let unread =
            bytes::part(&self.contents(&file.name).unwrap_or_default(), file.position.into(), most).to_vec();
        self.charge(unread.len() / 4);
        unread
    }

    /// The result is the buffer, or 0 at the end of the file.
    pub(super) fn read_line(&mut self, buffer: Address, size: u16, handle: u16) -> Address {
        let unread = self.unread(handle, usize::from(size).saturating_sub(1));
        let taken = unread.split_inclusive(|&character| character == b'\n').next().unwrap_or_default();
        let line = taken.strip_suffix(b"\n").unwrap_or(taken);
        self.heap_mut().set_string(buffer, line.strip_suffix(b"\r").unwrap_or(line));
        self.move_in_file(handle, taken.len() as u16);
        if taken.is_empty() { 0 } else { buffer }
    }

    pub(super) fn file_io(&mut self) -> Flow {
        const OPEN: u16 = 0;
        const CLOSE: u16 = 1;
        const READ_BYTES: u16 = 2;
        const WRITE_BYTES: u16 = 3;
        const DELETE: u16 = 4;
        const READ_LINE: u16 = 5;
        const WRITE_STRING: u16 = 6;
        const SEEK: u16 = 7;
        const FIND_FIRST: u16 = 8;
        const FIND_NEXT: u16 = 9;
        const EXISTS: u16 = 10;
        const RENAME: u16 = 11;
        let [action, first, second, third] = self.arguments();
        match action {
            OPEN => self.open_file(first, self.optional(2).unwrap_or(READ)).into(),
            CLOSE => self.close_file(first).into(),
            READ_BYTES => {
                let bytes = self.unread(first, third.into());
                self.heap_mut().write(second, &bytes);
                self.move_in_file(first, bytes.len() as u16);
                Flow::Gives(bytes.len() as u16)
            }
            WRITE_BYTES => {
                let bytes = self.heap().read(second, third.into()).to_vec();
                self.write_file(first, &bytes).into()
            }
            DELETE => self.delete_file(&self.file_name(first)).into(),
            READ_LINE => self.read_line(first, second, third).into(),
            WRITE_STRING => self.write_file(first, &self.string(second)).into(),
            SEEK => self.seek(first, signed(second), third).into(),
            FIND_FIRST => {
                self.live.files.pattern = self.file_name(first);
                self.live.files.found.clear();
                self.find_file(second).into()
            }
            FIND_NEXT => self.find_file(first).into(),
            EXISTS => self.contents(&self.file_name(first)).is_some().into(),
            RENAME => {
                let [old, new] = [first, second].map(|path| self.file_name(path));
                let disk = self.disk();
                let contents = disk.files.remove(&old[..]);
                contents.is_none_or(|contents| !disk.create(&new, &contents)).into()
            }
            _ => Flow::Done,
        }
    }

    fn delete_file(&mut self, name: &[u8]) -> bool {
        if let Some(doomed) = number_of_save(name) {
            self.delete_saves(|number| number == doomed);
            return true;
        }
        self.disk().files.remove(name).is_some()
    }

    fn seek(&mut self, handle: u16, offset: i32, whence: u16) -> u16 {
        let Some(&mut file) = self.file_of(handle) else { return FAILED };
        let from = match whence {
            0 => 0,
            1 => file.position.get(),
            _ => self.contents(&file.name).map_or(0, |contents| contents.len() as u16),
        };
        let position = from.wrapping_add(offset as u16);
        if let Some(file) = self.file_of(handle) {
            file.position.set(position);
        }
        position
    }

    /// In the order of their names.
    fn find_file(&mut self, buffer: Address) -> bool {
        let files = self.live.files;
        let in_folder = self.game.data_files.keys().map(|name| name.as_bytes().to_vec());
        let names =
            self.disk().files.keys().cloned().chain(in_folder).map(|name| bytes::part(&name, 0, 24).to_vec());
        let found = names.filter(|name| name[..] > files.found[..] && is_match(&files.pattern, name)).min();
        let Some(name) = found else { return false };
        self.heap_mut().set_string(buffer, &name);
        self.live.files.found.assign(name);
        true
    }
}
