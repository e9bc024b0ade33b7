//! The Z-machine core: `make test-retroarch core=zmachine`.

#[allow(dead_code)]
#[path = "../zmachine/assembler.rs"]
mod assembler;

use std::path::PathBuf;

use agi_libretro::Buttons;

use crate::common::corpus;
use crate::frontend::Scratch;
use crate::netplay::{Devices, HOST_PORT, expect_both, join, setup};
use crate::program::{RetroArch, Setup};
use crate::rig::{scenarios, wait_until};

const VERSION: u8 = 3;
const GLOBALS_FIELD: usize = 0x0C;
const KITCHEN: u8 = 2;
const GARDEN: u8 = 3;
const ORCHARD: u8 = 4;
const GO_NORTH: [Buttons; 2] = [Buttons::UP, Buttons::A];
const GO_SOUTH: [Buttons; 2] = [Buttons::DOWN, Buttons::A];

/// The tests' story on a disk, and where the low bytes of its first three variables are.
struct Cellar {
    _folder: Scratch,
    path: PathBuf,
    here: usize,
    score: usize,
    moves: usize,
}

impl Cellar {
    fn new() -> Self {
        let story = assembler::cellar(VERSION);
        let globals = usize::from(u16::from_be_bytes([story[GLOBALS_FIELD], story[GLOBALS_FIELD + 1]]));
        let folder = Scratch::new();
        let path = folder.join("cellar.z3");
        std::fs::write(&path, story).unwrap();
        Self { _folder: folder, path, here: globals + 1, score: globals + 3, moves: globals + 5 }
    }
}

impl RetroArch {
    fn await_text(&self, text: &str) -> &Self {
        wait_until(text, || self.log().contains(text));
        self
    }

    fn enter(&self, line: &str) -> &Self {
        self.display.enter(line, 12);
        self
    }
}

fn run_ahead_enters_each_command_once(setup: Setup) {
    let Cellar { path, here, score, moves, .. } = &Cellar::new();
    let retroarch = setup.set("run_ahead_enabled", true).set("run_ahead_frames", 2).start(Some(path));
    retroarch.spell("take lantern").expect(&[(*score, 1)]).press(&GO_NORTH).expect(&[(*here, GARDEN)]);
    retroarch.linger().expect(&[(*score, 1), (*moves, 2)]);
    assert_eq!(retroarch.log().matches("> take lantern").count(), 1);
}

scenarios! {
    fn with_no_content_it_says_how_to_get_a_story() {
        Setup::new().start(None).await_text("ifarchive.org");
    }

    fn rewind_crosses_a_restore_and_keeps_the_save_for_a_new_process() {
        let Cellar { path, here, score, .. } = &Cellar::new();
        let retroarch = Setup::new().set("rewind_enable", true).start(Some(path));
        retroarch.linger().enter("north").expect(&[(*here, GARDEN)]).enter("save").linger().keys("Return");
        retroarch.await_text("Ok.").enter("take candle").enter("northeast").expect(&[(*here, ORCHARD)]).linger();
        retroarch.enter("restore").linger().keys("Return").expect(&[(*here, GARDEN), (*score, 0)]);
        retroarch.rewind_to(&[(*here, ORCHARD), (*score, 1)]).rewind_to(&[(*here, KITCHEN)]);

        let retroarch = retroarch.relaunch(path);
        retroarch.press(&[Buttons::B]).enter("restore").linger().keys("Return").expect(&[(*here, GARDEN)]);
    }

    fn run_ahead_in_one_instance_enters_each_command_once() {
        run_ahead_enters_each_command_once(Setup::new().set("run_ahead_secondary_instance", false));
    }

    fn run_ahead_in_two_instances_enters_each_command_once() {
        run_ahead_enters_each_command_once(Setup::new().set("run_ahead_secondary_instance", true));
    }

    fn a_netplay_client_joins_late_and_plays_the_one_adventurer() {
        let Cellar { path, here, .. } = &Cellar::new();
        let host = setup(1, Devices::Pads).arguments(&format!("--host --port {HOST_PORT}")).start(Some(path));
        host.press(&GO_NORTH).expect(&[(*here, GARDEN)]);
        let (client, link) = join(setup(2, Devices::Pads).core_options(&[("zmachine_text_size", "huge")]), path);
        client.expect(&[(*here, GARDEN)]).press(&GO_SOUTH);
        let peers = [host, client];
        expect_both(&peers, &[(*here, KITCHEN)]);
        link.assert_no_resync();
    }

    fn two_netplay_peers_are_two_adventurers_in_zork_with_no_resync() {
        let Some(corpus) = corpus() else { return };
        let zork = corpus.join("zmachine/stories/zork1.z3");
        let host = setup(1, Devices::Pads).core_options(&[("zmachine_shared_world", "on")]);
        let host = host.arguments(&format!("--host --port {HOST_PORT}")).start(Some(&zork));
        let (client, link) = join(setup(2, Devices::Pads), &zork);
        client.press(&[Buttons::A]).linger();
        std::thread::scope(|scope| {
            scope.spawn(|| host.press(&GO_NORTH).press(&[Buttons::X, Buttons::A]).linger().press(&[Buttons::A]));
            client.press(&GO_SOUTH).press(&[Buttons::X, Buttons::DOWN, Buttons::A]).linger();
        });
        link.await_checksums(6);
        host.await_text("North of House");
        client.await_text("South of House");
        link.assert_no_resync();
    }
}
