//! Games as files on a disk: folders, zips of every kind, and the `agi` command run on them.
#![allow(dead_code)]

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use agi_libretro::author::GameBuilder;

pub type Files = BTreeMap<String, Vec<u8>>;

/// Two rooms that use every kind of resource, words and items.
pub fn sample() -> GameBuilder {
    let room = "load.pic(room); draw.pic(room); discard.pic(room); show.pic();";
    GameBuilder::new()
        .words("0: the; get, take; key; look; leave; save; restore")
        .items("?; Key = 1; Rope = carried")
        .picture(1, "color 1/9 speckled; rect 0,0 159,99; color 2; priority 9; rect 0,100 159,167")
        .picture(2, "color 4; rect 0,0 159,167")
        .view(0, "description \"You.\"\nloop\ne4. .e4\n11. .11\nmirror 0")
        .sound(1, "unit 6; a4:1 c5")
        .logic(
            0,
            r#"if (room == 0) { set.game.id("TEST"); max_score = 5; accept.input(); new.room(1); }
               if (said("save")) { save.game(); }
               if (said("restore")) { restore.game(); }
               call.v(room);"#,
        )
        .logic(
            1,
            format!(
                r#"if (new_room) {{
                       {room} load.view(0); load.sound(1);
                       animate.obj(ego); set.view(ego, 0); position(ego, 40, 150); draw(ego);
                   }}
                   if (said("get", "key")) {{
                       get("Key"); score = 5; sound(1, f40); print("Taken."); close.window();
                   }}
                   if (said("leave")) {{ new.room(2); }}"#
            ),
        )
        .logic(2, format!(r#"if (new_room) {{ {room} display(2, 2, "Outside"); }}"#))
}

pub fn files(builder: GameBuilder) -> Files {
    builder.build().unwrap_or_else(|error| panic!("{error}"))
}

pub fn renamed(files: &Files, name: impl Fn(&str) -> String) -> Files {
    files.iter().map(|(old, bytes)| (name(old), bytes.clone())).collect()
}

/// A folder that is removed when the test ends.
pub struct Disk(tempfile::TempDir);

impl Disk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn file(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn folder(&self, name: impl AsRef<Path>, files: &Files) -> PathBuf {
        for (file, bytes) in files {
            self.file(name.as_ref().join(file), bytes);
        }
        self.path(name)
    }

    pub fn read(&self, name: impl AsRef<Path>) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The names in a folder, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let names = fs::read_dir(self.path(folder)).unwrap().map(|child| child.unwrap().file_name());
        let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
        names.sort();
        names
    }
}

pub const STORED: u16 = 0;
pub const DEFLATED: u16 = 8;
pub const ENCRYPTED: u16 = 1;
pub const DATA_DESCRIPTOR: u16 = 8;

/// The version of the format that a reader needs, and that the writer knew: 2.0.
const ZIP_VERSION: u16 = 20;
const MIDNIGHT: u16 = 0;
const FIRST_OF_JANUARY_1980: u16 = 0x21;

/// What the directory says of a member.
#[derive(Default)]
struct Member {
    /// Its header after the signature, up to its name's length.
    header: Vec<u8>,
    offset: u32,
}

/// Writes zips, sound or not.
#[derive(Default)]
pub struct Zip {
    pub method: u16,
    pub flags: u16,
    body: Vec<u8>,
    directory: Vec<u8>,
    count: usize,
    last: Member,
}

impl Zip {
    pub fn new(method: u16, flags: u16) -> Self {
        Self { method, flags, ..Self::default() }
    }

    pub fn add(mut self, name: impl AsRef<[u8]>, bytes: &[u8]) -> Self {
        let name = name.as_ref();
        let stored = if self.method == DEFLATED {
            miniz_oxide::deflate::compress_to_vec(bytes, 1)
        } else {
            bytes.into()
        };
        let start = [ZIP_VERSION, self.flags, self.method, MIDNIGHT, FIRST_OF_JANUARY_1980];
        let start = start.map(u16::to_le_bytes).concat();
        let checksum_and_sizes = [crc32fast::hash(bytes), stored.len() as u32, bytes.len() as u32];
        let checksum_and_sizes = checksum_and_sizes.map(u32::to_le_bytes).concat();
        let header = [&start[..], &checksum_and_sizes].concat();
        self.last = Member { header, offset: self.body.len() as u32 };

        let has_descriptor = self.flags & DATA_DESCRIPTOR != 0;
        self.body.extend(b"PK\x03\x04");
        self.body.extend(start);
        if has_descriptor {
            self.body.extend(vec![0; checksum_and_sizes.len()]);
        } else {
            self.body.extend(&checksum_and_sizes);
        }
        self.body.extend((name.len() as u16).to_le_bytes());
        // No extra field.
        self.body.extend([0; 2]);
        self.body.extend(name);
        self.body.extend(stored);
        if has_descriptor {
            self.body.extend(b"PK\x07\x08");
            self.body.extend(checksum_and_sizes);
        }
        self.alias(name)
    }

    /// Lists the last member's bytes under a name.
    pub fn alias(mut self, name: impl AsRef<[u8]>) -> Self {
        let name = name.as_ref();
        self.directory.extend(b"PK\x01\x02");
        self.directory.extend(ZIP_VERSION.to_le_bytes());
        self.directory.extend(&self.last.header);
        self.directory.extend((name.len() as u16).to_le_bytes());
        // No extra field, comment, disk number or attributes.
        self.directory.extend([0; 12]);
        self.directory.extend(self.last.offset.to_le_bytes());
        self.directory.extend(name);
        self.count += 1;
        self
    }

    pub fn add_all(mut self, files: &Files) -> Self {
        for (name, bytes) in files {
            self = self.add(name, bytes);
        }
        self
    }

    pub fn finish(self) -> Vec<u8> {
        let mut zip = self.body;
        let directory_offset = zip.len() as u32;
        zip.extend(&self.directory);
        zip.extend(b"PK\x05\x06");
        // The number of this disk, and of the directory's.
        zip.extend([0; 4]);
        // The members on this disk, and in all.
        zip.extend((self.count as u16).to_le_bytes().repeat(2));
        zip.extend((self.directory.len() as u32).to_le_bytes());
        zip.extend(directory_offset.to_le_bytes());
        // No comment.
        zip.extend([0; 2]);
        zip
    }
}

pub fn zip(files: &Files) -> Vec<u8> {
    Zip::new(DEFLATED, 0).add_all(files).finish()
}

/// In a solid one, the files are packed as one block.
pub fn seven_zip(files: &Files, is_solid: bool) -> Vec<u8> {
    let fastest = zesven::WriteOptions::new().level_clamped(1);
    let options = if is_solid { fastest.solid() } else { fastest };
    let mut writer = zesven::Writer::create(std::io::Cursor::new(Vec::new())).unwrap().options(options);
    for (name, bytes) in files {
        writer.add_bytes(zesven::ArchivePath::new(name).unwrap(), bytes).unwrap();
    }
    let (_, archive) = writer.finish_into_inner().unwrap();
    archive.into_inner()
}

#[cfg(feature = "cli")]
pub mod command;
