//! What hostile bytes are given to: the loader, the readers, the machine, the kernel, saves and states. The fuzzers
//! share it.

use std::sync::LazyLock;

use agi_libretro::sci::{Game, Input, Kind, Machine, Settings};
use agi_libretro::{Buttons, KeyEvent, Origin};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;

use crate::studio::{self, GENERATIONS, Generation, Studio};

const ENTER: u16 = 13;
const F2: u16 = 283;
const F5: u16 = 286;
const F7: u16 = 288;

static PARLOURS: LazyLock<[Studio; 2]> = LazyLock::new(|| GENERATIONS.map(studio::parlour));

/// Takes a byte to choose a game by. The result has what is left of that byte too.
fn chosen(data: &[u8]) -> Option<(usize, &'static Studio, &[u8])> {
    let (&choice, rest) = data.split_first()?;
    Some((usize::from(choice / 2), &PARLOURS[usize::from(choice % 2)], rest))
}

/// Each three bytes of `edits` are a place and a value. Bytes that are mostly zeros are edited near the others.
fn edit(bytes: &mut [u8], edits: &[u8]) {
    const NEAR: usize = 12;
    let is_used =
        |place: &usize| bytes[place.saturating_sub(NEAR)..=*place].iter().any(|&it| it != bytes[*place]);
    let places: Vec<_> = (0..bytes.len()).filter(is_used).chain([0]).collect();
    for &[high, low, value] in edits.as_chunks().0 {
        bytes[places[usize::from(u16::from_be_bytes([high, low])) % places.len()]] = value;
    }
}

fn start(studio: &Studio) -> Option<Machine> {
    Some(Machine::new(Game::from_files(studio.files()).ok()?, &Settings::default()))
}

fn run(machine: &mut Machine, input: &Input, frames: usize) {
    machine.unseen_frame(input);
    for _ in 1..frames {
        machine.unseen_frame(&Input::default());
    }
}

fn strike(machine: &mut Machine, text: &str, code: u16) {
    let keys = text.chars().map(KeyEvent::typed).chain([KeyEvent::new(code, true)]).collect();
    run(machine, &Input { keys, ..Input::default() }, 3 + text.len());
}

fn press(machine: &mut Machine, presses: &[Buttons]) {
    for &buttons in presses {
        let mut input = Input::default();
        input.pads[0].buttons = buttons;
        run(machine, &input, 2);
    }
    machine.paint();
}

fn state_of(machine: &mut Machine) -> Vec<u8> {
    let mut state = vec![0; machine.state_size()];
    machine.save_state(&mut state).unwrap();
    state
}

/// Whatever has happened, the machine takes its own state.
fn finish(machine: &mut Machine) {
    machine.paint();
    let state = state_of(machine);
    machine.load_state(&state, Origin::Rollback).unwrap();
}

/// Listens, types, picks, saves, restores and undoes.
fn play(machine: &mut Machine) {
    run(machine, &Input::default(), 24);
    strike(machine, "", F2);
    strike(machine, "look", ENTER);
    strike(machine, "", ENTER);
    strike(machine, "", F5);
    press(machine, &[Buttons::X, Buttons::A]);
    press(machine, &[Buttons::B, Buttons::B, Buttons::L]);
    press(machine, &[Buttons::A]);
    strike(machine, "", F7);
    finish(machine);
}

/// What `sci info` and `sci extract` read.
fn inspect(game: &Game) {
    game.word_groups();
    for resource in game.all_resources() {
        let number = resource.number;
        match resource.kind {
            Kind::Picture => drop(game.draw_picture(number)),
            Kind::View => drop(game.draw_cel(number, game.cel_counts(number).len() as u16, 0)),
            _ => drop([game.texts(number), game.messages(number)]),
        }
    }
}

/// A map or a volume that is damaged, and with it how resources are packed.
pub fn files(data: &[u8]) {
    let Some((choice, studio, edits)) = chosen(data) else { return };
    let mut files = studio.files();
    edit(&mut files[choice % 2].1, edits);
    if let Ok(game) = Game::from_files(files) {
        inspect(&game);
        play(&mut Machine::new(game, &Settings::default()));
    }
}

/// Any bytes as what a resource is packed to, by each method.
pub fn packing(data: &[u8]) {
    const SIZE: u16 = 2000;
    let Some((choice, studio, packed)) = chosen(data) else { return };
    let mut files = studio.clone().with(studio::VIEW, 0, packed).files();
    let (header, method) = match studio.generation {
        Generation::Sci0 => (4, 1 + choice as u16 % 2),
        Generation::Sci11 => (5, 18),
    };
    files[1].1[header..header + 4].copy_from_slice(&studio::words(&[SIZE >> (choice / 2 % 12), method]));
    inspect(&Game::from_files(files).unwrap());
}

