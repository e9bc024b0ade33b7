//! The resources that every test game has: a font, a view, pictures, words, a tune and its instrument.

use std::collections::BTreeMap;

use super::{FONT, Generation, PALETTE, PATCH, PICTURE, SOUND, VIEW, VOCABULARY, words};

const VERB: u32 = 0x800;
const NOUN: u32 = 0x100;
const ARTICLE: u32 = 0x20;
/// In alphabetical order, each with its class and its group.
const WORDS: [(&str, u32, u32); 9] = [
    ("cellar", NOUN, 1),
    ("enter", VERB, 2),
    ("get", VERB, 3),
    ("lamp", NOUN, 4),
    ("lantern", NOUN, 4),
    ("look", VERB, 5),
    ("rug", NOUN, 6),
    ("take", VERB, 3),
    ("the", ARTICLE, 7),
];
pub const GLYPH_WIDTH: u16 = 6;
/// View 0 is a block of this colour, width and height.
pub const BLOCK: [u8; 3] = [4, 8, 12];
/// The tune is this note, which is A above middle C, for so many ticks. Then comes a cue, and as long a rest.
const NOTE: u8 = 69;
pub const NOTE_TICKS: u8 = 60;
pub const CUE: u8 = 5;

pub fn spec(text: &str) -> Vec<u8> {
    const SIGNS: &str = ",&/()[]#<>";
    let mut bytes = Vec::new();
    for piece in text.split_inclusive(|sign| SIGNS.contains(sign)) {
        let word = piece.trim_end_matches(|sign| SIGNS.contains(sign));
        let group = WORDS.iter().find(|(known, ..)| *known == word).map(|&(.., group)| group as u16);
        bytes.extend(group.into_iter().flat_map(u16::to_be_bytes));
        bytes.extend(piece[word.len()..].chars().map(|sign| 0xF0 + SIGNS.find(sign).unwrap() as u8));
    }
    [bytes, vec![0xFF]].concat()
}

fn vocabulary() -> Vec<u8> {
    let mut starts = [0; 26];
    let mut entries = Vec::new();
    let mut before = "";
    for (word, class, group) in WORDS {
        let copied = word.bytes().zip(before.bytes()).take_while(|(one, other)| one == other).count();
        if copied == 0 {
            starts[usize::from(word.as_bytes()[0] - b'a')] = 52 + entries.len() as u16;
        }
        entries.extend([&[copied as u8], &word.as_bytes()[copied..]].concat());
        *entries.last_mut().unwrap() |= 0x80;
        entries.extend(&(class << 12 | group).to_be_bytes()[1..]);
        before = word;
    }
    [words(&starts), entries].concat()
}

/// A sentence is a verb, and perhaps a noun, which may have an article.
fn grammar() -> Vec<u8> {
    const HEAD: u16 = 0x141;
    const OBJECT: u16 = 0x142;
    const DROPPED: u16 = 0x145;
    const OF_CLASS: u16 = 0x146;
    let [sentence, verb, phrase, noun, article] = [1, 2, 3, 4, 5];
    let rules: [&[u16]; 8] = [
        &[0, HEAD, sentence],
        &[sentence, HEAD, verb, OBJECT, phrase],
        &[sentence, HEAD, verb],
        &[phrase, DROPPED, article, HEAD, noun],
        &[phrase, HEAD, noun],
        &[verb, OF_CLASS, VERB as u16],
        &[noun, OF_CLASS, NOUN as u16],
        &[article, OF_CLASS, ARTICLE as u16],
    ];
    rules.iter().flat_map(|rule| [words(rule), vec![0; 20 - 2 * rule.len()]].concat()).collect()
}

/// Each row of a character shows its code.
fn font() -> Vec<u8> {
    const COUNT: u16 = 128;
    let starts: Vec<_> = (0..COUNT).map(|code| 6 + 2 * COUNT + 9 * code).collect();
    let glyph = |code: u8| [&[GLYPH_WIDTH as u8, 7][..], &[code << 3; 7]].concat();
    [words(&[0, COUNT, 8]), words(&starts), (0..COUNT as u8).flat_map(glyph).collect()].concat()
}

