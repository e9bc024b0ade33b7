//! Ways to feed arbitrary bytes to each reader in the core. The property tests and the fuzz
//! targets share them. Each must return, without a panic, whatever the bytes are.

#[path = "../../common/tour.rs"]
mod tour;

mod save_ram;
mod seven_zip;
mod state;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use agi_libretro::author::GameBuilder;
use agi_libretro::script::HintFollower;
use agi_libretro::{Buttons, Game, Input, KeyEvent, Machine, Origin, Settings, Version};
pub use save_ram::save_ram;
pub use state::{state, state_refusal};

type Files = BTreeMap<String, Vec<u8>>;

const F5: u16 = 286;
const F7: u16 = 288;
const TAB: u16 = 9;
const ENTER: u16 = 13;
const ESCAPE: u16 = 27;
const EDIT_SIZE: usize = 4;
const HINT_SLICES: u32 = 40;

static TOUR: LazyLock<Files> = LazyLock::new(|| tour::tour().build().unwrap());
static TOUR_V3: LazyLock<Files> = LazyLock::new(|| tour::tour().v3("T").build().unwrap());

/// The tour with one save made.
struct Played {
    save_ram: Vec<u8>,
    /// One for each thing that it was doing along the way.
    states: Vec<Vec<u8>>,
}

static PLAYED: LazyLock<Played> = LazyLock::new(|| {
    let mut machine = start(TOUR.clone(), 0).unwrap();
    let mut states = Vec::new();
    for keys in [&[0, F5, ENTER][..], &[ENTER], &[ESCAPE], &[ESCAPE, TAB], &[ESCAPE, F7]] {
        press(&mut machine, keys);
        states.push(state_of(&mut machine));
    }
    Played { save_ram: machine.save_ram().to_vec(), states }
});

fn start(files: Files, choice: u8) -> Option<Machine> {
    Some(machine(Game::from_files(files).ok()?, choice))
}

/// A machine with options picked by a byte.
fn machine(game: Game, choice: u8) -> Machine {
    let mut settings = Settings::default();
    if let Some(version) = Version::ALL.get(usize::from(choice & 15).wrapping_sub(1)) {
        settings.set("agi_profile", version.name()).unwrap();
    }
    let options = [
        ("agi_timing", "exact"),
        ("agi_sound", "pc_speaker"),
        ("agi_256_pictures", "on"),
        ("agi_mouse", "on"),
    ];
    for (bit, (key, value)) in (4..).zip(options) {
        if choice >> bit & 1 != 0 {
            settings.set(key, value).unwrap();
        }
    }
    settings.set("agi_display", ["ega", "cga", "hercules"][usize::from(choice % 3)]).unwrap();
    Machine::new(game, &settings)
}

/// Presses each key, with time for a cycle after it. Key 0 is none.
fn press(machine: &mut Machine, keys: &[u16]) {
    for &code in keys {
        let mut input = Input::default();
        input.keys.extend([KeyEvent::new(code, true), KeyEvent::new(code, false)]);
        machine.frame(&input);
        machine.frame(&Input::default());
    }
}

fn state_of(machine: &mut Machine) -> Vec<u8> {
    let mut state = vec![0; machine.state_size()];
    machine.save_state(&mut state).unwrap();
    state
}

/// A frame for each byte, with a key, a button or a click. The core must then accept its own state.
fn play(machine: &mut Machine, moves: &[u8]) {
    for &byte in moves {
        let mut input = Input::default();
        match byte {
            ..0x80 => {
                input.keys.extend([KeyEvent::new(byte.into(), true), KeyEvent::new(byte.into(), false)])
            }
            0x80..0xA0 => input.keys.push(KeyEvent::new(u16::from(byte - 0x80) + 264, true)),
            0xA0..0xE0 => {
                input.pads[usize::from(byte >> 4 & 1)].buttons = Buttons::from_bits_retain(1 << (byte & 15))
            }
            0xE0.. => {
                input.pointer.position = [i16::from(byte as i8) << 10 | 5, i16::from((byte << 5) as i8) << 8];
                input.pointer.buttons[usize::from(byte % 3)] = true;
            }
        }
        machine.frame(&input);
    }
    let state = state_of(machine);
    machine.load_state(&state, Origin::Rollback).unwrap();
    assert!(state_of(machine) == state, "a state loaded and saved again has other bytes");
}

