//! The SCI core: `make test-retroarch core=sci`.

#[allow(dead_code)]
#[path = "../sci/studio/mod.rs"]
mod studio;

use std::path::PathBuf;

use agi_libretro::Buttons;
use studio::Generation::{self, Sci0, Sci11};

use crate::common::corpus;
use crate::frontend::Scratch;
use crate::netplay::{Devices, HOST_PORT, expect_both, join, setup};
use crate::program::{RetroArch, Setup, has};
use crate::rig::{scenarios, wait_until};

/// The low bytes of the parlour's globals.
const ROOM: usize = 2 * 11;
const SCORE: usize = 2 * 15;
const CYCLES: usize = 2 * 20;
const COMMANDS: usize = 2 * 21;
const RESTORES: usize = 2 * 22;
const SAVE_RESULT: usize = 2 * 23;
/// The picker's second verb, and its only noun.
const TAKE_LAMP: [Buttons; 4] = [Buttons::X, Buttons::RIGHT, Buttons::A, Buttons::A];

/// The tests' game on a disk, and its map.
fn parlour(generation: Generation) -> (Scratch, PathBuf) {
    let folder = Scratch::new();
    for (name, bytes) in studio::parlour(generation).files() {
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    let map = folder.join("resource.map");
    (folder, map)
}

impl RetroArch {
    fn await_parlour(&self) -> &Self {
        wait_until("the parlour's first cycles", || self.ram()[CYCLES] > 2);
        self
    }
}

fn run_ahead_enters_each_command_once(setup: Setup) {
    let (_folder, map) = parlour(Sci0);
    let retroarch = setup.set("run_ahead_enabled", true).set("run_ahead_frames", 2).start(Some(&map));
    retroarch.await_parlour().spell("get lamp").expect(&[(SCORE, 1)]).press(&TAKE_LAMP).expect(&[(SCORE, 2)]);
    retroarch.linger().expect(&[(SCORE, 2), (COMMANDS, 2)]);
    assert_eq!(retroarch.log().matches("> get lamp").count(), 1);
}

scenarios! {
    fn rewind_crosses_a_restore_and_keeps_the_save_for_a_new_process() {
        let (_folder, map) = parlour(Sci0);
        let retroarch = Setup::new().set("rewind_enable", true).start(Some(&map));
        retroarch.await_parlour().press(&TAKE_LAMP).expect(&[(SCORE, 1)]).keys("F5").expect(&[(SAVE_RESULT, 1)]);
        retroarch.press(&TAKE_LAMP).expect(&[(SCORE, 2)]).linger().keys("F7").expect(&[(SCORE, 1), (RESTORES, 1)]);
        retroarch.rewind_to(&[(SCORE, 2), (RESTORES, 0)]).rewind_to(&[(SCORE, 0)]);

        let retroarch = retroarch.relaunch(&map);
        retroarch.press(&[Buttons::B]).await_parlour().keys("F7").expect(&[(SCORE, 1), (RESTORES, 1)]);
    }

    fn a_new_process_continues_from_the_autosave_and_undoes() {
        let (_folder, map) = parlour(Sci0);
        let retroarch = Setup::new().start(Some(&map));
        retroarch.await_parlour().press(&[Buttons::X, Buttons::RIGHT, Buttons::RIGHT, Buttons::A, Buttons::A]);
        retroarch.expect(&[(ROOM, 2)]).linger().linger();

        let retroarch = retroarch.relaunch(&map);
        retroarch.press(&[Buttons::A]).expect(&[(ROOM, 2), (RESTORES, 1)]).press(&TAKE_LAMP).expect(&[(SCORE, 1)]);
        retroarch.press(&[Buttons::L, Buttons::A]).expect(&[(ROOM, 2), (SCORE, 0), (RESTORES, 2)]);
    }

    fn run_ahead_in_one_instance_enters_each_command_once() {
        run_ahead_enters_each_command_once(Setup::new().set("run_ahead_secondary_instance", false));
    }

    fn run_ahead_in_two_instances_enters_each_command_once() {
        run_ahead_enters_each_command_once(Setup::new().set("run_ahead_secondary_instance", true));
    }

    fn an_sci11_game_saves_restores_and_rewinds() {
        let (_folder, map) = parlour(Sci11);
        let retroarch = Setup::new().set("rewind_enable", true).start(Some(&map));
        retroarch.await_parlour().keys("F5").expect(&[(SAVE_RESULT, 1)]).keys("F7").expect(&[(RESTORES, 1)]);
        retroarch.rewind_to(&[(RESTORES, 0), (SAVE_RESULT, 0)]);
    }

    fn a_netplay_client_joins_late_and_picks_and_undoes_with_no_resync() {
        let (_folder, map) = parlour(Sci0);
        let host = setup(1, Devices::Pads).arguments(&format!("--host --port {HOST_PORT}")).start(Some(&map));
        host.await_parlour().press(&TAKE_LAMP).expect(&[(SCORE, 1)]);
        let (client, link) = join(setup(2, Devices::Pads).core_options(&[("sci_sound", "speaker")]), &map);
        client.expect(&[(SCORE, 1)]).press(&TAKE_LAMP);
        let peers = [host, client];
        expect_both(&peers, &[(SCORE, 2)]);
        peers[1].press(&[Buttons::L, Buttons::A]);
        expect_both(&peers, &[(SCORE, 1), (RESTORES, 1)]);
        link.await_checksums(3);
        link.assert_no_resync();
    }

    fn two_peers_start_betrayed_alliance_with_no_resync() {
        let Some(corpus) = corpus() else { return };
        let game = corpus.join("sci/games/betrayed1.zip");
        let host = setup(1, Devices::Pads).arguments(&format!("--host --port {HOST_PORT}")).start(Some(&game));
        let (client, link) = join(setup(2, Devices::Pads), &game);
        // This game has its room in global 183.
        let in_the_prologue = [(2 * 183, 900_u16 as u8)];
        wait_until("the prologue", || has(&client.press(&[Buttons::A]).ram(), &in_the_prologue));
        link.await_checksums(6);
        host.expect(&in_the_prologue);
        link.assert_no_resync();
    }
}
