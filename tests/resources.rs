//! The decoders against the reference tables of real games' resources.

mod common;

use agi_libretro::inspect::{self, Image, Kind, Picture};
use common::{corpus, corpus_game, settings};

/// The rows of a reference table, by game.
fn table(name: &str) -> Option<Vec<Vec<Vec<String>>>> {
    let text = std::fs::read_to_string(corpus()?.join("reference").join(name)).unwrap();
    let rows: Vec<Vec<_>> = text.lines().map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty());
    Some(rows.chunk_by(|a, b| a[0] == b[0]).map(Vec::from).collect())
}

fn crc(bytes: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(bytes))
}

#[test]
fn pictures_have_the_planes_that_sierras_interpreter_draws() {
    let Some(games) = table("pictures.tsv") else { return };
    let settings = settings(&[("agi_profile", "2.917"), ("agi_256_pictures", "off")]);
    let plane = |image: Image| crc(&image.cells.into_iter().flatten().collect::<Vec<_>>());
    let mut wrong = Vec::new();
    for rows in &games {
        let game = corpus_game(&rows[0][0]).unwrap();
        for row in rows {
            let picture = Picture::of(&game, row[1].parse().unwrap(), &settings);
            let planes = picture.map(|picture| [plane(picture.visual), plane(picture.priority.unwrap())]);
            if planes.is_none_or(|planes| planes != row[2..]) {
                wrong.push(format!("{} {}", row[0], row[1]));
            }
        }
    }
    assert!(wrong.is_empty(), "{} pictures differ: {wrong:?}", wrong.len());
}

#[test]
fn every_version_3_resource_expands_to_the_reference_bytes() {
    let Some(games) = table("v3-payloads.tsv") else { return };
    for rows in &games {
        let game = corpus_game(&rows[0][0]).unwrap();
        let found = Kind::ALL.into_iter().flat_map(|kind| {
            inspect::resources(&game, kind).map(move |(number, bytes)| {
                format!("{} {number} {} {}", kind.name(), bytes.len(), crc(bytes))
            })
        });
        let found: std::collections::BTreeSet<_> = found.collect();
        let expected = rows.iter().map(|row| row[1..].join(" ")).collect();
        let different: Vec<_> = found.symmetric_difference(&expected).collect();
        assert!(different.is_empty(), "{}: {different:?}", rows[0][0]);
    }
}