/// Applies edits of four bytes each: a 24-bit offset, and the new value.
fn patch(target: &mut [u8], edits: &[u8]) {
    for edit in edits.chunks_exact(EDIT_SIZE) {
        let at = u32::from_le_bytes([edit[0], edit[1], edit[2], 0]) as usize;
        if let Some(at) = at.checked_rem(target.len()) {
            target[at] = edit[3];
        }
    }
}

/// A 32-bit field of a state.
fn number_at(state: &[u8], at: usize) -> usize {
    u32::from_le_bytes(*state[at..].first_chunk().unwrap()) as usize
}

/// The first byte, and the rest.
fn choose(data: &[u8]) -> (u8, &[u8]) {
    data.split_first().map_or((0, data), |(first, rest)| (*first, rest))
}

/// Some bytes for moves, and the rest.
fn moves(data: &[u8]) -> (&[u8], &[u8]) {
    data.split_at(data.len().min(12))
}

/// The tour as a stored zip and as a deflated one.
pub static ZIPS: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| [false, true].map(zip_of_tour));

fn zip_of_tour(deflated: bool) -> Vec<u8> {
    let mut zip = Vec::new();
    let mut directory = Vec::new();
    for (name, bytes) in TOUR.iter() {
        let stored = if deflated { miniz_oxide::deflate::compress_to_vec(bytes, 6) } else { bytes.clone() };
        let numbers = [crc32fast::hash(bytes), stored.len() as u32, bytes.len() as u32, name.len() as u32];
        let fields = [
            &[20, 0, 0, 0, 8 * u8::from(deflated), 0, 0, 0, 0, 0],
            numbers.map(u32::to_le_bytes).as_flattened(),
        ]
        .concat();
        directory.extend(
            [b"PK\x01\x02\x14\0", &fields[..], &[0; 10], &(zip.len() as u32).to_le_bytes(), name.as_bytes()]
                .concat(),
        );
        zip.extend([b"PK\x03\x04", &fields[..], name.as_bytes(), &stored].concat());
    }
    let counts = TOUR.len() as u32 * 0x1_0001;
    let end = [0, counts, directory.len() as u32, zip.len() as u32].map(u32::to_le_bytes);
    [&zip, &directory, &b"PK\x05\x06"[..], end.as_flattened(), &[0, 0]].concat()
}

/// The bytes as a zip, and as edits to a sound one and to a 7z.
pub fn zip(data: &[u8]) {
    let (choice, edits) = choose(data);
    let mut edited = ZIPS[usize::from(choice % 2)].clone();
    patch(&mut edited, edits);
    for game in
        [data.to_vec(), edited, seven_zip::edited(choice, edits)].map(Game::from_zip).into_iter().flatten()
    {
        play(&mut machine(game, 0), &[0; 3]);
    }
}

/// Edits to one file of a version 2 or 3 game, which may also be cut short; or a compressed record.
pub fn container(data: &[u8]) {
    let (choice, rest) = choose(data);
    let (cut, edits) = choose(rest);
    let mut files = if choice & 0x80 == 0 { TOUR.clone() } else { TOUR_V3.clone() };
    if choice >= 0xE0 {
        let lengths = [u16::from(cut) * 3, edits.len() as u16].map(u16::to_le_bytes);
        files.insert(
            "TVOL.1".into(),
            [&[0x12, 0x34, choice << 7 | 1], lengths.as_flattened(), edits].concat(),
        );
        let directory = files.get_mut("TDIR").unwrap();
        let at = usize::from(directory[usize::from(choice & 6)]) + 3;
        directory[at..at + 3].copy_from_slice(&[0x10, 0, 0]);
    } else {
        let count = files.len();
        let file = files.values_mut().nth(usize::from(choice & 0x7F) % count).unwrap();
        patch(file, edits);
        file.truncate(file.len().saturating_sub(usize::from(cut).saturating_sub(128)));
    }
    if let Some(mut machine) = start(files, 0) {
        play(&mut machine, b"\0\0take\r\0\t\0\r\0");
    }
}

