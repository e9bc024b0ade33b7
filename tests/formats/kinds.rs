//! Save RAM with a record of each kind: a save, an autosave, its game's identity, notes, a calibration and a map.

use agi_libretro::inspect::SaveRam;
use agi_libretro::{Buttons, Game};

use crate::common::*;
use crate::disk::{Disk, files, zip};
use crate::files::{read, read_sample, write_if_missing, write_sample_if_missing};
use crate::games::Subject;

const SAMPLE: &str = "every-kind.srm";
const DOS_SAVE: &str = "every-kind.sg";
const CALIBRATED: &str = "calibrated.srm";
const MAPPED: &str = "mapped.srm";
const DRIFT: [i16; 2] = [14_000, -3000];
const SCORE: u8 = 3;
const EGO_DIRECTION: u8 = 6;

/// With a DOS save beside it, of which it makes a note.
fn start(dos_save: &[u8], save_ram: &[u8]) -> Player {
    let disk = Disk::new();
    let game = disk.file("game.zip", read(&Subject::Titled.file_name()));
    disk.file("SG.1", dos_save);
    let mut player = Player::new(Game::open(game).unwrap(), &[]);
    player.machine.save_ram()[..save_ram.len()].copy_from_slice(save_ram);
    player.run(10);
    player
}

fn save_ram(player: &mut Player) -> SaveRam {
    SaveRam::new(player.machine.save_ram().to_vec()).unwrap()
}

#[test]
fn each_kind_of_record_still_means_what_it_did() {
    let sample = read_sample(1, SAMPLE);
    assert_eq!(SaveRam::new(sample.clone()).unwrap().games()[0].name, "Moon Quest");
    let mut player = start(&read(DOS_SAVE), &sample);
    assert_eq!(save_ram(&mut player).saves().len(), 1, "the deleted DOS save has come back");
    assert_eq!(player.key(F12).run(10).var(SCORE), 30);
    assert_eq!(player.key(F7).run(3).key(ENTER).run(10).var(SCORE), 20);
}

fn with_drifting_stick(save_ram: &[u8]) -> Player {
    let mut player = Player::new(Subject::Joystick.open(), &[]);
    player.machine.save_ram()[..save_ram.len()].copy_from_slice(save_ram);
    player.run(10).input.pads[0].stick = DRIFT;
    player.run(30);
    player
}

#[test]
fn a_calibration_still_holds_its_stick() {
    assert_ne!(with_drifting_stick(&[]).var(EGO_DIRECTION), 0);
    assert_eq!(with_drifting_stick(&read_sample(1, CALIBRATED)).var(EGO_DIRECTION), 0);
}

/// On the built-in game's beach.
fn on_the_beach(save_ram: &[u8]) -> Player {
    let mut player = Player::new(Game::built_in().unwrap(), &[]);
    player.machine.save_ram()[..save_ram.len()].copy_from_slice(save_ram);
    player.run(700).key(ENTER).run(60);
    player
}

#[test]
fn a_map_still_has_its_rooms_and_exits() {
    let mut player = on_the_beach(&read_sample(1, MAPPED));
    for key in [F12, DOWN, DOWN, DOWN, DOWN, RIGHT, ENTER] {
        player.key(key);
    }
    assert!(player.shows("East to Room 3.") && player.key(RIGHT).shows("Came in from: west."));
}

#[test]
#[ignore = "writes the sample of a new format version"]
fn write_missing_map() {
    let mut player = on_the_beach(&[]);
    let script = agi_libretro::script::Script::parse(b"walk right\nwait 60").unwrap();
    script.play(&mut player.machine, |_, _| {}).unwrap();
    write_sample_if_missing(MAPPED, player.machine.save_ram());
}

#[test]
#[ignore = "writes the sample of a new format version"]
fn write_missing_calibration() {
    let mut player = with_drifting_stick(&[]);
    player.input.pads[0].buttons = Buttons::B;
    player.run(10).key(F1).run(10).input.pads[0].buttons = Buttons::A;
    player.run(10);
    write_sample_if_missing(CALIBRATED, player.machine.save_ram());
}

#[test]
#[ignore = "writes the sample of a new format version"]
fn write_missing_sample() {
    write_if_missing(&Subject::Titled.file_name(), &zip(&files(Subject::Titled.source().unwrap())));
    let mut first = start(&[], &[]);
    first.set_var(SCORE, 10).key(F5).run(3).key(ENTER).key(ENTER).run(3);
    let dos_save = save_ram(&mut first).saves().remove(0).bytes;
    write_if_missing(DOS_SAVE, &dos_save);

    let mut player = start(&dos_save, &[]);
    player.key(F7).run(3).key(DELETE).key(ENTER).key(ESCAPE).run(3);
    player.set_var(SCORE, 20).key(F5).run(3).key(ENTER).key(ENTER).run(3);
    player.set_var(SCORE, 30).run(4 * 60 * 60);
    write_sample_if_missing(SAMPLE, player.machine.save_ram());
}