/// From some colour on.
pub fn palette(first: u8, colours: &[[u8; 3]]) -> Vec<u8> {
    let mut header = vec![0; 37];
    header[25] = first;
    header[29] = colours.len() as u8;
    header[32] = 1;
    [&header, colours.as_flattened()].concat()
}

fn view(generation: Generation) -> Vec<u8> {
    let [colour, width, height] = BLOCK;
    let size = words(&[width.into(), height.into()]);
    if generation == Generation::Sci0 {
        let runs = vec![width << 4 | colour; height.into()];
        return [words(&[1, 0, 0, 0, 10, 1, 0, 16]), size, vec![0, 0, 15], runs].concat();
    }
    let header = [words(&[14, 1, 0, 0, 0, 0]), vec![16, 36, 0, 0]].concat();
    let one_loop = [vec![255, 0, 1], vec![0; 9], words(&[32, 0])].concat();
    let cel = [size, words(&[0, 0, 255]), vec![0; 14], words(&[68, 0, 0, 0, 0, 0])].concat();
    [header, one_loop, cel, vec![colour; usize::from(width * height)]].concat()
}

/// It is filled with a colour, and has a wall along row 150.
fn picture(generation: Generation, colour: u8) -> Vec<u8> {
    let vectors = vec![0xF0, colour, 0xF8, 0, 9, 9, 0xF1, 0xFB, 15, 0xF6, 0, 0, 150, 0x10, 63, 150, 0xFF];
    if generation == Generation::Sci0 {
        return vectors;
    }
    let bands: Vec<_> = (0..14).map(|band| 42 + 10 * band).collect();
    [vec![0; 16], words(&[68]), vec![0; 22], words(&bands), vectors].concat()
}

fn tune(generation: Generation) -> Vec<u8> {
    let note = [0, 0xC0, 0, 0, 0x90, NOTE, 127, NOTE_TICKS, 0x80, NOTE, 0];
    let cue = [0xCF, CUE, NOTE_TICKS, 0xFC];
    if generation == Generation::Sci0 {
        return [&[0, 1, 0xFF][..], &[0; 30], &note, &[0], &cue].concat();
    }
    let tracks =
        [[&[0, 1], &note[..], &[NOTE_TICKS, 0xFC]].concat(), [&[15, 0, NOTE_TICKS], &cue[..]].concat()];
    let [first, second] = [0, 1].map(|place| tracks[place].len() as u16);
    let list =
        |hardware| [vec![hardware], words(&[0, 29, first, 0, 29 + first, second]), vec![0xFF]].concat();
    [list(0x00), list(0x12), vec![0xFF], tracks.concat()].concat()
}

/// A sine that holds.
fn instrument() -> Vec<u8> {
    let operator = |quietness| [0, 1, 0, 15, 0, 1, 0, 15, quietness, 0, 0, 0, 1];
    [&operator(63)[..], &operator(0), &[0, 0]].concat()
}

pub fn usual(generation: Generation) -> BTreeMap<(u8, u16), Vec<u8>> {
    let mut resources = BTreeMap::from([
        ((FONT, 0), font()),
        ((VIEW, 0), view(generation)),
        ((PICTURE, 1), picture(generation, 2)),
        ((PICTURE, 2), picture(generation, 1)),
        ((SOUND, 1), tune(generation)),
        ((PATCH, 3), instrument()),
    ]);
    if generation == Generation::Sci0 {
        resources.extend([((VOCABULARY, 0), vocabulary()), ((VOCABULARY, 900), grammar())]);
    } else {
        let primaries =
            [0, 1, 2, 3, 4, 5, 6, 7].map(|colour: u8| [4, 2, 1].map(|bit| 168 * u8::from(colour & bit != 0)));
        resources.insert((PALETTE, 999), palette(0, &primaries));
    }
    resources
}