/// The bytes as a picture, a view, a sound, a logic's messages, OBJECT, or either dictionary.
pub fn resource(data: &[u8]) {
    let (kind, rest) = choose(data);
    let (choice, bytes) = choose(rest);
    let user = r#"
        if (new_room) {
            load.pic(v0); draw.pic(v0); overlay.pic(v0); show.pic(); sound(0, f40); accept.input(); get(i0); get(i1);
            animate.obj(ego); set.view(ego, 0); position(ego, 150, 20); draw(ego); wander(ego);
            add.to.pic(0, 1, 1, 0, 167, 0, 1); set(leave_window); show.obj(0); call(1);
        }
        v40++; set.loop.v(ego, v40);
        if (line_entered) { display(1, 1, "%w1 %w2 %o40"); status(); }"#;
    let game = GameBuilder::new().logic(0, user).logic(1, "").picture_bytes(0, [0xFF]).view(0, "box 4 4 1");
    let printer =
        [22, 0, 12, 15, 0x65, 1, 0x67, 1, 1, 2, 0x72, 1, 3, 0x90, 1, 12, 15, 0x97, 2, 1, 1, 1, 0x8F, 1];
    let game = match kind % 7 {
        0 => game.picture_bytes(0, bytes),
        1 => game.view_bytes(0, bytes),
        2 => game.sound_bytes(0, bytes),
        3 => game.logic_bytes(1, [&printer, bytes].concat()),
        4 => game.file("OBJECT", bytes),
        5 => game.file("WORDS.TOK", bytes),
        _ => game.file("WORDS.TOK.EXTENDED", bytes),
    };
    if let Some(mut machine) = game.build().ok().and_then(|files| start(files, choice)) {
        play(&mut machine, b"\0\0a b\r\0\0\r\0\xA9\0\xA8\0");
    }
}

/// The tour, with some bytes as the code of a logic that it calls in every cycle.
fn tour_with(code: &[u8]) -> Files {
    let messages = [2, 0, 0, 6, 0, 11, 0]
        .into_iter()
        .chain(b"%m2%\0a %s1%m1\0".iter().zip(b"Avis Durgan".iter().cycle()).map(|(a, b)| a ^ b));
    let logic: Vec<_> =
        (code.len() as u16).to_le_bytes().into_iter().chain(code.iter().copied()).chain(messages).collect();
    let mut files = TOUR.clone();
    files
        .insert("VOL.1".into(), [&[0x12, 0x34, 1][..], &(logic.len() as u16).to_le_bytes(), &logic].concat());
    files.get_mut("LOGDIR").unwrap()[9..12].copy_from_slice(&[0x10, 0, 0]);
    files
}

/// The bytes as such a logic.
pub fn logic(data: &[u8]) {
    let (choice, rest) = choose(data);
    let (moves, code) = moves(rest);
    if let Some(mut machine) = start(tour_with(code), choice) {
        play(&mut machine, moves);
    }
}

/// The same, and then the first slices of a search for a hint.
pub fn hint(data: &[u8]) {
    let (choice, rest) = choose(data);
    let (moves, code) = moves(rest);
    if let Some(mut machine) = start(tour_with(code), choice) {
        play(&mut machine, moves);
        let mut slices = 0..HINT_SLICES;
        HintFollower::new(&mut machine).follow(&mut machine, &mut || slices.next().is_some());
    }
}

/// Edits to a DOS save that lies beside the game, which the player then restores.
pub fn dos_save(data: &[u8]) {
    let (choice, rest) = choose(data);
    let (moves, edits) = moves(rest);
    let state = &PLAYED.states[1];
    let envelope_offset = number_at(state, 8);
    let envelope_length = number_at(state, 12);
    let mut save = state[envelope_offset..][..envelope_length].to_vec();
    patch(&mut save, edits);
    let mut files = TOUR.clone();
    files.extend([("TOURSG.1".into(), save), ("TOURSG.2".into(), data.to_vec())]);
    let mut machine = start(files, choice).unwrap();
    press(&mut machine, &[0, F7, ENTER]);
    play(&mut machine, moves);
}