/// One resource that is damaged, or is any bytes.
pub fn resource(data: &[u8]) {
    let Some((choice, studio, edits)) = chosen(data) else { return };
    let mut studio = studio.clone();
    let count = studio.resources.len();
    let bytes = studio.resources.values_mut().nth(choice % count).unwrap();
    if choice / count % 4 == 0 {
        *bytes = edits.into()
    } else {
        edit(bytes, edits)
    }
    if let Some(mut machine) = start(&studio) {
        inspect(machine.game());
        play(&mut machine);
    }
}

/// The parlour, which runs some code once its first room is drawn.
fn run_in_parlour(studio: &Studio, code: &str, data: &[u8]) {
    let source = studio::parlour_source(studio.generation).replacen(
        "(send self run)",
        &format!("{code} (send self run)"),
        1,
    );
    let mut studio = Studio::new(studio.generation, &[&source]);
    for kind in [studio::TEXT, studio::MESSAGE, studio::AUDIO_MAP, studio::PALETTE].into_iter().take(
        match studio.generation {
            Generation::Sci0 => 1,
            Generation::Sci11 => 4,
        },
    ) {
        studio = studio.with(kind, 1, data);
    }
    play(&mut start(&studio.with_file("resource.aud", data)).unwrap());
}

/// Any bytes as instructions.
pub fn code(data: &[u8]) {
    let Some((_, studio, code)) = chosen(data) else { return };
    let bytes: String = code.iter().map(|byte| format!(" {byte}")).collect();
    run_in_parlour(studio, &format!("(bytes{bytes})"), &[]);
}

/// Any kernel calls, with numbers, objects, lists, strings and each other's results as their arguments.
pub fn kernel(data: &[u8]) {
    const MOST_CALLS: usize = 40;
    const THINGS: [&str; 16] = [
        "ego",
        "event",
        "tune",
        "field",
        "g24",
        "g30",
        "g31",
        "@g100",
        "\"%s %d|f1|a:b\"",
        "'look/rug'",
        "-1",
        "-32768",
        "32767",
        "319",
        "200",
        "1000",
    ];
    let Some((_, studio, mut rest)) = chosen(data) else { return };
    let names = studio::kernel::names(studio.generation);
    let argument = |&byte: &u8| match byte {
        ..128 => format!(" {}", byte % 32),
        128..240 => format!(" {}", THINGS[usize::from(byte) % THINGS.len()]),
        _ => format!(" {}", u16::from(byte).wrapping_mul(4099)),
    };
    let mut code = String::new();
    for place in 0..MOST_CALLS {
        let Some(&[number, count]) = rest.split_off(..2) else { break };
        let arguments: String =
            rest.split_off(..usize::from(count % 14).min(rest.len())).unwrap().iter().map(argument).collect();
        let name = &names[usize::from(number) % names.len()];
        code += &match count {
            ..224 => format!("(set g{} ({name}{arguments}))", 30 + place % 2),
            _ => format!(
                "(send ego {}{})",
                ["x", "y", "view", "signal", "xStep", "priority"][usize::from(number) % 6],
                argument(&count.wrapping_mul(number))
            ),
        };
    }
    run_in_parlour(studio, &code, data);
}

/// It has saved, has undo points, and is typing, with a tune playing and a panel open.
fn busy(studio: &Studio) -> Machine {
    let mut machine = start(studio).unwrap();
    run(&mut machine, &Input::default(), 30);
    strike(&mut machine, "", F2);
    strike(&mut machine, "", F5);
    strike(&mut machine, "ta", u16::from(b'k'));
    press(&mut machine, &[Buttons::R]);
    machine
}

/// A save whose data is damaged behind a right checksum.
pub fn save(data: &[u8]) {
    const LABEL_SIZE: usize = 89;
    const CHECKED: usize = 9;
    let Some((_, studio, edits)) = chosen(data) else { return };
    let mut machine = busy(studio);
    let save = machine.saved_game();
    let (label, packed) = save.split_at(LABEL_SIZE);
    let mut sections = decompress_to_vec(packed).unwrap();
    edit(&mut sections, edits);
    let mut save = [label, &compress_to_vec(&sections, 1)].concat();
    let checksum = crc32fast::hash(&save[CHECKED..]);
    save[CHECKED - 4..CHECKED].copy_from_slice(&checksum.to_le_bytes());
    press(&mut machine, &[Buttons::B]);
    machine.restore_game(&save);
    play(&mut machine);
}

/// A damaged state.
pub fn state(data: &[u8]) {
    static STATES: LazyLock<[Vec<u8>; 2]> =
        LazyLock::new(|| PARLOURS.each_ref().map(|it| state_of(&mut busy(it))));
    let Some((choice, studio, edits)) = chosen(data) else { return };
    let mut damaged = STATES[studio.generation as usize].clone();
    edit(&mut damaged, edits);
    let mut machine = start(studio).unwrap();
    let before = state_of(&mut machine);
    if machine.load_state(&damaged, if choice % 2 == 0 { Origin::Player } else { Origin::Rollback }).is_ok() {
        press(&mut machine, &[]);
        press(&mut machine, &[Buttons::B]);
        play(&mut machine);
    } else {
        assert!(state_of(&mut machine) == before, "a state that was refused changed the machine");
    }
}
