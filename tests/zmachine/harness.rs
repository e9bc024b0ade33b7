//! What hostile bytes are given to: the loader, the machine, Quetzal and states. The fuzzers share it.

use std::sync::LazyLock;

use agi_libretro::zmachine::inspect::{Report, SaveRam, as_stored};
use agi_libretro::zmachine::{Input, Machine, Need, Settings, StoryFile, TextPlayer};
use agi_libretro::{Buttons, KeyEvent, Origin};

use crate::assembler::cellar;

const VERSIONS: [u8; 7] = [1, 2, 3, 4, 5, 7, 8];
const FIRST_INSTRUCTION: usize = 6;
const ENTER: u16 = 13;

static CELLARS: LazyLock<[Vec<u8>; 7]> = LazyLock::new(|| VERSIONS.map(cellar));

/// A story in a Blorb, with a title.
pub fn blorb(kind: &[u8; 4], story: &[u8]) -> Vec<u8> {
    let chunk = |id: &[u8], body: &[u8]| {
        [id, &(body.len() as u32).to_be_bytes(), body, &vec![0; body.len() % 2]].concat()
    };
    let index = chunk(b"RIdx", b"\0\0\0\x01Exec\0\0\0\0\0\0\0\x24");
    let record =
        b"<ifindex><story><bibliographic><title>Rugs &amp; Keys</title></bibliographic></story></ifindex>";
    chunk(b"FORM", &[b"IFRS", &index[..], &chunk(kind, story), &chunk(b"IFmd", record)].concat())
}

/// Each three bytes of `edits` are a place and a value.
fn edited(original: &[u8], edits: &[u8]) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for &[high, low, value] in edits.as_chunks().0 {
        bytes[usize::from(u16::from_be_bytes([high, low])) % original.len()] = value;
    }
    bytes
}

fn machine_for(file: StoryFile, shares_world: bool) -> Machine {
    let mut settings = Settings::default();
    settings.set("zmachine_shared_world", if shares_world { "on" } else { "off" }).unwrap();
    Machine::new(file, &settings)
}

fn press(machine: &mut Machine, pad: usize, buttons: &[Buttons]) {
    for &button in buttons {
        let mut input = Input::default();
        input.pads[pad].buttons = button;
        machine.unseen_frame(&input);
        machine.unseen_frame(&Input::default());
    }
}

fn say(machine: &mut Machine, command: &str) {
    let mut input = Input::default();
    input.keys.extend(command.chars().map(KeyEvent::typed));
    input.keys.extend([KeyEvent::new(ENTER, true), KeyEvent::new(ENTER, false)]);
    machine.unseen_frame(&input);
    machine.unseen_frame(&Input::default());
}

fn state_of(machine: &mut Machine) -> Vec<u8> {
    let mut state = vec![0; machine.state_size()];
    machine.save_state(&mut state).unwrap();
    state
}

/// Types, picks, walks, undoes and opens the map. Whatever that has led to, its state must load.
fn play(machine: &mut Machine) {
    machine.unseen_frame(&Input::default());
    say(machine, "take lantern");
    press(machine, 1, &[Buttons::UP, Buttons::A]);
    press(machine, 0, &[Buttons::X, Buttons::A]);
    machine.frame(&Input::default());
    press(machine, 0, &[Buttons::A, Buttons::L, Buttons::A, Buttons::START, Buttons::DOWN, Buttons::A]);
    machine.frame(&Input::default());
    let state = state_of(machine);
    machine.load_state(&state, Origin::Rollback).unwrap();
}

/// Takes a byte to choose a story by.
fn chosen(data: &[u8]) -> Option<(u8, &'static [u8], &[u8])> {
    let (&choice, rest) = data.split_first()?;
    Some((choice, &CELLARS[usize::from(choice) % VERSIONS.len()], rest))
}

/// Any bytes as a story, and then a story, bare or in a Blorb, that they damage or cut short.
pub fn story(data: &[u8]) {
    let _ = StoryFile::from_bytes(data);
    let Some((choice, story, edits)) = chosen(data) else { return };
    let mut bytes = edited(&if choice & 8 == 0 { story.to_vec() } else { blorb(b"ZCOD", story) }, edits);
    if choice >= 0xF0 {
        bytes.truncate(edits.iter().copied().map(usize::from).sum());
    }
    let Ok(file) = StoryFile::from_bytes(&bytes) else { return };
    Report::of(&file);
    play(&mut machine_for(file, choice & 16 != 0));
}

