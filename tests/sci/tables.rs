//! The readers, the parser and the arithmetic, against what Sierra's interpreters gave.

use std::collections::BTreeMap;

use agi_libretro::sci::inspect::{Bitmap, calculate};
use agi_libretro::sci::{Game, Version};

use crate::corpus::{folder, game, table};
use crate::trace::hex;

/// Checks each row after the header, and shows the first few that fail.
fn check_rows(name: &str, mut check: impl FnMut(&[&str]) -> Result<(), String>) {
    let Some(text) = table(name) else { return };
    let rows = text.lines().skip(1);
    let failures: Vec<_> = rows
        .clone()
        .filter_map(|row| Some(format!("{row}: {}", check(&row.split('\t').collect::<Vec<_>>()).err()?)))
        .collect();
    assert!(rows.count() > 100);
    assert!(
        failures.is_empty(),
        "{} rows differ:\n{}",
        failures.len(),
        failures[..failures.len().min(25)].join("\n")
    );
}

/// For a table whose rows start with a game.
fn check_games(name: &str, mut check: impl FnMut(&Game, &[&str]) -> Result<(), String>) {
    let mut games = BTreeMap::new();
    check_rows(name, |row| {
        check(games.entry(row[0].to_owned()).or_insert_with(|| game(row[0]).unwrap()), &row[1..])
    });
}

fn expect(found: String, wanted: &[&str]) -> Result<(), String> {
    if found == wanted.join(" ") { Ok(()) } else { Err(found) }
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(bytes))
}

#[test]
fn every_resource_unpacks_to_the_same_bytes() {
    check_games("resources.tsv", |game, row| {
        let mut all = game.all_resources();
        let found =
            all.find(|it| it.kind.name() == row[0] && it.number.to_string() == row[1]).ok_or("missing")?;
        let bytes = found.bytes.ok_or("damaged")?;
        expect(format!("{} {} {}", found.method.unwrap(), bytes.len(), checksum(bytes)), &row[2..])
    });
}

#[test]
fn lzw_and_huffman_give_what_is_stored_plainly() {
    let Some(folder) = folder() else { return };
    let packed = Game::open(&folder.join("reference/newyear-packed.zip")).unwrap();
    let plain = game("newyear").unwrap();
    assert!([1, 2].iter().all(|&method| packed.all_resources().any(|it| it.method == Some(method))));
    assert!(packed.all_resources().map(|it| it.bytes).eq(plain.all_resources().map(|it| it.bytes)));
    assert_eq!(packed.facts().hash, plain.facts().hash);
}

#[test]
fn every_picture_has_the_same_three_planes() {
    check_games("pictures.tsv", |game, row| {
        let planes = game.draw_picture(row[0].parse().unwrap());
        expect(
            [planes.visual, planes.priority, planes.control].map(|plane| checksum(&plane.pixels)).join(" "),
            &row[1..],
        )
    });
}

/// Cut to the size of a picture.
fn over(cel: &Bitmap, background: u8) -> Vec<u8> {
    let pixels = cel.pixels.chunks(cel.width.max(1)).take(190).flat_map(|row| row.iter().take(320));
    pixels.map(|&colour| if Some(colour) == cel.clear { background } else { colour }).collect()
}

#[test]
fn every_cel_has_the_same_pixels() {
    check_games("cels.tsv", |game, row| {
        let [view, loop_number] = [0, 1].map(|place| row[place].parse().unwrap());
        let count = game.cel_counts(view)[usize::from(loop_number)];
        let cels: Vec<_> = (0..count as u16).map(|cel| game.draw_cel(view, loop_number, cel)).collect();
        let drawn: Vec<_> = cels.iter().flat_map(|cel| [over(cel, 0), over(cel, 15)].concat()).collect();
        let Bitmap { width, pixels, .. } = &cels[0];
        expect(format!("{count} {width} {} {}", pixels.len() / width, checksum(&drawn)), &row[2..])
    });
}

#[test]
fn the_kernel_calls_have_the_same_numbers() {
    check_rows("kernel.tsv", |row| {
        let numbers = [(Version::Sci0, row[1]), (Version::Sci11, row[3])]
            .into_iter()
            .filter(|&(_, number)| number != "-");
        let mut names = numbers.map(|(version, number)| version.kernel_name(hex(&number[2..])[0]).unwrap());
        names.find(|name| !name.eq_ignore_ascii_case(row[0])).map_or(Ok(()), Err)
    });
}

#[test]
fn the_arithmetic_rounds_alike() {
    let mut seeds = [1, 1];
    check_rows("arithmetic.tsv.xz", |row| {
        let version = if row[0] == "0.000.685" { Version::Sci0 } else { Version::Sci11 };
        let arguments: Vec<_> = row[2].split(' ').map(|number| number.parse().unwrap()).collect();
        expect(
            calculate(version, row[1], &arguments, &mut seeds[version as usize]).unwrap().to_string(),
            &row[3..],
        )
    });
}

#[test]
fn the_parser_takes_and_matches_the_same_sentences() {
    check_games("parser.tsv.xz", |game, row| match game.understand(row[0]) {
        None => expect("0".into(), &row[1..2]),
        Some(_) if row[1] == "0" => Err("taken".into()),
        Some(sentence) => {
            let claims = sentence.said(&hex(row[2]));
            expect(format!("{} {}", u8::from(claims.is_some()), u8::from(claims == Some(true))), &row[3..])
        }
    });
}
