//! Each sample, in each format version, must play on as it did in the release that first wrote it.

use agi_libretro::{Input, Machine, Origin};
use zerocopy::IntoBytes;

use crate::common::{settings, state_of};
use crate::files::{self, read_sample, version_of};
use crate::moves;
use crate::scenes::{self, Scene};

const FRAMES: usize = 300;
const PINNED: &str = "pinned.tsv";
const SAVE_RAM_SAMPLE: &str = "two-games.srm";
/// The columns of [`PINNED`].
const OUTPUTS: [&str; 3] = ["variables", "pixels", "samples"];

fn state_sample(scene: &Scene) -> String {
    format!("{}.state", scene.name)
}

fn play_up_to(scene: &Scene, save_ram: Option<&[u8]>) -> Machine {
    let mut machine = Machine::new(scene.game.open(), &settings(scene.options));
    if let Some(save_ram) = save_ram {
        machine.save_ram().copy_from_slice(save_ram);
    }
    for input in moves::frames(&scene.before) {
        machine.frame(&input);
    }
    machine
}

fn save_ram_of_this_build() -> Vec<u8> {
    let mut save_ram: Option<Vec<u8>> = None;
    for scene in scenes::of_save_ram() {
        save_ram = Some(play_up_to(&scene, save_ram.as_deref()).save_ram().to_vec());
    }
    save_ram.unwrap()
}

/// On default options, so that the scene's own can come only from the state.
fn machine_with_state(scene: &Scene, version: u8) -> Machine {
    let mut machine = Machine::new(scene.game.open(), &settings(&[]));
    let state = read_sample(version, &state_sample(scene));
    if let Err(error) = machine.load_state(&state, Origin::Rollback) {
        panic!("{}, version {version}: {error}", scene.name);
    }
    machine
}

fn machine_with_save_ram(scene: &Scene, version: u8) -> Machine {
    let mut machine = Machine::new(scene.game.open(), &settings(&[]));
    machine.save_ram().copy_from_slice(&read_sample(version, SAVE_RAM_SAMPLE));
    machine
}

/// A CRC-32 for each of [`OUTPUTS`], over the frames that follow a sample.
fn play_on(scene: &Scene, mut machine: Machine) -> [String; 3] {
    let mut inputs = moves::frames(&scene.after);
    assert!(inputs.len() < FRAMES, "{} has too many moves", scene.name);
    inputs.resize(FRAMES, Input::default());
    let [mut variables, mut pixels, mut samples] = OUTPUTS.map(|_| crc32fast::Hasher::new());
    for input in inputs {
        machine.frame(&input);
        variables.update(machine.system_ram());
        pixels.update(machine.display_pixels().as_bytes());
        samples.update(machine.samples().as_bytes());
    }
    [variables, pixels, samples].map(|hasher| format!("{:08x}", hasher.finalize()))
}

fn assert_plays_as_pinned(scenes: &[Scene], newest_version: u8, start: fn(&Scene, u8) -> Machine) {
    let pinned = files::table(PINNED);
    let mut differences = Vec::new();
    for scene in scenes {
        let expected = pinned.get(scene.name).unwrap_or_else(|| panic!("{} is not pinned", scene.name));
        for version in scene.first_version..=newest_version {
            let found = play_on(scene, start(scene, version));
            for (column, output) in OUTPUTS.into_iter().enumerate() {
                if found[column] != expected[column] {
                    let checksum = &found[column];
                    differences
                        .push(format!("{}, version {version}: the {output} give {checksum}", scene.name));
                }
            }
        }
    }
    assert!(differences.is_empty(), "play differs from {PINNED}:\n{}", differences.join("\n"));
}

fn state_version() -> u8 {
    version_of(&state_of(&mut play_up_to(&scenes::of_states()[0], None)))
}

#[test]
fn every_state_of_every_version_plays_on_as_it_did_when_it_was_taken() {
    assert_plays_as_pinned(&scenes::of_states(), state_version(), machine_with_state);
}

#[test]
fn a_migrated_state_is_the_state_that_the_same_play_gave_in_the_newest_version() {
    let newest = state_version();
    for scene in scenes::of_states() {
        let expected = state_of(&mut machine_with_state(&scene, newest));
        for version in scene.first_version..newest {
            assert!(state_of(&mut machine_with_state(&scene, version)) == expected, "{}", scene.name);
        }
    }
}

#[test]
fn save_ram_of_every_version_restores_each_of_its_two_games() {
    let version = version_of(&save_ram_of_this_build());
    assert_plays_as_pinned(&scenes::of_save_ram(), version, machine_with_save_ram);
}

#[test]
fn the_version_1_states_hold_every_modal_and_every_panel_of_that_release() {
    const MODALS: u8 = 19;
    const PANELS: u8 = 7;
    const BODY_SIZE: usize = 118_973;
    const MODAL_IN_BODY: usize = 2749;
    const PANEL_IN_BODY: usize = 112_185;
    let mut modals = Vec::new();
    let mut panels = Vec::new();
    for scene in scenes::of_states().into_iter().filter(|scene| scene.first_version == 1) {
        let state = read_sample(1, &state_sample(&scene));
        // The envelope's room is about a sixteenth of all that is not the header or the body.
        let envelope_room = (state.len() - 32 - BODY_SIZE) / 256 * 16;
        let body = &state[32 + envelope_room..];
        modals.push(body[MODAL_IN_BODY]);
        panels.push(body[PANEL_IN_BODY]);
    }
    assert!((1..=MODALS).all(|modal| modals.contains(&modal)), "{modals:?}");
    assert!((1..=PANELS).all(|panel| panels.contains(&panel)), "{panels:?}");
}

/// It replaces no file and no pinned line.
#[test]
#[ignore = "writes the samples of a new format version"]
fn write_missing_samples() {
    let pinned = files::table(PINNED);
    let mut text = String::from_utf8(files::read(PINNED)).unwrap();
    let mut pin = |scene: &Scene, machine: Machine| {
        if !pinned.contains_key(scene.name) {
            text += &format!("{}\t{}\n", scene.name, play_on(scene, machine).join("\t"));
        }
    };
    for scene in scenes::of_states() {
        if let Some(source) = scene.game.source() {
            files::write_if_missing(&scene.game.file_name(), &crate::disk::zip(&source.build().unwrap()));
        }
        let mut machine = play_up_to(&scene, None);
        files::write_sample_if_missing(&state_sample(&scene), &state_of(&mut machine));
        pin(&scene, machine);
    }
    let save_ram = save_ram_of_this_build();
    files::write_sample_if_missing(SAVE_RAM_SAMPLE, &save_ram);
    for scene in scenes::of_save_ram() {
        pin(&scene, machine_with_save_ram(&scene, version_of(&save_ram)));
    }
    std::fs::write(files::path(PINNED), text).unwrap();
}
