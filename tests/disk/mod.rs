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
        files.iter().for_each(|(file, bytes)| _ = self.file(name.as_ref().join(file), bytes));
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

/// Writes zips, sound or not.
#[derive(Default)]
pub struct Zip {
    pub method: u16,
    pub flags: u16,
    body: Vec<u8>,
    directory: Vec<u8>,
    count: usize,
    /// The last member's header after its signature, up to its name's length, and its offset.
    last: (Vec<u8>, u32),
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
        let start = [20, self.flags, self.method, 0, 0x21].map(u16::to_le_bytes).concat();
        let sizes =
            [crc32fast::hash(bytes), stored.len() as u32, bytes.len() as u32].map(u32::to_le_bytes).concat();
        self.last = ([&start[..], &sizes].concat(), self.body.len() as u32);
        let late = self.flags & DATA_DESCRIPTOR != 0;
        let lengths = [name.len() as u16, 0].map(u16::to_le_bytes).concat();
        self.body.extend(
            [&b"PK\x03\x04"[..], &start, if late { &[0; 12] } else { &sizes }, &lengths, name, &stored]
                .concat(),
        );
        if late {
            self.body.extend([b"PK\x07\x08", &sizes[..]].concat());
        }
        self.alias(name)
    }

    /// Lists the last member's bytes under a name.
    pub fn alias(mut self, name: impl AsRef<[u8]>) -> Self {
        let (name, (header, offset)) = (name.as_ref(), &self.last);
        let length = (name.len() as u16).to_le_bytes();
        self.directory.extend(
            [b"PK\x01\x02\x14\0", &header[..], &length, &[0; 12], &offset.to_le_bytes(), name].concat(),
        );
        self.count += 1;
        self
    }

    pub fn add_all(self, files: &Files) -> Self {
        files.iter().fold(self, |zip, (name, bytes)| zip.add(name, bytes))
    }

    pub fn finish(self) -> Vec<u8> {
        let counts = (self.count as u16).to_le_bytes().repeat(2);
        let place = [self.directory.len() as u32, self.body.len() as u32].map(u32::to_le_bytes).concat();
        [&self.body[..], &self.directory, b"PK\x05\x06\0\0\0\0", &counts, &place, &[0, 0]].concat()
    }
}

pub fn zip(files: &Files) -> Vec<u8> {
    Zip::new(DEFLATED, 0).add_all(files).finish()
}

#[cfg(feature = "cli")]
pub mod command;