/// Any bytes as a story's first instructions, in the core and in a terminal.
pub fn code(data: &[u8]) {
    let Some((_, story, code)) = chosen(data) else { return };
    let start = usize::from(u16::from_be_bytes([story[FIRST_INSTRUCTION], story[FIRST_INSTRUCTION + 1]]));
    let mut bytes = story.to_vec();
    bytes[start..].iter_mut().zip(code).for_each(|(place, &byte)| *place = byte);
    let file = StoryFile::from_bytes(&bytes).unwrap();
    let mut player = TextPlayer::new(file.clone(), 1);
    for _ in 0..3 {
        player.advance();
        assert!(!player.take_text().contains(|it: char| it.is_control() && it != '\n'));
        player.answer("look");
    }
    play(&mut machine_for(file, false));
}

/// A save that two players made in the core, and so has every kind of chunk.
fn made_save(story: &[u8]) -> Vec<u8> {
    let mut machine = machine_for(StoryFile::from_bytes(story).unwrap(), true);
    press(&mut machine, 1, &[Buttons::B, Buttons::B]);
    say(&mut machine, "take lantern");
    say(&mut machine, "save");
    press(&mut machine, 0, &[Buttons::A]);
    SaveRam::new(machine.save_ram().to_vec()).unwrap().saves().remove(0).bytes
}

/// A damaged save, which the terminal restores and the core finds in a slot.
pub fn quetzal(data: &[u8]) {
    static SAVES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| CELLARS.iter().map(|it| made_save(it)).collect());
    let Some((choice, story, edits)) = chosen(data) else { return };
    let save = edited(&SAVES[usize::from(choice) % VERSIONS.len()], edits);
    let file = StoryFile::from_bytes(story).unwrap();

    let mut player = TextPlayer::new(file.clone(), 1);
    player.advance();
    player.answer("restore");
    assert_eq!(player.advance(), Need::Restore);
    let _ = player.restore(Some(&save));
    player.advance();

    let mut ram = SaveRam::new(Vec::new()).unwrap();
    if ram.put(&file, 1, &as_stored(save, "name", &file)).is_ok() {
        let mut machine = machine_for(file, choice & 8 != 0);
        machine.save_ram().copy_from_slice(ram.bytes());
        press(&mut machine, 0, &[Buttons::B]);
        say(&mut machine, "restore");
        press(&mut machine, 0, &[Buttons::A]);
        play(&mut machine);
    }
}

/// Two players, of whom one has the picker open, with a save and undo points behind them.
fn busy_state(story: &[u8]) -> Vec<u8> {
    let mut machine = machine_for(StoryFile::from_bytes(story).unwrap(), true);
    press(&mut machine, 1, &[Buttons::B, Buttons::B, Buttons::UP, Buttons::A]);
    say(&mut machine, "save");
    press(&mut machine, 0, &[Buttons::A]);
    say(&mut machine, "take lantern");
    press(&mut machine, 1, &[Buttons::X, Buttons::A]);
    state_of(&mut machine)
}

/// A damaged state. Most of one is zeros, so the edits go to the bytes that are not, and to those near them.
pub fn state(data: &[u8]) {
    const NEAR: usize = 12;
    static STATES: LazyLock<Vec<(Vec<u8>, Vec<usize>)>> = LazyLock::new(|| {
        let with_places = |state: Vec<u8>| {
            let is_used =
                |place: &usize| state[place.saturating_sub(NEAR)..=*place].iter().any(|&it| it != 0);
            let places = (0..state.len()).filter(is_used).collect();
            (state, places)
        };
        CELLARS.iter().map(|story| with_places(busy_state(story))).collect()
    });
    let Some((choice, story, edits)) = chosen(data) else { return };
    let (state, places) = &STATES[usize::from(choice) % VERSIONS.len()];
    let mut damaged = state.clone();
    for &[high, low, value] in edits.as_chunks().0 {
        damaged[places[usize::from(u16::from_be_bytes([high, low])) % places.len()]] = value;
    }
    let mut machine = machine_for(StoryFile::from_bytes(story).unwrap(), choice & 8 != 0);
    let before = state_of(&mut machine);
    let origin = if choice & 16 == 0 { Origin::Player } else { Origin::Rollback };
    if machine.load_state(&damaged, origin).is_ok() {
        machine.frame(&Input::default());
        play(&mut machine);
    } else {
        assert!(state_of(&mut machine) == before, "a state that was refused changed the machine");
    }
}
