//! The files beside these tests.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const BEST_COMPRESSION: u8 = 10;

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(name)
}

pub fn read(name: &str) -> Vec<u8> {
    std::fs::read(path(name)).unwrap_or_else(|error| panic!("tests/formats/{name}: {error}"))
}

fn sample_name(version: u8, name: &str) -> String {
    format!("v{version}/{name}.zlib")
}

pub fn read_sample(version: u8, name: &str) -> Vec<u8> {
    miniz_oxide::inflate::decompress_to_vec_zlib(&read(&sample_name(version, name))).unwrap()
}

/// A file that is there stays as it is.
pub fn write_if_missing(name: &str, bytes: &[u8]) {
    let path = path(name);
    if !path.exists() {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
}

/// The version in the header of a state or of save RAM.
pub fn version_of(bytes: &[u8]) -> u8 {
    bytes[4]
}

pub fn write_sample_if_missing(name: &str, bytes: &[u8]) {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, BEST_COMPRESSION);
    write_if_missing(&sample_name(version_of(bytes), name), &packed);
}

/// The rows of a table, by their first columns. A line that starts with `#` is a comment.
pub fn table(name: &str) -> BTreeMap<String, Vec<String>> {
    let text = String::from_utf8(read(name)).unwrap();
    let row = |line: &str| {
        let mut columns = line.split('\t').map(String::from);
        let key = columns.next().unwrap();
        (key, columns.collect())
    };
    text.lines().filter(|line| !line.starts_with('#')).map(row).collect()
}
